"""What happens when the party meets something, or nearly does."""

from typing import ClassVar

from solo.events.base import Event, Tone


class AboutGroup(Event):
    """`s` ends a verb so that it agrees with `them`: "the goblin runs", "the goblins run"."""

    them: str
    s: str


class GroupMet(AboutGroup):
    tone: ClassVar[Tone] = "danger"
    monster: str
    count: int
    title: str
    how: str  # "found", "came", "ambush", "again" or "joins".
    doing: str = ""


class GroupSeen(AboutGroup):
    how: str


class SurpriseRolled(AboutGroup):
    how: str  # "party", "foes", "both" or "creeper".
    who: str = ""


class MoodShown(AboutGroup):
    mood: str
    how: str


class FoeExamined(Event):
    look: str
    ac: int
    hit_dice: int
    pace: str
    how: str


class WantLearned(Event):
    wish: str
    want: str
    how: str


class Parleyed(AboutGroup):
    how: str
    who: str = ""
    what: str = ""


class NewsHeard(Event):
    tone: ClassVar[Tone] = "good"
    how: str
    what: str = ""
    where: str = ""
    more: str = ""


class SignFound(Event):
    tone: ClassVar[Tone] = "danger"
    sign: str


class KeptOut(Event):
    pass


class Chased(AboutGroup):
    how: str
    ours: int = 0
    theirs: int = 0
