"""Routes through a dungeon, from room to room."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

from solo.world.dungeon import Dungeon, Link
from solo.world.search import search

Reached = dict[str, Link | None]

NEARBY = 80  # Rooms. A search that is made in play stops here, so an endless dungeon can't slow it down.


def outward(
    dungeon: Dungeon, starts: Iterable[str], passable: Callable[[Link, str], object], enough: float = inf
) -> Iterator[tuple[str, Link | None]]:
    """Each room that can be reached, nearest first, with the link into it.

    `passable` is asked about a link and the room that it would be taken from.
    """

    asked = set()

    def onward(here: str) -> list[tuple[str, Link]]:
        asked.add(here)
        found = []
        for id in dungeon.rooms[here].links:
            link = dungeon.links[id]
            there = link.b if link.a == here else link.a
            if there and there not in asked and passable(link, here):
                found.append((there, link))
        return found

    return search(starts, onward, enough)


def ways_in(dungeon: Dungeon, start: str, usable: Callable[[Link], bool], enough: float = inf) -> Reached:
    """The rooms that plain ways lead to."""
    return dict(outward(dungeon, [start], lambda link, _: link.plain and usable(link), enough))


def nearby(dungeon: Dungeon, start: str) -> Reached:
    """The rooms around `start`, by ways that no challenge has blocked."""
    blocked = {id for state in dungeon.challenges for id in state.ways}
    return ways_in(dungeon, start, lambda link: link.id not in blocked, NEARBY)


def path(reached: Reached, room: str) -> list[tuple[str, Link]]:
    """Each room on the way from the start to `room`, and the link to take out of it."""
    back = []
    while link := reached[room]:
        room = link.beyond(room)
        back.append((room, link))
    return back[::-1]


def directions(reached: Reached, room: str) -> list[str]:
    return [link.way(here) for here, link in path(reached, room)]
