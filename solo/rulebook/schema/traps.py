"""The parts of traps."""

from solo.rulebook.schema.base import Entry


class Clue(Entry, kw_only=True):
    pass


class Harm(Entry, kw_only=True):
    pass


class Hiding(Entry, kw_only=True):
    pass


class Ways(Entry, kw_only=True):
    pass


class TrapRules(Entry, kw_only=True):
    pass


class Trigger(Entry, kw_only=True):
    pass
