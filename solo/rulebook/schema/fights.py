"""Fights, meetings and monsters."""

from solo.rulebook.schema.base import Entry


class FightRules(Entry, kw_only=True):
    pass


class MeetingRules(Entry, kw_only=True):
    pass


class Monster(Entry, kw_only=True):
    pass


class Terrain(Entry, kw_only=True):
    pass
