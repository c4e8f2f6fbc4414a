"""The effects that work on the party's own members."""

from solo.events.gear import MagicHurt, MagicWorked
from solo.party import carrying
from solo.party.items import Item
from solo.party.members import Member
from solo.procedures import light, looking, mapping, moving, recovery, wounds
from solo.procedures.effects import EVERYONE, effect
from solo.procedures.play import Play
from solo.rulebook.schema.magic import Effect


def _touched(play: Play, user: Member, target: str) -> list[Member]:
    return play.party.present if target == EVERYONE else [play.party.named(target) or user]


def _amount(play: Play, work: Effect, member: Member) -> int:
    return max(0, play.dice.total(work.amount, work.kind, member.name, seen=True))


def _afflictions(play: Play, member: Member, key: str) -> list[str]:
    """With no key, all that are bad. Only getting out of a trap ends being held."""
    if key:
        return [key] if key in member.conditions else []
    return [name for name in member.conditions if not play.rules.conditions[name].good and name != "held"]


def _damaged(member: Member) -> list[Item]:
    return [item for item in (member.armour, member.shield) if item and item.wear]


def would_change(play: Play, work: Effect, member: Member) -> bool:
    """Whether an effect would do anything to a member, so that none is wasted by a slip."""
    match work.kind:
        case "heal":
            return member.hp < member.max_hp
        case "cure":
            return bool(_afflictions(play, member, work.key))
        case "condition":
            return member.conditions.get(work.key) != 0
        case "recall":
            return bool(member.spent)
        case "mend":
            return bool(_damaged(member))
        case "refresh":
            return play.delve.fatigued or play.delve.rest_by > 0
        case "homeward":
            return play.delve.room != play.dungeon.entrance
    return True


@effect("heal")
def heal(play: Play, work: Effect, user: Member, target: str) -> None:
    for member in _touched(play, user, target):
        if member.hp < member.max_hp:
            wounds.heal(play, member, _amount(play, work, member))


@effect("harm")
def harm(play: Play, work: Effect, user: Member, target: str) -> None:
    for member in _touched(play, user, target):
        amount = _amount(play, work, member)
        if work.save and not member.dead and wounds.saving_throw(play, member, "spell"):
            amount //= 2
        if amount and member.able:
            play.tell(MagicHurt(member.name, amount))
            wounds.hurt(play, member, amount, work.key or "magic")


@effect("condition")
def lay_condition(play: Play, work: Effect, user: Member, target: str) -> None:
    members = _touched(play, user, target)
    if work.save:
        members = [member for member in members if not wounds.saving_throw(play, member, "spell")]
    dark = not light.lit(play)
    wounds.afflict_all(play, members, work.key)
    if dark and light.lit(play):
        mapping.on_moved(play)
        looking.describe(play)


@effect("cure")
def cure(play: Play, work: Effect, user: Member, target: str) -> None:
    for member in _touched(play, user, target):
        for key in _afflictions(play, member, work.key):
            wounds.cure(play, member, key)


@effect("recall")
def recall(play: Play, work: Effect, user: Member, target: str) -> None:
    for member in _touched(play, user, target):
        if member.spent:
            member.spent = sorted(member.spent, reverse=True)[_amount(play, work, member) :]
            play.tell(MagicWorked(member.name, "", "recall"))


@effect("mend")
def mend(play: Play, work: Effect, user: Member, target: str) -> None:
    for member in _touched(play, user, target):
        for item in _damaged(member):
            item.wear = 0
            play.tell(MagicWorked(member.name, carrying.bare_name(play.rules, item), "mend"))


@effect("refresh")
def refresh(play: Play, work: Effect, user: Member, target: str) -> None:
    recovery.refresh(play)
    play.tell(MagicWorked(user.name, "", "refresh"))


@effect("raise")
def raise_dead(play: Play, work: Effect, user: Member, target: str) -> None:
    member = play.party.named(target) or next((m for m in play.party.members if m.dead), user)
    if member.dead:
        member.dead = member.absent = False
        member.wound = wounds.QUEEN
        wounds.heal(play, member, max(1, _amount(play, work, member)), "raised")


@effect("conjure")
def conjure(play: Play, work: Effect, user: Member, target: str) -> None:
    made = Item(work.key, max(1, _amount(play, work, user)))
    play.tell(MagicWorked(user.name, carrying.item_name(play.rules, made), "conjure"))
    if left := carrying.stow(play.rules, play.party, made):
        carrying.add(play.room.loot, left)


@effect("homeward")
def homeward(play: Play, work: Effect, user: Member, target: str) -> None:
    play.tell(MagicWorked(user.name, "", "homeward"))
    moving.put(play, play.dungeon.entrance)
