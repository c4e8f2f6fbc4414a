"""Telling events in the words of the rules' prose."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

from msgspec.structs import asdict

from solo.events.base import Event
from solo.procedures.play import Refused
from solo.rulebook.loader import load_rules
from solo.rulebook.schema import Rules

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_SENTENCE_ENDED = re.compile(r"(?:^|[.!?][\"”']?\s+|\n)\s*$")
_AFTER_THE = re.compile(r"\b[Tt]he $")
_DOUBLE_SPACE = re.compile(r"(?<=\S)  (?=\S)")
_HAS_ARTICLE = re.compile(r"(?:an?|the|some|your|\d+) ", re.IGNORECASE)
_VOWEL_SOUND = re.compile(
    r"(?!uni[^dmn]|use|usu|uri|one\b|once|eu|ewe)[aeiou]|hour|hon[eo]|heir|8|1[18]\b", re.I
)


def narrate(event: Event, rules: Rules, key: str) -> str:
    """`key` picks among a line's variants: the same key, the same words. No die of the game is rolled."""
    kind, how = event.type, getattr(event, "how", "")
    finest = f"{kind}.{how}" if how else kind
    variants = rules.prose.get(finest) or _variants(rules, finest, finest.rpartition(".")[0], kind)
    if variants == ("",):
        return ""
    return _told(variants, f"{kind}|{key}", asdict(event)) if variants is not None else _bare(kind)


def line(rules: Rules, prose_key: str, /, key: str = "", **facts: object) -> str:
    variants = _variants(rules, prose_key)
    return _told(variants, f"{prose_key}|{key}", facts) if variants is not None else _bare(prose_key)


def refusal(refused: Refused, rules: Rules) -> str:
    reason = f"refused.{refused.reason}"
    variants = _variants(rules, reason, reason.rpartition(".")[0], "refused")
    facts = dict(refused.facts)
    if "verb" in facts:
        facts["verb"] = str(facts["verb"]).replace("_", " ")
    return _told(variants, reason, facts) if variants else _bare(reason)


def listed(items: Sequence[object], last: str = "and") -> str:
    """ "a, b and c"."""
    said = [str(item) for item in items]
    return f"{', '.join(said[:-1])} {last} {said[-1]}" if len(said) > 1 else "".join(said)


class _Gap(NamedTuple):
    """A placeholder, and the words that come before it."""

    before: str
    fact: str
    style: str
    written: str
    after_the: bool
    opens_sentence: bool


@lru_cache(maxsize=4096)
def _gaps(template: str) -> tuple[tuple[_Gap, ...], str]:
    """A template's placeholders, and the words after the last."""
    gaps, end = [], 0
    for match in PLACEHOLDER.finditer(template):
        after_the, opens = (
            bool(each.search(template, 0, match.start())) for each in (_AFTER_THE, _SENTENCE_ENDED)
        )
        gaps.append(_Gap(template[end : match.start()], match[1], match[2] or "", match[0], after_the, opens))
        end = match.end()
    return tuple(gaps), template[end:]


def fill(template: str, facts: Mapping[str, object]) -> str:
    """A placeholder with no fact is left as it stands, so that a house rule's slip shows and does no harm."""
    gaps, tail = _gaps(template)
    text, hollow = "", False
    for before, fact, style, written, after_the, opens_sentence in gaps:
        value = facts.get(fact, written)
        words = value if type(value) is str and (not style or value is written) else _styled(value, style)
        if after_the and words[:4].lower() == "the ":
            words = words[4:]
        elif opens_sentence:
            words = words[:1].upper() + words[1:]
        hollow = hollow or not words
        text += before + words
    text = (text + tail).strip()
    return _DOUBLE_SPACE.sub(" ", text) if hollow and "  " in text else text


def _styled(value: object, style: str) -> str:
    if not style and type(value) is int:
        return str(value)
    if style == "s":
        return "" if (len(value) if isinstance(value, list | tuple) else value) == 1 else "s"
    if isinstance(value, list | tuple):
        return listed(value, "or") if style == "or" else listed([_styled(item, style) for item in value])
    if style in ("+", ",") and isinstance(value, int | float):
        return format(value, style)
    words = "" if value is None else str(value)
    if style == "a" and words and not _HAS_ARTICLE.match(words):
        return f"{'an' if _VOWEL_SOUND.match(words) else 'a'} {words}"
    return words


def _variants(rules: Rules, *keys: str) -> tuple[str, ...] | None:
    """A save keeps the rules that it began with, which lack any line added to the game since."""
    for key in keys:
        found = rules.prose[key] if key in rules.prose else load_rules("standard").prose.get(key)
        if found is not None:
            return found
    return None


def _told(variants: tuple[str, ...], key: str, facts: Mapping[str, object]) -> str:
    if len(variants) == 1:
        return fill(variants[0], facts)
    digest = blake2b(key.encode("utf-8", "surrogatepass"), digest_size=4).digest()
    return fill(variants[int.from_bytes(digest) % len(variants)], facts) if variants else ""


def _bare(prose_key: str) -> str:
    return prose_key.replace("_", " ").replace(".", ": ").capitalize() + "."
