"""Things that can be carried."""

from solo.rulebook.schema.base import Entry


class Armour(Entry, kw_only=True):
    pass


class ItemKind(Entry, kw_only=True):
    pass


class Shield(Entry, kw_only=True):
    pass


class Weapon(Entry, kw_only=True):
    pass
