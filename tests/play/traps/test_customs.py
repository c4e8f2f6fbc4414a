"""Traps that show only by breaking a custom, and care that covers what the player meant."""

from functools import cache

import pytest
from msgspec.structs import replace

from solo.events.traps import TrapFired, TrapSpared
from solo.generate.stocking import customs
from solo.generate.things import room_things
from solo.language.pages.notes import notes as notes_page
from solo.language.parser import NotUnderstood
from solo.play.core import light
from solo.world.commands import Command
from solo.world.dungeon import CORPSE
from solo.world.traps import Closure, Touch
from tests.bench import tells
from tests.scene import Scene, trap

RULES = tells.RULES


@cache
def dungeons():
    return [tells.rolled(seed) for seed in range(12)]


def bare(scene, one, sort, touches):
    dungeon = scene.game.dungeon
    one.custom, dungeon.touches = sort, touches
    for room in dungeon.rooms.values():
        room.details = []
    return scene.reload()


def quiet_room():
    scene = Scene(traps=[trap()])
    return bare(scene, scene.game.dungeon.rooms["1-2"].trap, "life", {"1-1": Touch("life", "a rat leaves")})


def test_a_missed_absence_is_explained_by_the_rooms_that_were_seen():
    told = quiet_room().play("go east", "go east", "duck").text
    custom = RULES.traps.room_customs["life"]
    assert all(words in told for words in ("a rat leaves", custom.had, custom.because))


def test_care_for_the_whole_floor_works_and_takes_the_turn():
    scene = quiet_room().play("go east")
    turn = scene.game.delve.turn
    assert scene.play("avoid the floor").game.delve.turn == turn + 1
    assert scene.play("go east").saw(TrapSpared) and not scene.saw(TrapFired)


@pytest.mark.parametrize(("care", "spared"), [("avoid the east door", True), ("avoid the floor", False)])
def test_an_odd_door_shows_among_the_ways_out_and_only_care_for_it_will_do(care, spared):
    scene = Scene(door=Closure(), traps=[trap("door")])
    [link] = [one for one in scene.game.dungeon.links.values() if one.closure]
    scene = bare(scene, link.closure.trap, "numbers", {link.id: Touch("hung", "with a hat on a nail")})
    assert "door, with a hat on a nail" in scene.play("look").text
    assert bool(scene.play(care, "open east door: open").saw(TrapSpared)) == spared


def places(dungeon, doors):
    if doors:
        return {id: link.closure.trap for id, link in dungeon.links.items() if id in dungeon.touches}
    return {id: room.trap for id, room in dungeon.rooms.items()}


@pytest.mark.parametrize("doors", [False, True])
def test_the_custom_never_fails_in_safe_places_and_a_trapped_one_has_the_rival_alone(doors):
    both = []
    for dungeon in dungeons():
        safe = [dungeon.touches[id] for id, one in places(dungeon, doors).items() if not one]
        odd = {
            sort for id, one in places(dungeon, doors).items() if one for sort in dungeon.touches[id].sights
        }
        sorts, rivals = {one.sort for one in safe}, {one.rival for one in safe if one.rival} | odd
        assert len(sorts) <= 1 and len(rivals) <= 1 and not sorts & rivals
        both += [bool(one.rival) for one in safe]
    assert 0.55 < sum(both) / len(both) < 0.9


@pytest.mark.parametrize("doors", [False, True])
def test_no_way_reaches_a_trap_with_no_other_tell_before_the_rival_has_failed(doors):
    hidden = [(one, id) for one in dungeons() for id, it in places(one, doors).items() if it and it.custom]
    for dungeon, id in hidden:
        lone = {at for at, it in places(dungeon, doors).items() if not it and not dungeon.touches[at].rival}
        untaught = [dungeon.rooms[dungeon.entrance]]
        for room in untaught:
            here = room.links if doors else [room.id]
            if lone.isdisjoint(here):
                assert id not in here
                beyond = [
                    dungeon.rooms.get(one.beyond(room.id)) for one in dungeon.links_of(room) if not one.secret
                ]
                untaught += [one for one in beyond if one and one not in untaught]
    assert hidden


@pytest.mark.parametrize("sorts", [RULES.traps.room_customs, RULES.traps.door_customs])
def test_every_sort_has_a_dozen_sights_and_real_rivals(sorts):
    for sort, custom in sorts.items():
        assert len(set(custom.sights)) >= 12 and custom.rivals and set(custom.rivals) <= sorts.keys() - {sort}


def test_a_missed_oddity_is_explained_by_the_custom_too():
    scene = Scene(traps=[trap()])
    one = scene.game.dungeon.rooms["1-2"].trap
    one.signature = False
    both = Touch("fliers", "a moth flits, and a slug crawls", "crawlers", ("a moth flits", "a slug crawls"))
    told = bare(scene, one, "", {"1-1": both}).play("go east", "go east", "duck").text
    assert RULES.traps.room_customs["fliers"].had in told and "a moth flits. A thin" in told


def test_no_way_reaches_a_floor_with_no_other_tell_before_its_custom_is_taught():
    floors = [
        (one, room) for one in dungeons() for room in one.rooms.values() if room.trap and room.trap.custom
    ]
    for dungeon, room in floors:
        near = {dungeon.entrance}
        for _ in range(customs.FEWEST_SEEN - 1):
            links = [link for link in dungeon.links.values() if not link.secret]
            near |= {end for link in links if {link.a, link.b} & near for end in (link.a, link.b)}
        assert room.id not in near
    assert floors


def test_avoiding_one_of_two_namesakes_covers_both():
    scene = Scene(door=Closure(), traps=[trap("door", clues=("grease",))])
    room = scene.game.dungeon.rooms["1-1"]
    [clue] = [replace(one, names=("rag",)) for one in room.details if one.trap]
    room.details = [replace(clue, by="", trap=""), clue]
    assert scene.reload().play("avoid rag", "open east door: open").saw(TrapSpared)


@pytest.mark.parametrize("noun", ["straw", "paving"])
def test_any_noun_of_a_sign_names_it(noun):
    scene = Scene(traps=[trap()])
    room = scene.game.dungeon.rooms["1-2"]
    text = "straw has been strewn thickly, but the paving under it is laid in herringbone"
    room.details = [replace(one, names=("bricks",), text=text) for one in room.details if one.trap][:1]
    assert scene.reload().play("go east", f"avoid {noun}", "go east").saw(TrapSpared)


def test_like_traps_in_one_place_are_one_entry_in_the_notes():
    scene = quiet_room().play("go east", "avoid the floor", "go east")
    notes = scene.game.notes.traps
    [(key, note)] = notes.items()
    notes[f"{key}b"] = note
    assert "\n".join(notes_page(scene.engine.view, Command("notes"))).count(note.signs[0]) == 1


def test_care_that_was_ordered_by_torchlight_is_taken_though_the_torch_dies():
    scene = Scene(traps=[trap()]).play("go east")
    index = next(at for at, one in enumerate(scene.game.dungeon.rooms["1-2"].details) if one.trap)
    scene.run(light.douse)
    assert f"1-2#{index}" in scene.do(Command("avoid", f"1-2#{index}")).game.delve.shunning


@pytest.mark.parametrize("company", [None, ("goblin", 2)])
@pytest.mark.parametrize(
    ("question", "answer"), [("how does the body lie", "mid-stride"), ("what killed it", "standing neck")]
)
def test_the_dead_answer_whoever_is_by_and_whatever_was_named_last(company, question, answer):
    spec = trap(corpse=True, trigger="tripwire", harm="scythe")
    scene = Scene(traps=[spec], monsters=company, dice={"reaction": [4, 4]})
    assert answer in scene.play("go east", "examine east").forget().play(question).text


def test_the_dead_can_be_asked_about_by_their_trade():
    scene = Scene(traps=[trap(corpse=True)])
    room = scene.game.dungeon.rooms["1-2"]
    room.details = [replace(one, names=("shepherd",)) if one.kind == CORPSE else one for one in room.details]
    assert "mid-stride" in scene.reload().play("go east", "how does the shepherd lie").text


def test_a_name_that_fits_this_room_and_another_is_asked_about():
    scene = Scene()
    rooms = scene.game.dungeon.rooms
    rooms["1-1"].name, rooms["1-2"].name = "Echoing Dripping Well", "Cold Dripping Well"
    with pytest.raises(NotUnderstood, match="Cold Dripping Well"):
        scene.reload().play("go east", "travel to dripping well")


@pytest.mark.parametrize(
    ("sort", "text", "things"),
    [
        ("life", "a bat overhead shifts its grip", {"bat": "vermin"}),
        ("sounds", "a chain clinks, rooms away", {}),
        ("growth", "an acorn by the wall has split and is having a try", {"acorn": "growth"}),
    ],
)
def test_a_sight_brings_only_its_subject_into_the_room(sort, text, things):
    scene = Scene()
    dungeon, room = scene.game.dungeon, scene.engine.play.room
    room.text, room.details, dungeon.touches = "It is cold.", [], {room.id: Touch(sort, text)}
    customs.mention(scene.rules, dungeon, room)
    found = room_things.described(scene.rules, dungeon, room)
    assert {one.name: one.sort for one in found if one.origin == "named"} == things
