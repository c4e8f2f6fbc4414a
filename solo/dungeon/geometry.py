"""The squares of a room, and the steps between them.

A room's `shape` is one hexadecimal number for each row of its plot, with a bit set for each floor square
(the lowest bit is the western one). A room with no shape fills its plot.
"""

from collections.abc import Iterable
from functools import lru_cache

from solo.dungeon.model import Cell, Dungeon, Rect, Room

WAYS: dict[str, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east", "up": "down", "down": "up"}
# Straight steps come first, so that a route runs straight where it can.
STEPS: tuple[Cell, ...] = (*WAYS.values(), (1, -1), (1, 1), (-1, 1), (-1, -1))


def outline(cells: Iterable[Cell]) -> tuple[Rect, str]:
    """The `plot` and `shape` of a room with exactly these floor squares."""
    cells = set(cells)
    left, top = min(x for x, _ in cells), min(y for _, y in cells)
    plot = Rect(left, top, max(x for x, _ in cells) - left + 1, max(y for _, y in cells) - top + 1)
    if len(cells) == plot.w * plot.h:
        return plot, ""
    rows = [0] * plot.h
    for x, y in cells:
        rows[y - top] |= 1 << (x - left)
    return plot, " ".join(f"{row:x}" for row in rows)


@lru_cache(maxsize=2048)
def pattern(shape: str, w: int, h: int) -> tuple[Cell, ...]:
    """A shape's squares in reading order, counted from the corner of its plot."""
    if not shape:
        return tuple([(x, y) for y in range(h) for x in range(w)])
    rows = [int(row, 16) for row in shape.split()]
    return tuple([(x, y) for y, row in enumerate(rows) for x in range(w) if row >> x & 1])


@lru_cache(maxsize=512)
def floor_of(plot: Rect, shape: str) -> frozenset[Cell]:
    left, top = plot.x, plot.y
    return frozenset([(left + x, top + y) for x, y in pattern(shape, plot.w, plot.h)])


def floor(dungeon: Dungeon, room: Room) -> frozenset[Cell]:
    """Every square of the room. All of them can be walked on."""
    return floor_of(room.plot, room.shape)


def around(cells: Iterable[Cell]) -> set[Cell]:
    """The squares that touch these, corners included: a floor's walls."""
    inside = set(cells)
    return {(x + dx, y + dy) for x, y in inside for dx, dy in STEPS} - inside


@lru_cache(maxsize=4096)
def _steps_from(shape: str, w: int, h: int, start: Cell) -> bytes | tuple[int, ...]:
    """How many steps each square of the plot is from `start`, row by row. Rock is 0, as `start` is."""
    open_squares = set(pattern(shape, w, h)) - {start}
    steps = [0] * (w * h)
    edge, count = [start], 0
    while edge:
        count += 1
        reached = []
        for x, y in edge:
            for dx, dy in STEPS:
                cell = (x + dx, y + dy)
                if cell in open_squares:
                    open_squares.remove(cell)
                    steps[cell[1] * w + cell[0]] = count
                    reached.append(cell)
        edge = reached
    return bytes(steps) if count < 256 else tuple(steps)


def squares(dungeon: Dungeon, room: Room, a: Cell, b: Cell) -> int:
    """The fewest king's steps between two floor squares of the room."""
    if room.shape:
        plot = room.plot
        x, y = b[0] - plot.x, b[1] - plot.y
        if 0 <= x < plot.w and 0 <= y < plot.h:
            start = (a[0] - plot.x, a[1] - plot.y)
            if steps := _steps_from(room.shape, plot.w, plot.h, start)[y * plot.w + x]:
                return steps
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def route(dungeon: Dungeon, room: Room, a: Cell, b: Cell) -> list[Cell]:
    """Those steps, without `a`."""
    ground = floor(dungeon, room)
    path = []
    for left in reversed(range(1, squares(dungeon, room, b, a))):
        near = [cell for dx, dy in STEPS if (cell := (a[0] + dx, a[1] + dy)) in ground]
        onward = [cell for cell in near if squares(dungeon, room, b, cell) == left] or near
        a = min(onward, key=lambda cell: (cell[0] - b[0]) ** 2 + (cell[1] - b[1]) ** 2, default=a)
        path.append(a)
    return path if a == b else [*path, b]


@lru_cache(maxsize=2048)
def _centre(shape: str, w: int, h: int) -> Cell:
    return min(pattern(shape, w, h), key=lambda cell: (cell[0] - w // 2) ** 2 + (cell[1] - h // 2) ** 2)


def middle(dungeon: Dungeon, room: Room) -> Cell:
    """The floor square nearest to the centre of the plot."""
    plot = room.plot
    x, y = _centre(room.shape, plot.w, plot.h) if room.shape else (plot.w // 2, plot.h // 2)
    return plot.x + x, plot.y + y


def connected(cells: Iterable[Cell]) -> bool:
    """Whether all these squares can be walked between, without cutting a corner."""
    left = set(cells)
    edge = [left.pop()] if left else []
    while edge:
        x, y = edge.pop()
        for dx, dy in STEPS[:4]:
            if (cell := (x + dx, y + dy)) in left:
                left.remove(cell)
                edge.append(cell)
    return not left
