"""What a leader wants done, and putting in the dungeon whatever that needs."""

from collections.abc import Collection

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.generate.stocking.batch import Batch
from solo.generate.stocking.monster_groups import free_id, name_one
from solo.rulebook.schema.people import Wish
from solo.world import intrigue
from solo.world.dungeon import Dungeon
from solo.world.groups import Group
from solo.world.party.items import Item
from solo.world.people import Errand, Faction


def give_want(batch: Batch, stream: Stream, faction: Faction, spared: Collection[str]) -> None:
    """The first that this dungeon has a place for, and that no other leader of it has."""
    dungeon = batch.dungeon
    others = {person.want.kind for person in list(dungeon.people.values())[-4:] if person.want}
    deck = [wish for wish in batch.rules.people.wants.values() for _ in range(wish.weight)]
    for wish in sorted(stream.shuffled(deck), key=lambda wish: wish.errand in others):
        if errand := _errand(batch, stream, faction, wish, spared):
            dungeon.people[faction.leader].want = replace(errand, why=stream.pick(wish.why))
            return


def _errand(
    batch: Batch, stream: Stream, faction: Faction, wish: Wish, spared: Collection[str]
) -> Errand | None:
    rules, dungeon, kind = batch.rules, batch.dungeon, wish.errand
    rival = dungeon.factions.get(faction.rival)
    away = [
        room
        for room in batch.chambers
        if room.id in batch.way_in
        and not (
            room is batch.heart or batch.is_entrance(room) or room.id in faction.rooms or room.id in spared
        )
    ]
    feared = [room for room in away if room.guarded]
    if kind in ("oust", "message") and rival:
        return Errand(kind=kind, target=rival.leader, room=rival.rooms[0])
    if kind == "rescue" and rival:
        group = take_captive(dungeon, faction, rival, rules.people.folk[faction.folk].monsters[0])
        person = name_one(rules, stream, dungeon, group, read=batch.read)
        person.fate = "captive"
        return Errand(kind=kind, target=person.id, room=group.room)
    if kind == "slay":
        homes = {room.id for room in away}
        if pests := [group for group in dungeon.groups.values() if not group.faction and group.home in homes]:
            pest = stream.pick(pests)
            return Errand(kind=kind, target=pest.id, room=pest.home)
    if kind == "scout" and feared:
        return Errand(kind=kind, room=stream.pick(feared).id)
    if kind == "fetch" and away:
        theirs = [room for room in away if rival and room.id in rival.rooms]
        room, name = stream.pick(feared + theirs or away), stream.pick(wish.things)
        room.loot.append(Item("valuable", name=name, value=rules.people.heirloom_gold))
        return Errand(kind=kind, target=name, room=room.id)
    if kind == "give":
        want = rules.meetings.wants[rules.monsters[dungeon.people[faction.leader].monster].wants]
        return Errand(kind=kind, target=want.items[0], count=2) if want.items else None
    return None


def take_captive(dungeon: Dungeon, faction: Faction, captors: Faction, monster: str) -> Group:
    """One of the `faction` lies tied up in a room of the `captors`, under the eye of some of them."""
    homes = [band.home for band in intrigue.bands_of(dungeon, captors) if not band.roams]
    room = (homes or captors.rooms)[-1]
    id = free_id(dungeon, room)
    dungeon.groups[id] = Group(
        id=id,
        monster=monster,
        count=1,
        home=room,
        room=room,
        faction=faction.id,
        plight="tied",
        mood="friendly",
    )
    return dungeon.groups[id]
