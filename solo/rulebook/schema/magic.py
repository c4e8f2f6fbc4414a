"""Spells, lasting conditions, and the effects from which magic is composed."""

from typing import Annotated, Literal

from msgspec import Meta

from solo.dice.notation import Notation
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.exploring import Count

Ability = Literal["str", "int", "wis", "dex", "con", "cha"]
SaveKind = Literal["paralysis", "poison", "death", "petrification", "polymorph", "breath", "spell"]

# What a trait, a condition or a worn thing can change. More is always better.
Figure = Literal[
    "rolls", "attack", "missile", "damage", "ac", "initiative", "alert", "reaction", "saves",
    "rate", "carry", "binding", "regeneration", "experience", "traps", "locks", "silent",
    "str", "int", "wis", "dex", "con", "cha",
    "paralysis", "poison", "death", "petrification", "polymorph", "breath", "spell",
]  # fmt: skip
Bonuses = dict[Figure, Annotated[int, Meta(ge=-10_000, le=10_000)]]
TraitKey = Annotated[str, Ref("traits")]

# Whom magic is aimed at. A `closure` is a door or a chest.
Aim = Literal["self", "member", "fallen", "party", "foe", "foes", "closure", "place"]
# `explore` is outside fights, and `meeting` is before blows are struck.
When = Literal["any", "explore", "meeting", "fight"]

ON_PARTY = ("heal", "harm", "condition", "cure", "recall", "mend", "refresh", "raise", "conjure", "homeward")
ON_PLACE = ("detect_traps", "detect_magic", "dispel_magic", "knock")
ON_FOES = ("blast", "sleep", "hold", "rout", "hex", "charm", "escape")
KINDS = ON_PARTY + ON_PLACE + ON_FOES


class Effect(Entry, frozen=True, kw_only=True):
    """One thing that a spell, a potion or a plaything does.

    Against foes, it reaches `victims` of them (0 for all), who may have a `save`.
    """

    kind: str
    amount: Notation = Notation("0")
    key: str = ""
    victims: Count = 0
    save: bool = False

    def fault(self) -> str:
        if self.kind in ("condition", "conjure") and not self.key:
            return f"An effect of kind {self.kind} needs a key."
        return (
            "Against foes, the key is undead or fire."
            if self.kind in ON_FOES and self.key not in ("", "undead", "fire")
            else ""
        )

    def refs(self) -> list[tuple[str, str]]:
        section = {"condition": "conditions", "cure": "conditions", "conjure": "items"}.get(self.kind)
        return [(self.key, section)] if self.key and section else []


def misaimed(effects: tuple[Effect, ...], aim: Aim, when: When) -> str:
    """The fault in magic whose effects can't be worked at its aim, or at its time."""
    for effect in effects:
        if effect.kind not in KINDS:
            return f"There is no effect {effect.kind!r}. Choose from: {', '.join(KINDS)}."
        if effect.kind in ON_FOES and (aim not in ("foe", "foes") or when not in ("meeting", "fight")):
            return f"The effect {effect.kind} needs an aim of foe or foes, and a when of fight or meeting."
        if effect.kind in (*ON_PLACE, "homeward") and when != "explore":
            return f"The effect {effect.kind} needs a when of explore."
    return ""


class Spell(Entry, frozen=True, kw_only=True):
    name: str
    text: str
    calling: Annotated[str, Ref("classes")]
    level: Annotated[int, Meta(ge=1, le=9)]
    aim: Aim
    when: When = "any"
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    words: tuple[str, ...] = ()

    def fault(self) -> str:
        return misaimed(self.effects, self.aim, self.when)


class Condition(Entry, frozen=True, kw_only=True):
    """`lasts` is so many `turns`, or until running spells end, a night's sleep or a cure."""

    name: str
    text: str
    lasts: Literal["turns", "spell", "night", "lifted"] = "turns"
    turns: Annotated[int, Meta(ge=1, le=1000)] = 1
    good: bool = False
    helpless: bool = False
    bonus: Bonuses = {}
    grants: tuple[TraitKey, ...] = ()
