"""The room, the clock and the party's notes, as the party knows them."""

from msgspec import Struct

from solo.dungeon.model import Cell


class ClockView(Struct, frozen=True):
    turn: int
    minutes: int
    actions_left: int
    actions: int
    feet: int
    order: str
    light: str  # "torch", "lantern", "spell", or "" in the dark.
    light_left: int
    light_full: int
    must_rest: bool
    fatigued: bool


class DetailView(Struct, frozen=True):
    """`kind` is the same for a clue and for a harmless detail that looks like it."""

    id: str
    kind: str
    by: str  # The exit or chest that it is beside, or "".


class ExitView(Struct, frozen=True):
    id: str
    name: str  # "north door"
    way: str
    kind: str
    cell: Cell
    shut: bool
    known: str  # "locked", "stuck", "barred" or "spiked", once the party has found that out.
    guarded: bool  # Its look shows that it is a way into a guarded place.
    leads_to: str  # The room beyond, if the party has been through.
    tried: tuple[str, ...]


class ChestView(Struct, frozen=True):
    id: str
    name: str
    open: bool
    emptied: bool
    small: bool
    known: str
    tried: tuple[str, ...]


class TrapView(Struct, frozen=True):
    """A trap that has been found, or has fired."""

    id: str
    name: str
    by: str
    trigger: str
    harm: str
    armed: bool
    understood: bool


class RoomView(Struct, frozen=True):
    id: str
    name: str
    level: int
    corridor: bool
    guarded: bool  # As its description lets a reader tell.
    lit: bool
    crossed: bool
    came_by: str
    details: list[DetailView]
    exits: list[ExitView]
    chest: ChestView | None
    traps: list[TrapView]
    loot: bool
    searched: tuple[str, ...]
