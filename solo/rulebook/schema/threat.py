"""The threat that a dungeon is stocked for, and the allowances of a lone hero.

Every default here does nothing, which is how a save from before them plays.
"""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from solo.dice.notation import Notation
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.exploring import Count

MOST_GRADES = 20

Shift = Annotated[int, Meta(ge=-20, le=20)]
Few = Annotated[int, Meta(ge=0, le=20)]


class Grade(Entry, frozen=True, kw_only=True):
    """One threat. It suits a party of at least this `might`."""

    name: str
    suits: str = ""
    might: Count = 0
    number: Annotated[int, Meta(ge=10, le=400)] = 100
    to_hit: Shift = 0
    damage: Shift = 0
    reaction: Shift = 0
    trap_dice: Few = 0
    hit_points: Shift = 0  # For each hit die.


class Fray(Entry, frozen=True, kw_only=True):
    """Damage that a lone hero does each round, besides their own act."""

    damage: Notation
    text: str
    ranged: bool = False


class Allowances(Entry, frozen=True, kw_only=True):
    fray: dict[Annotated[str, Ref("classes")], Fray] = {}
    crowd: Few = 0
    luck: Few = 0
    rally: Notation = Notation("1")
    binding: Few = 0
    shakes_off: bool = False
    helps_self: bool = False
    wording: dict[Annotated[str, Meta(pattern=r"\w")], str] = {}


IN_COMPANY = Allowances()


class TripRules(Entry, frozen=True, kw_only=True):
    """Going to town and back in the middle of a delve, outside a campaign."""

    days: Annotated[int, Meta(ge=1, le=365)]
    board: Count
    training: Count
    hiring: Count
    kit: dict[Annotated[str, Ref("items")], Count] = {}
    kit_each: dict[Annotated[str, Ref("items")], Count] = {}


class ThreatRules(Entry, frozen=True, kw_only=True):
    grades: Annotated[tuple[Grade, ...], Meta(max_length=MOST_GRADES)] = ()
    might_each: Few = 2
    sizes: dict[Annotated[str, Ref("sizes")], Shift] = {}
    places: Annotated[tuple[Shift, ...], Meta(min_length=1)] = (0,)
    last_chance: bool = False
    dread: Count = 0
    alone: Allowances = IN_COMPANY
    trip: TripRules | None = None

    def fault(self) -> str:
        if any(a.might >= b.might for a, b in pairwise(self.grades)):
            return "Each grade needs more might than the one before."
        return ""
