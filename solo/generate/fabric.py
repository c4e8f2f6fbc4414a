"""How a purpose's fabric changes what is dealt, and what a room's fixed parts are made of."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from solo.rulebook.conditions import parts
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.dungeons import DungeonRules
from solo.rulebook.schema.fabric import MASONRY, Fabric

Dealt = TypeVar("Dealt", bound=Struct)


@per_rules
def suited(rules: Rules, purpose: str) -> Rules:
    """The rules to plan such a place by. Nothing is removed, so a module may still ask for it by name."""
    fabric = rules.fabric_of(purpose)
    if fabric == MASONRY:
        return rules
    lacks = fabric.lacks
    triggers = [name for name, one in rules.triggers.items() if one.clue in lacks.clues and not one.harm]
    hidings = [name for name, one in rules.hidings.items() if one.clue in lacks.clues]
    return replace(
        rules,
        dungeon=_planning(rules.dungeon, fabric),
        triggers=_undealt(rules.triggers, triggers, works=()),
        hidings=_undealt(rules.hidings, hidings, hides=()),
        playthings=_undealt(rules.playthings, lacks.playthings, weight=0),
        challenges=_undealt(rules.challenges, lacks.challenges, weight=0),
        puzzles=_undealt(rules.puzzles, lacks.puzzles, weight=0),
    )


def _undealt(kinds: Mapping[str, Dealt], keys: Collection[str], **never: object) -> dict[str, Dealt]:
    return {key: replace(kind, **never) if key in keys else kind for key, kind in kinds.items()}


def _planning(usual: DungeonRules, fabric: Fabric) -> DungeonRules:
    shapes = {
        name: replace(shape, weight=fabric.shapes.get(name, 0)) for name, shape in usual.layout.shapes.items()
    }
    layout = (
        replace(usual.layout, shapes=shapes) if any(one.weight for one in shapes.values()) else usual.layout
    )
    own = {name: getattr(fabric, name) for name in ("passage", "bend", "junction", "epithets", "barred_door")}
    names = replace(usual.names, **{name: words for name, words in own.items() if words})
    return replace(usual, layout=layout, names=names)


def made_of(rules: Rules, purpose: str, sort: str) -> str:
    """A floor, a ledge or a hole is of the place's own stuff, unless its sort names a material."""
    material = rules.fabric_of(purpose).material
    if not (material and parts(sort)):
        return sort
    kind, *changes = parts(sort)
    plain = kind in rules.things.built_in and rules.things.materials.keys().isdisjoint(changes)
    return ", ".join([kind, material, *changes]) if plain else sort
