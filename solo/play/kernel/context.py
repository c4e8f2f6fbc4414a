"""The context that is passed to every rule."""

from collections.abc import Callable, Hashable
from typing import Any, Literal, TypeVar

from msgspec import Struct

from solo.dice.source import Dice
from solo.events.base import Event
from solo.play.kernel.budget import Budget
from solo.rulebook.schema import Rules
from solo.rulebook.schema.threat import IN_COMPANY, Allowances
from solo.terms import Action, DelveEnd, Tally
from solo.world.combat import Chase, Fight, FightingFigures, Meeting
from solo.world.commands import Referent
from solo.world.delve import Delve
from solo.world.dungeon import Cell, Dungeon, Rect, Room
from solo.world.exploring_steps import Later, Travel
from solo.world.game import AnyStep, Game
from solo.world.party import stats
from solo.world.party.members import Member
from solo.world.step import Step
from solo.world.things import Thing

S = TypeVar("S", bound=Step)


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
    action: Literal["", Action] = ""
    at: Cell | None = None
    reach: int = 1


class Due(Struct):
    """A moment whose procedures have yet to run."""

    moment: str
    facts: tuple[Any, ...]


class Play:
    """The rules, the state and the dice of one game, and the events of the command in hand."""

    def __init__(self, rules: Rules, game: Game, dice: Dice) -> None:
        self.rules = rules
        self.dice = dice
        self.events: list[Event] = []
        self.tell = self.events.append
        self.game = game
        self.budget = Budget()
        self.due: list[Due | Callable[[], object]] = []  # Always empty between commands, so never saved.
        # A cache, keyed by all that the figures depend on.
        self.fighting_figures: dict[Hashable, FightingFigures] = {}
        self.working: set[int] = set()  # The ids of the effects that are being worked.
        self.in_question: set[str] = set()  # The rulings that procedures are answering.
        self.described: dict[Hashable, list[Thing]] = {}  # A cache of rooms' things, keyed by their words.
        self.hand: Any = None  # What is at hand, kept only while a View is being read.
        self.named: tuple[list[str], list[Referent]] = [], []  # A cache of what is carried, with its ids.
        self.unhurt: list[str] = []  # Those who had no wound when the command in hand was given.
        self.stiffened: list[str] = []  # Those who have begun to turn to stone since then.
        self.party, self.dungeon, self.delve = game.party, game.dungeon, game.delve

    def move_to(self, dungeon: Dungeon, delve: Delve) -> None:
        """Begin a delve, or with empty ones, leave the dungeon."""
        self.dungeon = self.game.dungeon = dungeon
        self.delve = self.game.delve = delve

    @property
    def room(self) -> Room:
        """The party's room, or a blank one outside a dungeon."""
        try:
            return self.dungeon.rooms[self.delve.room]
        except KeyError:
            return Room(id="", level=0, plot=Rect(0, 0, 0, 0))

    def end_delve(self, how: DelveEnd) -> None:
        """The engine then sums the delve up."""
        self.delve.ended = self.delve.ended or how
        self.game.stack.clear()

    @property
    def acting(self) -> list[Member]:
        """Those who can do anything: on their feet, and neither asleep nor held."""
        return stats.acting(self.rules, self.party)

    @property
    def alone(self) -> Allowances:
        """What a party of one is allowed. Any other has none of it."""
        return self.rules.threat.alone if len(self.party.members) == 1 else IN_COMPANY

    def actors(self, who: str) -> list[Member]:
        """The member who is named or, with no name, everyone, if able to act."""
        return [member for member in self.acting if member.name == who] if who else self.acting

    @property
    def helpless(self) -> bool:
        """Whether nobody at all can act."""
        for member in self.party.members:  # noqa: SIM110 (asked at every step, and any() is slow to start)
            if stats.can_act(self.rules, member):
                return False
        return True

    def topmost(self, kind: type[S]) -> S | None:
        """The step of this kind that is nearest the top of the stack."""
        for step in reversed(self.game.stack):
            if isinstance(step, kind):
                return step
        return None

    @property
    def fight(self) -> Fight | None:
        return self.topmost(Fight)

    @property
    def at_odds(self) -> bool:
        """Whether a meeting, a fight or a chase is in hand."""
        return any(isinstance(step, (Meeting, Fight, Chase)) for step in self.game.stack)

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
        """Cancel the rest of a walk or a queued command, and note that the player must be told."""
        for step in self.game.stack:
            if isinstance(step, Later) and step.command.verb != "go":
                self.delve.cut_short = "deed"
            elif isinstance(step, Travel) and step.links:
                self.delve.cut_short = "journey"
        self.drop_intents()

    def drop_intents(self) -> None:
        """Drop the rest of a walk or a queued command."""
        self.game.stack[:] = [step for step in self.game.stack if not step.interruptible]

    def worded(self, text: str) -> str:
        """Text that all dungeons share, as it reads in this one."""
        return self.rules.fabric_of(self.dungeon.purpose).worded(text)

    def count(self, what: Tally, amount: int = 1) -> None:
        self.delve.tally[what] = self.delve.tally.get(what, 0) + amount

    def able(self, name: str) -> Member:
        """The member whom a command names, who must be fit to act."""
        member = self.party.named(name)
        if member is None or not stats.can_act(self.rules, member):
            raise Refused("not_able", who=name)
        return member
