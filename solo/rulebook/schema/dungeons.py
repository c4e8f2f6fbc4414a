"""How dungeons are planned and stocked."""

from solo.rulebook.schema.base import Entry


class Challenge(Entry, kw_only=True):
    pass


class DungeonRules(Entry, kw_only=True):
    pass


class Plaything(Entry, kw_only=True):
    pass


class Size(Entry, kw_only=True):
    pass


class TreasureRules(Entry, kw_only=True):
    pass
