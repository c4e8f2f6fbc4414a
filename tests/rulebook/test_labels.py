"""The words that go inside longer lines come from the rules, and a house rule can change them."""

import ast
from pathlib import Path
from typing import Literal, get_args

import pytest

import solo
from solo import terms
from solo.play.traps.costs import Answer
from solo.rulebook.labels import Labels
from solo.rulebook.loader import overlay
from solo.rulebook.prose import facts_in
from solo.rulebook.schema.effects import SaveKind
from solo.ui.status import status
from tests.play.combat.arena import RULES, Arena, only

TEXTS = RULES.label.texts
BY_VALUE = {
    "mark": terms.ShownMark,
    "term": Literal[terms.AttackTerm, terms.AttackResult],
    "save": SaveKind,
    "door": terms.KnownState,
    "mood": terms.Mood,
    "light": terms.LightKind,
    "member": Literal["dead", "missing", "dying", "jack", "queen"],
    "wound": Literal["jack", "queen"],
    "trap_answer": Answer,
    "picture": Literal[tuple(RULES.showing.pictures)],
    "order": Literal["attack", "charge", "stand", "shoot"],
    "order.act": Literal[tuple(act for act in RULES.things.acts if f"order.act.{act}" in TEXTS)],
}


def source_nodes():
    for path in Path(solo.__file__).parent.rglob("*.py"):
        if "label(" in (text := path.read_text("utf-8")):
            yield from ast.walk(ast.parse(text))


def test_there_is_a_label_for_each_value_and_each_use_and_no_other():
    built = {
        f"{group}.{value.lower().replace(' ', '_')}"
        for group, values in BY_VALUE.items()
        for value in filter(None, get_args(values))
    }
    written = {node.value for node in source_nodes() if isinstance(node, ast.Constant)}
    assert set(TEXTS) == built | (written & set(TEXTS))


def test_every_label_asked_for_by_name_exists_and_gets_its_facts():
    asked = [
        (key.value, {fact.arg for fact in call.keywords})
        for call in source_nodes()
        if isinstance(call, ast.Call) and ast.unparse(call.func).split(".")[-1] == "label"
        for key in ([call.args[0].body, call.args[0].orelse] if hasattr(call.args[0], "body") else call.args)
        if isinstance(key, ast.Constant)
    ]
    assert len(asked) > 50
    assert [key for key, facts in asked if key not in TEXTS or set(facts_in(TEXTS[key])) - facts] == []


@pytest.mark.parametrize(
    ("variants", "said"),
    [
        (("{who}: {thing:a}, {n:,} coin{n:s}", "never used"), "de Vries: an eel, 1,200 coins"),
        (("{nobody} and {who.__class__}",), "{nobody} and {who.__class__}"),
        ((), ""),
    ],
)
def test_a_label_takes_its_facts_as_they_are(variants, said):
    assert Labels({"label.x": variants})("x", who="de Vries", n=1200, thing="eel") == said


def test_a_house_rule_rewords_marks_orders_arithmetic_and_the_status_line():
    words = {
        "mark.prone": "floored",
        "order.hold": "skulk",
        "term.ac": "armour",
        "term.miss": "whiff",
        "terminal.foes": "Foes: {foes}",
    }
    rules = overlay(RULES, {f"prose.label.{key}": text for key, text in words.items()})
    scene = Arena("orc", party=only("Brannock", "Maud"), rules=rules).engage().play("Maud, hold", "attack")
    scene.foe.marks["prone"] = 1
    assert status(scene.view)["foes"] == "Foes: orc (floored)"
    assert scene.view.fight.fighters[1].order == "skulk"
    assert " armour = " in scene.ours[0].arithmetic and scene.ours[0].arithmetic.endswith(", whiff")
    assert scene.ours[0].result == "miss"
