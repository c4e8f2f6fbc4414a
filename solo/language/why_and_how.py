"""Finding where a line stops saying what, and starts saying why or in what manner."""

from solo.language.declarations import step_at
from solo.language.grammar import Grammar
from solo.language.tokens import Tokens, leading


def begins_aside(grammar: Grammar, tokens: Tokens, at: int) -> bool:
    """Whether the words from here on say only why, or in what manner."""
    words = tuple(token.word for token in tokens[at:])
    if words in grammar.closers or words in grammar.manners:
        return True
    return begins_purpose(grammar, tokens, at)


def begins_purpose(grammar: Grammar, tokens: Tokens, at: int) -> bool:
    words = tuple(token.word for token in tokens[at:])
    if at > 1 and words[0] in ("before", "after") and words[1:] and words[1].endswith("ing"):
        return not tokens[at + 1].led
    aim = "use" in tokens[0].roots and words[0] == "to" and all(one.word != "to" for one in tokens[:at])
    if aim and words[2:] and words[1] in grammar.acts and words[1] not in ("check", "try", "use"):
        return False  # In "use the pole to test the tile" it is the act itself.
    if at > 2 and words[0] == "where" and words[2:]:
        return True  # "On the floor where the draught comes up".
    if at > 1 and words[0] in ("before", "after") and words[2:] and words[1] in grammar.words.subjects:
        return True
    if at > 1 and words[0] == "before" and words[2:] and (words[2].endswith("s") or "can" in words):
        return bool(words[3:]) or not tokens[-1].roots.isdisjoint(grammar.acts)
    if at > 1 and words[:2] in (("but", "dont"), ("but", "never")) and words[2:]:
        # "But don't look in it" forbids what was never asked for, unless it is a way to do the act.
        means = step_at(grammar, tokens[at + 2 :])[0] not in ("", "search") or words[2] in ("touch", "use")
        if not means:
            return True
    if at > 1 and words[0] == "that" and words[1:] and tokens[at].end - tokens[at].start > len("that"):
        return True  # "Everything that's lying about".
    if at > 1 and words[0] in ("when", "whenever", "once", "since") and words[2:]:
        return True
    if at > 1 and words[0] == "as" and "as" in words[1:3]:
        return True  # "As quietly as possible".
    if at > 1 and words[0] == "without" and words[1:]:
        # "Without a sound" is a wish. "Without touching it" forbids, unless the act touches nothing.
        if "touch" in tokens[at + 1].roots or words[1] == "using":
            return any("with" in token.senses for token in tokens[:at]) or _is_hands_off(grammar, tokens)
        if step_at(grammar, tokens[at + 1 :])[0] and not _is_hands_off(grammar, tokens):
            return False
        return words[1].endswith("ing") or not set(words).isdisjoint(grammar.words.din)
    if at > 1 and words[0] in ("but", "and", "not") and {"touch", "touching"} & set(words[1:4]):
        return not set(words).isdisjoint(grammar.negations) and _is_hands_off(grammar, tokens)
    return bool(leading(words[:-1], grammar.purposes))


def _is_hands_off(grammar: Grammar, tokens: Tokens) -> bool:
    return any(not token.senses.isdisjoint(grammar.words.hands_off) for token in tokens[:3] if not token.led)
