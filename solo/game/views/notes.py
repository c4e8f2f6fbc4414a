"""The party's notes on traps."""

from solo.play.kernel.context import Play
from solo.play.traps import searching, theory
from solo.terms import OpenableKind
from solo.world.commands import DeclaredStep
from solo.world.notes import Discovery, TrapNote


class NotesView:
    """`traps` are those met in this dungeon, and `methods` are the searches worth suggesting here."""

    def __init__(self, play: Play) -> None:
        self._play = play
        notes, here = play.game.notes, f"{play.dungeon.seed}|"
        self._notes, self._here = notes, here
        self.traps = [note for key, note in notes.traps.items() if key.startswith(here)]
        self.signature_studied = play.dungeon.seed in notes.signatures

    @property
    def theory(self) -> list[str]:
        """The marks that may be what gives a trap away here, each as "kind/particular/value"."""
        return theory.suspects(self._play)

    @property
    def by_the_dead(self) -> list[str]:
        """The words of what has been seen beside this dungeon's corpses."""
        return list(theory.evidence(self._play).by_the_dead)

    @property
    def harmless(self) -> list[str]:
        """The words of the near misses that are known to have done no harm."""
        return list(theory.evidence(self._play).harmless)

    @property
    def earlier(self) -> list[TrapNote]:
        return [note for key, note in self._notes.traps.items() if not key.startswith(self._here)]

    @property
    def studied(self) -> list[TrapNote]:
        return [self._notes.traps[key] for key in self._notes.studied]

    @property
    def methods(self) -> list[str]:
        return [method for method in searching.suggested(self._play, "room") if method]

    @property
    def search_methods(self) -> tuple[str, ...]:
        return tuple(self._notes.search_methods)

    @property
    def disarm_methods(self) -> tuple[str, ...]:
        return tuple(self._notes.disarm_methods)

    @property
    def usual(self) -> dict[OpenableKind, tuple[DeclaredStep, ...]]:
        return dict(self._notes.usual)

    @property
    def discoveries(self) -> dict[str, Discovery]:
        return dict(self._notes.discoveries)

    @property
    def snares(self) -> list[tuple[str, str]]:
        """The party's own traps: the room's name and the trap's."""
        play = self._play
        return [(play.dungeon.rooms[room].name, snare.name) for room, snare in play.delve.snares.items()]
