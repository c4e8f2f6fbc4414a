"""Phrases that mean something at one prompt alone."""

from solo.language.addressing import addressed, stripped
from solo.language.gist import is_adverb
from solo.language.nouns import GUESSED, Scope
from solo.language.tokens import Tokens, begins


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
