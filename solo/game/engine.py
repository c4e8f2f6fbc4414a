"""Applies commands to a game."""

import msgspec

from solo.dice.keyed import KeyedDice
from solo.dice.relays import RollWanted, TypedDice, WatchedDice
from solo.dice.source import Dice
from solo.events.base import Event
from solo.events.referee import Roll
from solo.game.view import View
from solo.procedures import commands
from solo.procedures.play import Play, Refused
from solo.procedures.registry import PROMPTS, RUNNERS
from solo.rulebook.schema import Rules
from solo.state.commands import Command
from solo.state.game import Game, Setup


class Engine:
    """One game in play. With `referee`, its events include the secret ones."""

    def __init__(self, rules: Rules, game: Game, *, referee: bool = False, dice: Dice | None = None) -> None:
        self.rules = rules
        self.game = game
        self.referee = referee
        self.play = Play(rules, game, dice or KeyedDice(game.setup.seed, game.attempts))

    @property
    def view(self) -> View:
        """What the party knows now. It is good until the next command."""
        return View(self.play)

    def apply(self, command: Command) -> list[Event]:
        """Do a command and say what happened, or raise `Refused` with nothing changed."""
        commands.check(self.play, command, commands.prompt(self.play)).do()
        self.game.log.append(command)
        stack = self.game.stack
        while stack and type(stack[-1]) not in PROMPTS:
            step = stack.pop()
            RUNNERS[type(step)](self.play, step)
        events = [event for event in self.play.events if self.referee or not event.secret]
        self.play.events.clear()
        return events


def start(rules: Rules, setup: Setup, *, referee: bool = False) -> tuple[Engine, list[Event]]:
    """A new game, and its opening events."""
    raise NotImplementedError
