"""Taking up, putting away and handing over gear, and the marching order."""

from collections.abc import Iterator
from typing import Literal

from solo.events.gear import Equipped, Equipping, ItemGiven, Unequipped
from solo.events.party import OrderChanged
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import VERBS, offers, verb
from solo.play.party import looting
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import Armour, ItemKind, Shield, Weapon
from solo.terms import Action, Prompt
from solo.world.commands import Command
from solo.world.party import equipment, inventory, stats
from solo.world.party.items import Item
from solo.world.party.members import Member

GEAR_PROMPTS: tuple[Prompt, ...] = ("explore", "town")
_SLOTS: dict[type, Equipping] = {Weapon: "weapon", Shield: "shield", Armour: "armour", ItemKind: "worn"}


def _here(play: Play, name: str) -> Member:
    member = play.party.named(name)
    if member is None or member.dead or member.absent:
        raise Refused("member_not_here", who=name)
    return member


def _packed(member: Member, item: Item) -> bool:
    return any(item is other for other in member.pack)


def _change_of_armour(play: Play, item: Item) -> Literal["", Action]:
    """Armour takes an action to put on or off, where time counts."""
    return "armour" if item.key in play.rules.armour and not play.game.stack else ""


def _keeps_a_hand(rules: Rules, member: Member, key: str) -> bool:
    kind = rules.gear[key]
    if isinstance(kind, Weapon):
        return kind.hands + bool(member.shield) < stats.HANDS
    return not (isinstance(kind, Shield) and member.weapon)


def _next_light_bearer(play: Play, member: Member) -> Member | None:
    return next((m for m in play.acting if m is not member and stats.free_hand(play.rules, m)), None)


def _gain(rules: Rules, member: Member, item: Item) -> int:
    """Roughly how much better off a member would be with a thing equipped."""
    kind = rules.gear[item.key]
    if equipment.why_unusable(rules, member, item.key):
        return -1
    if isinstance(kind, Armour):
        now = stats.armour_class(rules, member, armour=False) - stats.armour_class(rules, member)
        return rules.party.unarmoured - (kind.ac - kind.plus + item.wear) - now
    if isinstance(kind, Weapon):
        held = stats.weapon_of(rules, member)
        return max(kind.plus - held.plus, not member.weapon and not kind.ammunition)
    if isinstance(kind, Shield):
        if member.shield:
            return kind.plus - rules.shields[member.shield.key].plus
        return stats.free_hand(rules, member) and not member.holds_light
    if equipment.displaced(rules, member, item.key):
        return 0
    return 1 + any(skill in kind.bonus for skill in rules.classes[member.calling].skills)


def _taker(play: Play, holder: Member, item: Item, who: str) -> Member:
    """Whoever was named; or else its holder, unless someone else would gain more by it."""
    if who:
        return _here(play, who)
    if item.key in play.rules.weapons and not play.rules.gear[item.key].magic:
        able = [m for m in (holder, *play.party.able) if not equipment.why_unusable(play.rules, m, item.key)]
        return able[0] if able else holder
    return max((holder, *play.party.able), key=lambda member: _gain(play.rules, member, item))


@verb("equip", *GEAR_PROMPTS)
def check_equip(play: Play, command: Command) -> Deed:
    rules = play.rules
    found = inventory.find(play.party, command.target, command.who)
    if found is None:
        raise Refused("not_carried")
    holder, item = found
    name = inventory.bare_name(rules, item)
    member = _taker(play, holder, item, command.who)
    if any(other.id == item.id for other in member.equipped) or not (command.who or _packed(holder, item)):
        raise Refused("already_equipped", who=member.name if command.who else holder.name, name=name)
    if why := equipment.why_unusable(rules, member, item.key):
        raise Refused(
            f"cannot_equip.{why}", who=member.name, name=name, calling=rules.classes[member.calling].name
        )
    if member is not holder and not inventory.room_for(rules, member, item):
        raise Refused("overloaded", who=member.name)
    needs_the_hand = member.holds_light and not _keeps_a_hand(rules, member, item.key)
    if needs_the_hand and not _next_light_bearer(play, member):
        raise Refused("hand_holds_light", who=member.name)
    return Deed(lambda: _equip(play, member, holder, item), _change_of_armour(play, item))


def lacking_shields(play: Play) -> list[Member]:
    """Those who could carry one, and have none."""
    shields = [Item(key) for key in play.rules.shields]
    bare = [member for member in play.party.able if not member.shield]
    return [member for member in bare if any(_gain(play.rules, member, one) > 0 for one in shields)]


def take_up_shields(play: Play, key: str, who: str) -> None:
    """A new shield is no use in a pack."""
    for member in lacking_shields(play) if key in play.rules.shields else ():
        spare = [pair for pair in inventory.owned(play.party, key, "") if _packed(*pair)]
        if spare and who in ("", member.name) and not equipment.why_unusable(play.rules, member, key):
            _equip(play, member, *spare[0])


def _fits(play: Play, member: Member, suit: str) -> bool:
    if suit not in member.fits:
        member.fits[suit] = play.dice.chance(play.rules.party.fit_in_six, 6, "fit", member.name, seen=True)
    return member.fits[suit]


def _equip(play: Play, member: Member, holder: Member, item: Item) -> None:
    rules, kind = play.rules, play.rules.gear[item.key]
    name = inventory.bare_name(rules, item)
    how = _SLOTS[type(kind)]
    if isinstance(kind, Armour) and kind.fitted:
        how = "fits" if _fits(play, member, item.key) else "misfit"
    with looting.watching_pace(play):
        if how != "misfit":
            one = inventory.remove(holder, item, 1)
            member.pack.append(one)
            if gone := equipment.equip(rules, member, one):
                play.tell(Unequipped(member.name, [f"the {inventory.bare_name(rules, i)}" for i in gone]))
        play.tell(Equipped(member.name, name, stats.armour_class(rules, member), how))
        _pass_the_light(play, member)


def _pass_the_light(play: Play, member: Member) -> None:
    light = play.delve.light
    if light and member.holds_light and not stats.free_hand(play.rules, member):
        heir = _next_light_bearer(play, member) or member
        member.holds_light, heir.holds_light, light.bearer = False, True, heir.name
        play.tell(ItemGiven(heir.name, f"the {light.kind}"))


@verb("unequip", *GEAR_PROMPTS)
def unequip(play: Play, command: Command) -> Deed:
    for member, item in inventory.owned(play.party, command.target, command.who):
        if not _packed(member, item):
            return Deed(lambda: _unequip(play, member, item), _change_of_armour(play, item))  # noqa: B023
    raise Refused("not_equipped")


def _unequip(play: Play, member: Member, item: Item) -> None:
    with looting.watching_pace(play):
        equipment.unequip(member, item)
        play.tell(Unequipped(member.name, [f"the {inventory.bare_name(play.rules, item)}"]))


@offers("explore", 60)
def offer_better_gear(play: Play) -> Iterator[Command]:
    """Magic that lies unused in a pack, and a weapon for an empty hand."""
    rules, able = play.rules, play.party.able
    unarmed = any(not member.weapon for member in able)
    for holder in able:
        for item in holder.pack:
            kind = rules.gear[item.key]
            if isinstance(kind, ItemKind) and not kind.worn:
                continue
            if kind.magic or (unarmed and isinstance(kind, Weapon)):
                member = max((holder, *able), key=lambda member: _gain(rules, member, item))
                if _gain(rules, member, item) > 0:
                    yield Command("equip", target=item.id, who=member.name)


@verb("give", *GEAR_PROMPTS)
def give(play: Play, command: Command) -> Deed:
    """The item is `using`, and its new owner the `target`. Unless told how many, it is one stack."""
    rules, taker = play.rules, _here(play, command.target)
    held = inventory.stacks(play.party, command.using)
    if taker.dying and held and getattr(rules.gear[held[0][1].key], "kind", "") == "potion":
        return VERBS["use", "explore"](play, Command("use", taker.name, command.using))
    others = [(m, item) for m, item in held if m is not taker and command.who in ("", m.name)]
    if not others:
        if held and command.who in ("", taker.name):
            raise Refused("already_has", who=taker.name)
        raise looting.not_carried(command)
    others = [pair for pair in others if _packed(*pair)] or others[:1]
    item = others[0][1]
    count = looting.how_many(command, sum(i.count for _, i in others) if command.number else item.count)
    whole = Item(item.key, count, item.name, item.value, item.weight, item.tag, item.wear)
    if inventory.room_for(rules, taker, whole) < count:
        raise Refused("overloaded", who=taker.name)

    def do() -> None:
        with looting.watching_pace(play):
            owed = count
            for giver, stack in others:
                owed -= inventory.remove(giver, stack, owed).count if owed else 0
            play.tell(ItemGiven(taker.name, inventory.phrase(rules, whole)))
            inventory.add(taker.pack, whole)

    return Deed(do)


# The marching order


def _reorder(play: Play, members: list[Member]) -> Deed:
    names = [member.name for member in members if not member.dead]
    if names == [member.name for member in play.party.living]:
        raise Refused("order_unchanged")

    def do() -> None:
        play.party.members[:] = members
        play.tell(OrderChanged(names))

    return Deed(do)


@verb("march", *GEAR_PROMPTS)
@verb("march_last", *GEAR_PROMPTS)
def march(play: Play, command: Command) -> Deed:
    member, living = _here(play, command.target), play.party.living
    place = len(living) if command.verb == "march_last" else 1 if command.number is None else command.number
    if not 1 <= place <= len(living):
        raise Refused("no_such_rank", size=len(living))
    order = [other for other in living if other is not member]
    order.insert(place - 1, member)
    return _reorder(play, order + [other for other in play.party.members if other.dead])


@verb("swap_places", *GEAR_PROMPTS)
def swap_places(play: Play, command: Command) -> Deed:
    one, other = _here(play, command.target), _here(play, command.using)
    return _reorder(play, [other if m is one else one if m is other else m for m in play.party.members])
