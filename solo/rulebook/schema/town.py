"""The town and the region."""

from solo.rulebook.schema.base import Entry


class TownRules(Entry, kw_only=True):
    pass
