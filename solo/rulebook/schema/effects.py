"""The one language of effects. `content/effects.yaml` explains each to a designer."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from msgspec import Meta, field

from solo.dice.expressions import Expression
from solo.rulebook.schema.base import Entry, Ref, snake_case
from solo.terms import Hindrance

SaveKind = Literal["paralysis", "poison", "death", "petrification", "polymorph", "breath", "spell"]
Who = Literal["target", "self", "friend", "party", "standing", "anyone", "foes"]
Edge = Annotated[int, Meta(ge=-1, le=1)]
ConditionKey = Annotated[str, Ref("conditions")]
ItemKey = Annotated[str, Ref("items")]
Findable = Literal["magic", "potion", "ingredient"]
Topic = Literal["goal", "level", "secrets", "monsters", "traps", "challenges"]
MonsterTrait = Literal[
    "alert", "bound", "brittle", "charger", "cunning", "darkvision", "fears_fire", "flying", "glows",
    "hates_light", "pack", "regenerates", "slow", "stealthy", "swims", "undead", "warded",
]  # fmt: skip

# A `foe` is one monster in a fight, and a `group` is monsters outside one.
Side = Literal["member", "foe", "group"]
# `leisure` is in a dungeon, with no meeting, fight or chase in hand.
Need = Literal["nothing", "dungeon", "leisure", "fight"]


class Effect(Entry, frozen=True, kw_only=True, tag_field="kind", tag=snake_case):
    """A subclass is an effect, named by the class. `{name: value}` in YAML fills its first field.

    `sides` are whom it can work on. With none it works on the place, once, unless every target saves.
    """

    kind: ClassVar[str]
    sides: ClassVar[tuple[Side, ...]] = ()
    needs: ClassVar[Need] = "dungeon"
    steers: ClassVar[bool] = (
        False  # It only keeps books, speaks or picks other effects, so it is always safe.
    )

    who: Who = "target"
    victims: Annotated[int, Meta(ge=0, le=100_000)] = 0
    only: MonsterTrait | Annotated[str, Ref("traits|classes|conditions")] = ""
    save: SaveKind | None = None
    edge: Edge = 0

    def __init_subclass__(cls) -> None:
        cls.kind = snake_case(cls.__name__)

    @classmethod
    def main_field(cls) -> str:
        """Its first field of its own, if it has any."""
        return next((name for name in cls.__struct_fields__ if name not in Effect.__struct_fields__), "")

    @property
    def inner(self) -> "tuple[Effect, ...]":
        """The effects that it holds."""
        return ()


# Steps, which steer the others


class Steering(Effect, frozen=True, kw_only=True):
    sides: ClassVar[tuple[Side, ...]] = ("member", "foe", "group")
    needs, steers = "nothing", True


class Do(Steering, frozen=True, kw_only=True):
    """Several effects, under one `who` and one save."""

    effects: "Effects"

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.effects


class Each(Do, frozen=True, kw_only=True):
    sides = ("member",)
    who: Who = "standing"


class If(Steering, frozen=True, kw_only=True):
    test: Expression
    then: "Effects" = ()
    otherwise: "Effects" = field(name="else", default=())

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.then + self.otherwise


class Roll(Steering, frozen=True, kw_only=True):
    """`dice` may name a table. While `test` holds, a result is taken as the one that `read_as` gives."""

    dice: Expression
    results: dict[str, "Effects"] = {}
    read_as: dict[str, str] = {}
    test: Expression = field(name="while", default="")

    @property
    def inner(self) -> tuple[Effect, ...]:
        return sum(self.results.values(), ())


class Draw(Steering, frozen=True, kw_only=True):
    deck: str
    results: dict[str, "Effects"] = {}

    @property
    def inner(self) -> tuple[Effect, ...]:
        return sum(self.results.values(), ())


class Set(Steering, frozen=True, kw_only=True):
    values: dict[str, Expression]


class Say(Steering, frozen=True, kw_only=True):
    text: str


class Count(Steering, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=60)]


class Run(Steering, frozen=True, kw_only=True):
    key: Annotated[str, Ref("procedures")]


class Answer(Steering, frozen=True, kw_only=True):
    value: Expression


class Ask(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "nothing"
    text: str
    options: Annotated[dict[str, "Effects"], Meta(min_length=1, max_length=9)]

    @property
    def inner(self) -> tuple[Effect, ...]:
        return sum(self.options.values(), ())

    def fault(self) -> str:
        odd = [words for words in self.options if not re.search(r"[^\W\d]", words) or len(words) > 60]
        return f"An option is a few words that the player can type, but one is {odd[0]!r}." if odd else ""


# On members, or on either side


class Damage(Effect, frozen=True, kw_only=True):
    sides = ("member", "foe", "group")
    amount: Expression
    half: bool = False
    fire: bool = False
    cause: str = ""


class Heal(Effect, frozen=True, kw_only=True):
    sides, needs = ("member", "foe"), "nothing"
    amount: Expression


class Condition(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "nothing"
    key: ConditionKey


class Cure(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "nothing"
    key: ConditionKey = ""


class Recall(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "nothing"
    amount: Expression


class Mend(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "nothing"


class Corrode(Effect, frozen=True, kw_only=True):
    sides = ("member", "foe")


class Ruin(Effect, frozen=True, kw_only=True):
    sides = ("member",)


class Kill(Effect, frozen=True, kw_only=True):
    sides = ("member", "foe")


class Fell(Kill, frozen=True, kw_only=True):
    """It kills, but one who has a last chance or luck in hand is only brought to 0 hp."""


class Raise(Effect, frozen=True, kw_only=True):
    sides = ("member",)
    amount: Expression = "1"


class Capture(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "leisure"


class Separate(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "leisure"


# In a fight


class Hamper(Effect, frozen=True, kw_only=True):
    sides, needs = ("member", "foe", "group"), "fight"
    key: Hindrance


class Hug(Effect, frozen=True, kw_only=True):
    sides, needs = ("member", "foe"), "fight"
    amount: Expression


class Drive(Effect, frozen=True, kw_only=True):
    """Knocks back, onto whatever an act names."""

    sides, needs = ("member", "foe"), "fight"


class Subdue(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"


class Petrify(Effect, frozen=True, kw_only=True):
    sides, needs = ("member",), "fight"


class Steal(Effect, frozen=True, kw_only=True):
    sides, needs = ("member", "foe"), "fight"


class Sleep(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"
    amount: Expression
    light: bool = False


class Repel(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"
    amount: Expression


class Hold(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"
    amount: Expression


class Rout(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"


class Hex(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"
    amount: Expression


class Charm(Effect, frozen=True, kw_only=True):
    sides, needs = ("foe",), "fight"


class Escape(Effect, frozen=True, kw_only=True):
    needs = "fight"


# On the party as a whole


class Douse(Effect, frozen=True, kw_only=True):
    pass


class Wane(Effect, frozen=True, kw_only=True):
    pass


class Refuel(Effect, frozen=True, kw_only=True):
    pass


class Fatigue(Effect, frozen=True, kw_only=True):
    pass


class Exhaust(Effect, frozen=True, kw_only=True):
    pass


class Spend(Effect, frozen=True, kw_only=True):
    amount: Expression = "1"


class Lose(Effect, frozen=True, kw_only=True):
    needs = "nothing"
    key: ItemKey
    amount: Expression = "1"


class Refresh(Effect, frozen=True, kw_only=True):
    needs = "nothing"


class EndSpells(Effect, frozen=True, kw_only=True):
    pass


class Teleport(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class Homeward(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class Conjure(Effect, frozen=True, kw_only=True):
    key: ItemKey
    amount: Expression = "1"


class Reveal(Effect, frozen=True, kw_only=True):
    topic: Topic


# On the dungeon


class Treasure(Effect, frozen=True, kw_only=True):
    gold: Expression | None = None
    items: tuple[ItemKey, ...] = ()
    find: Findable | None = None

    def fault(self) -> str:
        return "" if self.gold or self.items or self.find else "Treasure needs gold, items or find."


class Noise(Effect, frozen=True, kw_only=True):
    pass


class Alarm(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class Company(Effect, frozen=True, kw_only=True):
    pass


class Encounter(Effect, frozen=True, kw_only=True):
    pass


class Sign(Effect, frozen=True, kw_only=True):
    pass


class Summon(Effect, frozen=True, kw_only=True):
    key: Annotated[str, Ref("monsters")] = ""


class Ambush(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class Stir(Effect, frozen=True, kw_only=True):
    pass


class Calm(Effect, frozen=True, kw_only=True):
    pass


class Unlock(Effect, frozen=True, kw_only=True):
    pass


class Disarm(Effect, frozen=True, kw_only=True):
    pass


class Knock(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class DetectTraps(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class DetectMagic(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class DispelMagic(Effect, frozen=True, kw_only=True):
    needs = "leisure"


class Solve(Effect, frozen=True, kw_only=True):
    """Gives the answer of that name to a puzzle: the one here if it has such an answer, or else any."""

    key: Annotated[str, Meta(min_length=1)]


class Pose(Effect, frozen=True, kw_only=True):
    """Sets a puzzle in the party's room, unless it has one. If a door is aimed at, it stands before that."""

    needs = "leisure"
    key: Annotated[str, Ref("puzzles")]


class OpenDoor(Effect, frozen=True, kw_only=True):
    """Opens the door that a module has given that name, wherever it is."""

    key: Annotated[str, Meta(min_length=1)]


class Hasten(Effect, frozen=True, kw_only=True):
    """Brings on the next stage of the puzzle here."""


# On the road and in town


class Abroad(Effect, frozen=True, kw_only=True):
    needs = "nothing"


class Pay(Abroad, frozen=True, kw_only=True):
    amount: Expression


class Earn(Abroad, frozen=True, kw_only=True):
    amount: Expression


class Delay(Abroad, frozen=True, kw_only=True):
    amount: Expression


class Batter(Abroad, frozen=True, kw_only=True):
    """Damage that leaves at least 1 hp."""

    sides = ("member",)
    amount: Expression


class Gift(Abroad, frozen=True, kw_only=True):
    key: Annotated[str, Ref("items", spare=True)] = ""
    amount: Expression = "1"


class Grant(Abroad, frozen=True, kw_only=True):
    key: Annotated[str, Ref("town.offers", spare=True)] = ""


class Forfeit(Abroad, frozen=True, kw_only=True):
    key: Literal["loot", "prize"]


class Remember(Abroad, frozen=True, kw_only=True):
    key: Annotated[str, Meta(min_length=1, max_length=60)]


class Regard(Abroad, frozen=True, kw_only=True):
    by: Annotated[int, Meta(ge=-10, le=10)]
    of: Annotated[str, Ref("town.folk", spare=True)] = ""


class Dare(Abroad, frozen=True, kw_only=True):
    """An open check by whoever is best at it."""

    sides = ("member",)
    key: Literal["str", "int", "wis", "dex", "con", "cha"]
    then: "Effects" = ()
    otherwise: "Effects" = field(name="else", default=())

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.then + self.otherwise


# On things

Role = Literal["it", "other", "tool", "floor", "air", "touching", "everything", "beyond", "beyond_air"]


class OnThing(Effect, frozen=True, kw_only=True):
    """Where no act is in hand, `it` is the floor."""

    thing: Role = "it"

    @classmethod
    def main_field(cls) -> str:
        return next(
            (name for name in cls.__struct_fields__ if name not in OnThing.__struct_fields__), "thing"
        )


class Become(OnThing, frozen=True, kw_only=True):
    """The name of the thing that it is `of` is kept, for the {stuff} in the state's words."""

    key: Annotated[str, Ref("things.states")]
    of: Role | None = None


class Shed(OnThing, frozen=True, kw_only=True):
    key: Annotated[str, Ref("things.states")]


class Expose(OnThing, frozen=True, kw_only=True):
    key: Annotated[str, Ref("things.elements")]


class Move(OnThing, frozen=True, kw_only=True):
    """With no `place`, it goes where the player said."""

    to: Role = "other"
    place: Annotated[str, Ref("things.places")] = ""

    @classmethod
    def main_field(cls) -> str:
        return "thing"


class Carry(OnThing, frozen=True, kw_only=True):
    pass


class UseUp(OnThing, frozen=True, kw_only=True):
    pass


class Uncover(OnThing, frozen=True, kw_only=True):
    pass


class Leave(OnThing, frozen=True, kw_only=True):
    key: Annotated[str, Ref("things.kinds")]


class Piece(OnThing, frozen=True, kw_only=True):
    """One of many, or a piece of a whole, goes into the packs. If it is `used`, later effects work on it."""

    kind_of: Annotated[str, Ref("things.kinds")] = ""  # The piece is as from such a thing.
    used: bool = False
    made: bool = False  # It is worked into whatever the player said, if that is `makeable`.

    @classmethod
    def main_field(cls) -> str:
        return "thing"


class Aid(OnThing, frozen=True, kw_only=True):
    """An opening is for the whole party, cover for the member named, and a blow from behind for the doer."""

    needs = "fight"
    key: Literal["opening", "covered", "behind"]


class Sway(Effect, frozen=True, kw_only=True):
    """Moves the mood of those whom the party is meeting."""

    by: Annotated[int, Meta(ge=-4, le=4)]
    short_of_blows: bool = False


class Breach(OnThing, frozen=True, kw_only=True):
    pass


class Perch(OnThing, frozen=True, kw_only=True):
    place: Literal["on", "in", "behind", "at", "off"]


class Sound(OnThing, frozen=True, kw_only=True):
    pass


class Peek(OnThing, frozen=True, kw_only=True):
    pass


class Occupants(OnThing, frozen=True, kw_only=True):
    """Works on the creatures in the thing's room, and not on the party."""

    effects: "Effects"

    @property
    def inner(self) -> tuple[Effect, ...]:
        return self.effects


class DriveOff(Effect, frozen=True, kw_only=True):
    """Groups that are in no fight leave their room."""

    sides = ("member", "group")


def _kinds(base: type[Effect]) -> list[type[Effect]]:
    return [found for kind in base.__subclasses__() for found in (kind, *_kinds(kind))]


KINDS = {kind.kind: kind for kind in _kinds(Effect) if kind not in (Steering, Abroad, OnThing)}

if TYPE_CHECKING:
    AnyEffect = Effect
else:
    AnyEffect = reduce(or_, KINDS.values())  # msgspec reads a save by the union of all kinds.

Effects = tuple[AnyEffect, ...]


def unpacked(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Each effect, followed by those that it holds."""
    for effect in effects:
        yield effect
        yield from unpacked(effect.inner)
