"""Spells, lasting conditions, and the effects from which magic is composed."""

from typing import Literal

from solo.dice.notation import Notation
from solo.rulebook.schema.base import Entry

Ability = Literal["str", "int", "wis", "dex", "con", "cha"]
SaveKind = Literal["paralysis", "poison", "death", "petrification", "polymorph", "breath", "spell"]


class Effect(Entry, kw_only=True):
    """One thing that a spell, a potion or a plaything does."""

    kind: str
    amount: Notation = Notation("0")
    key: str = ""


class Spell(Entry, kw_only=True):
    name: str


class Condition(Entry, kw_only=True):
    name: str
