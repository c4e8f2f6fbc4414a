"""Lines that no form fits: the nearest act, stunts, gestures, and pieces of things."""

import msgspec
import pytest

from solo.language.parser import NotUnderstood, parse
from solo.play.kernel.context import Refused
from solo.world.party.items import Item
from tests.language.situations import bleeding, crammed, fight, meeting, outcome
from tests.scene import Scene


def goblins(roll):
    dice = {"reaction": 4, "surprise": 6, "attack": 1, "handle": roll}
    return Scene(monsters=("goblin", 3), dice=dice).play("go east")


def mood(scene):
    return next(iter(scene.game.dungeon.groups.values())).mood


def carried(scene):
    return [item.name or item.key for member in scene.game.party.members for item in member.pack]


def test_a_rambling_line_is_offered_back_and_costs_nothing_until_yes():
    scene = crammed()
    before = msgspec.json.encode(scene.game.delve)
    with pytest.raises(NotUnderstood, match="push table against east door"):
        outcome(scene, "I reckon we ought to somehow shove that great big table against the east door")
    assert msgspec.json.encode(scene.game.delve) == before
    assert "Nothing will come through" in " ".join(outcome(scene, "yes"))


def test_an_unknown_verb_is_answered_with_what_the_thing_is_good_for():
    with pytest.raises(NotUnderstood, match="defenestrate the table, though it would block a door"):
        outcome(crammed(), "defenestrate the table")


@pytest.mark.parametrize(
    ("situation", "line", "act"),
    [
        (fight, "spit in his eye", "hinder"),
        (fight, "kick dust in their faces", "kick"),
        (fight, "bang my axe on my shield to scare them off", "frighten"),
        (fight, "Maud stands in front of Osric", "protect"),
        (fight, "feint left to give Wren an opening", "set_up"),
        (meeting, "curtsy", "courtesy"),
        (meeting, "offer them a flask of oil for their lamp", "gift"),
        (meeting, "sheathe our swords", "peace"),
        (meeting, "flex my muscles", "dare"),
        (bleeding, "Maud staunches Wren's bleeding", "first_aid"),
    ],
)
def test_a_line_is_sorted_by_its_telling_word(situation, line, act):
    scene = situation()
    assert parse(line, scene.view, scene.memory).act == act


def test_a_stunt_needs_the_thing_that_it_names():
    with pytest.raises(NotUnderstood, match='no "mirror"'):
        outcome(fight(), "dazzle him with the mirror")


def test_a_protected_friend_has_cover():
    scene = goblins(20).play("attack", "protect Osric")
    assert [one.name for one in scene.engine.play.fight.fighters if "covered" in one.marks] == ["Osric"]


@pytest.mark.parametrize(("roll", "after"), [(20, "indifferent"), (1, "hostile")])
def test_a_gesture_moves_the_mood_either_way_and_only_once(roll, after):
    scene = goblins(roll).play("flex my muscles")
    assert mood(scene) == after
    with pytest.raises(Refused, match="gesture_stale"):
        outcome(scene, "show off to the goblins")


@pytest.mark.parametrize(("roll", "had"), [(20, True), (1, False)])
def test_loot_may_be_palmed_at_a_meeting(roll, had):
    scene = goblins(roll)
    scene.engine.play.room.loot.append(Item("gold", 7))
    scene.play("take the gold")
    assert ("gold" in carried(scene), mood(scene)) == (had, "unsure" if had else "hostile")


def test_a_thing_gives_one_piece_and_shows_it():
    scene = crammed().play("chip some stone off the altar")
    assert "lump of stone" in carried(scene) and "missing a piece" in scene.view.description
    with pytest.raises(Refused):
        outcome(scene, "chip some stone off the altar")


def test_one_of_many_leaves_the_rest():
    scene = crammed().play("take one of the bandages")
    assert "bandage" in carried(scene) and "Bandages and gauntlets" in scene.view.description


def test_a_harmless_clue_tells_that_nothing_came_of_it():
    scene = crammed()
    told = " ".join(outcome(scene, "wiggle the tile"))
    assert any(line in told for line in scene.rules.prose["thing.nothing_stirs"])
