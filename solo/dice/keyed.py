"""Dice whose faces follow from the seed, the purpose and the place, never from the order of play."""

from _random import Random  # The core of `random.Random`, without its slow wrapping.
from collections.abc import Iterable, Sequence
from functools import partial
from hashlib import blake2b
from typing import TypeVar

from solo.dice.notation import evaluate
from solo.dice.source import Dice

T = TypeVar("T")

_blank_hash = blake2b(digest_size=8).copy  # Copying one is quicker than setting one up.
_as_number = int.from_bytes


def _hash_of(key: str) -> blake2b:
    hashed = _blank_hash()
    hashed.update(key.encode("utf-8", "surrogatepass"))
    return hashed


class KeyedDice(Dice):
    """`attempts` counts the rolls made for each purpose and place. A game saves it; world facts don't."""

    def __init__(self, seed: str, attempts: dict[str, int] | None = None) -> None:
        self.seed = seed
        self.attempts = {} if attempts is None else attempts
        self._seeded = _hash_of(f"{seed}|").copy

    def die(
        self,
        sides: int,
        why: str,
        place: str = "",
        seen: bool = False,
        cuts: tuple[int, ...] = (),
        target: int | None = None,
        under: bool = False,
    ) -> int:
        key, attempts = f"{why}|{place}", self.attempts
        attempt = attempts[key] = attempts.get(key, 0) + 1
        hashed = self._seeded()
        hashed.update(f"{key}|{attempt}".encode("utf-8", "surrogatepass"))
        # Scaling, unlike a remainder, keeps a high roll high when two rule sets use different dice.
        return (_as_number(hashed.digest()) * sides >> 64) + 1


class Stream:
    """A quick run of numbers for one piece of world-building or wording.

    It calls only `Random.random`, the one method whose results Python keeps the same in every version.
    """

    __slots__ = ("fraction",)

    def __init__(self, seed: str, why: str, place: str = "") -> None:
        self.fraction = Random(_as_number(_hash_of(f"{seed}|{why}|{place}").digest())).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        return low + int(self.fraction() * (high - low + 1))

    def percent(self, chance: float) -> bool:
        return self.fraction() * 100 < chance

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.fraction() * len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[float]) -> T:
        left = self.fraction() * sum(weights)
        for option, weight in zip(options, weights, strict=True):
            left -= weight
            if left < 0:
                return option
        return options[-1]

    def shuffled(self, options: Iterable[T]) -> list[T]:
        """Sorted by a fresh fraction for each."""
        return sorted(options, key=partial(next, iter(self.fraction, None)))

    def total(self, notation: str) -> int:
        return evaluate(notation, lambda sides: self.below(sides) + 1)
