"""A thing in a room. Only one that has been changed is saved: the rest follow from the room's words."""

from typing import Literal

from msgspec import Struct

from solo.world.party.items import Item

Origin = Literal["named", "minor", "spoken_of", "fabric", "way", "chest", "corpse", "brought"]
FLOOR, AIR = "floor", "air"


class Thing(Struct, kw_only=True, omit_defaults=True):
    """`sort` is its kind, and any words that change that: "table, stone"."""

    id: str
    room: str
    name: str
    sort: str
    cell: tuple[int, int]
    origin: Origin = "named"
    names: tuple[str, ...] = ()  # Others that it goes by.
    phrase: str = ""  # As its description has it: "tilted stone table".
    closer: str = ""
    sentence: int = -1  # Which sentence of the room's text names it.
    detail: int = -1  # Which of the room's details it is.
    whole: str = ""  # The detail that it is only a word for: the "snakes" of a frieze.
    part: str = ""  # Its key among the parts of a puzzle or a trap.

    state: list[str] = []
    stuff: tuple[tuple[str, str], ...] = ()  # A state, and what it was smeared or filled with.
    turns: dict[str, int] = {}  # Left to each state that wears off.
    place: str = ""  # How it lies to the thing that it is `by`: "on", "in", "against".
    by: str = ""
    item: Item | None = None  # What the party gets by taking it, if it has been carried before.
    uncovered: bool = False
    gone: bool = False


class Perch(Struct, frozen=True):
    """The party stands on a thing, hides in or behind it, or holds a doorway, until it walks on."""

    place: Literal["on", "in", "behind", "at"]
    thing: str
    cell: tuple[int, int]


def fabric_id(room: str, part: str) -> str:
    return f"{room}#{part}"
