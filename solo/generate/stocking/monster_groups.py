"""Choosing a group of monsters that suits a depth."""

from collections.abc import Mapping, Sequence
from functools import cache

from solo.dice.keyed import Stream
from solo.generate.stocking.fresh import least_read
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.world import intrigue
from solo.world.dungeon import Dungeon
from solo.world.groups import Group
from solo.world.people import Person


def muster(
    rules: Rules, stream: Stream, monsters: Sequence[str], level: int, id: str, home: str, roams: bool = False
) -> Group:
    """A group of one of `monsters`, of a kind and a number fit for the depth `level`."""
    fit = _kept_chances(rules, tuple(monsters), level)
    key = stream.weighted(list(fit), list(fit.values()))
    count = _number(rules, key, level, stream.total(rules.monsters[key].number))
    return Group(id=id, monster=key, count=count, home=home, room=home, roams=roams)


def chances(rules: Rules, monsters: Sequence[str], level: int) -> dict[str, float]:
    """The weight of each kind. None comes from over a level deeper, unless the list holds nothing milder."""
    levels = {key: rules.monsters[key].level for key in monsters}
    limit = max(level + 1, min(levels.values()))
    return {key: _weight(own - level) for key, own in levels.items() if own <= limit}


_kept_chances = per_rules(chances)


def _number(rules: Rules, key: str, level: int, rolled: int) -> int:
    """How many appear: fewer above their own depth, and more below it."""
    below = min(level - rules.monsters[key].level, rules.meetings.more_levels)
    if below < 0:
        return max(1, rolled // 2)
    return max(1, rolled + rolled * below * rules.meetings.more_each_level // 100)


@cache
def _weight(deeper: int) -> float:
    return 1.0 if deeper > 0 else 6 / (1 - deeper)


def free_id(dungeon: Dungeon, home: str) -> str:
    """For one more group in this room, numbered as a module's would be."""
    id, number = f"g{home}", 1
    while id in dungeon.groups:
        number += 1
        id = f"g{home}.{number}"
    return id


def name_one(
    rules: Rules,
    stream: Stream,
    dungeon: Dungeon,
    group: Group,
    titled: bool = False,
    read: Mapping[str, int] = {},
) -> Person:
    """Give one of a group a name and a manner. A leader is `titled` after that manner."""
    names, manners = intrigue.voice_of(rules, group.monster).names, rules.people.manners
    taken = {word for person in dungeon.people.values() for word in (*person.name.split(), person.manner)}
    name = stream.pick(least_read("name", [name for name in names if name not in taken] or names, read))
    manner = stream.pick(least_read("manner", [key for key in manners if key not in taken] or manners, read))
    epithets = least_read("epithet", manners[manner].epithets, read)
    id = f"p{len(dungeon.people) + 1}"
    while id in dungeon.people:
        id += "+"
    dungeon.people[id] = Person(
        id=id,
        name=f"{name} {stream.pick(epithets)}" if titled else name,
        monster=group.monster,
        group=group.id,
        faction=group.faction,
        manner=manner,
    )
    return dungeon.people[id]
