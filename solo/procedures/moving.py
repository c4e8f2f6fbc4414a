"""Walking across rooms and through the ways between them."""

from solo.dungeon import generate, geometry
from solo.dungeon.model import OUTSIDE, Cell, Link, Room
from solo.events.exploring import RoomEntered, Stopped
from solo.events.referee import RoomGenerated
from solo.procedures import challenges, delves, exits, light, looking, mapping, meetings, turn
from solo.procedures.doors import handling
from solo.procedures.play import Play
from solo.procedures.registry import runs
from solo.procedures.traps import captives, crossing, searching
from solo.procedures.turn import SQUARE
from solo.state.exploring import EndTurn, Walk


def within(play: Play, cell: Cell, reach: int) -> bool:
    """Whether the party is at a square already, with no untried floor between."""
    x, y = play.delve.cell
    near = abs(x - cell[0]) <= reach and abs(y - cell[1]) <= reach
    return near and not play.delve.doorway and not _must_cross(play, cell, reach)


def _must_cross(play: Play, cell: Cell, reach: int = 0, through: str = "") -> bool:
    """The threshold is safe. Going further in, or handling anything there, crosses the room."""
    delve = play.delve
    if delve.crossed:
        return False
    if reach or (through and through != delve.came_by):
        return True
    link = play.dungeon.links.get(delve.came_by)
    entry = link.threshold(delve.room) if link else delve.cell
    return max(abs(entry[0] - cell[0]), abs(entry[1] - cell[1])) > 1


def _can_step(play: Play, walk: Walk) -> bool:
    """Whether there are feet for another square. If not, the walk goes on in a new turn."""
    if play.delve.feet >= SQUARE or turn.buy_move(play):
        return True
    play.push(EndTurn(idle=True), walk)
    return False


def _step_to(play: Play, cell: Cell, squares: int = 1, doorway: str = "") -> None:
    delve = play.delve
    delve.cell, delve.doorway = cell, doorway
    delve.feet -= squares * SQUARE
    if delve.feet < SQUARE:
        delve.feet = 0
    mapping.on_moved(play)


@runs(Walk)
def _walk(play: Play, walk: Walk) -> None:
    delve = play.delve
    if delve.doorway and delve.doorway != walk.through:
        if not _can_step(play, walk):
            return
        _step_to(play, play.dungeon.links[delve.doorway].threshold(delve.room))
    if not delve.doorway and not _cross_floor(play, walk):
        return
    if walk.through:
        _pass(play, walk, play.dungeon.links[walk.through])


def _cross_floor(play: Play, walk: Walk) -> bool:
    """Walk over this room's floor, and say whether the party got there."""
    delve, room = play.delve, play.room
    if _must_cross(play, walk.cell, walk.reach, walk.through):
        if not _can_step(play, walk) or not crossing.cross(play, walk):
            return False
        delve.crossed = True
    while (left := geometry.squares(play.dungeon, room, delve.cell, walk.cell) - walk.reach) > 0:
        if not _can_step(play, walk):
            return False
        steps = min(left, delve.feet // SQUARE)
        if steps == left and not walk.reach:
            _step_to(play, walk.cell, steps)
            break
        _step_to(play, geometry.route(play.dungeon, room, delve.cell, walk.cell)[:steps][-1], steps)
    return True


def _pass(play: Play, walk: Walk, link: Link) -> None:
    delve = play.delve
    if not delve.doorway:
        if exits.sealed(link) or exits.obstacle(play, link, delve.room):
            play.tell(Stopped("route"))
            play.drop_intents()
            return
        if link.shut:
            handling.reopen(play, link, walk)
            return
        if link.cell != delve.cell:
            if not _can_step(play, walk):
                return
            _step_to(play, link.cell, doorway=link.id)
    if not walk.stop_in_doorway and _can_step(play, walk):
        delve.feet -= SQUARE
        _go_through(play, link, walk.passing)


def _go_through(play: Play, link: Link, passing: bool = False) -> None:
    link.walked = True
    beyond = link.beyond(play.delve.room)
    if beyond == OUTSIDE:
        delves.end(play, "home")
    else:
        arrive(play, play.dungeon.rooms[beyond], link, passing)


def reveal(play: Play, room: Room) -> None:
    """Roll a room that the party now sees or hears into."""
    new = not room.rolled
    generate.roll_room(play.rules, play.dungeon, room)
    if new:
        play.tell(RoomGenerated(room.id, room.name))


def arrive(play: Play, room: Room, link: Link | None, passing: bool = False) -> None:
    delve, dungeon = play.delve, play.dungeon
    reveal(play, room)
    if link is None or link.kind in ("stairs", "drop"):
        generate.forget_words(dungeon, room.level)
    delve.room, delve.came_by, delve.doorway = room.id, link.id if link else "", ""
    play.rebind()
    delve.cell = link.threshold(room.id) if link else geometry.middle(dungeon, room)
    delve.crossed = False
    delve.avoiding.clear()
    delve.read.clear()
    new, room.visited = not room.visited, True
    for way in exits.known(play):
        if way is not link and way.kind != "stairs" and way.b != OUTSIDE and not way.shut:
            reveal(play, dungeon.rooms[way.beyond(room.id)])
    how = "dark" if new and not light.sees(play) else "new" if new else "passing" if passing else "again"
    play.tell(RoomEntered(room.id, room.name, how))
    if new:
        play.count("rooms")
    if how != "passing":
        looking.describe(play, fully=new or room.faded or not room.seen)
        room.faded = False
    mapping.on_entering(play)
    mapping.on_moved(play)
    captives.on_entering(play)
    searching.notice_unasked(play)
    challenges.on_entering(play)
    meetings.on_entering(play)


def open_ways(play: Play) -> list[Link]:
    """The ways that the party could run through now."""
    room = play.delve.room
    return [link for link in exits.known(play) if not link.shut and not exits.obstacle(play, link, room)]


def _drive_out(play: Play) -> None:
    play.game.stack[:] = [step for step in play.game.stack if not step.local]
    captives.leave_behind(play)


def flee(play: Play, link: Link) -> None:
    """Run through a link, heedless of the floor on the way to it."""
    _drive_out(play)
    play.room.faded, play.delve.cut_short = True, ""
    if link.id != play.delve.came_by and not play.delve.crossed:
        crossing.blunder(play)
    if not play.delve.ended:
        _go_through(play, link)


def put(play: Play, room_id: str) -> None:
    """Arrive in a room by magic or by a fall."""
    _drive_out(play)
    arrive(play, play.dungeon.rooms[room_id], None)
