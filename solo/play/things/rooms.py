"""The things of a room as they now are."""

from collections.abc import Iterator

from solo.generate.fabric import made_of
from solo.generate.things import lexicon, room_things
from solo.generate.things.room_things import Reach
from solo.play.core import exits
from solo.play.kernel.context import Play
from solo.world.dungeon import Link, Room
from solo.world.things import Thing

MOST_CACHED = 32


def as_described(play: Play, room: Room, reach: Reach = "all") -> list[Thing]:
    key = (reach, play.dungeon.seed, room.id, room.text, len(room.details), *room.dead.items())
    if key not in play.described:
        if len(play.described) >= MOST_CACHED:
            play.described.clear()
        play.described[key] = room_things.described(play.rules, play.dungeon, room, reach)
    return play.described[key]


def things_in(play: Play, room: Room, reach: Reach = "all") -> list[Thing]:
    """With its ways out and its chest, and without what is gone."""
    changed = play.dungeon.things
    found = {thing.id: changed.get(thing.id, thing) for thing in as_described(play, room, reach)}
    found |= {thing.id: thing for thing in changed.values() if thing.room == room.id}
    lying = [
        thing for thing in found.values() if thing.room == room.id and thing.origin not in ("way", "chest")
    ]
    openings = () if reach == "set_out" else _openings(play, room)
    return [thing for thing in (*lying, *openings) if not thing.gone]


def _openings(play: Play, room: Room) -> Iterator[Thing]:
    changed, rules = play.dungeon.things, play.rules
    for link in [play.dungeon.links[id] for id in room.links]:
        if not link.hidden:
            yield changed.get(link.id) or _way(play, room, link)
    if chest := room.chest:
        sort = _sort_of_way(play, "chest", chest.look) + ", not heavy" * chest.small
        yield changed.get(chest.id) or Thing(
            id=chest.id, room=room.id, name=chest.look, sort=sort, cell=chest.cell, origin="chest",
            names=rules.ways.places.chest_words,
        )  # fmt: skip


def _way(play: Play, room: Room, link: Link) -> Thing:
    sort = _sort_of_way(play, link.kind, link.look)
    return Thing(
        id=link.id, room=room.id, name=exits.name(play, link), sort=sort, cell=link.cell, origin="way"
    )


def _sort_of_way(play: Play, what: str, look: str) -> str:
    """A door is a door whatever it is called, but its adjectives tell its material."""
    things = play.rules.things
    stuff = [
        word for word in lexicon.sort_of_phrase(play.rules, look).split(", ") if word in things.materials
    ]
    return made_of(
        play.rules, play.dungeon.purpose, ", ".join([things.sorts.get(what, things.unknown), *stuff])
    )


def keep(play: Play, thing: Thing) -> Thing:
    """Call this before changing a thing, so that the change is saved."""
    return play.dungeon.things.setdefault(thing.id, thing)


def resting_on(play: Play, id: str) -> list[Thing]:
    return [thing for thing in play.dungeon.things.values() if thing.by == id and not thing.gone]
