"""Every way in which a line fits the forms of the verbs."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import islice, product
from typing import Any

from solo.language.declarations import BadDeclaration, begins_steps, read_steps, step_at
from solo.language.forms import Form, FormSlot
from solo.language.kinship import likeliest
from solo.language.methods import best_methods, is_called, opens, spare_words
from solo.language.nouns import DESCRIBED, GUESSED, HEADED, NAMED, Noun, Scope
from solo.language.rewording import rewordings
from solo.language.tokens import Token, Tokens
from solo.play.kernel.registry import ANYWHERE, VERBS
from solo.play.movement.next_room import offset_of
from solo.world.commands import Command

MOST_DIGITS = 9
MOST_COMBINATIONS = 200

Span = tuple[FormSlot, int, int]


@dataclass(slots=True)
class UnfilledSlot:
    """Why a slot couldn't be filled: "missing", "thing", "pronoun", "method", "step" or "number"."""

    reason: str
    slot: FormSlot
    tokens: Tokens


@dataclass(slots=True)
class Reading:
    form: Form
    tokens: Tokens
    cost: int  # For each synonym, and each name that wasn't given whole.
    guessed: bool = False
    understood: int = 0  # How many of the words were put to use.
    values: dict[str, Any] = field(default_factory=dict)
    nouns: dict[str, tuple[list[Noun], Tokens]] = field(default_factory=dict)
    addressed: str = ""
    fault: UnfilledSlot | None = None
    spare: Tokens = ()  # Words that the guessed method leaves unexplained.

    def commands(self) -> Iterator[tuple[Command, tuple[Noun, ...]]]:
        """One command for each way of settling its doubtful nouns."""
        for picked in islice(product(*(nouns for nouns, _ in self.nouns.values())), MOST_COMBINATIONS):
            ids: dict[str, Any] = {name: noun.thing.id for name, noun in zip(self.nouns, picked, strict=True)}
            yield Command(self.form.verb, **self.values, **ids), picked


@cache
def is_move(verb: str) -> bool:
    """Pages and the session's verbs are no moves: the engine doesn't know them."""
    return any(verb == known for known, _ in VERBS)


def timely(verb: str, prompt: str) -> bool:
    return (verb, prompt) in VERBS or (verb, ANYWHERE) in VERBS or not is_move(verb)


def _spans(form: Form, tokens: Tokens, part: int = 0, at: int = 0) -> Iterator[tuple[int, tuple[Span, ...]]]:
    """Each way to share the words among a form's parts. A slot is empty only where the line stops short."""
    if part == len(form.parts):
        if at == len(tokens):
            yield 0, ()
        return
    wanted = form.parts[part]
    if isinstance(wanted, FormSlot):
        last = part == len(form.parts) - 1
        for end in [len(tokens)] if last or at == len(tokens) else range(at + 1, len(tokens) + 1):
            for cost, spans in _spans(form, tokens, part + 1, end):
                yield cost, ((wanted, at, end), *spans)
    elif at < len(tokens):
        token = tokens[at]
        # A word alone is never a plural or a tense of a command: "exits" must not be "exit".
        if wanted in token.senses and (len(tokens) > 1 or wanted not in token.roots - {token.word}):
            extra = 0 if wanted == token.word else 1 if wanted in token.roots else 2
            for cost, spans in _spans(form, tokens, part + 1, at + 1):
                yield cost + extra, spans
    elif part == len(form.parts) - 2 and part > 1 and isinstance(final := form.parts[-1], FormSlot):
        yield 1, ((final, at, at),)  # "Give rope" lacks both "to" and its member.


class LineReader:
    """Reads one line. `named` holds the ids that a pronoun may stand for."""

    def __init__(self, scope: Scope, text: str, named: tuple[str, ...]) -> None:
        self.scope = scope
        self.grammar = scope.grammar
        self.text = text
        self.named = named
        self.line = self.grammar.tokens(text)
        self.names: dict[tuple[Tokens, str], tuple[list[Noun], int]] = {}  # What parts of it have named.

    @cached_property
    def versions(self) -> list[tuple[str, Tokens]]:
        return rewordings(self.scope, self.line)

    def readings(self) -> list[Reading]:
        return self._readings

    @cached_property
    def _readings(self) -> list[Reading]:
        found = []
        for version, (addressed, tokens) in enumerate(self.versions):
            extra = min(version, 1)
            may_begin = cache(partial(self._may_begin, tokens=tokens))
            for form in self.grammar.forms_for(tokens):
                if isinstance(form.parts[0], FormSlot) and not may_begin(form.parts[0]):
                    continue
                for cost, spans in _spans(form, tokens):
                    reading = Reading(form, tokens, cost + extra, addressed=addressed)
                    reading.understood = len(self.line) - sum(end - start for _, start, end in spans)
                    if self._fill(reading, spans):
                        found.append(reading)
        return found

    def _may_begin(self, slot: FormSlot, tokens: Tokens) -> bool:
        """A quick test of the first word, which rules out most forms that open with a slot."""
        scope, first = self.scope, tokens[0]
        if slot.field == "steps":
            return begins_steps(scope, tokens)
        if not slot.kinds:
            return True
        nouns = scope.nouns(*slot.kinds)
        if slot.kinds[0] in self.grammar.words.method_kinds:
            return opens(self.grammar, first, nouns) or any(is_called(tokens, noun) for noun in nouns)
        return len(tokens) == 1 or any(not first.senses.isdisjoint(noun.bag) for noun in nouns)

    def _fill(self, reading: Reading, spans: tuple[Span, ...]) -> bool:
        """False if the form has nothing to do with the line."""
        for slot, start, end in spans:
            words = reading.tokens[start:end]
            if words and slot.field == "steps" and self._ends_name(reading, words[0]):
                return False
            if not words:
                fault: UnfilledSlot | None = UnfilledSlot("missing", slot, ())
            elif slot.kinds:
                fault = self._fill_noun(reading, slot, words)
            else:
                fault = self._fill_value(reading, slot, words, reading.tokens[start - 1].end if start else 0)
            if self._overlooks_negation(reading, slot, words):
                return False
            if fault is None:
                reading.understood += len(words)
            elif isinstance(reading.form.parts[0], FormSlot) and not self._worth_asking(
                reading, fault, start
            ):
                return False
            elif reading.fault is None:
                reading.fault = fault
        return True

    def _ends_name(self, reading: Reading, token: Token) -> bool:
        """The "door" of "open the silver door" is no first step."""
        nouns = reading.nouns.get("target", ([], ()))[0]
        return not token.paused and any(token.word in noun.own for noun in nouns)

    def _overlooks_negation(self, reading: Reading, slot: FormSlot, words: Tokens) -> bool:
        """A "not" may be a form's own word, part of a name, or free text. It is never passed over."""
        if slot.field == "text" and not slot.kinds:
            return False
        nouns = reading.nouns.get(slot.field, ([], ()))[0]
        return any(
            token.word in self.grammar.negations and not any(token.word in noun.bag for noun in nouns)
            for token in words
        )

    def _worth_asking(self, reading: Reading, fault: UnfilledSlot, start: int) -> bool:
        """Whether a line has begun enough like a form that opens with a slot for its fault to matter."""
        first = reading.form.parts[0]
        if isinstance(first, FormSlot) and first.field == "steps":
            named = fault.reason == "missing" and reading.tokens[-1].word in self.grammar.pronouns
            return bool(step_at(self.grammar, reading.tokens)[0]) and reading.understood > 0 and not named
        return start > 0 and reading.form.literals > 0

    def _referents(self, word: str, nouns: list[Noun]) -> list[Noun]:
        """What a pronoun stands for: the foes, if there are any, or else the thing last named."""
        nouns = [noun for noun in nouns if noun.kind == "foe"] or nouns
        if word == "them" and nouns and nouns[0].kind == "foe":
            return nouns
        if word in self.grammar.words.persons:
            nouns = [noun for noun in nouns if noun.kind not in ("exit", "chest", "item")]
        recent = [noun for id in self.named for noun in nouns if noun.thing.id == id][:1]
        return recent or [
            n for n in nouns if n.kind in ("foe", "trap") or (len(nouns) == 1 and not self.named)
        ]

    def _fill_noun(self, reading: Reading, slot: FormSlot, words: Tokens) -> UnfilledSlot | None:
        scope, method_kinds = self.scope, self.grammar.words.method_kinds
        nouns = scope.nouns(*(kind for kind in slot.kinds if kind not in method_kinds))
        methods = scope.nouns(*(kind for kind in slot.kinds if kind in method_kinds))
        found, fit = scope.named(words, nouns)
        if found and found[0].kind in ("exit", "detail"):
            found = likeliest(scope, found, words)
        if not found and len(words) == 1 and words[0].word in self.grammar.pronouns and not methods:
            found, fit = self._referents(words[0].word, nouns), HEADED
            if not found:
                return UnfilledSlot("pronoun", slot, words)
        leading = reading.form.parts[0] is slot
        if leading and fit >= GUESSED and len(words) > 1:
            found = []  # Its first word is more likely a verb misspelt.
        if leading and slot.kinds == ("spell",) and not self._casts(reading.form, words, fit):
            found = []
        if not found and methods:
            found = best_methods(self.grammar, words, methods)
            unused = sum(token.senses.isdisjoint(found[0].bag) for token in words) if found else 0
            fit = NAMED if found and is_called(words, found[0]) else GUESSED + unused
            if leading and len(words) == 2 and not words[1].senses.isdisjoint(self.grammar.words.telling):
                found = []  # "Step west" is no way to step over anything.
            reading.spare = spare_words(scope, words, found[0], leading) if found else ()
        if not found:
            return UnfilledSlot("method" if set(slot.kinds) <= set(method_kinds) else "thing", slot, words)
        reading.nouns[slot.field] = found, words
        reading.cost += fit
        reading.guessed = reading.guessed or fit >= GUESSED
        return None

    def _casts(self, form: Form, words: Tokens, fit: int) -> bool:
        """With no "cast", it takes a spell's name. A bare "knock" more likely means on a door."""
        if len(form.parts) > 1:
            return fit < DESCRIBED
        return fit == NAMED and not step_at(self.grammar, words[:1])[0]

    def _fill_value(self, reading: Reading, slot: FormSlot, words: Tokens, after: int) -> UnfilledSlot | None:
        if slot.field == "steps":
            try:
                reading.values["steps"] = read_steps(self.scope, words)
            except BadDeclaration as bad:
                reading.understood += min(bad.read, len(words) - 1)
                return UnfilledSlot(bad.reason, slot, bad.tokens)
            reading.cost += HEADED
            # Steps that name a door or a chest are better read with it as their target.
            names = (noun.name[-1] for noun in self.scope.nouns("exit", "chest") if noun.name)
            named = not set(names).isdisjoint(token.word for token in words)
            reading.guessed = reading.guessed or (named and "target" not in reading.nouns)
        elif slot.field == "number":
            number = number_in(words)
            if number is None or self.text[: words[0].start].endswith((" -", "−")):
                return UnfilledSlot("number", slot, words)
            reading.values["number"] = number
        else:
            to_the_end = words[-1] is reading.tokens[-1]
            reading.values["text"] = _free_text(self.text[after : None if to_the_end else words[-1].end])
            reading.guessed = not (reading.form.verb == "step" and offset_of(reading.values["text"]))
            reading.cost += GUESSED
        return None


def _free_text(text: str) -> str:
    text = text.lstrip(" :,").strip()
    return text[1:-1] if len(text) > 2 and text[0] + text[-1] in ('""', "''", "“”") else text


def number_in(tokens: Tokens) -> int | None:
    """A figure or a number word, or thousands parted by commas."""
    if len(tokens) == 1:
        figures = min((sense for sense in tokens[0].senses if sense.isdecimal()), default="")
    else:
        thousands = all(token.paused and len(token.word) == 3 for token in tokens[1:])
        figures = "".join(token.word for token in tokens) if thousands else ""
    return int(figures) if figures.isdecimal() and len(figures) <= MOST_DIGITS else None
