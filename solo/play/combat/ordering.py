"""What every order shares: who may take it, which foes it may name, and how it reaches the fighters."""

from msgspec.structs import replace

from solo.english import first_word
from solo.events.fights import MemberOrdered
from solo.play.combat import (
    fighters,
    foe_names,
    planning,
    rounds,
    starting,
)
from solo.play.combat.order_words import describe
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import referents
from solo.play.monsters import presence
from solo.world.combat import Fighter, Order
from solo.world.commands import Command, Referent
from solo.world.party.members import Member


def actors_for(play: Play, who: str) -> list[Member]:
    actors = play.actors(who)
    if who and not actors:
        raise Refused("cannot_take_orders", who=who)
    return actors


def check_target(play: Play, target: str) -> None:
    if target and target not in [foe.id for foe in foes_in_sight(play)]:
        raise Refused("no_such_foe")


def give_orders(play: Play, command: Command, orders: list[tuple[Member, Order]], more: int = 0) -> Deed:
    """The deed of giving these orders. At a meeting, it starts the fight."""
    check_target(play, command.target if not any(order.command for _, order in orders) else "")

    def do() -> None:
        fight = play.fight or starting.from_meeting(play)
        target = next((foe.at for foe in fight.foes if foe.id == command.target), None)
        ordered = {member.name: order for member, order in orders}
        for fighter in fighters.party(fight):
            if fighter.id in ordered:
                order = ordered[fighter.id]
                _instruct(fighter, _amended(fighter, order) if command.who else order)
            if target is not None and (fighter.id in ordered or not orders):
                fighter.target = target
        if command.who and play.acting[1:]:
            told = next(fighter for fighter in fight.fighters if fighter.id == command.who)
            planning.form_ranks(play, fight)
            said = describe(play, fight, told)
            said = play.rules.label("order.back", order=said) if told.order.back else said
            play.tell(MemberOrdered(command.who, said))
        else:
            rounds.play_round(play, fight, more)

    return Deed(do)


def _amended(fighter: Fighter, order: Order) -> Order:
    """A member's new order keeps what it can of the last: the weapon drawn, or the place at the back."""
    if order.kind in planning.MELEE and fighter.order.kind in planning.MELEE and not order.weapon:
        return replace(order, weapon=fighter.order.weapon)
    afar = order.kind in ("work", "shoot", "throw")
    return replace(order, back=True) if afar and planning.keeps_back(fighter) else order


def _instruct(fighter: Fighter, order: Order) -> None:
    fighter.order = order
    if order.kind in planning.MELEE and order.weapon:
        fighter.usual = (order.weapon, fighter.usual[1])


@referents("foe")
def foes_in_sight(play: Play) -> list[Referent]:
    monsters, any_foe = play.rules.monsters, play.rules.words.any_foe
    fight = play.fight
    if fight is None:
        groups = list(presence.in_sight(play))
        kinds = [(group.id, monsters[group.monster]) for group in groups]
        named = {
            one.group: (one.name, first_word(one.name)) for one in play.dungeon.people.values() if one.known
        }
        return [
            Referent(
                id,
                name,
                (kind.name, kind.plural, *any_foe, *named.get(id, ())),
            )
            for (id, kind), name in zip(kinds, foe_names.of_groups(play, groups), strict=True)
        ]
    return [
        Referent(
            foe.id, foe.name.removeprefix("the "), (f"{monsters[foe.monster].name} {foe.id[4:]}", *any_foe)
        )
        for foe in fight.foes
    ]
