"""The party is told of all who are in a room, and loses no order to a passer-by."""

from solo.events.exploring import Stopped
from solo.events.meetings import GroupBehind, GroupMet, SurpriseRolled
from solo.play.encounters import meetings
from solo.world.commands import Command
from solo.world.exploring_steps import Later
from solo.world.groups import Group
from tests.scene import FAIL, SUCCEED, Scene


def test_a_second_group_is_seen_at_once_and_takes_nobody_by_surprise():
    scene = Scene(monsters=("goblin", 1), dice={"party surprised": FAIL, "move silently": FAIL})
    groups = scene.game.dungeon.groups
    groups["g"].mood = "unsure"
    groups["h"] = Group(id="h", monster="ogre", count=9, home="1-2", room="1-2", mood="hostile")
    scene.play("east")
    assert [(one.title, one.how) for one in scene.saw(GroupBehind)] == [("nine ogres", "dreadful")]
    groups["g"].mood = "indifferent"
    scene.forget().play("pass by")
    assert [one.how for one in scene.saw(GroupMet)] == ["next"] and not scene.saw(SurpriseRolled)


def test_beasts_that_only_look_in_cancel_no_order():
    scene = Scene(dice={"party surprised": FAIL, "move silently": SUCCEED})
    rats = Group(id="r", monster="giant_rat", count=2, home="1-3", room="1-1", mood="indifferent")
    scene.game.dungeon.groups["r"] = rats

    def interrupt(play):
        play.push(Later(Command("drop", "rope")))
        meetings.meet(play, rats, "came")

    scene.run(interrupt)
    assert not scene.saw(Stopped) and [item.key for item in scene.game.dungeon.rooms["1-1"].loot] == ["rope"]
