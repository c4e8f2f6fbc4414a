"""Three laws of typing, tried on seeded lines in generated rooms. SOLO_TYPING_ROUNDS=20 tries more."""

import os
from functools import cache

import pytest

from solo.dice.keyed import Stream
from solo.game.engine import start
from solo.language import narrator
from solo.language.act_grammar import verbs_at
from solo.language.grammar import grammar_of
from solo.language.nouns import scope_of
from solo.language.parser import NotUnderstood, parse
from solo.language.readings import LineReader, is_move
from solo.language.tokens import words_of
from solo.language.turns_of_phrase import rephrasings
from solo.play.kernel.context import Refused
from solo.rulebook.loader import load_rules
from solo.world.game import Setup
from solo.world.parser_memory import Memory
from tests.language.situations import furnished

RULES = load_rules("standard")
ROOMS = [
    "furnished",
    *(f"laws {number}" for number in range(2 * int(os.environ.get("SOLO_TYPING_ROUNDS", 1)))),
]
LINES = 50
ABSENT = ("zeppelin", "harpsichord", "walrus")
ACTS = RULES.things.acts.values()
QUOTING = {said for act in ACTS if act.quotes for said in act.words}  # Any words may follow these.
VERBS = [
    said for act in ACTS if not act.asks for said in act.words if QUOTING.isdisjoint((said, said.split()[0]))
]


@cache
def engine_in(room):
    """It is only read, or given commands that it refuses."""
    return furnished().engine if room == "furnished" else start(RULES, Setup(seed=room))[0]


def things_in(view):
    scope = scope_of(view)
    return [one.thing for one in scope.nouns("thing") if scope.is_like(one, "loose, not unreal|clue|chest")]


def said(verb, name):
    return verb.replace("*", f"the {name}") if "*" in verb else f"{verb} the {name}"


def read(view, line, memory=None):
    """The command, or else the reply."""
    try:
        return parse(line, view, memory or Memory())
    except NotUnderstood as puzzle:
        return str(puzzle)


def told(wrong):
    return "".join(f"\n> {line}: {what}" for line, what in wrong.items())


def is_done(view, command):
    return not isinstance(command, str) and is_move(command.verb) and view.allows(command)


def reply_to(engine, command):
    if isinstance(command, str):
        return command
    with pytest.raises(Refused) as caught:
        engine.apply(command)
    return narrator.refusal(caught.value, RULES)


@pytest.mark.parametrize("room", ROOMS)
def test_a_line_does_what_its_verb_says_to_the_thing_that_it_names(room):
    view, stream, wrong, done = engine_in(room).view, Stream(room, "named"), {}, 0
    grammar = grammar_of(RULES)
    for _ in range(LINES):
        verb, thing = stream.pick(VERBS), stream.pick(things_in(view))
        line = said(verb, thing.name)
        if is_done(view, command := read(view, line)):
            done += 1
            known = [one for kind in (*grammar.kinds, "thing") for one in view.things(kind)]
            named = [one for one in known if one.id in (command.target, command.using)]
            names = {word for one in named for name in (one.name, *one.words) for word in words_of(name)}
            acts = {
                act for sense in grammar.tokens(line)[0].senses for *_, act in grammar.acts.get(sense, ())
            }
            for one in rephrasings(LineReader(scope_of(view), line, ())):
                acts |= {act for act, _, _ in verbs_at(grammar, grammar.tokens(one.text))}
            if words_of(thing.name)[-1] not in names or (command.act and command.act not in acts):
                wrong[line] = command
    assert not wrong, told(wrong)
    assert done > LINES / 5


@pytest.mark.parametrize("room", ROOMS)
def test_a_line_that_names_what_is_not_here_does_nothing_and_says_so(room):
    engine, stream, wrong = engine_in(room), Stream(room, "absent"), {}
    for _ in range(LINES):
        verb, absent, here = stream.pick(VERBS), stream.pick(ABSENT), stream.pick(things_in(engine.view)).name
        joint = stream.pick(("with", "on", "into", "under"))
        lines = (said(verb, absent), f"{said(verb, absent)} {joint} the {here}")
        line = stream.pick((*lines, f"{said(verb, here)} {joint} the {absent}"))
        command = read(engine.view, line)
        if not isinstance(command, str) and (command.verb == "examine" or not is_move(command.verb)):
            continue  # It costs nothing.
        if is_done(engine.view, command):
            wrong[line] = command
        elif absent not in (reply := reply_to(engine, command)) and line in lines:
            wrong[line] = reply
    assert not wrong, told(wrong)


@pytest.mark.parametrize("room", ROOMS)
def test_a_refusal_never_denies_a_thing_that_is_here(room):
    engine, stream, wrong = engine_in(room), Stream(room, "refused"), {}
    for _ in range(LINES):
        line = said(stream.pick(VERBS), stream.pick(things_in(engine.view)).name)
        command = read(engine.view, line)
        if isinstance(command, str) or (is_move(command.verb) and not engine.view.allows(command)):
            reply = reply_to(engine, command)
            if any(
                words in reply for words in ("see no", "know of no", "Nobody carries", "called", "The game ")
            ):
                wrong[line] = reply
    assert not wrong, told(wrong)


@pytest.mark.parametrize("room", ROOMS)
def test_did_you_mean_offers_only_what_would_be_accepted(room):
    view, stream, wrong, offered = engine_in(room).view, Stream(room, "slips"), {}, 0
    for _ in range(LINES // 2):
        line = said(stream.pick(VERBS), stream.pick(things_in(view)).name)
        at, memory = stream.below(len(line) - 1), Memory()
        line = (
            line[:at]
            + stream.pick((line[at + 1] + line[at], line[at], line[at] * 2 + line[at + 1]))
            + line[at + 2 :]
        )
        if "Did you mean" in str(read(view, line, memory)):
            offered += 1
            command = read(view, "yes", memory)
            if isinstance(command, str) or (is_move(command.verb) and not view.allows(command)):
                wrong[line] = command
    assert not wrong, told(wrong)
    assert offered
