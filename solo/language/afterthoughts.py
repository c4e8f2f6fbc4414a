"""Of the clauses of a line, keeping those that ask for something: "take the wax and keep it" has one."""

from solo.language.act_grammar import verbs_at
from solo.language.addressing import stripped
from solo.language.deciding import read
from solo.language.gist import gist
from solo.language.nouns import Scope
from solo.language.questions import NotUnderstood
from solo.language.readings import LineReader, is_move
from solo.language.sentence import TAKE_SOME
from solo.language.tokens import Tokens
from solo.language.turns_of_phrase import fits_any, order_in
from solo.world.commands import Command
from solo.world.parser_memory import Memory

_NO_ORDER = ("unknown_word", "no_sense", "only_verb", "only_noun", "missing", "")
_GAINS = ("take", "take_all", "loot", TAKE_SOME)
_LOOKS = ("lift", "topple", "search", "examine", "empty")
_CARES = ("avoid", "search", "sneak")
_WALKS = ("go", "go_back", "explore", "travel")


def pruned(scope: Scope, clauses: list[str], memory: Memory) -> list[str]:
    """For clauses that are joined by "and" or a comma. What follows "then" is always meant."""
    if scope.view.prompt != "explore" or ":" in clauses[0]:
        return clauses
    last = _meant(scope, clauses[0], memory)
    if clauses[1:] and _only_leads_up(scope, clauses[0], last):
        return pruned(scope, clauses[1:], memory)
    kept = clauses[:1]
    for clause in clauses[1:]:
        order = order_in(scope, scope.grammar.tokens(clause))
        core = stripped(scope.grammar, gist(scope, order)) or order
        walked = _name(scope, last) in _WALKS
        senses = [meant for meant, patterns in scope.grammar.sensing.items() if fits_any(patterns, core)]
        if senses and not walked and isinstance(last, Command) and last.target:
            if _name(scope, last) in _LOOKS and senses[0].startswith(("look", "examine")):
                continue  # The act before it shows what there is to see.
            clause = clause[: order[0].start] + senses[0]
        elif walked and core and "listen" in core[0].roots:
            pass
        elif fits_any(scope.grammar.keeping, core):
            if _name(scope, last) in _GAINS:
                continue
            clause = clause[: order[0].start] + "take it"
        elif any(
            fits_any(scope.grammar.afterthoughts, one) for one in (core, order, scope.grammar.tokens(clause))
        ):
            continue
        this = _meant(scope, clause, memory)
        first = scope.grammar.tokens(clause)[0].word
        if first.endswith("ing") and first not in scope.grammar.acts:
            # An "-ing" clause says how. It is kept only if it makes a walk safer, and then goes first.
            if walked and _name(scope, this) in _CARES:
                kept.insert(-1, clause)
            elif not isinstance(last, Command):
                kept[-1] = clause if isinstance(this, Command) and last in _NO_ORDER else kept[-1]
            continue
        if _is_a_flourish(scope, order, this):
            continue
        if walked or not _restates(scope, last, this, clause):
            kept.append(clause)
            last = this
    return kept


def _meant(scope: Scope, clause: str, memory: Memory) -> Command | str:
    """What the clause would do now, or the reason why it is not understood."""
    try:
        command = read(scope, clause, memory)
    except NotUnderstood as puzzle:
        return puzzle.reason
    memory.named = tuple(filter(None, (command.target, command.using))) or memory.named
    return command


def _name(scope: Scope, meant: Command | str) -> str:
    """The verb or the act that it comes to, if it can be done."""
    if isinstance(meant, str) or not (is_move(meant.verb) and scope.view.allows(meant)):
        return ""
    if meant.act in _GAINS:
        return meant.act
    done = scope.view.stands_for(meant) if meant.act else meant
    return done.act or done.verb


def is_preliminary(scope: Scope, clause: str) -> bool:
    """Whether it only gets ready for a deed, like "kneel down" or "step back"."""
    order = gist(scope, order_in(scope, scope.grammar.tokens(clause)))
    return scope.view.prompt == "explore" and fits_any(
        scope.grammar.preliminaries, stripped(scope.grammar, order)
    )


def _only_leads_up(scope: Scope, clause: str, meant: Command | str) -> bool:
    """ "Screw up my courage and…", "never mind the coppers…" and "don't touch it…" order nothing."""
    grammar = scope.grammar
    order = gist(scope, order_in(scope, grammar.tokens(clause)))
    if is_preliminary(scope, clause) or meant == "negated":
        return True
    if order and not order[0].roots.isdisjoint(grammar.words.forgoing) and not _name(scope, meant):
        return not any(token.word in grammar.joints for token in order)
    return _is_a_flourish(scope, order, meant) or (not order[1:] and meant in ("", "missing"))


def _is_a_flourish(scope: Scope, order: Tokens, meant: Command | str) -> bool:
    """Whether it is no command, and is only about the one who does it: "flex my fingers"."""
    grammar = scope.grammar
    if isinstance(meant, Command) or meant.partition(".")[0] not in (*_NO_ORDER, "no_such", "unknown_verb"):
        return False
    words = [one for one in order[1:] if one.roots.isdisjoint(grammar.words.body_parts)]
    own = any(one.owned or one.word in grammar.words.possessives for one in order)
    nouns = {*scope.view.rules.things.nouns, *scope.told} - set(grammar.words.small_words)
    return own and not any(one.roots & nouns or one.word in ("it", "them") for one in words)


def _restates(scope: Scope, first: Command | str, second: Command | str, clause: str) -> bool:
    """ "Sit down and catch our breath" is one rest, and "put an ear to it and listen" is one listening."""
    if isinstance(first, str) or not (name := _name(scope, first)):
        return False
    reader = LineReader(scope, clause, ())
    order = gist(scope, order_in(scope, reader.line))
    if any(token.word in ("again", "another", "more") for token in reader.line):
        return False
    if len(order) == 1 and (name in order[0].senses or order[0].word in scope.grammar.act_words[first.act]):
        return True
    if isinstance(second, str):
        pronoun = all(
            token.word in (*scope.grammar.pronouns, *scope.grammar.words.particles) for token in order[1:]
        )
        return pronoun and any(act == name for act, _, _ in verbs_at(scope.grammar, order))
    one, other = (scope.view.stands_for(each) if each.act else each for each in (first, second))
    return one == other or (name == "rest" and other.verb == "rest")
