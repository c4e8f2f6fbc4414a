"""What the party keeps in its notes about the traps that it meets."""

from solo.dungeon.describe import gives_away
from solo.dungeon.traps import Trap
from solo.events.traps import TrapAccounted, TrapForeseeable
from solo.procedures import looking
from solo.procedures.play import Play
from solo.procedures.traps import searching, sites
from solo.state.notes import TrapNote


def key(play: Play, trap: Trap) -> str:
    return f"{play.dungeon.seed}|{trap.id}"


def learn(methods: list[str], *more: str) -> None:
    methods.extend(method for method in dict.fromkeys(more) if method and method not in methods)


def record(play: Play, trap: Trap) -> TrapNote:
    clues = [detail for detail in play.room.details if gives_away(detail, trap)]
    note = play.game.notes.traps[key(play, trap)] = TrapNote(
        play.dungeon.title,
        play.room.name,
        trap.trigger,
        trap.harm,
        trap.signature,
        tuple(detail.kind for detail in clues),
        tuple(detail.text for detail in clues),
    )
    return note


def account(play: Play, trap: Trap) -> None:
    """Say what could have been seen of a trap that fired unfound, and what would have found it."""
    note = record(play, trap)
    magic, must_fit = sites.magical(play, trap), play.rules.traps.method_must_fit
    methods = searching.fitting(play, trap)[:2] if must_fit and not magic else []
    learn(play.game.notes.search_methods, *methods)
    how = "unmarked" if not note.signs else "clues" if looking.reading(play) else "unseen"
    play.tell(TrapAccounted(how, sites.trigger_text(play, trap), "; ".join(note.signs)))
    if magic or methods:
        play.tell(
            TrapForeseeable(
                "magic" if magic else "method", [searching.say(play, method) for method in methods]
            )
        )
