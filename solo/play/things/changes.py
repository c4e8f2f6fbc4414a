"""The few ways in which a thing can change: its state, its place, and whether it is there at all."""

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.events.things import BarricadeCleared, BarricadeTried, ThingChanged
from solo.play.core import light
from solo.play.kernel import moments
from solo.play.kernel.context import Play
from solo.play.things import handles, rooms, rulings
from solo.play.things.handles import Handle
from solo.rulebook.schema import CARRIED
from solo.world.dungeon import Cell, Link
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.sorts import is_plural, sort_of
from solo.world.things import Thing

MOVED = "moved"


def _tell(play: Play, handle: Handle, state: str) -> None:
    if rulings.is_here(play, handle):
        play.tell(ThingChanged(handle.id, state))


def set_state(play: Play, handle: Handle, key: str, on: bool) -> None:
    """What is carried is put down first, if its new state is one that runs its course."""
    state = play.rules.things.states[key]
    if on and state.group:
        states = play.rules.things.states
        for rival in sorted(handle.sort.words.intersection(states) - {key}):
            if states[rival].group == state.group:
                set_state(play, handle, rival, False)
    unowned = "oddment" in handle.where or (handle.item and not handle.member)
    if unowned or (on and (state.ends or state.each_turn or state.entered)):
        set_down(play, handle)
    if handle.thing:
        thing = handle.thing = rooms.keep(play, handle.thing)
        was, thing.state = key in thing.state, [other for other in thing.state if other != key] + [key] * on
        thing.turns.pop(key, None)
        if on and state.lasts:
            thing.turns[key] = state.lasts
        handle.sort = sort_of(play.rules, thing.sort, tuple(thing.state))
        if on and ("hot" in state.gives or state.ruins) and key != MOVED and _stood_by(play, thing):
            climb_down(play)
        if not handle.words & {"heavy", "wedged"} and _barred_by(play, thing):
            _lift(play, thing)
    elif handle.item and handle.member:
        was, item = key in handle.item.state, _one_of(play, handle)
        item.state = tuple([other for other in item.state if other != key] + [key] * on)
        handle.sort = sort_of(play.rules, handles.item_sort(play.rules, item), item.state)
    else:
        return
    if was != on:
        _tell(play, handle, key if on else f"not {key}")


def note_stuff(handle: Handle, key: str, stuff: str) -> None:
    if one := handle.thing or handle.item:
        one.stuff = tuple((dict(one.stuff) | {key: stuff}).items())


def _one_of(play: Play, handle: Handle) -> Item:
    """A single one, split from its stack, so that the others stay as they were."""
    assert handle.item and handle.member
    if handle.item.count > 1:
        handle.item = inventory.remove(handle.member, handle.item, 1)
        handle.member.pack.insert(0, handle.item)
    return handle.item


def set_down(play: Play, handle: Handle) -> Thing | None:
    """Make it a thing of this room, if it was an item. None for a creature or a trap."""
    if handle.thing:
        handle.thing = rooms.keep(play, handle.thing)
        return handle.thing
    if "oddment" in handle.where:
        sort = handle.id.split(":")[1]
        handle.thing = new_thing(play, handle.name, sort, play.delve.room, play.delve.cell)
        handle.id, handle.where = handle.thing.id, {"loose"}
        return handle.thing
    if handle.id == handles.LIGHT:
        light.douse(play)
        item = Item(handle.name)
    elif handle.item is None:
        return None
    elif handle.member:
        item = inventory.remove(handle.member, handle.item, 1)
    else:
        item = inventory.split(play.room.loot, handle.item, 1)
    thing = new_thing(
        play, handle.name, handles.item_sort(play.rules, item), play.delve.room, play.delve.cell
    )
    thing.item, thing.state, thing.names, thing.closer = item, list(item.state), handle.names, item.closer
    thing.stuff = item.stuff
    handle.id, handle.thing, handle.item, handle.member = thing.id, thing, None, None
    handle.where = (handle.where - {"carried", "loot", "wielded"}) | {"loose"}
    return thing


def new_thing(play: Play, name: str, sort: str, room: str, cell: Cell) -> Thing:
    id = f"{room}#new {len(play.dungeon.things) + 1}"
    return rooms.keep(play, Thing(id=id, room=room, name=name, sort=sort, cell=cell, origin="brought"))


def _lift(play: Play, thing: Thing) -> None:
    """It leaves what it lay by, and what lay on it is left behind."""
    if link := _barred_by(play, thing):
        link.barricade, link.battered = "", 0
    for other in (thing, *rooms.resting_on(play, thing.id)):
        other.place = other.by = ""
    if _stood_by(play, thing):
        climb_down(play)


def _barred_by(play: Play, thing: Thing) -> Link | None:
    link = play.dungeon.links.get(thing.by)
    return link if link and link.barricade == thing.id else None


def _stood_by(play: Play, thing: Thing) -> bool:
    return bool(play.delve.perch and play.delve.perch.thing == thing.id)


def climb_down(play: Play) -> None:
    """Any high ground that the perch gave is lost with it."""
    perch, fight = play.delve.perch, play.fight
    if perch and perch.place == "on" and fight and fight.high_ground == "party":
        fight.high_ground = ""
    play.delve.perch = None


def remove(play: Play, handle: Handle, how: str = "gone") -> None:
    """The prize and keys outlast anything."""
    if "vital" in handle.where and how == "gone":
        return
    if (thing := set_down(play, handle)) and thing.origin not in ("way", "chest", "fabric"):
        _lift(play, thing)
        thing.gone, thing.turns = True, {}
        _tell(play, handle, how)


def carry(play: Play, handle: Handle) -> None:
    """What nobody has room for is left in the pile."""
    thing = set_down(play, handle) if "oddment" in handle.where else handle.thing
    if thing is None or thing.gone or thing.origin in ("way", "chest", "fabric"):
        return
    item = replace(thing.item, state=tuple(thing.state)) if thing.item else _as_item(play, handle, thing)
    item.state = tuple(key for key in item.state if key != MOVED and key not in thing.turns)
    item.stuff = thing.stuff
    remove(play, handle, "taken")
    if left := inventory.stow(play.rules, play.party, item):
        inventory.add(play.room.loot, replace(left, dropped=True))
    elif found := inventory.find(play.party, item.id):
        handle.id, handle.thing, (handle.member, handle.item) = item.id, None, found


def _as_item(play: Play, handle: Handle, thing: Thing) -> Item:
    kind, many = handle.sort.kind, is_plural(thing.name)
    ruined = any(play.rules.things.states[key].ruins for key in thing.state if key != MOVED)
    if kind.item and not ruined:
        return Item(kind.item, max(1, Stream(play.dungeon.seed, "count", thing.id).total(kind.count)))
    worth = (kind.worth + handle.sort.material.worth) * ("portable" in handle.sort.words)
    worth *= not ruined
    return Item(
        "valuable" if worth else CARRIED, name=thing.name, value=worth, weight=kind.weight * (1 + many),
        sort=thing.sort, closer=thing.closer, state=tuple(thing.state), names=thing.names * bool(thing.part),
    )  # fmt: skip


def move(play: Play, handle: Handle, place: str, to: Handle | None) -> None:
    """Through a way it goes into the next room. A heavy thing at any other place by a way blocks it."""
    thing = set_down(play, handle)
    if thing is None or thing.origin in ("way", "fabric"):
        return
    _lift(play, thing)
    link = play.dungeon.links.get(to.id) if to else None
    if link and place in ("through", "down") and not link.shut and thing.origin != "chest":
        _send_through(play, handle, thing, link)
        return
    if to and to.id != thing.id:
        thing.place, thing.by = place, to.id
        thing.cell = link.threshold(play.delve.room) if link else to.thing.cell if to.thing else thing.cell
    if (
        link
        and ("heavy" in handle.words or "wedged" in handle.words)
        and not link.barricade
        and link.kind != "exit"
    ):
        link.barricade = thing.id
    if play.room.chest and thing.id == play.room.chest.id:
        play.room.chest.cell = thing.cell
    set_state(play, handle, MOVED, True)
    if thing.by:
        moments.THING_PLACED.announce(play, thing)


def _send_through(play: Play, handle: Handle, thing: Thing, link: Link) -> None:
    set_state(play, handle, MOVED, True)
    if beyond := link.beyond(play.delve.room):
        thing.room, thing.cell, thing.detail, thing.sentence = beyond, link.threshold(beyond), -1, -1
    else:
        remove(play, handle)


def clear_barricade(play: Play, link: Link) -> None:
    """The party can always shift what it put there."""
    thing = play.dungeon.things[link.barricade]
    _lift(play, thing)
    link.barricade = ""
    play.tell(BarricadeCleared(thing.name))


def batter(play: Play, link: Link) -> bool:
    """Something tries a barricade. True if it still holds. The try before the last gives warning."""
    thing = play.dungeon.things[link.barricade]
    link.battered += 1
    left = play.rules.fights.barricade_tries - link.battered
    play.tell(BarricadeTried(thing.name, "holds" if left > 1 else "failing" if left == 1 else "bursts"))
    if left <= 0:
        _lift(play, thing)
        link.barricade, link.battered = "", 0
    return left > 0
