"""The player's orders. One that names nobody plays the round at once; one that names a member waits."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from solo.events.fights import Manoeuvred
from solo.play.combat import (
    fighters,
    handling,
    injuries,
    planning,
    spells,
    starting,
    weapons,
)
from solo.play.combat.ordering import actors_for, check_target, give_orders
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, question, verb
from solo.play.monsters import presence
from solo.terms import OrderKind, Prompt, RoundPhase
from solo.world.combat import Act, Fight, Order, Round
from solo.world.commands import Command
from solo.world.party.items import key_in
from solo.world.party.members import Member

COMBAT_PROMPTS: tuple[Prompt, ...] = ("fight", "encounter")


def _weapon(play: Play, command: Command) -> tuple[Member, str]:
    """The weapon that a command names, and who is to use it."""
    key = key_in(play.rules, command.using)
    if key not in play.rules.weapons:
        raise Refused("not_a_weapon")
    for member in actors_for(play, command.who):
        if key in dict(weapons.usable(play, member)):
            return member, key
    raise Refused("weapon_not_to_hand", weapon=play.rules.weapons[key].name)


def _melee_orders(play: Play, command: Command, kind: OrderKind) -> list[tuple[Member, Order]]:
    if command.using:
        member, key = _weapon(play, command)
        shoots = play.rules.weapons[key].ammunition
        return [(member, _shot(play, member, key) if shoots else Order(kind, key))]
    return [(member, Order(kind)) for member in actors_for(play, command.who)] if command.who else []


def _shot(play: Play, member: Member, key: str) -> Order:
    weapon = play.rules.weapons[key]
    if not weapon.ammunition:
        raise Refused("does_not_shoot", weapon=weapon.name)
    if not weapons.loaded(member, weapon):
        raise Refused("out_of_ammunition", who=member.name, weapon=weapon.name)
    return Order("shoot", key)


def _ending_holds(play: Play, deed: Deed) -> Deed:
    """If everyone is holding back, an order to attack also cancels those orders."""

    def do() -> None:
        fight = play.fight
        standing = [one for one in fighters.party(fight) if not one.helpless] if fight else []
        if all(fighter.order.kind == "hold" for fighter in standing):
            for fighter in standing:
                fighter.order = Order()
        deed.do()

    return Deed(do)


@verb("attack", *COMBAT_PROMPTS)
def attack(play: Play, command: Command) -> Deed:
    if command.who or command.using:
        return give_orders(play, command, _melee_orders(play, command, "attack"))
    return _ending_holds(play, give_orders(play, command, []))


@verb("auto", *COMBAT_PROMPTS)
def auto(play: Play, command: Command) -> Deed:
    return _ending_holds(
        play, give_orders(play, Command("auto", command.target), [], play.rules.fights.longest_auto - 1)
    )


@verb("subdue", *COMBAT_PROMPTS)
def subdue(play: Play, command: Command) -> Deed:
    """A standing choice for the rest of the fight."""
    kinds = [foe.monster for foe in play.fight.foes] if play.fight else [presence.met(play)[0].monster]
    if not any(injuries.can_subdue(play.rules.monsters[kind]) for kind in kinds):
        raise Refused("no_subduing")
    return _in_earnest(play, command, subduing=True)


@verb("no_quarter", "fight")
def no_quarter(play: Play, command: Command) -> Deed:
    if not question(play, Fight).subduing:
        raise Refused("not_subduing")
    return _in_earnest(play, command, subduing=False)


def _in_earnest(play: Play, command: Command, subduing: bool) -> Deed:
    deed = attack(play, Command("attack", command.target, who=command.who))

    def do() -> None:
        fight = play.fight or starting.from_meeting(play)
        if fight.subduing != subduing:
            play.tell(Manoeuvred("", "sparing" if subduing else "killing"))
        fight.subduing = subduing
        deed.do()

    return Deed(do)


def improvise(play: Play, command: Command) -> Deed:
    """An act on things is one member's order. If the sides are apart, the rest wait to see it work."""
    doer, order = handling.order_for(play, command)
    waiting = order.kind == "work" and not command.who and not (play.fight and not play.fight.gap)
    busy = [one.id for one in fighters.party(play.fight) if one.order.kind] if play.fight else []
    rest = [
        (one, Order("stand")) for one in play.acting if waiting and one is not doer and one.name not in busy
    ]
    return give_orders(play, command, [(doer, order), *rest])


@verb("charge", *COMBAT_PROMPTS)
def charge(play: Play, command: Command) -> Deed:
    fight, ground = play.fight, play.rules.terrain.get(play.room.terrain)
    if fight and not fight.gap:
        raise Refused("no_room_to_charge")
    if ground and not ground.charges:
        raise Refused("no_charging_here", terrain=ground.name)
    front = [(member, planning.CHARGE) for member in play.acting[: play.rules.fights.abreast]]
    return give_orders(play, command, _melee_orders(play, command, "charge") or front)


@verb("shoot", *COMBAT_PROMPTS)
def shoot(play: Play, command: Command) -> Deed:
    """Said of the whole party while the sides are apart, those with nothing to shoot stand their ground."""
    if command.using:
        member, key = _weapon(play, command)
        return give_orders(play, command, [(member, _shot(play, member, key))])
    actors = actors_for(play, command.who)
    bows = [weapons.launcher(play, member) for member in actors]
    if not any(bows):
        raise Refused("nothing_to_shoot")
    orders = [Order("shoot" if bow else "stand", bow) for bow in bows]
    return give_orders(play, command, list(zip(actors, orders, strict=True)))


@verb("throw", *COMBAT_PROMPTS)
def throw(play: Play, command: Command) -> Deed:
    if command.using and key_in(play.rules, command.using) not in play.rules.weapons:
        return work_magic(play, replace(command, verb="use"))
    if command.using:
        member, key = _weapon(play, command)
        if not play.rules.weapons[key].thrown:
            raise Refused("not_for_throwing", weapon=play.rules.weapons[key].name)
        return give_orders(play, command, [(member, Order("throw", key))])
    for member in actors_for(play, command.who):
        if key := weapons.throwable(play, member):
            return give_orders(play, command, [(member, Order("throw", key))])
    raise Refused("nothing_to_throw")


@verb("equip", "fight")
def change_weapon(play: Play, command: Command) -> Deed:
    member, _ = _weapon(play, replace(command, using=command.target))
    return attack(play, Command("attack", using=command.target, who=member.name))


@verb("hold", "fight")
def hold(play: Play, command: Command) -> Deed:
    """One member stays out of it until told otherwise. The whole party waits for the foes to come."""
    order = planning.HOLD if command.who else Order("stand")
    return give_orders(
        play, Command("hold", who=command.who), [(one, order) for one in actors_for(play, command.who)]
    )


@verb("stand_fast", "fight")
def stand_fast(play: Play, command: Command) -> Deed:
    return give_orders(play, command, [(one, Order("stand")) for one in actors_for(play, command.who)])


@verb("cast", *COMBAT_PROMPTS)
@verb("use", *COMBAT_PROMPTS)
def work_magic(play: Play, command: Command) -> Deed:
    if command.verb == "use" and key_in(play.rules, command.using) in play.rules.weapons:
        return attack(play, replace(command, verb="attack"))
    working = spells.working(play, command, "fight" if play.fight else "meeting")
    if working.aim in ("foe", "foes"):
        check_target(play, command.target)
    elif working.aim in ("closure", "place"):
        raise Refused("not_now.fight", verb=command.verb)
    if not play.fight and not (working.aim in ("foe", "foes") and _usable_in_fight(play, command)):
        return Deed(lambda: _work_at_meeting(play, working.do))
    return give_orders(play, command, [(working.user, Order("work", command=command))])


def _usable_in_fight(play: Play, command: Command) -> bool:
    try:
        spells.working(play, command, "fight")
    except Refused:
        return False
    return True


def _patients(play: Play, fight: Fight) -> list[str]:
    """Those who are down, asleep, or have something stuck in them."""
    return [
        member.name
        for member, fighter in zip(play.party.members, fight.fighters, strict=False)
        if not (member.dead or member.absent)
        and (not member.hp or "asleep" in member.conditions or "lodged" in fighter.marks)
    ]


@verb("bind", "fight")
def tend(play: Play, command: Command) -> Deed:
    """By default the last in the marching order does it."""
    patients = [name for name in _patients(play, question(play, Fight)) if command.target in ("", name)]
    actors = actors_for(play, command.who)
    if not (patients and actors):
        raise Refused("nobody_to_tend")
    return give_orders(play, command, [(actors[-1], Order("work", command=Command("bind", patients[0])))])


@verb("withdraw", "fight")
def withdraw(play: Play, command: Command) -> Deed:
    """Give ground, at the price of their free attacks, to make room for a volley or a charge."""
    fight = question(play, Fight)
    if command.who and play.acting[1:]:
        return hold(play, command)
    if fight.gap:
        raise Refused("already_apart")
    return Deed(lambda: break_off(play, fight, "part"))


def break_off(play: Play, fight: Fight, then: RoundPhase) -> None:
    planning.open_round(play, fight)
    perch = play.delve.perch
    covered = then == "away" and perch and fighters.footing(play) == "at" and perch.thing == fight.leaving
    parting = [] if fight.surprised or covered else planning.parting_blows(play, fight, fight.foes)
    play.tell(Manoeuvred("", "breaks_off" if parting else "breaks_off_freely"))
    planning.schedule(fight, [*parting, Act(1, Order(then))])
    play.push(Round())


@offers("fight", 1)
def offer_blows(play: Play) -> Iterator[Command]:
    fight = question(play, Fight)
    yield from (Command("attack"), Command("auto"))
    if fight.gap:
        yield from (Command("charge"), Command("shoot"))
    for name in _patients(play, fight):
        yield Command("bind", name)
    if fight.subduing:
        yield Command("no_quarter")
    standing = fighters.party(fight)
    for fighter in standing if standing[1:] else ():
        if fighter.order.kind == "hold":
            yield Command("attack", who=fighter.id)
        elif fighter.front and fighters.member_of(play, fighter).wound:
            yield Command("hold", who=fighter.id)


@offers("fight", 20)
def offer_magic(play: Play) -> Iterator[Command]:
    foes = question(play, Fight).foes
    return spells.suggestions(play, [play.rules.monsters[foe.monster] for foe in foes], "fight")


def _work_at_meeting(play: Play, work: Callable[[], None]) -> None:
    """Magic used at a meeting. A hostile group then attacks."""
    group, _ = presence.met(play)
    work()
    meeting = presence.meeting(play)
    if meeting and group.room != play.delve.room:
        play.finish(meeting)
    elif meeting and group.mood == "hostile":
        starting.from_meeting(play, "attacked")
