"""No words come twice in one dungeon, and those that have been read come last."""

from collections import Counter

import pytest

from solo.generate import recipe
from solo.generate.stocking import fresh
from solo.generate.things import missing
from solo.rulebook.loader import load_rules, overlay
from solo.rulebook.schema.places import Look
from solo.world.dungeon import CORPSE, Dungeon

RULES = load_rules()
SPARES = RULES.dungeon.spares


def rolled(seed, size, rules=RULES, **theme):
    dungeon = recipe.new_dungeon(rules, seed, size, **theme)
    recipe.roll_all(rules, dungeon)
    return dungeon


def repeats(dungeon):
    rooms, holder = dungeon.rooms.values(), RULES.holders[dungeon.holder]
    marks = [look.text for look in holder.changes + holder.warnings]
    doors = [link for link in dungeon.links.values() if link.kind == "door"]
    victims = [detail for room in rooms for detail in room.details if detail.kind == CORPSE]
    words = [
        *(room.text.partition(". ")[0].rstrip(".") for room in rooms),
        *(room.name for room in rooms),
        *(mark for room in rooms for mark in marks if mark in room.text),
        *(link.look for link in doors if not (link.secret or link.barred)),
        *(room.chest.look for room in rooms if room.chest),
        *(person.name for person in dungeon.people.values()),
        *(body.closer for one in victims for body in RULES.traps.corpses if body.closer in one.closer),
    ]
    return [text for text, count in Counter(words).items() if count > 1]


@pytest.mark.parametrize("size", ["small", "medium", "large"])
def test_nothing_comes_twice_in_a_dungeon(size):
    for purpose in RULES.purposes:
        assert repeats(rolled(f"fresh {purpose}", size, purpose=purpose)) == []


def test_a_small_dungeon_needs_no_composed_chamber():
    for purpose in RULES.purposes:
        rooms = recipe.new_dungeon(RULES, purpose, "small", purpose=purpose).rooms.values()
        assert not any(room.spare for room in rooms if not room.corridor)


def test_every_noun_of_a_composed_opening_has_a_kind():
    sentences = SPARES.rooms + SPARES.guarded + SPARES.corridors + SPARES.guarded_corridors
    looks = [Look(text=text.format(thing="a spoon", fitting="a bench")) for text in sentences]
    assert missing.missing_nouns(RULES, looks) == []


def test_a_composed_chamber_holds_a_fitting_of_its_own_kind():
    kinds, rooms = RULES.purposes["prison"].rooms, rolled("fit", "large", purpose="prison").rooms.values()
    composed = [room for room in rooms if room.spare and not room.corridor and kinds[room.kind].role == "any"]
    assert len(composed) > 10
    for room in composed:
        (fitting,) = [one for one in kinds[room.kind].fittings if one.text in room.text]
        assert set(fitting.things.values()) <= {detail.closer for detail in room.details}


def test_with_nothing_to_compose_from_the_looks_come_round_again():
    dungeon = rolled("bare", "large", overlay(RULES, {"dungeon.spares.leavings": "[]"}))
    assert all(room.text for room in dungeon.rooms.values()) and repeats(dungeon)


def test_a_second_visit_to_a_purpose_deals_what_the_first_did_not():
    first = recipe.new_dungeon(RULES, "first", "micro", purpose="tomb", holder="goblins")
    read = list(fresh.lines_of(first, first.rooms.values()))
    second = Dungeon(seed="first", size="micro", purpose="tomb", holder="goblins")
    recipe.plan_floor(RULES, second)
    recipe.stock_plan(RULES, second, hang_doors=True, read=read)
    assert set(read).isdisjoint(fresh.lines_of(second, second.rooms.values()))
