"""A prepared dungeon in a file."""

from solo.rulebook.schema.base import Entry


class Module(Entry, kw_only=True):
    pass
