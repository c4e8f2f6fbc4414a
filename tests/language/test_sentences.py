"""Whole sentences are read as what they say. The lines are in played.yaml."""

from pathlib import Path

import msgspec
import pytest
import yaml
from msgspec.structs import replace

from solo.language.parser import NotUnderstood, parse, parts_of, split
from solo.language.readings import is_move
from solo.rulebook.loader import load_rules
from solo.ui.session import Session
from solo.world.game import Setup
from tests.language.situations import SITUATIONS, furnished, outcome

LINES = yaml.load(Path(__file__).with_name("played.yaml").read_text("utf-8"), yaml.BaseLoader)


def reading(scene, line):
    found = []
    for _, part in parts_of(line, lambda: scene.view, scene.memory):
        view = scene.view
        try:
            if isinstance(part, NotUnderstood):
                raise part
            command = parse(part, view, scene.memory)
        except NotUnderstood as puzzle:
            return f"!{puzzle.refusal}"
        names = {one.id: one.words[0] for one in (*view.implied, *view.things("thing"))}
        ids = [id for id in (command.target, command.using, command.tool) if id in names]
        found.append(" ".join([command.act or command.verb, *(names[id].split()[-1] for id in ids)]))
        if is_move(command.verb) and view.allows(command):
            scene.engine.apply(command)
    return "; ".join(found)


@pytest.mark.parametrize("situation", LINES)
def test_each_line_is_read_as_its_label_says(situation):
    assert {line: reading(SITUATIONS[situation](), line) for line in LINES[situation]} == LINES[situation]


def test_all_except_leaves_what_was_excepted_and_keeps_the_place():
    view = furnished().view
    parts = split("put everything except the rope and the pole on the table", view)
    assert "put my crowbar on the table" in parts
    assert not [part for part in parts if "rope" in part or "pole" in part or "table" not in part]


def test_each_door_is_listened_at():
    assert split("listen at each door", furnished().view) == ["listen at west door", "listen at east door"]


def test_a_list_may_be_bought():
    assert split("buy rope, a lantern and a pole", SITUATIONS["town"]().view) == [
        "buy rope",
        "buy a lantern",
        "buy a pole",
    ]


def test_pulling_a_rope_pulls_what_it_is_tied_to():
    scene = furnished().play("tie the rope to the statue")
    assert "end of the line" in " ".join(outcome(scene, "pull it"))


def test_a_question_is_free():
    scene = furnished()
    before = msgspec.json.encode(scene.game.delve)
    assert "Only a search would tell" in " ".join(outcome(scene, "what's in the urn?"))
    assert msgspec.json.encode(scene.game.delve) == before


@pytest.mark.parametrize(
    ("line", "refusal"),
    [("frobnicate", "unknown"), ("take the walrus", "absent"), ("push", "which"), ("eat the pole", "cannot")],
)
def test_a_refused_line_says_which_kind_of_refusal_it_met(line, refusal):
    assert Session.begin(load_rules("standard"), Setup(seed="kinds")).send(line).refusal == refusal


def test_a_word_from_a_details_sentence_stands_for_the_detail():
    scene = furnished()
    here = scene.engine.play.room
    here.details = [replace(here.details[0], text="One tile is carved with snakes.")]
    command = parse("press the snakes", scene.view, scene.memory)
    assert scene.view.stands_for(command).target == "1-2#0"


def test_a_named_way_of_avoiding_is_the_one_that_is_used():
    scene = furnished()
    clue = next(key for key, clue in scene.rules.clues.items() if clue.avoid == "eyes")
    scene.engine.play.room.details[0] = replace(scene.engine.play.room.details[0], kind=clue)
    assert scene.play("step over the tile").game.delve.avoiding == ["over"]


def test_the_last_foe_is_the_last_in_the_list():
    scene = SITUATIONS["fight"]()
    assert parse("attack the last one", scene.view, scene.memory).target == scene.view.fight.foes[-1].id
