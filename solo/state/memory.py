"""What the parser remembers between lines. It is saved, but is no part of the game."""

from msgspec import Struct


class Memory(Struct, kw_only=True):
    pass
