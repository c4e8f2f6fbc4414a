"""Crossing a floor that may be trapped."""

from solo.events.traps import TrapSeen
from solo.procedures import light, turn
from solo.procedures.play import Play
from solo.procedures.traps import avoiding, firing, harms, searching, sites
from solo.state.exploring import TrapAhead, Walk


def cross(play: Play, walk: Walk) -> bool:
    """Whether the walk goes straight on. If a question or a trap comes first, it is queued behind that."""
    room, hurrying = play.room, play.delve.hurrying
    method = play.rules.ways.probe_method
    if turn.probing(play) and light.lit(play) and searching.way(play, method) not in room.searched:
        play.push(walk)
        searching.search_room(play, method)
        return False
    trap = room.trap
    if trap is None or trap.state != "armed":
        return True
    if not hurrying and (trap.skirted or avoiding.misses_trigger(play, trap)):
        return True
    play.push(walk)
    if trap.found and not hurrying:
        play.tell(TrapSeen("ahead", sites.name(play, trap)))
        play.push(TrapAhead(trap.id))
    else:
        play.delve.crossed = True
        firing.spring(play, trap, play.party.able[0].name, "blind")
    return False


def blunder(play: Play) -> None:
    """A party in flight has no time to react to the floor's trap."""
    trap, able = play.room.trap, play.party.able
    if trap and trap.state == "armed" and able:
        play.delve.avoiding.clear()
        harms.go_off(play, trap, able[0], "fleeing")
