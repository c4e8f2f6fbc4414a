"""Letters and map squares, drawn afresh at each zoom so that they are always crisp.

A map square is two cells wide. Its halves have code points in Unicode's private areas.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from solo.rulebook.loader import content_dir
from solo.ui.window import sprites

_PICTURES, _LETTERS = 0xE000, 0xF0000
_NAMES = list(sprites.SPRITES)
_CODES = {name: _PICTURES + 2 * n for n, name in enumerate(_NAMES)}
# The font's own lines leave gaps between cells. Each of these has its arms: north, south, east, west.
_LINES = {"─": "ew", "│": "ns", "┌": "se", "┐": "sw", "└": "ne", "┘": "nw"}
_LINES |= {"├": "nse", "┤": "nsw", "┬": "sew", "┴": "new", "┼": "nsew"}
# Left, top, right and bottom, as shares of the cell.
_BLOCKS = {"▐": (0.6, 0, 0.9, 1), "▰": (0, 0.3, 1, 0.75), "▱": (0, 0.65, 1, 0.75), "█": (0, 0, 1, 1)}


def square(look: str) -> int:
    """The code of a map square's left half, from a sprite's name or one letter. The right is the next."""
    return _CODES.get(look) or _LETTERS + 2 * min(ord(look[0]), 0xFFFD)


def look_of(code: int) -> str:
    """The sprite or letter that a code is half of, or "" for an ordinary character."""
    if code >= _LETTERS:
        return chr((code - _LETTERS) // 2)
    return _NAMES[(code - _PICTURES) // 2] if 0 <= code - _PICTURES < 2 * len(_NAMES) else ""


class Glyphs(dict[int, NDArray[np.uint8]]):
    """How much ink each pixel of a cell takes, by code point. Each is drawn when first wanted."""

    def __init__(self, width: int) -> None:
        self.width, self.height = width, 2 * width
        path = content_dir() / "fonts" / "DejaVuSansMono.ttf"
        self._font = ImageFont.truetype(path, round(width * 1.64), layout_engine=ImageFont.Layout.BASIC)
        self._large = self._font.font_variant(size=round(width * 1.9))

    def __missing__(self, code: int) -> NDArray[np.uint8]:
        if look := look_of(code):
            whole = np.asarray(self._square(look))
            ink = whole[:, self.width :] if code % 2 else whole[:, : self.width]
        else:
            ink = np.asarray(self._letter(chr(code)))
        self[code] = ink
        return ink

    def _letter(self, char: str) -> Image.Image:
        w, h = self.width, self.height
        image = Image.new("L", (w, h))
        if char in _LINES:
            x, y, thick = w // 2, h // 2, max(1, w // 9)
            arms = {"n": (x, 0, x + thick, y + thick), "s": (x, y, x + thick, h)}
            arms |= {"w": (0, y, x + thick, y + thick), "e": (x, y, w, y + thick)}
            for arm in _LINES[char]:
                image.paste(255, arms[arm])
        elif char in _BLOCKS:
            left, top, right, bottom = _BLOCKS[char]
            image.paste(255, (round(left * w), round(top * h), round(right * w), round(bottom * h)))
        elif char.isprintable():
            ImageDraw.Draw(image).text((0, round(h * 0.77)), char, 255, self._font, "ls")
        return image

    def _square(self, look: str) -> Image.Image:
        size = self.height
        if look in sprites.SPRITES:
            image = sprites.draw(look, size)
        else:
            image = Image.new("L", (size, size))
            left, top, right, bottom = self._large.getbbox(look)
            corner = ((size - left - right) // 2, (size - top - bottom) // 2)
            ImageDraw.Draw(image).text(corner, look, 255, self._large, stroke_width=size / 60)
        if look != "wall":  # Squared paper.
            image.paste(34, (0, size - 1, size, size))
            image.paste(34, (size - 1, 0, size, size))
        return image
