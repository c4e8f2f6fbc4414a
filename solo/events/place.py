"""Events of the place itself: its playthings, its challenges and its map."""

from typing import ClassVar

from solo.events.base import Event, Tone


class Meddled(Event):
    """`words` are the outcome's own."""

    plaything: str
    verb: str
    who: str
    words: str


class Uncovered(Event):
    tone: ClassVar[Tone] = "good"
    items: list[str]


class Learned(Event):
    """`how` is what was told, and `route` the ways to `where`."""

    tone: ClassVar[Tone] = "good"
    how: str
    what: str = ""
    where: str = ""
    route: str = ""


class PrizeSeen(Event):
    tone: ClassVar[Tone] = "good"
    name: str
    words: str


class ChallengeTold(Event):
    """`how` is "learned", "stage" or "ended"."""

    tone: ClassVar[Tone] = "danger"
    how: str
    challenge: str
    stage: int
    words: str


class ChallengeFelt(Event):
    """`how` is what it has just done to the party."""

    tone: ClassVar[Tone] = "danger"
    how: str
    what: str = ""


class Sketched(Event):
    tone: ClassVar[Tone] = "quiet"
    rooms: list[str]
    how: str = ""


class Measured(Event):
    room: str
    name: str
    size: str


class GapFound(Event):
    tone: ClassVar[Tone] = "good"
    way: str


class TrickFound(Event):
    tone: ClassVar[Tone] = "good"
    how: str


class RoomNoted(Event):
    tone: ClassVar[Tone] = "quiet"
    name: str
    note: str
    how: str = ""
