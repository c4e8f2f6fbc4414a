"""What a dungeon's rooms, or its doors, have in common, and the traps that show only by breaking it."""

import re
from collections.abc import Callable, Iterator
from itertools import cycle

from solo.dice.keyed import Stream
from solo.english import capital
from solo.generate.stocking.signature_trap import traps_in_view
from solo.rulebook.schema import Rules
from solo.rulebook.schema.traps import Custom
from solo.world.dungeon import Dungeon, Link, Room
from solo.world.traps import Touch, Trap

FEWEST_SEEN = 3  # Places that keep a custom, on every way to a trap that shows only by breaking it.


def broken_by(rules: Rules, trap: Trap) -> Custom | None:
    """The custom that this trap breaks, if that is its only tell."""
    customs = rules.traps.door_customs if trap.by else rules.traps.room_customs
    return customs.get(trap.custom)


def seems_kept(custom: Custom, text: str) -> bool:
    return any(word.startswith(custom.words) for word in re.findall(r"[a-z]+", text.lower()))


def _dealt(stream: Stream, rules: Rules, customs: dict[str, Custom], sort: str) -> Iterator[Touch]:
    for sight in cycle(stream.shuffled(customs[sort].sights)):
        at = stream.pick(rules.traps.passing) if rules.traps.passing else ""
        yield Touch(sort, sight.replace("{at}", at))


def deal(rules: Rules, dungeon: Dungeon) -> None:
    traps = rules.traps
    if not (dungeon.signature and traps.clues and traps.custom_percent) or dungeon.descent:
        return
    stream = Stream(dungeon.seed, "customs")
    if traps.room_customs:
        _deal_rooms(rules, dungeon, stream)
    if len(traps.door_customs) > 1:
        _deal_doors(rules, dungeon, stream)


def _deal_rooms(rules: Rules, dungeon: Dungeon, stream: Stream) -> None:
    sort = stream.pick(sorted(rules.traps.room_customs))
    deck, touches = _dealt(stream, rules, rules.traps.room_customs, sort), dungeon.touches
    for room in dungeon.rooms.values():
        if not room.trap:
            touches[room.id] = next(deck)
    if (trick := dungeon.trick) and trick.room in touches and trick.twin in touches:
        touches[trick.room] = touches[trick.twin]
    for room in dungeon.rooms.values():
        if room.trap and _hides(rules, dungeon, stream, room.trap, {room.id}, lambda one: [one.id], sort):
            room.trap.custom = sort


def _deal_doors(rules: Rules, dungeon: Dungeon, stream: Stream) -> None:
    customs = rules.traps.door_customs
    sort = stream.pick(sorted(customs))
    deck, others = (
        _dealt(stream, rules, customs, sort),
        cycle(stream.shuffled(sorted(customs.keys() - {sort}))),
    )
    trapped: list[tuple[Link, Trap]] = []
    for link in dungeon.links.values():
        if link.kind != "door" or link.secret:
            continue
        if trap := link.closure and link.closure.trap:
            trapped.append((link, trap))
        dungeon.touches[link.id] = next(_dealt(stream, rules, customs, next(others)) if trap else deck)
    for link, trap in trapped:
        plain = not seems_kept(customs[sort], link.look)
        if plain and _hides(rules, dungeon, stream, trap, {link.a, link.b}, lambda one: one.links, sort):
            trap.custom = sort


def _hides(
    rules: Rules,
    dungeon: Dungeon,
    stream: Stream,
    trap: Trap,
    ends: set[str],
    places: Callable[[Room], list[str]],
    sort: str,
) -> bool:
    """Whether a later trap is to have no other tell. Every way to it must teach the custom first."""
    if not (trap.spoiled and stream.percent(rules.traps.custom_percent)):
        return False
    kept = {id for id, touch in dungeon.touches.items() if touch.sort == sort}
    ways: list[tuple[list[str], set[str]]] = [([dungeon.entrance], set())]
    while ways:
        path, seen = ways.pop()
        room = dungeon.rooms[path[-1]]
        seen = seen | kept.intersection(places(room))
        if len(seen) >= FEWEST_SEEN:
            continue
        if room.id in ends:
            return False
        onward = {link.beyond(room.id) for link in dungeon.links_of(room) if not link.secret}
        ways += [([*path, id], seen) for id in onward if id in dungeon.rooms and id not in path]
    return True


def mention(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    """Add a room's touch to its opening."""
    if touch := dungeon.touches.get(room.id):
        text = rules.fabric_of(dungeon.purpose).worded(touch.text)
        dead = any(trap.corpse for trap in traps_in_view(dungeon, room))
        # A plaything's sentence is left whole, since it is looked for in the text.
        crowded = (dead or ". " in room.text) and room.text.endswith(".") and not room.fixture
        room.text = f"{room.text[:-1]}; {text}." if crowded else f"{room.text} {capital(text)}."


def sign(rules: Rules, dungeon: Dungeon, trap: Trap) -> str:
    """How the place of such a trap differs from the rest. Empty for any other trap."""
    if not (custom := broken_by(rules, trap)):
        return ""
    if trap.by:
        touch = dungeon.touches.get(trap.by)
        return rules.label(
            "tell.odd_door", had=custom.had, touch=touch.text if touch else rules.label("tell.bare")
        )
    return rules.label("tell.odd_room", had=custom.had)
