"""Factions: their seats, rooms, leaders and bands, and what lies between them."""

from collections.abc import Collection

from solo.dice.keyed import Stream
from solo.generate.stocking import errands, fresh
from solo.generate.stocking.batch import Batch
from solo.generate.stocking.monster_groups import free_id, muster, name_one
from solo.world import intrigue, routes
from solo.world.dungeon import Dungeon, Room
from solo.world.groups import Group
from solo.world.people import Faction


def found_factions(batch: Batch, spared: Collection[str]) -> None:
    """The holders sit deepest in, and the others as far from them as may be. None takes a `spared` room."""
    rules, dungeon, stream = batch.rules, batch.dungeon, batch.stream("factions")
    chambers = {room.id for room in batch.chambers if room.id not in spared}
    free = [room for room in batch.reachable if room.id in chambers and _habitable(batch, room)]
    wanted = sum(len(batch.chambers) >= rooms for rooms in rules.people.factions_at)
    seats: list[Room] = []
    founded: list[Faction] = []
    while len(seats) < min(wanted, len(free)) * bool(rules.dungeon.monsters):
        seat = _farthest(batch, free, seats)
        if not (folk := _choose_folk(batch, stream, seat, founded)):
            break
        seats.append(seat)
        founded.append(_found(batch, stream, seat, folk))
    _share_out(batch, founded, {room.id for room in free})
    for faction, rival in zip(founded, founded[1:] + founded[:1], strict=True):
        _raise_bands(batch, stream, faction)
        if rival is not faction:
            faction.rival = rival.id
            faction.grudge = intrigue.worded(_unused(stream, dungeon, rules.people.grudges), rival=rival.name)
    for faction in founded:
        errands.give_want(batch, stream, faction, spared)


def _habitable(batch: Batch, room: Room) -> bool:
    used = room.fixture or any(state.room == room.id for state in batch.dungeon.challenges)
    return not (used or room.guarded or room is batch.heart or batch.is_entrance(room))


def _farthest(batch: Batch, free: list[Room], seats: list[Room]) -> Room:
    if not seats:
        return free[-1]
    around = routes.outward(
        batch.dungeon, [seat.id for seat in seats], lambda link, _: link.b in batch.way_in
    )
    order = {id: place for place, (id, _) in enumerate(around)}
    return max(free, key=lambda room: order.get(room.id, len(seats)))


def _choose_folk(batch: Batch, stream: Stream, seat: Room, founded: list[Faction]) -> str:
    rules, limit = batch.rules, batch.dungeon.depth(seat) + 1
    fit = {
        key: folk
        for key, folk in rules.people.folk.items()
        if any(rules.monsters[kind].level <= limit for kind in folk.monsters if kind in rules.monsters)
        and all(kind in rules.monsters for kind in folk.monsters + folk.leaders)
        and all(faction.folk != key for faction in founded)
    }
    ruling = [key for key, folk in fit.items() if batch.dungeon.holder in folk.holders]
    if ruling and not founded:
        return stream.pick(ruling)
    others = [key for key, folk in fit.items() if folk.weight]
    return stream.weighted(others, [fit[key].weight for key in others]) if others else ""


def _unused(stream: Stream, dungeon: Dungeon, options: Collection[str]) -> str:
    """One that no faction has yet, while there are any. A grudge is known by its ending."""
    used = [part for one in dungeon.factions.values() for part in (one.name, one.fear, one.plan, one.grudge)]
    unused = [one for one in options if not any(part.endswith(one.rpartition("}")[2]) for part in used)]
    return stream.pick(unused or list(options))


def _found(batch: Batch, stream: Stream, seat: Room, key: str) -> Faction:
    rules, dungeon, folk = batch.rules, batch.dungeon, batch.rules.people.folk[key]
    faction = Faction(
        id=f"f{len(dungeon.factions) + 1}",
        name=_unused(stream, dungeon, fresh.least_read("faction", folk.names, batch.read)),
        rooms=[seat.id],
        folk=key,
        fear=_unused(stream, dungeon, rules.people.fears),
        plan=_unused(stream, dungeon, rules.people.plans),
    )
    dungeon.factions[faction.id] = faction
    leaders = (*folk.leaders, *batch.holder.leaders * (dungeon.holder in folk.holders))
    fit = [kind for kind in dict.fromkeys(leaders) if rules.monsters[kind].level <= dungeon.depth(seat) + 1]
    court = _settle(batch, stream, faction, seat, fit or list(folk.monsters), f"g{seat.id}")
    faction.leader = name_one(rules, stream, dungeon, court, titled=True, read=batch.read).id
    return faction


def _settle(batch: Batch, stream: Stream, faction: Faction, room: Room, kinds: list[str], id: str) -> Group:
    group = batch.dungeon.groups[id] = muster(
        batch.rules, stream, kinds, batch.dungeon.depth(room), id, room.id
    )
    group.faction, room.lair = faction.id, True
    return group


def _share_out(batch: Batch, founded: list[Faction], free: set[str]) -> None:
    """Each room in daily use goes to the nearest seat, if that is near enough."""
    held = {faction.rooms[0]: (faction, 0) for faction in founded}
    for id, link in routes.outward(batch.dungeon, list(held), lambda link, _: link.b in batch.way_in):
        if link:
            faction, far = held[link.beyond(id)]
            held[id] = faction, far + (not batch.dungeon.rooms[id].corridor)
            if id in free and held[id][1] <= batch.rules.people.reach:
                faction.rooms.append(id)


def _raise_bands(batch: Batch, stream: Stream, faction: Faction) -> None:
    """Whoever was lodged in its rooms is its own, and it has at least one band that goes the rounds."""
    rules, dungeon = batch.rules, batch.dungeon
    folk, rooms = rules.people.folk[faction.folk], [dungeon.rooms[id] for id in faction.rooms]
    ruling, bands = dungeon.holder in folk.holders, list[Group]()
    for room in rooms[1:]:
        if (group := dungeon.groups.get(f"g{room.id}")) and group.monster in batch.holder.monsters:
            if ruling and bands:
                group.faction = faction.id
            else:
                group = _settle(batch, stream, faction, room, list(folk.monsters), group.id)
            bands.append(group)
    wanted = max(1, len(rooms) // rules.people.rooms_each_band)
    empty = [room for room in rooms if not room.lair] or rooms[:1] * (not bands)
    for room in stream.shuffled(empty)[: max(0, wanted - len(bands))]:
        bands.append(_settle(batch, stream, faction, room, list(folk.monsters), free_id(dungeon, room.id)))
    for place, band in enumerate(bands):
        band.roams = band.roams or (place < wanted and rules.dungeon.roaming > 0)
    for group in intrigue.bands_of(dungeon, faction):
        wakeful = group.roams or rules.monsters[group.monster].mind == "mindless"
        if not wakeful and stream.percent(rules.people.sleepers):
            group.plight = "asleep"


def lay_routes(batch: Batch) -> None:
    """Each group that roams goes out to some room and back, by ways that it doesn't shun."""
    for group in batch.dungeon.groups.values():
        if group.roams and not group.route and group.home in batch.way_in:
            group.route = route_from(batch.dungeon, group, batch.rules.people.route_rooms)


def route_from(dungeon: Dungeon, group: Group, most: int) -> list[str]:
    reached = dict(
        routes.outward(
            dungeon,
            [group.home],
            lambda link, here: (
                link.kind in ("open", "arch", "door")
                and not (link.secret or link.barred or dungeon.rooms[link.beyond(here)].guarded)
                and not intrigue.shuns(dungeon, group, dungeon.rooms[link.beyond(here)])
            ),
            2 * most,
        )
    )
    end = Stream(dungeon.seed, "route", group.id).pick(list(reached)[len(reached) // 2 :])
    return [*(room for room, _ in routes.path(reached, end)), end][:most]
