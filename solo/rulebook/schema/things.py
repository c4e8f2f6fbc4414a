"""Things by kind and trait, and the rules for handling them. `content/things/` explains each part."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, field

from solo.dice.notation import Notation
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.effects import Effects
from solo.rulebook.schema.exploring import Count, Percent, Positive
from solo.rulebook.schema.gear import ItemKind
from solo.rulebook.schema.magic import Ability
from solo.rulebook.schema.playthings import Meddle

TraitKey = Annotated[str, Ref("things.traits")]
Lines = tuple[str, ...]  # Any one of them is told.
Sense = Literal["feel", "smell", "sound", "taste"]


class Order(Entry, frozen=True, kw_only=True):
    """A command as content writes it."""

    verb: Annotated[str, Ref("verbs")] = ""
    act: Annotated[str, Ref("things.acts")] = ""
    place: Annotated[str, Ref("things.places")] = ""

    def fault(self) -> str:
        return "" if bool(self.verb) != bool(self.act) else "Give a verb or an act, and not both."


class Instead(Order, frozen=True, kw_only=True):
    """Another command, or another act. `it`, `other` and `tool` stand for those of this one.

    `tied` is whatever a rope has been made fast to, and a kind of oddment is one of those.
    """

    target: str = "it"
    using: str = ""
    tool: str = ""
    step: Annotated[str, Ref("ways.steps")] = ""
    who: Literal["", "it", "other"] = ""  # The member who is sent to do it.


class Rule(Entry, frozen=True, kw_only=True):
    """What happens if the things fit. Each condition is words, as in `wood|cloth, not wet`."""

    it: str = ""
    place: str = ""
    other: str = ""
    tool: str = field(name="with", default="")
    here: str = ""

    refuse: Lines = ()
    instead: Instead | None = None
    say: Lines = ()
    do: Effects = ()
    free: bool = False
    contact: Literal["hand", "afar", "none"] = "hand"
    promise: Count = 0

    check: Ability | None = None
    harder: Annotated[int, Meta(ge=-20, le=20)] = 0
    risk: str = ""
    failed: Lines = ()
    fails: Effects = ()

    def fault(self) -> str:
        if [bool(self.refuse), bool(self.instead), bool(self.say or self.do)].count(True) != 1:
            return "A rule has one of these: refuse, instead, or say and do."
        if bool(self.check) != bool(self.risk and self.failed):
            return "A check needs its risk, which is told first, and the words for when it has failed."
        return ""


Rulings = tuple[Rule, ...]  # The first that fits is the one.


class Act(Entry, frozen=True, kw_only=True):
    words: Annotated[tuple[str, ...], Meta(min_length=1)]
    help: str
    rules: Rulings
    like: Annotated[str, Ref("things.acts")] = (
        ""  # The plainer act that it is, where no rule of its own fits.
    )
    offered: str = ""  # The one of its words that a choice uses before a thing, if not the first.
    gives: Annotated[str, Ref("things.places")] = ""  # "Toss the rats some food" has this place unsaid.
    playthings: tuple[Meddle, ...] = ()  # A plaything's own use of one of these names comes first.
    asks: str = (
        ""  # It is a question, and its words are keywords. This is what it is about if it doesn't say.
    )
    quotes: bool = False  # Whatever follows the thing is what is said to it.
    from_pack: bool = False  # Of two things of one name, it means the one that is carried.
    harmless: bool = False  # The rules under `first` don't apply.


class Material(Entry, frozen=True, kw_only=True):
    name: str
    traits: tuple[TraitKey, ...] = ()
    senses: dict[Sense, str] = {}
    worth: Count = 0


class ThingKind(Entry, frozen=True, kw_only=True):
    nouns: tuple[str, ...] = ()
    material: Annotated[str, Ref("things.materials")]
    traits: tuple[TraitKey, ...] = ()
    closer: Lines = ()
    senses: dict[Sense, str] = {}
    weight: Count = 20
    worth: Count = 0
    item: Annotated[str, Ref("items|weapons|shields")] = ""
    count: Notation = Notation("1")
    tile: Literal["", "pillar", "water", "steps", "gallery", "rubble", "bridge", "chasm"] = ""
    acts: dict[Annotated[str, Ref("things.acts")], Rulings] = {}
    oddments: dict[Annotated[str, Ref("things.kinds")], tuple[str, ...]] = {}  # What can be had from it.
    depicts: bool = False  # What it is "of" is not there: a portrait of a ship, a smell of bread.
    made: Annotated[str, Ref("things.kinds")] = ""  # Its kind when an adjective gives it a material.


class Grammar(Entry, frozen=True, kw_only=True):
    articles: tuple[str, ...]
    openers: tuple[str, ...]
    similes: tuple[str, ...]
    pictures: tuple[str, ...]
    presence: tuple[str, ...]
    absence: tuple[str, ...] = ()
    measures: tuple[str, ...]
    idioms: tuple[str, ...]
    verbs: tuple[str, ...]
    not_nouns: tuple[str, ...]


class State(Entry, frozen=True, kw_only=True):
    says: str = ""
    nouns: tuple[str, ...] = ()
    gives: tuple[TraitKey, ...] = ()
    takes: tuple[TraitKey, ...] = ()
    ruins: bool = False  # The sentence that described it is no longer true.
    group: str = ""  # A thing is in only one state of a group at a time.
    shows: bool = False  # It lays the thing open, so that finding nothing is told.
    lights: bool = False
    lasts: Count = 0
    each_turn: Rulings = ()
    each_round: Rulings = ()
    entered: Rulings = ()
    ends: Rulings = ()


class HidingPlace(Entry, frozen=True, kw_only=True):
    it: str
    hints: Annotated[Lines, Meta(min_length=1)]


class Find(Entry, frozen=True, kw_only=True):
    name: str  # As a referee's key has it.
    it: str = ""
    weight: Positive = 1
    say: Annotated[Lines, Meta(min_length=1)]
    do: Effects


class ThingRules(Entry, frozen=True, kw_only=True, dict=True):
    traits: dict[str, str]
    materials: dict[str, Material]
    kinds: dict[str, ThingKind]
    adjectives: dict[str, str]
    grammar: Grammar
    states: dict[str, State]
    elements: dict[str, Rulings]
    places: dict[str, tuple[str, ...]]
    first: Rulings
    acts: dict[str, Act]
    fighting: dict[Annotated[str, Ref("things.acts")], Rulings] = {}  # Tried first, among foes.
    tricks: Rulings = ()  # What foes who can think do with a room.

    unknown: Annotated[str, Ref("things.kinds")]
    spoken_of: Annotated[str, Ref("things.kinds")]
    fabric: dict[str, str]
    built_in: tuple[Annotated[str, Ref("things.kinds")], ...] = ()
    sorts: dict[str, str]
    clues: dict[str, str]
    curious: str
    gear: dict[str, str]
    companions: dict[str, str]
    oddments: dict[Annotated[str, Ref("things.kinds")], tuple[str, ...]] = {}
    pieces: dict[Annotated[str, Ref("things.materials|things.kinds")], dict[str, str]]  # Name and sort.
    personal: dict[Annotated[str, Ref("things.kinds")], tuple[str, ...]] = {}
    makeable: str = "portable"
    own_pieces: str = "portable"
    belongings: dict[str, tuple[str, ...]] = {}
    divisible: str = "several, portable"
    crumbling: str = "none"
    singles: Count = 0
    carried: ItemKind

    find_percent: Percent
    hiding_places: tuple[HidingPlace, ...]
    finds: dict[str, Find]
    listed: Count
    lure_rooms: Count

    @cached_property
    def nouns(self) -> dict[str, str]:
        """The kind of each noun. A house rule's kinds come last, and so win."""
        return {noun.lower(): key for key, kind in self.kinds.items() for noun in kind.nouns}
