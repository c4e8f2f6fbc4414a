"""The state of play in a few short sentences, so that a front end can repeat only those that change."""

from solo.game.view import View
from solo.game.views.exploring import ClockView
from solo.game.views.fight import FoeView
from solo.game.views.party import MemberView


def status(view: View) -> list[str]:
    members = [_member(view, member) for member in view.party.members]
    if view.room is None:
        return members
    if view.fight and view.fight.stage == "fight":
        foes = ", ".join(map(_foe, view.fight.foes))
        return [*members, f"Against you: {foes}."] if foes else members
    return [*_clock(view.clock), *members]


def _clock(clock: ClockView) -> list[str]:
    actions = f"{clock.actions_left or 'no'} action{'s' * (clock.actions_left != 1)}"
    parts = [f"Turn {clock.turn}, {actions}" + (f" and {clock.feet} ft left." if clock.feet else " left.")]
    if not clock.light:
        parts.append("No light.")
    elif clock.light_full:
        parts.append(f"{clock.light.capitalize()} {clock.light_left}/{clock.light_full}.")
    else:
        parts.append("Lit by a spell.")
    if clock.fatigued or clock.must_rest:
        parts.append("Fatigued." if clock.fatigued else "Rest is due.")
    return parts


def _member(view: View, member: MemberView) -> str:
    if member.dead or member.absent:
        return f"{member.name} {member.status}."
    wound = member.status if member.dying else member.status.capitalize()
    conditions = [view.rules.conditions[key].name for key in member.conditions]
    return f"{member.name} {member.hp}/{member.max_hp}{_aside(wound, *conditions)}."


def _foe(foe: FoeView) -> str:
    health = "" if foe.hp is None else f" {foe.hp}/{foe.max_hp}"
    return f"{foe.name}{health}{_aside(*foe.states)}"


def _aside(*remarks: str) -> str:
    return f" ({', '.join(filter(None, remarks))})" if any(remarks) else ""
