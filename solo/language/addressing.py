"""What comes before and after an order: courtesies, and the name of the member who is to do it."""

from solo.language.grammar import Grammar
from solo.language.nouns import GUESSED, Scope
from solo.language.tokens import Tokens, begins

LONGEST_NAME = 4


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


def addressed(scope: Scope, tokens: Tokens) -> tuple[str, Tokens]:
    """The member and the order in "Wren, listen", "tell Wren to listen" or "have Wren listen"."""
    rest = next((tokens[len(said) :] for said in scope.grammar.summons if begins(tokens, said)), tokens)
    for length in range(min(len(rest) - 1, LONGEST_NAME), 0, -1):
        members, fit = scope.named(rest[:length], scope.nouns("member"))
        if len(members) == 1 and fit < GUESSED:
            order = rest[length + (rest[length].word == "to") :]
            if order and order[0].word == "and":  # The others lend a hand anyway.
                order = addressed(scope, order[1:])[1] or order
            return members[0].thing.id, stripped(scope.grammar, order)
    return "", ()
