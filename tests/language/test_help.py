import pytest
from msgspec import Struct

from solo.language.forms import plainest_form
from solo.language.pages.help import usage
from solo.language.rule_quotes import FIGURE, figure, quote
from solo.rulebook.loader import load_rules, overlay, rule_names
from solo.rulebook.schema.words import SLOT
from tests.language.situations import outcome
from tests.scene import Scene

RULES = load_rules("standard")


def asked(scene, line):
    return "\n".join(outcome(scene, line))


def test_help_alone_gives_the_basics_and_names_every_topic():
    page = asked(Scene(), "help")
    assert page.startswith("How to play")
    assert [key for key in RULES.help if key.replace("_", " ") not in page] == []


def test_every_topic_is_found_by_its_name():
    scene = Scene()
    lost = [
        key for key, topic in RULES.help.items() if not asked(scene, f"help {key}").startswith(topic.title)
    ]
    assert lost == []


def test_every_command_is_explained_when_asked_for_as_the_list_names_it():
    scene = Scene()
    listing = asked(scene, "help commands")
    lost = []
    for name, verb in RULES.verbs.items():
        words = SLOT.sub("", plainest_form(verb.forms[0])).strip() or name
        if (
            quote(RULES, verb.help)[0] not in asked(scene, f"help {words}")
            or usage(RULES, name) not in listing
        ):
            lost.append(name)
    assert lost == []


def test_every_further_reading_exists():
    scene = Scene()
    leads = {lead for topic in RULES.help.values() for lead in topic.also}
    assert [
        lead for lead in sorted(leads) if asked(scene, f"help {lead}").startswith("There is no help")
    ] == []


@pytest.mark.parametrize("name", rule_names())
def test_every_figure_that_help_quotes_is_in_the_rules(name):
    rules = load_rules(name)
    texts = [*(topic.text for topic in rules.help.values()), *(verb.help for verb in rules.verbs.values())]
    assert [line for text in texts for line in quote(rules, text) if "{" in line] == []
    figures = [found for text in texts for found in FIGURE.findall(text)]
    for path, columns in (found for found in figures if found[1] not in ("", "+", "s", "times")):
        entries = [entry for entry in figure(rules, path).values() if isinstance(entry, Struct)]
        assert all(hasattr(entry, column.strip()) for entry in entries for column in columns.split(","))


def test_help_quotes_the_house_rule_in_force():
    assert "A turn is 6 minutes" in asked(Scene(overlay(RULES, {"turn.minutes": "6"})), "help")


@pytest.mark.parametrize(("chance", "said"), [("1", "once"), ("2", "twice"), ("3", "3 times")])
def test_help_counts_times_in_english(chance, said):
    assert f"company {said} in 6" in asked(
        Scene(overlay(RULES, {"turn.noise_in_six": chance})), "help inhabitants"
    )


def test_a_table_is_set_out_in_rows():
    assert quote(RULES, "Doors: {tables.door_state}") == [
        "Doors:",
        "  d100    result",
        "  1–30    locked",
        "  31–66   stuck",
        "  67–100  easy",
    ]


def test_a_figure_that_the_rules_lack_is_left_as_it_stands():
    text = "{turn.nonsense} {turn.__class__} {turn.minutes.real}"
    assert quote(RULES, text) == [text]


def test_every_group_of_commands_names_real_ones():
    grouped = [verb for verbs in RULES.words.command_groups.values() for verb in verbs]
    assert [verb for verb in grouped if verb not in RULES.verbs] == []


def test_help_knows_spells_and_gear():
    assert "pries" in asked(Scene(), "help crowbar")
    assert RULES.spells["sleep"].text in asked(Scene(), "help sleep")


def test_a_misspelt_topic_is_offered_back():
    assert '"help typing"' in asked(Scene(), "help tpying")


def test_help_lists_the_acts_and_explains_each():
    scene = Scene()
    assert "smear" in asked(scene, "help things") and "Soot disguises" in asked(scene, "help daub")
