"""From a Command to the words that a player would type for it."""

from collections.abc import Iterator

from solo.game.view import View
from solo.language.choosing import best_meaning
from solo.language.declarations import say_step
from solo.language.grammar import Slot, plainest, slot_of
from solo.language.nouns import Scope, scope_of
from solo.language.readings import Reader
from solo.rulebook.schema.words import SLOT
from solo.state.commands import Command

_FIELDS = ("who", "target", "using", "number", "text", "steps")


def phrase(command: Command, view: View) -> str:
    """The first wording that reads back as the same command."""
    scope = scope_of(view)
    first = ""
    for text in _wordings(scope, command):
        meaning = best_meaning(scope, Reader(scope, text, ()).readings())
        if meaning and meaning.command == command and not meaning.doubt:
            return text
        first = first or text
    if view.prompt != "roll" and command in view.choices:
        return str(view.choices.index(command) + 1)  # A house rule has left it with no words of its own.
    values = [str(getattr(command, field)) for field in _filled(command) if field != "steps"]
    return first or " ".join([command.verb.replace("_", " "), *values])


def _filled(command: Command) -> list[str]:
    return [field for field in _FIELDS if getattr(command, field) not in ("", None, ())]


def _wordings(scope: Scope, command: Command) -> Iterator[str]:
    verb = scope.view.rules.verbs.get(command.verb)
    forms = [plainest(form) for form in verb.forms] if verb else []
    filled = set(_filled(command))
    yield from _saying(scope, command, forms, filled)
    if command.who:
        yield from (f"{command.who}, {text}" for text in _saying(scope, command, forms, filled - {"who"}))


def _saying(scope: Scope, command: Command, forms: list[str], fields: set[str]) -> Iterator[str]:
    for form in forms:
        slots = [slot_of(match) for match in SLOT.finditer(form)]
        if {slot.field for slot in slots} == fields:
            said = {slot.field: _say(scope, command, slot) for slot in slots}
            if all(said.values()):
                pieces = SLOT.split(form)  # Words, a field, its kinds, words...
                yield "".join(said[p] if i % 3 == 1 else p for i, p in enumerate(pieces) if i % 3 != 2)


def _say(scope: Scope, command: Command, slot: Slot) -> str:
    value = getattr(command, slot.field)
    if slot.kinds:
        return next((noun.thing.name for noun in scope.nouns(*slot.kinds) if noun.thing.id == value), "")
    if slot.field == "steps":
        return ", ".join(say_step(scope, step) for step in command.steps)
    return str(value)
