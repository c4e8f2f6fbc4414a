"""The town's people, the scenes of the road, and what comes back from the party's deeds."""

from typing import Annotated, Literal

from msgspec import Meta, field

from solo.dice.expressions import Expression
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.exploring import Percent
from solo.rulebook.schema.settings import TownEffects

Lines = Annotated[tuple[str, ...], Meta(min_length=1)]
Days = Annotated[int, Meta(ge=0, le=365)]

# The deeds that the campaign itself records, besides a delve's exploits and what scenes `remember`.
DEEDS = ("won_prize", "went_without", "lost_prize", "false_prize", "lost_member", "beat_rival", "outdone")
# What the words of a scene or a plea can name.
SLOTS = ("whom", "what", "site", "prize", "patron", "town", "rival", "party")


class Topic(Entry, frozen=True, kw_only=True):
    """With no `says`, the game answers it. Otherwise its lines are said in turn."""

    name: str
    words: tuple[str, ...] = ()
    says: tuple[str, ...] = ()
    listed: bool = True  # Whether a general one is among the choices.


class Patronage(Entry, frozen=True, kw_only=True):
    """What a patron says in asking for a prize, and at each way that it can turn out."""

    asks: Lines
    thanks: Lines
    empty: Lines
    lost: Lines
    forged: Lines


class Hearsay(Entry, frozen=True, kw_only=True):
    """What somebody says of a kind of deed, and what it does to their regard."""

    says: str
    regard: Annotated[int, Meta(ge=-3, le=3)] = 0


class Townsperson(Entry, frozen=True, kw_only=True):
    name: str
    words: tuple[str, ...] = ()
    role: str
    place: Annotated[str, Ref("town.places", spare=True)] = ""
    manner: Annotated[str, Ref("people.manners")]
    about: str
    gestures: tuple[str, ...] = ()
    cold: Lines
    civil: Lines
    warm: Lines
    shrugs: Lines
    replies: dict[Annotated[str, Ref("people.remarks")], Lines] = {}
    topics: dict[str, Topic] = {}
    opinions: dict[Annotated[str, Ref("town.folk")], str] = {}
    hears: dict[str, Hearsay] = {}
    patron: Patronage | None = None
    favour: TownEffects = ()


class Scene(Entry, frozen=True, kw_only=True):
    """One that comes `after` a kind of deed is a consequence, and is told once in a campaign."""

    at: Literal["road", "sea", "town"] = "road"
    way: Literal["either", "out", "home"] = "either"
    far: bool = False
    after: tuple[str, ...] = ()
    wait: Days = 0
    alive: bool = False
    cordial: bool = False
    test: Expression = field(name="if", default="")
    price: Annotated[int, Meta(ge=0, le=100_000)] = 0
    do: TownEffects

    def fault(self) -> str:
        return (
            "A scene in town needs some deed to come after." if self.at == "town" and not self.after else ""
        )


class Plea(Entry, frozen=True, kw_only=True):
    """Somebody who needs one prize brought home within so many `days`."""

    who: str
    words: tuple[str, ...] = ()
    days: Annotated[int, Meta(ge=1, le=365)]
    text: str
    waiting: Lines
    speaker: str = ""
    called: tuple[str, ...] = ()
    pleads: tuple[str, ...] = ()
    helped: TownEffects
    failed: TownEffects
    if_helped: str
    if_failed: str


class Rival(Entry, frozen=True, kw_only=True):
    name: str
    about: str
    sets_out: Lines
    returns: Lines


class Relics(Entry, frozen=True, kw_only=True):
    """Prizes for when those of the dungeons' purposes have all been asked for."""

    things: Lines
    owners: Lines
    name: str
    texts: Lines
    found: Lines
    weight: Annotated[int, Meta(ge=0, le=100_000)]


class LifeRules(Entry, frozen=True, kw_only=True):
    scene_percent: Percent
    check_target: int
    most_regard: Annotated[int, Meta(ge=1, le=10)]
    warm_regard: Annotated[int, Meta(ge=1, le=10)]
    fee_percent: Percent
    rival_percent: Percent
    rival_days: Annotated[int, Meta(ge=1, le=365)]
    news_days: Days
    relics: Relics


class RemarkRules(Entry, frozen=True, kw_only=True):
    """`lines` are by event, and then by class or `any`."""

    percent: Percent = 0
    gap: Annotated[int, Meta(ge=0, le=1000)] = 0
    always: tuple[str, ...] = ()
    lines: dict[str, dict[Literal["any"] | Annotated[str, Ref("classes")], Lines]] = {}
