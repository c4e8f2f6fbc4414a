"""Reading and saying the steps of a declaration."""

from dataclasses import dataclass, field

from solo.language.grammar import Grammar
from solo.language.nouns import Scope, opens
from solo.language.tokens import Token, Tokens, begins
from solo.state.commands import DeclaredStep

_JOINS = ("then", "and", "or", "else", "otherwise")
_FORCING = ("key", "pick", "pry", "kick", "hurl", "hack", "knock")


class BadStep(Exception):
    """`reason` is "step" or "method", and `read` counts the steps understood before these words."""

    def __init__(self, reason: str, tokens: Tokens, read: int) -> None:
        self.reason = reason
        self.tokens = tokens
        self.read = read


@dataclass(slots=True)
class _Clause:
    kind: str = ""
    who: str = ""
    verb: Tokens = ()
    rest: list[Token] = field(default_factory=list)


def step_at(grammar: Grammar, tokens: Tokens) -> tuple[str, int]:
    """The kind of step that the words begin with, and how many words say so."""
    found = [
        (len(phrase), tokens[0].word == phrase[0], kind)
        for root in sorted(tokens[0].roots)
        for phrase, kind in grammar.steps.get(root, ())
        if begins(tokens, phrase)
    ]
    length, _, kind = max(found, key=lambda entry: entry[:2], default=(0, False, ""))
    return kind, length


def _member_at(scope: Scope, tokens: Tokens) -> tuple[str, int]:
    members = scope.nouns("member")
    for noun in sorted(members, key=lambda noun: -len(noun.name)):
        if begins(tokens, noun.name):
            return noun.thing.id, len(noun.name)
    called = [n for n in members if any(alias == (tokens[0].word,) for alias in (n.name[:1], *n.aliases))]
    return (called[0].thing.id, 1) if len(called) == 1 else ("", 0)


def _clauses(scope: Scope, tokens: Tokens) -> list[_Clause]:
    """Part the words at each comma, "then" and "and", and wherever a new step plainly begins."""
    grammar = scope.grammar
    clauses = [_Clause()]
    at = 0
    while at < len(tokens):
        token, clause = tokens[at], clauses[-1]
        if (token.paused or token.word in _JOINS) and (clause.kind or clause.rest):
            clauses.append(clause := _Clause())
        kind, length = step_at(grammar, tokens[at:])
        who, named = _member_at(scope, tokens[at:])
        tool = at > 0 and tokens[at - 1].word in (*grammar.prepositions, "using")
        if named and named >= length:
            following = tokens[at + named :]
            acts = following and not following[0].paused and step_at(grammar, following)[0]
            if clause.kind and not tool and acts:
                clauses.append(clause := _Clause())
            clause.who, length = who, named
        elif kind and (not clause.kind or (clause.kind == "open" and tool)):
            clause.kind, clause.verb = kind, tokens[at : at + length]
        elif kind and not tool and kind != clause.kind and not (kind == "open" and clause.kind in _FORCING):
            clauses.append(_Clause(kind, verb=tokens[at : at + length]))
        elif token.word not in (*_JOINS, *grammar.words.step_padding, *grammar.pronouns):
            clause.rest.append(token)
            length = 1
        at += length or 1
    return [clause for clause in clauses if clause.kind or clause.rest]


def read_steps(scope: Scope, tokens: Tokens) -> tuple[DeclaredStep, ...]:
    grammar = scope.grammar
    methods = scope.nouns("search_method")
    steps: list[DeclaredStep] = []
    for clause in _clauses(scope, tokens):
        rest = tuple(clause.rest)
        ahead = tuple(t for t in rest if clause.verb and t.start < clause.verb[0].start)
        if any(token.word not in grammar.prepositions for token in ahead):
            raise BadStep("step", ahead, len(steps))
        if clause.kind not in ("", "search"):
            if not steps and any(not t.senses.isdisjoint(grammar.words.telling) for t in rest):
                raise BadStep("step", rest, 0)  # "Kick the west door" names a door, which is no step.
            steps.append(DeclaredStep(clause.kind, who=clause.who))
            continue
        found, _ = scope.methods(rest, methods, clause.verb)
        searching = bool(steps) and steps[-1].kind == "search"
        if not clause.kind and not (found and (searching or any(opens(rest[0], noun) for noun in found))):
            raise BadStep("step", rest, len(steps))
        if not found and len(clause.verb) > 0 and clause.verb[0].word != "search":
            found, _ = scope.methods(clause.verb, methods)
            found = found if len(found) == 1 else []
        if not found and any(not _is_idle(scope, token) for token in rest):
            raise BadStep("method", rest, len(steps) + 1)
        who = clause.who or (steps[-1].who if searching and not clause.kind else "")
        steps.append(DeclaredStep("search", found[0].thing.id if found else "", who))
    if not steps:
        raise BadStep("step", tokens, 0)
    return tuple(steps)


def _is_idle(scope: Scope, token: Token) -> bool:
    """Words that say what is searched, or what for, but not how."""
    return (
        token.word in scope.grammar.prepositions
        or not token.roots.isdisjoint(("trap", "door", "chest", "content"))
        or any(not token.senses.isdisjoint(noun.own) for noun in scope.nouns("exit", "chest"))
    )


def step_names(scope: Scope) -> list[str]:
    return [step.name for step in scope.grammar.rules.ways.steps.values()]


def say_step(scope: Scope, step: DeclaredStep) -> str:
    ways = scope.grammar.rules.ways
    said = ways.steps[step.kind].name if step.kind in ways.steps else step.kind
    if step.method in ways.search:
        said += f" {ways.search[step.method].name}"
    return f"{said} ({step.who})" if step.who else said
