"""Traps that the party builds."""

from solo.rulebook.schema.base import Entry


class BuildingRules(Entry, kw_only=True):
    pass
