"""Things that are carried, or lie about waiting to be."""

from msgspec import Struct


class Item(Struct, omit_defaults=True):
    """A stack of one kind of thing. `key` is in the rules' items, weapons, armour or shields.

    `name`, `value` (gp each) and `weight` (coins each) override the kind's own, for a gem or a prize.
    `tag` ties a key to its lock.
    """

    key: str
    count: int = 1
    name: str = ""
    value: int | None = None
    weight: int | None = None
    tag: str = ""
