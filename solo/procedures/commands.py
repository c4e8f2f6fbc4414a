"""Checking a command, doing it, and listing those that would pass."""

from solo.events.exploring import Stopped
from solo.procedures import moving, turn
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import ANYWHERE, OFFERS, PROMPTS, VERBS, runs
from solo.state.commands import Command
from solo.state.exploring import EndTurn, Later, Walk


def prompt(play: Play) -> str:
    if play.game.asked:
        return "roll"
    stack = play.game.stack
    return PROMPTS[type(stack[-1])] if stack else "explore"


def check(play: Play, command: Command, at: str) -> Deed:
    found = VERBS.get((command.verb, at)) or VERBS.get((command.verb, ANYWHERE))
    if found is None:
        raise Refused(f"not_now.{at}", verb=command.verb)
    return found(play, command)


def allowed(play: Play, command: Command, at: str) -> bool:
    try:
        check(play, command, at)
    except Refused:
        return False
    return True


def choices(play: Play, at: str) -> list[Command]:
    offered = dict.fromkeys(command for _, offer in OFFERS[at] for command in offer(play))
    return [command for command in offered if allowed(play, command, at)]


def perform(play: Play, command: Command, deed: Deed) -> None:
    """Do a deed, or first queue the walk or the new turn that it needs."""
    if deed.at is not None and not moving.within(play, deed.at, deed.reach):
        play.push(Walk(deed.at, deed.reach), Later(command))
    elif deed.action and not play.delve.actions_left:
        play.push(EndTurn(), Later(command))
    else:
        if deed.action:
            turn.spend(play, deed.action)
        deed.do()


@runs(Later)
def _come_back_to(play: Play, step: Later) -> None:
    asking = next((other for other in reversed(play.game.stack) if type(other) in PROMPTS), None)
    try:
        deed = check(play, step.command, PROMPTS[type(asking)] if asking else "explore")
    except Refused:
        play.tell(Stopped("queued"))
    else:
        perform(play, step.command, deed)
