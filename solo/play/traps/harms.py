"""What a trap does to those whom it catches."""

from dataclasses import dataclass, field
from itertools import filterfalse

from solo.dice.notation import is_notation
from solo.events.traps import TrapFired, TrapMissed, TrapStruck
from solo.generate.stocking import threat
from solo.play.core import health, turn
from solo.play.effects import interpreter
from solo.play.effects.causes import Cause, Hit
from solo.play.kernel import moments
from solo.play.kernel.context import Play
from solo.play.party import recovery
from solo.play.traps import aftermath, knowledge, sites
from solo.rulebook.schema import effects as fx
from solo.terms import Firing
from solo.world.party.members import Member
from solo.world.traps import Trap


@dataclass(kw_only=True)
class _Sprung(Cause):
    """A trap's damage is rolled once, for all its victims."""

    trap: Trap
    how: Firing
    rolled: dict[str, int] = field(default_factory=dict)

    def roll_damage(self, play: Play, amount: str, member: Member) -> int:
        if amount not in self.rolled:
            self.rolled[amount] = _damage(play, self.trap, amount, self.how)
        return self.rolled[amount]

    def hurt(self, play: Play, member: Member, damage: int, saved: bool, name: str) -> None:
        play.tell(TrapStruck("grazed" if saved else "hit", member.name, damage))
        health.hurt(play, member, damage, name)


def go_off(
    play: Play,
    trap: Trap,
    first: Member,
    how: Firing,
    *,
    edge: int = 0,
    shielding: bool = False,
    avoided: bool = False,
    tool: str = "",
) -> None:
    """`edge` is the advantage or disadvantage on the save that the party's reaction earned."""
    harm, known = play.rules.harms[trap.harm], trap.found
    trap.state, trap.found = "wrecked" if how == "afar" else "sprung", True
    if trap.site == "room" and trap.state == "sprung":
        play.delve.sprung.append(trap.room)
    play.count("traps_fired")
    play.tell(
        TrapFired(trap.id, sites.name(play, trap), "blind" if avoided and how != "afar" else how, harm.fires)
    )
    moments.TRAP_FIRES.announce(play, trap.harm)
    if how != "knowing":
        play.interrupt()
    cause = _Sprung(
        name=f"the {harm.name}", user=first, narrated=True, in_flight=how == "fleeing", trap=trap, how=how
    )
    caught: list[Member] = []
    if avoided or (how == "afar" and not harm.reaches):
        play.tell(TrapMissed("avoided" if avoided else "afar"))
    else:
        caught = _strike(play, trap, cause, first, how, edge, shielding)
    if play.delve.ended:
        knowledge.explain_missed_trap(play, trap)
        return
    if not known:
        knowledge.explain_missed_trap(play, trap)
    if harm.loud and how != "fleeing":
        turn.make_noise(play)
    aftermath.follow(play, trap, how == "afar", tool)
    if caught:
        play.interrupt()
        cause.user = caught[0]
        interpreter.on_members(play, list(filterfalse(_is_wound, harm.effects)), cause, caught)


def _is_wound(one: fx.Effect) -> bool:
    return isinstance(one, fx.Damage) and one.who == "target"


def _strike(
    play: Play, trap: Trap, cause: _Sprung, first: Member, how: Firing, edge: int, shielding: bool
) -> list[Member]:
    """Wound the victims, and return those who failed their saves. The other effects wait for them."""
    rules, harm = play.rules.traps, play.rules.harms[trap.harm]
    for one in fx.unpacked(harm.effects):
        if isinstance(one, fx.Damage) and is_notation(one.amount):
            cause.roll_damage(play, one.amount, first)
    wounds = list(filter(_is_wound, harm.effects))
    calls = any(isinstance(one, fx.Alarm | fx.Ambush) for one in harm.effects)
    no_save = (how == "fumbled" and rules.failed_disarm == "full_damage") or (how == "afar" and calls)
    caught = []
    for member in [first, *(member for member in play.party.able if member is not first)][: harm.victims]:
        own_edge = edge if not shielding or member.shield else 0
        hit = Hit(play, cause, "member", [member], None if no_save else harm.save, own_edge)
        saved, hp = hit.saved(member), member.hp
        interpreter.apply(wounds, hit)
        if saved and member.hp == hp:
            play.tell(TrapMissed("hushed" if calls else "saved", member.name))
        else:
            _mark_caught(play, trap)
        if play.delve.ended:
            break
        if not saved:
            caught.append(member)
    recovery.allow_binding(play)
    return caught


def _damage(play: Play, trap: Trap, amount: str, how: Firing) -> int:
    rules, deeper = play.rules.traps, threat.trap_dice(play.rules, play.dungeon, play.room)
    rolls = (amount, *[rules.deeper_damage] * deeper)
    damage = max(0, sum(play.dice.total(dice, "trap damage", trap.id) for dice in rolls))
    return (
        max(damage // 2, min(damage, 1)) if how == "knowing" and rules.crossed_knowingly == "half" else damage
    )


def _mark_caught(play: Play, trap: Trap) -> None:
    if closure := play.dungeon.closure_of(trap, play.room):
        closure.caught = True
