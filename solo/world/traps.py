"""Traps as they stand in a dungeon, and the locks and lids that may hide them."""

from typing import Literal

from msgspec import Struct

from solo.terms import KnownState, LockState

Site = Literal["room", "lock", "door", "lid", "contents"]


class Signature(Struct, frozen=True):
    """The trap that recurs throughout a dungeon. `tells` are the clues that an untwisted one shows."""

    trigger: str
    harm: str
    hiding: str
    tells: tuple[str, ...]


class Touch(Struct, frozen=True, array_like=True):
    """What is said in passing of one room or door, and the `sort` of thing that it is."""

    sort: str
    text: str
    rival: str = ""  # A second sort that the text tells of.
    parts: tuple[str, ...] = ()  # The words for each of the two.

    @property
    def sights(self) -> dict[str, str]:
        """The words for each sort that it has."""
        parts = iter(self.parts)
        return {sort: next(parts, self.text) for sort in (self.sort, self.rival) if sort}


class Trap(Struct, kw_only=True, omit_defaults=True):
    id: str
    room: str
    site: Site
    by: str = ""  # The link or chest that it guards.
    trigger: str
    harm: str
    hiding: str = ""
    signature: bool = False
    clues: tuple[str, ...] = ()
    spoiled: tuple[str, ...] = ()  # Tells that a twist has spoiled.
    custom: str = ""  # The custom that its place breaks, if it shows no other tell.
    corpse: bool = False
    state: Literal["armed", "sprung", "disarmed", "wrecked"] = "armed"
    found: bool = False
    understood: bool = False
    skirted: bool = False  # The party knows a way around it.
    rewinds: int = 0  # One that was set off is armed again at the start of this many actions from now.
    tried: list[str] = []


class Closure(Struct, kw_only=True, omit_defaults=True):
    """What keeps a door or a chest shut, and what the party has learned about it."""

    state: LockState = "easy"
    trap: Trap | None = None
    key: str = ""  # The tag of the key that fits.
    rolled: bool = False  # False until its state and its trap have been rolled.
    open: bool = False
    opened: bool = False  # It has been open, and so needs no new declaration.
    broken: bool = False
    caught: bool = False  # One of its traps has caught someone.
    spiked: bool = False
    known: KnownState = ""  # The state, once the party has found it out.
    tried: list[str] = []
