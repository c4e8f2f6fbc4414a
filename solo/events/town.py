"""The town and the road."""

from typing import ClassVar

from solo.events.base import Event, Tone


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
    """`how` is "upkeep" or "daily" if it goes on costing, or "stock" if few are left."""

    how: str
    name: str
    price: int
    benefit: str
    more: int


class ArmsListed(Event):
    """`how` is "weapon", "armour" or "shield", whose `figure` is its damage, AC or attacks covered."""

    how: str
    name: str
    price: int
    figure: str
    move: int
    weight: int


class GoodsListed(Event):
    goods: str


class SiteListed(Event):
    """`how` is "near", or how it is reached: "foot", "caravan" or "ship"."""

    how: str
    title: str
    size: str
    where: str
    days: int
    depth: int
    food: int


class MoneyMoved(Event):
    """`how` is "paid" or "received", with the ledger's heading after a dot."""

    tone: ClassVar[Tone] = "quiet"
    how: str
    what: str
    amount: int
    funds: int


class Banked(Event):
    """`how` is "deposited" or "withdrawn"."""

    how: str
    amount: int
    bank: int


class Purchased(Event):
    """`how` is "now", "ordered", "made", "spoilt", "delivered" or "waiting"."""

    how: str
    name: str
    days: int = 0


class HoldingLost(Event):
    """`how` is "expired", "unpaid" or "mishap"."""

    tone: ClassVar[Tone] = "danger"
    how: str
    name: str


class TownNews(Event):
    """`how` is "barn", "charity", "thieves", "short", "declined", "square", "recalled" or "changed"."""

    how: str


class SiteFound(Event):
    title: str
    where: str


class LoreLearned(Event):
    """`how` is "signature", "challenge", "rumour" or "bribe", with a finer kind after a dot."""

    how: str
    title: str
    first: str = ""
    second: str = ""
    third: str = ""


class CompanyChanged(Event):
    """`how` is "joined", "hired", "quit", "dismissed", "raised", "grumbles" or "pleased"."""

    how: str
    who: str
    about: str = ""


class GearWornOut(Event):
    who: str
    item: str


class Sung(Event):
    """One verse. `how` is "opening", "prize", "gold", "slain", "traps", "dead" or "close"."""

    tone: ClassVar[Tone] = "good"
    how: str
    party: str = ""
    title: str = ""
    what: str = ""
    count: int = 0


class JourneyBegun(Event):
    """`how` is "near", "out", "near_home" or "home"."""

    how: str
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
    """`how` is "told", "detour", "hurt" or "robbed"."""

    how: str
    outcome: str = ""
    amount: int = 0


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
