"""Finding the nouns of a text, and which of them are really there."""

import re
from typing import NamedTuple

from solo.generate.things.lexicon import kind_of, singulars
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules

_TOKEN = re.compile(r"[^\W\d_]+(?:[-'’][^\W\d_]+)*|\d+|[,;:.!?\"“”()]")
MOST_ADJECTIVES = 3
SENTENCE_ENDS = frozenset(".!?;")


class Mention(NamedTuple):
    noun: str
    phrase: str  # With its adjectives.
    real: bool  # False for a verb, an adjective, an owner, and what is pictured or in a simile.
    unknown: bool = False  # It stands where a real noun would, and the lexicon lacks it.
    measure: str = ""  # The "pile" of a pile of bones.


@per_rules
def mentions(rules: Rules, text: str) -> list[Mention]:
    """Each word that may be a noun. One that only describes the next is left to that one's phrase."""
    written = _TOKEN.findall(text)
    words = [word.lower() for word in written]
    grammar, small = rules.things.grammar, frozenset(rules.words.small_words)
    heads = _heads(rules, words, small)
    found, run = [], list[str]()
    simile = pictured = quoted = False
    measure = ""
    for at, word in enumerate(words):
        before, after = words[at - 1] if at else ".", words[at + 1] if at + 1 < len(words) else "."
        if word in small or not word[0].isalpha():
            run, measure = [], before if word == "of" and _measures(rules, before) else ""
            quoted ^= word in '"“”'
            if not word.isalnum():
                simile = pictured = False
            simile = word in grammar.similes or (simile and (word == "of" or at - 1 not in heads))
            pictured |= word in grammar.pictures or f"{before} {word}" in grammar.pictures
            pictured |= word == "of" and at - 1 in heads and _depicts(rules, before)
            continue
        head, known = at in heads, bool(kind_of(rules, f"{before} {word}"))
        idiom = f"{before} {word}" in grammar.idioms or f"{word} {after}" in grammar.idioms
        idiom |= after == "of" and _measures(rules, word)
        if not head and _is_verb(rules, word):
            simile, pictured = False, pictured and word.endswith("ing")
        shouted = len(word) > 1 and written[at].isupper() and not text.isupper()
        there = head and not (simile or pictured or quoted or shouted or idiom)
        named = written[at][0].isupper() and before not in SENTENCE_ENDS
        noun = word[:-2] if _owns(word) else word
        unknown = there and not (known or named)
        found.append(
            Mention(noun, " ".join([*run, word]), there and known, unknown, measure if there else "")
        )
        # "A stain shows by the door" pictures nothing.
        pictured |= not head and word in grammar.pictures and not _places(rules, after)
        simile |= word in grammar.similes
        verb = word.endswith("s") and not (_owns(word) or known or word.endswith(("ss", "us")))
        run = [] if head or verb or (_is_verb(rules, word) and not known) else [*run, word][-MOST_ADJECTIVES:]
    return found


def is_put_there(rules: Rules, mention: Mention, sentence: str) -> bool:
    """A closer look may put a thing in the room: "a cap is hung on it", but not "it could cut bread"."""
    said = f" {' '.join(_TOKEN.findall(sentence.lower()))} "
    if said.startswith((f" the {mention.phrase} ", f" a {mention.phrase} ", f" an {mention.phrase} ")):
        return not any(f" {word} " in said for word in rules.things.grammar.similes)
    kind = rules.things.kinds.get(kind_of(rules, mention.noun))
    if kind and not (kind.item or kind.worth):
        return not any(f" {cue} " in said for cue in rules.things.grammar.absence)
    counted = any(f" {article} {mention.phrase} " in said for article in rules.things.grammar.articles)
    return counted and any(f" {cue} " in said for cue in rules.things.grammar.presence)


def _heads(rules: Rules, words: list[str], small: frozenset[str]) -> set[int]:
    """Where the nouns are. The words between two small ones are read together."""
    found, start = set[int](), 0
    for end, word in enumerate([*words, "."]):
        if word in small or not word[0].isalpha():
            opener = words[start - 1] if start else "."
            listed = opener in ("and", "or", ",") and start - 2 in found
            stretch = words[start:end]
            found |= {start + at for at in _nouns(rules, stretch, opener, listed, word)}
            start = end + 1
    return found


def _nouns(rules: Rules, words: list[str], opener: str, listed: bool, closer: str) -> list[int]:
    grammar, found = rules.things.grammar, list[int]()
    single = opener in grammar.articles
    opened = single or opener in grammar.openers or opener in SENTENCE_ENDS or opener.isdigit()
    for at, word in enumerate(words):
        after = words[at + 1] if at + 1 < len(words) else ""
        if at and _compound(rules, words[at - 1], word):
            found.append(at)
            continue
        if _owns(word) or not kind_of(rules, word) or _compound(rules, word, after):
            continue
        if _is_verb(rules, word):
            follows_noun = at - 1 in found or (at and _plural(words[at - 1]) and not found)
            in_list = listed and not at and (not _plural(word) or not closer.isalpha())
            if follows_noun or (single and _plural(word) and not found) or not (opened or at or in_list):
                continue
        later = any(kind_of(rules, other) for other in words[at + 2 :])
        if word in rules.things.adjectives and later and not (_is_verb(rules, after) or _plural(after)):
            continue  # A stone double door.
        verb_next = opener == "of" and _is_verb(rules, after)  # Buckets of sand stand here.
        if verb_next or not _describes(rules, word, after, single):
            found.append(at)
    if not found and (single or opener == "the"):
        return _guessed(rules, words, single, closer)
    return found


def _guessed(rules: Rules, words: list[str], single: bool, closer: str) -> list[int]:
    """The noun of a phrase in which the lexicon knows none: the word before its verb, or its last."""
    for at, word in enumerate(words):
        after = words[at + 1] if at + 1 < len(words) else ""
        if word.endswith("est"):  # The largest wears a crown.
            return []
        qualifies = word in rules.things.adjectives or word in rules.things.grammar.not_nouns
        if qualifies or _owns(word) or _is_verb(rules, word) or word.endswith(("ed", "ly", "ing")):
            continue
        if not after:
            return [] if closer in (",", "and", "or", "but", "one") else [at]
        acts = _is_verb(rules, after) or (after.endswith(("ed", "ing", "ly")) and at + 2 == len(words))
        if acts or _plural(word) or (single and _plural(after)):
            return [at]
    return []


def _describes(rules: Rules, word: str, after: str, single: bool) -> bool:
    """As "stone" does in "stone table". In "the table stands", the second word is a verb."""
    if _plural(word) or not after or not kind_of(rules, after):
        return False
    if _is_verb(rules, after) and _plural(after):
        return word in rules.things.adjectives and not single
    return not (single and _plural(after))


def _measures(rules: Rules, word: str) -> bool:
    return any(form in rules.things.grammar.measures for form in singulars(word))


def _compound(rules: Rules, word: str, after: str) -> bool:
    return bool(after) and any(f"{word} {form}" in rules.things.nouns for form in singulars(after))


@per_rules
def _is_verb(rules: Rules, word: str) -> bool:
    return any(form in rules.things.grammar.verbs for form in singulars(word))


def _places(rules: Rules, word: str) -> bool:
    return any(word in words for words in rules.things.places.values())


def _depicts(rules: Rules, word: str) -> bool:
    kind = kind_of(rules, word)
    return bool(kind) and rules.things.kinds[kind].depicts


def _owns(word: str) -> bool:
    return word.endswith(("'s", "’s"))


def _plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "'s", "’s", "canvas"))
