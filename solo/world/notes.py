"""What the party has learned about traps, and its habits. These last from delve to delve."""

from msgspec import Struct

from solo.terms import OpenableKind
from solo.world.commands import DeclaredStep


class TrapNote(Struct, frozen=True):
    """A trap that the party has met. `clues` are the kinds of detail that were there, told by `signs`."""

    dungeon: str
    place: str
    trigger: str
    harm: str
    signature: bool
    clues: tuple[str, ...]
    signs: tuple[str, ...]


class Theory(Struct, omit_defaults=True):
    """What the party makes of one dungeon's tells. Bots go by the marks, and a player is shown the words."""

    suspects: list[str] = []  # Marks that every trap with a detail of their kind has shown.
    cleared: list[str] = []  # Marks that have been seen where there was no trap.
    by_the_dead: list[str] = []  # The words of what was seen at a corpse.
    harmless: list[str] = []  # The words of what was like those, and did no harm.


class Discovery(Struct, frozen=True):
    name: str
    effect: str


class Notes(Struct, kw_only=True):
    traps: dict[str, TrapNote] = {}
    studied: list[str] = []  # Keys of `traps`.
    signatures: list[str] = []  # The dungeons whose signature trap has been studied.
    theories: dict[str, Theory] = {}  # By the dungeon's seed.
    search_methods: list[str] = []
    disarm_methods: list[str] = []
    searches: int = 0
    disarms: int = 0
    usual: dict[OpenableKind, tuple[DeclaredStep, ...]] = {}
    discoveries: dict[str, Discovery] = {}  # By "row+column" of the ingredient grid.
