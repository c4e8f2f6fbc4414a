"""Telling the player what was not understood, and what to try. Only known things are ever named."""

import re
from difflib import get_close_matches

from msgspec.structs import replace

from solo.english import listed, with_article
from solo.language.act_grammar import sentences
from solo.language.acting import as_act
from solo.language.addressing import addressed, stripped
from solo.language.asking import question_in, subject
from solo.language.best_reading import best_meaning
from solo.language.declarations import say_step, step_names
from solo.language.forms import FormSlot
from solo.language.nouns import Scope
from solo.language.objections import glance, reply, wary, ways_out
from solo.language.phrasing import say
from solo.language.questions import MOST_OPTIONS, NotUnderstood, gap_at, says
from solo.language.readings import LineReader, Reading, UnfilledSlot, timely
from solo.language.tokens import Token, Tokens, quoted
from solo.world.commands import Command, DeclaredStep
from solo.world.parser_memory import Memory
from solo.world.sorts import is_plural

MOST_SUGGESTED = 3


def _misparted(scope: Scope, reading: Reading) -> bool:
    """Whether the words in a slot can't be a name, which means that the wrong form was tried."""
    fault = reading.fault
    if fault and fault.reason == "number" and not reading.nouns and len(reading.form.parts) > 2:
        return not any(letter.isdecimal() for token in fault.tokens for letter in token.word)
    if fault is None or fault.reason != "thing":
        return False
    joints = scope.grammar.prepositions - {"of"} | {"out", "off", "about", "me", "us", "all", "and"}
    return any(token.word in joints for token in fault.tokens)


def nearest(scope: Scope, readings: list[Reading]) -> Reading | None:
    """The faulty reading that got furthest, with the verb that the line most plainly begins with."""
    prompt = scope.view.prompt

    def distance(reading: Reading) -> tuple[int, ...]:
        form, numeric = reading.form, reading.fault is not None and reading.fault.reason == "number"
        kind = (not timely(form.verb, prompt), _misparted(scope, reading), not form.main, numeric)
        return (*kind, -reading.understood, reading.cost, len(form.parts))

    return min((reading for reading in readings if reading.fault), key=distance, default=None)


def _ways(scope: Scope, verb: str, slot: FormSlot) -> str:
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
    return scope.grammar.vocabulary.union(*(noun.bag for noun in scope.nouns(*scope.grammar.kinds, "thing")))


def _corrections(word: str, known: set[str]) -> list[str]:
    letters = set(word)
    near = sorted(k for k in known if abs(len(k) - len(word)) <= 2 and len(letters ^ set(k)) <= 2)
    swapped = [other for other in near if sorted(other) == sorted(word)]
    longer = sorted((k for k in known if len(word) > 2 and k.startswith(word)), key=lambda k: (len(k), k))
    swapped = [other for other in swapped if sum(a != b for a, b in zip(other, word, strict=True)) <= 2]
    near = [other for other in near if other[:1] == word[:1]]  # "Strip" is no slip for "trip".
    return list(dict.fromkeys(swapped + get_close_matches(word, near, 3, 0.72) + longer[:2]))


def _guess(reader: LineReader, strange: list[Token], known: set[str]) -> str:
    """The line with its strange words corrected, if that makes it a command."""
    options = [_corrections(token.word, known) for token in strange[:3]]
    for attempt in range(max(map(len, options), default=0)):
        text = reader.text
        for token, words in reversed(list(zip(strange, options, strict=False))):
            if words:
                text = text[: token.start] + words[min(attempt, len(words) - 1)] + text[token.end :]
        if _accepted(LineReader(reader.scope, text, reader.named)):
            return " ".join(text.split())
    return ""


def _accepted(reader: LineReader) -> bool:
    scope = reader.scope
    meaning = best_meaning(scope, reader.readings())
    meaning = meaning if meaning and timely(meaning.command.verb, scope.view.prompt) else None
    if not (meaning and meaning.allowed and not meaning.guessed) and (
        act := as_act(reader, sentences(reader), meaning)
    ):
        return act.allowed and not act.doubt
    if meaning is None or not meaning.allowed or meaning.spare or meaning.doubt:
        return False
    return not (reply(reader, meaning) or glance(reader, meaning, Memory()) or wary(reader, meaning))


def _strange(tokens: Tokens, known: set[str]) -> list[Token]:
    return [token for token in tokens if token.roots.isdisjoint(known) and not token.word.isdecimal()]


def _misspelt(
    reader: LineReader, strange: list[Token], known: set[str], memory: Memory
) -> NotUnderstood | None:
    """A word of the lexicon, or of the room's description, is no slip of the finger."""
    scope = reader.scope
    nouns = scope.view.rules.things.nouns
    slips = [token for token in strange if token.roots.isdisjoint(nouns) and token.word not in scope.told]
    memory.guess = _guess(reader, slips, known)
    if not memory.guess:
        return None
    return says(scope, "did_you_mean", word=quoted(reader.text, (slips[0],)), guess=memory.guess)


def not_here(reader: LineReader, words: Tokens, memory: Memory, packed: bool = False) -> NotUnderstood:
    """For the part of an act that names nothing. If `packed`, it would have been looked for in the packs."""
    scope, known = reader.scope, _known_words(reader.scope)
    memory.slip, said = gap_at(reader.text, words), quoted(reader.text, words)
    if len(words) == 1 and words[0].word in reader.grammar.pronouns:
        return says(scope, "pronoun", words=said)
    return _misspelt(reader, _strange(words, known), known, memory) or says(
        scope, "no_such.at_hand" if packed else "no_such", words=said
    )


def explain(reader: LineReader, reading: Reading | None, memory: Memory) -> NotUnderstood:
    scope, text = reader.scope, reader.text
    fault = reading.fault if reading else None
    known = _known_words(scope)
    bare = stripped(reader.grammar, reader.line)
    strange = _strange(bare, known)
    if reading and _misparted(scope, reading):
        fault = None
    if strange or fault:
        memory.slip = gap_at(text, (strange[0],) if strange else fault.tokens if fault else bare)
    if slip := _misspelt(reader, strange, known, memory):
        return slip
    if reading is None or fault is None:
        order = addressed(scope, bare)[1] or bare
        if scope.view.room and question_in(reader):
            return says(scope, "no_answer")
        if not order[0].led and (order[0] in strange or (order[1:] and _is_no_verb(reader, order))):
            return _unknown_verb(reader, order)
        return _without_form(reader, bare)
    words = quoted(text, fault.tokens)
    if fault.reason == "method":
        kind = (fault.slot.kinds or ("search_method",))[0]
        ways = _ways(scope, reading.form.verb, fault.slot)
        return says(scope, "method" if ways else f"method.{kind}", words=words, ways=ways)
    if fault.reason == "thing":
        return _no_such_thing(reader, reading.form.verb, fault, words)
    return says(scope, fault.reason, words=words, steps=step_names(scope))


def _is_no_verb(reader: LineReader, order: Tokens) -> bool:
    """The "palm" of "palm the ring" is known, but only as a noun."""
    return order[1].led and order[0].senses.isdisjoint({*reader.grammar.verbs, *reader.grammar.acts})


def _unknown_verb(reader: LineReader, bare: Tokens) -> NotUnderstood:
    """If a thing is named, the reply tells what it is good for."""
    scope, word = reader.scope, quoted(reader.text, bare[:1])
    if addressed(scope, stripped(scope.grammar, reader.line))[0] and word.endswith("s"):  # "Osric conjures".
        word = re.sub(r"(?<=ss|sh|ch)es$|(?<!s)s$", "", re.sub("ies$", "y", word))
    joint = next((at for at, token in enumerate(bare) if at > 1 and token.word in scope.grammar.joints), 0)
    nouns = subject(reader, list(bare[1:]))[1] if scope.view.room else []
    if (
        joint and nouns and scope.is_like(nouns[0], "carried") and bare[1].owned
    ):  # What is done to the room matters more.
        nouns = subject(reader, list(bare[joint:]))[1] or nouns
    if not nouns:
        return says(scope, "unknown_word", word=word)
    uses = [use for like, use in scope.grammar.words.good_for.items() if scope.is_like(nouns[0], like)]
    name = nouns[0].thing.name
    thing = name if scope.is_like(nouns[0], "member") else with_article(name, True)
    uses = uses[:MOST_SUGGESTED] or [scope.view.rules.label("good_for_nothing")]
    they = name if thing == name else "they" if is_plural(name) else "it"
    return says(scope, "unknown_verb", word=word.lower(), thing=thing, they=they, uses=listed(uses))


def _no_such_thing(reader: LineReader, verb: str, fault: UnfilledSlot, words: str) -> NotUnderstood:
    scope = reader.scope
    kinds = [kind for kind in scope.grammar.kinds if kind not in scope.grammar.words.method_kinds]
    other, _ = scope.named(fault.tokens, scope.nouns(*(k for k in kinds if k not in ("place", "spell"))))
    if other and other[0].kind == "detail" and verb in ("take", "equip"):
        return says(scope, "fixture", name=words)
    if other:
        return says(
            scope, f"wrong_kind.{other[0].kind}", name=other[0].thing.name if len(other) == 1 else words
        )
    # Where the words might as well have been a thing's name, nobody is told that no member has it.
    faults = [r.fault for r in reader.readings() if r.fault and r.fault.tokens == fault.tokens]
    kind = "_or_".join(fault.slot.kinds)
    if kind == "member" and any("member" not in other.slot.kinds for other in faults):
        kind = "thing"
    elif f"parser.no_such.{kind}" not in scope.view.rules.prose:
        kind = fault.slot.kinds[0]
    return says(scope, f"no_such.{kind}", words=words, ways=ways_out(scope))


def _without_form(reader: LineReader, bare: Tokens) -> NotUnderstood:
    scope = reader.scope
    word = quoted(reader.text, bare[:1])
    if not bare[0].senses.isdisjoint(scope.grammar.headwords):
        return says(scope, "only_verb", word=word)
    kinds = [kind for kind in scope.grammar.kinds if kind not in scope.grammar.words.method_kinds]
    if found := scope.named(bare, scope.nouns(*kinds))[0] or scope.named(bare, scope.nouns("thing"))[0]:
        return says(scope, f"only_noun.{found[0].kind}", words=quoted(reader.text, bare))
    return says(scope, "no_sense")
