"""What a procedure has to hand."""

from collections.abc import Callable, Hashable

from msgspec import Struct

from solo.dice.source import Dice
from solo.dungeon.model import Cell, Rect, Room
from solo.events.base import Event
from solo.party import figures
from solo.party.members import Member
from solo.rulebook.schema import Rules
from solo.state.exploring import Later, Travel
from solo.state.fights import FightingFigures
from solo.state.game import AnyStep, Game


class Refused(Exception):
    """A command can't be done. The line `refused.<reason>` of the rules' prose says why."""

    def __init__(self, reason: str, **facts: object) -> None:
        self.reason = reason
        self.facts = facts


class Deed(Struct):
    """A command that has passed its checks, and has yet to change anything.

    The engine first walks the party to within `reach` squares of `at`, and then spends an `action`.
    """

    do: Callable[[], object]
    action: str = ""
    at: Cell | None = None
    reach: int = 1


def _nowhere() -> Room:
    """Where the party is when it is in no dungeon."""
    return Room(id="", level=0, plot=Rect(0, 0, 0, 0))


class Play:
    """The rules, the state and the dice of one game, and the events of the command in hand."""

    def __init__(self, rules: Rules, game: Game, dice: Dice) -> None:
        self.rules = rules
        self.dice = dice
        self.events: list[Event] = []
        self.tell = self.events.append
        self.game = game
        # By build, so never stale, and not saved.
        self.fighting_figures: dict[Hashable, FightingFigures] = {}
        self.rebind()

    def rebind(self) -> None:
        """Procedures read these all the time. Whoever replaces one in `game`, or changes room, calls this."""
        self.party, self.dungeon, self.delve = self.game.party, self.game.dungeon, self.game.delve
        self.room = self.dungeon.rooms.get(self.delve.room) or _nowhere()

    @property
    def acting(self) -> list[Member]:
        """Those who can do anything: on their feet, and neither asleep nor held."""
        return figures.acting(self.rules, self.party)

    @property
    def helpless(self) -> bool:
        """Whether nobody at all can act."""
        for member in self.party.members:  # noqa: SIM110 (asked at every step, and any() is slow to start)
            if figures.can_act(self.rules, member):
                return False
        return True

    def push(self, *steps: AnyStep) -> None:
        """Put steps on the stack, to run in the order given and before all that is there."""
        self.game.stack += steps[::-1]

    def finish(self, step: AnyStep) -> None:
        """Take a step off the stack, wherever it now lies."""
        stack = self.game.stack
        if stack and stack[-1] is step:
            stack.pop()
        else:
            stack[:] = [other for other in stack if other is not step]

    def interrupt(self) -> None:
        """Something has come up. Once it is dealt with, the party is told what it didn't get to do."""
        for step in self.game.stack:
            if isinstance(step, Later) and step.command.verb != "go":
                self.delve.cut_short = "deed"
            elif isinstance(step, Travel) and step.links:
                self.delve.cut_short = "journey"
        self.drop_intents()

    def drop_intents(self) -> None:
        """Drop the rest of a walk or a queued command."""
        self.game.stack[:] = [step for step in self.game.stack if not step.interruptible]

    def count(self, what: str, amount: int = 1) -> None:
        self.delve.tally[what] = self.delve.tally.get(what, 0) + amount

    def able(self, name: str) -> Member:
        """The member whom a command names, who must be fit to act."""
        member = self.party.named(name)
        if member is None or not figures.can_act(self.rules, member):
            raise Refused("not_able", who=name)
        return member
