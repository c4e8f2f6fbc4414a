"""Binding wounds, tending the fallen, the wearing off of conditions, and sleep."""

from collections.abc import Iterator
from operator import attrgetter

from solo.dungeon.model import Link
from solo.events.exploring import Darkness
from solo.events.party import Camped, NightPassed, StillDying
from solo.party import carrying, figures
from solo.party.members import Member
from solo.procedures import challenges, light, mapping, turn, wounds
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import offers, runs, verb
from solo.state.commands import Command
from solo.state.exploring import EndTurn
from solo.state.party_steps import Camping, LyingHelpless

_conditions = attrgetter("conditions")


def end_of_turn(play: Play) -> None:
    for member in play.party.members:
        if member.hp < member.max_hp and (knit := figures.bonus(play.rules, member, "regeneration")):
            wounds.heal(play, member, knit, "knit")
        if member.dying:
            _sink(play, member)
    if any(map(_conditions, play.party.members)):
        _wear_off(play)


def _sink(play: Play, member: Member) -> None:
    member.dying -= 1
    if member.dying:
        play.tell(StillDying(member.name))
        play.interrupt()
    else:
        wounds.kill(play, member, member.cause, "untended")


def _wear_off(play: Play) -> None:
    ended: dict[str, list[Member]] = {}
    for member in play.party.members:
        for key, left in member.conditions.items():
            if left == 1:
                ended.setdefault(key, []).append(member)
            elif left:
                member.conditions[key] = left - 1
    for key, members in ended.items():
        wounds.cure_all(play, members, key)


def _lift(play: Play, members: list[Member], *lasting: str) -> None:
    for key in dict.fromkeys(key for member in members for key in member.conditions):
        if play.rules.conditions[key].lasts in lasting:
            wounds.cure_all(play, members, key)
            if key == "light" and play.delve.room and not play.delve.ended and not light.lit(play):
                play.tell(Darkness())
                play.interrupt()
                mapping.on_moved(play)


def spells_end(play: Play) -> None:
    _lift(play, play.party.members, "spell")


@runs(LyingHelpless)
def lie_helpless(play: Play, step: LyingHelpless) -> None:
    """Time passes until someone comes round. Waiting does nothing for one who is held by a trap."""
    if not play.helpless:
        return
    rules, standing = play.rules, play.party.able
    if any(left and rules.conditions[key].helpless for m in standing for key, left in m.conditions.items()):
        play.tell(Camped("helpless"))
        play.push(EndTurn(), step)


# Binding and tending


def allow_binding(play: Play) -> None:
    """After a fight or a trap, whoever it hurt may have their wounds bound once."""
    for member in play.party.living:
        if member.fresh:
            member.bindable, member.fresh = True, 0


def patients(play: Play) -> list[Member]:
    return [m for m in play.party.present if m.hp == 0 or (m.bindable and m.hp < m.max_hp)]


def bind(play: Play, member: Member) -> None:
    """Bind one member's wounds, which tends them if they are down."""
    skill = figures.party_bonus(play.rules, play.party, "binding")
    amount = play.dice.total(play.rules.party.recovery.binding, "bind wounds", member.name, seen=True) + skill
    member.bindable = False
    wounds.heal(play, member, max(1, amount), "bound")
    member.fresh = 0


@verb("bind")
def bind_wounds(play: Play, command: Command) -> Deed:
    """One action binds everyone who can be, whoever was named."""
    if not patients(play):
        hurt = any(member.hp < member.max_hp for member in play.party.present)
        raise Refused("already_bound" if hurt else "nobody_hurt")
    if play.helpless:
        raise Refused("nobody_able")

    def do() -> None:
        for member in patients(play):
            bind(play, member)

    return Deed(do, action="bind")


@offers("explore", 2)
def offer_binding(play: Play) -> Iterator[Command]:
    yield Command("bind")


# Sleep


def night(play: Play) -> None:
    """A night under a roof, with a meal provided. It puts the last delve behind everyone."""
    for member in play.party.living:
        member.downs = 0
    _sleep(play, play.party.living, [])


def camp_night(play: Play) -> None:
    """A night on the party's own rations. If they run short, the worst hurt eat first."""
    sleepers = sorted(play.party.present, key=lambda member: member.hp - member.max_hp)
    meals = min(len(sleepers), carrying.count(play.party, "rations"))
    carrying.use_up(play.party, "rations", meals)
    _sleep(play, sleepers[:meals], sleepers[meals:])


def _sleep(play: Play, fed: list[Member], hungry: list[Member]) -> None:
    for member in fed:
        member.hp, member.wound, member.spent = member.max_hp, 0, []
        member.dying, member.cause, member.fresh, member.bindable = 0, "", 0, False
    for members, how in ((fed, "fed"), (hungry, "hungry")):
        if members:
            play.tell(NightPassed([member.name for member in members], how))
    for member in hungry:
        wounds.heal(play, member, 1)
    _lift(play, fed + hungry, "turns", "spell", "night")
    play.party.camp, play.party.slept = "", 0
    refresh(play)


def refresh(play: Play) -> None:
    play.delve.fatigued, play.delve.rest_by = False, 0


def _way_out(play: Play) -> Link | None:
    links = [play.dungeon.links[link] for link in play.room.links]
    return next((link for link in links if link.kind == "exit" and not link.hidden and not link.shut), None)


@verb("camp")
def camp(play: Play, command: Command) -> Deed:
    if dying := [member.name for member in play.party.present if member.dying]:
        raise Refused("camp_dying", who=dying)
    if not carrying.has(play.party, "rations"):
        raise Refused("camp_hungry")
    whole = all(member.able and "held" not in member.conditions for member in play.party.living)
    if whole and (way := _way_out(play)) and not challenges.bars(play, way):
        beside = play.delve.crossed or play.delve.came_by == way.id
        return Deed(lambda: _camp_outside(play), "camp", None if beside else way.a_cell)
    return Deed(lambda: _camp_inside(play))


def _camp_outside(play: Play) -> None:
    play.tell(Camped("outside"))
    camp_night(play)
    challenges.on_stir(play)


def _camp_inside(play: Play) -> None:
    party = play.party
    resumed = party.camp == play.delve.room and party.slept > 0
    if not resumed:
        party.camp, party.slept = play.delve.room, 0
    play.tell(Camped("again" if resumed else "inside"))
    play.push(Camping())


@runs(Camping)
def keep_watch(play: Play, step: Camping) -> None:
    if play.party.slept >= play.rules.party.recovery.camp_turns:
        camp_night(play)
        return
    play.party.slept += 1
    refresh(play)
    turn.spend_all(play, "camp")
    play.push(EndTurn(), step)


@offers("explore", 85)
def offer_camp(play: Play) -> Iterator[Command]:
    if any(member.wound or len(member.spent) > 1 for member in play.party.present):
        yield Command("camp")
