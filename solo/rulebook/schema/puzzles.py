"""Puzzles: scenes that stand in the open, and have many answers. docs/puzzles.md explains each part."""

from typing import Annotated, Literal

from msgspec import Meta, field

from solo.dice.expressions import Expression
from solo.rulebook.schema.base import Entry, Ref
from solo.rulebook.schema.effects import Effects
from solo.rulebook.schema.exploring import Count, Positive
from solo.rulebook.schema.things import Lines, Order, Rule, Rulings

ActKey = Annotated[str, Ref("things.acts")]
Bars = Literal["none", "onward", "all"]
AnswerSort = Literal["thing", "person", "force", "way_round"]
Gain = Literal["end", "visit", "while", "step"]
Passer = Literal["speaks", "beast", "mindless", "flying", "swims", "undead", "stealthy"]

OBSTACLE = "obstacle"


class Riddle(Entry, frozen=True, kw_only=True):
    """Something to be worked out and said aloud. The first of its `answers` is the one that is told."""

    deck: str = "riddle"
    asks: str
    answers: Annotated[tuple[Annotated[str, Meta(pattern=r"\w")], ...], Meta(min_length=1)]
    picture: str = ""
    hint: str = ""
    weight: Count = 1


class Part(Entry, frozen=True, kw_only=True):
    """A thing that a puzzle brings. One with a `text` of its own lies in another room, and is told there."""

    names: Annotated[tuple[str, ...], Meta(min_length=1)]
    sort: str
    closer: str
    text: str = ""


class Stage(Entry, frozen=True, kw_only=True):
    """It comes `after` so many actions of the one before. The first comes as the clock starts."""

    after: Positive = 1
    say: Annotated[Lines, Meta(min_length=1)]
    do: Effects = ()
    text: str = ""
    bars: Bars | None = None


class Fact(Entry, frozen=True, kw_only=True):
    """True if `count` things fit `it`, each with something that fits `bears` at that `place` by it."""

    it: str = ""
    bears: str = ""
    place: str = ""
    count: Count = 1  # With 0, none may.
    here: str = ""


class Try(Order, frozen=True, kw_only=True):
    """A command that works toward an answer. Its things are the first at hand that fit."""

    using: Annotated[str, Ref("people.boons")] = ""
    it: str = ""
    other: str = ""
    tool: str = field(name="with", default="")


class Solution(Rule, frozen=True, kw_only=True):
    """One answer. With `acts` it is a rule of those acts. With `when` or `if` it is a state of things.

    With `says` it is spoken. With none of these, only the effect `solve` gives it.
    """

    sort: AnswerSort
    key: str
    gains: Gain = "end"
    needs: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    acts: tuple[ActKey, ...] = ()
    when: tuple[Fact, ...] = ()
    test: Expression = field(name="if", default="")
    text: str = ""
    undone: Lines = ()
    hint: str = ""
    tries: tuple[Try, ...] = ()
    typed: tuple[str, ...] = ()
    also: tuple[ActKey, ...] = ()
    bare: tuple[ActKey, ...] = ()
    says: tuple[Annotated[str, Meta(pattern=r"\w")], ...] = ()
    clues: tuple[str, ...] = ()
    enough: Positive = 1
    rumour: str = ""
    deed: str = ""

    def fault(self) -> str:
        if (self.also and not self.other) or (self.bare and not (self.acts and self.tries)):
            return "An answer with also needs an other, and one with bare needs acts and a try."
        if self.says and (self.acts or self.when or self.test):
            return "An answer that is spoken has no acts, when or if."
        if self.clues and self.enough > len(self.clues):
            return "It has fewer clues than are enough."
        if self.refuse or self.instead or not self.say:
            return "An answer has words under say. Put a refusal or an instead under the puzzle's own acts."
        if self.gains == "while" and (self.acts or not (self.when or self.test)):
            return "An answer that gains 'while' is a state of things: give it a when or an if, and no acts."
        if self.acts and self.test:
            return "An answer with acts can have a when, but no if. Put the if among its effects."
        if not self.acts and (self.it or self.other or self.tool or self.place or self.here or self.check):
            return "Only an answer with acts has an it, other, with, place, here or check."
        return super().fault()


class Puzzle(Entry, frozen=True, kw_only=True):
    name: str
    about: str
    text: str
    solved: str = ""
    warning: str = ""
    parts: dict[str, Part] = {}
    acts: dict[ActKey, Rulings] = {}

    bars: Bars = "none"
    barred: str = ""
    lets_by: tuple[Passer, ...] = ()
    starts: Literal["entered", "crossed", "never"] = "never"
    stages: Annotated[tuple[Stage, ...], Meta(max_length=20)] = ()
    then: Literal["resets", "stays", "ends"] = "resets"
    answers: Annotated[dict[str, Solution], Meta(min_length=1)]

    dealt_as: str = ""
    weight: Count = 1
    purposes: tuple[Annotated[str, Ref("purposes")], ...] = ()
    corridors: bool = False
    kept_by: Literal["", "speaks", "beast", "mindless"] = ""
    looks: Lines = ()
    riddles: str = ""
    wrong: Stage | None = None

    @property
    def is_obstacle(self) -> bool:
        return self.dealt_as == OBSTACLE

    @property
    def far_parts(self) -> list[str]:
        return [key for key, part in self.parts.items() if part.text]

    @property
    def passwords(self) -> list[str]:
        """What answers it aloud, whatever riddle is drawn."""
        return [word for one in self.answers.values() for word in one.says if "{" not in word]

    def bars_at(self, stage: int) -> Bars:
        return next((one.bars for one in reversed(self.stages[:stage]) if one.bars), self.bars)

    def text_at(self, stage: int, look: int = 0) -> str:
        first = (self.text, *self.looks)[look % (len(self.looks) + 1)]
        return next((one.text for one in reversed(self.stages[:stage]) if one.text), first)

    def fault(self) -> str:
        last = len(self.stages) if self.then == "stays" else 0
        if "all" in (self.bars, self.bars_at(last)):
            return "It could shut the party in for good. Only a stage that passes may bar all the ways."
        if self.starts != "never" and not self.stages:
            return "It has no stages to start."
        if not self.barred and any(self.bars_at(n) != "none" for n in range(len(self.stages) + 1)):
            return "It bars a way, so it needs the words for that under barred."
        if all(answer.gains == "step" for answer in self.answers.values()):
            return "Every answer is only a step, so nothing solves it."
        for key, answer in self.answers.items():
            if odd := [
                need for need in answer.needs + answer.unless if need not in self.answers or need == key
            ]:
                return f"The answer {key} names {odd[0]!r}, which is none of its other answers."
            if answer.hint and answer.hint not in self.parts:
                return f"The hint of the answer {key} is {answer.hint!r}, which is none of its parts."
            if answer.bare and answer.tries[0].it not in self.parts:
                return f"The answer {key} has bare acts, so its first try must name one of its parts."
            if odd := [clue for clue in answer.clues if clue not in self.parts]:
                return f"A clue of the answer {key} is {odd[0]!r}, which is none of its parts."
        return ""
