"""How a sensible party spends its spells and potions."""

from solo.game.view import View
from solo.game.views.party import MemberView
from solo.lab.bots.base import Wishes
from solo.state.commands import Command

WORTH_A_SPELL = 0.6  # Of a member's hit points.
WORTH_A_POTION = 0.35


def cast(view: View, effect: str, target: str = "") -> Wishes:
    """Each known spell that does this, the simplest first."""
    spells = view.rules.spells
    for member in view.party.members:
        for key in member.spells if member.able else ():
            if spells[key].effects[0].kind == effect:
                yield Command("cast", target if spells[key].aim == "member" else "", key)


def use(view: View, effect: str, target: str = "") -> Wishes:
    """Each thing in the packs that does this."""
    for key, kind in view.rules.items.items():
        if kind.effects and kind.effects[0].kind == effect and view.party.count(key):
            yield Command("use", target, key)


def work(view: View, effect: str, target: str = "") -> Wishes:
    yield from cast(view, effect, target)
    yield from use(view, effect, target)


def health(view: View) -> float:
    """The share of their hit points that the living have left."""
    living = [member for member in view.party.members if not member.dead]
    return sum([member.hp for member in living]) / max(1, sum([member.max_hp for member in living]))


def _worst(view: View) -> MemberView | None:
    hurt = [m for m in view.party.members if m.hp < m.max_hp and not m.dead and not m.absent]
    return min(hurt, key=lambda member: member.hp / member.max_hp, default=None)


def at_leisure(view: View) -> Wishes:
    worst = _worst(view)
    if worst is None:
        return
    if not worst.hp or any(member.bindable for member in view.party.members):
        yield Command("bind")
    if worst.hp < worst.max_hp * WORTH_A_SPELL:
        yield from cast(view, "heal", worst.name)
    if worst.hp < worst.max_hp * WORTH_A_POTION:
        yield from use(view, "heal", worst.name)


def in_a_fight(view: View) -> Wishes:
    worst = _worst(view)
    if worst and worst.hp < worst.max_hp * WORTH_A_POTION:
        yield from work(view, "heal", worst.name)
