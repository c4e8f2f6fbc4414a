"""Reading a trap from what is shown: the scene at the corpse, the theory, and the reward for being right."""

import re

import pytest

from solo.dice.keyed import Stream
from solo.events.traps import NoCarePasses, Reacted, TrapFired, TrapFound, TrapSpared
from solo.generate import recipe
from solo.generate.stocking.signature_trap import traps_in_view
from solo.generate.stocking.tells import Composer, first_values, named, secret_mark, trace_of
from solo.language.pages.registry import show
from solo.language.parser import NotUnderstood
from solo.play.core import arrival, light
from solo.play.kernel.context import Refused
from solo.rulebook.loader import load_rules, overlay
from solo.world.commands import Command
from solo.world.descriptions import description
from solo.world.dungeon import SPOILED
from solo.world.traps import Closure
from tests.bench import tells
from tests.scene import Scene, trap

RULES = load_rules("standard")


def at_corpse(**fields):
    spec = trap(corpse=True, trigger="tripwire", harm="scythe", clues=("wire", "stains", "mark"), **fields)
    return Scene(traps=[spec]).play("go east").forget()


def test_avoiding_any_true_clue_is_safe_and_says_why():
    careful, careless = tells.avoiding(range(6))
    assert set(careful) == {"told"} and set(careless) == {"fired"}


def test_avoiding_a_harmless_detail_is_no_protection():
    scene = Scene(traps=[trap(trigger="spring", harm="gas")]).play("go east")
    details = zip(scene.view.room.details, scene.game.dungeon.rooms["1-2"].details, strict=True)
    wrong = next(seen for seen, detail in details if not detail.trap)
    scene.do(Command("avoid", wrong.id)).play("go east")
    assert not scene.saw(TrapSpared) and (scene.view.prompt == "click" or scene.saw(TrapFired))


def test_where_no_care_gets_past_the_party_is_told_and_finds_the_trap():
    scene = Scene(traps=[trap(trigger="cantilever", harm="spikes", signature=False)])
    scene.play("go east", "avoid the scrapes")
    assert scene.saw(NoCarePasses) and scene.saw(TrapFound) and not scene.saw(TrapFired)


@pytest.mark.parametrize(
    ("question", "evidence"),
    [
        ("what killed her", "standing neck"),
        ("how does the body lie", "mid-stride"),
        ("where does the body lie", "mid-stride"),
        ("which way is the corpse lying", "notches"),
        ("how high are the stains", "your neck"),
        ("where did he come from", "came safely past"),
        ("how long has the body been dead", "."),
    ],
)
def test_each_question_at_the_corpse_has_its_own_free_answer(question, evidence):
    scene = at_corpse()
    left = scene.view.clock.actions_left
    assert evidence in scene.play(question).text and scene.view.clock.actions_left == left
    assert scene.text != at_corpse().play("examine corpse").text


def test_the_corpse_settles_one_tell_and_the_notes_keep_the_evidence_but_not_the_answer():
    scene = at_corpse()
    secrets = {str(secret_mark(RULES, "scene", key)) for key in ("wire", "stains", "mark")}
    assert len(scene.view.notes.theory) == 4
    assert len(scene.play("examine tracks").view.notes.theory) == 3
    theory = scene.play("how does the body lie").reload().view.notes.theory
    assert len(theory) == 5 and secrets < set(theory)
    page = "\n".join(show(scene.view, Command("notes")))
    assert "Working theory: a trap here is given away by something about the " in page
    assert all(word in page for word in ("wire", "stains", "notches", "came safely past"))
    assert "matters" not in page and "may be" not in page


@pytest.mark.parametrize("guarded", [False, True])
def test_a_near_miss_settles_a_doubt_only_where_no_trap_would_be_laid(guarded):
    scene = at_corpse()
    composer = Composer(RULES, "scene", Stream("scene", "twin"))
    twin = composer.clue("wire", composer.missed("wire", first_values(RULES, "scene", "wire")))
    room = scene.game.dungeon.rooms["1-1"]
    room.details, room.guarded = [twin], guarded
    notes = scene.reload().play("go west").view.notes
    assert len(notes.theory) == 3 + guarded and (twin.text in " ".join(notes.harmless)) != guarded


def test_a_missed_trace_is_explained_by_the_first_trap():
    hidden = overlay(RULES, {"traps.trace_percent": "100"})
    scene = Scene(
        hidden, traps=[trap(trigger="tripwire", harm="scythe", clues=("stains",), spoiled=("wire",))]
    )
    [clue] = [one for one in scene.game.dungeon.rooms["1-2"].details if one.trap]
    mark = secret_mark(RULES, "scene", "wire")
    assert clue.text in scene.play("go east").text and "wire" not in clue.text and clue.marks == (str(mark),)
    told = scene.play("go east", "duck").text
    assert all(words in told for words in (clue.text, trace_of(RULES, clue).because, f": {mark.value}."))


def test_each_trace_and_each_roundabout_wording_can_be_shown():
    traps = RULES.traps
    for key, traces in traps.traces.items():
        assert set(traces) == set(RULES.clues[key].particulars)
        for particular, trace in traces.items():
            assert RULES.clues[key].names[0] not in trace.text
            values = [wordings[0] for wordings in traps.particulars[particular].values]
            assert list(traps.roundabout[particular]) == values


def test_nothing_harmless_bears_the_mark_of_a_trap_and_the_way_in_shows_the_habit_plainly():
    harmless = habits = 0
    for dungeon in map(tells.rolled, range(20)):
        for room in dungeon.rooms.values():
            for detail in (one for one in room.details if one.marks and not one.trap):
                key = detail.kind.removeprefix(SPOILED)
                assert str(secret_mark(RULES, dungeon.seed, key)) not in detail.marks
                harmless += 1
                if room.id == dungeon.entrance and RULES.clues[key].habit:
                    assert detail.kind == key
                    habits += 1
    assert harmless and habits


def test_a_detail_is_called_by_a_whole_word_of_its_own_text():
    assert named(("cord", "cords"), "dozens of cords hang, and one is red")[0] == "cords"
    assert named(("insects", "flies", "moths"), "dead moths lie in a ring")[0] == "moths"


def test_wounds_suit_a_corpse_of_any_sex():
    pronoun = re.compile(r"\b(he|his|she|her|they|them|their)\b", re.IGNORECASE)
    assert not [key for key, harm in RULES.harms.items() if pronoun.search(f"{harm.corpse} {harm.wounds}")]


@pytest.mark.parametrize("line", ["jump aside", "dodge", "sidestep"])
def test_the_pace_to_one_side_that_the_corpse_advises_is_a_reaction(line):
    scene = Scene(traps=[trap(harm="spear")]).play("go east", "go east", line)
    assert scene.saw(Reacted)[0].how == "suits"


def test_stepping_away_from_nothing_is_no_care_and_costs_nothing():
    scene = Scene(traps=[trap()]).play("go east")
    with pytest.raises((NotUnderstood, Refused)):
        scene.play("step away")
    assert not scene.game.delve.avoiding


def test_a_door_with_a_corpse_by_it_lists_safer_ways_even_with_no_hints():
    scene = Scene(door=Closure(), traps=[trap("door", corpse=True)], hard=True)
    scene.game.dungeon.rooms["1-2"].guarded = True
    choices = scene.play("open east door").view.choices
    assert any(step.kind == "search" for one in choices if one.verb == "declare" for step in one.steps)
    scene.do(next(one for one in choices if one.verb == "avoid"))
    assert scene.do(scene.view.choices[0]).saw(TrapSpared) and not scene.saw(TrapFired)


def test_a_house_rule_s_own_telling_sentence_is_what_its_traps_show():
    own = overlay(RULES, {"clues.tile.telling": "[{text: 'a tile hums {at}', closer: Loudly.}]"})
    assert "a tile hums" in description(Scene(own, traps=[trap()]).game.dungeon.rooms["1-2"]).lower()


def test_tricks_are_only_for_those_who_draw_their_own_map_and_the_words_agree_with_it():
    assert not any(recipe.new_dungeon(RULES, str(seed), "medium").trick for seed in range(8))
    ability = load_rules("ability")
    dungeons = (recipe.new_dungeon(ability, str(seed), "medium") for seed in range(60))
    dungeon = next(one for one in dungeons if one.trick and one.trick.kind == "turning")
    scene, room = Scene(ability), dungeon.rooms[dungeon.trick.room]
    scene.game.dungeon = dungeon
    dungeon.groups.clear()
    scene.reload().run(lambda play: arrival.arrive(play, room, dungeon.links[room.links[0]]))
    level = [way for way in scene.view.room.exits if way.way not in ("up", "down")]
    assert level and all(way.way != dungeon.links[way.id].way(room.id) for way in level)
    assert not traps_in_view(dungeon, room) and not any(detail.by for detail in room.details)
    assert all(way.way == dungeon.links[way.id].way(room.id) for way in scene.play("measure").view.room.exits)


@pytest.mark.parametrize("place", ["by the east door", "beside the east door", "at the door"])
def test_a_detail_can_be_avoided_by_its_place(place):
    scene = Scene(door=Closure(), traps=[trap("door")])
    assert scene.play(f"avoid the tile {place}", "open east door: open").saw(TrapSpared)


def test_a_lock_s_trap_follows_the_step_that_set_it_off():
    scene = Scene(door=Closure(state="locked"), traps=[trap("lock")]).forget()
    assert "a pick into the lock.\nCLICK" in scene.play("open east door: open, pick, kick").text


def test_nothing_is_suggested_for_searching_in_the_dark():
    lit, dark = [], []
    for dungeon in (one for one in map(tells.rolled, range(8)) if one.puzzles):
        dungeon.groups.clear()
        engine, room = (
            tells.begun(dungeon, quiet=True),
            dungeon.rooms[next(iter(dungeon.puzzles.values())).room],
        )
        arrival.arrive(engine.play, room, dungeon.links[room.links[0]])
        engine.settle()
        lit += [one.act for one in engine.view.choices]
        if engine.view.prompt == "explore":
            light.douse(engine.play)
            engine.settle()
            dark += [one.act for one in engine.view.choices]
    assert "search" in lit and dark and "search" not in dark
