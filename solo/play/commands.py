"""Checking a command, doing it, and listing those that would pass."""

from collections import Counter

from solo.events.exploring import Stopped
from solo.play.core import openables, turn
from solo.play.effects import procedures
from solo.play.explore.looking import LOOKING
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import ANYWHERE, OFFERS, PROMPTS, VERBS, runs
from solo.play.movement import walking
from solo.play.things import acts
from solo.play.things.hand import Hand, at_hand, keeping
from solo.play.traps import sites
from solo.rulebook.schema.showing import Showing
from solo.terms import Prompt
from solo.world.commands import Command
from solo.world.exploring_steps import EndTurn, Later, Walk

WALKING_OFF = ("go", "go_back", "step", "walk", "travel", "explore", "go_home", "hurry", "handle")


def prompt(play: Play) -> Prompt:
    if play.game.asked:
        return "roll"
    stack = play.game.stack
    return PROMPTS[type(stack[-1])] if stack else "explore"


def check(play: Play, command: Command, at: Prompt, hand: Hand | None = None) -> Deed:
    """`hand` is what a View has already found to be at hand."""
    if command.verb != acts.HANDLE or not play.delve.room:
        return _check(play, command, at)
    with keeping(play, at_hand(play) if hand is None else hand):
        return _check(play, acts.resolved(play, command), at)


def _check(play: Play, command: Command, at: Prompt) -> Deed:
    if command.verb == acts.HANDLE and at in LOOKING and play.delve.room and acts.only_looks(play, command):
        return acts.check(play, command)
    if command.verb in play.rules.procedures and (own := procedures.check_command(play, command, at)):
        return own
    found = VERBS.get((command.verb, at)) or VERBS.get((command.verb, ANYWHERE))
    if found:
        return found(play, command)
    if walks_off(command.verb, at) and not (at == "trap" and openables.declaration_under_way(play)):
        return _walk_off(play, command)
    if at == "bargain" and (command.verb, "town") in VERBS:
        return _decline_and_do(play, command)
    raise Refused(f"not_now.{at}", verb=command.verb)


def _decline_and_do(play: Play, command: Command) -> Deed:
    deed = check(play, command, "town")

    def decline() -> None:
        play.game.stack.pop()
        perform(play, command, deed)

    return Deed(decline)


def walks_off(verb: str, at: Prompt) -> bool:
    """Whether this verb ignores the question and walks away, unless a declaration binds the party."""
    return verb in WALKING_OFF and at in ("declare", "leave", "trap")


def _walk_off(play: Play, command: Command) -> Deed:
    deed = check(play, command, "explore")

    def walk_off() -> None:
        sites.finish_question(play)
        play.drop_intents()
        perform(play, command, deed)

    return Deed(walk_off)


def allowed(play: Play, command: Command, at: Prompt) -> bool:
    try:
        check(play, command, at)
    except Refused:
        return False
    return True


def choices(play: Play, at: Prompt) -> list[Command]:
    offered = dict.fromkeys(command for offer in OFFERS[at].values() for command in offer(play))
    untaught = play.rules.showing.untaught if play.game.setup.tutorial else ()
    accepted = [command for command in offered if command.verb not in untaught and allowed(play, command, at)]
    return _shortlist_first(accepted, play.rules.showing)


def _shortlist_first(commands: list[Command], showing: Showing) -> list[Command]:
    """Put first those that a prompt opens with: some of each verb, before many of one."""
    if len(commands) <= showing.most_choices:
        return commands
    counts, turns = Counter[str](), {}
    for command in commands:
        kind = f"{command.verb} {command.steps[0].kind}" if command.verb == "add_step" else command.verb
        counts[kind] += 1
        turns[command] = -1 if kind in showing.always else max(0, counts[kind] - showing.shares.get(kind, 1))
    shortlist = set(sorted(commands, key=turns.__getitem__)[: showing.most_choices])
    return sorted(commands, key=lambda command: command not in shortlist)


def perform(play: Play, command: Command, deed: Deed) -> None:
    """Do a deed, or first queue the walk or the new turn that it needs."""
    if deed.at is not None and not walking.within(play, deed.at, deed.reach):
        play.push(Walk(deed.at, deed.reach), Later(command))
    elif deed.action and not play.delve.actions_left:
        play.push(EndTurn(), Later(command))
    else:
        if deed.action:
            turn.spend(play, deed.action)
        deed.do()


@runs(Later)
def _run_queued(play: Play, step: Later) -> None:
    asking = next((other for other in reversed(play.game.stack) if type(other) in PROMPTS), None)
    try:
        deed = check(play, step.command, PROMPTS[type(asking)] if asking else "explore")
    except Refused:
        play.tell(Stopped("queued"))
    else:
        perform(play, step.command, deed)


def report_interruption(play: Play) -> None:
    """Once the interruption is over, say what it cancelled."""
    if play.delve.cut_short and prompt(play) in ("explore", "declare", "trap"):
        play.tell(Stopped(play.delve.cut_short))
        play.delve.cut_short = ""
