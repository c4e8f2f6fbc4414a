"""What the party has learned about traps. It lasts from delve to delve."""

from msgspec import Struct


class Notes(Struct, kw_only=True):
    pass
