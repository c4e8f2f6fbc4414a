"""Help, the panels and the status line describe the procedures in force, and not the standard ones."""

import pytest

from solo.exchange import exports
from solo.language.completion import complete
from solo.language.house_rules import PASSAGE, topics
from solo.rulebook.in_force import rules_in_force
from solo.rulebook.loader import load_rules, overlay
from solo.rulebook.schema.facts import RULINGS
from solo.ui.status import status
from tests.language.test_help import asked
from tests.scene import Scene

RULES = load_rules()


def all_help(rules):
    scene = Scene(rules)
    pages = ["help", "panel", "party", "inventory", *(f"help {key}" for key in topics(scene.rules))]
    return "\n".join([*(asked(scene, page) for page in pages), *status(scene.view).values()])


def printed(rules):
    return str(exports.WRITERS["md"](exports.Request(rules, exports.whole_dungeon(rules, "1", "micro"))))


@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("underclock", ["encounter die", "a die decides", "Torch 2/2", "has waned", "Torches:"]),
        ("classic-turn", ["encounter die", "2 actions", "Forcing is a STR check"]),
        ("tension-pool", ["encounter die"]),
        ("hazard-die", ["encounter die", "After fatigue"]),
        ("usage-dice", ["Torch 2/2", "Torch: 2 of 2", "has waned", "mark a box"]),
        ("sure-hits", ["An attack is d20", "At 0 hp a member is down"]),
        ("dismemberment", ["A second fall"]),
        ("slots", ["pound", "coins of weight", "coins freely"]),
    ],
)
def test_the_words_for_a_house_rule_replace_the_standard_ones(name, gone):
    rules = load_rules(name)
    usual, pages = all_help(RULES) + printed(RULES), [all_help(rules), printed(rules)]
    assert all(words in usual for words in gone)
    assert [words for words in gone if words in "".join(pages)] == []
    own = [rule.about for rule in rules_in_force(rules) if rule.key not in RULES.procedures]
    assert own and all(about[:20] in page for about in own for page in pages)


def test_every_marked_passage_names_a_procedure_or_a_ruling():
    keys = {
        key
        for topic in RULES.help.values()
        for found in PASSAGE.findall(topic.text)
        for key in found[1].split()
    }
    assert keys and keys <= {*RULES.procedures, *RULINGS} and "<<" not in all_help(RULES)


def test_a_ruling_that_builds_on_the_usual_answer_is_told_beside_it():
    mine = {"about": "Twice as hard.", "when": "door_gives", "do": [{"answer": "usual and 1d2 == 1"}]}
    assert "against 14. Twice as hard." in asked(
        Scene(overlay(RULES, {"procedures.mine": mine})), "help doors"
    )


def test_the_standard_words_are_not_kept_for_other_steps():
    assert "burns down" not in asked(
        Scene(overlay(RULES, {"procedures.light.do": ["douse"]})), "help procedures"
    )


@pytest.mark.parametrize("words", ["underclock", "the encounter die", "house rules"])
def test_help_on_a_house_rule_is_found_by_its_name_and_by_what_it_replaces(words):
    assert "exploding d6" in asked(Scene("underclock"), f"help {words}")


def test_only_shown_trackers_reach_the_player_and_all_reach_the_referee():
    trackers = {
        "doom": {"start": 7},
        "lamp_oil": {"ladder": ["d8", "out"], "shown": True},
        "nerve": {"name": "Grit", "start": 3, "each": True, "shown": True},
    }
    scene = Scene(rules := overlay(RULES, {"trackers": trackers}))
    for page in (" ".join(status(scene.view).values()), asked(scene, "panel")):
        assert "Lamp oil d8" in page and page.count("Grit 3") == 4 and "Doom" not in page
    assert all(words in printed(rules) for words in ("Doom", "starts at 7, kept secret", "d8 → out", "Grit"))


def test_an_own_command_is_in_help_and_is_completed():
    command = {"words": ["whistle a tune", "warble"], "listed": False}
    scene = Scene(overlay(RULES, {"procedures.tune": {"about": "It cheers.", "command": command, "do": []}}))
    assert "whistle a tune" in asked(scene, "help commands") and "It cheers." in asked(scene, "help warble")
    assert complete("warb", scene.view) == ["warble"] and complete("whistle a", scene.view) == [
        "whistle a tune"
    ]


def test_slots_are_told_as_slots():
    assert "of 10 slots" in asked(scene := Scene("slots"), "inventory")
    assert "1 slot," in asked(scene, "appraise mace")
