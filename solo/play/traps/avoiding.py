"""Avoiding a suspected trap: for an action, the party shuns a detail or takes one care in this room."""

from collections.abc import Iterator
from typing import Final

from solo.events.traps import Avoiding, NoCarePasses, Shunning, TrapMissed, TrapSpared
from solo.play.core import conditions, exits, light, openables, seeing, turn
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import names_from, offers, verb
from solo.play.traps import knowledge, parts, sites
from solo.world.commands import Command
from solo.world.descriptions import is_clue_to
from solo.world.dungeon import CORPSE, SPOILED, Detail
from solo.world.exploring_steps import Later
from solo.world.traps import Trap

names_from("avoidance", lambda rules: rules.ways.avoid)


def _spans(play: Play, trap: Trap) -> bool:
    return trap.site == "room" and play.rules.triggers[trap.trigger].spans


def _read_rightly(play: Play, trap: Trap) -> bool:
    """Whether the party is shunning one of this trap's own clues, or its whole place."""
    room, shunned = play.room, play.delve.shunning
    if (trap.by or room.id) in shunned:
        return True
    return bool(shunned) and any(
        f"{room.id}#{index}" in shunned and is_clue_to(detail, trap)
        for index, detail in enumerate(room.details)
    )


def misses_trigger(play: Play, trap: Trap) -> bool:
    if parts.stilled(play, trap):
        return True
    if _read_rightly(play, trap) and not _spans(play, trap):
        return True
    trigger = play.rules.triggers[trap.trigger]
    reachable = trap.site == "room" or (trigger.underfoot and trap.site != "contents")
    return reachable and any(care in trigger.avoided_by for care in play.delve.avoiding)


def misses_harm(play: Play, trap: Trap) -> bool:
    avoided_by = play.rules.harms[trap.harm].avoided_by
    return any(care in avoided_by for care in play.delve.avoiding) or parts.covered(play, trap)


def get_past(play: Play, trap: Trap) -> None:
    """The party's care has kept a trap quiet, and it now sees what it was spared."""
    if trap.found:
        play.tell(TrapMissed("untouched"))
        return
    trap.found = True
    play.count("traps_found")
    knowledge.record(play, trap)
    play.tell(TrapSpared(trap.id, sites.trigger_text(play, trap), play.rules.harms[trap.harm].works))


def _could_be_clue(play: Play, detail: Detail) -> bool:
    return detail.kind == CORPSE or detail.kind.removeprefix(SPOILED) in play.rules.clues


def _take_care(play: Play, care: str) -> Deed:
    conditions.require_free(play)
    if care in play.delve.avoiding:
        raise Refused("already_avoiding")

    def take_care() -> None:
        play.delve.avoiding.append(care)
        play.tell(Avoiding(play.rules.ways.avoid[care].text))

    return Deed(take_care, "avoid")


def _shun(play: Play, id: str, detail: Detail, care: str) -> Deed:
    """It reads the same for a clue and for its twin, unless there is no getting past."""
    conditions.require_free(play)
    delve, ways = play.delve, play.rules.ways.avoid
    if id in delve.shunning and (not care or care in delve.avoiding):
        raise Refused("already_avoiding")
    clue = play.rules.clues.get(detail.kind.removeprefix(SPOILED))
    care = care or (clue.avoid if clue else "")

    # Two of one name are both meant.
    alike = {id: detail} | {
        key: one
        for key, one in seeing.details(play).items()
        if one.names[0] == detail.names[0] and _could_be_clue(play, one)
    }

    def shun() -> None:
        delve.shunning.extend(alike)
        several: Final = "several" if len(alike) > 1 else ""
        play.tell(Shunning("dead" if detail.kind == CORPSE else several, detail.names[0]))
        if care and care not in delve.avoiding:
            delve.avoiding.append(care)
            play.tell(Avoiding(ways[care].text))
        if (trap := play.room.trap) and any(is_clue_to(one, trap) for one in alike.values()):
            _find_no_way_past(play, trap)

    return Deed(shun, "avoid")


def _find_no_way_past(play: Play, trap: Trap) -> None:
    if trap.state == "armed" and _spans(play, trap):
        play.tell(NoCarePasses())
        if not trap.found:
            knowledge.discover(play, trap, ask=not play.game.stack)


@verb("distrust", "explore", "declare", "trap")
def _distrust(play: Play, command: Command) -> Deed:
    """Care for a whole door, chest or floor. It is slower than naming the sign."""
    conditions.require_free(play)
    room, by = play.room, command.target
    if not play.rules.traps.clues:
        raise Refused("avoid_how", ways=[way.name for way in play.rules.ways.avoid.values()])
    if by and not (room.chest and by == room.chest.id) and exits.find(play, by).kind != "door":
        by = ""  # An open way has only the floor before it.
    if (by or room.id) in play.delve.shunning:
        raise Refused("already_avoiding")

    def distrust() -> None:
        play.delve.shunning.append(by or room.id)
        play.tell(Shunning("place", sites.place_name(play, by) if by else play.rules.label("floor")))
        turn.spend_all(play, "avoid")
        turn.use_up(play)
        if room.trap and not by:
            _find_no_way_past(play, room.trap)

    return Deed(distrust, "avoid")


@verb("avoid", "explore", "declare", "trap")
def _avoid(play: Play, command: Command) -> Deed:
    ways = play.rules.ways.avoid
    care = command.using if command.using in ways else ""
    # The light may have failed between the order and the deed, and the party has not forgotten.
    details = {f"{play.room.id}#{index}": one for index, one in enumerate(play.room.details)}
    detail = (seeing.details(play) if light.lit(play) else details).get(command.target)
    if detail and _could_be_clue(play, detail):
        return _shun(play, command.target, detail, care)
    if not care:
        raise Refused("avoid_how", ways=[way.name for way in ways.values()])
    return _take_care(play, care)


@verb("open_from_side")
def _open_from_side(play: Play, command: Command) -> Deed:
    openables.find(play, command.target)
    if "side" not in play.rules.ways.avoid:
        raise Refused("avoid_how", ways=[way.name for way in play.rules.ways.avoid.values()])
    deed = _take_care(play, "side")

    def stand_aside() -> None:
        deed.do()
        play.push(Later(Command("open", command.target)))

    return Deed(stand_aside, deed.action)


def shunnings(play: Play, places: set[str]) -> Iterator[Command]:
    """Avoiding each detail of these places that could be a clue. A corpse stands for all that is by it."""
    here = seeing.details(play) if play.rules.traps.clues else {}
    deaths = {detail.by for detail in here.values() if detail.kind == CORPSE}
    for id, detail in here.items():
        listed = detail.kind == CORPSE if detail.by in deaths else _could_be_clue(play, detail)
        if listed and detail.by in places:
            yield Command("avoid", id)
    chest = play.room.chest
    for by in (
        sorted(places - deaths - {chest and chest.id}, key=str) if here and play.dungeon.touches else ()
    ):
        yield Command("distrust", by)


@offers("explore", 46)
def _offer_care(play: Play) -> Iterator[Command]:
    """For a trap still ahead, in or at the door of a guarded place."""
    room = play.room
    ahead = {link.id for link in exits.known(play) if exits.sealed(link) and exits.guarded(play, link)}
    if room.guarded and room.chest and not room.chest.emptied:
        ahead.add(room.chest.id)
    if room.guarded and not play.delve.crossed:
        ahead.add("")
    return shunnings(play, ahead - {trap.by for trap in sites.known(play) if trap.site == "room"})
