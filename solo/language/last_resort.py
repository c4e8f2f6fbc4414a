"""Making what can be made of a line that no form and no sentence fits.

Its verb and its things are picked out wherever they stand, and the other words are passed over.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from solo.language.act_grammar import verbs_at
from solo.language.acting import meaning_of_act
from solo.language.addressing import LONGEST_NAME, addressed, stripped
from solo.language.gist import gist
from solo.language.naming import named
from solo.language.not_understood import not_here
from solo.language.nouns import GUESSED, Noun, Scope
from solo.language.phrasing import say
from solo.language.questions import says
from solo.language.readings import LineReader, is_move
from solo.language.sentence import Sentence
from solo.language.tokens import Token, Tokens, begins
from solo.play.things.acts import HANDLE
from solo.world.commands import Command
from solo.world.parser_memory import Memory

MOST_THINGS = 3


@dataclass(slots=True)
class Mention:
    words: Tokens
    nouns: list[Noun]
    place: str  # That of the nearest preposition before it, or "with".


def by_its_words(reader: LineReader, memory: Memory) -> Command | None:
    """The first known verb, with the things that follow.

    It is taken unasked if it is only a look, or if the verb leads the line and no thing is left over.
    """
    scope = reader.scope
    who, tokens = _order(reader)
    tokens = gist(scope, tokens)
    for at, token in enumerate(() if not tokens or tokens[0].led else tokens):
        verbs = [] if token.led else list(verbs_at(reader.grammar, tokens[at:]))
        for act, verb, rest in sorted(verbs, key=lambda found: -len(found[1])):
            things, spare = mentions(reader, rest, who)
            if _lacking(scope, spare, strictly=True) or any(map(_is_an_owner, things)):
                return None
            for sentence in _arrangements(act, verb, who, things[:MOST_THINGS]):
                meaning = meaning_of_act(reader, sentence)
                if not meaning.allowed or meaning.doubt:
                    continue
                if not is_move(meaning.command.verb) or scope.view.only_looks(meaning.command):
                    return meaning.command
                if not at and len(sentence.nouns) == len(things) and _is_its_object(reader, rest, things[0]):
                    return meaning.command
                _offer(scope, meaning.command, memory)
        if verbs:
            break
    return None


def _is_its_object(reader: LineReader, rest: Tokens, thing: Mention) -> bool:
    """Whether only small words or an adjective come before the thing, and no second deed follows."""
    grammar, at = reader.grammar, rest.index(thing.words[0])
    small = (*grammar.words.small_words, *grammar.words.particles, *grammar.words.portions)
    before = [token for token in rest[:at] if token.word not in small]
    joined = any(token.word in ("and", "or", "but") or token.paused for token in rest)
    return not joined and (not before or (before == [rest[at - 1]] and not rest[at].led))


def by_its_cue(reader: LineReader, memory: Memory, *, leading: bool) -> Command | None:
    """A stunt, a gesture or first aid, known by one telling word. If `leading`, that must be the verb."""
    scope, view = reader.scope, reader.scope.view
    who, tokens = _order(reader)
    cued = [(at, act) for at in range(1 if leading else len(tokens)) for act in _cued(scope, tokens[at:])]
    unsorted = "" if leading or cued else reader.grammar.words.any_stunt.get(view.prompt, "")
    if not (cued or unsorted):
        return None
    things, spare = mentions(reader, tokens[1:], who)
    if lacking := _lacking(scope, spare):
        if cued and cued[0][0] == 0 and not leading and view.prompt != "explore":
            raise not_here(reader, lacking, memory, packed=True)
        return None
    foes, friends, tools = (
        [noun.thing.id for one in things for noun in one.nouns if scope.is_like(noun, sort)]
        for sort in ("foe", "member", "portable|heavy, not dead|clue|part|trap|chest|vital")
    )
    if unsorted and not (foes and tokens[0].senses.isdisjoint(reader.grammar.vocabulary)):
        return None
    anyone = [noun.thing.id for noun in scope.nouns("thing") if scope.is_like(noun, "foe")]
    targets = [id for id in friends if id != who][:1] + (foes or anyone)[:1]
    for act in [act for _, act in cued] or [unsorted]:
        for command in (
            Command(HANDLE, target, who=who, act=act, tool=tool)
            for target in targets
            for tool in (*tools[:1], "")
        ):
            if view.allows(command):
                if unsorted:
                    _offer(scope, command, memory)
                return command
    return None


def _is_an_owner(one: Mention) -> bool:
    """The "Wren's" of "Wren's mace", when she has none."""
    last = one.words[-1]
    return last.end - last.start > len(last.word)


def _cued(scope: Scope, tokens: Tokens) -> list[str]:
    grammar = scope.grammar
    cues = grammar.cues.get(scope.view.prompt, ())
    return [act for said, act in cues if begins(tokens, said)]


def _order(reader: LineReader) -> tuple[str, Tokens]:
    bare = stripped(reader.grammar, reader.line)
    who, order = addressed(reader.scope, bare)
    return who, order or bare


def _offer(scope: Scope, command: Command, memory: Memory) -> None:
    memory.guess = say(scope, command)
    raise says(scope, "nearest", act=memory.guess)


def mentions(reader: LineReader, tokens: Tokens, who: str) -> tuple[list[Mention], list[Token]]:
    """The things that some words name, in order, and the words that name none."""
    grammar, found, spare, place, at = reader.grammar, list[Mention](), list[Token](), "", 0
    while at < len(tokens) and not (found and tokens[at].word in grammar.words.digressions):
        token, length = tokens[at], 1
        if "with" in token.senses:
            place = "with"
        elif token.word in grammar.joints:
            place = next((key for said, key in grammar.places.get(token.word, ()) if not said[1:]), place)
        elif one := _name_at(reader, tokens[at : at + LONGEST_NAME], who, place):
            limb = place == "with" and reader.scope.is_like(one.nouns[0], "member")
            found += [one] * (not limb and all(one.nouns != other.nouns for other in found))
            length = len(one.words)
            if spare and spare[-1] == tokens[at - 1] and not token.led:  # It was an adjective.
                spare[-1] = spare[-1]._replace(led=False)
        else:
            spare.append(token)
        at += length
    return found, spare


def _name_at(reader: LineReader, tokens: Tokens, who: str, place: str) -> Mention | None:
    """The longest name that begins here."""
    if tokens[0].word in ("this", "that", "these", "those"):
        return None
    for end in range(len(tokens), 0, -1):
        words = tokens[:end]
        if any(token.word in reader.grammar.joints or token.led for token in words[1:]):
            continue
        nouns, fit = named(reader, words, who)
        if nouns and fit < GUESSED and not reader.scope.is_like(nouns[0], "unreal"):
            return Mention(words, nouns, place)
    return None


def _lacking(scope: Scope, spare: list[Token], *, strictly: bool = False) -> Tokens:
    """ "Take the sword from the table" is not about the table, and "the west door" is no other door.

    Taken `strictly`, whatever has an article is a thing, though the lexicon lacks it.
    """
    words, nouns = scope.grammar.words, scope.view.rules.things.nouns
    harmless = {*words.parts, *words.portions, *words.body_parts, *words.limbs, *words.figures, *scope.told}
    things = [one for one in spare if one.roots.isdisjoint(harmless)]
    things = [one for one in things if one.roots & nouns.keys() or (strictly and one.led)]
    return tuple(
        things or [one for one in spare if one.word in words.telling and one.word in words.directions]
    )[:1]


def _arrangements(act: str, verb: Tokens, who: str, things: list[Mention]) -> Iterator[Sentence]:
    """With as many of the things as will go. The first is never left out, unless it is the tool."""
    tools = [one for one in things if one.place == "with"][:1]
    rest = [one for one in things if one.place != "with"]
    for count in (1, 0) if rest else ():
        for others in combinations(rest[1:], count):
            roles = dict(zip(("target", "using"), (rest[0], *others), strict=False))
            roles |= {"tool": tools[0]} if tools else {}
            parts = {name: one.words for name, one in roles.items()}
            nouns = {name: one.nouns for name, one in roles.items()}
            yield Sentence(act, verb, who, (others[0].place or "on") if others else "", parts, nouns)
