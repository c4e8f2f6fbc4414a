"""Cutting a line into words, whatever its case, accents and punctuation."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

LONGEST_LINE = 500
MOST_WORDS = 80

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+(?:['’][^\W_]+)*")
_PAUSE = re.compile(r"[,;:.&>]")


class Token(NamedTuple):
    word: str
    roots: frozenset[str]  # The word, and those of which it may be a plural or a tense.
    senses: frozenset[str]  # Those, and the words for which it is a synonym.
    start: int
    end: int
    paused: bool  # A comma or the like comes before it.
    led: bool = False  # An article comes before it, so it begins a name.
    owned: bool = False  # "My" or "our" does.
    article: str = ""


Tokens = tuple[Token, ...]


def plain(word: str) -> str:
    """`Wren's` is `wren`, `don't` is `dont`, and `Épée` is `epee`."""
    if not word.isascii():
        word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    return word.casefold().replace("’", "'").removesuffix("'s").replace("'", "")


@lru_cache(maxsize=8192)
def singulars(word: str) -> frozenset[str]:
    """Possible singulars. Some are not real words, which is harmless, since they match nothing."""
    found = {word}
    if word.endswith(("ies", "ied")):
        found.add(word[:-3] + "y")
    if word.endswith("ves"):
        found |= {word[:-3] + "f", word[:-3] + "fe"}
    if word.endswith(("ses", "xes", "ches", "shes", "oes")):
        found.add(word[:-2])
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        found.add(word[:-1])
    return frozenset(found)


@lru_cache(maxsize=8192)
def roots(word: str) -> frozenset[str]:
    found = set(singulars(word))
    for ending in ("ing", "ed"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1 and len(word) > 4:
            found |= {stem, stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
    return frozenset(found)


def cut(text: str) -> list[tuple[str, int, int, bool]]:
    """Each word, with its start, its end, and whether a pause comes before it."""
    found = []
    end = 0
    for match in _WORD.finditer(text):
        found.append((plain(match[0]), *match.span(), bool(_PAUSE.search(text, end, match.start()))))
        end = match.end()
    return found


@lru_cache(maxsize=8192)
def words_of(text: str) -> tuple[str, ...]:
    return tuple(plain(word) for word in _WORD.findall(text))


def begins(tokens: Tokens, phrase: tuple[str, ...]) -> bool:
    if not (0 < len(phrase) <= len(tokens) and phrase[0] in tokens[0].roots):
        return False
    return all(word in token.roots for word, token in zip(phrase, tokens, strict=False))


def leading(words: tuple[str, ...], phrases: frozenset[tuple[str, ...]]) -> tuple[str, ...]:
    """The longest of the phrases with which these words begin."""
    return next((words[:length] for length in range(len(words), 0, -1) if words[:length] in phrases), ())


def quoted(text: str, tokens: Tokens) -> str:
    """The player's own words, short and harmless enough to say back."""
    said = " ".join(text[token.start : token.end] for token in tokens)
    return said if len(said) <= 40 else said[:39] + "…"
