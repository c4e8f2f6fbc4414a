"""What the party finds out about traps, and keeps in its notes."""

from typing import Final

from msgspec.structs import replace

from solo.events.traps import (
    CustomRead,
    TrapAccounted,
    TrapForeseeable,
    TrapFound,
    TrapRead,
    TrapStudied,
    TrapUntaught,
)
from solo.generate.stocking import customs, death_scene, tells
from solo.generate.stocking.signature_trap import traps_in_view
from solo.play.core import seeing
from solo.play.kernel.context import Play
from solo.play.traps import sites, theory
from solo.world.descriptions import is_clue_to
from solo.world.dungeon import SPOILED, Detail
from solo.world.exploring_steps import TrapAhead
from solo.world.notes import TrapNote
from solo.world.traps import Trap


def key(play: Play, trap: Trap) -> str:
    return f"{play.dungeon.seed}|{trap.id}"


def learn(methods: list[str], *more: str) -> None:
    methods.extend(method for method in dict.fromkeys(more) if method and method not in methods)


def _because(play: Play, detail: Detail) -> str:
    """What a trace came of. Empty for any other detail."""
    trace = tells.trace_of(play.rules, detail)
    return play.rules.fabric_of(play.dungeon.purpose).worded(trace.because) if trace else ""


def _sign(play: Play, detail: Detail) -> str:
    """A veiled twist is noted with what a closer look shows, and a trace with what it came of."""
    if because := _because(play, detail):
        return play.rules.label("tell.veiled_sign", twist=detail.text, closer=because.rstrip("."))
    if not detail.veiled:
        return detail.text
    return play.rules.label("tell.veiled_sign", twist=detail.text, closer=detail.closer.rstrip("."))


def record(play: Play, trap: Trap) -> TrapNote:
    clues = [detail for detail in play.room.details if is_clue_to(detail, trap) and detail.text]
    odd = customs.sign(play.rules, play.dungeon, trap)
    if trap.signature:
        for detail in clues:
            theory.blame(play, detail.marks)
    note = play.game.notes.traps[key(play, trap)] = TrapNote(
        play.dungeon.title,
        play.room.name,
        trap.trigger,
        trap.harm,
        trap.signature,
        tuple(detail.kind for detail in clues),
        tuple(_sign(play, detail) for detail in clues) + ((odd,) if odd else ()),
    )
    return note


def _untaught(play: Play, trap: Trap) -> bool:
    if (
        not trap.spoiled
        or trap.custom
        or any(
            is_clue_to(one, trap) and not set(one.marks).isdisjoint(theory.suspects(play))
            for one in play.room.details
        )
    ):
        return False
    dungeon = play.dungeon
    met = (one for room in dungeon.rooms.values() if room.visited for one in traps_in_view(dungeon, room))
    return any(death_scene.withheld(play.rules, one) == trap.spoiled[0] for one in met)


def _tell_reading(play: Play, clue: Detail) -> None:
    rules, key = play.rules, clue.kind.removeprefix(SPOILED)
    if key not in rules.clues or not rules.clues[key].composed:
        return
    mark, because = tells.secret_mark(rules, play.dungeon.seed, key), _because(play, clue)
    if str(mark) in clue.marks:  # A module's own details may have other marks.
        about = rules.clues[key].names[0], rules.traps.particulars[mark.particular].topic, mark.value
        play.tell(TrapRead("trace" if because else "plain", *about, because))


def _tell_custom(play: Play, trap: Trap) -> None:
    """Quote some of the places that kept the custom, from those that the party has been in."""
    dungeon = play.dungeon
    if not (custom := customs.broken_by(play.rules, trap)):
        return
    rooms = [room for room in dungeon.rooms.values() if room.visited]
    places = dict.fromkeys(id for room in rooms for id in (room.links if trap.by else [room.id]))
    worded = play.rules.fabric_of(dungeon.purpose).worded
    kept = [
        text for id in places if (one := dungeon.touches.get(id)) and (text := one.sights.get(trap.custom))
    ]
    quoted = [play.rules.label("tell.kept_door", touch=one) if trap.by else worded(one) for one in kept]
    if quoted:
        play.tell(CustomRead("; ".join(quoted[-customs.FEWEST_SEEN :]), custom.because))


def explain_missed_trap(play: Play, trap: Trap) -> None:
    """Say what could have been seen of a trap that fired unfound, and what would have found it."""
    untaught = _untaught(play, trap)
    note = record(play, trap)
    magic, must_fit = sites.magical(play, trap), play.rules.traps.method_must_fit
    methods = sites.searches_for(play, trap)[:2] if must_fit and not magic else []
    learn(play.game.notes.search_methods, *methods)
    clues = [detail for detail in play.room.details if is_clue_to(detail, trap) and detail.text]
    seen = [one.text if tells.trace_of(play.rules, one) else _sign(play, one) for one in clues]
    if not (trap.signature or trap.by or trap.custom):  # An oddity's room breaks the custom too.
        trap = replace(trap, custom=customs.lacked(play.rules, play.dungeon, play.room))
        seen += filter(None, [customs.sign(play.rules, play.dungeon, trap)])
    how: Final = "unmarked" if not (seen or note.signs) else "clues" if seeing.reading(play) else "unseen"
    play.tell(TrapAccounted(how, sites.trigger_text(play, trap), "; ".join(seen or note.signs)))
    _tell_custom(play, trap)
    if trap.spoiled and (twist := next((one for one in clues if one.marks), None)):
        _tell_reading(play, twist)
    if untaught:
        play.tell(TrapUntaught())
    if magic or methods:
        ways = [sites.say(play, method) for method in methods]
        play.tell(TrapForeseeable("magic" if magic else "method", ways))


def discover(play: Play, trap: Trap, ask: bool = True) -> None:
    """The party has found a trap, and is asked what it will do."""
    trap.found = True
    works = play.rules.harms[trap.harm].works
    again = any(isinstance(event, TrapFound) and event.works == works for event in play.events)
    name, trigger = sites.name(play, trap), sites.trigger_text(play, trap)
    play.tell(TrapFound(trap.id, name, trigger, works, "again" if again else ""))
    play.count("traps_found")
    record(play, trap)
    read_clues(play)
    if ask:
        play.push(TrapAhead(trap.id))


def read_clues(play: Play) -> None:
    """Where clues give understanding, a found trap is understood once one of its own has been examined."""
    if play.rules.traps.understand != "clues":
        return
    read = [detail for id, detail in seeing.details(play).items() if id in play.delve.read]
    for trap in sites.known(play):
        if trap.state == "armed" and not trap.understood and any(is_clue_to(detail, trap) for detail in read):
            trap.understood = True
            play.tell(TrapStudied("read", sites.name(play, trap)))


def recognise_traps(play: Play) -> None:
    """A trap that the party has been told of is found as soon as it is in view."""
    foretold = play.dungeon.foretold
    for trap in sites.here(play) if foretold else ():
        if trap.id in foretold:
            foretold.remove(trap.id)
            if not trap.found:
                discover(play, trap, ask=False)
