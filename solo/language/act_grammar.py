"""The one grammar for acts: a verb, a thing, a place and another thing, and "with" a tool."""

from collections.abc import Iterator

from solo.generate.things import lexicon
from solo.language import portions
from solo.language.addressing import stripped
from solo.language.grammar import Grammar
from solo.language.naming import named
from solo.language.nouns import GUESSED, HEADED
from solo.language.readings import LineReader
from solo.language.sentence import Sentence
from solo.language.tokens import Token, Tokens, begins, words_of
from solo.rulebook.schema.things import Act
from solo.world.sorts import fits, sort_of

PASSED_OVER = 5  # The cost of words that the act has no use for.
MARK, MAKE, MAKE_INTO = "mark", "make", "make_into"
MOST_DRAWN = 60
MOST_WORDS = 24  # A longer line is no one sentence, and there are too many ways to part it.

Split = tuple[str, dict[str, Tokens], int]  # A place, the words for each field, and a cost.


def sentences(reader: LineReader) -> list[Sentence]:
    """Best first: those that name only what is here, then the plainest."""
    scope, grammar, found = reader.scope, reader.grammar, list[Sentence]()
    if scope.view.room is None or not reader.line:
        return found
    for version, (who, whole) in enumerate(reader.versions):
        for tokens in _without_asides(grammar, whole) if len(whole) <= MOST_WORDS else ():
            for act, verb, rest in verbs_at(grammar, tokens):
                if _is_a_picture(act, verb, rest):
                    continue
                # A long verb is the likelier, and an act's own word than a synonym of it.
                cost = min(version, 1) + len(whole) - len(tokens) - 2 * len(verb)
                cost += sum(token.word not in grammar.act_words[act] for token in verb)
                for words in _without_particle(grammar, rest):
                    for place, parts, extra in _splits(reader, act, words):
                        extra += cost + PASSED_OVER * (words is not rest)
                        one = _resolved(reader, Sentence(act, verb, who, place, parts, cost=extra))
                        one.drawn = _drawn(reader, one)
                        one = _sparing_gear(reader, portions.as_one_thing(reader, one))
                        found += (
                            []
                            if _is_first_aid(reader, one)
                            else [_made(reader, portions.apportioned(reader, one))]
                        )
    start = stripped(grammar, reader.line)[0].start  # The "try" of "try to juggle" is no act.
    found = [one for one in found if not one.absent or one.verb[0].start >= start]
    return sorted(found, key=lambda one: (sum(map(len, one.absent)), one.cost))


def _is_a_picture(act: str, verb: Tokens, rest: Tokens) -> bool:
    """To "draw a beard on the portrait" is to pull nothing."""
    placed = act == "pull" and "draw" in verb[0].roots and any(token.word == "on" for token in rest)
    return placed and rest[0].article in ("a", "an", "some")


def _made(reader: LineReader, one: Sentence) -> Sentence:
    """ "Make a sack out of the banner", if it is soft as a sack is, or hard as a club."""
    rules, nouns = reader.grammar.rules, one.nouns.get("target", [])
    if one.act != MAKE or not nouns:
        return one
    before = [
        token for token in reader.line if one.verb[-1].end <= token.start < one.parts["target"][0].start
    ]
    for token in reversed(before):
        if kind := lexicon.kind_of(rules, token.word):
            words = sort_of(rules, kind).words
            if fits(rules.things.makeable, words) and ("soft" in words) == reader.scope.is_like(
                nouns[0], "soft"
            ):
                one.act, one.drawn = MAKE_INTO, token.word
            break
    return one


def _drawn(reader: LineReader, one: Sentence) -> str:
    """The "skull" of "chalk a skull on the door"."""
    target = one.parts.get("target", ())
    if (
        MARK not in (one.act, reader.grammar.rules.things.acts[one.act].like)
        or not target
        or "using" in one.parts
    ):
        return ""
    between = [token for token in reader.line if one.verb[0].end <= token.start < target[0].start]
    if len(between) < 2 or between[-1].word not in reader.grammar.joints:
        return ""
    said = reader.text[one.verb[0].end : between[-1].start].strip(" ,\"'“”")[:MOST_DRAWN]
    if between[0].owned:
        return f"your {said.partition(' ')[2]}"
    return said if between[0].led else f"“{said}”"


def _sparing_gear(reader: LineReader, one: Sentence) -> Sentence:
    """ "Cut the rope" is about the room's, even if that can't be cut. The party's is "my rope"."""
    scope, target = reader.scope, one.parts.get("target", ())
    nouns = one.nouns.get("target", [])
    if one.act not in reader.grammar.words.spoiling or not nouns or target[0].owned:
        return one
    if any(scope.is_like(noun, "carried") for noun in nouns):
        around = [noun for noun in scope.nouns("thing") if scope.is_like(noun, "not carried|member|oddment")]
        theirs, fit = scope.named(target, around)
        if theirs and fit < GUESSED:
            one.nouns["target"] = theirs
    return one


def _is_first_aid(reader: LineReader, one: Sentence) -> bool:
    """With no rope named, "bind Maud" is about her wounds, whether or not they can be bound now."""
    alone = one.act == "tie" and "bind" in one.verb[0].roots and list(one.parts) == ["target"]
    return alone and any(reader.scope.is_like(noun, "member") for noun in one.nouns.get("target", ()))


def _without_asides(grammar: Grammar, tokens: Tokens) -> Iterator[Tokens]:
    yield tokens
    for aside in grammar.asides:
        if len(aside) < len(tokens) and tuple(token.word for token in tokens[-len(aside) :]) == aside:
            yield from _without_asides(grammar, tokens[: -len(aside)])
            return


def _without_particle(grammar: Grammar, rest: Tokens) -> Iterator[Tokens]:
    """One may follow the verb, or else a thing, if no other thing comes straight after it."""
    yield rest
    for at, token in enumerate(rest):
        ends_a_part = at + 1 == len(rest) or rest[at + 1].word in grammar.joints
        if token.word in grammar.words.particles and not token.led and (ends_a_part or not at):
            yield rest[:at] + rest[at + 1 :]


def verbs_at(grammar: Grammar, tokens: Tokens) -> Iterator[tuple[str, Tokens, Tokens]]:
    """Each act that the line may begin with, its words, and the rest. "Knock the urn over" has a tail."""
    for sense in sorted(tokens[0].senses):
        for head, tail, act in grammar.acts.get(sense, ()):
            if len(head) > 1 and not begins(tokens[1:], head[1:]):
                continue
            verb, rest = tokens[: len(head)], tokens[len(head) :]
            if not tail:
                yield act, verb, rest
            for at in range(1, len(rest)) if tail else ():
                after = rest[at + len(tail) :]
                # The "on" of "put it on the table" begins a place, and is no end of "put it on".
                if begins(rest[at:], tail) and (not after or after[0].word in grammar.joints):
                    yield act, verb + rest[at : at + len(tail)], rest[:at] + after


def _places(grammar: Grammar, tokens: Tokens, at: int) -> Iterator[tuple[str, int]]:
    """Each place whose words begin here, and where they end."""
    for said, place in (
        () if tokens[at].led else grammar.places.get(tokens[at].word, ())
    ):  # "The round stone".
        end = at + len(said)
        if end < len(tokens) and tuple(token.word for token in tokens[at:end]) == said:
            yield place, end


def _splits(reader: LineReader, key: str, rest: Tokens) -> Iterator[Split]:
    grammar = reader.grammar
    act = grammar.rules.things.acts[key]
    if act.quotes and not (act.harmless and reader.scope.things("foe")):
        yield from _before_speech(grammar, rest, act)
    for main, tool in () if act.quotes else _tools(grammar, rest):
        extra = {"tool": tool} if tool else {}
        yield "", ({"target": main} if main else {}) | extra, 0
        for at in range(len(main)):
            for place, end in _places(grammar, main, at):
                parts = {"target": main[:at], "using": main[end:]} if at else {"target": main[end:]}
                yield place, parts | extra, 0
                if at and key in grammar.words.yielding and _is_some(reader, main[0], place):
                    yield "", {"target": main[end:]} | extra, GUESSED
            if at and main[at].word == "for" and key not in grammar.words.for_takers:
                for place, parts, cost in _splits(reader, key, main[:at]):
                    yield place, parts | extra, cost + PASSED_OVER
            if at and act.gives:
                yield (
                    act.gives,
                    {"target": main[at:], "using": main[:at]} | extra,
                    HEADED * (not main[at].led),
                )


def _is_some(reader: LineReader, first: Token, place: str) -> bool:
    """Whether words are for what an act makes, as are "a chord" on an organ and "some wax" off a candle."""
    article = words_of(reader.text[: first.start])[-1:]
    return place in ("from", "on", "through") and article in (("a",), ("an",), ("some",))


def _before_speech(grammar: Grammar, rest: Tokens, act: Act) -> Iterator[Split]:
    """Whoever is spoken to comes first, or last after "to". The other words are what is said, or written."""
    to_nobody = any("none" in rule.it for rule in act.rules)
    if to_nobody or not rest:
        yield "", {}, GUESSED + len(rest)
    placed = not act.harmless and any(token.word in grammar.joints for token in rest)
    for end in range(1, len(rest) + 1) if not (to_nobody or placed) else ():
        yield "", {"target": rest[:end]}, GUESSED + len(rest) - end
    for at, token in enumerate(rest[:-1]):
        if token.word in grammar.joints:
            for words, tool in _tools(grammar, rest[at + 1 :]):
                if words:
                    yield "", {"target": words} | ({"tool": tool} if tool else {}), GUESSED + at


def _tools(grammar: Grammar, rest: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """The words less any "with the pole", which may come last or before the place."""
    yield rest, ()
    for at, token in enumerate(rest[:-1]):
        if "with" in token.senses:
            yield rest[:at], rest[at + 1 :]
            for end in range(at + 2, len(rest)):
                if rest[end].word in grammar.places:
                    yield rest[:at] + rest[end:], rest[at + 1 : end]


def _resolved(reader: LineReader, sentence: Sentence) -> Sentence:
    for name, words in list(sentence.parts.items()):
        nouns, fit = named(reader, words, sentence.who)
        if nouns:
            sentence.nouns[name], sentence.cost = nouns, sentence.cost + fit
        elif name == "tool" and not words[-1].roots.isdisjoint(reader.grammar.words.limbs):
            del sentence.parts[name]
        else:
            sentence.absent.append(words)
    return sentence
