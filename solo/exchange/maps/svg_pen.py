"""A pen that writes SVG, and so leaves the drawing to the reader's browser."""

from collections.abc import Iterable
from functools import cache
from html import escape

from solo.exchange.maps.pen import INK, PAPER, Anchor, MapPen, Point

TEXTURE = "url(#texture)"  # A colour: the pen's `texture`, repeated.

_ANCHORS = {"mm": "middle", "lm": "start"}
_FONT = 'font-family="DejaVu Serif, Georgia, serif" font-weight="bold"'
_number = cache("{:.5g}".format)  # The same few hundred come again and again.


class SvgPen(MapPen):
    def __init__(self, corner: Point, across: int, down: int, pixels: int) -> None:
        self.corner, self.scale = corner, pixels
        self.texture = ""
        self._size = f'width="{across * pixels}" height="{down * pixels}"'
        self._box = f"0 0 {across * pixels} {down * pixels}"
        self._elements: list[str] = []
        self._paint = ""  # That of the outlines in hand, which will be one path.
        self._outlines: list[str] = []

    def finish(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {self._size} viewBox="{self._box}" '
            f'stroke-linejoin="round" {_FONT}><defs>{self.texture}</defs>'
            f'<rect {self._size} fill="{PAPER}"/>{self._drawing()}</svg>'
        )

    def as_texture(self) -> str:
        return f'<pattern id="texture" patternUnits="userSpaceOnUse" {self._size}>{self._drawing()}</pattern>'

    def line(self, points: Iterable[Point], width: float = 0.04, colour: str = INK) -> None:
        self._trace(points, "", self._painted("none", width, colour))

    def shape(self, points: list[Point], fill: str, width: float = 0.0, colour: str = INK) -> None:
        self._trace(points, "z", self._painted(fill, width, colour))
        if width and fill != "none":  # It must hide the outline of what it overlaps.
            self._end_path()

    def disc(self, centre: Point, radius: float, fill: str, width: float = 0.0, colour: str = INK) -> None:
        self._end_path()
        ((x, y),), reach = self.at([centre]), (radius - width / 2) * self.scale
        paint = self._painted(fill, width, colour)
        self._elements.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{reach:.1f}" {paint}/>')

    def write(
        self, at: Point, text: str, size: float, colour: str = INK, anchor: Anchor = "mm", halo: str = ""
    ) -> None:
        self._end_path()
        ((x, y),), paint = self.at([at]), self._painted(colour, 0.14 if halo else 0, halo)
        self._elements.append(
            f'<text x="{x:.1f}" y="{y:.1f}" dy=".35em" font-size="{size * self.scale:.1f}"'
            f' text-anchor="{_ANCHORS[anchor]}" paint-order="stroke" {paint}>{escape(text)}</text>'
        )

    def _painted(self, fill: str, width: float, colour: str) -> str:
        stroke = f' stroke="{colour}" stroke-width="{width * self.scale:.1f}"' if width else ""
        return f'fill="{fill}"{stroke}'

    def _trace(self, points: Iterable[Point], end: str, paint: str) -> None:
        """Shapes of one colour go in one path, or a hairline would show where they meet."""
        if paint != self._paint:
            self._end_path()
            self._paint = paint
        self._outlines.append(f"M{' '.join([f'{_number(x)} {_number(y)}' for x, y in self.at(points)])}{end}")

    def _end_path(self) -> None:
        if self._outlines:
            self._elements.append(f'<path {self._paint} d="{"".join(self._outlines)}"/>')
            self._outlines.clear()

    def _drawing(self) -> str:
        self._end_path()
        return "".join(self._elements)
