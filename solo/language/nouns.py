"""Finding the thing that some words name, among those that the party knows of."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import cast
from weakref import WeakKeyDictionary, proxy

from solo.game.view import View
from solo.language.grammar import Phrase, grammar_of
from solo.language.tokens import Token, Tokens, roots, singulars, words_of
from solo.play.things.implied import is_single, whole_of
from solo.terms import ReferentKind
from solo.world.commands import Command, Referent
from solo.world.sorts import fits

# How well words name a thing. From GUESSED on, some of them were set aside or completed.
NAMED, ALIASED, HEADED, DESCRIBED, GUESSED, UNNAMED = 0, 1, 2, 3, 10, 99
SHORTEST_PREFIX = 4
LONGEST_NAME = 12
_LINKS = ("of", "to", "on")  # "Potion of healing", "door to the east".
_AFTER_HEADS = (*_LINKS, "with", "from", "for", "in", "that", "marked")
_NO_ADJECTIVES = ("except", "but", "not", "or")


@dataclass(frozen=True, slots=True)
class Noun:
    thing: Referent
    kind: str
    name: Phrase
    aliases: tuple[Phrase, ...]
    own: frozenset[str]  # The roots of the words in its name.
    bag: frozenset[str]  # Those, and the roots of its other names.
    firsts: frozenset[str]  # The words with which its names begin, and with which they end.
    lasts: frozenset[str]
    heads: frozenset[str]  # What its names call it, in the singular too: the "flask" of a flask of oil.
    part: str = field(default="", compare=False)  # The part of it that a line named.

    def by_its(self, part: str) -> "Noun":
        return replace(self, part=part * singulars(part).isdisjoint(singulars(self.name[-1])))


Named = tuple[list[Noun], int]  # The things that some words fit, best first, and the cost of reading them so.


@lru_cache(maxsize=8192)
def _noun(thing: Referent, kind: str, noise: frozenset[str], verbal: bool) -> Noun:
    """Only in a method is "jamming" also "jam": an opening is not "open"."""
    stems = roots if verbal else singulars
    texts = [thing.name, *thing.words]
    if kind == "place" and thing.id.replace("-", "").isdigit():
        texts.append(thing.id)
    name, *aliases = (tuple(w for w in words_of(text) if w not in noise) or words_of(text) for text in texts)
    own = frozenset(root for word in name for root in stems(word))
    bag = own.union(root for alias in aliases for word in alias for root in stems(word))
    names = [words for words in (name, *aliases) if words]
    firsts, lasts = (frozenset(words[at] for words in names) for at in (0, -1))
    ends = [[*takewhile(lambda word: word not in _AFTER_HEADS, words)] or words for words in names]
    heads = frozenset(root for words in ends for root in singulars(words[-1]))
    return Noun(thing, kind, name, tuple(filter(None, aliases)), own, bag, firsts, lasts, heads)


def _is(tokens: Tokens, phrase: Phrase) -> bool:
    return len(tokens) == len(phrase) and all(w in t.senses for w, t in zip(phrase, tokens, strict=True))


class Scope:
    """The things that can be named in one View."""

    def __init__(self, view: View) -> None:
        self.view: View = proxy(view)
        self.grammar = grammar_of(view.rules)
        self.choices: dict[Command, str] | None = None
        self.kindred: dict[Token, list[tuple[int, Noun]]] = {}  # What each word might loosely stand for.
        self._things: dict[str, list[Referent]] = {}
        self._tellings: dict[str, tuple[frozenset[str], frozenset[str]]] = {}
        self._nouns: dict[tuple[str, ...], list[Noun]] = {}

    def things(self, kind: str) -> list[Referent]:
        if kind not in self._things:
            self._things[kind] = self.view.things(cast(ReferentKind, kind))  # The forms are content.
            if kind in ("foe", "thing") and self.view.prompt in ("fight", "encounter"):
                self._things[kind] = [self._with_ranks(one) for one in self._things[kind]]
        return self._things[kind]

    def _with_ranks(self, one: Referent) -> Referent:
        """A foe is also "the last one" or "the wounded goblin", while that is so."""
        said, foes = self.grammar.words.foe_ranks, self.view.fight.foes if self.view.fight else []
        if self.view.prompt == "encounter":  # Until they fight, any one of them stands for them all.
            met = one.id in (group.id for group in self.view.things("foe")[:1])
            return Referent(one.id, one.name, (*one.words, *said.get("big", ()))) if met else one
        if all(foe.id != one.id for foe in foes):
            return one
        hurt = sorted((foe for foe in foes if foe.hp is not None), key=lambda foe: foe.hp or 0)
        big, small = ([foe for foe in foes if size in foe.name.split()] for size in ("big", "small"))
        ranks = {
            "first": foes, "last": foes[-1:], "hurt": hurt, "big": big or foes, "small": small or foes[-1:],
            "hampered": [foe for foe in foes if foe.states],
        }  # fmt: skip
        own = [w for rank, best in ranks.items() if best and best[0].id == one.id for w in said.get(rank, ())]
        return Referent(one.id, one.name, (*one.words, *own))

    def nouns(self, *kinds: str) -> list[Noun]:
        if kinds not in self._nouns:
            noise, methods = self.grammar.noise, self.grammar.words.method_kinds
            self._nouns[kinds] = [_noun(t, k, noise, k in methods) for k in kinds for t in self.things(k)]
        return self._nouns[kinds]

    @cached_property
    def real(self) -> list[Noun]:
        return [noun for noun in self.nouns("thing") if not self.is_like(noun, "unreal")]

    @cached_property
    def implied(self) -> list[Noun]:
        """What can be named, though nothing has told of it. Each of the `singles` is one of several."""
        return [
            _noun(one, "thing", self.grammar.noise, False)
            for one in self.view.implied
            if not is_single(one.id)
        ]

    @cached_property
    def singles(self) -> dict[str, Noun]:
        ones = [one for one in self.view.implied if is_single(one.id)]
        return {whole_of(one.id): _noun(one, "thing", self.grammar.noise, False) for one in ones}

    def telling(self, noun: Noun) -> tuple[frozenset[str], frozenset[str]]:
        """The words that have been told of a thing itself, and those told near it."""
        id = noun.thing.id
        if id not in self._tellings:
            own, near = (
                frozenset[str]().union(*map(roots, words_of(text))) for text in self.view.telling(id)
            )
            way = self.is_like(noun, "way")  # Not the name of the room beyond.
            said = words_of(" ".join(one for one in noun.thing.words if not (way and one[:1].isupper())))
            self._tellings[id] = (
                own.union(*map(roots, said), self.view.thing_words[id] & self.grammar.qualities),
                near,
            )
        return self._tellings[id]

    def is_like(self, noun: Noun, condition: str) -> bool:
        """For one of `nouns("thing")`, and a condition such as a rule has."""
        return fits(condition, self.view.thing_words[noun.thing.id])

    @cached_property
    def told(self) -> frozenset[str]:
        """The words of the room's description."""
        return frozenset(words_of(self.view.description))

    def fits(self, tokens: Tokens, nouns: list[Noun]) -> list[tuple[Noun, int]]:
        """The nouns that the words fit at all, each with how well."""
        if len(tokens) > LONGEST_NAME:
            return []
        senses = frozenset[str]().union(*(token.senses for token in tokens))
        short = not tokens[1:] and tokens[0].word not in self.grammar.vocabulary
        nouns = [
            one
            for one in nouns
            if not senses.isdisjoint(one.bag) or (short and self._shortens(tokens[0], one))
        ]
        return [(noun, fit) for noun in nouns if (fit := self._fit(tokens, noun)) < UNNAMED]

    def named(self, tokens: Tokens, nouns: list[Noun]) -> tuple[list[Noun], int]:
        """The nouns that the words fit best, and how well."""
        found = self.fits(tokens, nouns)
        if not found and len(tokens) > 1 and tokens[-1].word == "one":
            return self.named(tokens[:-1], nouns)
        best = min((fit for _, fit in found), default=UNNAMED)
        return [noun for noun, fit in found if fit == best], best

    def _fit(self, tokens: Tokens, noun: Noun) -> int:
        strays = [token for token in tokens if token.senses.isdisjoint(noun.bag)]
        strays = [token for token in strays if not (token.word in _LINKS and token in tokens[1:-1])]
        if not strays:
            if tuple(token.word for token in tokens) == noun.name:
                return NAMED
            # A word that ends one name is as good as another thing's alias: "door" must ask which.
            if _is(tokens, noun.name) or (len(tokens) > 1 and any(_is(tokens, a) for a in noun.aliases)):
                return ALIASED
            if not tokens[-1].senses.isdisjoint(noun.name[-1:]) or any(_is(tokens, a) for a in noun.aliases):
                return HEADED
            return DESCRIBED
        if noun.kind == "item" and tokens[1:] and strays == [tokens[0]] and self._owns(tokens[0], noun):
            return GUESSED + self._fit(tokens[1:], noun)
        idle = self.grammar.words.idle_adjectives
        if all(
            self._shortens(token, noun) or (token.word in idle and token != tokens[-1]) for token in strays
        ):
            return GUESSED
        if noun.kind in self.grammar.words.scenery_kinds and self._embroiders(tokens, noun, strays):
            return GUESSED + len(strays)
        return UNNAMED

    def _owns(self, token: Token, noun: Noun) -> bool:
        """As in "Maud's potion". A verb to which it matters whose it is has a form for that."""
        if token.end - token.start == len(token.word):
            return False
        owners = [member for member in self.view.party.members if token.word in words_of(member.name)]
        return any(item.id == noun.thing.id for owner in owners for item in owner.items)

    def _shortens(self, token: Token, noun: Noun) -> bool:
        word = token.word
        return (
            len(word) >= SHORTEST_PREFIX
            and word not in self.grammar.vocabulary
            and any(full.startswith(word) for full in (noun.bag if noun.kind == "exit" else noun.own))
        )

    def _embroiders(self, tokens: Tokens, noun: Noun, strays: list[Token]) -> bool:
        """Whether extra words are harmless: "heavy old door" is the door, but "west" is never east."""
        grammar = self.grammar
        if any(token.paused for token in tokens[1:]) or any(map(grammar.tells_apart, strays)):
            return False
        if noun.kind == "exit" and all(
            not token.roots.isdisjoint(grammar.words.ways_out) for token in strays
        ):
            return any(not token.senses.isdisjoint(grammar.words.telling) for token in tokens)
        end = next((i for i, token in enumerate(tokens) if token.word in grammar.joints), len(tokens))
        if (
            any(token.led or token.word in _NO_ADJECTIVES for token in tokens[1:end])
            or "all" in tokens[0].senses
        ):
            return False  # "The rats some food" is two things.
        if not end or tokens[end - 1] in strays or tokens[-1].word in (*grammar.prepositions, "one"):
            return False
        others = [other for other in self.nouns("exit", "chest", "member", "item") if other is not noun]
        return not any(
            token.word in grammar.verbs or any(other.name[-1:] == (token.word,) for other in others)
            for token in strays
            if token.word not in grammar.joints
        )


_SCOPES: WeakKeyDictionary[View, Scope] = WeakKeyDictionary()


def scope_of(view: View) -> Scope:
    if view not in _SCOPES:
        _SCOPES[view] = Scope(view)
    return _SCOPES[view]
