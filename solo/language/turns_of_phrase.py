"""Putting a turn of phrase into the words that the game knows: "get a torch going" is "light a torch"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solo.language.act_grammar import verbs_at
from solo.language.addressing import addressed, stripped
from solo.language.gist import forbids, is_adverb, telling_words
from solo.language.grammar import ANY, SKIPPED, VERB, Grammar, Pattern
from solo.language.naming import named
from solo.language.nouns import Scope
from solo.language.readings import LineReader
from solo.language.tokens import Tokens, singulars
from solo.language.why_and_how import begins_aside

LONGEST_GAP = 7
_SLOT = re.compile(r"\*(\d?)")

Span = tuple[int, int, str]  # The start and end of a gap, and what its thing must be like.


class Rephrased(NamedTuple):
    text: str
    firm: bool  # It accounts for more of the line's words than any verb of the game's does.


def order_in(scope: Scope, line: Tokens) -> Tokens:
    """The line from its verb on: without "Wren", "tries to" or "slowly"."""
    bare = stripped(scope.grammar, line)
    order = addressed(scope, bare)[1] or bare
    while order[1:] and is_adverb(scope, order[0]):
        order = stripped(scope.grammar, order[1:])
    return line[line.index(order[0]) :] if order else ()


def rephrasings(reader: LineReader) -> list[Rephrased]:
    """What the line may come to. "Give it a twang" comes to "twang it", and that to "play it"."""
    found = []
    for one in _once(reader):
        again = _once(LineReader(reader.scope, one.text, reader.named)) if one.firm else []
        found += [*(other for other in again if other.firm), one]
    return list(dict.fromkeys(found))


def _once(reader: LineReader) -> list[Rephrased]:
    """The line with one phrase replaced. Phrases that account for more of its words come first."""
    scope, grammar, text = reader.scope, reader.grammar, reader.text
    order = order_in(scope, reader.line)
    if not order or order[0].led or ":" in text or forbids(scope, reader.line):
        return []
    tokens = (order[0], *telling_words(scope, order[1:]))
    own = max((len(verb) for _, verb, _ in verbs_at(grammar, tokens)), default=0)
    own = max(own, not tokens[0].senses.isdisjoint(grammar.verbs))
    found = []
    verb = text[order[0].start : order[0].end]
    for rank, pattern, meant in sorted(
        e for one in (*order[0].roots, VERB) for e in grammar.turns.get(one, ())
    ):
        for spans, end in _matches(pattern, tokens, 0):
            if end < len(tokens) and not _may_follow(scope, tokens, end, takes_more=ANY in meant):
                continue
            if any("with" in tokens[start].senses for start, *_ in spans):
                continue
            if not all(_is_such(reader, tokens[start:stop], such) for start, stop, such in spans if such):
                continue
            gaps = [
                text[tokens[start - 1].end : tokens[stop - 1].end].strip(" ,") for start, stop, _ in spans
            ]
            rest = text[tokens[end - 1].end :] if ANY in meant else ""
            words = sum(part not in (ANY, SKIPPED) for part in pattern)
            said = text[: order[0].start] + _filled(meant, gaps).replace(VERB, verb, meant.count(VERB)) + rest
            found.append((-words, rank, Rephrased(said, words > own)))
            break
    return list(
        dict.fromkeys(
            [
                *_by_its_means(scope, text, tokens),
                *_by_its_deed(reader, tokens),
                *(one for *_, one in sorted(found)),
            ]
        )
    )


def _by_its_deed(reader: LineReader, order: Tokens) -> Iterator[Rephrased]:
    """ "Give the string a couple of good tugs" is "tug the string". One gives things only to people."""
    grammar, text = reader.grammar, reader.text
    for start in range(2, len(order)) if "give" in order[0].roots else ():
        stops = (at for at in range(start + 1, len(order)) if _ends_a_deed(grammar, order, at))
        end = next(stops, len(order))
        verb = min(singulars(order[end - 1].word) & {*grammar.acts, *grammar.turns}, default="")
        counted = order[start].led or order[start].word in (*grammar.words.numbers, "another")
        if counted and verb and end - start < 5 and _is_such(reader, order[1:start], "not member|foe|alive"):
            thing, rest = text[order[0].end : order[start - 1].end], text[order[end - 1].end :]
            yield Rephrased(text[: order[0].start] + verb + thing + rest, True)


def _ends_a_deed(grammar: Grammar, order: Tokens, at: int) -> bool:
    word = order[at].word
    return (
        order[at].paused
        or word == "or"
        or (word != "of" and word in grammar.joints)
        or begins_aside(grammar, order, at)
    )


def _is_such(reader: LineReader, words: Tokens, condition: str) -> bool:
    end = next((at for at in range(1, len(words)) if words[at].word in reader.grammar.joints), len(words))
    nouns = named(reader, words)[0] or named(reader, words[:end])[0]
    return any(reader.scope.is_like(noun, condition) for noun in nouns)


def _by_its_means(scope: Scope, text: str, order: Tokens) -> Iterator[Rephrased]:
    """ "Silence the bell by wrapping it in a cloak" is "wrap the bell in a cloak"."""
    grammar = scope.grammar
    for at in range(2, len(order) - 1):
        means = order[at + 1]
        verb = min(means.roots & {*grammar.acts, *grammar.turns}, default="")
        if order[at].word == "by" and means.word.endswith("ing") and verb and not means.led:
            thing, rest = text[order[0].end : order[at - 1].end].strip(), text[means.end :]
            said = (
                text[: order[0].start]
                + verb
                + re.sub(r"\b(it|them)\b", thing.replace("\\", ""), rest, count=1)
            )
            yield Rephrased(said, order[0].senses.isdisjoint(grammar.verbs))


def fits_any(patterns: list[Pattern], tokens: Tokens) -> bool:
    return any(end == len(tokens) for pattern in patterns for _, end in _matches(pattern, tokens, 0))


def _filled(meant: str, gaps: list[str]) -> str:
    in_turn = iter(gaps)
    return _SLOT.sub(lambda slot: gaps[int(slot[1]) - 1] if slot[1] else next(in_turn), meant)


def _may_follow(scope: Scope, tokens: Tokens, at: int, takes_more: bool) -> bool:
    """ "Take five for a smoke" is a rest, and "take five coins" is none."""
    word, grammar = tokens[at].word, scope.grammar
    aim = not any(token.led for token in tokens[at + 1 : at + 2])
    joined = word in grammar.joints and (takes_more or word == "for" or (word == "to" and aim))
    return joined or tokens[at].paused or begins_aside(grammar, tokens, at)


def _matches(pattern: Pattern, tokens: Tokens, at: int) -> Iterator[tuple[tuple[Span, ...], int]]:
    """Each way in which the words from here on begin with the pattern: its gaps, and where it ends."""
    if not pattern:
        yield (), at
    elif isinstance(part := pattern[0], frozenset):
        # Only the verb has tenses: an opening is not "open".
        if at < len(tokens) and part & (singulars(tokens[at].word) if at else {*tokens[0].roots, VERB}):
            yield from _matches(pattern[1:], tokens, at + 1)
    else:
        ends = range(at + 1, min(at + LONGEST_GAP, len(tokens)) + 1) if pattern[1:] else [len(tokens)]
        for end in ends if at < len(tokens) else ():
            if pattern[1:] and (tokens[end - 1].word == "to" or (end - at > 1 and tokens[end - 1].paused)):
                break
            for spans, last in _matches(pattern[1:], tokens, end):
                yield spans if part == SKIPPED else ((at, end, part[2:]), *spans), last
