"""The town and the road."""

from typing import ClassVar, Literal

from solo.events.base import Event, Tone
from solo.terms import LoreKind


class CampaignBegun(Event):
    tone: ClassVar[Tone] = "room"
    town: str
    character: str
    aim: str


class TownReached(Event):
    tone: ClassVar[Tone] = "room"
    town: str
    day: int


class PlaceVisited(Event):
    tone: ClassVar[Tone] = "room"
    name: str
    look: str


class WareListed(Event):
    """`more` is its further cost, or how many are left."""

    how: Literal["", "upkeep", "daily", "stock"]
    name: str
    price: int
    benefit: str
    more: int


class ArmsListed(Event):
    """`figure` is a weapon's damage, a suit's AC or the attacks that a shield covers."""

    how: Literal["weapon", "armour", "shield"]
    name: str
    price: int
    figure: str
    move: int
    weight: float


class GoodsListed(Event):
    goods: str


Access = Literal["won", "near", "foot", "caravan", "ship"]


class SiteListed(Event):
    how: Access
    title: str
    size: str
    where: str
    days: int
    depth: int
    food: int
    threat: str = ""  # In words.


class MoneyMoved(Event):
    """`how` is "paid" or "received", with the ledger's heading after a dot."""

    tone: ClassVar[Tone] = "quiet"
    how: str
    what: str
    amount: int
    funds: int


class DebtStands(Event):
    amount: int


class Banked(Event):
    how: Literal["deposited", "withdrawn"]
    amount: int
    bank: int


Delivery = Literal["", "now", "made", "delivered"]


class Purchased(Event):
    how: Literal[Delivery, "ordered", "working", "spoilt", "waiting"]
    name: str
    days: int = 0


Loss = Literal["expired", "unpaid", "mishap", "used"]


class HoldingLost(Event):
    tone: ClassVar[Tone] = "danger"
    how: Loss
    name: str


class TownNews(Event):
    how: Literal[
        "barn", "charity", "thieves", "short", "declined", "square", "recalled", "changed", "back_door",
        "purse_left",
    ]  # fmt: skip


class ShieldsLacking(Event):
    who: list[str]


class SiteFound(Event):
    title: str
    where: str


class LoreLearned(Event):
    how: LoreKind
    title: str
    first: str = ""
    second: str = ""
    third: str = ""


class CompanyChanged(Event):
    how: Literal["joined", "hired", "quit", "dismissed", "raised", "grumbles", "pleased"]
    who: str
    about: str = ""


class GearWornOut(Event):
    who: str
    item: str


class Sung(Event):
    """One verse."""

    tone: ClassVar[Tone] = "good"
    how: Literal["opening", "prize", "gold", "slain", "traps", "dead", "close"]
    party: str = ""
    title: str = ""
    what: str = ""
    count: int = 0


class JourneyBegun(Event):
    how: Literal["near", "out", "near_home", "home"]
    place: str
    days: int


class Hungered(Event):
    tone: ClassVar[Tone] = "danger"


class HazardMet(Event):
    tone: ClassVar[Tone] = "danger"
    hazard: str
    toll: int
    detour: int


class HazardPassed(Event):
    how: Literal["told", "detour", "hurt", "robbed"]
    outcome: str = ""
    amount: int = 0


class TownspersonSeen(Event):
    how: Literal["here", "met"]
    name: str
    role: str
    about: str = ""


class TownspersonSaid(Event):
    """`doing` is a gesture, or the prize that is handed over."""

    how: Literal["", "gesture", "more", "at_gate", "waiting", "handed", "reunited"]
    name: str
    words: str
    doing: str = ""


class RegardChanged(Event):
    tone: ClassVar[Tone] = "quiet"
    how: Literal["better", "worse"]
    name: str


class Recounted(Event):
    """Words of the town's own content."""

    words: str


class Deadline(Event):
    tone: ClassVar[Tone] = "danger"
    how: Literal["plea", "in_time", "race", "beaten", "outdone"]
    who: str
    prize: str
    title: str
    day: int


class RoadFelt(Event):
    how: Literal["delayed", "battered", "gift", "forfeit", "granted", "instead"]
    what: list[str] = []
    amount: int = 0
    benefit: str = ""


class RetirementAsked(Event):
    wealth: int


class Retired(Event):
    tone: ClassVar[Tone] = "room"
    names: list[str]
    ending: str


class CampaignSummed(Event):
    days: int
    delves: int
    prizes: int
    wealth: int


class FallenNamed(Event):
    who: str
    cause: str
    place: str
    day: int
