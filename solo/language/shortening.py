"""Shorter lines that say the same, for when a line's last words name nothing and matter to nothing."""

from collections.abc import Iterator

from solo.language.act_grammar import verbs_at
from solo.language.gist import forbids
from solo.language.naming import named
from solo.language.readings import LineReader
from solo.language.tokens import Tokens, words_of
from solo.language.turns_of_phrase import order_in
from solo.language.why_and_how import begins_aside


def shortenings(reader: LineReader) -> Iterator[str]:
    """Longest first. A tool is never left out, and nor is the place of an act that is about where."""
    grammar, text = reader.grammar, reader.text
    order = order_in(reader.scope, reader.line)
    if ":" in text or forbids(reader.scope, reader.line):
        return
    acts = {act for act, _, _ in verbs_at(grammar, order)} if order else set()
    placing = not acts.isdisjoint(grammar.words.placing)
    end = len(order)
    for at in range(len(order) - 1, 1, -1):
        token, words = order[at], order[at:end]
        if not begins_aside(grammar, order, at):
            opens = token.word in grammar.joints and order[at - 1].word not in grammar.joints
            idle = opens and token.word != "of" and _is_idle(reader, words, placing)
            if not (idle or (token.paused and not token.led)):
                continue
            if _holds_a_part(reader, words, placing) or not any(
                named(reader, (one,))[0] for one in order[1:at]
            ):
                return
        end = at
        yield text[: order[at - 1].end]
    if acts and not placing and acts.isdisjoint((*grammar.words.spoiling, "take")):
        yield from _without_its_product(reader, order)


def _without_its_product(reader: LineReader, order: Tokens) -> Iterator[str]:
    """ "Read our fortunes in the cards" is "read the cards", since a fortune is no thing."""
    text, nouns = reader.text, reader.scope.view.rules.things.nouns
    at = next((at for at in range(2, min(5, len(order) - 1)) if order[at].word in ("in", "on", "into")), 0)
    article = words_of(text[order[0].end : order[1].start]) if at else ()
    if article and article != ("the",) and not any(token.roots & nouns.keys() for token in order[1:at]):
        yield text[: order[0].end] + text[order[at].end :]


def _holds_a_part(reader: LineReader, words: Tokens, placing: bool) -> bool:
    """Whether the words give the act a tool, or somewhere to go."""
    for at, token in enumerate(words[:-1]):
        if "with" in token.senses and not _is_idle(reader, words[at:], placing):
            return True
        if placing and token.word in reader.grammar.places and not _is_idle(reader, words[at:], placing):
            return True
    return False


def _is_idle(reader: LineReader, phrase: Tokens, placing: bool) -> bool:
    """Whether a preposition and its noun add nothing: "off its hook", "across the cell", "with gusto"."""
    grammar, scope = reader.grammar, reader.scope
    words = phrase[next((at for at, one in enumerate(phrase) if one.word not in grammar.joints), 0) :]
    if any(token.word == "and" for token in words):
        return False
    a_thing = any(not token.roots.isdisjoint(scope.view.rules.things.nouns) for token in words)
    if "with" in phrase[0].senses:
        return not (a_thing or any(token.led for token in words)) or not words[-1].roots.isdisjoint(
            grammar.words.body_parts
        )
    if not words[-1].roots.isdisjoint(grammar.words.whereabouts):
        return True
    nouns = named(reader, words)[0]
    if nouns and not scope.is_like(nouns[0], "unreal"):
        return not placing and phrase[0].word not in ("from", "off", "out")
    # A thing that isn't here is never passed over, unless it is hoped for or belongs to one that is.
    its = words_of(reader.text[: words[0].start])[-1:] in (("its",), ("their",))
    unreal = bool(nouns) or not (a_thing or words[0].led) or words[-1].word in scope.told
    return phrase[0].word == "for" or ((its or unreal) and (not placing or phrase[0].word in ("from", "off")))
