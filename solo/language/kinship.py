"""Names that are no thing's own: a synonym, a class, a part, or words from what was told of it."""

from collections.abc import Iterator

from solo.language.nouns import DESCRIBED, GUESSED, HEADED, SHORTEST_PREFIX, UNNAMED, Named, Noun, Scope
from solo.language.tokens import Token, Tokens, singulars

AKIN, CLASSED, TOLD, PART = range(DESCRIBED + 1, DESCRIBED + 5)
EXPLAINED = 2  # The weight of a word that is told of the thing itself, and not just near it.


def bearing(scope: Scope, noun: Noun, words: Tokens) -> int:
    """How much the words have to do with a thing."""
    own, near = scope.telling(noun)
    small, same = scope.grammar.words.small_words, scope.grammar.words.like_adjectives
    said = [
        token.senses.union(*(group for group in same if token.word in group))
        for token in words
        if token.word not in small
    ]
    return sum(EXPLAINED if senses & own else bool(senses & near) for senses in said)


def likeliest(scope: Scope, nouns: list[Noun], words: Tokens) -> list[Noun]:
    scores = [bearing(scope, noun, words) for noun in nouns]
    return [noun for noun, score in zip(nouns, scores, strict=True) if score == max(scores)]


def loosely(scope: Scope, words: Tokens, recent: tuple[str, ...] = ()) -> Named:
    """The last word says what it is. The others choose among the things that it might be."""
    head, others = words[-1]._replace(led=words[0].led, article=words[0].article), words[:-1]
    found = [(bearing(scope, noun, others), fit, noun) for fit, noun in candidates(scope, head)]
    if is_vague(scope, head):
        any_thing = [
            noun for noun in scope.nouns("thing") if scope.is_like(noun, "not unreal|member|carried")
        ]
        told = [(bearing(scope, noun, others), PART, noun) for noun in any_thing]
        last = head.led and not others
        found += [one for one in told if one[0] or (last and one[2].thing.id in recent[:1])]
    if not found:
        return [], UNNAMED
    best = min((-score, fit) for score, fit, _ in found)
    nouns = [noun for score, fit, noun in found if (-score, fit) == best]
    idle = scope.grammar.words.idle_adjectives
    strays = [one for one in others if one.word not in idle and not bearing(scope, nouns[0], (one,))]
    if any(_is_no_adjective(scope, token) for token in strays):
        return [], UNNAMED
    nouns.sort(key=lambda noun: noun.thing.id not in recent)
    return nouns, best[1] + (GUESSED + len(strays) if strays else 0)


def is_vague(scope: Scope, head: Token) -> bool:
    return not head.roots.isdisjoint(scope.grammar.words.vague)


def _is_no_adjective(scope: Scope, token: Token) -> bool:
    grammar = scope.grammar
    if token.word in grammar.words.small_words or grammar.tells_apart(token):
        return True
    names = (noun.name[-1:] for noun in scope.nouns("exit", "chest", "member", "item"))
    return token.word in grammar.verbs or (token.word,) in names


def candidates(scope: Scope, head: Token) -> Iterator[tuple[int, Noun]]:
    """Each thing that one word might stand for, with the cost of taking it so."""
    words, said = scope.grammar.words, singulars(head.word)
    kin = {root for word in said for other in scope.grammar.kin.get(word, ()) for root in singulars(other)}
    classes = [like for like, names in words.classes.items() if not said.isdisjoint(names)]
    having = [like for like, names in words.parts_of.items() if not said.isdisjoint(names)]
    stems = [word for word in said if len(word) >= SHORTEST_PREFIX and word in scope.view.rules.things.nouns]
    marked = head.led or head.word not in scope.grammar.vocabulary  # "Take cover" names nothing.
    for noun in scope.nouns("thing"):
        # A door is also called by its handle, but not by other words for a handle.
        heads = (
            noun.heads if scope.is_like(noun, "not way|floor|wall|ceiling|air") else singulars(noun.name[-1])
        )
        if scope.is_like(noun, "unreal"):
            continue
        if not heads.isdisjoint(said):
            yield HEADED, noun
        elif not heads.isdisjoint(kin) or any(
            one[SHORTEST_PREFIX - 1 :].endswith(stem) for one in heads for stem in stems
        ):  # "The bones" may be marrowbones.
            yield AKIN, noun
        elif any(scope.is_like(noun, like) for like in classes):
            yield CLASSED, noun
        elif marked and scope.is_like(noun, "not carried|member") and _is_told(scope, noun, head):
            yield TOLD, noun.by_its(head.word)
        elif head.article == "the" and any(scope.is_like(noun, like) for like in having):
            yield PART, noun.by_its(head.word)
    for noun in scope.implied:
        if not noun.heads.isdisjoint(said):
            yield (TOLD if scope.is_like(noun, "oddment") and head.article == "the" else DESCRIBED), noun
        elif not noun.heads.isdisjoint(kin) and scope.is_like(noun, "not oddment"):
            yield CLASSED, noun


def _is_told(scope: Scope, noun: Noun, head: Token) -> bool:
    """ "The moss" may be a mossy door, and "the patches" the places on a wall."""
    if head.word in (
        *scope.grammar.words.small_words,
        *scope.grammar.words.particles,
    ) or scope.grammar.tells_apart(head):
        return False
    said = singulars(head.word)
    akin = {other for word in said for other in (*scope.grammar.kin.get(word, ()), f"{word}y")}
    return not scope.telling(noun)[0].isdisjoint(said | (akin - noun.heads))
