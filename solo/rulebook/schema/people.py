"""A dungeon's people: the folk who form factions, how they speak, and what they want, fear and plan."""

from typing import Annotated, Literal

from msgspec import Meta

from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.exploring import Count, InSix, Percent, Positive
from solo.rulebook.schema.fights import Bonus, Lines, Small
from solo.rulebook.schema.places import MonsterKey
from solo.rulebook.schema.settings import ExploringEffects
from solo.terms import Boon, ErrandKind

Move = Literal["", "muster", "claim", "post", "raid", "seize", "plunder", "bar", "rearm"]
Claim = Literal["liar", "message", "sent", "deed", "warning", "peace", "business", "name", "thanks", "insult"]
Conduct = Literal["attacked", "fought", "spared", "gift", "robbed", "kept_word", "broke_word", "harmed_rival"]


class Folk(Entry, frozen=True, kw_only=True):
    """Those of whom a faction can be made. It is the ruling one where any of its `holders` has the place."""

    names: Lines
    monsters: tuple[MonsterKey, ...]
    leaders: tuple[MonsterKey, ...] = ()
    holders: tuple[Annotated[str, Ref("holders")], ...] = ()
    weight: Small = 1
    visitors: bool = False


class Voice(Entry, frozen=True, kw_only=True):
    """How some monsters talk, and what they are called. `swaps` are words that they say otherwise."""

    monsters: tuple[MonsterKey, ...] = ()
    names: Lines
    openers: tuple[str, ...] = ()
    closers: tuple[str, ...] = ()
    swaps: dict[str, str] = {}


class Manner(Entry, frozen=True, kw_only=True):
    about: str
    epithets: Lines
    gestures: tuple[str, ...] = ()
    closers: tuple[str, ...] = ()
    price_percent: Annotated[int, Meta(ge=0, le=1000)] = 100
    nerve: Bonus = 0
    wits: Bonus = 0
    lies: Percent = 0
    betrays: Percent = 0


class Wish(Entry, frozen=True, kw_only=True):
    """What a leader may want done. `things` are what a `fetch` may be for."""

    errand: ErrandKind
    why: Lines
    things: tuple[str, ...] = ()
    weight: Small = 1

    def fault(self) -> str:
        return (
            "A fetch needs some things to choose from." if self.errand == "fetch" and not self.things else ""
        )


class Fear(Entry, frozen=True, kw_only=True):
    name: str
    why: str
    words: tuple[str, ...] = ()


class Stage(Entry, frozen=True, kw_only=True):
    text: str
    move: Move = ""
    effects: ExploringEffects = ()


class Plan(Entry, frozen=True, kw_only=True):
    aim: str
    stages: Annotated[tuple[Stage, ...], Meta(min_length=1, max_length=20)]


class Topic(Entry, frozen=True, kw_only=True):
    """Something to ask about. `says` is the answer where the game has no facts of its own for it."""

    name: str
    words: tuple[str, ...] = ()
    first: bool = False
    listed: bool = False
    says: str = ""
    known_to: Literal["anyone", "factions", "leaders"] = "anyone"
    dear: bool = False


class Phrased(Entry, frozen=True, kw_only=True):
    name: str
    words: tuple[str, ...] = ()


class Remark(Entry, frozen=True, kw_only=True):
    """A kind of small talk. One that is `first` comes before any topic or claim."""

    words: tuple[str, ...]
    first: bool = False
    topic: Annotated[str, Ref("people.topics", spare=True)] = ""
    echoes: bool = False


class Aspect(Entry, frozen=True, kw_only=True):
    """What can be asked of any matter of these kinds. With none named, the first is likeliest."""

    words: tuple[str, ...]
    of: tuple[Literal["person", "faction", "band", "room", "prize", "key", "trap", "errand", "price"], ...]


class Examples(Entry, frozen=True, kw_only=True):
    """`lines` are by section and kind, with `|` between them. The words in each of `alike` count as one."""

    sure_percent: Percent = 100
    fair_percent: Percent = 100
    idle: tuple[str, ...] = ()
    openings: tuple[str, ...] = ()
    persons: tuple[str, ...] = ()
    slight: tuple[str, ...] = ()
    alike: tuple[str, ...] = ()
    lines: dict[Literal["remarks", "claims", "topics", "aspects", "town"], dict[str, str]] = {}


class Service(Phrased, frozen=True, kw_only=True):
    gold: Count


class TalkRules(Entry, frozen=True, kw_only=True):
    band_knows: Small
    loner_knows: Small
    leader_knows: Small
    facts_at_once: Positive
    haggle_percent: Percent
    target: Bonus
    fear_bonus: Small
    most_might: Small
    surrender_penalty: Small
    spite_lies: Percent
    lie_shows_in_six: InSix
    toll_percent: Percent
    own_ransom: Count
    ransom: Count
    slip_bonds: Percent
    beast_strays: Percent
    barter_percent: Percent = 20
    recruits: Annotated[str, Ref("classes", spare=True)] = ""


class PeopleRules(Entry, frozen=True, kw_only=True):
    factions_at: Annotated[tuple[Positive, ...], Meta(max_length=12)]
    reach: Annotated[int, Meta(ge=1, le=10)]
    rooms_each_band: Positive
    route_rooms: Annotated[int, Meta(ge=1, le=20)]
    sleepers: Percent
    strays: Percent
    nearest: Positive
    patrol_in_six: InSix
    most_standing: Small
    friends_at: Bonus
    foes_at: Bonus
    standing: dict[Conduct, Bonus]
    clash_percent: Percent
    heirloom_gold: Count
    folk: dict[str, Folk]
    voices: dict[str, Voice]
    manners: dict[str, Manner]
    wants: dict[str, Wish]
    fears: dict[str, Fear]
    grudges: Lines
    plans: dict[str, Plan]
    talk: TalkRules
    topics: dict[str, Topic]
    claims: dict[Claim, Phrased]
    boons: dict[Boon, Service]
    remarks: dict[str, Remark] = {}
    aspects: dict[str, Aspect] = {}
    examples: Examples = Examples()
    broadly: dict[str, tuple[str, ...]] = {}
