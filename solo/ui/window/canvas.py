"""Turns a console into pixels.

Only the cells that changed are painted, and each distinct cell only once. That keeps a frame to a few
milliseconds with no graphics card, where tcod's own renderer takes forty.
"""

import numpy as np
from numpy.typing import NDArray
from tcod.console import Console

from solo.ui.window.glyphs import Glyphs


class Canvas:
    """`pixels` is (rows, columns, 4) bytes: blue, green, red and one unused."""

    def __init__(self, glyphs: Glyphs, columns: int, rows: int) -> None:
        self.glyphs = glyphs
        self.shape = (glyphs.width, columns, rows)
        self.pixels = np.zeros((rows * glyphs.height, columns * glyphs.width, 4), np.uint8)
        self._cells = self.pixels.reshape(rows, glyphs.height, columns, glyphs.width * 4)
        self._shown = np.full((rows, columns, 3), 0xFFFFFFFF, np.uint32)

    def paint(self, console: Console) -> bool:
        """Bring the pixels up to date. False if they already were."""
        cells = console.rgba.view(np.uint32).reshape(self._shown.shape)
        ys, xs = np.nonzero((cells != self._shown).any(axis=2))
        if not len(ys):
            return False
        self._shown = cells.copy()
        kinds, which = np.unique(cells[ys, xs].view("V12").ravel(), return_inverse=True)
        self._cells[ys, :, xs] = self._tiles(kinds.view(console.rgba.dtype))[which]
        return True

    def _tiles(self, kinds: NDArray[np.void]) -> NDArray[np.uint8]:
        ink = np.array([self.glyphs[code] for code in kinds["ch"].tolist()], np.uint16)
        tiles = np.full((*ink.shape, 4), 255, np.uint8)
        for channel in range(3):
            fg, bg = (kinds[part][:, 2 - channel, None, None].astype(np.uint16) for part in ("fg", "bg"))
            tiles[..., channel] = (fg * ink + bg * (255 - ink)) // 255
        return tiles.reshape(len(kinds), self.glyphs.height, -1)
