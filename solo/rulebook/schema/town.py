"""The town and the region."""

from solo.rulebook.schema.base import Entry


class TownRules(Entry, frozen=True, kw_only=True):
    pass
