import pytest

from solo.events.doors import Abandoned, ContentsBroken, Declared, Opened, StayedShut
from solo.events.exploring import ActionSpent, TurnEnded
from solo.events.traps import TrapDisarmed, TrapFired, TrapFound, TrapMissed
from solo.language.parser import parse
from solo.play.kernel.context import Refused
from solo.rulebook.loader import load_rules, overlay
from solo.world.commands import Command
from solo.world.party import inventory
from solo.world.party.items import Item
from tests.scene import FAIL, SUCCEED, Closure, Scene, trap

UNFOUND = {"find": FAIL, "thief finds": FAIL}
OPENS = {"pick": SUCCEED, "force": SUCCEED, "save": SUCCEED}
UNSPILT = overlay(load_rules(), {"traps.chest_spills": 0})  # A trap that fires leaves the contents whole.


def with_spells(scene):
    """Scrolls stand in for whatever the party's casters don't know."""
    for member in scene.game.party.members:
        if member.calling in ("mage", "priest"):
            member.level = 5
            member.spells = [
                key for key, spell in scene.rules.spells.items() if spell.calling == member.calling
            ]
    return scene


def actions(scene):
    return [event.action for event in scene.saw(ActionSpent) if event.action != "move"]


def test_walking_into_a_door_asks_for_a_declaration_with_the_usual_first():
    scene = Scene(door=Closure()).play(*["step east"] * 5)
    assert scene.view.prompt == "declare" and not scene.saw(Opened)
    scene.play("1")
    assert scene.saw(Declared)[0].target == scene.saw(Opened)[0].target


def test_a_declaration_must_include_a_way_to_open():
    assert Scene(door=Closure()).refusal("open east door: listen, search lock") == "no_way_to_open.door"


def test_a_door_is_searched_only_within_a_declaration():
    scene = Scene(door=Closure()).play("check the east door for traps")
    assert scene.view.prompt == "declare" and not actions(scene)
    assert actions(scene.play("open east door: kick"))[:2] == ["search", "search"] and scene.saw(Opened)
    with pytest.raises(Refused) as refused:
        Scene(door=Closure()).do(Command("search", "door"))
    assert refused.value.reason == "search_in_declaration"


def test_the_steps_run_to_the_end_across_turns():
    scene = Scene(door=Closure(state="locked"), dice={"pick": FAIL, "thief picks": FAIL, "force": SUCCEED})
    scene.play("open east door: listen, search lock, search hinges, pick, kick")
    assert actions(scene) == ["listen", "search", "search", "pick", "force"]
    assert len(scene.saw(TurnEnded)) >= 2 and scene.saw(Opened)[0].how == "kick"


def test_steps_no_longer_needed_cost_nothing():
    assert actions(Scene(door=Closure()).play("open east door: open, pick, kick")) == []
    stuck = Scene(door=Closure(state="stuck"), dice=OPENS).play("open east door: open, pick, kick")
    assert actions(stuck) == ["force"]


def test_an_unnoticed_needle_does_not_stop_the_declaration():
    scene = Scene(
        door=Closure(state="locked"), traps=[trap("lock", harm="needle")], dice={**UNFOUND, **OPENS}
    )
    scene.play("open east door: search lock, pick", "jump back")
    assert scene.saw(TrapFired) and not scene.saw(TrapFound) and scene.saw(Opened)


def test_a_found_trap_lets_the_party_abandon_the_rest():
    scene = Scene(door=Closure(state="locked"), traps=[trap("lock")], dice={"find": SUCCEED})
    scene.play("open east door: search lock, pick", "step away")
    assert scene.saw(Abandoned) and actions(scene) == ["search"]


def test_a_sound_lets_the_party_abandon_the_rest():
    scene = Scene(door=Closure(), monsters=("goblin", 2), dice={"listen": SUCCEED})
    assert scene.play("open east door: listen, open").view.prompt == "carry_on"
    assert not scene.play("step away").saw(Opened)


def test_a_door_that_stays_shut_can_be_hacked_in_a_whole_turn():
    scene = Scene(door=Closure(state="stuck"), dice={"force": FAIL})
    assert scene.refusal("open east door: hack") == "hack_too_soon"
    assert scene.play("open east door: kick").saw(StayedShut)
    assert scene.refusal("open east door: kick") == "tried_that_way"
    scene.forget().play("open east door: hack")
    assert actions(scene) == ["force", "force"] and scene.saw(Opened)


def test_the_builder_and_a_usual_declaration_of_ones_own():
    scene = Scene(door=Closure()).play("open east door", "add listen", "add open", "done")
    assert scene.saw(Declared)[0].steps == "listen, open by hand"
    scene = Scene(door=Closure()).play("set usual door: listen, kick", "open east door", "usual")
    assert scene.saw(Declared)[0].steps == "listen, kick"


def test_a_step_may_name_who_does_it():
    scene = Scene(door=Closure(state="stuck"), dice=OPENS)
    weakest = min(scene.game.party.members, key=lambda member: member.scores["str"]).name
    assert scene.play(f"open east door: {weakest} kicks").saw(Opened)[0].who == weakest


@pytest.mark.parametrize(
    ("state", "step", "lock_fires"),
    [
        ("easy", "open", True),
        ("stuck", "open", True),
        ("locked", "open", False),
        ("locked", "key", False),
        ("locked", "knock", False),
        ("locked", "pick", True),
        ("locked", "pry", True),
        ("locked", "kick", False),
    ],
)
@pytest.mark.parametrize("site", ["lock", "door"])
def test_which_step_fires_which_trap(site, state, step, lock_fires):
    scene = with_spells(
        Scene("percentile", door=Closure(state=state, key="brass"), traps=[trap(site)], dice=OPENS)
    )
    scene.game.party.members[0].pack.append(Item("key", tag="brass"))
    scene.play(f"open east door: {step}")
    opens = step != "open" or state == "easy"
    assert bool(scene.saw(Opened)) == opens
    assert bool(scene.saw(TrapFired)) == (lock_fires if site == "lock" else opens)


@pytest.mark.parametrize("site", ["lock", "lid"])
def test_a_hurled_chest_fires_out_of_reach_and_breaks_what_is_fragile(site):
    contents = [Item("gold", 5), Item("fire_bomb")]
    scene = Scene(UNSPILT, chest=Closure(state="locked"), traps=[trap(site)], contents=contents, dice=OPENS)
    scene.play("open chest: hurl")
    assert scene.saw(TrapMissed)[0].how == "afar" and scene.saw(ContentsBroken)
    assert scene.game.dungeon.rooms["1-1"].chest.contents == [Item("gold", 5)]


def test_gas_from_a_hurled_chest_still_reaches_the_party():
    scene = Scene(chest=Closure(), traps=[trap("lid", harm="gas")], dice={"save": FAIL, "trap damage": 1})
    scene.play("open chest: hurl")
    assert all(member.hp < member.max_hp for member in scene.game.party.members)


def test_only_a_small_chest_can_be_hurled():
    scene = Scene(chest=Closure())
    scene.game.dungeon.rooms["1-1"].chest.small = False
    assert scene.refusal("open chest: hurl") == "step_lacks.small"


def test_the_contents_need_their_own_declaration_and_their_own_search():
    scene = Scene(UNSPILT, chest=Closure(), traps=[trap("contents")], dice={"find": SUCCEED})
    gold = inventory.count(scene.game.party, "gold")
    scene.play("open chest: search walls, open")
    assert scene.view.prompt == "declare" and not scene.saw(TrapFound)
    scene.play("search walls, take", "set it off from afar")
    assert scene.saw(TrapFound) and inventory.count(scene.game.party, "gold") == gold + 50


def test_a_chest_whose_trap_has_caught_someone_has_no_second_one():
    scene = Scene(
        chest=Closure(), traps=[trap("lid"), trap("contents")], dice={"save": FAIL, "trap damage": 1}
    )
    scene.play("open chest: open", "freeze", "take all")
    assert len(scene.saw(TrapFired)) == len(scene.saw(Declared)) == 1


def test_a_detection_spell_on_the_chest_still_counts_for_its_contents():
    scene = with_spells(Scene(chest=Closure(), traps=[trap("contents")])).play(
        "open chest: detect traps, open"
    )
    assert scene.saw(TrapFound) and scene.view.prompt == "trap"


@pytest.mark.parametrize(
    ("harm", "step", "found"),
    [
        ("darts", "search hinges", True),
        ("needle", "detect traps", True),
        ("darts", "detect magic", False),
        ("curse", "search hinges", False),
        ("curse", "detect traps", False),
        ("curse", "detect magic", True),
    ],
)
def test_only_detect_magic_finds_a_magic_trap(harm, step, found):
    scene = with_spells(Scene(door=Closure(), traps=[trap("door", harm=harm)], dice={"find": SUCCEED}))
    assert bool(scene.play(f"open east door: {step}, open").saw(TrapFound)) == found


def test_only_dispel_magic_removes_a_magic_trap():
    scene = with_spells(Scene(door=Closure(), traps=[trap("door", "glyph", "curse")]))
    scene.play("open east door: detect magic, open")
    assert scene.refusal("jam it") == scene.refusal("set it off") == "magic_needs_dispelling"
    scene.play("dispel it")
    assert scene.saw(TrapDisarmed) and scene.saw(Opened) and not scene.saw(TrapFired)


def test_casting_knock_is_a_declaration():
    scene = with_spells(Scene(door=Closure(state="locked"))).play("cast knock on east door")
    assert scene.saw(Declared) and scene.saw(Opened)[0].how == "knock"
    assert scene.refusal("cast knock") == "nothing_to_knock"


def test_a_shortcut_opens_only_from_its_own_side():
    scene = Scene(door=Closure(), dice=OPENS)
    link = scene.game.dungeon.links["door"]
    link.a, link.b, link.a_cell, link.b_cell = link.b, link.a, link.b_cell, link.a_cell
    link.a_way, link.b_way, link.barred = "west", "east", True
    assert not scene.play("open east door: open, kick, hack").saw(Opened)
    assert scene.refusal("open east door: hack") == "barred_beyond"


def test_the_party_can_walk_off_until_it_has_declared_but_not_after():
    scene = Scene(door=Closure(), traps=[trap("door")], dice={"find": SUCCEED}).play(
        "open east door", "step west"
    )
    assert scene.view.prompt == "explore"
    assert scene.play("open east door: search hinges, open").refusal("step west") == "not_now.trap"


@pytest.mark.parametrize("line", ["step west", "step north", "step north-east", "enter east", "go to hall"])
def test_words_for_walking_off_mean_at_a_question_what_they_mean_without_one(line):
    def meant(*before):
        scene = Scene(door=Closure(open=True, opened=True), chest=Closure()).play("east", "west", *before)
        return scene.view.prompt, parse(line, scene.view, scene.memory)

    _, command = meant()
    assert [meant("open chest"), meant("west")] == [("declare", command), ("leave", command)]


@pytest.mark.parametrize("way", ["north", "n", "north-east"])
def test_a_step_into_a_wall_is_refused_as_that(way):
    assert Scene().play("walk to square 1,0").refusal(f"step {way}") == "wall"
