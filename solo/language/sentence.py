"""One way to read a line as an act."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, product

from solo.language.nouns import Noun
from solo.language.tokens import Tokens
from solo.play.things.acts import HANDLE
from solo.world.commands import Command

TAKE_SOME = "take_some"
BREAK_ONE = "break_one"
FIELDS = ("target", "using", "tool")
MOST_COMBINATIONS = 24


@dataclass(slots=True)
class Sentence:
    """An act and its things. `parts` are the player's words for each of the `FIELDS`."""

    act: str
    verb: Tokens
    who: str
    place: str
    parts: dict[str, Tokens]
    nouns: dict[str, list[Noun]] = field(default_factory=dict)
    cost: int = 0
    absent: list[Tokens] = field(default_factory=list)  # The parts that name nothing here.
    drawn: str = ""  # What is written or drawn, as it was typed.

    def commands(self) -> Iterator[tuple[Command, tuple[Noun, ...]]]:
        for picked in islice(product(*self.nouns.values()), MOST_COMBINATIONS):
            ids = dict(zip(self.nouns, [noun.thing.id for noun in picked], strict=True))
            target, using, tool = (ids.get(name, "") for name in FIELDS)
            tool *= tool != target  # The gong's own mallet is no tool from elsewhere.
            part = picked[0].part if self.act in (TAKE_SOME, "scrape") and picked else self.drawn
            yield (
                Command(HANDLE, target, using, self.who, part, act=self.act, place=self.place, tool=tool),
                picked,
            )
