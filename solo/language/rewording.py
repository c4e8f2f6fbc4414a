"""Plainer ways to put a line, each of which is tried against the forms."""

from solo.language.addressing import LONGEST_NAME, addressed, stripped
from solo.language.declarations import step_at
from solo.language.gist import gist
from solo.language.grammar import Grammar
from solo.language.nouns import GUESSED, Scope
from solo.language.tokens import Tokens, begins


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
    for end in range(min(start + LONGEST_NAME, len(tokens)), start, -1):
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
