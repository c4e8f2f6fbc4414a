"""Lines that a newcomer would expect to work."""

from solo.events.party import Remarked
from solo.events.puzzles import PuzzleSeen
from solo.language.parser import split
from solo.world.party.items import Item
from tests.scene import Closure, Scene, trap


def test_what_is_quoted_is_never_parted_into_commands():
    line = 'shout "Stand easy! Dismissed!"'
    assert split(line, Scene().view) == [line]


def test_a_potion_that_is_given_to_the_dying_is_drunk():
    scene = Scene()
    brannock, maud = scene.game.party.members[:2]
    brannock.pack.append(Item("healing_potion"))
    maud.hp, maud.dying = 0, 3
    scene.play("give Maud the healing potion")
    assert maud.hp > 0


def test_stepping_away_from_a_door_is_told():
    scene = Scene(door=Closure()).play("open east door").forget()
    assert scene.play("step away").text == "You leave the east door alone."


def test_opening_the_door_is_carrying_on():
    scene = Scene(door=Closure(), monsters=("goblin", 2), dice={"listen": 1})
    assert scene.play("open east door: listen, open").view.prompt == "carry_on"
    assert scene.play("open east door").game.dungeon.links["door"].closure.open


def test_going_home_from_a_fight_is_flight():
    scene = Scene(monsters=("zombie", 6), dice={"reaction": 2, "party surprised": 6}).play("east")
    assert scene.view.prompt == "fight"
    assert scene.play("go home").game.log[-1].verb == "flee"


def test_leaning_away_is_a_reaction():
    scene = Scene(traps=[trap(harm="curse")], dice={"trap fires": 1, "click": 1}).play("east", "east")
    assert scene.view.prompt == "click"
    assert scene.play("lean away").game.log[-1].using == "back"


def test_the_sign_of_a_hiding_place_can_be_named_once_it_is_seen():
    def porch(seed):
        scene = Scene(seed=str(seed))
        scene.game.dungeon.rooms["1-1"].text = "A stone stair rises here."
        return scene.reload().play("examine stair")

    scene = next(one for one in map(porch, range(400)) if "small cross" in one.text)
    assert "goes over the stair" in scene.play("search the small cross").text


def test_no_round_is_spent_on_shoving_the_dead():
    scene = Scene(monsters=("zombie", 4), dice={"reaction": 2}).play("east")
    while not any(foe.out for foe in scene.engine.play.fight.fighters if foe.monster):
        scene.play("attack")
    assert scene.refusal("push the dead zombie") == "act"


def test_nobody_jokes_while_a_friend_is_dying():
    def remarks_made(dying):
        scenes = [Scene(seed=str(seed)).forget() for seed in range(12)]
        for scene in scenes:
            scene.game.delve.quiet_until, scene.game.party.members[1].dying = 0, dying
            scene.run(lambda play: play.tell(PuzzleSeen("A puzzle.")))
        return [one for scene in scenes for one in scene.saw(Remarked)]

    assert remarks_made(0) and not remarks_made(3)
