"""What happens when the party meets something, or nearly does."""

from typing import ClassVar, Literal

from solo.events.base import Dotted, Event, Tone
from solo.terms import FightSide, Mind, Mood, Plight


class AboutGroup(Event):
    """`s` ends a verb so that it agrees with `them`: "the goblin runs", "the goblins run"."""

    them: str
    s: str


Approach = Literal["found", "came", "ambush", "again", "joins", "next"]


class GroupMet(AboutGroup):
    tone: ClassVar[Tone] = "danger"
    monster: str
    count: int
    title: str
    how: Approach
    doing: str = ""


class GroupBehind(AboutGroup):
    """Others in the room, who will be met next."""

    tone: ClassVar[Tone] = "danger"
    title: str
    how: Literal["", "dreadful"] = ""


class GroupSeen(AboutGroup):
    how: Literal[
        Mood,
        Plight,
        "noticed",
        "leaves",
        "lured",
        "passing",
        "visits",
        "tied_too",
        "wakes",
        "homeward",
        "finds_captive",
    ]


class SurpriseRolled(AboutGroup):
    how: Literal[FightSide, "creeper"]
    who: str = ""


ShownMood = Literal["unaware", "hostile", "unsure", "indifferent", "friendly"]


class MoodShown(AboutGroup):
    mood: Mood
    how: Dotted[ShownMood, Mind] | Literal["still"]


Pace = Literal["faster", "slower", "even"]


class FoeExamined(Event):
    look: str
    ac: int
    hit_dice: int
    pace: Pace
    how: Pace


class WantLearned(Event):
    wish: str
    want: str
    how: Literal["", "nothing"]


Parley = Literal[
    "step_out", "talk.well", "talk.flat", "talk.badly", "paid", "wants_more", "given", "douse", "praise",
    "news", "spurned", "sneaked.unaware", "sneaked.unsure", "clatter", "parted.indifferent",
    "parted.friendly", "charmed", "not_charmed", "theirs",
]  # fmt: skip


class Parleyed(AboutGroup):
    how: Parley
    who: str = ""
    what: str = ""


class NewsHeard(Event):
    tone: ClassVar[Tone] = "good"
    how: Literal["trap", "goal", "far_goal", "secret", "secret_here", "lair", "nothing"]
    what: str = ""
    where: str = ""
    more: str = ""


class SignFound(Event):
    tone: ClassVar[Tone] = "danger"
    sign: str


class KeptOut(Event):
    how: Literal["", "far", "shunned", "quiet"] = ""


class Chased(AboutGroup):
    how: Literal[
        "unseen", "let_go", "begins", "outrun", "gaining", "gives_up", "food.taken", "food.ignored",
        "gold.taken", "gold.ignored", "spiked", "too_slow", "baulked", "blocked", "stumbles",
    ]  # fmt: skip
    ours: int = 0
    theirs: int = 0
