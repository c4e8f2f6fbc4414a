"""Dealing out what must hold across rooms: guarded places, doors, lairs, chests, the prize and its key."""

from solo.dice.keyed import Stream
from solo.generate.stocking import fresh, treasure
from solo.generate.stocking.batch import Batch
from solo.generate.stocking.monster_groups import muster
from solo.world.dungeon import Chest, PlaythingState, Room
from solo.world.party.items import Item
from solo.world.traps import Closure

GOAL_KEY = "goal"  # The tag of the key to the goal's door.


def guard(batch: Batch) -> None:
    """Mark the places that someone had a reason to defend: the goal, its approach, and side vaults.

    The first chamber on the way to the goal is one, so that the lesson of the first trap comes early.
    """
    stream = batch.stream("guarded")
    inner = [room for room in batch.chambers if not batch.is_entrance(room)]
    approach = [room for room in batch.approach(batch.heart) if not room.corridor]
    wanted = [
        batch.heart,
        *[room for room in approach if not batch.is_entrance(room) and not batch.has_stairs(room)][-1:],
        *[room for room in inner if batch.is_hidden(room)],
        *approach[: min(3, (len(inner) + 8) // 16)],
        *stream.shuffled(room for room in inner if len(room.links) == 1),
        *approach,
    ]
    # A stair has no door to warn of what lies beyond it.
    free = {room.id for room in inner if room is batch.heart or not batch.has_stairs(room)}
    chosen = list(dict.fromkeys(room.id for room in wanted if room.id in free))
    count = max(batch.share(stream, batch.rules.dungeon.guarded), batch.rules.dungeon.guarded > 0)
    for id in chosen[:count]:
        batch.dungeon.rooms[id].guarded = True
    for room in reversed(batch.rooms):
        if room.corridor and not room.rolled and not batch.is_entrance(room):
            room.guarded = _leads_only_to_guarded(batch, room)


def _leads_only_to_guarded(batch: Batch, corridor: Room) -> bool:
    way_in = batch.way_in.get(corridor.id)
    onward = [link.beyond(corridor.id) for link in batch.dungeon.links_of(corridor) if link is not way_in]
    return bool(way_in and onward) and all(batch.dungeon.rooms[id].guarded for id in onward)


def hang_doors(batch: Batch) -> None:
    """Put a door in each open way into a guarded place or the goal."""
    rooms = batch.dungeon.rooms
    for room in batch.rooms:
        if room.guarded or room is batch.heart:
            for link in batch.dungeon.links_of(room):
                beyond = link.beyond(room.id)
                if link.kind in ("open", "arch") and (room is batch.heart or not rooms[beyond].guarded):
                    link.kind = "door"


def describe_doors(batch: Batch) -> None:
    stream, rooms, names = batch.stream("doors"), batch.dungeon.rooms, batch.rules.dungeon.names
    adjectives, used = batch.rules.dungeon.spares.doors, set[str]()
    for room in batch.rooms:
        for link in batch.dungeon.links_of(room):
            if link.kind != "door" or link.look:
                continue
            if link.secret or link.barred:
                link.look = names.secret_door if link.secret else names.barred_door
            elif rooms[link.a].guarded or rooms[link.b].guarded:
                link.look = fresh.phrase(stream, batch.purpose.guarded_doors, adjectives, used)
            else:
                link.look = fresh.phrase(stream, batch.purpose.doors, adjectives, used)


def house_monsters(batch: Batch) -> None:
    """The holders live in the rooms in daily use. Other monsters get the rest."""
    rules, stream, holder = batch.rules, batch.stream("lairs"), batch.holder
    homes = stream.shuffled(room for room in batch.chambers if not batch.is_entrance(room))
    homes.sort(key=lambda room: (room is not batch.heart) + batch.is_hidden(room))
    homes = homes[: batch.share(stream, rules.dungeon.monsters)]
    lived_in = {room.id for room in homes if not room.guarded}
    # Holders who form a faction get their leader from that.
    leaderless = all(batch.dungeon.holder not in folk.holders for folk in rules.people.folk.values())
    seat = next((room for room in reversed(batch.reachable) if room.id in lived_in and leaderless), None)
    for room in homes:
        depth, roams = batch.dungeon.depth(room), False
        leaders = [key for key in holder.leaders if rules.monsters[key].level <= depth + 1]
        if room is seat and leaders and len(lived_in) > 1:
            kinds = leaders
        elif room.guarded or stream.percent(rules.dungeon.natives):
            kinds, roams = (
                list(batch.purpose.natives),
                not room.guarded and stream.percent(rules.dungeon.roaming),
            )
        else:
            kinds, roams = list(holder.monsters), stream.percent(rules.dungeon.roaming)
        group = muster(rules, stream, kinds, depth, f"g{room.id}", room.id)
        group.roams = roams and "bound" not in rules.monsters[group.monster].traits
        batch.dungeon.groups[group.id] = group
        room.lair = True


def place_playthings(batch: Batch) -> None:
    stream, kinds = batch.stream("playthings"), batch.rules.playthings
    count = batch.share(stream, batch.rules.dungeon.playthings)
    deck = {key: kind.weight for key, kind in kinds.items() if kind.weight}
    for room in quiet_rooms(batch, stream)[: min(count, len(deck))]:
        key = stream.weighted(list(deck), list(deck.values()))
        room.fixture = PlaythingState(key=key, cell=batch.free_square(stream, room))
        del deck[key]


def quiet_rooms(batch: Batch, stream: Stream) -> list[Room]:
    """Rooms with nothing in them yet, shuffled."""
    busy = {batch.start.id, batch.heart.id, *[group.home for group in batch.dungeon.groups.values()]}
    return stream.shuffled(
        room for room in batch.chambers if not (room.id in busy or room.fixture or room.text)
    )


def place_chests(batch: Batch) -> None:
    """Place empty chests. Each is filled when its room is rolled."""
    stream, purpose, hoards = batch.stream("chests"), batch.purpose, batch.rules.treasure
    adjectives, used = batch.rules.dungeon.spares.chests, set[str]()
    for room in batch.chambers:
        chance = treasure.chest_cache(batch.rules, batch.dungeon, room).chance
        if room.chest or room is batch.start or not (stream.percent(chance) or room is batch.heart):
            continue
        small = stream.percent(hoards.small_chests)
        room.chest = Chest(
            id=f"c{room.id}",
            look=fresh.phrase(stream, purpose.small_chests if small else purpose.chests, adjectives, used),
            small=small,
            cell=batch.free_square(stream, room),
            closure=Closure(),
        )


def place_prize(batch: Batch) -> None:
    """Unless the floor plan came with a prize of its own."""
    dungeon, stream, hoards = batch.dungeon, batch.stream("prize"), batch.rules.treasure
    room = dungeon.rooms[dungeon.goal] if dungeon.goal else batch.heart
    dungeon.goal = room.id
    if any(item.key == "prize" for item in room.treasure):
        return
    usual = stream.pick(batch.purpose.goals)
    goal = dungeon.wanted or usual
    value = max(0, stream.total(hoards.prize)) + hoards.prize_each_room * len(batch.chambers)
    value = treasure.at_depth(batch.rules, value, dungeon.depth(room))
    room.loot.append(Item("prize", name=goal.name, value=value // 10 * 10, weight=goal.weight))
    dungeon.goal_text, dungeon.goal_found = dungeon.goal_text or goal.text, goal.found


def lock_goal(batch: Batch) -> None:
    """The key lies off the way to the goal, preferably in a lair. The door can still be picked or forced."""
    stream, rules = batch.stream("lock"), batch.rules.dungeon
    if stream.percent(rules.goal_locked) and (rooms := key_rooms(batch, stream)) and fit_lock(batch):
        rooms[0].loot.append(Item("key", name=rules.names.key, tag=GOAL_KEY))


def fit_lock(batch: Batch) -> bool:
    """Put a keyed lock on the goal's door, if that is its only way in and it has none yet."""
    links = batch.dungeon.links_of(batch.heart)
    if len(links) != 1 or links[0].kind != "door" or links[0].closure:
        return False
    links[0].closure = Closure(state="locked", key=GOAL_KEY)
    return True


def key_rooms(batch: Batch, stream: Stream) -> list[Room]:
    """Where a key to the goal might lie, the best places first."""
    on_the_way = {room.id for room in batch.approach(batch.heart)}
    lairs = {group.home for group in batch.dungeon.groups.values()}
    rooms = stream.shuffled(
        room for room in batch.reachable[1:] if room is not batch.heart and not room.rolled
    )
    return sorted(rooms, key=lambda room: 2 * (room.id in on_the_way) - (room.id in lairs))
