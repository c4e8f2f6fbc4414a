"""What sort of thing a noun or a phrase is."""

import re
from functools import lru_cache

from solo.rulebook.conditions import parts
from solo.rulebook.memo import MOST_KEPT, per_rules
from solo.rulebook.schema import Rules

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_PLURALS = (("ies", "y"), ("ves", "f"), ("ves", "fe"), ("s", ""), ("es", ""), ("men", "man"))


def sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text) if text else []


@lru_cache(maxsize=MOST_KEPT)
def singulars(word: str) -> tuple[str, ...]:
    return (word, *(word.removesuffix(ending) + stem for ending, stem in _PLURALS if word.endswith(ending)))


def singular(rules: Rules, name: str) -> str:
    """ "Jars of spirit" gives "jar of spirit"."""
    head, of, rest = name.partition(" of ")
    return (
        next((one for one in [*singulars(head)][1:] if kind_of(rules, one)), head.removesuffix("s"))
        + of
        + rest
    )


@per_rules
def kind_of(rules: Rules, name: str) -> str:
    """By the whole name, or else by its head: "rack of old spears" is a rack. Empty if it is unknown."""
    head = name.lower().partition(" of ")[0].split()
    tails = [name.lower(), *(" ".join(head[start:]) for start in range(len(head)))]
    tails += [tails[-1].rpartition("-")[2]]
    nouns = rules.things.nouns
    kind = next((nouns[noun] for tail in tails for noun in singulars(tail) if noun in nouns), "")
    measured = head and head[-1] in rules.things.grammar.measures and name.lower() not in nouns
    unreal = not kind or "unreal" in rules.things.kinds[kind].traits  # A pair of goggles is goggles.
    return kind_of(rules, rest) if measured and unreal and (rest := name.partition(" of ")[2]) else kind


def sort_of_phrase(rules: Rules, phrase: str, *names: str) -> str:
    """Adjectives may change the material or the traits. They make a likeness real: "a dead goblin"."""
    return _sort_of_names(rules, (phrase, *names))


@per_rules
def _sort_of_names(rules: Rules, names: tuple[str, ...]) -> str:
    things, phrase = rules.things, names[0]
    kind = next(filter(None, (kind_of(rules, name) for name in names)), things.unknown)
    adjectives = re.split("[ -]", phrase.lower().partition(" of ")[0].rpartition(" ")[0])
    said = [change for word in adjectives for change in parts(things.adjectives.get(word, ""))]
    plain = things.materials.keys() | things.traits.keys()
    kinds = [word for word in said if word in things.kinds and word not in plain]
    changes = [word for word in said if word not in kinds]
    if made := things.kinds[kind].made:
        if any(word in things.materials for word in changes):
            return ", ".join([made, *changes])
        return kinds[-1] if kinds else kind
    return kind if "unreal" in things.kinds[kind].traits else ", ".join([kind, *changes])
