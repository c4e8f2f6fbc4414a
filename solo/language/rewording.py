"""Plainer ways to put a line, each of which is tried against the forms."""

from solo.language.declarations import step_at
from solo.language.grammar import Grammar
from solo.language.nouns import GUESSED, Scope
from solo.language.purposes import begins_purpose
from solo.language.tokens import Token, Tokens, begins, leading

_LONGEST_NAME = 4


def rewordings(scope: Scope, line: Tokens) -> list[tuple[str, Tokens]]:
    """The line as typed, and then its plainer versions, each with the member to whom it is spoken."""
    line = _from_afar(scope, _of_it(scope.grammar, _without_bystanders(scope.grammar, line)))
    bare = _tool_last(scope.grammar, stripped(scope.grammar, line))
    plain = [("", line), ("", bare), addressed(scope, bare)]
    plain += [(who, core) for who, tokens in plain[1:] if (core := gist(scope, tokens)) != tokens]
    plain = list(dict.fromkeys(plain))
    versions = plain + [(who, _without_idioms(scope.grammar, tokens)) for who, tokens in plain]
    versions += [(who, _lifted(scope, tokens)) for who, tokens in plain]
    return [(who, tokens) for who, tokens in dict.fromkeys(versions) if tokens]


def stripped(grammar: Grammar, tokens: Tokens) -> Tokens:
    """The words without "I would like to", "now" and their kind at either end."""
    while len(tokens) > 1 and not grammar.courteous.isdisjoint((tokens[0].word, tokens[-1].word)):
        words = tuple(token.word for token in tokens)
        if opener := next((p for p in grammar.openers if len(p) < len(words) and words[: len(p)] == p), ()):
            tokens = tokens[len(opener) :]
        elif end := next((p for p in grammar.closers if len(p) < len(words) and words[-len(p) :] == p), ()):
            tokens = tokens[: -len(end)]
        else:
            break
    doing = tokens[2:] and any(token.word.endswith("ing") for token in tokens[1:])
    for said in grammar.beginnings if doing else ():  # "Start digging" is "dig".
        verb = tokens[len(said) :][:1] if begins(tokens, said) else ()
        if verb and verb[0].word.endswith("ing") and not verb[0].led and verb[0].roots & grammar.acts.keys():
            return tokens[len(said) :]
    return tokens


def _without_bystanders(grammar: Grammar, line: Tokens) -> Tokens:
    """In "Maud keeps watch while Wren searches", the order is Wren's."""
    at = next((at for at in range(1, len(line) - 1) if line[at].word in ("while", "whilst")), 0)
    idle = any(len(said) <= at and begins(line[at - len(said) :], said) for said in grammar.bystanding)
    return line[at + 1 :] if idle else line


def _of_it(grammar: Grammar, line: Tokens) -> Tokens:
    """ "Check underneath" is "check underneath it"."""
    if (
        len(line) == 2
        and line[0].word in grammar.acts
        and line[1].word in ("underneath", "beneath", "behind")
    ):
        return (*line, grammar.token("it", line[1].start, line[1].end, False))
    return line


def _from_afar(scope: Scope, line: Tokens) -> Tokens:
    """ "Push it from a distance" takes something long, and must never be done by hand."""
    grammar, words = scope.grammar, tuple(token.word for token in line)
    order = addressed(scope, line)[1] or stripped(grammar, line)
    if (
        not order
        or order[0].roots.isdisjoint(grammar.words.reaching)
        or any("with" in t.senses for t in line)
    ):
        return line
    for at in range(1, len(line)):
        if said := next((said for said in grammar.distances if words[at : at + len(said)] == said), ()):
            start, end = line[at].start, line[at + len(said) - 1].end
            tool = (grammar.token(word, start, end, False) for word in ("with", "something", "long"))
            return (*line[:at], *line[at + len(said) :], *tool)
    return line


def _tool_last(grammar: Grammar, tokens: Tokens) -> Tokens:
    """ "With the pole, I push the tile" is "push the tile with the pole"."""
    for at in range(2, len(tokens) - 1) if tokens and "with" in tokens[0].senses else ():
        rest = stripped(grammar, tokens[at:])
        if not rest[0].led and not rest[0].roots.isdisjoint(grammar.headwords):
            return (rest[0]._replace(paused=False), *rest[1:], *tokens[:at])
    return tokens


def gist(scope: Scope, tokens: Tokens) -> Tokens:
    """What is to be done, without why or in what manner. "Use X to VERB Y" is "VERB Y with X"."""
    grammar = scope.grammar
    words, tokens = (
        grammar.words,
        _without_guise(grammar, _without_manners(grammar, _unlightened(grammar, _where_sought(tokens)))),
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


def telling_words(scope: Scope, tokens: Tokens) -> Tokens:
    """Without adverbs, and the "her" of "her potion"."""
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


def _unlightened(grammar: Grammar, tokens: Tokens) -> Tokens:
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


def meant_at_prompt(scope: Scope, line: Tokens) -> str:
    """What a set phrase means at this prompt alone. It may end by naming the foes, or with a pronoun."""
    grammar = scope.grammar
    for tokens in (line, stripped(grammar, line)):
        for said, meant in grammar.at_prompt.get(scope.view.prompt, ()):
            if len(said) > len(tokens) or any(w not in t.senses for w, t in zip(said, tokens, strict=False)):
                continue
            rest = tokens[len(said) :]
            if not rest or (len(said) > 1 and len(rest) == 1 and rest[0].word in grammar.pronouns):
                return meant
            if len(said) > 1 and scope.named(rest, scope.nouns("foe"))[1] < GUESSED:
                return meant
    return _by_its_lead(scope, stripped(grammar, line))


def _by_its_lead(scope: Scope, line: Tokens) -> str:
    """What a clause means by its first words, whoever it is said to and however it goes on."""
    grammar = scope.grammar
    leads = grammar.leading.get(scope.view.prompt, ())
    who, order = addressed(scope, line) if leads else ("", ())
    tokens = tuple(token for token in order or line if leads and not is_adverb(scope, token))
    for said, meant in leads:
        rest = tokens[len(said) :]
        ends = any(one.paused or one.word in ("and", "then", *grammar.negations) for one in rest)
        if begins(tokens, said) and not ends and (rest or "{rest}" not in meant):
            words = [" ".join(token.word for token in part) for part in (rest, tokens)]
            return meant.replace("{who}", who).replace("{rest}", words[0]).replace("{all}", words[1]).strip()
    return ""


def addressed(scope: Scope, tokens: Tokens) -> tuple[str, Tokens]:
    """The member and the order in "Wren, listen", "tell Wren to listen" or "have Wren listen"."""
    rest = next((tokens[len(said) :] for said in scope.grammar.summons if begins(tokens, said)), tokens)
    for length in range(min(len(rest) - 1, _LONGEST_NAME), 0, -1):
        members, fit = scope.named(rest[:length], scope.nouns("member"))
        if len(members) == 1 and fit < GUESSED:
            order = rest[length + (rest[length].word == "to") :]
            if order and order[0].word == "and":  # The others lend a hand anyway.
                order = addressed(scope, order[1:])[1] or order
            return members[0].thing.id, stripped(scope.grammar, order)
    return "", ()


def _lifted(scope: Scope, tokens: Tokens) -> Tokens:
    """Steps with their door or chest among them: "pry the chest open" is "open chest: pry open"."""
    kind = step_at(scope.grammar, tokens)[0] if len(tokens) > 2 else ""
    if not kind:
        return ()
    closed = scope.nouns("chest") if kind == "take" else scope.nouns("exit", "chest")
    own = frozenset[str]().union(*(noun.own for noun in closed))
    start = next((at for at in range(1, len(tokens)) if not tokens[at].senses.isdisjoint(own)), 0)
    if not start or (start == 1 and tokens[0].word == "open"):
        return ()
    for end in range(min(start + _LONGEST_NAME, len(tokens)), start, -1):
        if scope.named(tokens[start:end], closed)[1] < GUESSED:
            verb = scope.grammar.token("open", tokens[0].start, tokens[0].start, False)
            return (
                verb,
                *tokens[start:end],
                tokens[0]._replace(paused=True),
                *tokens[1:start],
                *tokens[end:],
            )
    return ()


def _without_idioms(grammar: Grammar, tokens: Tokens) -> Tokens:
    for at, token in enumerate(tokens):
        idioms = [idiom for root in sorted(token.roots) for idiom in grammar.idioms.get(root, ())]
        for said, meant in sorted(idioms, key=lambda idiom: -len(idiom[0])):
            if begins(tokens[at:], said):
                end = tokens[at + len(said) - 1].end
                new = tuple(grammar.token(word, token.start, end, token.paused) for word in meant)
                return tokens[:at] + new + _without_idioms(grammar, tokens[at + len(said) :])
    return tokens
