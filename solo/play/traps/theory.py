"""The party's working theory of what marks a trap here. It rests only on what the party has been shown."""

from collections.abc import Iterable

from solo.play.core import exits, seeing
from solo.play.kernel.context import Play
from solo.world.dungeon import CORPSE, SPOILED, TRACKS, Detail
from solo.world.marks import Mark
from solo.world.notes import Theory


def shown_marks(play: Play, id: str, detail: Detail) -> tuple[str, ...]:
    """Those of a veiled twist, and of the tracks, show only once they have been examined."""
    return detail.marks if (detail.text and not detail.veiled) or id in play.delve.read else ()


def suspects(play: Play) -> list[str]:
    """The marks that are still suspected."""
    theory = play.game.notes.theories.get(play.dungeon.seed)
    return [mark for mark in theory.suspects if mark not in theory.cleared] if theory else []


def _theory(play: Play, seed: str = "") -> Theory:
    return play.game.notes.theories.setdefault(seed or play.dungeon.seed, Theory())


def blame(play: Play, marks: Iterable[str], seed: str = "") -> None:
    """These were seen at a trap. Whatever differs from one trap to the next can't be what matters."""
    theory, seen = _theory(play, seed), list(marks)
    old, new = ({Mark.of(mark).kind for mark in each} for each in (theory.suspects, seen))
    kept = [mark for mark in theory.suspects if mark in seen or Mark.of(mark).kind not in new]
    theory.suspects = kept + [mark for mark in dict.fromkeys(seen) if Mark.of(mark).kind not in old]


def evidence(play: Play) -> Theory:
    return play.game.notes.theories.get(play.dungeon.seed, Theory())


def _add(lines: list[str], *more: str) -> None:
    lines.extend(line for line in more if line not in lines)


def note_by_the_dead(play: Play, words: str, marks: Iterable[str]) -> None:
    blame(play, marks)
    _add(_theory(play).by_the_dead, words)


def _note_harmless(play: Play, words: str, marks: Iterable[str]) -> None:
    _add(_theory(play).cleared, *marks)
    _add(_theory(play).harmless, words)


def weigh_scene(play: Play) -> None:
    """Take in what lies by a corpse, the tracks if they have been examined, and any telling near miss."""
    doubted = suspects(play)
    if not doubted and not any(detail.kind == CORPSE for detail in play.room.details):
        return
    here = seeing.details(play)
    deaths = {detail.by for detail in here.values() if detail.kind == CORPSE}
    for id, detail in here.items():
        if not (marks := shown_marks(play, id, detail)):
            continue
        if detail.kind == TRACKS:
            _note_harmless(play, detail.closer, marks)
        elif detail.by in deaths:
            note_by_the_dead(play, detail.text, marks)
        elif _settles(play, detail) and not set(doubted).isdisjoint(marks):
            _note_harmless(play, play.rules.label("tell.unguarded", sight=detail.text), marks)


def _settles(play: Play, detail: Detail) -> bool:
    """Whether it is a plain detail, in a place where anyone can see that no trap would be laid."""
    link = play.dungeon.links.get(detail.by)
    guarded = exits.guarded(play, link) if link else play.room.guarded
    return play.rules.traps.placement == "guarded" and not guarded and detail.kind in play.rules.clues


def damning(play: Play, by: str) -> list[Detail]:
    """What calls for a search at one place: all that is by a corpse, or what is of a kind seen at a trap.

    It goes by kind and not by mark, so that the choices don't tell a clue from a near miss.
    """
    here = [detail for detail in seeing.details(play).values() if detail.by == by]
    if any(detail.kind == CORPSE for detail in here):
        return here
    kinds = {Mark.of(mark).kind for mark in suspects(play)}
    return [detail for detail in here if detail.kind.removeprefix(SPOILED) in kinds]
