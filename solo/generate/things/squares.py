"""Which square each thing stands on. Those of one sentence stand together, so fire spreads among them."""

from solo.dice.keyed import Stream
from solo.rulebook.schema import Rules
from solo.world import geometry, terrain
from solo.world.dungeon import Cell, Dungeon, Room
from solo.world.sorts import sort_of
from solo.world.things import Thing


def deal(rules: Rules, dungeon: Dungeon, room: Room, things: list[Thing]) -> None:
    if not things:
        return
    stream, marks = Stream(dungeon.seed, "squares", room.id), terrain.marks(room)
    middle, floor = geometry.middle(dungeon, room), geometry.floor(dungeon, room)
    anchors = {id: dungeon.links[id].threshold(room.id) for id in room.links}
    if room.chest:
        anchors[room.chest.id] = room.chest.cell
    taken = {*anchors.values(), *marks, *([room.fixture.cell] if room.fixture else [])}
    curious = rules.playthings[room.fixture.key].names[0] if room.fixture else ""
    last: dict[int, Cell] = {}
    for thing in things:
        if thing.origin in ("fabric", "spoken_of"):
            thing.cell = middle
        elif room.fixture and thing.name == curious:
            thing.cell = room.fixture.cell
        elif marks and (tile := sort_of(rules, thing.sort).kind.tile) in marks.values():
            thing.cell = min(cell for cell, mark in marks.items() if mark == tile)
        elif thing.origin == "minor":
            thing.cell = next((one.cell for one in things if thing.name in one.closer), middle)
        else:
            by = room.details[thing.detail].by if thing.detail >= 0 else ""
            near = anchors.get(by) or last.get(thing.sentence)
            free = floor - taken or floor
            thing.cell = stream.pick(_nearest(free, near) if near else sorted(free))
            taken.add(thing.cell)
        if thing.sentence >= 0 and thing.origin == "named":
            last[thing.sentence] = thing.cell


def _nearest(free: frozenset[Cell], to: Cell) -> list[Cell]:
    beside = [cell for dx, dy in geometry.AROUND if (cell := (to[0] + dx, to[1] + dy)) in free]
    return beside or [min(sorted(free), key=lambda cell: apart(cell, to))]


def apart(a: Cell, b: Cell) -> int:
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
