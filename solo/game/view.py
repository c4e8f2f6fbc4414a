"""What the party knows. Front ends and bots see a game through this alone."""

from functools import cached_property

from msgspec import Struct

from solo.dungeon.model import Cell
from solo.procedures import commands
from solo.procedures.play import Play
from solo.procedures.registry import THINGS
from solo.state.commands import Command, Thing


class View:
    """Each part is worked out when it is first read, so nobody pays for what they don't look at."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.rules = play.rules
        self.prompt = commands.prompt(play)

    @cached_property
    def choices(self) -> list[Command]:
        return commands.choices(self._play, self.prompt)

    def allows(self, command: Command) -> bool:
        return commands.allowed(self._play, command, self.prompt)

    def things(self, kind: str) -> list[Thing]:
        return [thing for lister in THINGS[kind] for thing in lister(self._play)]
