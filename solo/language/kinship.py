"""Names that are no thing's own: a synonym, a class, a part, or words from what was told of it."""

from collections.abc import Iterator

from solo.generate.things.lexicon import kind_of
from solo.language.nouns import DESCRIBED, GUESSED, HEADED, SHORTEST_PREFIX, UNNAMED, Named, Noun, Scope
from solo.language.tokens import Token, Tokens, singulars
from solo.world.sorts import fits

AKIN, CLASSED, TOLD, NEAR, PART = range(DESCRIBED + 1, DESCRIBED + 6)
# What a word counts for, if it is in the thing's name or was told of it. One told only near it counts for 1.
IN_NAME, EXPLAINED = 5, 4


def bearing(scope: Scope, noun: Noun, words: Tokens) -> int:
    """How much the words have to do with a thing. "Thorny" has to do with thorns."""
    own, near = scope.telling(noun)
    known = scope.grammar.words
    said = [
        token.senses.union(
            (token.word.removesuffix("y"), f"{token.word}y"),
            *(group for group in known.like_adjectives if token.word in group),
        )
        for token in words
        if token.led or token.word not in known.small_words
    ]
    name = noun.own if scope.is_like(noun, "way") else noun.bag
    return sum(IN_NAME if one & name else EXPLAINED if one & own else bool(one & near) for one in said)


def likeliest(scope: Scope, nouns: list[Noun], words: Tokens) -> list[Noun]:
    if not nouns[1:] or any(noun.thing.id not in scope.view.thing_words for noun in nouns):
        return nouns
    scores = [(bearing(scope, noun, words), _by_its_look(scope, noun, words)) for noun in nouns]
    return [noun for noun, score in zip(nouns, scores, strict=True) if score == max(scores)]


def _by_its_look(scope: Scope, noun: Noun, words: Tokens) -> bool:
    """Any door may be called a gate, but "the gate" is the one that looks like one."""
    looks = [name for name in noun.aliases if name[1:]] if scope.is_like(noun, "way") else []
    return any(token.word in name and token.word not in noun.own for token in words for name in looks)


def is_vague(scope: Scope, head: Token) -> bool:
    return not head.roots.isdisjoint(scope.grammar.words.vague)


def is_part(scope: Scope, token: Token) -> bool:
    return not singulars(token.word).isdisjoint(scope.grammar.parts)


def has_part(scope: Scope, noun: Noun, token: Token) -> bool:
    """Whether it is a part that anything may have, or that this sort of thing does."""
    known, said = scope.grammar.words, singulars(token.word)
    having = (*known.parts_of.items(), *known.bits_of.items())
    own = [part for like, parts in having if scope.is_like(noun, like) for part in parts]
    return not (
        said.isdisjoint((*known.parts, *known.body_parts)) and _kin(scope, token).union(said).isdisjoint(own)
    )


def loosely(scope: Scope, words: Tokens, recent: tuple[str, ...] = ()) -> Named:
    """The last word says what it is. The others choose among the things that it might be."""
    head = words[-1]._replace(led=words[0].led, article=words[0].article, owned=words[0].owned)
    known = scope.grammar.words
    if head.word in known.particles:
        return [], UNNAMED
    others = tuple(one for one in words[:-1] if one.word not in (*known.idle_adjectives, *known.placings))
    found = [(bearing(scope, noun, others), fit, noun) for fit, noun in candidates(scope, head)]
    if all(fit > DESCRIBED for _, fit, _ in found):
        found += _by_adjectives(scope, head, others, recent)
    # "The ticking jar" is a jar, though more was told of the ticking.
    found = [one for one in found if one[0] and one[1] == HEADED and scope.is_like(one[2], "loose")] or found
    if head.article not in ("the", ""):  # "A small stone" is any that comes to hand.
        found = [one for one in found if one[1] <= DESCRIBED] or found
    if not found:
        return [], UNNAMED
    # "The fallen stones" are in nobody's pack, if there are any others.
    ranks = [
        (
            -(score // EXPLAINED),
            scope.is_like(one, "carried") != head.owned and bool(others) and head.article not in ("a", "an"),
            fit,
            -score,
        )
        for score, fit, one in found
    ]
    best = min(ranks)
    nouns = [noun for rank, (_, _, noun) in zip(ranks, found, strict=True) if rank == best]
    strays = [one for one in others if not bearing(scope, nouns[0], (one,))]
    if any(_is_no_adjective(scope, token, nouns[0]) for token in strays):
        return [], UNNAMED
    lexicon = scope.view.rules.things.nouns
    if best[2] >= TOLD and head.roots.isdisjoint(lexicon) and any(one.word in lexicon for one in strays):
        return [], UNNAMED  # "The wire overhead" is not whatever else is overhead.
    nouns.sort(key=lambda noun: noun.thing.id not in recent)
    return nouns, best[2] + (GUESSED + len(strays) if strays else 0)


def _by_adjectives(
    scope: Scope, head: Token, others: Tokens, recent: tuple[str, ...]
) -> Iterator[tuple[int, int, Noun]]:
    """ "The black stuff", "the marble disc" and "the alabaster panels" are whatever is said to be so."""
    grammar, vague = scope.grammar, is_vague(scope, head)
    strange = head.led and head.word not in grammar.vocabulary and not kind_of(grammar.rules, head.word)
    whole = vague or strange or not singulars(head.word).isdisjoint(grammar.words.shapes)
    fixed = head.article == "the" and _is_fixture(scope, head)  # "The brass tube" may be a telescope.
    last = recent[: vague and head.led and not others]
    part = is_part(scope, head) and head.article not in ("a", "an")
    for noun in scope.nouns("thing") if (whole or part or fixed) and (others or last) else ():
        score = bearing(scope, noun, others) if scope.is_like(noun, "not unreal|member|carried") else 0
        if noun.thing.id in last or (whole and score >= (1 if vague else EXPLAINED)):
            yield score, PART, noun.by_its(head.word * part)
        elif part and score >= EXPLAINED and has_part(scope, noun, head):
            yield score, PART, noun.by_its(head.word)
        elif fixed and score == IN_NAME * len(others) and scope.is_like(noun, "loose"):
            yield 0, GUESSED, noun


def _is_fixture(scope: Scope, head: Token) -> bool:
    kind = scope.view.rules.things.kinds.get(kind_of(scope.view.rules, head.word))
    return (
        kind is not None
        and not {"portable", "unreal"} & set(kind.traits)
        and head.word not in scope.grammar.words.ways_out
    )


def _is_no_adjective(scope: Scope, token: Token, noun: Noun) -> bool:
    grammar = scope.grammar
    if token.word in grammar.words.directions and scope.is_like(noun, "several, not way"):
        return False
    if (token.word in grammar.words.small_words and not token.led) or grammar.tells_apart(token):
        return True
    names = (noun.name[-1:] for noun in scope.nouns("exit", "chest", "member", "item"))
    return (token.word in grammar.verbs and not token.led) or (token.word,) in names


def candidates(scope: Scope, head: Token) -> list[tuple[int, Noun]]:
    """Each thing that one word might stand for, with the cost of taking it so."""
    word = head._replace(start=0, end=0, paused=False)
    if word not in scope.kindred:
        scope.kindred[word] = list(_candidates(scope, word))
    return scope.kindred[word]


def _candidates(scope: Scope, head: Token) -> Iterator[tuple[int, Noun]]:
    words, said = scope.grammar.words, singulars(head.word)
    kin = _kin(scope, head)
    classes = [like for like, names in words.classes.items() if not said.isdisjoint(names)]
    having = [like for like, names in words.parts_of.items() if not said.isdisjoint(names)]
    stems = [word for word in said if len(word) >= SHORTEST_PREFIX and word in scope.view.rules.things.nouns]
    kind, the = kind_of(scope.view.rules, head.word), head.article == "the"
    spoken = any(noun.heads & said and scope.is_like(noun, "unreal") for noun in scope.nouns("thing"))
    small = head.word in (*words.small_words, *words.particles) or scope.grammar.tells_apart(head)
    things = scope.view.rules.things
    stuffs = things.adjectives.keys() | things.materials.keys()  # A clay bird is no mud.
    # "Take cover" names nothing.
    tellable = (head.led or head.word not in scope.grammar.vocabulary) and not (small or head.owned)
    for noun in scope.real:
        # A door is also called by its handle, but not by other words for a handle.
        strict = scope.is_like(noun, "way|floor|wall|ceiling|air")
        heads = singulars(noun.name[-1]) if strict else noun.heads
        told = tellable and scope.is_like(noun, "not carried|member")
        own, near = scope.telling(noun) if told else (frozenset[str](), frozenset[str]())
        plain = scope.is_like(noun, "gear, not weapon|coin")  # Thieves' picks are no pickaxe.
        compound = told and stems and any(_ends_in(one, stems) for one in heads)
        akin = (kin - noun.heads - said - stuffs) & own if head.article not in ("a", "an") else set()
        if not heads.isdisjoint(said):
            yield HEADED, noun
        elif (heads & noun.own if plain else heads) & kin or compound:
            # "The bolt" is a door's before it is another word for an arrow in the pack.
            yield (PART + 1 if the and scope.is_like(noun, "carried") else AKIN), noun
        elif classes and any(fits(like, _sorts(scope, noun)) for like in classes):
            yield CLASSED, noun
        elif said & own or f"{head.word}y" in own:
            yield TOLD, noun.by_its(head.word)  # "The moss" may be a mossy door.
        elif akin:
            yield TOLD, noun.by_its(min(akin))
        elif (the and not kind and any(_is_like_word(head.word, word) for word in own - stuffs)) or (
            (spoken or the) and said & near
        ):
            yield NEAR, noun.by_its(head.word)
        elif the and kind in words.one_as_another and fits(f"{kind}, loose", _sorts(scope, noun)):
            yield NEAR, noun
        elif the and any(scope.is_like(noun, like) for like in having):
            yield PART, noun.by_its(head.word)
    for noun in scope.implied:
        common = scope.is_like(noun, "oddment")
        if not noun.heads.isdisjoint(said):
            yield (TOLD if common and head.article == "the" else DESCRIBED), noun
        elif not (common or noun.heads.isdisjoint(kin)):
            yield CLASSED, noun


def _sorts(scope: Scope, noun: Noun) -> frozenset[str]:
    """A puzzle's briars obey its own rules, but are a plant all the same."""
    words = scope.view.thing_words[noun.thing.id]
    return (
        words | {kind_of(scope.view.rules, noun.thing.name)} if words & {"part", "clue", "fixture"} else words
    )


def _kin(scope: Scope, head: Token) -> set[str]:
    """A word that the game doesn't know goes by its ending: a washtub is a tub, but a bloodstone no block."""
    grammar, said = scope.grammar, set(singulars(head.word))
    if not (kind_of(grammar.rules, head.word) or said & grammar.kin.keys() or said & grammar.vocabulary):
        ends = [word[at:] for word in said for at in range(SHORTEST_PREFIX, len(word) - 2)]
        said = {
            end for end in ends if end in grammar.rules.things.nouns
        } - grammar.rules.things.materials.keys()
    return {
        root for word in said for other in (word, *grammar.kin.get(word, ())) for root in singulars(other)
    }


def _ends_in(word: str, stems: list[str]) -> bool:
    """ "The bones" may be marrowbones."""
    return any(word[SHORTEST_PREFIX:].endswith(stem) for stem in stems)


def _is_like_word(said: str, told: str) -> bool:
    """ "The inlay" of what is inlaid, "the trog" and "the eyelashes"."""
    stem = said[: max(SHORTEST_PREFIX, len(said) - 1)]
    begins = len(stem) >= SHORTEST_PREFIX and told.startswith(stem) and len(told) > len(said)
    return begins or (len(told) > SHORTEST_PREFIX and (said.endswith(told) or said.startswith(told)))
