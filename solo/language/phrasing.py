"""From a Command to the words that a player would type for it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from solo.game.view import View
from solo.language.declarations import say_step
from solo.language.forms import FormSlot, plainest_form, slot_of
from solo.language.nouns import Scope, scope_of
from solo.language.tokens import LONGEST_LINE, MOST_WORDS, words_of
from solo.rulebook.loader import load_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.words import SLOT
from solo.world.commands import Command, Referent

_FIELDS = ("who", "target", "using", "number", "text", "steps")

Pattern = tuple[str | FormSlot, ...]


def phrase(command: Command, view: View) -> str:
    """How the game says a command. A listed choice always reads back as itself."""
    return say(scope_of(view), command)


def say(scope: Scope, command: Command) -> str:
    if said := listed_choices(scope).get(command):
        return said
    values = (str(getattr(command, field)) for field in _filled(command) if field != "steps")
    return next(_wordings(scope, command), "") or " ".join([command.verb.replace("_", " "), *values])


def listed_choices(scope: Scope) -> dict[Command, str]:
    """Each choice in its first wording that no earlier one has taken. The parser looks here first."""
    if scope.choices is None:
        scope.choices = {}
        taken: set[tuple[str, ...]] = set()
        for number, command in enumerate(scope.view.choices, 1):
            # The number is for a choice that a house rule has left with no words of its own.
            wordings = filter(_can_be_typed, _wordings(scope, command))
            said = next((text for text in wordings if words_of(text) not in taken), str(number))
            scope.choices[command] = said
            taken.add(words_of(said))
    return scope.choices


def _can_be_typed(text: str) -> bool:
    """A line that begins with a number picks the choice of that number."""
    words = words_of(text)
    return 0 < len(words) <= MOST_WORDS and len(text) <= LONGEST_LINE and not words[0].isdecimal()


def _filled(command: Command) -> tuple[str, ...]:
    return tuple(field for field in _FIELDS if getattr(command, field) not in ("", None, ()))


def _wordings(scope: Scope, command: Command) -> Iterator[str]:
    if command.act:
        yield _say_act(scope, command)
        return
    yield from _wordings_in(scope.grammar.rules, scope, command)
    # A house rule's forms may have no slot for what the command names.
    yield from _wordings_in(load_rules("standard"), scope, command)


def _wordings_in(rules: Rules, scope: Scope, command: Command) -> Iterator[str]:
    verb = rules.all_verbs.get(command.verb)
    for pattern in _patterns(verb.forms, _filled(command)) if verb else ():
        pieces = [part if isinstance(part, str) else _say(scope, command, part) for part in pattern]
        if all(pieces):
            yield "".join(pieces)


@lru_cache(maxsize=1024)
def _patterns(forms: tuple[str, ...], fields: tuple[str, ...]) -> list[Pattern]:
    """The forms that have a slot for just these fields. Any form can begin by addressing a member."""
    found: list[Pattern] = []
    for form in (*forms, *(f"{{who}}, {form}" for form in forms)):
        text = plainest_form(form)
        slots = [slot_of(match) for match in SLOT.finditer(text)]
        if sorted(slot.field for slot in slots) == sorted(fields):
            if slots and slots[-1].field == "steps" and len(slots) > 1:
                text = text.replace("} {steps}", "}: {steps}")
            first, *words = SLOT.split(text)[::3]
            parts: list[str | FormSlot] = [first]
            for slot, after in zip(slots, words, strict=True):
                parts += [slot, after]
            found.append(tuple(part for part in parts if part))
    return found


def _way_name(scope: Scope, verb: str, way: Referent) -> str:
    """One goes "east", but listens at the "east archway". An exit's first two words are just these."""
    direction, full = way.words[:2]
    alone = sum(other.words[0] == direction for other in scope.things("exit")) == 1
    return direction if alone and verb in scope.grammar.words.by_direction else full


def _say(scope: Scope, command: Command, slot: FormSlot) -> str:
    value = getattr(command, slot.field)
    for kind in slot.kinds:
        for thing in scope.things(kind):
            if thing.id == value:
                return _way_name(scope, command.verb, thing) if kind == "exit" else thing.name
    if slot.field == "steps":
        return ", ".join(say_step(scope, step) for step in command.steps)
    return "" if slot.kinds else str(value)


def _say_act(scope: Scope, command: Command) -> str:
    """An act in words that read back as it."""
    things, names = scope.view.rules.things, {thing.id: thing.name for thing in scope.things("thing")}
    if not names.keys() >= {command.target, command.using, command.tool} - {""}:
        names |= {thing.id: thing.name for thing in scope.view.implied}
    act = things.acts.get(command.act)
    head, _, tail = (act.words[0] if act else command.act).partition(" * ")
    if act and act.offered and command.target and not (command.place or command.using):
        head = act.offered
    target, other, tool = (names.get(id, id) for id in (command.target, command.using, command.tool))
    place = things.places.get(command.place, (command.place,))[0]
    said: tuple[str, ...] = (head, target, tail, place, other) if other else (head, place, target, tail)
    return " ".join(filter(None, (command.who and f"{command.who},", *said, tool and "with", tool)))


def in_full(scope: Scope, command: Command) -> str:
    """A command as one would say it aloud, with its articles."""
    said = say(scope, command if command.using or command.act != "take" else replace(command, place=""))
    ids = {command.target, command.using, command.tool}
    things = (*scope.things("thing"), *scope.things("item"), *scope.view.implied)
    for name in sorted({one.name for one in things if one.id in ids}, key=len, reverse=True):
        if name[:1].islower() and not name.startswith("the "):
            said = re.sub(rf"(?<= )(?<!the ){re.escape(name)}\b", r"the \g<0>", said, count=1)
    return said
