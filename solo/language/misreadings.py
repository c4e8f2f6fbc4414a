"""Telling the player what was not understood, and what to try. Only known things are ever named."""

from difflib import get_close_matches

from msgspec.structs import replace

from solo.language.choosing import Meaning, best_meaning, meaning_of
from solo.language.declarations import say_step, step_names
from solo.language.grammar import Slot
from solo.language.narrator import line, listed
from solo.language.nouns import Noun, Scope
from solo.language.phrasing import say
from solo.language.readings import Fault, Reader, Reading, timely
from solo.language.rewording import stripped
from solo.language.tokens import Token, Tokens, begins, quoted
from solo.state.commands import Command, DeclaredStep
from solo.state.memory import Gap, Memory

MOST_OPTIONS = 8


class NotUnderstood(Exception):
    """A line that is no command. Its message is for the player."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


def says(scope: Scope, reason: str, **facts: object) -> NotUnderstood:
    return NotUnderstood(line(scope.view.rules, f"parser.{reason}", "", **facts))


def _numbered(names: tuple[str, ...]) -> str:
    options = [f"{name} ({number})" for number, name in enumerate(names[:MOST_OPTIONS], 1)]
    return listed(options + ["another"] * (len(names) > MOST_OPTIONS), "or")


def _gap(text: str, words: Tokens, options: tuple[str, ...] = ()) -> Gap:
    return Gap(text[: words[0].start], text[words[-1].end :], options)


def which(reader: Reader, meaning: Meaning, memory: Memory) -> NotUnderstood:
    names = tuple(noun.thing.name for noun in meaning.doubt)
    memory.asked = _gap(reader.text, meaning.words, names)
    last = meaning.words[-1]
    if all(not last.roots.isdisjoint(noun.own) for noun in meaning.doubt) and len(meaning.words) == 1:
        return says(reader.scope, "which", noun=last.word, options=_numbered(names))
    return says(reader.scope, "which_one", options=_numbered(names))


def reply(reader: Reader, whole: bool = False) -> NotUnderstood | None:
    """The answer to a line that is no move, such as "sing"."""
    grammar = reader.grammar
    fitting = [
        (len(said), entry.say)
        for tokens in (reader.line, stripped(grammar, reader.line))
        for entry in grammar.words.replies.values()
        for said in map(grammar.phrase, entry.to)
        if said
        and said[0] in tokens[0].roots
        and begins(tokens, said)
        and not (whole and tokens[len(said) :])
    ]
    return NotUnderstood(max(fitting, key=lambda entry: entry[0])[1]) if fitting else None


def nearest(scope: Scope, readings: list[Reading]) -> Reading | None:
    """The faulty reading that got furthest."""
    prompt = scope.view.prompt
    return min(
        (reading for reading in readings if reading.fault),
        key=lambda r: (not timely(r.form.verb, prompt), -r.understood, r.cost, len(r.form.parts)),
        default=None,
    )


def candidates(reader: Reader, readings: list[Reading], best: Reading) -> list[Noun]:
    """What could stand in the place of a missing noun."""
    found: dict[str, Noun] = {}
    for reading in readings:
        fault = reading.fault
        slots = sum(isinstance(part, Slot) for part in reading.form.parts)
        if fault is None or fault.reason != "missing" or reading.understood < best.understood:
            continue
        if len(reading.nouns) + len(reading.values) < slots - 1 or reading.cost > best.cost:
            continue
        for noun in reader.scope.nouns(*fault.slot.kinds):
            reading.nouns[fault.slot.field] = [noun], ()
            if noun.thing.name not in found and meaning_of(reader.scope, reading).allowed:
                found[noun.thing.name] = noun
        reading.nouns.pop(fault.slot.field, None)
    return list(found.values())


def lead_in(reader: Reader, reading: Reading) -> str:
    """The line so far, with the word that its form wants before the missing slot."""
    text = reader.text[: reading.tokens[-1].end]
    joint = reading.form.parts[-2] if len(reading.form.parts) > 2 else ""
    lacking = isinstance(joint, str) and joint and reading.nouns and joint not in reading.tokens[-1].senses
    return f"{text} {joint}" if lacking else text


def ask_for(
    reader: Reader, reading: Reading, fault: Fault, nouns: list[Noun], memory: Memory
) -> NotUnderstood:
    scope, slot = reader.scope, fault.slot
    before = lead_in(reader, reading)
    said = " ".join(before[reading.tokens[0].start :].split()).lower()
    said = "".join(c for c in said if c.isprintable())[:60]
    names = tuple(noun.thing.name for noun in nouns)
    if slot.field == "text" and not slot.kinds:
        return says(scope, "missing.text", said=said)
    if not slot.kinds:
        memory.asked = Gap(before)
        return says(scope, f"missing.{slot.field}", said=said, steps=_step_names(scope))
    if slot.kinds[0] in scope.grammar.words.method_kinds:
        memory.asked = Gap(before)
        return says(scope, "missing.how", said=said)
    lacking = (
        sum(isinstance(part, Slot) for part in reading.form.parts) - len(reading.nouns) - len(reading.values)
    )
    if not names and lacking == 1 and not scope.nouns(*slot.kinds):
        return says(scope, "missing.nothing", said=said)
    names = names if len(names) <= MOST_OPTIONS else ()
    memory.asked = Gap(before, options=names)
    question = says(scope, "missing.who" if slot.kinds == ("member",) else "missing.what", said=said)
    return says(scope, "missing.options", question=question, options=_numbered(names)) if names else question


def _step_names(scope: Scope) -> str:
    return listed(step_names(scope), "or")


def _ways(scope: Scope, verb: str, slot: Slot) -> str:
    """Ways to put a method. Of searches and disarmings, only those that the party's notes would suggest."""
    notes = scope.view.notes
    known = {"search_method": (*notes.methods, *notes.search_methods), "disarm_method": notes.disarm_methods}
    nouns = scope.nouns(*(slot.kinds or ("search_method",)))
    ids = [noun.thing.id for noun in nouns if noun.thing.id in known.get(noun.kind, (noun.thing.id,))]
    if slot.field == "steps":
        ways = [say_step(scope, DeclaredStep("search", id)) for id in ids]
    else:
        ways = [say(scope, replace(Command(verb), **{slot.field: id})) for id in ids]
    return listed([f'"{way}"' for way in ways[:MOST_OPTIONS]], "or")


def _known_words(scope: Scope) -> set[str]:
    return scope.grammar.vocabulary.union(*(noun.bag for noun in scope.nouns(*scope.grammar.kinds)))


def _corrections(word: str, known: set[str]) -> list[str]:
    letters = set(word)
    near = sorted(k for k in known if abs(len(k) - len(word)) <= 2 and len(letters ^ set(k)) <= 2)
    swapped = [other for other in near if sorted(other) == sorted(word)]
    longer = sorted((k for k in known if len(word) > 2 and k.startswith(word)), key=lambda k: (len(k), k))
    return list(dict.fromkeys(swapped + get_close_matches(word, near, 3, 0.72) + longer[:2]))


def _guess(reader: Reader, strange: list[Token], known: set[str]) -> str:
    """The line with its strange words corrected, if that makes it a command."""
    options = [_corrections(token.word, known) for token in strange[:3]]
    for attempt in range(max(map(len, options), default=0)):
        text = reader.text
        for token, words in reversed(list(zip(strange, options, strict=False))):
            if words:
                text = text[: token.start] + words[min(attempt, len(words) - 1)] + text[token.end :]
        readings = Reader(reader.scope, text, reader.named).readings()
        meaning = best_meaning(reader.scope, readings)
        if meaning and timely(meaning.command.verb, reader.scope.view.prompt):
            return " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return ""


def explain(reader: Reader, reading: Reading | None, memory: Memory) -> NotUnderstood:
    scope, text = reader.scope, reader.text
    fault = reading.fault if reading else None
    known = _known_words(scope)
    bare = stripped(reader.grammar, reader.line)
    strange = [t for t in bare if t.roots.isdisjoint(known) and not t.word.isdecimal()]
    if strange or fault:
        memory.slip = _gap(text, (strange[0],) if strange else fault.tokens if fault else bare)
    memory.guess = _guess(reader, strange, known)
    if memory.guess:
        return says(scope, "did_you_mean", word=quoted(text, (strange[0],)), guess=memory.guess)
    if reading is None or fault is None:
        if strange and strange[0] is bare[0]:
            return says(scope, "unknown_word", word=quoted(text, bare[:1]))
        return _without_form(reader, bare)
    words = quoted(text, fault.tokens)
    if fault.reason == "method":
        kind = (fault.slot.kinds or ("search_method",))[0]
        ways = _ways(scope, reading.form.verb, fault.slot)
        return says(scope, "method" if ways else f"method.{kind}", words=words, ways=ways)
    if fault.reason == "thing":
        return _no_such_thing(reader, fault, words)
    return says(scope, fault.reason, words=words, steps=_step_names(scope))


def _no_such_thing(reader: Reader, fault: Fault, words: str) -> NotUnderstood:
    scope = reader.scope
    kinds = [kind for kind in scope.grammar.kinds if kind not in scope.grammar.words.method_kinds]
    other, _ = scope.named(fault.tokens, scope.nouns(*(k for k in kinds if k not in ("place", "spell"))))
    if other:
        return says(scope, "wrong_kind", name=other[0].thing.name if len(other) == 1 else words)
    key = f"no_such.{fault.slot.kinds[0]}"
    return says(scope, key if f"parser.{key}" in scope.view.rules.prose else "no_such", words=words)


def _without_form(reader: Reader, bare: Tokens) -> NotUnderstood:
    scope = reader.scope
    word = quoted(reader.text, bare[:1])
    if any(sense in scope.grammar.forms for sense in bare[0].senses):
        return says(scope, "only_verb", word=word)
    kinds = [kind for kind in scope.grammar.kinds if kind not in scope.grammar.words.method_kinds]
    if scope.named(bare, scope.nouns(*kinds))[0]:
        return says(scope, "only_noun", words=quoted(reader.text, bare))
    return says(scope, "no_sense")
