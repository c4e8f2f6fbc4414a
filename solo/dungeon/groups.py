"""The monsters of a dungeon, as groups with homes."""

from msgspec import Struct


class Group(Struct, kw_only=True, omit_defaults=True):
    """`count` are still alive. `room` is where they are now."""

    id: str
    monster: str
    count: int
    home: str
    room: str
    roams: bool = False  # On the adversary roster: it wanders, and answers noise.
