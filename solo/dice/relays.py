"""Dice that stand in front of other dice: to script them, to report them or to ask the player."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum

from solo.dice.source import Dice


class Luck(Enum):
    """A scripted result for a roll with a target, whichever way that roll counts."""

    SUCCEED = "succeed"
    FAIL = "fail"


class ScriptedDice(Dice):
    """Faces by purpose. A list is used up in order; a single value answers every such roll."""

    def __init__(self, script: Mapping[str, int | Luck | Sequence[int | Luck]], otherwise: Dice) -> None:
        self.script = {why: list(f) if isinstance(f, Sequence) else f for why, f in script.items()}
        self.otherwise = otherwise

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
        faces = self.script.get(why, [])
        face = (faces.pop(0) if faces else None) if isinstance(faces, list) else faces
        if face is None:
            return self.otherwise.die(sides, why, place, seen, cuts, target, under)
        if isinstance(face, Luck):
            return sides if (face is Luck.SUCCEED) != under else 1
        return face


class WatchedDice(Dice):
    """Calls `report(why, sides, face, target, under)` for every die."""

    def __init__(self, dice: Dice, report: Callable[[str, int, int, int | None, bool], None]) -> None:
        self.dice = dice
        self.report = report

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
        face = self.dice.die(sides, why, place, seen, cuts, target, under)
        self.report(why, sides, face, target, under)
        return face


class RollWanted(Exception):
    """The player has yet to roll this die."""

    def __init__(self, sides: int, why: str) -> None:
        self.sides = sides
        self.why = why


class TypedDice(Dice):
    """The party's open rolls come from `faces`, which the player typed. A 0 leaves one to the game."""

    def __init__(self, faces: Sequence[int], otherwise: Dice) -> None:
        self.faces = iter(faces)
        self.otherwise = otherwise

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
        face = next(self.faces, None) if seen else 0
        if face is None:
            raise RollWanted(sides, why)
        return face or self.otherwise.die(sides, why, place, seen, cuts, target, under)
