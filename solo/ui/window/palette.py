"""The window's colours. They only ever repeat what a word or a shape already says."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Palette(NamedTuple):
    paper: Colour
    panel: Colour
    raised: Colour  # Behind whatever is selected or pointed at.
    rule: Colour
    plain: Colour
    quiet: Colour
    room: Colour
    danger: Colour
    good: Colour
    accent: Colour
    magic: Colour
    unknown: Colour
    lit_floor: Colour
    lit_wall: Colour
    dim_floor: Colour
    dim_wall: Colour
    dim_mark: Colour
    fading: float  # How far old story and the edge of the light fade: 0 is not at all.

    def tone(self, name: str) -> Colour:
        tones = {
            "room": self.room,
            "danger": self.danger,
            "good": self.good,
            "quiet": self.quiet,
            "warning": self.danger,
            "heading": self.room,
            "echo": self.accent,
            "error": self.magic,
            "secret": self.quiet,
        }
        return tones.get(name, self.plain)


TORCHLIGHT = Palette(
    paper=(22, 20, 19),
    panel=(31, 28, 26),
    raised=(66, 53, 36),
    rule=(84, 73, 60),
    plain=(224, 216, 200),
    quiet=(172, 162, 148),
    room=(255, 226, 156),
    danger=(250, 126, 104),
    good=(152, 208, 132),
    accent=(244, 180, 80),
    magic=(148, 190, 232),
    unknown=(8, 8, 11),
    lit_floor=(142, 96, 44),
    lit_wall=(250, 196, 120),
    dim_floor=(25, 28, 38),
    dim_wall=(70, 77, 96),
    dim_mark=(150, 160, 184),
    fading=0.25,
)

HIGH_CONTRAST = Palette(
    paper=(0, 0, 0),
    panel=(0, 0, 0),
    raised=(0, 40, 130),
    rule=(200, 200, 200),
    plain=(255, 255, 255),
    quiet=(215, 215, 215),
    room=(255, 255, 200),
    danger=(255, 160, 150),
    good=(120, 255, 150),
    accent=(255, 230, 0),
    magic=(130, 220, 255),
    unknown=(0, 0, 0),
    lit_floor=(72, 60, 0),
    lit_wall=(255, 255, 255),
    dim_floor=(0, 14, 52),
    dim_wall=(110, 140, 210),
    dim_mark=(200, 220, 255),
    fading=0.0,
)


def blend(a: Colour, b: Colour, share: float) -> Colour:
    """`a`, moved that share of the way to `b`."""
    return (
        round(a[0] + (b[0] - a[0]) * share),
        round(a[1] + (b[1] - a[1]) * share),
        round(a[2] + (b[2] - a[2]) * share),
    )
