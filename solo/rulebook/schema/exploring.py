"""The turn, light, checks, doors and chests."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from solo.dice.tables import Table
from solo.rulebook.schema.base import Entry, NamedResults
from solo.terms import Critical, LightKind, LockState, Reaction, TrapSpell

Percent = Annotated[int, Meta(ge=0, le=100)]
InSix = Annotated[int, Meta(ge=0, le=6)]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Positive = Annotated[int, Meta(ge=1, le=100_000)]
Sides = Annotated[int, Meta(ge=2, le=100)]
CostedStep = Literal[
    "listen", "search", TrapSpell, "open", "key", "knock", "pick", "pry", "kick", "hurl", "take"
]

_STATES = NamedResults(get_args(LockState))


class Tables(Entry, frozen=True, kw_only=True):
    encounter_die: Annotated[Table, NamedResults()]
    door_state: Annotated[Table, _STATES]
    chest_state: Annotated[Table, _STATES]
    trap_kind: Annotated[Table, NamedResults(("physical", "poison", "magic"))]
    reaction: Annotated[Table, NamedResults(get_args(Reaction))]
    hit_location: Table
    monster_critical: Annotated[Table, NamedResults(get_args(Critical))]


class TurnRules(Entry, frozen=True, kw_only=True):
    minutes: Positive
    actions: Annotated[int, Meta(ge=1, le=10)]
    move_feet: Annotated[int, Meta(ge=10, le=100_000)]
    hurry_feet: Annotated[int, Meta(ge=10, le=100_000)]
    full_rate: Positive
    searching_rate: Positive
    fresh_turns: Count
    fatigue_penalty: Count
    sneak_turns: Positive
    noise_in_six: InSix
    listen_in_six: InSix


class LightRules(Entry, frozen=True, kw_only=True):
    feet: Annotated[int, Meta(ge=10, le=200)]
    torch_wanes: Positive
    lantern_times: Positive
    counted: tuple[LightKind, ...] = ("torch", "lantern")


class CheckRules(Entry, frozen=True, kw_only=True):
    target: int
    helpers: Count
    talent_dice: Annotated[tuple[Sides, ...], Meta(min_length=1)]
    trained_die: Sides
    untrained_die: Sides
    d20_scale: dict[int, int]


class TrapChances(Entry, frozen=True, kw_only=True):
    lock: Percent
    otherwise: Percent


Way = Literal["pick", "pry", "kick", "hurl"]


class Make(Entry, frozen=True, kw_only=True):
    """How a door or a chest is made, which is plain to see whether or not it is locked."""

    of: Literal["door", "chest"]
    name: str
    text: Annotated[tuple[str, ...], Meta(min_length=1)]
    sure: dict[Way, str] = {}  # Ways that need no roll, each with how it is told.
    eases: dict[Way, Annotated[int, Meta(ge=-20, le=20)]] = {}
    never: tuple[Way, ...] = ()

    @property
    def best(self) -> Way | None:
        eased = [way for way in self.eases if self.eases[way] > 0]
        return next(iter(self.sure), max(eased, key=self.eases.__getitem__, default=None))


class Makes(Entry, frozen=True, kw_only=True):
    made: Percent = 0
    kinds: dict[str, Make] = {}


class DoorRules(Entry, frozen=True, kw_only=True):
    locked_door: TrapChances
    unlocked_door: TrapChances
    locked_chest: TrapChances
    unlocked_chest: TrapChances
    contents_trapped: Percent
    force_target: int
    pry_bonus: int
    pick_target: int
    no_tools_penalty: Count
    secret_target: int
    step_actions: dict[CostedStep, Annotated[int, Meta(ge=0, le=2)]]  # No turn has fewer than 2 actions.
    usual_door: tuple[Literal["listen", "open", "key", "knock", "pick", "pry", "kick", "hack"], ...]
    usual_chest: tuple[Literal["listen", "open", "key", "knock", "pick", "pry", "hurl", "hack"], ...]
    usual_contents: tuple[Literal["detect_traps", "detect_magic", "dispel_magic", "take"], ...]
