"""What goes on the map of one level, for a referee, for players, or from a party's memory."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from solo.game.views.map import MapView
from solo.game.views.squares import REFEREE_TILES, TERRAIN, TILES
from solo.world import geometry, routes, terrain
from solo.world.dungeon import OUTSIDE, Cell, Dungeon, Link, Room

_LEGEND = (
    "party", "exit", "door", "locked", "barred", "secret", "arch", "stairs_down", "stairs_up", "drop",
    "landing", "trap", "obstacle", "monster", "chest", "plaything", "goal", *TERRAIN,
)  # fmt: skip
_TILES = TILES | REFEREE_TILES | {"arch": TILES["doorway"]}
_PRINTED_AS = {"party": "the party", "door": "door", "arch": "archway"}
_PRINTED_AS |= {"trap": "trap", "monster": "lair", "plaything": "curiosity"}

# Everything that a printed map can show, in the order of its legend: its character, and its meaning.
SYMBOLS = {tile: (_TILES[tile][0], _PRINTED_AS.get(tile, _TILES[tile][1])) for tile in _LEGEND}


@dataclass(frozen=True)
class Doorway:
    """`heading` is the step through it, away from the side on which a bar or the dungeon lies."""

    kind: str
    heading: Cell


@dataclass
class Plan:
    level: int
    floor: set[Cell] = field(default_factory=set)  # Doorways and chasms too: all that is not rock.
    chambers: list[frozenset[Cell]] = field(default_factory=list)
    guarded: set[Cell] = field(default_factory=set)
    terrain: dict[Cell, str] = field(default_factory=dict)
    doorways: dict[Cell, Doorway] = field(default_factory=dict)
    signs: dict[Cell, str] = field(default_factory=dict)
    trapped: set[Cell] = field(default_factory=set)  # Doors and chests.
    numbers: dict[Cell, str] = field(default_factory=dict)
    minor: set[Cell] = field(default_factory=set)  # Where the numbers of corridors are.
    captions: dict[Cell, str] = field(default_factory=dict)  # Where stairs lead.
    number_size: float = 0  # In squares, for a map that is printed small. With 0 they fit in a ring.
    unknown: set[Cell] = field(default_factory=set)  # Beside the floor, but not known to be wall.

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """The left and top squares, and how many there are across and down."""
        xs, ys = zip(*self.floor, strict=True)
        return min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1

    @property
    def symbols(self) -> list[str]:
        used = {*self.terrain.values(), *self.signs.values(), *(way.kind for way in self.doorways.values())}
        return [symbol for symbol in SYMBOLS if symbol in used or (symbol == "trap" and self.trapped)]


def runs(cells: Iterable[Cell]) -> list[tuple[int, int, int]]:
    """Squares joined along their rows: the left edge, the right edge and the row of each run."""
    inside = set(cells)
    lefts = sorted([(y, x) for x, y in inside if (x - 1, y) not in inside])
    rights = sorted([(y, x + 1) for x, y in inside if (x + 1, y) not in inside])
    return [(left, right, y) for (y, left), (_, right) in zip(lefts, rights, strict=True)]


def levels(dungeon: Dungeon) -> list[int]:
    return sorted({room.level for room in dungeon.rooms.values()})


def number(room: Room) -> str:
    """A room's number on the map of its level."""
    return room.id.rpartition("-")[2]


def referee_plan(dungeon: Dungeon, level: int) -> Plan:
    rooms = [room for room in dungeon.rooms.values() if room.level == level]
    plan = _walls_and_ways(dungeon, level, rooms, secrets=True)
    for room in rooms:
        _key_room(plan, dungeon, room)
    return plan


def players_plan(dungeon: Dungeon, level: int) -> Plan:
    """Only what can be reached without a secret door, and nothing of what it holds."""

    def unhidden(link: Link, here: str) -> bool:
        return not link.secret and (here == link.a or not link.one_way)

    entrances = [link.a for link in dungeon.links.values() if link.b == OUTSIDE and not link.secret]
    seen = dict(routes.outward(dungeon, entrances, unhidden))
    rooms = [room for room in dungeon.rooms.values() if room.level == level and room.id in seen]
    return _walls_and_ways(dungeon, level, rooms, secrets=False)


def tabletop_plan(dungeon: Dungeon, level: int) -> Plan:
    """Every room, for a program that hides what is out of sight. Secret doors are drawn as wall."""
    rooms = [room for room in dungeon.rooms.values() if room.level == level]
    return _walls_and_ways(dungeon, level, rooms, secrets=False)


def heading(link: Link) -> Cell:
    return link.cell[0] - link.a_cell[0], link.cell[1] - link.a_cell[1]


def _walls_and_ways(dungeon: Dungeon, level: int, rooms: list[Room], secrets: bool) -> Plan:
    plan = Plan(level)
    for room in rooms:
        ground = geometry.floor(dungeon, room).union(room.gulf)
        plan.floor |= ground
        plan.terrain |= terrain.marks(room)
        if not room.corridor:
            plan.chambers.append(ground)
        for link in map(dungeon.links.__getitem__, room.links):
            if secrets or not link.secret:
                _add_way(plan, dungeon, room, link, secrets)
    if dungeon.descent and any(room.id == dungeon.descent[0] for room in rooms):
        plan.signs[dungeon.descent[1]] = "stairs_down"
    return plan


def _add_way(plan: Plan, dungeon: Dungeon, room: Room, link: Link, secrets: bool) -> None:
    if link.kind not in ("stairs", "drop"):
        plan.floor.add(link.cell)
        plan.doorways[link.cell] = Doorway(_door_symbol(link, secrets), heading(link))
        if secrets and link.closure and link.closure.trap:
            plan.trapped.add(link.cell)
        return
    beyond = dungeon.rooms[link.beyond(room.id)]
    if link.kind == "stairs":
        plan.signs[link.cell] = "stairs_down" if beyond.level > room.level else "stairs_up"
    elif room.id == link.a or secrets:
        plan.signs[link.cell] = "drop" if room.id == link.a else "landing"
    if secrets:
        plan.captions[link.cell] = beyond.id


def _door_symbol(link: Link, secrets: bool) -> str:
    if link.kind != "door" or not secrets:
        return link.kind
    if link.secret or link.barred:
        return "secret" if link.secret else "barred"
    return "locked" if link.closure and link.closure.state == "locked" else "door"


def _key_room(plan: Plan, dungeon: Dungeon, room: Room) -> None:
    ground = geometry.floor(dungeon, room)
    if room.guarded:
        plan.guarded |= ground
    if chest := room.chest:
        plan.signs[chest.cell] = "chest"
        if chest.closure.trap or chest.contents_trap:
            plan.trapped.add(chest.cell)
    if room.fixture:
        plan.signs[room.fixture.cell] = "plaything"
    for id in dungeon.puzzles[room.id].ways if room.id in dungeon.puzzles else ():
        plan.signs[dungeon.links[id].threshold(room.id)] = "obstacle"
    x, y = geometry.middle(dungeon, room)
    free = sorted(
        ground.difference(plan.signs),
        key=lambda cell: ((cell[0] - x) ** 2 + (cell[1] - y) ** 2 + 5 * (cell in plan.terrain), cell[::-1]),
    )
    spot = free.pop(0) if free else (x, y)
    plan.numbers[spot] = number(room)
    if room.corridor:
        plan.minor.add(spot)
    lair = any(group.home == room.id for group in dungeon.groups.values())
    puzzle = dungeon.puzzles.get(room.id)
    trapped = room.trap is not None or (puzzle is not None and not (puzzle.ways or puzzle.cast))
    wanted = {"trap": trapped, "goal": room.id == dungeon.goal, "monster": lair}
    plan.signs.update(zip(free, [sign for sign, there in wanted.items() if there], strict=False))


_REMEMBERED_WAYS = {"door": "door", "open_door": "door", "doorway": "open", "exit": "exit"}
_REMEMBERED_SIGNS = {"open_chest": "chest", "dead_trap": "trap"}


def remembered_plan(view: MapView, numbers: dict[str, int]) -> Plan:
    """Made from the party's own map, so it holds nothing that they don't know. `numbers` are their own."""
    plan = Plan(view.level, {cell for cell, square in view.squares.items() if square.tile != "wall"})
    plan.floor.add(view.party)
    plan.unknown = geometry.around(plan.floor).difference(view.squares)
    rooms: dict[str, set[Cell]] = {}
    for (x, y), square in view.squares.items():
        if square.tile in _REMEMBERED_WAYS:
            steps = [(dx, dy) for dx, dy in geometry.DIRECTIONS.values() if (x - dx, y - dy) in plan.floor]
            plan.doorways[x, y] = Doorway(_REMEMBERED_WAYS[square.tile], steps[0] if steps else (0, 1))
            continue
        if square.room in numbers and square.tile != "wall":
            rooms.setdefault(square.room, set()).add((x, y))
        sign = _REMEMBERED_SIGNS.get(square.tile, square.tile)
        if sign in SYMBOLS and sign != "monster":
            (plan.terrain if sign in TERRAIN else plan.signs)[x, y] = sign
    for id, ground in rooms.items():
        x, y = (sorted(axis)[len(ground) // 2] for axis in zip(*ground, strict=True))
        free = sorted(ground.difference(plan.signs) or ground)
        plan.numbers[min(free, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))] = str(numbers[id])
    return plan
