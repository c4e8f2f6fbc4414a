"""Turns of phrase, and the clauses of a line that ask for nothing."""

import pytest

from solo.language.grammar import ANY, VERB, grammar_of
from solo.language.parser import NotUnderstood, parse, split
from solo.rulebook.loader import load_rules
from solo.world.parser_memory import Memory
from tests.language.situations import furnished

RULES = load_rules("standard")
VIEW = furnished().view


def commands(line):
    memory = Memory()
    return [parse(part, VIEW, memory) for part in split(line, VIEW)]


@pytest.mark.parametrize(
    ("line", "plain"),
    [
        ("get the candle going", "light the candle"),
        ("put a match to the bench", "burn the bench"),
        ("Wren helps herself to the hat", "Wren, take the hat"),
        ("Wren attempts to broach the urn", "Wren, open the urn"),
        ("we take a ten minute break", "rest"),
        ("peer into the urn without touching it", "peer into the urn"),
        ("run my hands over the table looking for a hidden catch", "search the table"),
        ("give the bench a couple of good shoves", "shove the bench"),
        ("see if the urn opens", "open the urn"),
        ("turn the urn round, but don't look in it", "turn the urn round"),
        ("cut the bench and let it go", "cut the bench"),
        ("boot the hat across the room", "kick the hat"),
        ("grab the hat and keep it", "grab the hat"),
        ("sit on the bench and catch our breath", "sit on the bench"),
        ("screw up my courage and lift the bench", "lift the bench"),
        ("tip the urn over and watch it roll", "tip the urn over"),
        ("study the urn, looking for anything odd", "study the urn"),
    ],
)
def test_a_line_comes_to_the_one_plain_command(line, plain):
    assert commands(line) == [parse(plain, VIEW, Memory())]


def test_what_follows_then_is_always_meant():
    assert len(commands("rest then rest")) == 2


@pytest.mark.parametrize(
    "line",
    [
        "take five zeppelins",
        "lift the bench without touching it",
        "don't broach the urn",
        "bust the urn with the zeppelin",
    ],
)
def test_no_plainer_line_does_what_was_not_said(line):
    with pytest.raises(NotUnderstood):
        commands(line)


def test_a_question_left_open_does_not_swallow_the_next_order():
    memory = Memory()
    with pytest.raises(NotUnderstood, match="what"):
        parse("spin", VIEW, memory)
    with pytest.raises(NotUnderstood) as caught:
        parse("wave the zeppelin past the walrus", VIEW, memory)
    assert "pin" not in str(caught.value).replace("zeppelin", "")


def test_every_turn_of_phrase_comes_to_a_known_verb_and_fills_its_gaps():
    grammar = grammar_of(RULES)
    for _, pattern, meant in (entry for entries in grammar.turns.values() for entry in entries):
        assert meant.split()[0] in {*grammar.verbs, *grammar.acts, VERB}
        assert sum(isinstance(part, str) and part[0] == ANY for part in pattern) >= meant.count(ANY)
