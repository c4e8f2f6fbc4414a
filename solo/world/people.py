"""The factions of a dungeon, its named people, and what the party has done to them."""

from typing import Literal

from msgspec import Struct

from solo.terms import Boon, ErrandKind
from solo.world.party.items import Item

Fate = Literal["free", "captive", "freed", "spared", "recruited", "gone", "dead"]


class Errand(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What somebody wants done. `target` is a group's or a person's id, a thing's name or an item's key."""

    kind: ErrandKind
    target: str = ""
    room: str = ""  # Where the target was at first.
    count: int = 1
    why: str = ""


class Person(Struct, kw_only=True, omit_defaults=True):
    """Somebody with a name. They are one of the `group`, and so are wherever it is."""

    id: str
    name: str
    monster: str
    group: str = ""
    faction: str = ""
    manner: str = ""  # A key of the rules' manners of speech.
    about: str = ""
    want: Errand | None = None
    reward: list[Item] = []
    topics: dict[str, str] = {}  # What a module has them say, by the words that ask for it.
    fate: Fate = "free"
    known: bool = False


class Faction(Struct, kw_only=True, omit_defaults=True):
    """`standing` is how it regards the party: below 0 is ill, and above is well."""

    id: str
    name: str
    leader: str = ""  # A person's id.
    rooms: list[str] = []
    folk: str = ""  # With the fear and the plan, a key of the rules' `people`.
    fear: str = ""
    plan: str = ""
    stage: int = 0  # How many stages of the plan have come about.
    rival: str = ""  # The faction against which it has its `grudge`.
    grudge: str = ""
    standing: int = 0
    pact: bool = False  # It has given the party safe passage.
    known: bool = False


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A price named in `gold` or an `errand`. `about` is an answer's topic or a guide's goal."""

    boon: Boon
    about: str = ""
    gold: int = 0
    errand: Errand | None = None
    item: str = ""  # The id of something of the party's, which goes with the gold.


class Said(Struct, frozen=True):
    """A speech, by its key in the prose. `turn` counts the commands before it."""

    key: str
    words: str
    turn: int


class Deal(Struct, kw_only=True, omit_defaults=True):
    """An errand that the party has taken on. It can be settled with the `patron`, or any of their faction."""

    patron: str
    errand: Errand
    boon: Boon
    about: str = ""
    delivered: bool = False  # Of a message.
    state: Literal["open", "honoured", "betrayed", "broken", "lapsed"] = "open"


class Heard(Struct, kw_only=True, omit_defaults=True):
    """A line of the notes. A lie has a `motive`, and a `room` or a `trap` that will give it away."""

    fact: str
    gist: str
    who: str  # A person's id.
    topic: str = ""
    motive: str = ""
    room: str = ""
    trap: str = ""
    exposed: bool = False
    confessed: bool = False


class Exploit(Struct, frozen=True, omit_defaults=True):
    """Something that the party did, which the ending, the journal and the town can tell of.

    It is told by the prose `exploit.KIND`. `whom` is a name, and `who_id` that person's or faction's id.
    """

    kind: str
    whom: str = ""
    what: str = ""
    who_id: str = ""
