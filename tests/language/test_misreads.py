"""Lines that are easily taken for something else, and would do harm if they were."""

import pytest

from solo.events.fights import FightBegan
from solo.events.meetings import Chased
from solo.language.parser import NotUnderstood, parse
from solo.play.kernel.context import Refused
from solo.rulebook.labels import worded
from solo.world.combat import Pursuit
from solo.world.party.items import Item
from tests.language.situations import SITUATIONS, chase, furnished, meeting, outcome, room
from tests.scene import FAIL, Scene


def meant(scene, line):
    view = scene.view
    command = parse(line, view, scene.memory)
    return view.stands_for(command) if command.act else command


def holding(text):
    scene = room()
    scene.engine.play.room.text = text
    return scene


@pytest.mark.parametrize("line", ["touch floor", "touch wall", "touch the ceiling"])
def test_a_touch_is_free_and_is_no_precaution(line):
    delve = room().game.delve
    after = room().play(line).game.delve
    assert (after.avoiding, after.actions_left) == ([], delve.actions_left)


def test_touching_nothing_is_still_a_precaution():
    assert room().play("touch nothing").game.delve.avoiding == ["reach"]


@pytest.mark.parametrize("situation", ["room", "declaring", "open chest", "bleeding"])
def test_binding_a_member_is_first_aid(situation):
    assert meant(SITUATIONS[situation](), "bind Maud").verb == "bind"
    assert meant(room(), "bind Maud with the rope").act == "tie"


@pytest.mark.parametrize("text", ["A rope hangs here.", "Ropes hang here.", "A rope ladder hangs here."])
@pytest.mark.parametrize("verb", ["cut", "burn"])
def test_the_partys_gear_is_spoilt_only_if_it_is_meant(verb, text):
    scene = holding(text)
    assert parse(f"{verb} rope", scene.view, scene.memory).target.startswith("1-2#")
    assert parse(f"{verb} my rope", scene.view, scene.memory).target == "rope"


def test_the_partys_rope_is_not_cut_because_the_rooms_is_burnt():
    scene = holding("A rope hangs here.").play("examine rope")
    scene.play("burn rope", "wait", "wait", "wait")
    with pytest.raises(Refused):
        outcome(scene, "cut rope")


@pytest.mark.parametrize("verb", ["put", "hold", "press"])
def test_a_knife_at_the_throat_is_a_threat(verb):
    assert meant(meeting(), f"{verb} a knife to his throat").verb == "threaten"
    assert meant(SITUATIONS["fight"](), f"{verb} a knife to his throat").act == "frighten"


@pytest.mark.parametrize("line", ["smash a jar", "break one of the jars"])
def test_one_jar_is_broken_and_the_rest_are_left(line):
    scene = holding("Jars stand on a shelf.")
    assert "one of the jars" in " ".join(outcome(scene, line))
    assert "one good blow" in " ".join(outcome(scene, "smash the jars"))


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("take a sip of the potion", "drink the potion"),
        ("have a tiny swig from the potion", "drink the potion"),
        ("take a bite of the loaf", "eat the loaf"),
    ],
)
def test_a_sip_is_drunk_and_a_bite_is_eaten(line, plain):
    assert meant(furnished(), line) == meant(furnished(), plain)


def test_a_spurned_gift_starts_no_fight():
    scene = Scene(monsters=("goblin", 3), dice={"reaction": 4, "surprise": 6, "handle": FAIL}).play("go east")
    scene.game.dungeon.groups[scene.game.stack[-1].group].mood = "hostile"
    assert "keeping back" in " ".join(outcome(scene, "toss the pole to the goblins"))
    assert scene.view.prompt == "encounter"


@pytest.mark.parametrize("thing", ["marrowbone", "pole", "stool"])
def test_a_thing_tossed_to_peaceful_beasts_starts_no_fight(thing):
    scene = Scene(monsters=("fire_beetle", 3), dice={"reaction": 4, "surprise": 6})
    scene.game.dungeon.rooms["1-2"].text = "Marrowbones lie by a stool."
    scene.play("go east")
    if thing == "marrowbone":
        assert "tosses" in " ".join(outcome(scene, "toss the marrowbone to the beetles"))
    else:
        with pytest.raises(Refused):
            outcome(scene, f"toss the {thing} to the beetles")
    assert scene.view.prompt == "explore"


def test_what_is_fished_out_is_taken():
    assert "picks out one" in " ".join(outcome(holding("A jar holds rings."), "fish a ring out of the jar"))


def test_pursuers_who_give_up_do_not_then_catch_the_party():
    scene = chase()
    stack = scene.game.stack
    stack.insert(0, Pursuit(stack[-1].group, caught=True))  # From a race that a meeting cut short.
    stack[-1].rate, before = 1, len(scene.saw(FightBegan))
    scene.play("flee")
    assert scene.saw(Chased)[-1].how == "gives_up" and scene.view.prompt == "explore"
    assert len(scene.saw(FightBegan)) <= before


def test_a_fact_that_opens_a_sentence_has_a_capital():
    told = worded("Drums beat. {who} have come for {who}.", who="the cultists")
    assert told == "Drums beat. The cultists have come for the cultists."


def test_a_direction_is_no_answer_to_a_question_with_no_options():
    scene = room()
    with pytest.raises(NotUnderstood):
        parse("push", scene.view, scene.memory)
    assert parse("w", scene.view, scene.memory).verb == "go"


@pytest.mark.parametrize("line", ["take the vessel", "stop the holes with mud", "take the bloodstone"])
def test_what_is_absent_is_not_taken_for_something_a_little_like_it(line):
    scene = holding("A hat, a clay bird and a stone block lie by some holes.")
    with pytest.raises(NotUnderstood):
        outcome(scene, line)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("leave a torch on the shelf", "nothing will catch"),
        ("wash hands", "splashes some water"),
        ("draw a beard on the portrait", "a beard on the portrait"),
        ("drink from the trough", "drinks from the trough"),
        ("take an amulet, then put it round my neck", "puts on the amulet"),
    ],
)
def test_a_homely_line_does_what_it_says(line, told):
    scene = holding("A portrait hangs over a shelf, by a trough of water. Amulets hang from a peg.")
    assert told in " ".join(outcome(scene, line))


def test_what_lies_on_the_floor_can_be_drunk():
    scene = room()
    for member in scene.game.party.members:
        member.pack[:] = [item for item in member.pack if item.key != "healing_potion"]
        member.hp -= 2
    scene.engine.play.room.loot.append(Item("healing_potion"))
    outcome(scene, "drink the potion")
    assert [command.verb for command in scene.game.log[-2:]] == ["take", "use"]


@pytest.mark.parametrize(
    "line", ["Maud smashes the pole over his head", "Osric, cast sleep; Brannock, trip him"]
)
def test_in_a_fight_he_is_a_foe(line):
    assert "goblin" in outcome(SITUATIONS["fight"](), line)[-1]
