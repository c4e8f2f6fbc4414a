"""Dice as people write them."""

from collections.abc import Callable
from typing import NewType

Notation = NewType("Notation", str)


def evaluate(notation: str, die: Callable[[int], int]) -> int:
    """The total of `notation`, where `die(sides)` gives each face in turn."""
    dice, _, bonus = notation.partition("+")
    count, d, sides = dice.partition("d")
    if not d:
        return int(notation)
    return sum(die(int(sides)) for _ in range(int(count or 1))) + int(bonus or 0)


def span(notation: str) -> tuple[int, int]:
    """The lowest and the highest total."""
    return evaluate(notation, lambda sides: 1), evaluate(notation, lambda sides: sides)


def single_die(notation: str) -> int:
    """The sides of a plain single die such as `d100`, or 0 for anything else."""
    count, _, sides = notation.partition("d")
    return int(sides) if count in ("", "1") and sides.isdigit() else 0
