"""Asking the player for what a line left out or left in doubt."""

import dataclasses

from solo.english import listed
from solo.language.best_reading import Meaning, meaning_of
from solo.language.declarations import step_names
from solo.language.forms import FormSlot
from solo.language.narrator import line
from solo.language.nouns import Noun, Scope
from solo.language.readings import LineReader, Reading
from solo.language.refusals import Refusal, of_parser
from solo.language.tokens import Tokens
from solo.world.parser_memory import Gap, Memory

MOST_OPTIONS = 8


class NotUnderstood(Exception):
    """A line that is no command. Its message is for the player."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.reason = reason
        self.refusal: Refusal = of_parser(reason) if reason else "cannot"


def says(scope: Scope, reason: str, **facts: object) -> NotUnderstood:
    """`no_such.spell` is told by a line of its own if there is one, and otherwise by that of `no_such`."""
    rules, key = scope.view.rules, f"parser.{reason}"
    if "." in reason and key not in rules.prose:
        key = key.rpartition(".")[0]
    return NotUnderstood(line(rules, key, "", **facts), reason)


def _numbered(names: tuple[str, ...]) -> str:
    options = [f"{name} ({number})" for number, name in enumerate(names[:MOST_OPTIONS], 1)]
    return listed(options + ["another"] * (len(names) > MOST_OPTIONS), "or")


def gap_at(text: str, words: Tokens, options: tuple[str, ...] = ()) -> Gap:
    return Gap(text[: words[0].start], text[words[-1].end :], options)


def which(reader: LineReader, meaning: Meaning, memory: Memory) -> NotUnderstood:
    names = tuple(noun.thing.name for noun in meaning.doubt)
    memory.asked = gap_at(reader.text, meaning.words, names)
    last = meaning.words[-1]
    if all(not last.roots.isdisjoint(noun.own) for noun in meaning.doubt) and len(meaning.words) == 1:
        return says(reader.scope, "which", noun=last.word, options=_numbered(names))
    return says(reader.scope, "which_one", options=_numbered(names))


def ask_what(reader: LineReader, verb: Tokens, memory: Memory) -> NotUnderstood:
    """For an act with no thing: "Push what?"."""
    memory.asked = Gap(reader.text[: reader.line[-1].end])
    return says(reader.scope, "missing", said=reader.text[verb[0].start : reader.line[-1].end].lower())


def candidates(scope: Scope, reading: Reading) -> list[Noun]:
    """What could stand in the place of a missing noun. A method is for the player to think of."""
    fault = reading.fault
    if fault is None or fault.reason != "missing" or _gaps(reading) > 1:
        return []
    if not (reading.form.main or "steps" in reading.values):
        return []
    kinds = (kind for kind in fault.slot.kinds if kind not in scope.grammar.words.method_kinds)
    return [noun for noun in scope.nouns(*kinds) if supplied(scope, reading, fault.slot, noun).allowed]


def supplied(scope: Scope, reading: Reading, slot: FormSlot, noun: Noun) -> Meaning:
    return meaning_of(scope, dataclasses.replace(reading, nouns={**reading.nouns, slot.field: ([noun], ())}))


def _gaps(reading: Reading) -> int:
    return (
        sum(isinstance(part, FormSlot) for part in reading.form.parts)
        - len(reading.nouns)
        - len(reading.values)
    )


def _lead_in(reader: LineReader, reading: Reading) -> str:
    """The line so far, with the word that its form wants before the missing slot."""
    text = reader.text[: reading.tokens[-1].end]
    joint = reading.form.parts[-2] if len(reading.form.parts) > 2 else ""
    unsaid = isinstance(joint, str) and joint and reading.nouns and joint not in reading.tokens[-1].senses
    return f"{text} {joint}" if unsaid else text


def ask_for(
    reader: LineReader, reading: Reading, slot: FormSlot, nouns: list[Noun], memory: Memory
) -> NotUnderstood:
    scope = reader.scope
    before = _lead_in(reader, reading)
    said = " ".join(before[reading.tokens[0].start :].split()).lower()
    if slot.field == "text" and not slot.kinds:
        return says(scope, "missing.text", said=said)
    if slot.kinds and reading.form.main and _gaps(reading) == 1 and not scope.nouns(*slot.kinds):
        return says(scope, "missing.nothing", said=said)
    names = tuple(noun.thing.name for noun in nouns) if len(nouns) <= MOST_OPTIONS else ()
    memory.asked = Gap(before, options=names)
    wanted = "_or_".join(slot.kinds) or slot.field
    if wanted in scope.grammar.words.method_kinds:
        wanted = "how"
    question = says(scope, f"missing.{wanted}", said=said, steps=step_names(scope))
    return says(scope, "missing.options", question=question, options=_numbered(names)) if names else question
