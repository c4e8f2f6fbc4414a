"""What is worth doing with a thing, the best first."""

from collections.abc import Iterator

from solo.generate.things.squares import apart
from solo.play.core import light
from solo.play.kernel.context import Play, Refused
from solo.play.kernel.registry import offers
from solo.play.things.acts import HANDLE, ruling
from solo.play.things.hand import Hand, at_hand
from solo.play.things.handles import Handle
from solo.rulebook.schema.showing import Use
from solo.rulebook.schema.things import Rule
from solo.world.commands import Command
from solo.world.sorts import fits

Idea = tuple[Handle, Command]


def ideas(play: Play, things: list[Handle], hand: Hand, *, listed: bool = False) -> Iterator[Idea]:
    """Acts that no rule refuses: those that a rule says are promising, then the usual ones."""
    words = [(one, one.words) for one in things]
    for rule, act in _promising(play):
        for one in [one for one, its in words if fits(rule.it, its)]:
            command = Command(HANDLE, one.id, act=act)
            if rule_for(play, command, hand) is rule:
                yield one, command
    for use in play.rules.showing.uses:
        for one in [one for one, its in words if (use.listed or not listed) and fits(use.it, its)]:
            if (usual := _command(use, one, hand)) and rule_for(play, usual, hand):
                yield one, usual


def _promising(play: Play) -> list[tuple[Rule, str]]:
    acts = play.rules.things.acts.items()
    found = [(rule, key) for key, act in acts for rule in act.rules if rule.promise]
    return sorted(found, key=lambda pair: -pair[0].promise)


def _command(use: Use, one: Handle, hand: Hand) -> Command | None:
    if not (wanted := use.other or use.what):
        return Command(HANDLE, one.id, act=use.act, place=use.place)
    others = [other for other in hand.values() if other is not one and fits(wanted, other.words)]
    if not others:
        return None
    other = min(others, key=lambda it: apart(one.thing.cell, it.thing.cell) if one.thing and it.thing else 0)
    first, second = (other, one) if use.what else (one, other)
    return Command(HANDLE, first.id, second.id, act=use.act, place=use.place)


def rule_for(play: Play, command: Command, hand: Hand) -> Rule | None:
    try:
        rule = ruling(play, command, hand)[0]
    except Refused:
        return None
    return None if rule.refuse else rule


@offers("explore", 47)
def _offer_uses(play: Play) -> list[Command]:
    """The best few, with no thing and no act twice. Whether to touch a clue is the player's own idea."""
    if not light.lit(play):
        return []  # A puzzle's parts can still be felt for, but nothing about them catches the eye.
    hand, found = at_hand(play), list[Command]()
    here = [one for one in hand.values() if one.thing and one.thing.origin != "spoken_of"]
    here = [one for one in here if _stands_out(one)]
    for one, command in ideas(play, here, hand, listed=True):
        if len(found) >= play.rules.things.listed:
            break
        if all(one.id != other.target and command.act != other.act for other in found):
            found.append(command)
    return found


def _stands_out(one: Handle) -> bool:
    assert one.thing
    if not one.words.isdisjoint(("oiled", "burning")):
        return True
    return one.thing.origin in ("named", "corpse", "brought") and one.where.isdisjoint(("clue", "plaything"))
