"""Telling events in the words of the rules' prose."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import blake2b
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from solo.english import capital
from solo.events.base import Event
from solo.events.place import RoomNoted
from solo.language.folding import fold
from solo.play.kernel.context import Refused
from solo.rulebook.labels import PLACEHOLDER, styled
from solo.rulebook.schema import Rules
from solo.rulebook.schema.fabric import Fabric
from solo.world.game import Game

T = TypeVar("T")
_Place = Literal["", "start", "middle", "after_the"]

_BARE = (str, int)
_HASHER = blake2b(digest_size=4)

_SENTENCE_ENDED = re.compile(r"(?:^|[.!?][\"”']?\s+|\n)\s*$")
_MID_SENTENCE = re.compile(r"[a-z] $")
_AFTER_THE = re.compile(r"\b[Tt]he $")
_DOUBLE_SPACE = re.compile(r"(?<=\S)  (?=\S)")


def narrate(event: Event, rules: Rules, key: str, purpose: str = "") -> str:
    """`key` picks among a line's variants: the same key, the same words. No die of the game is rolled."""
    return _picked(_templates_of(event, rules, purpose), event.type, key).filled(asdict(event))


def narrate_all(events: Iterable[Event], rules: Rules, game: Game) -> list[tuple[str, Event]]:
    """The wording is keyed by the place in the log, so it is the same after a resume and for a referee."""
    known, told, seen, purpose = rules.memo, [], 0, game.dungeon.purpose
    for event in events:
        sort = type(event), getattr(event, "how", ""), purpose
        templates = known.get(sort) or known.setdefault(sort, _templates_of(event, rules, purpose))
        template = templates[0]
        if len(templates) > 1:
            template = _picked(templates, event.type, f"{game.setup.seed}|{len(game.log)}|{seen}")
        told.append((template.filled(asdict(event)) if template.gaps else template.head.strip(), event))
        seen += not event.secret
    if len(game.party.members) == 1:
        for_one = Fabric(wording=rules.threat.alone.wording).worded
        told = [(text if isinstance(event, RoomNoted) else for_one(text), event) for text, event in told]
    return fold(rules, told)


def _templates_of(event: Event, rules: Rules, purpose: str) -> list["_Template"]:
    kind, how = event.type, getattr(event, "how", "")
    finest = f"{kind}.{how}" if how else kind
    variants = _variants(rules, finest, finest.rpartition(".")[0], kind)
    worded = rules.fabric_of(purpose).worded
    return [_template(worded(text)) for text in ((_bare(kind),) if variants is None else variants or ("",))]


def line(rules: Rules, prose_key: str, /, key: str = "", **facts: object) -> str:
    variants = _variants(rules, prose_key)
    return _told(variants, prose_key, key, facts) if variants is not None else _bare(prose_key)


def refusal(refused: Refused, rules: Rules) -> str:
    reason = f"refused.{refused.reason}"
    variants = _variants(rules, reason, reason.rpartition(".")[0], "refused")
    facts = dict(refused.facts)
    if "verb" in facts:
        facts["verb"] = str(facts["verb"]).replace("_", " ")
    return _told(variants, reason, "", facts) if variants else _bare(reason)


class _Gap(Struct, frozen=True):
    """A placeholder, and the words that follow it. A fact is trimmed to fit its `place` in the sentence."""

    fact: str
    style: str
    written: str
    place: _Place
    after: str


class _Template(Struct, frozen=True):
    head: str  # The words before the first placeholder.
    gaps: tuple[_Gap, ...]

    def filled(self, facts: Mapping[str, object]) -> str:
        text, hollow = self.head, False
        for gap in self.gaps:
            value = facts.get(gap.fact, gap.written)
            # Most facts are bare words or numbers, and not styling those saves 2% of a simulation.
            bare = (not gap.style and type(value) in _BARE) or value is gap.written
            words = f"{value}" if bare else styled(value, gap.style)
            if not words:
                hollow = True
            elif words[0] in "Tt" and gap.place in ("after_the", "middle"):
                words = _without_the(words) if gap.place == "after_the" else _small_the(words)
            elif gap.place == "start" and not words[0].isupper():
                words = capital(words)
            text = f"{text}{words}{gap.after}"
        return _DOUBLE_SPACE.sub(" ", text.strip()) if hollow and "  " in text else text.strip()


def _without_the(words: str) -> str:
    return words[4:] if words[:4].lower() == "the " else words


def _small_the(words: str) -> str:
    return f"t{words[1:]}" if words[:4] == "The " else words


def _place_after(before: str) -> _Place:
    if _AFTER_THE.search(before):
        return "after_the"
    if _SENTENCE_ENDED.search(before):
        return "start"
    return "middle" if _MID_SENTENCE.search(before) else ""


@lru_cache(maxsize=4096)
def _template(text: str) -> _Template:
    head, *afters = PLACEHOLDER.split(text)[::3]
    gaps = []
    for match, after in zip(PLACEHOLDER.finditer(text), afters, strict=True):
        gaps.append(_Gap(match[1], match[2] or "", match[0], _place_after(text[: match.start()]), after))
    return _Template(head, tuple(gaps))


def fill(template: str, facts: Mapping[str, object]) -> str:
    """A placeholder with no fact is left as it stands, so that a house rule's slip shows and does no harm."""
    return _template(template).filled(facts)


def _variants(rules: Rules, *keys: str) -> tuple[str, ...] | None:
    for key in keys:
        if key in rules.prose:
            return rules.prose[key]
    return None


def _told(variants: tuple[str, ...], prose_key: str, key: str, facts: Mapping[str, object]) -> str:
    return fill(_picked(variants, prose_key, key), facts) if variants else ""


def _picked(variants: Sequence[T], prose_key: str, key: str) -> T:
    if len(variants) == 1:
        return variants[0]
    hashed = _HASHER.copy()
    hashed.update(f"{prose_key}|{key}".encode("utf-8", "surrogatepass"))
    return variants[int.from_bytes(hashed.digest()) % len(variants)]


def _bare(prose_key: str) -> str:
    return prose_key.replace("_", " ").replace(".", ": ").capitalize() + "."
