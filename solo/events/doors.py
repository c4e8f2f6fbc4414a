"""Doors and chests."""

from typing import ClassVar

from solo.events.base import Event, Tone


class DeclarationAsked(Event):
    """`how` is "door", "chest" or "contents"."""

    how: str
    name: str


class StepAdded(Event):
    tone: ClassVar[Tone] = "quiet"
    steps: str


class UsualSet(Event):
    kind: str
    steps: str


class Declared(Event):
    tone: ClassVar[Tone] = "quiet"
    target: str
    name: str
    steps: str


class Opened(Event):
    """`how` is the step that did it."""

    tone: ClassVar[Tone] = "good"
    target: str
    name: str
    how: str
    who: str


class Resisted(Event):
    """`how` is the step that failed, or what it showed: "locked", "stuck", "barred" or "unlocked"."""

    how: str
    name: str
    who: str


class StayedShut(Event):
    name: str
    how: str = ""


class Abandoned(Event):
    name: str


class Listened(Event):
    """`how` is "sound" or "silence"."""

    how: str
    who: str
    name: str
    sound: str


class ContentsSeen(Event):
    """`how` is "empty" if there is nothing."""

    items: list[str]
    how: str = ""


class ContentsBroken(Event):
    tone: ClassVar[Tone] = "danger"
    items: list[str]


class DoorWorked(Event):
    """`how` is "spiked", "unspiked", "shouldered", "closed", "reopened" or "company"."""

    how: str
    name: str


class SecretDoorFound(Event):
    tone: ClassVar[Tone] = "good"
    way: str
