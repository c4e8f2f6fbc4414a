"""One visit to a dungeon: where the party stands, and its clock and light."""

from msgspec import Struct

from solo.dungeon.model import Cell


class Light(Struct):
    kind: str  # "torch" or "lantern".
    bearer: str
    left: int  # How many more times it can wane.
    full: int


class Delve(Struct, kw_only=True):
    room: str = ""
    cell: Cell = (0, 0)
    came_by: str = ""  # The link by which the party entered this room.
    crossed: bool = False  # Whether it has gone past that threshold.

    turn: int = 1
    actions_left: int = 0
    feet: int = 0
    moved: bool = False
    slowed: bool = False  # Searching on the move.
    hurrying: bool = False
    order: str = "nothing"
    sneak_until: int = 0  # The last turn in which the party is sneaking.
    probe_until: int = 0
    rest_by: int = 0  # The turn by whose end the party must rest.
    fatigued: bool = False
    light: Light | None = None
    sign: str = ""  # What the last sign foretold: a group's id or a monster's key.

    tally: dict[str, int] = {}  # Counts for the ending: "slain", "traps_found" and the like.
