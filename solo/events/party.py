"""What befalls the members: wounds, conditions, rest and advancement."""

from typing import ClassVar

from solo.events.base import Event, Tone


class MemberHurt(Event):
    """It has no words of its own: whatever did the harm tells of it."""

    who: str
    amount: int
    hp: int
    cause: str


class WoundTurned(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    how: str  # "jack" or "queen".
    place: str
    penalty: int


class MemberDown(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    cause: str


class MemberDied(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    cause: str
    how: str  # "slain", "again" or "untended".


class StillDying(Event):
    tone: ClassVar[Tone] = "danger"
    who: str


class MemberHealed(Event):
    tone: ClassVar[Tone] = "good"
    who: str
    amount: int
    hp: int
    max_hp: int
    how: str  # "healed", "bound", "roused", "raised" or "knit".


class WoundEased(Event):
    tone: ClassVar[Tone] = "good"
    who: str


class SaveRolled(Event):
    tone: ClassVar[Tone] = "quiet"
    who: str
    kind: str
    roll: int
    bonus: int
    total: int
    target: int
    how: str  # "made" or "failed".


class ConditionGained(Event):
    who: list[str]
    condition: str
    effect: str
    how: str  # "one", "many" or "immune".


class ConditionEnded(Event):
    tone: ClassVar[Tone] = "quiet"
    who: list[str]
    condition: str
    how: str  # "one" or "many".


class Camped(Event):
    how: str  # "inside", "again", "outside" or "helpless".


class NightPassed(Event):
    tone: ClassVar[Tone] = "good"
    who: list[str]
    how: str  # "fed" or "hungry".


class ExperienceGained(Event):
    tone: ClassVar[Tone] = "good"
    amount: int
    each: int


class ReadyToTrain(Event):
    tone: ClassVar[Tone] = "good"
    who: str
    level: int


class LevelGained(Event):
    tone: ClassVar[Tone] = "good"
    who: str
    level: int
    hp: int
    spells: list[str]
    how: str  # "plain" or "spells".


class OrderChanged(Event):
    order: list[str]
