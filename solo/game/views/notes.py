"""The party's notes on traps."""

from msgspec import Struct

from solo.procedures.play import Play
from solo.procedures.traps import searching
from solo.state.commands import DeclaredStep
from solo.state.notes import Discovery, TrapNote


class NotesView(Struct, frozen=True):
    """`traps` are those met in this dungeon, and `methods` are the searches worth suggesting here."""

    traps: list[TrapNote]
    earlier: list[TrapNote]
    studied: list[TrapNote]
    signature_studied: bool
    methods: list[str]
    search_methods: tuple[str, ...]
    disarm_methods: tuple[str, ...]
    usual: dict[str, tuple[DeclaredStep, ...]]
    discoveries: dict[str, Discovery]
    snares: list[tuple[str, str]]  # The party's own traps: the room's name and the trap's.


def notes_view(play: Play) -> NotesView:
    notes, dungeon = play.game.notes, play.dungeon
    here = f"{dungeon.seed}|"
    return NotesView(
        [note for key, note in notes.traps.items() if key.startswith(here)],
        [note for key, note in notes.traps.items() if not key.startswith(here)],
        [notes.traps[key] for key in notes.studied],
        dungeon.seed in notes.signatures,
        [method for method in searching.suggested(play, "room") if method],
        tuple(notes.search_methods),
        tuple(notes.disarm_methods),
        dict(notes.usual),
        dict(notes.discoveries),
        [(dungeon.rooms[room].name, snare.name) for room, snare in play.delve.snares.items()],
    )
