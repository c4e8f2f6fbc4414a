"""How traps are ruled, the parts that they are composed from, and the ways to deal with them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from solo.dice.notation import Notation
from solo.rulebook.labels import PLACEHOLDER
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.effects import SaveKind
from solo.rulebook.schema.exploring import Count, InSix, Percent, Positive
from solo.rulebook.schema.settings import ExploringEffects
from solo.terms import StandingOrder

TrapKind = Literal["physical", "poison", "magic"]
Family = Literal["engine", "drop", "vessel", "ward"]
Test = Literal["check", "in_six", "talent", "thief_only"]
Lines = Annotated[tuple[str, ...], Meta(min_length=1)]

ClueKey = Annotated[str, Ref("clues")]
SearchKey = Annotated[str, Ref("ways.search")]
DisarmKey = Annotated[str, Ref("ways.disarm")]
AvoidKey = Annotated[str, Ref("ways.avoid")]
PartKey = Annotated[str, Ref("ways.parts", spare=True)]
ReactionKey = Annotated[str, Ref("ways.react")]


class Sight(Entry, frozen=True, kw_only=True):
    """A clause of a room's description, in which `{at}` says where, and what `examine` adds."""

    text: str
    closer: str


class Corpse(Sight, frozen=True, kw_only=True):
    names: Lines


class Particular(Entry, frozen=True, kw_only=True):
    """A way in which two details of one kind can differ. Each value is a list of wordings."""

    topic: str
    values: Annotated[tuple[Lines, ...], Meta(min_length=2)]


class Trace(Sight, frozen=True, kw_only=True):
    """What comes of a tell that is itself hidden. It shows one particular, as its `{value}`."""

    names: Lines
    because: str

    def fault(self) -> str:
        gaps = [slot for slot, _ in PLACEHOLDER.findall(self.text)]
        return "" if gaps == ["value"] else f"'{self.text}' must have {{value}} in it, and no other gap."


class Custom(Entry, frozen=True, kw_only=True):
    """A sort of thing that every room, or every door, of a dungeon has, unless it is trapped."""

    had: str
    because: str
    rivals: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    subject: Annotated[str, Ref("things.kinds")] = ""
    sights: Lines


class TrapRules(Entry, frozen=True, kw_only=True):
    placement: Literal["guarded", "everywhere"]
    signature: bool
    room_percent: Percent
    hall_percent: Percent
    oddity_percent: Percent
    clues: bool
    decoy_percent: Percent
    spoiled_percent: Percent
    accident_percent: Percent = 45
    habit_percent: Percent = 35
    veiled_percent: Percent = 35
    trace_percent: Percent = 0
    stray_trace_percent: Percent = 0
    lure_percent: Percent = 50
    rooms_per_trap: Count = 0
    door_percent: Percent = 0
    chest_percent: Percent = 100
    particulars: dict[str, Particular] = {}
    roundabout: dict[str, dict[str, Lines]] = {}
    traces: dict[str, dict[str, Trace]] = {}
    custom_percent: Percent = 0
    rival_percent: Percent = 0
    passing: tuple[str, ...] = ()
    room_customs: dict[str, Custom] = {}
    door_customs: dict[str, Custom] = {}
    seeing_difficulty: Count
    method_must_fit: bool
    find: Test
    find_difficulty: Count
    studied_finds: bool
    understand: Literal["clues", "never", "talent"]
    understand_difficulty: Count
    disarm: Test
    disarm_difficulty: Count
    in_six: InSix
    thief_roll: bool
    percent_per_point: Percent
    failed_disarm: Literal["margin", "nothing", "fires", "full_damage"]
    failure_margin: Positive
    harvest_harder: Count
    touchy_harder: Count = 0
    chest_spills: Percent = 0
    narrow_halls: bool = False
    care_is_slow: bool = False
    click: bool
    crossed_knowingly: Literal["half", "full"]
    deeper_damage: Notation
    alarm_in_six: InSix
    stray_turns: Notation
    stray_rooms: Annotated[int, Meta(ge=1, le=20)]
    suggestions: Count
    left_behind: str
    corpse_names: Lines
    second_corpse: Sight
    corpses: Annotated[tuple[Corpse, ...], Meta(min_length=1)]


class Foil(Entry, frozen=True, kw_only=True):
    """What makes a part useless: something that fits `by` at that `place` by it, or being in a `state`.

    One that `stills` it keeps the trap from firing. With any other, it fires and misses.
    """

    by: str = ""
    place: str = ""
    state: Annotated[str, Ref("things.states")] = ""
    stills: bool = False
    say: Lines

    def fault(self) -> str:
        return "" if bool(self.by) != bool(self.state) else "Give a by or a state, and not both."


class TrapPart(Entry, frozen=True, kw_only=True):
    """A thing that a trigger or a harm is made of. Conditions are words, as in an act's rules."""

    names: Lines
    sort: str = "mechanism"
    sprung_by: str = "long|cord"
    wants: str = ""
    foils: tuple[Foil, ...] = ()
    balances: bool = False
    frees: str = ""


class Afar(Entry, frozen=True, kw_only=True):
    """What it costs to set a harm off from a distance, besides any noise."""

    takes: str = ""
    spoils: Percent = 0
    leaves: Annotated[str, Ref("puzzles", spare=True)] = ""
    resets: Count | None = None


class Trigger(Entry, frozen=True, kw_only=True):
    """What sets a trap off. One with a `harm` of its own is an oddity, found only in halls and rooms."""

    name: str
    clue: ClueKey
    found_by: tuple[SearchKey, ...]
    disarmed_by: tuple[DisarmKey, ...] = ()
    avoided_by: tuple[AvoidKey, ...] = ()
    works: tuple[Family, ...] = ()
    harm: Annotated[str, Ref("harms")] = ""
    part: PartKey = ""
    underfoot: bool = False
    spans: bool = False
    room: str
    lock: str = ""
    leaf: str = ""
    contents: str = ""
    victim: str = ""

    def fault(self) -> str:
        if not self.harm and not (self.works and self.lock and self.leaf and self.contents):
            return "A trigger needs either a harm of its own, or works, lock, leaf and contents."
        return ""


class Harm(Entry, frozen=True, kw_only=True):
    name: str
    kind: TrapKind
    family: Family | None = None  # None for a harm that belongs to one trigger.
    weight: Positive = 6
    clue: ClueKey
    save: SaveKind
    victims: Annotated[int, Meta(ge=1, le=20)] = 1
    effects: ExploringEffects = ()
    loud: bool = False
    reaches: bool = False
    part: PartKey = ""
    afar: Afar = Afar()
    suits: tuple[ReactionKey, ...] = ()
    plays_into: tuple[ReactionKey, ...] = ()
    avoided_by: tuple[AvoidKey, ...] = ()
    disarmed_by: tuple[DisarmKey, ...] = ()
    touchy: bool = False
    parts: Count = 0
    valuable: Annotated[str, Ref("items", spare=True)] = ""
    ingredient: Annotated[str, Ref("items", spare=True)] = ""
    works: str
    cue: str
    fires: str
    corpse: str = ""
    wounds: str = ""


class Hiding(Entry, frozen=True, kw_only=True):
    hides: tuple[Family, ...]
    clue: ClueKey
    text: str


class Clue(Entry, frozen=True, kw_only=True):
    names: Lines
    method: SearchKey
    avoid: AvoidKey
    telling: tuple[Sight, ...] = ()
    harmless: tuple[Sight, ...] = ()
    spoiled: Sight | None = None
    particulars: tuple[Annotated[str, Ref("traps.particulars")], ...] = ()
    forms: tuple[str, ...] = ()
    closers: tuple[str, ...] = ()
    meant: str = ""
    finer: str = ""
    height: str = ""
    habit: Literal["doors", "anywhere"] | None = None

    @property
    def composed(self) -> bool:
        """Whether it is made from particulars. Sentences that are written out come first."""
        return not self.telling

    def fault(self) -> str:
        if self.telling:
            return "" if self.harmless else "A clue with telling sentences needs harmless ones too."
        if not (self.particulars and self.forms and self.closers and self.meant):
            return "A clue needs either telling and harmless, or particulars, forms, closers and meant."
        for form in filter(None, (*self.forms, self.finer)):
            slots = {slot for slot, _ in PLACEHOLDER.findall(form)}
            if slots - ({"thing"} if self.habit == "doors" else set()) != set(self.particulars):
                wanted = " and ".join(f"{{{name}}}" for name in self.particulars)
                return f"'{form}' must have {wanted} in it, and no other gap."
        return ""


class Method(Entry, frozen=True, kw_only=True):
    """`name` is how a command says it, `words` are what else may be typed, and `text` tells it."""

    name: str
    words: tuple[str, ...] = ()
    text: str = ""
    needs: Annotated[str, Ref("items")] = ""


class SearchMethod(Method, frozen=True, kw_only=True):
    where: tuple[Literal["room", "door", "chest", "contents"], ...]
    always_finds: tuple[Literal["lock", "door", "lid", "contents"], ...] = ()
    secret_doors: bool = False
    with_tool: str = ""


class DisarmMethod(Method, frozen=True, kw_only=True):
    """It takes something that fits `tool`, which a refusal calls `wants`. It may spend that."""

    tool: str = field(name="with", default="")
    wants: str = ""
    spends: bool = False


class Reaction(Method, frozen=True, kw_only=True):
    shield: bool = False


class Places(Entry, frozen=True, kw_only=True):
    """The phrases that say where a detail is, and what a way out looks like."""

    in_room: Lines
    in_hall: Lines
    by_door: Lines
    by_chest: Lines
    again: Lines
    beside: str
    inside: str
    chest_words: tuple[str, ...]
    exits: dict[Literal["open", "arch", "door", "opened", "stairs", "drop", "shaft", "exit"], str]
    nouns: dict[Literal["open", "arch", "door", "stairs", "drop", "exit"], str]
    also: dict[Literal["open", "arch", "door", "stairs", "drop", "exit"], tuple[str, ...]]


class Methods(Entry, frozen=True, kw_only=True):
    steps: dict[str, Method]
    search: dict[str, SearchMethod]
    disarm: dict[str, DisarmMethod]
    avoid: dict[str, Method]
    react: dict[str, Reaction]
    orders: dict[StandingOrder, Method]
    probe_method: SearchKey
    places: Places
    parts: dict[str, TrapPart] = {}
