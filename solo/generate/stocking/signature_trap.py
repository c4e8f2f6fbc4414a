"""The order in which a party can meet the signature trap, and what that does to its tells."""

from collections.abc import Sequence

from solo.dice.keyed import Stream
from solo.world import routes
from solo.world.dungeon import Dungeon, Link, Room
from solo.world.traps import Signature, Trap

MOST_FIRSTS = 2  # Rooms where the signature can first be met, when no one of them comes before the other.
FEWEST_PLACES = 3  # A second such room is kept rather than leave fewer traps than this.


def traps_in_view(dungeon: Dungeon, room: Room) -> list[Trap]:
    """Every trap in a room's floor, chest and doors, found or not."""
    traps = [room.trap] if room.trap else []
    for id in room.links:
        closure = dungeon.links[id].closure
        if closure and closure.trap:
            traps.append(closure.trap)
    if chest := room.chest:
        traps += [trap for trap in (chest.closure.trap, chest.contents_trap) if trap]
    return traps


def signature_in_use(dungeon: Dungeon) -> Signature | None:
    """The builders' signature trap, unless they laid none. An endless dungeon will have one further down."""
    traps = (trap for room in dungeon.rooms.values() for trap in traps_in_view(dungeon, room))
    return dungeon.signature if dungeon.descent or any(trap.signature for trap in traps) else None


def _showing(dungeon: Dungeon, rooms: Sequence[Room]) -> dict[str, list[Trap]]:
    """The signature traps that show in each room."""
    found = ((room.id, [trap for trap in traps_in_view(dungeon, room) if trap.signature]) for room in rooms)
    return {id: traps for id, traps in found if traps}


def _place(trap: Trap) -> str:
    """A chest's lid and its contents are one place, and show one set of tells between them."""
    return trap.by or trap.room


def thin_out(
    dungeon: Dungeon, rooms: Sequence[Room], starts: Sequence[str], rooms_per_trap: int, chest_percent: int
) -> None:
    """Take traps out until they are rare, and until one lesson comes before the rest wherever it can."""
    showing, batch = _showing(dungeon, rooms), {room.id for room in rooms}
    places = {id: {_place(trap) for trap in traps} for id, traps in showing.items()}
    kept: set[str] = set().union(*places.values())
    chests = {room.chest.id for room in rooms if room.chest} & kept
    spared = {id for id in chests if not Stream(dungeon.seed, "spared chest", id).percent(chest_percent)}
    kept = kept - spared or kept

    def firsts(left: set[str]) -> list[str]:
        stop = {id for id, here in places.items() if not here.isdisjoint(left)}
        return [id for id in _outward(dungeon, batch, starts, stop) if id in stop] if stop else []

    outer = firsts(kept)
    while len(outer) > 1:
        # Clearing a room may bare those behind it, so each is tried.
        tries = [(left := kept - places[id], firsts(left)) for id in reversed(outer)]
        left, bared = min(tries, key=lambda one: (not one[0], len(one[1]) - len(one[0])))
        if len(outer) <= MOST_FIRSTS and len(left) < FEWEST_PLACES:
            break
        kept, outer = left, bared
    lessons = {min(places[id] & kept) for id in outer}
    for level in sorted({room.level for room in rooms}):
        most = max(FEWEST_PLACES, sum(r.level == level and not r.corridor for r in rooms) // rooms_per_trap)
        here = {_place(t) for traps in showing.values() for t in traps if _level(dungeon, t) == level} & kept
        spare = Stream(dungeon.seed, "spare traps", str(level)).shuffled(sorted(here - lessons))
        for _ in range(min(len(spare), len(here) - most)):
            # From the most crowded room, so that what is left is spread out.
            crowd = {one: max(len(at & kept) for at in places.values() if one in at) for one in spare}
            spare.remove(worst := max(spare, key=crowd.__getitem__))
            kept.remove(worst)
    for room in rooms:
        if room.id in showing:
            _keep_only(dungeon, room, kept)


def _level(dungeon: Dungeon, trap: Trap) -> int:
    return dungeon.rooms[trap.room].level


def _keep_only(dungeon: Dungeon, room: Room, kept: set[str]) -> None:
    def left(trap: Trap | None) -> Trap | None:
        # One with a corpse or a twist belongs to the levels above, which have been dealt.
        settled = trap and (not trap.signature or trap.corpse or trap.spoiled)
        return trap if trap and (settled or _place(trap) in kept) else None

    room.trap = left(room.trap)
    for link in dungeon.links_of(room):
        if link.closure:
            link.closure.trap = left(link.closure.trap)
    if chest := room.chest:
        chest.closure.trap, chest.contents_trap = left(chest.closure.trap), left(chest.contents_trap)


def deal_twists(dungeon: Dungeon, rooms: Sequence[Room], starts: Sequence[str]) -> None:
    """One corpse for each room where the trap could first be met, and a twist for every other trap."""
    batch, showing = {room.id for room in rooms}, _showing(dungeon, rooms)
    if not showing:
        return
    outer = [id for id in _outward(dungeon, batch, starts, stop=set(showing)) if id in showing]
    for id, traps in showing.items():
        # A corpse that a module asked for stays where it is.
        dungeon.rooms[id].inner = id not in outer and not any(trap.corpse for trap in traps)
    for id in outer:
        plain = [trap for trap in showing[id] if not trap.spoiled]
        if plain and not any(trap.corpse for trap in plain):
            for trap in plain:
                trap.corpse = _place(trap) == _place(plain[0])
    order: dict[str, int] = {}
    for id in dict.fromkeys([*_outward(dungeon, batch, starts, stop=set()), *showing]):
        for trap in showing.get(id, ()):
            if not trap.corpse and not trap.spoiled and len(trap.clues) > 1:
                _twist(trap, order.setdefault(_place(trap), len(order)))


def _twist(trap: Trap, rank: int) -> None:
    """The first twist buries one tell. Later ones show only a buried one, a different one each time."""
    turn = -rank % len(trap.clues)
    tells = trap.clues[turn:] + trap.clues[:turn]
    spoils = 1 if rank == 0 else len(tells) - 1
    trap.spoiled, trap.clues = tells[:spoils], tells[spoils:]


def _outward(dungeon: Dungeon, batch: set[str], starts: Sequence[str], stop: set[str]) -> list[str]:
    """The rooms of the batch, nearest first, going no further than any in `stop`."""

    def passable(link: Link, here: str) -> bool:
        opens = here == link.a or not (link.barred or link.one_way)
        return opens and here not in stop and link.beyond(here) in batch

    return [room for room, _ in routes.outward(dungeon, [id for id in starts if id in batch], passable)]
