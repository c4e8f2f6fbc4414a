"""What the parser remembers between lines. It is saved, but is no part of the game."""

from msgspec import Struct

from solo.world.commands import Command


class Gap(Struct, frozen=True):
    """A line with a hole in it, which the player's next words may fill."""

    before: str
    after: str = ""
    options: tuple[str, ...] = ()

    def filled(self, words: str) -> str:
        return f"{self.before.strip()} {words} {self.after.strip()}".strip()


class Memory(Struct, kw_only=True):
    last: str = ""  # The last line understood, for `again`.
    named: tuple[str, ...] = ()  # The ids of the things last named, for `it`.
    called: str = ""  # The name of the first of them, if it may have been picked up or put down,
    namesakes: tuple[str, ...] = ()  # and the ids of all that had that name before it was.
    unfinished: str = ""  # A refused act, which "on the table" or "with the pole" may complete.
    asked: Gap | None = None  # "Which door?" or "Open what?"
    slip: Gap | None = None  # Where the word stood that `oops` replaces.
    guess: str = ""  # The line offered by "Did you mean".
    offered: Command | None = None  # The very command that it stands for, if the guard offered it,
    then: tuple[str, ...] = ()  # and the plain words of any steps that would follow.
