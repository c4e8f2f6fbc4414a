"""Choosing, among the readings of a line, the one that the player meant."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from solo.game.view import View
from solo.language.nouns import Noun, Scope
from solo.language.readings import Reading, is_move, timely
from solo.language.tokens import Tokens
from solo.play.commands import walks_off
from solo.terms import Prompt
from solo.world.commands import Command


@dataclass(slots=True)
class Meaning:
    """A command. If `doubt` holds several things, the `words` might name any of them."""

    command: Command
    allowed: bool
    doubt: tuple[Noun, ...] = ()
    words: Tokens = ()
    guessed: bool = False
    spare: Tokens = ()
    commands: dict[str, Command] = field(default_factory=dict)  # For each thing in doubt, by its id.


def _passes(view: View, command: Command) -> bool:
    return not is_move(command.verb) or view.allows(command)


def _addressed(view: View, command: Command, who: str) -> Command:
    """Give the order to the member spoken to, unless it can only be the whole party's."""
    if not who or command.who:
        return command
    if command.steps:
        return replace(command, steps=tuple(replace(step, who=step.who or who) for step in command.steps))
    return replace(command, who=who)


def meaning_of(scope: Scope, reading: Reading) -> Meaning:
    """Of things that fit the words alike, those that the command can be done with come first."""
    view = scope.view
    options = [(_addressed(view, command, reading.addressed), nouns) for command, nouns in reading.commands()]
    allowed = [(command, nouns) for command, nouns in options if _passes(view, command)]
    if allowed and view.room and any(command.target == view.room.id for command, _ in options):
        allowed = options  # The name fits this room too, so the other isn't taken for granted.
    for index, (_, words) in enumerate(reading.nouns.values()):
        distinct = {nouns[index].name: nouns[index] for _, nouns in allowed}
        if len({noun.thing.id for noun in distinct.values()}) > 1:
            if _all_foes(tuple(distinct.values()), words):
                unaimed = replace(allowed[0][0], target="")
                return Meaning(unaimed if view.allows(unaimed) else allowed[0][0], True)
            commands = {nouns[index].thing.id: command for command, nouns in reversed(allowed)}
            return Meaning(
                allowed[0][0], True, tuple(distinct.values()), words, spare=reading.spare, commands=commands
            )
    return Meaning((allowed or options)[0][0], bool(allowed), spare=reading.spare)


def _all_foes(nouns: tuple[Noun, ...], words: Tokens) -> bool:
    """ "The goblins" and "them" leave the choice of a target to the party."""
    plural = bool(words) and (words[-1].word == "them" or words[-1].word not in nouns[0].bag)
    return plural and all(noun.kind == "foe" for noun in nouns)


def suits(verb: str, guessed: bool, prompt: Prompt) -> bool:
    """Walking off is no answer to a question, so it suits one only when it is plainly said."""
    return timely(verb, prompt) or (walks_off(verb, prompt) and not guessed)


def _tier(reading: Reading, prompt: Prompt) -> tuple[bool, bool, bool]:
    verb = reading.form.verb
    return not suits(verb, reading.guessed, prompt), reading.guessed, not timely(verb, prompt)


def best_meaning(scope: Scope, readings: list[Reading]) -> Meaning | None:
    """What suits the prompt beats what doesn't, then whole names beat guesses, then the possible wins."""
    prompt = scope.view.prompt
    whole = [(_tier(r, prompt), r) for r in readings if r.fault is None]
    if not whole:
        return None
    tier = min(entry[0] for entry in whole)
    ranked = sorted(
        (e[1] for e in whole if e[0] == tier), key=lambda r: (r.cost, -r.form.literals, not r.form.main)
    )
    first = meaning_of(scope, ranked[0])
    first.guessed = ranked[0].guessed
    if first.allowed:
        return first
    others = (meaning_of(scope, reading) for reading in ranked[1:] if _as_good(reading, ranked[0]))
    return next((meaning for meaning in others if meaning.allowed), first)


def _as_good(reading: Reading, best: Reading) -> bool:
    """A refused command is never passed over for one that takes free text, or for a spell of its name."""
    if reading.form.verb == "cast" and not reading.form.literals and best.form.literals:
        return False
    return ("text" in reading.values) <= ("text" in best.values) and reading.cost <= best.cost + 4
