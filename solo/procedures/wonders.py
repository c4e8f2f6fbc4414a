"""What a plaything can tell of the dungeon, and what it can do to it."""

from collections.abc import Callable
from itertools import groupby

from solo.dungeon import walks
from solo.dungeon.model import Room
from solo.dungeon.traps import Trap
from solo.events.place import Learned
from solo.procedures import challenges, light, moving
from solo.procedures.play import Play
from solo.procedures.traps import sites

LAIRS_TOLD = 3


def _around(play: Play) -> tuple[walks.Reached, list[Room]]:
    reached = walks.nearby(play.dungeon, play.delve.room)
    return reached, [play.dungeon.rooms[id] for id in reached]


def _route(reached: walks.Reached, room: Room) -> str:
    runs = [(way, len(list(steps))) for way, steps in groupby(walks.directions(reached, room.id))]
    return ", ".join(way if count == 1 else f"{way} ×{count}" for way, count in runs) or "here"


def _level(play: Play) -> list[Room]:
    return [room for room in play.dungeon.rooms.values() if room.level == play.room.level]


def _tell_goal(play: Play) -> None:
    dungeon = play.dungeon
    reached = walks.ways_in(dungeon, play.delve.room, lambda link: not challenges.bars(play, link))
    if dungeon.goal not in reached:
        _tell_lairs(play)
        return
    goal = dungeon.rooms[dungeon.goal]
    play.tell(Learned("goal", where=goal.name, route=_route(reached, goal)))


def _tell_level(play: Play) -> None:
    for room in _around(play)[1]:
        room.plotted |= room.level == play.room.level
    play.tell(Learned("level"))


def _tell_secrets(play: Play) -> None:
    reached, rooms = _around(play)
    told = False
    for room in rooms:
        for link in [play.dungeon.links[id] for id in room.links]:
            if link.hidden:
                link.found = told = True
                play.tell(Learned("secret", link.way(room.id), room.name, _route(reached, room)))
    if not told:
        play.tell(Learned("no_secrets"))
        _tell_level(play)


def _tell_lairs(play: Play) -> None:
    reached, rooms = _around(play)
    held = {group.room: group for group in play.dungeon.groups.values() if group.count}
    lairs = [room for room in rooms[1:] if room.id in held][:LAIRS_TOLD]
    for room in lairs:
        group = held[room.id]
        kind = play.rules.monsters[group.monster]
        who = kind.name if group.count == 1 else f"{group.count} {kind.plural}"
        play.tell(Learned("lair", who, room.name, _route(reached, room)))
    if not lairs:
        play.tell(Learned("no_lairs"))


def _nearest_trap(play: Play) -> tuple[Trap, Room, str] | None:
    """The nearest that is armed and unknown, with its room and the way there."""
    reached, rooms = _around(play)
    for room in rooms:
        closures = [play.dungeon.links[id].closure for id in room.links]
        closures.append(room.chest.closure if room.chest else None)
        for trap in (room.trap, *[closure.trap for closure in closures if closure]):
            if trap and trap.state == "armed" and not (trap.found or trap.id in play.dungeon.foretold):
                return trap, room, _route(reached, room)
    return None


def _tell_trap(play: Play) -> None:
    if nearest := _nearest_trap(play):
        trap, room, route = nearest
        play.tell(Learned("trap", where=room.name, route=route))
        _foretell(play, trap)
    else:
        play.tell(Learned("no_traps"))


def _foretell(play: Play, trap: Trap) -> None:
    play.dungeon.foretold.append(trap.id)
    recognise_traps(play)


def recognise_traps(play: Play) -> None:
    """A trap that the party has been told of is found as soon as it is in view."""
    foretold = play.dungeon.foretold
    for trap in sites.here(play) if foretold else ():
        if trap.id in foretold:
            foretold.remove(trap.id)
            if not trap.found:
                sites.discover(play, trap, ask=False)


def _tell_challenges(play: Play) -> None:
    reached, _ = _around(play)
    seats = [peril for peril in play.dungeon.challenges if not peril.ended and peril.room in reached]
    for peril in seats:
        challenges.learn(play, peril)
        room = play.dungeon.rooms[peril.room]
        play.tell(Learned("seat", play.rules.challenges[peril.key].name, room.name, _route(reached, room)))
    if not seats:
        _tell_lairs(play)


def _unlock(play: Play) -> None:
    """A ward is not a bolt, so a door that has a key of its own stays locked."""
    for room in _level(play):
        for id in room.links:
            closure = play.dungeon.links[id].closure
            if closure and not closure.key:
                closure.state = "easy"
                closure.known = "easy" if closure.known else ""
    play.tell(Learned("unlocked"))


def _disarm(play: Play) -> None:
    if nearest := _nearest_trap(play):
        trap, room, route = nearest
        trap.state = "disarmed"
        play.tell(Learned("disarmed", where=room.name, route=route))
    else:
        play.tell(Learned("no_traps"))


def _refuel(play: Play) -> None:
    if flame := play.delve.light:
        flame.left = flame.full


def _teleport(play: Play) -> None:
    """Only to where plain ways lead, and never past the goal's door."""
    rooms = [room for room in _around(play)[1][1:] if not room.corridor and room.id != play.dungeon.goal]
    if rooms := [room for room in rooms if not room.visited] or rooms:
        moving.put(play, play.dice.pick(rooms, "teleport", play.room.id).id)


def _calm(play: Play) -> None:
    for peril in play.dungeon.challenges:
        if peril.room == play.delve.room and not peril.ended:
            challenges.end(play, peril)


TELLINGS: dict[str, Callable[[Play], None]] = {
    "goal": _tell_goal,
    "level": _tell_level,
    "secrets": _tell_secrets,
    "monsters": _tell_lairs,
    "traps": _tell_trap,
    "challenges": _tell_challenges,
}
WORKINGS: dict[str, Callable[[Play], None]] = {
    "unlock": _unlock,
    "disarm": _disarm,
    "douse": lambda play: light.douse(play),
    "refuel": _refuel,
    "teleport": _teleport,
    "calm": _calm,
}
