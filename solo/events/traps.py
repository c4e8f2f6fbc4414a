"""Traps, the dungeon's and the party's own."""

from typing import ClassVar, Literal

from solo.events.base import Event, Tone
from solo.terms import Firing, TrapSpell


class Searched(Event):
    who: str
    method: str


class NothingFound(Event):
    pass


class Detected(Event):
    how: TrapSpell
    who: str


class TrapFound(Event):
    tone: ClassVar[Tone] = "danger"
    trap: str
    name: str
    trigger: str
    works: str
    how: Literal["", "again"] = ""


class TrapSeen(Event):
    """A known trap, in a room's description or in the way."""

    how: Literal["armed", "safe", "ahead", "foiled"]
    name: str
    workings: str = ""


class Avoiding(Event):
    care: str


class Shunning(Event):
    how: Literal["", "dead", "several", "place"]
    name: str


class NoCarePasses(Event):
    tone: ClassVar[Tone] = "danger"


class TrapSpared(Event):
    """A trap that the party's care kept quiet, and that it sees only in passing."""

    tone: ClassVar[Tone] = "good"
    trap: str
    trigger: str
    works: str


class Clicked(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    cue: str


class Reacted(Event):
    how: Literal["suits", "plays_into", "neither"]
    who: str
    reaction: str


class TrapFired(Event):
    tone: ClassVar[Tone] = "danger"
    trap: str
    name: str
    how: Firing
    fires: str


class TrapMissed(Event):
    tone: ClassVar[Tone] = "good"
    how: Literal["avoided", "afar", "saved", "hushed", "untouched"]
    who: str = ""


class TrapStruck(Event):
    tone: ClassVar[Tone] = "danger"
    how: Literal["hit", "grazed", "capture", "separate", "alarm", "ambush", "gear"]
    who: str
    damage: int = 0
    item: str = ""


class TrapAccounted(Event):
    """What could have been seen of a trap that fired unfound."""

    how: Literal["clues", "unseen", "unmarked"]
    trigger: str
    clues: str


class CustomRead(Event):
    """The places that `kept` a custom which a missed trap broke."""

    kept: str
    because: str


class TrapRead(Event):
    """How a clue that was missed should have been read. A trace is explained by its `because`."""

    how: Literal["plain", "trace"]
    name: str
    topic: str
    value: str
    because: str = ""


class TrapUntaught(Event):
    """Its only tell was one that the party could have learned at a corpse, and didn't."""


class TrapForeseeable(Event):
    """What would have found it."""

    how: Literal["method", "magic"]
    methods: list[str]


class TrapAnswered(Event):
    how: Literal["left", "around", "pole", "rope", "stone", "squeezed", "balanced", "too_little"]
    tool: str = ""


class TrapAftermath(Event):
    """`name` is the trap's, or that of the chest whose contents are spoiled."""

    how: Literal["rewinding", "rewound", "held", "spoiled", "spilled"]
    name: str


class TrapWeighed(Event):
    """One answer to a found trap, and what it would cost."""

    answer: str
    costs: str


class TrapStudied(Event):
    how: Literal["read", "understood", "magic", "signature", "baffled"]
    name: str
    finding: str = ""  # How it was hidden or, of the signature, the search that suits each tell.
    methods: list[str] = []


class DisarmTried(Event):
    how: Literal["method", "plain"]
    who: str
    method: str


class DisarmSpent(Event):
    tone: ClassVar[Tone] = "quiet"
    tool: str


class DisarmFailed(Event):
    """An unfit method is one that could never work."""

    how: Literal["unfit", "slip"]
    name: str


class TrapDisarmed(Event):
    tone: ClassVar[Tone] = "good"
    how: Literal["disarmed", "harvested", "dispelled"]
    name: str
    parts: list[str] = []


class Freed(Event):
    how: Literal["lifted", "failed", "hacked", "helped"]
    who: str
    tool: str = ""


class Strayed(Event):
    how: Literal["left", "met", "returned", "dead"]
    who: str


class Scavenged(Event):
    how: Literal["found", "nothing"]
    who: str
    size: str


Mixing = Literal["known", "discovered", "wasted", "backfired", "mismatched"]


class SnareMixed(Event):
    how: Mixing
    row: str
    column: str
    effect: str = ""
    does: str = ""


class SnareSet(Event):
    how: Literal["set", "failed", "ruined", "taken_back"]
    who: str
    name: str


SnareFate = Literal["fired", "lured", "spotted", "disarmed"]


class SnareSprung(Event):
    tone: ClassVar[Tone] = "good"
    how: SnareFate
    name: str
    monsters: str


class SnareHeard(Event):
    place: str
    how: Literal["", "other"] = ""


class SnareStruck(Event):
    tone: ClassVar[Tone] = "good"
    damage: int
    slain: int
    how: Literal["", "slain"] = ""


class EffectNamed(Event):
    name: str
