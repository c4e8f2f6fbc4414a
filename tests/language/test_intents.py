"""Improvised lines about fights, doors, going and rest do what they say, and nothing else."""

import random

import pytest

from solo.language.parser import NotUnderstood
from solo.rulebook.loader import load_rules
from solo.ui.session import Session
from tests.language.situations import SITUATIONS, commands
from tests.scene import Closure, Scene


def read(situation, line):
    """Each command as its verb or act, its doer and its steps."""
    scene, found = SITUATIONS[situation](), []
    try:
        for command in commands(scene, line):
            steps = [step.kind for step in command.steps]
            found.append(" ".join(filter(None, [command.act or command.verb, command.who, *steps])))
            if scene.view.allows(command):
                scene.engine.apply(command)
    except NotUnderstood:
        found.append("!")
    return "; ".join(found)


def told(scene, line):
    return [one.text for one in Session(scene.engine).play(line).shown]


LINES = {
    "fight": {
        "Osric and Maud hold the line while Wren shoots": "stand_fast Osric; stand_fast Maud; shoot Wren",
        "Osric casts sleep, and the rest of us attack": "cast Osric; attack",
        "Maud shields Osric while he casts sleep": "protect Maud; cast Osric",
        "Wren sneaks round and stabs the last one in the back": "backstab Wren",
        "Brannock runs the goblin through": "attack Brannock",
        "Brannock tries to knock the sword out of his hand": "disarm Brannock",
        "Osric webs them": "cast Osric",
        "Wren throws down her bow and begs for mercy": "surrender",
        "Maud parries": "parry Maud",
        "Brannock pulverises the troll": "!",
        "Wren, don't shoot": "!",
    },
    "room": {
        "smash the padlock off the chest with the mace": "open open hack",
        "knock the hinge pins out of the east door": "open pry",
        "lift the bar off the door": "open open",
        "sneak through the west archway": "sneak; go",
        "tap the walls for secret doors": "search",
        "we take a ten minute break": "rest",
        "Osric conjures a light": "cast Osric",
        "Brannock, equip medium shield": "equip Brannock",
        "Wren carries the torch": "bear_light",
        "sneak through the north archway": "!",
    },
    "chase": {"toss some food over my shoulder": "drop_food", "turn and make a stand": "attack"},
}


@pytest.mark.parametrize("situation", LINES)
def test_each_line_is_read_as_its_label_says(situation):
    assert {line: read(situation, line) for line in LINES[situation]} == LINES[situation]


def test_every_pattern_names_only_sets_and_roles_that_exist():
    words = load_rules("standard").words
    terms = [term for patterns in words.intents.values() for one in patterns for term in one.split()]
    names = {name for term in terms for name in term.strip("!?>").split("|")}
    assert {name[1:] for name in names if name[0] == "@"} <= words.word_sets.keys()
    assert {name[1:-1] for name in names if name[0] == "{"} <= {*words.roles, "self", "spell"}


def test_one_members_two_clauses_are_one_order_and_play_no_round():
    scene = SITUATIONS["fight"]()
    fight = scene.engine.play.fight
    scene.game.party.named("Maud").hp -= 5
    before = fight.round
    assert told(scene, "Maud falls back and drinks a potion") == [
        'Maud will keep back and use the healing potion. Give more orders, or "attack" to play the round.'
    ]
    assert fight.round == before
    assert [one.id for one in fight.fighters if one.front and not one.monster] == ["Brannock", "Wren"]


@pytest.mark.parametrize("line", ["Osric runs for it", "Osric, flee", "Osric withdraws"])
def test_one_member_never_moves_the_whole_party(line):
    assert told(SITUATIONS["fight"](), line)[0].startswith("Osric will hold back.")


def test_checking_a_door_for_traps_begins_a_declaration():
    scene = Scene(door=Closure(state="easy"))
    assert "bound to open it" in told(scene, "check the door for traps")[0]
    closure = scene.game.dungeon.links["door"].closure
    assert not closure.tried
    told(scene, "usual")
    assert closure.opened and closure.tried[:2] == ["door search lock", "door search hinges"]


def test_a_peep_round_a_door_shows_who_is_there_and_meets_nobody():
    scene = Scene(door=Closure(state="easy"), monsters=("goblin", 3))
    link = scene.game.dungeon.links["door"]
    next(iter(scene.game.dungeon.groups.values())).room = link.beyond(scene.game.delve.room)
    assert any("three goblins" in line for line in told(scene, "open the door a crack and peek in"))
    assert link.shut
    assert scene.view.prompt == "explore"


@pytest.mark.parametrize("situation", ["fight", "room", "chase", "declaring"])
def test_no_jumble_of_telling_words_raises_or_is_refused_with_a_change(situation):
    stream, words = random.Random(situation), load_rules("standard").words
    stock = [word for some in words.word_sets.values() for word in some]
    stock += ["Wren", "Maud and Osric", "the door", "the goblin", "it", "and", ",", "not", "{", "; !"] * 20
    for _ in range(25):
        session = Session(SITUATIONS[situation]().engine)
        before = len(session.engine.game.log)
        reply = session.play(" ".join(stream.choices(stock, k=stream.randint(2, 6))))
        assert reply.ok or len(session.engine.game.log) == before
