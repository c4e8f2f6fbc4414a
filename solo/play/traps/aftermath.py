"""What a trap's firing costs: a chest's contents and, from afar, the tool or the way. Or it resets."""

from solo.events.traps import TrapAftermath
from solo.generate.stocking.signature_trap import traps_in_view
from solo.play.effects import interpreter
from solo.play.effects.causes import Cause
from solo.play.kernel.context import Play
from solo.play.things import changes, handles, rulings
from solo.play.things.hand import at_hand
from solo.play.things.rulings import Handling
from solo.play.traps import parts, sites
from solo.rulebook.schema import effects as fx
from solo.world.dungeon import Chest
from solo.world.party import inventory
from solo.world.traps import Trap


def at_stake(play: Play, trap: Trap, afar: bool = False) -> int:
    """The percentage of its chest's contents that would be lost if it fired."""
    chest = play.room.chest
    if not chest or chest.id != trap.by or chest.emptied:
        return 0
    return max(play.rules.traps.chest_spills, play.rules.harms[trap.harm].afar.spoils * afar)


def blocks_way(play: Play, trap: Trap) -> bool:
    on_the_way = not trap.by or trap.by in play.dungeon.links
    return (
        bool(play.rules.harms[trap.harm].afar.leaves)
        and on_the_way
        and play.room.id not in play.dungeon.puzzles
    )


def follow(play: Play, trap: Trap, afar: bool, tool: str) -> None:
    cost = play.rules.harms[trap.harm].afar
    if cost.resets == 0:
        trap.state = "armed"
    chest, percent = play.room.chest, at_stake(play, trap, afar)
    if chest and percent and not all(map(handles.is_vital, chest.contents)):
        _spoil(play, chest, percent)
        play.tell(TrapAftermath("spoiled" if afar and cost.spoils else "spilled", chest.look))
    if not afar:
        return
    if cost.takes and (lost := at_hand(play).get(tool)) and "vital" not in lost.where:
        rulings.work(play, (cost.takes,), (), Handling(name="lost", roles={"it": lost}))
        changes.remove(play, lost)
    if cost.resets and parts.stilled(play, trap):
        trap.state = "armed"
        play.tell(TrapAftermath("held", sites.name(play, trap)))
    elif cost.resets:
        trap.state, trap.rewinds, play.delve.rewinding = "sprung", cost.resets + 1, play.room.id
        play.tell(TrapAftermath("rewinding", sites.name(play, trap)))
    if blocks_way(play, trap):
        cause = Cause(name=play.rules.harms[trap.harm].name, aim=trap.by)
        interpreter.on_members(play, (fx.Pose(key=cost.leaves),), cause, play.party.able[:1])


def _spoil(play: Play, chest: Chest, percent: int) -> None:
    """That share of each heap, and that chance of each single thing. The prize and keys outlast it."""
    for item in [item for item in chest.contents if not handles.is_vital(item)]:
        lost = (
            item.count * percent // 100
            if item.count > 1
            else play.dice.chance(percent, 100, "spoiled", chest.id)
        )
        if lost:
            inventory.split(chest.contents, item, int(lost))


def rewind(play: Play, action: str = "") -> None:
    """An action is about to be taken. Leaving the room takes longer than any trap does to wind up."""
    if not (id := play.delve.rewinding):
        return
    here, play.delve.rewinding = id == play.delve.room, ""
    for trap in traps_in_view(play.dungeon, play.dungeon.rooms[id]):
        winding = trap.state == "sprung" and trap.rewinds and _still_guards(play, id, trap)
        if winding and here and trap.rewinds > 1:
            trap.rewinds, play.delve.rewinding = trap.rewinds - 1, id
        elif winding:
            trap.state, trap.rewinds = "armed", 0
            if here:
                play.tell(TrapAftermath("rewound", sites.name(play, trap)))


def _still_guards(play: Play, room: str, trap: Trap) -> bool:
    place = play.dungeon.rooms[room]
    if trap.site == "contents":
        return bool(place.chest and not place.chest.emptied)
    closure = play.dungeon.closure_of(trap, place)
    return closure is None or not (closure.open or closure.opened)
