"""An act on things as a member's part in a round, and the uses of a room that are worth listing."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.events.fights import Manoeuvred
from solo.play.combat import fighters, ground
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.kernel.context import Play, Refused
from solo.play.things import acts, effects, rulings, uses, wording
from solo.play.things.hand import Hand, at_hand
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.things import Rule
from solo.world.combat import Act, Fight, Fighter, Order
from solo.world.commands import Command
from solo.world.party.members import Member
from solo.world.sorts import fits

SUGGESTED = 2
COVERED_FOR = 3  # Attacks.
# What is never suggested for throwing or toppling.
SPARED = frozenset(
    {"vital", "magic", "wielded", "clue", "part", "plaything", "chest", "dead", "unreal", "member", "oddment"}
)


def order_for(play: Play, command: Command) -> tuple[Member, Order]:
    """What needs no skill is left to the rear. Hands can be laid on a foe only once the sides have closed."""
    rule, roles = acts.ruling(play, command, at_hand(play))
    doer = acts.doer_of(play, command, rule, roles) if command.who or rule.check else play.acting[-1]
    at_grips = rule.contact == "hand" and any("foe" in one.where for one in roles.values())
    return doer, Order("wrestle" if at_grips else "work", command=command)


def describe(play: Play, command: Command) -> str:
    hand, things, label = at_hand(play), play.rules.things, play.rules.label
    it, other, tool = (
        wording.the(hand[id]) if id in hand else "" for id in (command.target, command.using, command.tool)
    )
    act = label.texts.get(f"order.act.{command.act}", things.acts[command.act].words[0].replace(" *", ""))
    at_foe = not other and command.target in hand and "foe" in hand[command.target].where
    place = "" if at_foe else things.places.get(command.place, ("",))[0]
    thing = f"{it} {place or things.places['at'][0]} {other}" if other else f"{place} {it}"
    said = label("order.handle", act=act, thing=thing.strip()).strip()
    if tool and command.act == "throw" and "flame" in hand[command.tool].words:
        return label("order.alight", order=said)
    return label("order.with", order=said, tool=tool) if tool else said


def carry_out(play: Play, fight: Fight, fighter: Fighter, command: Command) -> None:
    """The order was given before the round began, and may no longer be possible."""
    target, using = _still_standing(fight, command.target), _still_standing(fight, command.using)
    try:
        now = acts.resolved(play, replace(command, target=target, using=using, who=fighter.id))
        deed = acts.check(play, now) if now.verb == acts.HANDLE else None
    except Refused:
        deed = None
    if deed:
        ground.work(play, fight, lambda _: deed.do())
    else:
        play.tell(Manoeuvred(fighter.name, "too_late"))


def _still_standing(fight: Fight, id: str) -> str:
    """A foe that has fallen, or a whole group as it was met, stands for one of that group."""
    group = next((foe.group for foe in fight.fighters if foe.monster and id in (foe.id, foe.group)), None)
    standing = [foe.id for foe in fight.foes if foe.group == group]
    return id if id in standing or not standing else standing[0]


@effect(fx.Aid)
def aid(play: Play, one: fx.Aid, hit: Hit[Member]) -> None:
    named = [handle.id for handle in effects.reached(play, one.thing, hit)]
    for fighter in fighters.party(play.fight) if play.fight else ():
        if one.key == "opening":
            fighter.marks["opening"] = 1
        elif one.key == "behind":
            if play.fight and fighter.id == hit.user.name:
                fighter.target = next((foe.at for foe in play.fight.foes if foe.id in named), None)
                play.fight.queue.append(Act(0, Order("creep"), fighter.at))
        elif fighter.id in (named or [hit.user.name]):
            fighter.marks["covered"] = COVERED_FOR


def suggestions(play: Play) -> list[Command]:
    """The most promising uses of what is here, with no act and no thing twice."""
    hand, now, found = at_hand(play), rulings.situation(play), list[Command]()
    promising = [
        (rule, act)
        for act, rules in play.rules.things.fighting.items()
        for rule in rules
        if rule.promise and fits(rule.here, now)
    ]
    for rule, act in sorted(promising, key=lambda pair: -pair[0].promise):
        if len(found) < SUGGESTED and all(act != other.act for other in found):
            used = {other.target for other in found}
            fitting = (one for one in _uses(play, rule, act, hand) if one.target not in used)
            found += filter(None, [next(fitting, None)])
    return found


def _uses(play: Play, rule: Rule, act: str, hand: Hand) -> Iterator[Command]:
    spare = [one for one in hand.values() if SPARED.isdisjoint(one.words)]
    spare.sort(key=lambda one: one.id != play.delve.came_by)
    others = [one.id for one in spare if rule.place and fits(rule.other, one.words)][:1] or [""]
    for it in [one for one in spare if fits(rule.it, one.words)]:
        if "trap" in it.where or ("carried" in it.where and "oil" not in it.words):
            continue
        place = rule.place.partition("|")[0] if others[0] else ""
        command = Command(acts.HANDLE, it.id, others[0], act=act, place=place)
        if uses.rule_for(play, command, hand) is rule:
            yield command
