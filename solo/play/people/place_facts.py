"""What is true of the dungeon itself: its prize, keys, traps, ways, rooms and creatures."""

from collections.abc import Iterator
from functools import partial

from solo.generate.stocking.signature_trap import signature_in_use, traps_in_view
from solo.play.kernel.context import Play
from solo.play.monsters import group_names, ken
from solo.play.people.topics import Fact, source
from solo.play.traps import knowledge
from solo.world import intrigue, routes
from solo.world.dungeon import Link, Room
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.traps import Trap


def where(play: Play, room: str) -> dict[str, object]:
    return {"room": intrigue.room_name(play.dungeon, room), "route": ken.directions(play, room)}


def _rooms(play: Play, about: str = "") -> list[Room]:
    """The one that is asked about, or else all around, nearest first."""
    return [
        play.dungeon.rooms[id] for id in ([about] if about else routes.nearby(play.dungeon, play.delve.room))
    ]


def _named(play: Play, item: Item) -> str:
    return inventory.item_name(play.rules, item).removeprefix("the ").removeprefix("The ")


@source("room")
def _whose(play: Play, group: Group, about: str) -> Iterator[Fact]:
    room = play.dungeon.rooms[about]
    owner = next((one for one in play.dungeon.factions.values() if about in one.rooms), None)
    kind = "ours" if owner and owner.id == group.faction else "theirs" if owner else "room"
    if kind == "room" and intrigue.shuns(play.dungeon, group, room):
        kind = "shunned"
    yield Fact(f"room {about}", kind, {"faction": owner and owner.name, **where(play, about)}, about)


@source("prize", "room", "news")
def _prize(play: Play, group: Group, about: str) -> Iterator[Fact]:
    goal = play.dungeon.rooms.get(play.dungeon.goal)
    if goal is None or about not in ("", "where", goal.id):
        return
    withheld = play.dungeon.finale.withheld if play.dungeon.finale else []
    if prize := next((item for item in goal.treasure + withheld if item.key == "prize"), None):
        yield Fact(
            "prize", "prize", {"prize": _named(play, prize), **where(play, goal.id)}, goal.id, dear=True
        )
        if goal.level != play.room.level:
            yield Fact("prize level", "prize_level", {"level": goal.level}, for_leaders=True)


@source("prize")
def _prize_guards(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Only once its place has been told, since to name its guards would give that away."""
    told = any(heard.fact == "prize" and not heard.motive for heard in play.dungeon.heard)
    if inventory.has(play.party, "prize"):
        yield Fact("prize taken", "prize_taken")
    elif told and play.dungeon.goal in play.dungeon.rooms:
        yield from _creatures(play, group, play.dungeon.goal)
        yield from _traps(play, group, play.dungeon.goal)


@source("key", "room")
def _keys(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for room in _rooms(play, about):
        for item in room.treasure:
            if item.tag and (item.key == "key" or not about):
                slots = {"thing": _named(play, item), **where(play, room.id)}
                yield Fact(f"key {room.id} {item.id}", "key", slots, room.id, dear=True)


def foretell(play: Play, trap: Trap) -> None:
    """It will be found as soon as it is in view."""
    if not trap.found and trap.id not in play.dungeon.foretold:
        play.dungeon.foretold.append(trap.id)
        knowledge.recognise_traps(play)


def trap_fact(play: Play, trap: Trap, room: Room) -> Fact:
    site = "floor" if trap.site == "room" else "door" if trap.by in play.dungeon.links else "chest"
    slots = {"harm": play.rules.harms[trap.harm].name, "trigger": play.rules.triggers[trap.trigger].name}
    learn = partial(foretell, play, trap)
    slots_here = slots | where(play, room.id)
    return Fact(f"trap {trap.id}", f"trap.{site}", slots_here, room.id, dear=True, learn=learn, trap=trap.id)


@source("traps", "room", "news")
def _traps(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for room in _rooms(play, about):
        for trap in traps_in_view(play.dungeon, room):
            if trap.state == "armed" and not trap.found and (about or trap.room == room.id):
                yield trap_fact(play, trap, room)


@source("traps", "room")
def _room_traps(play: Play, group: Group, about: str) -> Iterator[Fact]:
    rooms = {room.id for room in _rooms(play, about)}
    for state in play.dungeon.puzzles.values():
        if (
            state.room in rooms
            and not (state.solved or state.cast)
            and not play.dungeon.rooms[state.room].visited
        ):
            slots = {"trouble": play.rules.puzzles[state.key].name, **where(play, state.room)}
            yield Fact(f"puzzle {state.room}", "puzzle", slots, state.room, dear=True)


@source("traps", "room")
def _safe_rooms(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Honest people say this too, so that the words alone don't give a liar away."""
    dungeon = play.dungeon
    troubled = {state.room for state in dungeon.puzzles.values()} | {
        one.home for one in dungeon.groups.values() if one.count
    }
    for room in _rooms(play, about) if play.rules.traps.placement == "guarded" else ():
        settled = all(link.closure is None or link.closure.rolled for link in dungeon.links_of(room))
        quiet = room.id not in troubled and not (room.visited or room.chest or traps_in_view(dungeon, room))
        if quiet and (settled or not room.guarded) and (about or (room.guarded and not room.corridor)):
            yield Fact(f"safe {room.id}", "safe", where(play, room.id), room.id, dear=room.guarded)


@source("traps")
def _signature(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """It is known to those who know a room that has it."""
    design, known = signature_in_use(play.dungeon), ken.rooms_known(play, group)
    for room in [play.dungeon.rooms[id] for id in known] if design else ():
        if design and any(trap.signature for trap in traps_in_view(play.dungeon, room)):
            harm, trigger = play.rules.harms[design.harm].name, play.rules.triggers[design.trigger].name
            yield Fact("signature", "signature", {"harm": harm, "trigger": trigger}, room.id)
            return


@source("dangers", "room", "news")
def _creatures(play: Play, group: Group, about: str) -> Iterator[Fact]:
    rooms = {room.id for room in _rooms(play, about)}
    others = [
        one for one in play.dungeon.groups.values() if one.count and one.home in rooms and one is not group
    ]
    others = [one for one in others if about or not one.faction or one.faction != group.faction]
    for other in sorted(others, key=lambda one: -play.rules.monsters[one.monster].level):
        if other.plight != "following":
            yield lair(play, other)


def lair(play: Play, other: Group) -> Fact:
    slots = {"who": group_names.title(play, other), **where(play, other.home)}
    return Fact(f"lair {other.id}", "captive" if other.plight == "tied" else "lair", slots, other.home)


@source("creature")
def _creature(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Those who live near a creature know what it can be bought off with."""
    kind = play.rules.monsters[about]
    for other in play.dungeon.groups.values():
        if other.monster == about and other.count and other.home in play.dungeon.rooms:
            yield lair(play, other)
            slots: dict[str, object] = {
                "who": kind.plural,
                "want": play.rules.meetings.wants[kind.wants].name,
            }
            yield Fact(f"craves {about}", "craves", slots, other.home)


@source("dangers")
def _challenges(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for state in play.dungeon.challenges:
        if not state.ended and state.room in play.dungeon.rooms:
            slots = {"trouble": play.rules.challenges[state.key].name.lower(), **where(play, state.room)}
            yield Fact(f"challenge {state.key}", "challenge", slots, state.room)


@source("place")
def _history(play: Play, group: Group, about: str) -> Iterator[Fact]:
    if purpose := play.rules.purposes.get(play.dungeon.purpose):
        yield Fact("purpose", "purpose", {"purpose": purpose.name})


@source("treasure", "room", "news")
def _chests(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Nobody points out their own."""
    own = ken.haunts(play, group)
    for room in _rooms(play, about):
        if room.chest and not (room.chest.emptied or room.visited) and room.id not in own:
            slots = {"chest": room.chest.look, **where(play, room.id)}
            yield Fact(f"chest {room.id}", "chest", slots, room.id, dear=True)


@source("secrets", "news")
def _secret_doors(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """A leader knows of more than those in the faction's own rooms."""
    own = ken.haunts(play, group)
    for room in _rooms(play):
        for link in play.dungeon.links_of(room):
            if link.hidden:
                slots, learn = {"way": link.way(room.id), **where(play, room.id)}, partial(_reveal, link)
                rare = room.id not in own
                yield Fact(f"secret {link.id}", "secret", slots, room.id, (), rare, dear=True, learn=learn)


def _reveal(link: Link) -> None:
    link.found = True


@source("way")
def _ways_out(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Everyone came in by the entrance."""
    for room in _rooms(play):
        for link in play.dungeon.links_of(room):
            if link.kind == "exit" and not link.hidden:
                needs = "" if room.id == play.dungeon.entrance else room.id
                yield Fact(f"exit {link.id} {play.delve.room}", "exit", where(play, room.id), needs)


@source("stairs")
def _stairs(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for room in _rooms(play):
        for link in play.dungeon.links_of(room):
            if link.kind == "stairs" and not link.hidden and room.level == play.room.level:
                yield Fact(
                    f"stairs {link.id}", "stairs", {"way": link.way(room.id), **where(play, room.id)}, room.id
                )


@source("item")
def _carried(play: Play, group: Group, about: str) -> Iterator[Fact]:
    if not (found := inventory.find(play.party, about)):
        return
    item, dungeon = found[1], play.dungeon
    slots: dict[str, object] = {
        "thing": _named(play, item),
        "gold": round(inventory.worth_each(play.rules, item)),
    }
    locks = [
        link for link in dungeon.links.values() if link.closure and item.tag and link.closure.key == item.tag
    ]
    for link in locks:
        yield Fact(f"fits {link.id}", "fits", slots | where(play, link.b or link.a), link.a)
    for person in dungeon.people.values():
        if person.want and person.want.kind == "fetch" and person.want.target == item.name:
            yield Fact(
                f"wanted {item.name}", "wanted", slots | {"name": person.name}, factions=(*dungeon.factions,)
            )
    if not locks:
        yield Fact(f"worth {item.id}", "worth" if slots["gold"] else "worthless", slots)


@source("lost")
def _lying_about(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for room in _rooms(play):
        for item in room.loot:
            if item.name == about:
                yield Fact(
                    f"lost {about}", "key", {"thing": _named(play, item), **where(play, room.id)}, room.id
                )


def _is_visitor(play: Play, other: Group) -> bool:
    outsiders = (one.monsters + one.leaders for one in play.rules.people.folk.values() if one.visitors)
    return any(other.monster in kinds for kinds in outsiders)


@source("visitors")
def _visitors(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for other in play.dungeon.groups.values():
        if other.count and other.home and other is not group and _is_visitor(play, other):
            yield lair(play, other)


@source("undead")
def _undead(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for other in play.dungeon.groups.values():
        if (
            other.count
            and other.home
            and other is not group
            and "undead" in play.rules.monsters[other.monster].traits
        ):
            yield lair(play, other)
