"""Harm and healing, saving throws and conditions."""

from solo.events.party import (
    ConditionEnded,
    ConditionGained,
    MemberDied,
    MemberDown,
    MemberHealed,
    MemberHurt,
    SaveRolled,
    WoundEased,
    WoundTurned,
)
from solo.party import carrying, figures
from solo.party.members import Member
from solo.procedures import checks, delves
from solo.procedures.play import Play
from solo.rulebook.schema.magic import SaveKind
from solo.state.party_steps import LyingHelpless

QUEEN = 2


def hurt(play: Play, member: Member, amount: int, cause: str) -> None:
    """Take hit points. The caller tells of the blow; this tells of a Jack, a Queen, a fall or a death."""
    if amount <= 0 or member.dead:
        return
    member.fresh += min(amount, member.hp)
    member.hp = max(0, member.hp - amount)
    play.tell(MemberHurt(member.name, amount, member.hp, cause))
    if member.hp == 0:
        _fall(play, member, cause)
        return
    cure(play, member, "asleep")
    if member.hp * 2 < member.max_hp and member.wound < QUEEN:
        member.wound += 1
        place = play.dice.table(play.rules.tables.hit_location, "hit location", member.name)
        card = "queen" if member.wound == QUEEN else "jack"
        play.tell(WoundTurned(member.name, card, place, figures.wound_penalty(play.rules, member)))


def _fall(play: Play, member: Member, cause: str) -> None:
    recovery = play.rules.party.recovery
    member.downs += 1
    if member.downs >= recovery.downs_to_die:
        kill(play, member, cause, "again" if member.downs > 1 else "slain")
        return
    member.cause = cause
    member.wound = min(QUEEN, member.wound + 1)
    member.dying = recovery.dying_turns + 1  # The turn in hand doesn't count.
    play.count("downed")
    play.tell(MemberDown(member.name, cause))
    _end_if_all_down(play)


def kill(play: Play, member: Member, cause: str, how: str = "slain") -> None:
    """What the dead carried lies where they fell."""
    if member.dead:
        return
    member.hp = member.dying = 0
    member.dead, member.cause, member.bindable = True, cause, False
    member.conditions.clear()
    play.count("deaths")
    play.tell(MemberDied(member.name, cause, how))
    stray = play.delve.strays.get(member.name)
    member.fell_in = stray.room if stray else play.delve.room
    if room := play.dungeon.rooms.get(member.fell_in):
        for item in member.belongings:
            carrying.add(room.loot, carrying.remove(member, item))
    _end_if_all_down(play)


def _end_if_all_down(play: Play) -> None:
    if any(member.hp > 0 for member in play.party.members):
        return
    for member in play.party.living:
        member.dead, member.dying = True, 0
        play.count("deaths")
    delves.end(play, "dead")


def heal(play: Play, member: Member, amount: int, how: str = "healed") -> None:
    """Any healing brings round one who is down."""
    amount = min(amount, member.max_hp - member.hp)
    if amount <= 0 or member.dead:
        return
    if member.hp == 0 and how != "raised":
        how = "roused"
    member.hp += amount
    member.fresh = max(0, member.fresh - amount)
    member.dying, member.cause = 0, ""
    play.tell(MemberHealed(member.name, amount, member.hp, member.max_hp, how))
    if member.wound and member.hp * 2 > member.max_hp:
        member.wound = 0
        play.tell(WoundEased(member.name))


def saving_throw(play: Play, member: Member, kind: SaveKind, edge: int = 0) -> bool:
    bonus = figures.save_bonus(play.rules, member, kind) + checks.penalty(play, member)
    target = play.rules.party.save_target
    roll = play.dice.against(20, target - bonus, "save", member.name, seen=True, edge=edge)
    made = roll + bonus >= target
    name = "death magic" if kind == "death" else kind
    play.tell(SaveRolled(member.name, name, roll, bonus, roll + bonus, target, "made" if made else "failed"))
    return made


def afflict(play: Play, member: Member, condition: str) -> None:
    afflict_all(play, [member], condition)


def afflict_all(play: Play, members: list[Member], condition: str) -> None:
    """Lay a condition, good or bad, on each who isn't proof against it."""
    rules = play.rules
    entry = rules.conditions[condition]
    touched = []
    for member in members:
        if member.dead:
            continue
        if any(condition in rules.traits[key].immune for key in figures.traits_of(rules, member)):
            play.tell(ConditionGained([member.name], entry.name, entry.text, "immune"))
        else:
            member.conditions[condition] = entry.turns if entry.lasts == "turns" else 0
            touched.append(member.name)
    if touched:
        play.tell(ConditionGained(touched, entry.name, entry.text, "many" if touched[1:] else "one"))
    if entry.helpless and play.helpless:
        # Beneath all else, so that the fight or the trap in hand is played out first.
        play.game.stack.insert(0, LyingHelpless())


def cure(play: Play, member: Member, condition: str) -> None:
    if condition in member.conditions:
        cure_all(play, [member], condition)


def cure_all(play: Play, members: list[Member], condition: str) -> None:
    freed = [member.name for member in members if member.conditions.pop(condition, None) is not None]
    if freed:
        name = play.rules.conditions[condition].name
        play.tell(ConditionEnded(freed, name, "many" if freed[1:] else "one"))
