"""What holds of the traps in a thousand dungeons."""

from functools import cache

import pytest

from solo.generate import recipe
from solo.generate.stocking.signature_trap import traps_in_view
from solo.generate.stocking.tells import secret_mark
from solo.rulebook.loader import load_rules
from solo.rulebook.schema.effects import Fell
from solo.world.descriptions import clue_texts, description
from tests.bench.tells import later_traps, recurring, twists_told

RULES = load_rules("standard")


@cache
def dungeons():
    made = [recipe.new_dungeon(RULES, f"traps {seed}", "small") for seed in range(400)]
    for dungeon in made:
        recipe.roll_all(RULES, dungeon)
    return made


def sightings():
    """Each trap, with each room that it shows in. A door's shows in two."""
    for dungeon in dungeons():
        for room in dungeon.rooms.values():
            yield from ((dungeon, room, trap) for trap in traps_in_view(dungeon, room))


pytestmark = pytest.mark.xdist_group("placement")


def test_every_trap_has_a_clue_in_the_plain_description_from_every_side():
    for _, room, trap in sightings():
        clues = clue_texts(room, trap)
        assert bool(clues) != bool(trap.custom) and all(clue in description(room) for clue in clues)


def test_none_stands_outside_a_guarded_place():
    assert all(dungeon.rooms[trap.room].guarded for dungeon, _, trap in sightings())


def test_traps_are_rare_and_one_that_fells_at_a_stroke_is_rarer():
    traps = {(dungeon.seed, trap.id): trap for dungeon, _, trap in sightings()}
    trapped = {(seed, trap.room) for (seed, _), trap in traps.items()}
    assert 0.05 <= len(trapped) / sum(len(dungeon.rooms) for dungeon in dungeons()) <= 0.30
    felling = [trap for trap in traps.values() if RULES.harms[trap.harm].effects[:1] == (Fell(),)]
    assert 0 < len(felling) / len(traps) < 0.02


def test_every_trigger_harm_hiding_and_clue_turns_up():
    traps = [trap for _, _, trap in sightings()]
    assert {trap.trigger for trap in traps} == set(RULES.triggers) and len(RULES.triggers) >= 12
    assert {trap.harm for trap in traps} == set(RULES.harms) and len(RULES.harms) >= 16
    assert {trap.hiding for trap in traps} - {""} == set(RULES.hidings)
    assert {clue for trap in traps for clue in trap.clues} == set(RULES.clues) and len(RULES.clues) >= 12


def test_no_route_meets_a_twisted_trap_before_a_corpse():
    for dungeon in dungeons():
        reached = [link.a for link in dungeon.links.values() if link.kind == "exit"]
        for id in reached:
            shown = [trap for trap in traps_in_view(dungeon, dungeon.rooms[id]) if trap.signature]
            assert any(trap.corpse for trap in shown) == bool(shown)
            room, links = dungeon.rooms[id], [dungeon.links[link] for link in dungeon.rooms[id].links]
            assert {trap.by for trap in shown if trap.corpse} <= {
                each.by for each in room.details if each.kind == "corpse"
            }
            links = [link for link in links if link.a == id or not (link.barred or link.one_way)]
            ways = [] if shown else [link.beyond(id) for link in links]
            reached += [beyond for beyond in dict.fromkeys(ways) if beyond and beyond not in reached]


def test_a_twist_spoils_one_tell_and_leaves_another():
    later = [(dungeon, trap) for dungeon, _, trap in sightings() if trap.signature and not trap.corpse]
    assert len(later) > 500
    for dungeon, trap in later:
        assert trap.spoiled and trap.clues and {*trap.spoiled, *trap.clues} <= set(dungeon.signature.tells)


def test_every_twist_is_told_from_every_side():
    told, twisted = twists_told(dungeons())
    assert told == twisted > 0


def test_a_small_dungeon_has_three_or_four_traps_and_no_corpse_twice():
    assert 3 <= len({(dungeon.seed, trap.id) for dungeon, _, trap in sightings()}) / len(dungeons()) <= 4.5
    counts = []
    for dungeon in dungeons():
        dead = [one for room in dungeon.rooms.values() for one in room.details if one.kind == "corpse"]
        assert len({one.names for one in dead}) == len({one.closer for one in dead}) == len(dead) <= 3
        counts.append(len(dead))
    assert counts.count(1) > 0.55 * len(counts) and counts.count(3) < 0.01 * len(counts)


def test_the_mark_of_a_dungeon_is_on_all_its_clues_and_on_nothing_harmless():
    for dungeon in dungeons()[:200]:
        secrets = {key: str(secret_mark(RULES, dungeon.seed, key)) for key in dungeon.signature.tells}
        for room in dungeon.rooms.values():
            for one in room.details:
                if one.text and (secret := secrets.get(one.kind.removeprefix("spoiled "))):
                    assert (secret in one.marks) == bool(one.trap)


def test_the_clues_of_twisted_traps_are_harmless_in_other_dungeons():
    again, clues = recurring(dungeons()[:200])
    assert again / clues >= 0.5


def test_most_details_are_harmless_and_many_look_like_the_signature():
    details = [
        (detail, dungeon.signature)
        for dungeon in dungeons()
        for room in dungeon.rooms.values()
        for detail in room.details
        if detail.kind not in ("", "corpse", "tracks")
    ]
    alike = [bool(detail.trap) for detail, signature in details if detail.kind in signature.tells]
    assert sum(bool(detail.trap) for detail, _ in details) / len(details) < 0.35
    assert 0.3 < sum(alike) / len(alike) < 0.7


def test_later_traps_are_mostly_in_floors_and_doors_and_most_show_only_a_trace_or_a_broken_custom():
    later = later_traps(dungeons())
    count = later["floor"] + later["door"] + later["chest"]
    assert later["chest"] / count < 0.4 and 0.3 < later["trace"] / count < 0.55
    assert 0.35 < later["custom"] / count < 0.55
