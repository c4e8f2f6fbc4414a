"""A campaign: the town, the region, the money, and journeys in progress."""

from typing import Literal

from msgspec import Struct

from solo.rulebook.schema.places import Goal
from solo.terms import LoreKind
from solo.world.dungeon import Dungeon
from solo.world.party.items import Item
from solo.world.party.members import Member
from solo.world.step import Step


class LedgerLine(Struct, frozen=True, array_like=True):
    """What was added to the purse and to the bank, or taken from them."""

    day: int
    heading: str
    what: str
    purse: int
    bank: int


class Lore(Struct, frozen=True):
    """Something that the party has been told of a dungeon: the kind of thing, and its particulars."""

    how: LoreKind
    facts: tuple[str, ...]


class Site(Struct, kw_only=True):
    """A dungeon of the region. `dungeon` is None until it is needed, and while the party is inside."""

    id: str
    slot: int
    seed: str
    title: str
    story: str
    holder: str
    danger: int
    threat: int = 0
    dungeon: Dungeon | None = None
    left: int = 0  # The day when the party last left it.
    won: int = 0  # The day when its prize came out.
    lost: int = 0  # Gp that the party left there, which doesn't count as a haul when it is fetched.
    asked: list[str] = []  # The kinds of lore that have been paid for.
    lore: list[Lore] = []
    fresh_lore: int = 0  # How much of it was heard on the way there, and needs no repeating at the door.
    purpose: str = ""  # If it is empty, the seed decides.
    read: list[str] = []  # Which of its lines the campaign has counted as read.
    goal: Goal | None = None
    patron: str = ""  # Who of the town's folk wants its prize.
    begged: bool = False  # They have asked the party for it.
    answered: list[str] = []  # The ways that it has turned out, to which they have had their say.

    @property
    def prize(self) -> str:
        return self.goal.name if self.goal else ""

    @property
    def rescue(self) -> bool:
        """Whether its prize is somebody, and can't be spoken of as a thing."""
        return bool(self.goal and self.goal.nature in ("person", "child"))


class Errand(Struct):
    """A purchase that is not ready yet."""

    offer: str
    site: str
    ready: int


class Fallen(Struct):
    member: Member
    place: str
    day: int


class Exploit(Struct, frozen=True):
    """The result of one delve."""

    title: str
    day: int
    gold: int
    prize: str
    slain: int
    traps: int
    dead: tuple[str, ...]


class Doing(Struct, kw_only=True, omit_defaults=True):
    """A deed that the town has heard of, and that may yet come back. `site` is a title."""

    kind: str
    day: int
    whom: str = ""
    what: str = ""
    site: str = ""
    prize: str = ""
    alive: bool = False  # `whom` is a named person or faction that outlived the delve.
    soured: bool = False  # Their faction ended it thinking ill of the party.
    repaid: bool = False  # It has had its consequence.


class Acquaintance(Struct, omit_defaults=True):
    """How things stand with one of the town's folk."""

    regard: int = 0
    met: bool = False
    favoured: bool = False
    heard: int = 0  # How many of the campaign's deeds they have had the chance to speak of.
    said: dict[str, int] = {}  # How many times they have spoken on each subject.
    lately: list[str] = []  # Their last few speeches, for a question about "it".
    asked: list[str] = []  # The subjects that have been raised since the party was last away.


class Need(Struct, kw_only=True):
    """A plea that has been made. `site` is an id, and `due` the last day."""

    plea: str
    site: str
    title: str
    prize: str
    due: int
    fate: Literal["", "helped", "failed"] = ""
    told_from: int = 0  # The day when word of the fate can reach the party.
    told: bool = False


class Race(Struct):
    """The rival company will have this site's prize on the day that is `due`."""

    site: str
    due: int


class Campaign(Struct, kw_only=True):
    town: str
    character: str
    day: int = 1
    purse: int = 0
    bank: int = 0
    ledger: list[LedgerLine] = []
    sites: list[Site] = []
    found: int = 0  # How many sites there have been.
    themes: list[tuple[str, str]] = []  # The purpose and holder of each.
    read: list[str] = []  # The openings and holders' marks of the rooms that have been visited.
    mourned: int = 0  # How many have left their bones below.
    away: str = ""  # The site that the party has gone to.
    haul: int = 0  # What the trip has won, on which tax and shares are still to pay.
    sharers: int | None = None  # The henchmen who came home with that haul.
    tax_owed: int = 0
    shares_owed: int = 0
    rested: bool = True
    holdings: dict[str, int] = {}  # Offers held, with the day when each runs out, or 0.
    errands: list[Errand] = []
    waiting: list[Item] = []  # Delivered, but more than the party could carry.
    stock: dict[str, int] = {}  # The week's magic.
    sold: dict[str, int] = {}  # The week's sales of offers that are limited.
    stocked: int = -1  # The week of both.
    henchmen: dict[str, int] = {}  # With their loyalty.
    fallen: list[Fallen] = []
    exploits: list[Exploit] = []
    prizes: list[str] = []  # Every prize that has been asked for.
    deeds: list[Doing] = []
    folk: dict[str, Acquaintance] = {}
    dealt: list[str] = []  # The keys of scenes, and the words of hazards, that are out of the deck.
    needs: list[Need] = []
    race: Race | None = None


class InTown(Step):
    place: str = ""
    talking: str = ""  # To one of the town's folk.


class Tidings(Step):
    """What has come of things while the party was away or asleep."""


class Bargain(Step):
    """A price has been named, and not yet paid."""

    ware: str
    lots: int
    using: str
    who: str


class Retiring(Step):
    pass


class Journey(Step):
    days: int
    homeward: bool
    scene_at: int = -1  # The days left when a scene may come.


class OnTheRoad(Step):
    """Something is in the way. `hazard` is its place in the rules' list."""

    hazard: int


TownStep = InTown | Tidings | Bargain | Retiring | Journey | OnTheRoad
