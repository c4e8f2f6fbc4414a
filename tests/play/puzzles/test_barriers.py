"""A barred way bars monsters too."""

import pytest

from solo.exchange import puzzle_points
from solo.generate.stocking.puzzles import set_in
from solo.play.monsters import roster
from solo.rulebook.loader import load_rules
from solo.world.groups import Group
from tests.scene import SUCCEED, Scene

RULES = load_rules()
FLIER = next(key for key, one in RULES.monsters.items() if "flying" in one.traits and one.mind == "beast")


def across(key, monster, ways=("arch",)):
    """The party is in the porch, the puzzle in the hall, and the monsters beyond its east arch."""
    scene = Scene(RULES, dice={"handle": SUCCEED, "save": SUCCEED})
    dungeon = scene.game.dungeon
    state = set_in(dungeon, dungeon.rooms["1-2"], key)
    state.ways, state.far = list(ways), dict.fromkeys(RULES.puzzles[key].far_parts, "1-1")
    dungeon.groups["far"] = Group(id="far", monster=monster, count=2, home="1-3", room="1-3", roams=True)
    return scene, state, dungeon.groups["far"]


def comes(scene):
    return roster.company(scene.engine.play) is not None


@pytest.mark.parametrize(
    ("key", "monster", "passes"),
    [
        ("chasm", "goblin", False),
        ("chasm", FLIER, True),
        ("cave_in", FLIER, False),
        ("watchword", "goblin", True),
        ("watchword", "skeleton", False),
        ("bad_air", "skeleton", True),
    ],
)
def test_only_those_that_it_lets_by_come_to_a_noise(key, monster, passes):
    assert comes(across(key, monster)[0]) == passes


def test_a_way_that_is_cleared_lets_anybody_through():
    scene, state, _ = across("cave_in", "goblin")
    state.solved = True
    assert comes(scene)


def test_an_obstacle_that_is_slipped_past_guards_the_partys_back():
    scene, _, goblins = across("great_wheel", "skeleton")
    goblins.home = goblins.room = ""
    scene.play("go east", "dash through wheel", "go east")
    goblins.home = goblins.room = "1-1"
    assert scene.game.delve.room == "1-3" and not comes(scene)


@pytest.mark.parametrize(("faction", "keepers", "passes"), [("a", 3, True), ("", 3, False), ("", 0, True)])
def test_a_toll_stops_only_strangers_and_only_while_it_is_kept(faction, keepers, passes):
    scene, _, group = across("toll", "orc")
    dungeon, group.faction = scene.game.dungeon, faction
    dungeon.groups["k"] = Group(id="k", monster="goblin", count=keepers, home="1-2", room="1-2", faction="a")
    assert roster.passable(scene.engine.play, group, dungeon.links["arch"]) == passes


def test_a_patrol_turns_back_and_the_routed_find_no_way_out():
    scene, _, group = across("chasm", "goblin")
    group.route = ["1-3", "1-2"]
    roster.go_round(scene.engine.play, group)
    assert group.room == "1-3" and not roster.ways_out(scene.engine.play, group)


def test_a_room_trap_holds_monsters_off_only_while_the_party_is_in_it():
    scene, _, group = across("lodestone", "goblin", ways=())
    assert roster.ways_out(scene.engine.play, group)
    scene.play("go east")
    assert not comes(scene)


def test_the_full_key_says_who_gets_past():
    scene, state, _ = across("chasm", "goblin")
    assert "only fliers get past" in puzzle_points.told(RULES, scene.game.dungeon, state, brief=False)
