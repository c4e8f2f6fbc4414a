"""Suiting a dungeon's monsters to a threat. No die is rolled for it, so the map and the story stay put.

A threat of 0 is none: the monsters are as they are written.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.errors import InputError
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.fights import Monster
from solo.rulebook.schema.threat import Grade
from solo.world.dungeon import Dungeon, Room
from solo.world.groups import Group
from solo.world.party.members import Party

AS_WRITTEN = Grade(name="")


def grade(rules: Rules, threat: int) -> Grade:
    grades = rules.threat.grades
    return grades[min(threat, len(grades)) - 1] if threat and grades else AS_WRITTEN


def suiting(rules: Rules, party: Party, size: str = "") -> int:
    might = sum([member.level + rules.threat.might_each for member in party.living])
    grades = rules.threat.grades
    return _nearest(rules, sum([one.might <= might for one in grades]) + rules.threat.sizes.get(size, 0))


def _nearest(rules: Rules, threat: int) -> int:
    return min(len(rules.threat.grades), max(1, threat))


def named(rules: Rules, asked: str | int) -> int:
    """The threat that a user asks for, by number or by name. 0 if they leave it to the game."""
    names = [one.name for one in rules.threat.grades]
    for number, name in enumerate(names, 1):
        if str(asked).strip().lower() in (str(number), name.lower()):
            return number
    if asked == "":
        return 0
    fix = f"Use 1 to {len(names)}, or {', '.join(names)}." if names else "These rules have no threats."
    raise InputError(f"There is no threat called {asked!r}.", fix=fix)


def in_words(rules: Rules, threat: int) -> str:
    """A clause for a list, or nothing if there is no threat."""
    return rules.label("threat", number=threat, name=grade(rules, threat).name) if threat else ""


def of_place(rules: Rules, usual: int, seed: str) -> int:
    """The threat of one place in a campaign."""
    shifted = usual + Stream(seed, "threat").pick(rules.threat.places)
    return _nearest(rules, shifted) if usual else 0


@per_rules
def monster(rules: Rules, threat: int, key: str) -> Monster:
    """A kind of monster, with the figures that it has at this threat."""
    kind, by = rules.monsters[key], grade(rules, threat)
    return replace(
        kind,
        to_hit=kind.to_hit + by.to_hit,
        damage=kind.damage + by.damage,
        reaction=kind.reaction + by.reaction,
        extra_hp=kind.extra_hp + by.hit_points * max(1, kind.hit_dice),
    )


def trap_dice(rules: Rules, dungeon: Dungeon, room: Room) -> int:
    """How many dice are added to a wounding trap, for its depth and the threat."""
    return dungeon.depth(room) - 1 + grade(rules, dungeon.threat).trap_dice


def fit(rules: Rules, dungeon: Dungeon, group: Group) -> Group:
    """Give a group that has just been mustered its number at the dungeon's threat."""
    _scale([group], grade(rules, dungeon.threat).number, AS_WRITTEN.number)
    return group


def restock(rules: Rules, dungeon: Dungeon, threat: int) -> Dungeon:
    """Suit a prepared dungeon to another threat than the one that it was written for, if one is given."""
    if threat:
        _scale(dungeon.groups.values(), grade(rules, threat).number, grade(rules, dungeon.threat).number)
        dungeon.threat = threat
    return dungeon


def _scale(groups: Iterable[Group], to: int, of: int) -> None:
    for group in groups:
        if group.count > 1:
            group.count = max(1, (2 * group.count * to + of) // (2 * of))
