"""The one interface through which procedures ask the dice a question."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from solo.dice.notation import evaluate, single_die
from solo.dice.tables import Table

T = TypeVar("T")


class Dice(ABC):
    """Answers rolls.

    `why` is the roll's purpose, in a few fixed words. `place` is a stable id of where or to whom it
    happens. `seen` marks a roll that the party makes in the open, which a player may roll by hand.
    """

    @abstractmethod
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
        """One face.

        `cuts` are the faces at which the outcome changes, so exact odds need try only one face of each
        band. `target` is the face to reach, or to roll at or `under`.
        """

    def chance(self, odds: int, sides: int, why: str, place: str = "", seen: bool = False) -> bool:
        """Whether an `odds`-in-`sides` chance comes up."""
        return self.die(sides, why, place, seen, (odds + 1,), odds, True) <= odds

    def against(
        self,
        sides: int,
        need: int,
        why: str,
        place: str = "",
        seen: bool = False,
        edge: int = 0,
        cuts: tuple[int, ...] = (),
    ) -> int:
        """The face of a die that must reach `need`: the better of two if `edge` > 0, the worse if < 0."""
        cuts = (need, *cuts)
        face = self.die(sides, why, place, seen, cuts, need)
        if not edge:
            return face
        other = self.die(sides, why, place, seen, cuts, need)
        return max(face, other) if edge > 0 else min(face, other)

    def total(self, notation: str, why: str, place: str = "", seen: bool = False) -> int:
        if sides := single_die(notation):
            return self.die(sides, why, place, seen)
        return evaluate(notation, lambda sides: self.die(sides, why, place, seen))

    def table(self, table: Table, why: str, place: str = "", seen: bool = False) -> str:
        if sides := single_die(table.dice):
            return table.at(self.die(sides, why, place, seen, tuple([row.low for row in table.rows])))
        return table.at(self.total(table.dice, why, place, seen))

    def pick(self, options: Sequence[T], why: str, place: str = "") -> T:
        return options[self.die(len(options), why, place) - 1] if len(options) > 1 else options[0]
