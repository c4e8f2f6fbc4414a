"""Carrying a declaration out to its end, across turns."""

from typing import cast

from solo.events.doors import StayedShut
from solo.play.core import openables, turn
from solo.play.core.openables import Openable
from solo.play.doors import declared_steps, handling, opening
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import always_offers, asks, question, runs, verb
from solo.play.party import magic
from solo.play.traps import detecting, searching
from solo.rulebook.schema.exploring import CostedStep
from solo.terms import one_of
from solo.world.commands import Command, DeclaredStep
from solo.world.exploring_steps import CarryOn, Declaration, EndTurn

asks(CarryOn, "carry_on")
always_offers("carry_on", "carry_on", "step_away")


@runs(Declaration)
def _next_step(play: Play, declaration: Declaration) -> None:
    closed = openables.look_up(play, declaration.target)
    if closed is None or play.helpless:
        return
    while declaration.steps and not declared_steps.needed(play, closed, declaration.steps[0]):
        del declaration.steps[0]
    if not declaration.steps:
        play.tell(StayedShut(closed.name, "barred" if closed.closure.known == "barred" else ""))
        return
    step = declaration.steps[0]
    cost = play.rules.doors.step_actions.get(cast(CostedStep, step.kind), 0)
    met = play.delve.tally.get("encounters", 0)
    if met != declaration.met:
        declaration.met = met
        play.push(CarryOn(), declaration)
    elif (
        turn.over(play)
        or cost > play.delve.actions_left
        or (step.kind == "hack" and not turn.untouched(play))
    ):
        play.push(EndTurn(), declaration)
    else:
        del declaration.steps[0]
        play.push(declaration)
        for _ in range(cost):
            turn.spend(play, declared_steps.ACTIONS[step.kind])
        _take_step(play, closed, step)


def _take_step(play: Play, closed: Openable, step: DeclaredStep) -> None:
    closed.note(declared_steps.tried_key(play, step))
    caster = magic.caster_of(play, step.kind, step.who) if step.kind in declared_steps.SPELLS else None
    if caster:
        magic.expend(play, caster, step.kind)
        step = DeclaredStep(step.kind, who=caster.name)
    traps = [closed.trap] if closed.trap else []
    if step.kind == "listen":
        if handling.listen(play, closed.link, closed.name, step.who):
            play.push(CarryOn())
    elif step.kind == "search":
        searching.search(play, traps, step.method, step.who)
    elif step.kind in declared_steps.OPENING:
        opening.begin(play, closed, step)
    elif one_of(step.kind, detecting.SPELLS):
        detecting.cast(play, step.kind, step.who, traps)


@verb("carry_on", "carry_on")
def _carry_on(play: Play, command: Command) -> Deed:
    return Deed(lambda: play.finish(question(play, CarryOn)))


@verb("open", "carry_on")
def _go_on_opening(play: Play, command: Command) -> Deed:
    declaration = openables.declaration_under_way(play)
    if command.steps or declaration is None or command.target not in ("", declaration.target):
        raise Refused("not_now.carry_on")
    return _carry_on(play, command)


@verb("step_away", "carry_on")
def _abandon(play: Play, command: Command) -> Deed:
    def step_away() -> None:
        play.finish(question(play, CarryOn))
        openables.abandon_declaration(play)

    return Deed(step_away)
