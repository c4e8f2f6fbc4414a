"""What the dungeon's people do and say."""

from typing import ClassVar, Literal

from solo.events.base import Event, Tone
from solo.events.meetings import AboutGroup


class FactionKnown(Event):
    faction: str
    them: str


class StandingChanged(Event):
    faction: str
    standing: int
    how: Literal["better", "worse", "friends", "foes"]


class LeaderMet(Event):
    name: str
    faction: str
    about: str
    how: Literal["leader", "among", "person"]


class LeaderFell(Event):
    name: str
    faction: str


class PlanAdvanced(Event):
    tone: ClassVar[Tone] = "danger"
    faction: str
    stage: int
    words: str


class Answered(Event):
    """`words` are a speech, unless `how` says that this has been heard before."""

    topic: str
    who: str
    words: str
    gesture: str = ""
    how: Literal["", "gesture", "again", "confirms", "shrugs"] = ""


class Spoke(Event):
    """`words` are empty when every way to say this has been used up in this dungeon."""

    who: str
    words: str
    how: Literal["", "named", "again"]


class TermsNamed(Event):
    boon: str
    price: str
    how: Literal["gold", "errand", "too_dear", "goods"]


class LieFound(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    gist: str
    motive: str
    how: Literal["seen", "contradicted", "confessed"]


Turn = Literal[
    "shifty", "paid", "struck", "haggled", "passage", "guide", "key", "raid", "hired",
    "reward", "gives", "betrayed", "lapsed", "broken", "shown", "cowed",
    "scared", "unscared", "yields", "gave_up", "stripped", "marched", "bolts",
    "tied", "untied", "spared", "ransomed", "follows", "points", "warns", "arrived", "lost",
    "strays", "sent_off", "set_on", "watches", "objects",
]  # fmt: skip


class Dealt(AboutGroup):
    how: Turn
    who: str = ""
    what: str = ""
