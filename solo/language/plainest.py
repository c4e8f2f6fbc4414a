"""Choosing among the ways to put a line: as it was typed, rephrased, or shortened."""

from collections.abc import Callable
from itertools import chain

from solo.language.act_grammar import sentences
from solo.language.best_reading import Meaning, best_meaning
from solo.language.questions import NotUnderstood
from solo.language.readings import LineReader, is_move, timely
from solo.language.shortening import shortenings
from solo.language.turns_of_phrase import rephrasings
from solo.world.commands import Command
from solo.world.parser_memory import Memory

MOST_REPHRASINGS = 4
LOST, ABSENT, REFUSED, ASKED, DONE = range(5)  # How far a line gets.

_ASKING = ("which", "which_one", "could", "glance")

Read = Callable[[LineReader, Memory], Command]


def plainest(typed: LineReader, read: Read) -> LineReader:
    """Of the ways to put a line, the first that can be done, or else the first that is understood."""
    scope = typed.scope
    others = rephrasings(typed)[:MOST_REPHRASINGS]
    if not others and not any(shortenings(typed)):
        return typed
    plain = best_meaning(scope, typed.readings())
    if plain and is_plain(typed, plain) and timely(plain.command.verb, scope.view.prompt):
        return typed
    firm = [LineReader(scope, one.text, typed.named) for one in others if one.firm]
    weak = [LineReader(scope, one.text, typed.named) for one in others if not one.firm]
    tried: list[tuple[int, LineReader]] = []
    for readers in (firm, [typed, *weak]):
        shorter = (LineReader(scope, text, typed.named) for one in readers for text in shortenings(one))
        for reader in chain(readers, shorter):
            far = how_far(reader, read)
            if far == DONE and reader not in readers and _does_less(reader, tried, read):
                continue
            if far == DONE or (far, reader) == (ASKED, typed):
                return reader
            tried += [(far, reader)] * (reader not in weak)
        if any(far >= REFUSED for far, _ in tried):
            break
    return max(tried, key=lambda one: one[0])[1]


def _does_less(shorter: LineReader, tried: list[tuple[int, LineReader]], read: Read) -> bool:
    """If "check the door for traps" is refused, "check the door" is no answer to it."""
    refused = [read(reader, Memory()) for far, reader in tried if far == REFUSED]
    command = read(shorter, Memory())
    return bool(refused) and all((one.verb, one.act) != (command.verb, command.act) for one in refused)


def how_far(reader: LineReader, read: Read) -> int:
    try:
        command = read(reader, Memory())
    except NotUnderstood as puzzle:
        reason = puzzle.reason.partition(".")[0]
        return ASKED if reason in _ASKING else ABSENT if reason in ("no_such", "none_seen") else LOST
    view = reader.scope.view
    if not is_move(command.verb) or view.allows(command):
        return DONE
    return REFUSED if timely(command.verb, view.prompt) else LOST


def is_plain(reader: LineReader, meaning: Meaning) -> bool:
    """Whether a command accounts for the whole line. A page about a door says nothing of "through" it."""
    through = meaning.command.verb == "examine" and any(token.word == "through" for token in reader.line)
    if meaning.command.steps and reader.scope.view.prompt == "explore":  # "The iron handle" may be a lever.
        nouns = [
            noun for one in sentences(reader)[:1] if not one.absent for noun in one.nouns.get("target", ())
        ]
        if nouns and all(reader.scope.is_like(noun, "loose, not chest|clue|unreal") for noun in nouns):
            return False
    return meaning.allowed and not (meaning.guessed or meaning.spare or through)
