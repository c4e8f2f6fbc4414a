"""A plan in ink: hatched rock, heavy walls, a light grid, and a legend."""

import io
from collections.abc import Callable
from dataclasses import replace
from math import ceil, sqrt
from typing import TypeVar

from PIL import Image

from solo.exchange.maps.hatching import hatch
from solo.exchange.maps.pen import (
    DEPTHS,
    FAINT,
    GUARDED,
    INK,
    PAPER,
    RIPPLE,
    ROCK,
    WATER,
    MapPen,
    PixelPen,
    Point,
    box,
    text_width,
)
from solo.exchange.maps.plan import SYMBOLS, Plan, runs
from solo.exchange.maps.svg_pen import SvgPen
from solo.exchange.maps.symbols import PAINTERS, Spot, warning
from solo.world.dungeon import Cell
from solo.world.geometry import AROUND, SQUARE_FEET, around

Pen = TypeVar("Pen", bound=MapPen)

MARGIN = 2  # Squares round the floor, for the hatching.
PIXELS = 40
MOST_PIXELS = 16_000_000  # Past this, squares are drawn smaller.
SMALL_MM = (118, 98)  # The box that brief.css gives a small map.

_SMALL_NUMBER_MM = 2.8
_SMALL_LEGEND = 12  # Squares across.
_WALL = 0.13
_TINTS = {"gallery": ROCK, "chasm": DEPTHS}
_NARROWEST = 26
_LEGEND_TEXT = 0.46


def pixels_for(squares: int, wanted: int = PIXELS) -> int:
    return max(4, min(wanted, int(sqrt(MOST_PIXELS / squares))))


def bare(plan: Plan, pixels: int) -> Image.Image:
    """The level alone, with `MARGIN` whole squares on each side."""
    left, top, across, down = plan.bounds
    pen = PixelPen((left - MARGIN, top - MARGIN), across + 2 * MARGIN, down + 2 * MARGIN, pixels)
    _draw(pen, plan)
    return pen.finish()


def sheet(plans: list[Plan], title: str = "") -> Image.Image:
    return _lay_out(plans, title, PixelPen).finish()


def as_svg(plan: Plan) -> str:
    """One level and its legend, with plainer hatching than a `sheet` and in a fraction of the time."""
    return _lay_out([plan], "", SvgPen).finish()


def small_svg(plan: Plan) -> str:
    """The level alone, with numbers that can be read when it is printed within `SMALL_MM`."""
    left, top, across, down = plan.bounds
    across, down = across + 3, down + 3
    square = min(SMALL_MM[0] / across, SMALL_MM[1] / down)
    pen = SvgPen((left - 1.5, top - 1.5), across, down, PIXELS)
    _draw(pen, replace(plan, number_size=max(0.7, _SMALL_NUMBER_MM / square)))
    return pen.finish()


def legend_svg(plan: Plan) -> str:
    legend = _legend([plan], _SMALL_LEGEND + 1)
    pen = SvgPen((1, 0), _SMALL_LEGEND, legend[-1][1][1] + 1, PIXELS)
    for symbol, cell, words in legend:
        _legend_entry(pen, symbol, cell, words)
    return pen.finish()


def _lay_out(plans: list[Plan], title: str, new_pen: Callable[[Point, int, int, int], Pen]) -> Pen:
    """The levels one under another, then the legend. With no title there are no headings."""
    across = max(_NARROWEST, *(plan.bounds[2] + 2 * MARGIN for plan in plans))
    named = bool(title) and (len(plans) > 1 or plans[0].level != 1)
    legend = _legend(plans, across)
    head = 3 if title else 0
    heights = [plan.bounds[3] + 2 * MARGIN + named for plan in plans]
    down = head + sum(heights) + legend[-1][1][1] + 2
    pen = new_pen((0, 0), across, down, pixels_for(across * down))
    if title:
        title = " ".join(title.split())
        size = min(1.3, (across - 2) / max(text_width(title, 1), 1))
        pen.write((across / 2, 1.6), title, size)
        pen.line([(across / 2 - 4, 2.7), (across / 2 + 4, 2.7)], 0.05)
    for plan, height in zip(plans, heights, strict=True):
        left, top, wide, _ = plan.bounds
        pen.corner = (0, 0)
        if named:
            pen.write((across / 2, head + 0.6), f"Level {plan.level}", 0.8)
        pen.corner = (left - (across - wide) // 2, top - MARGIN - head - named)
        _draw(pen, plan)
        head += height
    pen.corner = (0, -head)
    for symbol, cell, words in legend:
        _legend_entry(pen, symbol, cell, words)
    return pen


def as_png(image: Image.Image) -> bytes:
    """Saved with a palette, which keeps the file small."""
    buffer = io.BytesIO()
    image.quantize(128, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(buffer, "PNG")
    return buffer.getvalue()


def _legend(plans: list[Plan], across: int) -> list[tuple[str, Cell, str]]:
    used = {symbol for plan in plans for symbol in plan.symbols}
    entries = [(symbol, words) for symbol, (_, words) in SYMBOLS.items() if symbol in used]
    if any(plan.guarded for plan in plans):
        entries.append(("guarded", "guarded place"))
    placed, x, y = [], 1, 0
    for symbol, words in [*entries, ("square", f"{SQUARE_FEET} ft; north is up")]:
        wide = ceil(text_width(words, _LEGEND_TEXT) + 1.6)
        if x + wide > across:
            x, y = 1, y + 1
        placed.append((symbol, (x, y), words))
        x += wide
    return placed


def _legend_entry(pen: MapPen, symbol: str, cell: Cell, words: str) -> None:
    """Symbols are drawn a little small, so that the rows don't touch."""
    x, y = cell
    pen.write((x + 1.1, y + 0.5), words, _LEGEND_TEXT, anchor="lm")
    corner, scale = pen.corner, pen.scale
    shrink = 0.48 if symbol == "exit" else 0.8
    pen.scale = round(scale * shrink)
    grown = scale / pen.scale
    lift = 0.35 if symbol == "exit" else 0
    pen.corner = (0.5 - (x + 0.5 - corner[0]) * grown, 0.5 + lift - (y + 0.5 - corner[1]) * grown)
    if fill := {"guarded": GUARDED, "square": PAPER, "water": WATER, **_TINTS}.get(symbol):
        pen.shape(box(0, 0, 1, 1), fill, 0.04, FAINT)
    if symbol in PAINTERS:
        PAINTERS[symbol](Spot(pen, (0, 0)))
    pen.corner, pen.scale = corner, scale


def _draw(pen: MapPen, plan: Plan) -> None:
    bevels = [bevel for chamber in plan.chambers for bevel in _bevels(plan, chamber)]
    hatch(pen, plan)
    for left, right, y in runs(plan.floor):
        pen.shape(box(left - _WALL, y - _WALL, right + _WALL, y + 1 + _WALL), INK)
    for _, corners in bevels:
        pen.line(corners[1:], 2 * _WALL)
    for left, right, y in runs(plan.unknown | plan.floor):
        pen.shape(box(left, y, right, y + 1), PAPER)
    tints = dict.fromkeys(plan.guarded, GUARDED)
    tints |= {cell: _TINTS[tile] for cell, tile in plan.terrain.items() if tile in _TINTS}
    for (x, y), tint in sorted(tints.items()):
        pen.shape(box(x, y, x + 1, y + 1), tint)
    for cell, corners in bevels:
        pen.shape(corners, tints.get(cell, PAPER))
    _pools(pen, plan)
    _grid(pen, plan)
    for _, (corner, first, last) in bevels:
        pen.line([first, corner, last], 0.02, FAINT)
    _furnish(pen, plan)


def _bevels(plan: Plan, chamber: frozenset[Cell]) -> list[tuple[Cell, list[Point]]]:
    """Triangles of floor that turn the stepped corners of round rooms and caves into slopes."""
    found: list[tuple[Cell, list[Point]]] = []
    for x, y in sorted(around(chamber) - plan.floor):
        for dx, dy in AROUND[4:]:
            if not {(x + dx, y), (x, y + dy), (x + dx, y + dy)} <= chamber:
                continue
            if (x - dx, y) in plan.floor or (x, y - dy) in plan.floor:
                continue
            if (x - dx, y + dy) not in chamber or (x + dx, y - dy) not in chamber:
                cx, cy = x + (dx > 0), y + (dy > 0)
                found.append(((x + dx, y + dy), [(cx, cy), (cx - dx, cy), (cx, cy - dy)]))
    return found


def _pools(pen: MapPen, plan: Plan) -> None:
    """Discs that run together, and are outlined by larger discs beneath them."""
    water = {cell for cell, tile in plan.terrain.items() if tile == "water"}
    centres = [
        (x + 0.5 + dx * part, y + 0.5 + dy * part)
        for x, y in sorted(water)
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
        if {(x + dx, y + dy), (x + dx, y), (x, y + dy)} <= water
        for part in (0.25, 0.5, 0.75)
    ] + [(x + 0.5, y + 0.5) for x, y in sorted(water)]
    for radius, colour in ((0.5, RIPPLE), (0.46, WATER)):
        for centre in centres:
            pen.disc(centre, radius, colour)


def _grid(pen: MapPen, plan: Plan) -> None:
    floor = plan.floor
    for x, y in sorted(floor & {(x + dx, y + dy) for x, y in plan.unknown for dx, dy in AROUND[:4]}):
        pen.line([*box(x, y, x + 1, y + 1), (x, y)], 0.03, FAINT)
    for left, right, y in runs((x, y) for x, y in floor if (x, y - 1) in floor):
        pen.line([(left, y), (right, y)], 0.02, FAINT)
    for top, bottom, x in runs((y, x) for x, y in floor if (x - 1, y) in floor):
        pen.line([(x, top), (x, bottom)], 0.02, FAINT)


def _furnish(pen: MapPen, plan: Plan) -> None:
    rock = (around(plan.terrain) - plan.floor).union(plan.doorways)
    kinds = {tile: {cell for cell in plan.terrain if plan.terrain[cell] == tile} for tile in plan.symbols}
    joined = {tile: cells | rock for tile, cells in kinds.items()}
    if "chasm" in joined:
        joined["chasm"] |= kinds.get("bridge", set())
    for cell, tile in sorted(plan.terrain.items()):
        PAINTERS[tile](Spot(pen, cell, _lie(plan, cell, tile), joined[tile]))
    for cell, way in plan.doorways.items():
        PAINTERS[way.kind](Spot(pen, cell, way.heading))
    for cell, sign in plan.signs.items():
        PAINTERS[sign](Spot(pen, cell))
    for x, y in sorted(plan.trapped):
        warning(pen, (x + 0.85, y + 0.12), 0.32)
    for (x, y), caption in plan.captions.items():
        pen.write((x + 0.5, y + 1.16), caption, 0.34, halo=PAPER)
    for (x, y), number in plan.numbers.items():
        if plan.number_size:
            pen.write((x + 0.5, y + 0.5), number, plan.number_size, halo=PAPER)
        elif (x, y) in plan.minor:
            pen.write((x + 0.5, y + 0.5), number, 0.46, halo=PAPER)
        else:
            pen.disc((x + 0.5, y + 0.5), 0.52, PAPER, 0.05)
            pen.write((x + 0.5, y + 0.5), number, {1: 0.7, 2: 0.56}.get(len(number), 0.4))


def _lie(plan: Plan, cell: Cell, tile: str) -> Cell:
    """The direction in which steps or a bridge are crossed, judged by their shape and their walls."""
    x, y = cell
    if tile not in ("bridge", "steps"):
        return 0, 1

    def flanks(other: Cell) -> bool:
        return other not in plan.floor or plan.terrain.get(other) in ("steps", "chasm")

    return (
        (1, 0)
        if flanks((x, y - 1)) + flanks((x, y + 1)) > flanks((x - 1, y)) + flanks((x + 1, y))
        else (0, 1)
    )
