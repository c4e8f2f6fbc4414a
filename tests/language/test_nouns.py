"""Naming a thing by a synonym, a class, a part or what was told of it, and what goes without saying."""

import pytest

from solo.language.parser import NotUnderstood, parse, split
from solo.world.party.items import Item
from tests.language.situations import outcome
from tests.language.test_misreads import holding

ROOM = (
    "Portraits hang over a catwalk. Pink resin has set on the table; a placard leans on a stuffed cat. "
    "Stools stand round a heap of rubbish, and a clay jar sits by the leg irons. A round boulder lies here."
)


def names(scene, line):
    view = scene.view
    command = parse(line, view, scene.memory)
    known = {one.id: one.name for one in (*view.implied, *view.things("thing"))}
    return " ".join(known[id] for id in (command.target, command.using, command.tool) if id)


def told(scene, line):
    return " ".join(outcome(scene, line))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("touch one of the paintings", "portraits"),
        ("climb the walkway", "catwalk"),
        ("sniff the pink stuff", "resin"),
        ("poke the cat's tail", "cat"),
        ("take the sign off the cat", "placard cat"),
        ("rummage through the rubbish heaps", "rubbish"),
        ("touch the lock on one of the irons", "irons"),
        ("touch the portrait that hangs crooked", "portraits"),
        ("put a pebble on the round stone", "pebble boulder"),
        ("throw a stool at the table", "stool table"),
        ("throw the stools at the table", "stools table"),
        ("put my cloak on the table", "cloak table"),
    ],
)
def test_a_loose_name_finds_its_thing(line, named):
    assert names(holding(ROOM), line) == named


@pytest.mark.parametrize(
    "line", ["take the sword off the wall", "touch the green stuff", "pull the table's lantern"]
)
def test_a_loose_name_finds_nothing_that_is_not_there(line):
    scene = holding(ROOM)
    try:
        assert not {"resin", "table"} & set(names(scene, line).split())
    except NotUnderstood as puzzle:
        assert puzzle.refusal in ("absent", "unknown") or puzzle.reason == "nearest.thing"


def test_one_of_several_leaves_the_rest_and_runs_out():
    scene = holding("Stools stand here.")
    for _ in range(scene.rules.things.singles + 1):
        scene.play("throw a stool at the floor")
    assert "Stools stand here" in scene.view.description
    assert [one.name for one in scene.game.dungeon.things.values()].count(
        "stool"
    ) == scene.rules.things.singles


def test_a_piece_is_called_what_was_asked_for():
    assert "You have the leg" in told(holding("A table stands here."), "break a leg off the table")


def test_the_dead_have_their_boots_once_and_a_beast_has_none():
    scene = holding("A bare room.")
    scene.engine.play.room.dead["giant_rat"] = 1
    assert "boots" not in [one.name for one in scene.view.implied]
    scene.engine.play.room.dead["goblin"] = 1
    scene.play("wait").play("take the goblin's boots")
    assert [item for member in scene.game.party.members for item in member.pack if item.name == "boots"]
    assert "boots" not in [one.name for one in scene.view.implied]


def test_what_was_told_in_passing_can_be_handled():
    scene = holding("A bare room.")
    scene.engine.play.room.glimpse("A rat's skeleton lies on a skewer, sucked clean.")
    assert names(scene, "take the skewer") == "skewer"


def test_the_coins_are_every_pile_of_them():
    scene = holding("A bare room.")
    scene.engine.play.room.loot = [Item("gold", 3), Item("silver", 5)]
    assert len(split("scoop up the coins", scene.view)) == 2
