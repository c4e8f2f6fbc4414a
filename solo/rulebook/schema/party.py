"""Members and their classes."""

from solo.rulebook.schema.base import Entry


class CharacterClass(Entry, kw_only=True):
    pass


class PartyRules(Entry, kw_only=True):
    pass


class PartySheet(Entry, kw_only=True):
    pass


class Trait(Entry, kw_only=True):
    pass
