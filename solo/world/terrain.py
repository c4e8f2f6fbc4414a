"""Where in a room its terrain lies."""

from collections.abc import Iterator
from functools import lru_cache

from solo.world.dungeon import Cell, Rect, Room
from solo.world.geometry import AROUND, connected, floor_of, outline


def cut_gulf(room: Room, keep: set[Cell]) -> None:
    """Open the drop that a bridge spans or a ledge skirts, if it can miss the squares to `keep`."""
    plot = room.plot
    ground = floor_of(plot, room.shape)
    for option in _gulfs(room.terrain, plot, ground):
        gulf = tuple([cell for x, y in option if (cell := (plot.x + x, plot.y + y)) in ground])
        if gulf and keep.isdisjoint(gulf) and (left := ground.difference(gulf)) and connected(left):
            bounds, shape = outline(left)
            if bounds == plot:
                room.shape, room.gulf = shape, gulf
                return


def _inner(ground: frozenset[Cell]) -> list[Cell]:
    return [(x, y) for x, y in sorted(ground) if all((x + dx, y + dy) in ground for dx, dy in AROUND)]


def _gulfs(terrain: str, plot: Rect, ground: frozenset[Cell]) -> Iterator[list[Cell]]:
    """The ways to cut one, counted from the corner of the plot."""
    w, h = plot.w, plot.h
    if terrain == "ledge":
        yield [(x, y) for y in range(1, h - 1) for x in range(1, w - 1)]
        yield [
            (x - plot.x, y - plot.y) for x, y in _inner(ground)
        ]  # In any other shape, it follows the walls.
    elif terrain == "bridge":
        cx, cy = w // 2, h // 2
        for offsets in ((-1, 0), (0, 1), (0,), (-1,), (1,)):
            down = [(cx + dx, y) for y in range(h) for dx in offsets if y != cy and 0 < cx + dx < w - 1]
            across = [(x, cy + dy) for x in range(w) for dy in offsets if x != cx and 0 < cy + dy < h - 1]
            yield from (down, across) if w >= h else (across, down)


def marks(room: Room) -> dict[Cell, str]:
    """The squares that show the room's terrain: pillar, water, steps, gallery, rubble, bridge or chasm.

    All but a chasm are floor too: they can be walked on.
    """
    if room.tiles:
        return {cell: tile for tile, cells in room.tiles.items() for cell in cells}
    return _marks(room.plot, room.shape, room.terrain, room.gulf) if room.terrain or room.gulf else {}


@lru_cache(maxsize=256)
def _marks(plot: Rect, shape: str, terrain: str, gulf: tuple[Cell, ...]) -> dict[Cell, str]:
    ground = floor_of(plot, shape)
    cells = sorted(ground)
    middle = (plot.x + plot.w // 2, plot.y + plot.h // 2)
    centre = [middle if middle in ground else min(cells, key=lambda cell: _off_centre(plot, cell))]
    inner = _inner(ground) or centre
    found = dict.fromkeys(gulf, "chasm")
    tile, chosen = "", []
    if terrain == "pillars":
        tile, chosen = "pillar", [cell for cell in inner if _on_the_grid(plot, cell)] or inner[:1]
    elif terrain == "pool":
        tile, chosen = "water", [cell for cell in inner if _off_centre(plot, cell) <= 0.45] or inner
    elif terrain == "stairway":
        axis = 0 if plot.w >= plot.h else 1
        tile, chosen = "steps", [cell for cell in cells if cell[axis] == centre[0][axis]]
    elif terrain == "mezzanine" or (terrain == "ledge" and not gulf):
        tile, chosen = "gallery", [cell for cell in cells if cell[1] <= plot.y + max(0, plot.h - 3) // 3]
    elif terrain == "rubble":
        tile, chosen = "rubble", [(x, y) for x, y in cells if (x * x * 3 + y * 7 + x * y) % 11 < 3] or centre
    elif terrain == "bridge":
        spans = [
            (x, y)
            for x, y in cells
            if any((x + dx, y + dy) in found and (x - dx, y - dy) in found for dx, dy in AROUND[:2])
        ]
        tile, chosen = "bridge", spans or centre
    return found | {cell: tile for cell in chosen if cell in ground}


def _on_the_grid(plot: Rect, cell: Cell) -> bool:
    """Whether a square is in the rows of pillars, which are counted inward from both sides."""
    x, y = cell[0] - plot.x, cell[1] - plot.y
    across, down = min(x, plot.w - 1 - x), min(y, plot.h - 1 - y)
    return (across % 2 == 1 and down == 1) if plot.w >= plot.h else (down % 2 == 1 and across == 1)


def _off_centre(plot: Rect, cell: Cell) -> float:
    dx, dy = (2 * (cell[0] - plot.x) + 1) / plot.w - 1, (2 * (cell[1] - plot.y) + 1) / plot.h - 1
    return dx * dx + dy * dy
