"""Things to play with, and the challenges that span a dungeon."""

from typing import Annotated, Literal

from msgspec import Meta

from solo.dice.notation import Notation
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.exploring import Count, Percent, Positive
from solo.rulebook.schema.magic import Ability, Effect, SaveKind
from solo.rulebook.schema.places import Look, MonsterKey

Meddle = Literal[
    "drink_from", "taste", "pull", "wind", "ring", "touch", "sit_on", "reach_into",
    "pray", "make_offering", "consult", "set_free", "kindle", "smash", "sever", "rob",
]  # fmt: skip
Telling = Literal["goal", "level", "secrets", "monsters", "traps", "challenges"]


class Outcome(Entry, frozen=True, kw_only=True):
    """What may come of meddling: its text, and any of a closed list of results."""

    text: str
    weight: Positive = 1
    everyone: bool = False
    save: SaveKind | None = None
    damage: Notation | None = None
    condition: Annotated[str, Ref("conditions")] = ""
    effect: Effect | None = None
    gold: Notation | None = None
    items: tuple[Annotated[str, Ref("items")], ...] = ()
    find: Literal["magic", "potion", "ingredient"] | None = None
    summon: MonsterKey = ""
    noise: bool = False
    tells: Telling | None = None
    works: Literal["unlock", "disarm", "douse", "refuel", "teleport", "calm"] | None = None

    def fault(self) -> str:
        results = (self.damage, self.condition, self.effect, self.gold, self.items, self.find, self.summon)
        if not any(results) and not (self.noise or self.tells or self.works):
            return "An outcome must do something besides telling its text."
        return ""


class Use(Entry, frozen=True, kw_only=True):
    """One thing to try. With a `check`, failing it brings `failure`, and there is no second try."""

    outcomes: Annotated[tuple[Outcome, ...], Meta(min_length=1)]
    price: Count = 0
    check: Ability | None = None
    failure: Outcome | None = None

    def fault(self) -> str:
        return (
            "A check needs a failure, and a failure a check."
            if bool(self.check) != bool(self.failure)
            else ""
        )


class Plaything(Entry, frozen=True, kw_only=True):
    names: Annotated[tuple[str, ...], Meta(min_length=1)]
    look: Look
    closer: str
    after: str
    uses: Annotated[dict[Meddle, Use], Meta(min_length=1)]
    weight: Count = 1


class Challenge(Entry, frozen=True, kw_only=True):
    name: str
    kind: Literal["flood", "alarm", "stalker", "parts", "rivals", "gloom", "tremors", "risen"]
    text: str
    stages: Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)]
    ended: str
    every: Count = 0
    source: Annotated[str, Ref("playthings")] = ""
    monsters: tuple[MonsterKey, ...] = ()
    damage: Notation = Notation("0")
    chance: Percent = 0
    feet: Count = 0
    parts: tuple[str, ...] = ()
    weight: Count = 1

    def fault(self) -> str:
        if self.kind in ("stalker", "rivals", "risen") and not self.monsters:
            return f"A challenge of the kind {self.kind} needs monsters."
        if self.kind == "parts" and len(self.parts) != len(self.stages):
            return "A key in parts needs one stage for each of its parts."
        return ""
