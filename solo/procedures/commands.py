"""Checking a command, and listing those that would pass."""

from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import ANYWHERE, OFFERS, PROMPTS, VERBS
from solo.state.commands import Command


def prompt(play: Play) -> str:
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
