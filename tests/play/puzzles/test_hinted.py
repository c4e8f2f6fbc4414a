"""An answer works when it is typed in the words of its hint."""

from pathlib import Path

import pytest
import yaml

from solo.language import parser
from solo.play.puzzles import hints, wordings
from solo.world.party.items import Item
from tests.play.finales import test_finales as finales
from tests.play.puzzles.test_obstacles import RULES, before
from tests.scene import SUCCEED

LINES = yaml.safe_load(Path(__file__).with_name("hinted.yaml").read_text(encoding="utf-8"))


def facing(key):
    """With every part at hand, and plenty of gear."""
    if finale := RULES.finales.get(key):
        scene = finales.scene(key, handle=SUCCEED, save=SUCCEED).play(*finales.IN)
        if finale.at != "prize":
            scene.play("take prize")
        while finale.at != "carried" and scene.view.room.id != scene.game.dungeon.finale.room:
            scene.play("west")
    else:
        scene = before(key)
        state = scene.game.dungeon.puzzles["1-2"]
        state.far = dict.fromkeys(state.far, "1-2")
        scene.play("go east")
    gear = ("mirror", "chalk", "oil", "spike", "rope", "pole", "crowbar", "waterskin")
    scene.game.party.members[0].pack += [Item(one) for one in gear if one in RULES.items]
    scene.game.delve.actions_left = 2
    return scene, next(one for one in scene.game.dungeon.puzzles.values() if one.key == key)


def type_in(scene, line):
    for _, part in parser.parts_of(line, lambda: scene.view, scene.memory):
        scene.do(parser.parse(part, scene.view, scene.memory))


@pytest.mark.parametrize("key", LINES)
def test_the_hints_own_words_give_the_answer_or_work_toward_it(key):
    for name, lines in LINES[key].items():
        for line in lines:
            (scene, state), answer = facing(key), RULES.puzzles[key].answers[name]
            state.given += answer.needs
            tries = list(hints.leads(scene.engine.play, state, wordings.tries_of(answer)))
            type_in(scene, line)
            assert name in state.given or scene.game.log[-1] in tries, line


def test_a_prize_that_still_lies_there_is_lifted_to_be_slung():
    scene = finales.scene("homesick").play(*finales.IN)
    type_in(scene, "sling the bell on the pole")
    assert scene.game.dungeon.finale.answer == "litter"


@pytest.mark.parametrize(
    "line", ["examine the stump", "rig a torch from the stump", "do not rig a rope", "rig a rope?", "rig"]
)
def test_a_line_that_says_something_else_is_no_answer(line):
    scene, _ = facing("chasm")
    assert scene.view.answer_in("rig a rope", ()) and not scene.view.answer_in(line, ())


def test_it_is_the_puzzle_only_while_nothing_else_has_been_named():
    scene, _ = facing("briars")
    assert scene.view.answer_in("burn it", ("door",)) and not scene.view.answer_in("burn it", ("rope",))


@pytest.mark.parametrize(("stages", "told"), [(1, False), (2, True)])
def test_the_tale_has_a_struggle_only_if_there_was_one(stages, told):
    scene = finales.scene("homesick").play(*finales.IN, "take prize", *finales.OUT)
    scene.game.dungeon.finale.road = stages
    scene.play("go home")
    assert ("by inches" in finales.tale(scene)) == ("end of the chain" in finales.tale(scene)) == told
