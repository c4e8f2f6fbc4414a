"""What happens to the members: wounds, conditions, rest and advancement."""

from typing import ClassVar, Literal

from solo.events.base import Event, Passed, Tone


class MemberHurt(Event):
    """Its line is empty, since the event of whatever did the harm gives the damage."""

    who: str
    amount: int
    hp: int
    cause: str


class WoundTurned(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    how: Literal["jack", "queen"]
    place: str
    penalty: int


class MemberDown(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    cause: str


Death = Literal["slain", "again", "untended"]


class MemberDied(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    cause: str
    how: Death


class StillDying(Event):
    tone: ClassVar[Tone] = "danger"
    who: str


Healing = Literal["healed", "bound", "roused", "raised", "knit"]


class MemberHealed(Event):
    tone: ClassVar[Tone] = "good"
    who: str
    amount: int
    hp: int
    max_hp: int
    how: Healing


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
    how: Passed


class ConditionGained(Event):
    who: list[str]
    condition: str
    effect: str
    how: Literal["one", "many", "immune"]


class ConditionEnded(Event):
    tone: ClassVar[Tone] = "quiet"
    who: list[str]
    condition: str
    how: Literal["one", "many"]


class Camped(Event):
    how: Literal["inside", "again", "outside", "helpless"]


class NightPassed(Event):
    tone: ClassVar[Tone] = "good"
    who: list[str]
    how: Literal["fed", "hungry"]


class ExperienceGained(Event):
    tone: ClassVar[Tone] = "good"
    amount: int
    each: int
    how: Literal["", "alone"] = ""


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
    how: Literal["plain", "spells"]


class OrderChanged(Event):
    order: list[str]


class Remarked(Event):
    who: str
    words: str
