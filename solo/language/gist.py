"""The core of an order: what is to be done, without why or in what manner."""

from solo.language.addressing import stripped
from solo.language.grammar import Grammar
from solo.language.nouns import GUESSED, Scope
from solo.language.tokens import Token, Tokens, leading
from solo.language.why_and_how import begins_purpose


def gist(scope: Scope, tokens: Tokens) -> Tokens:
    """What is to be done, without why or in what manner. "Use X to VERB Y" is "VERB Y with X"."""
    grammar = scope.grammar
    words, tokens = (
        grammar.words,
        _without_guise(
            grammar, _without_manners(grammar, _with_its_real_verb(grammar, _where_sought(tokens)))
        ),
    )
    kept = telling_words(scope, tokens)
    kept = kept[: next((at for at in range(1, len(kept)) if begins_purpose(grammar, kept, at)), len(kept))]
    kept = kept[: next((at for at in range(2, len(kept) - 1) if _is_participle(scope, kept, at)), len(kept))]
    aims = [at for at in range(2, len(kept) - 1) if kept[at].word == "to" and _is_verb(scope, kept[at + 1 :])]
    if not aims or not kept[0].roots.isdisjoint(words.summons):
        return stripped(grammar, kept)
    at = aims[0]
    if "use" not in kept[0].roots:
        return kept[:at]
    joint = grammar.token("with", kept[0].start, kept[0].start, False)
    return (*gist(scope, kept[at + 1 :]), joint, *kept[1:at])


def forbids(scope: Scope, tokens: Tokens) -> bool:
    """Whether there is a "not" in the order itself, and not only in its reason or its manner."""
    return any(token.word in scope.grammar.negations for token in gist(scope, tokens))


def telling_words(scope: Scope, tokens: Tokens) -> Tokens:
    """The words without their adverbs, or the "her" of "her potion"."""
    return tuple(
        token
        for token, after in zip(tokens, (*tokens[1:], None), strict=False)
        if not (is_adverb(scope, token) or _is_possessive(scope.grammar, token, after))
    )


def _where_sought(tokens: Tokens) -> Tokens:
    """ "Look for loose stones in the wall" is "search the wall", and so is "scan the wall for them"."""
    if len(tokens) > 4 and tokens[1].word == "for" and not tokens[0].senses.isdisjoint(("look", "search")):
        for at in range(3, len(tokens) - 1):
            if tokens[at].word in ("in", "on", "among", "along", "behind", "under", "inside", "around"):
                return (_as_search(tokens[0]), *tokens[at + 1 :])
    if tokens[2:] and "listen" in tokens[0].roots and tokens[1].word == "for":
        at = next((at for at in range(3, len(tokens)) if tokens[at].word == "at"), len(tokens))
        return (tokens[0], *tokens[at:])
    at = next((at for at in range(2, len(tokens) - 1) if tokens[at].word == "for"), 0)
    if at and tokens[1].led and not tokens[0].roots.isdisjoint(("scan", "check", "inspect")):
        return (_as_search(tokens[0]), *tokens[1:at])
    return tokens


def _as_search(token: Token) -> Token:
    search = frozenset({"search"})
    return token._replace(word="search", roots=search, senses=search)


def _with_its_real_verb(grammar: Grammar, tokens: Tokens) -> Tokens:
    """ "Give the cord a gentle tug" is "tug the cord", and "take a leap over it" is "leap over it"."""
    if not tokens or tokens[0].roots.isdisjoint(grammar.words.light_verbs):
        return tokens
    start = max(
        (at for at, token in enumerate(tokens) if token.led and _deed_in(grammar, tokens[at:])), default=0
    )
    if not start or (start > 1) != ("give" in tokens[0].roots):
        return tokens
    end = start + _deed_in(grammar, tokens[start:])
    rest = tokens[end + 1 :] if tokens[end:] and tokens[end].word in ("of", "at") else tokens[end:]
    return (tokens[end - 1]._replace(led=False), *tokens[1:start], *rest)


def _deed_in(grammar: Grammar, tokens: Tokens) -> int:
    """The length of a phrase such as "good hard shove", which ends in a verb that is no thing's name."""
    length = next((at for at, token in enumerate(tokens) if token.word in grammar.joints), len(tokens))
    word = tokens[length - 1].word
    only_a_deed = word not in grammar.rules.things.nouns or (
        length > 1 and tokens[0].word in ("good", "quick", "quarter", "half", "full")
    )
    return length if 0 < length <= 3 and word in grammar.acts and only_a_deed else 0


def _without_guise(grammar: Grammar, tokens: Tokens) -> Tokens:
    """ "Use the bench as a ram on the door" is "ram the door with the bench". Other guises are left out."""
    for at in range(2, len(tokens) - 1):
        last = tokens[-1]
        verb = next((verb for verb, nouns in grammar.words.guises.items() if last.word in nouns), "")
        if tokens[at].word == "as" and "use" in tokens[0].roots and verb and at == len(tokens) - 2:
            return (
                *(grammar.token(word, last.start, last.end, False) for word in verb.split()),
                *tokens[1:at],
            )
        if tokens[at].word == "as" and tokens[at + 1].led:
            end = next(
                (i for i in range(at + 2, len(tokens)) if tokens[i].word in grammar.joints), len(tokens)
            )
            guise = tokens[end - 1]
            if "use" in tokens[0].roots and guise.word in grammar.acts and tokens[end + 1 :]:
                joint = grammar.token("with", tokens[at].start, tokens[at].end, False)
                return (guise._replace(led=False), *tokens[end + 1 :], joint, *tokens[1:at])
            return tokens[:at] + tokens[end:]
    return tokens


def _without_manners(grammar: Grammar, tokens: Tokens) -> Tokens:
    words = tuple(token.word for token in tokens)
    for at in range(1, len(words)):
        if said := leading(words[at:], grammar.manners):
            return _without_manners(grammar, tokens[:at] + tokens[at + len(said) :])
    return tokens


def _is_participle(scope: Scope, tokens: Tokens, at: int) -> bool:
    """The "wearing" of "pick the toadstools wearing gloves", after which comes only the manner."""
    token, word, grammar = tokens[at], tokens[at].word, scope.grammar
    if tokens[at - 1].word in (*grammar.joints, *grammar.negations, "and", "try"):
        return False  # "By cutting it" is the method, and "without touching it" forbids.
    if token.led or not word.endswith("ing") or word in grammar.vocabulary or word in scope.told:
        return False
    return not token.roots.isdisjoint(grammar.acts) and not any(
        word in one.bag for one in scope.nouns("thing")
    )


def is_adverb(scope: Scope, token: Token) -> bool:
    word, grammar = token.word, scope.grammar
    if word in grammar.words.intensifiers:
        return True
    named = any(word in noun.bag for noun in scope.nouns("thing", "member")) if word.endswith("ly") else True
    return not (named or token.led or len(word) < 6 or word in grammar.acts or word in grammar.verbs)


def _is_possessive(grammar: Grammar, token: Token, after: Token | None) -> bool:
    """The "her" of "her potion", but not of "give her the potion"."""
    if token.word not in grammar.words.possessives or after is None:
        return False
    return not (after.led or after.word in grammar.joints)


def _is_verb(scope: Scope, tokens: Tokens) -> bool:
    """After "to", a word that could be a verb is one, unless the words name something."""
    first, grammar = tokens[0], scope.grammar
    if first.led or first.word in grammar.joints or first.word in grammar.pronouns:
        return False
    if not (first.word in grammar.acts or first.word in grammar.verbs):
        # Whatever takes an object is a verb, known or not: "to fool the guards".
        takes = bool(tokens[1:]) and (tokens[1].led or tokens[1].word in grammar.pronouns)
        return takes and not scope.named(tokens[:1], scope.nouns("thing", "place", "member"))[0]
    if tokens[1:] and tokens[1].led:
        return True
    return scope.named(tokens, scope.nouns("thing", "place", "member"))[1] >= GUESSED
