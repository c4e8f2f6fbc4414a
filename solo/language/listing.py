"""One verb with several things: "take the urn, the book and the hat", and "drop all except the rope"."""

import re

from solo.language.act_grammar import sentences
from solo.language.addressing import stripped
from solo.language.best_reading import best_meaning
from solo.language.naming import named
from solo.language.nouns import Noun, Scope
from solo.language.readings import LineReader
from solo.language.sentence import Sentence
from solo.language.tokens import Tokens
from solo.world.commands import Command
from solo.world.sorts import is_plural

MOST_THINGS = 20
_COMMA = re.compile(r",\s*(?:and\s+|or\s+)?|\s+(?:and|or)\s+", re.IGNORECASE)
_ALL = re.compile(
    r"(?P<verb>.+?)\s+(?:it\s+|them\s+)?(?:all|everything)(?:\s+else)?"
    r"(?P<place>\s.+?)??(?:,?\s+(?:except(?:\s+for)?|but(?:\s+not)?|save|apart\s+from)\s+(?P<left>.+?))?[\s.!]*",
    re.IGNORECASE,
)


def each_of_list(scope: Scope, command: str) -> list[str]:
    """A place or a tool after the last thing is for them all. Nothing, if this is no list."""
    first, *others = _COMMA.split(command)
    found = sentences(LineReader(scope, first, ())) if others and all(others) else []
    if not found:
        return _each_by_form(scope, first, others)
    if "target" not in found[0].parts:
        return []
    verb = first[: found[0].parts["target"][0].start]
    verb = verb[: max(token.end for token in found[0].verb if token.start < len(verb)) :] + " "
    alone = len(found[0].parts) == 1
    verb += f"{found[0].place} " * bool(found[0].place and alone)
    lines = [first, *(verb + other for other in others)]
    last = tuple(noun.thing.id for noun in found[0].nouns.get("target", ()))
    read = [sentences(LineReader(scope, line, last))[:1] for line in lines[1:]]
    if not all(one and not one[0].absent and "target" in one[0].parts for one in read):
        return []
    if (
        not alone
    ):  # "The book in the urn and the loaf on the bench", or "the rope to the statue and the door".
        return lines if all(len(one[0].parts) > 1 for one in read) else []
    tail = lines[-1][read[-1][0].parts["target"][-1].end :]
    lines = [line + tail for line in lines[:-1]] + lines[-1:]
    return [one for line in lines for one in each_pile(scope, line) or [line]]


def each_alike(scope: Scope, command: str) -> list[str]:
    """ "Listen at each door" is a command for each. Nothing, unless there are several such things."""
    tokens = scope.grammar.tokens(command)
    for at, token in enumerate(tokens[:-1]) if scope.view.room else ():
        if at and token.word in scope.grammar.words.each:
            start = at + 1 + (tokens[at + 1].word == "of")
            end = next(
                (i for i in range(start, len(tokens)) if tokens[i].word in scope.grammar.joints), len(tokens)
            )
            nouns = named(LineReader(scope, command, ()), tokens[start:end])[0] if end > start else []
            nouns = [noun for noun in nouns if scope.is_like(noun, "not carried|foe|member|unreal")]
            before, after = command[: token.start], command[tokens[end - 1].end :]
            return [before + noun.thing.name + after for noun in nouns[:MOST_THINGS]] if nouns[1:] else []
    return each_pile(scope, command)


def each_pile(scope: Scope, command: str) -> list[str]:
    """ "Scoop up the coins" is the gold and the silver."""
    tokens = scope.grammar.tokens(command)
    last = tokens[-1].word if tokens and scope.view.room and len(scope.things("loot")) > 1 else ""
    if not (is_plural(last) or last in scope.grammar.words.masses):
        return []
    found = sentences(LineReader(scope, command, ()))[:1]
    if (
        not found
        or found[0].absent
        or found[0].act not in scope.grammar.words.getting
        or len(found[0].parts) != 1
    ):
        return []
    piles = [noun for noun in found[0].nouns.get("target", ()) if scope.is_like(noun, "loot")]
    start = command[: found[0].parts["target"][0].start] if piles[1:] else ""
    return [start + noun.thing.name for noun in piles if start]


def _each_by_form(scope: Scope, first: str, others: list[str]) -> list[str]:
    """For "buy rope, a lantern and three torches", which is no act."""
    words = stripped(scope.grammar, scope.grammar.tokens(first))
    if not (words[1:] and others and all(others)) or words[0].senses.isdisjoint(scope.grammar.words.listing):
        return []
    lines = [first, *(f"{first[: words[0].end]} {other}" for other in others)]
    return lines if all(best_meaning(scope, LineReader(scope, one, ()).readings()) for one in lines) else []


def each_of_all(scope: Scope, command: str) -> list[str] | Tokens:
    """The command for each thing that "all" stands for, or the words of an exception that isn't here."""
    match = _ALL.fullmatch(command)
    if not match or scope.view.room is None:
        return []
    left, place = match["left"] or "", match["place"] or ""
    reader, spared = LineReader(scope, command, ()), list[Noun]()
    for words in _exceptions(reader, match.start("left")) if left else ():
        joint = next((t for t in words[1:] if t.word in scope.grammar.places), None)
        nouns = named(reader, words[: words.index(joint)] if joint else words)[0]
        place = f" {command[joint.start :]}" if joint and not place else place
        if not nouns:
            return words
        spared += nouns
    found = sentences(LineReader(scope, f"{match['verb']} floor{place}", ()))[:1]
    if not found or found[0].absent or found[0].act not in scope.grammar.words.all_means:
        return []
    source = found[0].act == "take" or found[0].place == "from"
    things = [noun for noun in _meant(scope, found[0], spared) if noun not in spared]
    mine = "my " if found[0].act in ("drop", "put") else ""
    return [f"{match['verb']} {mine}{noun.thing.name}{'' if source else place}" for noun in things][
        :MOST_THINGS
    ]


def _exceptions(reader: LineReader, start: int) -> list[Tokens]:
    found: list[Tokens] = [()]
    for token in (token for token in reader.line if token.start >= start):
        if token.paused or token.word in ("and", "or"):
            found.append(())
        if token.word not in ("and", "or"):
            found[-1] += (token,)
    return [words for words in found if words]


def _meant(scope: Scope, sentence: Sentence, spared: list[Noun]) -> list[Noun]:
    """The first sort of thing that there is any of: "take all" is the treasure, or else whatever is loose."""
    view = scope.view
    using = next(sentence.commands())[0].using if sentence.act != "take" else ""
    for condition in scope.grammar.words.all_means[sentence.act]:
        nouns = [noun for noun in scope.nouns("thing") if scope.is_like(noun, condition)]
        if nouns and (not spared or any(noun in nouns for noun in spared)):
            break
    return [
        noun
        for noun in nouns
        if sentence.act == "examine"
        or view.allows(
            Command("handle", noun.thing.id, using, act=sentence.act, place=sentence.place * bool(using))
        )
    ]
