"""What a sort of thing is, in a given state: the words that rules can ask about."""

from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple

from solo.rulebook.conditions import clauses, parts
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.things import Material, ThingKind


class Sort(NamedTuple):
    kind: ThingKind
    material: Material
    traits: tuple[str, ...]
    words: frozenset[str]  # Its kind, material, traits and states.


def sort_of(rules: Rules, sort: str, state: tuple[str, ...] = ()) -> Sort:
    return _worked_out(rules, sort, state)


@per_rules
def _worked_out(rules: Rules, sort: str, state: tuple[str, ...]) -> Sort:
    """The first word is the kind. A later one names a material, adds a trait, or with "not" takes one."""
    things, said = rules.things, parts(sort)
    key, *rest = said if said and said[0] in things.kinds else (things.unknown, *said)
    kind = things.kinds[key]
    stuff = next((word for word in reversed(rest) if word in things.materials), kind.material)
    traits = dict.fromkeys((*kind.traits, *things.materials[stuff].traits))
    for word in rest:
        if word.startswith("not "):
            traits.pop(word[4:], None)
        elif word in things.traits:
            traits[word] = None
    for now in [things.states[name] for name in state if name in things.states]:
        traits = {trait: None for trait in traits if trait not in now.takes} | dict.fromkeys(now.gives)
    return Sort(kind, things.materials[stuff], tuple(traits), frozenset((key, stuff, *traits, *state)))


def fits(condition: str, words: Set[str]) -> bool:
    for negated, options in clauses(condition):  # noqa: SIM110 (`all` takes twice as long)
        if words.isdisjoint(options) != negated:
            return False
    return True


@lru_cache(maxsize=4096)
def is_plural(name: str) -> bool:
    head = name.partition(" of ")[0].rpartition(" ")[2].lower()
    irregular = head.endswith(("men", "feet", "teeth", "people", "children", "mice", "geese", "dice"))
    singular = head.endswith(("ss", "us", "is", "canvas", "atlas", "gas", "lens", "specimen", "omen"))
    return (irregular or head.endswith("s")) and (head == "women" or not singular)
