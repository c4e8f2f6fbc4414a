"""What happens in a fight."""

from typing import ClassVar

from solo.events.base import Event, Tone
from solo.events.meetings import AboutGroup


class FightBegan(AboutGroup):
    tone: ClassVar[Tone] = "danger"
    how: str


class TerrainMatters(Event):
    terrain: str
    effect: str
    how: str  # Who has the high ground, if anyone.


class RoundBegan(Event):
    tone: ClassVar[Tone] = "quiet"
    round: int


class MemberOrdered(Event):
    who: str
    order: str


class FoesMoved(AboutGroup):
    how: str
    feet: int = 0


class Manoeuvred(Event):
    """A fighter has done something other than strike, or been unable to."""

    who: str
    how: str
    what: str = ""


class BlowStruck(Event):
    attacker: str
    target: str
    weapon: str
    roll: int
    total: int
    result: str  # "miss", "half", "hit" or "critical".
    critical: str
    damage: int
    arithmetic: str
    by_party: bool
    how: str
    left: str = ""  # What the target has left, ready to follow the damage: " (2/4 hp)".


class ArithmeticShown(Event):
    tone: ClassVar[Tone] = "quiet"
    arithmetic: str


class CriticalOffered(Event):
    tone: ClassVar[Tone] = "good"
    attacker: str
    target: str
    weapon: str


class ShieldOffered(Event):
    tone: ClassVar[Tone] = "danger"
    attacker: str
    target: str
    damage: int
    hp: int
    hits: int
    how: str


class FighterHarmed(Event):
    """Damage that needs no attack roll: a fall, a hug, a lodged blade, a spell."""

    who: str
    damage: int
    how: str
    left: str = ""


class FoeWounded(Event):
    who: str
    hp: int
    max_hp: int
    place: str
    how: str  # "first", "jack" or "queen".


class FoeSlain(Event):
    tone: ClassVar[Tone] = "good"
    who: str
    monster: str
    how: str  # "told", if the blow's own line has said so.


class FighterHurled(Event):
    who: str
    feet: int
    how: str


class SpecialUsed(Event):
    tone: ClassVar[Tone] = "danger"
    who: str
    kind: str
    story: str


class FoesBewitched(Event):
    foes: list[str]
    s: str
    how: str


class MoraleTested(AboutGroup):
    how: str  # "holds", "flees" or "yields".


class FightEnded(Event):
    how: str  # "won", "routed", "yielded", "fled", "vanished", "overrun" or "lost".
    rounds: int
    slain: int


class SpoilsLeft(Event):
    tone: ClassVar[Tone] = "good"
    things: list[str]


class TacticsSet(Event):
    how: str
    choice: str = ""
