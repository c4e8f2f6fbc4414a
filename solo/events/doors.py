"""Doors and chests."""

from typing import ClassVar, Literal

from solo.events.base import Event, Tone
from solo.terms import OpenableKind, Opener


class DeclarationAsked(Event):
    how: OpenableKind
    name: str


class MakeSeen(Event):
    make: str
    words: str


class StepAdded(Event):
    tone: ClassVar[Tone] = "quiet"
    steps: str
    how: Literal["", "searches"] = ""


class UsualSet(Event):
    kind: OpenableKind
    steps: str


class Declared(Event):
    tone: ClassVar[Tone] = "quiet"
    target: str
    name: str
    steps: str


class Opened(Event):
    tone: ClassVar[Tone] = "good"
    target: str
    name: str
    how: Opener
    who: str
    telling: str = ""  # In place of the usual line, where its make left nothing to chance.


LockWork = Literal["open", "pick", "pry", "hack"]
Resistance = Literal["locked", "stuck", "unlocked", "barred", "key", "pick", "pry", "kick", "hurl"]


class Resisted(Event):
    """`how` is the step that failed, or what it showed."""

    how: Resistance
    name: str
    who: str


class LockWorked(Event):
    """What is being done to a lock as its trap goes off, which is before the step has any result."""

    how: LockWork
    name: str
    who: str


class StayedShut(Event):
    name: str
    how: Literal["", "barred"] = ""


class Abandoned(Event):
    name: str


class Listened(Event):
    how: Literal["sound", "silence"]
    who: str
    name: str
    sound: str


class ContentsSeen(Event):
    items: list[str]
    how: Literal["", "empty"] = ""


class ContentsBroken(Event):
    tone: ClassVar[Tone] = "danger"
    items: list[str]


class DoorWorked(Event):
    how: Literal["spiked", "unspiked", "shouldered", "closed", "reopened", "company"]
    name: str


class SecretDoorFound(Event):
    tone: ClassVar[Tone] = "good"
    way: str
