"""Time, light, walking and looking."""

from typing import ClassVar

from solo.events.base import Event, Tone


class DelveBegun(Event):
    tone: ClassVar[Tone] = "room"
    title: str
    story: str
    goal: str


class DelveEnded(Event):
    """`how` is "won" (home with the prize), "home" or "dead"."""

    tone: ClassVar[Tone] = "room"
    how: str
    title: str
    survivors: list[str]
    gold: int


class DelveSummed(Event):
    turns: int
    hours: int
    minutes: int
    rooms: int
    slain: int
    traps_found: int
    traps_fired: int


class MemberMourned(Event):
    who: str
    cause: str


class Lesson(Event):
    tone: ClassVar[Tone] = "good"
    how: str


class RollAsked(Event):
    sides: int
    purpose: str


class Checked(Event):
    """An open roll. `how` is "d20", "talent", "percent" or "in_six", and then ".made" or ".failed"."""

    tone: ClassVar[Tone] = "quiet"
    how: str
    who: str
    test: str
    sides: int
    roll: int
    bonus: int
    target: int


class ActionSpent(Event):
    tone: ClassVar[Tone] = "quiet"
    action: str


class TurnEnded(Event):
    tone: ClassVar[Tone] = "quiet"
    turn: int


class OrderGiven(Event):
    order: str


class PaceChanged(Event):
    """`how` is "sneak" or "hurry"."""

    how: str


class Fatigue(Event):
    """`how` is "due", "tired" or "rested"."""

    how: str
    penalty: int


class LightChanged(Event):
    """`how` is "lit", "gutters", "out", "doused", "put_out" or "passed"."""

    how: str
    light: str
    who: str


class Darkness(Event):
    tone: ClassVar[Tone] = "danger"


class Stirred(Event):
    """`how` is "door", "trap" or "nothing"."""

    how: str
    place: str


class RoomEntered(Event):
    """`how` is "new", "again", "passing" or "dark"."""

    tone: ClassVar[Tone] = "room"
    room: str
    name: str
    how: str


class RoomDescribed(Event):
    """`how` is "dark", "dim" or "hurried" when the party can't see it all."""

    description: str
    how: str = ""


class RoomNamed(Event):
    tone: ClassVar[Tone] = "room"
    name: str


class ExitsSeen(Event):
    exits: str


class ChestSeen(Event):
    """`how` is "shut", "open" or "emptied"."""

    how: str
    chest: str


class LootSeen(Event):
    items: list[str]


class Examined(Event):
    """`how` is "listed" when it is one of many."""

    thing: str
    closer: str
    how: str = ""


class ExitExamined(Event):
    """`how` is "unknown", "known", "outside" or "shut", or the state that the party found the door in."""

    how: str
    exit: str
    beyond: str


class Stopped(Event):
    """`how` is "queued", "route", "deed", "journey", "lost" or "prize": why the party has not gone on."""

    how: str
