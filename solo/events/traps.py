"""Traps, the dungeon's and the party's own."""

from typing import ClassVar

from solo.events.base import Event, Tone


class Searched(Event):
    who: str
    method: str


class NothingFound(Event):
    pass


class Detected(Event):
    """`how` is the spell's key."""

    how: str
    who: str


class TrapFound(Event):
    tone: ClassVar[Tone] = "danger"
    trap: str
    name: str
    trigger: str
    works: str


class TrapSeen(Event):
    """A known trap, in a room's description or in the way. `how` is "armed", "safe" or "ahead"."""

    how: str
    name: str
    workings: str = ""


class Avoiding(Event):
    care: str


class Clicked(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    cue: str


class Reacted(Event):
    """`how` is "suits", "plays_into" or "neither"."""

    how: str
    who: str
    reaction: str


class TrapFired(Event):
    """`how` is "blind", "knowing", "fumbled", "fleeing" or "afar"."""

    tone: ClassVar[Tone] = "danger"
    trap: str
    name: str
    how: str
    fires: str


class TrapMissed(Event):
    """`how` is "avoided", "afar", "saved", "hushed" or "untouched"."""

    tone: ClassVar[Tone] = "good"
    how: str
    who: str = ""


class TrapStruck(Event):
    """`how` is "hit", "grazed", or the harm's effect."""

    tone: ClassVar[Tone] = "danger"
    how: str
    who: str
    damage: int = 0
    item: str = ""


class TrapAccounted(Event):
    """What could have been seen. `how` is "clues", "unseen" (it was dark, or they ran) or "unmarked"."""

    how: str
    trigger: str
    clues: str


class TrapForeseeable(Event):
    """What would have found it. `how` is "method" or "magic"."""

    how: str
    methods: list[str]


class TrapAnswered(Event):
    """`how` is "left", "around", or what it was set off with: "pole", "rope" or "stone"."""

    how: str


class TrapStudied(Event):
    """`how` is "read", "understood", "magic", "signature" or "baffled"."""

    how: str
    name: str
    finding: str = ""  # How it was hidden or, of the signature, the search that suits each tell.
    methods: list[str] = []


class DisarmTried(Event):
    """`how` is "method", or "plain" where none is needed."""

    how: str
    who: str
    method: str


class DisarmFailed(Event):
    """`how` is "unfit" for a method that could never work, or "slip"."""

    how: str
    name: str


class TrapDisarmed(Event):
    """`how` is "disarmed", "harvested" or "dispelled"."""

    tone: ClassVar[Tone] = "good"
    how: str
    name: str
    parts: list[str] = []


class Freed(Event):
    """`how` is "lifted", "failed" or "hacked"."""

    how: str
    who: str


class Strayed(Event):
    """`how` is "left", "met", "returned" or "dead"."""

    how: str
    who: str


class Scavenged(Event):
    """`how` is "found" or "nothing"."""

    how: str
    who: str
    size: str


class SnareMixed(Event):
    """`how` is "known", "discovered", "wasted", "backfired" or "mismatched"."""

    how: str
    row: str
    column: str
    effect: str = ""
    does: str = ""


class SnareSet(Event):
    """`how` is "set", "failed", "ruined" or "taken_back"."""

    how: str
    who: str
    name: str


class SnareSprung(Event):
    """`how` is "fired", "lured", "spotted" or "disarmed"."""

    tone: ClassVar[Tone] = "good"
    how: str
    name: str
    monsters: str


class SnareHeard(Event):
    place: str


class SnareStruck(Event):
    """`how` is "slain" if it killed any."""

    tone: ClassVar[Tone] = "good"
    damage: int
    slain: int
    how: str = ""


class EffectNamed(Event):
    name: str
