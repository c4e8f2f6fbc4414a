"""The effects that make, mend and spoil gear and treasure."""

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.events.gear import ItemsLost, MagicWorked
from solo.events.place import Uncovered
from solo.events.traps import TrapStruck
from solo.generate.stocking import treasure
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.kernel.context import Play
from solo.rulebook.schema import effects as fx
from solo.world.party import inventory, stats
from solo.world.party.items import Item
from solo.world.party.members import Member

PRECIOUS = ("key", "prize")  # No roll may put the goal out of reach.


def _damaged(play: Play, one: fx.Mend, member: Member) -> list[Item]:
    return [item for item in (member.armour, member.shield) if item and item.wear]


@effect(fx.Mend, "member", useful=_damaged)
def mend(play: Play, one: fx.Mend, hit: Hit[Member]) -> None:
    for member in hit:
        for item in _damaged(play, one, member):
            item.wear = 0
            play.tell(MagicWorked(member.name, inventory.bare_name(play.rules, item), "mend"))


def _wears_metal(play: Play, one: fx.Corrode, member: Member) -> bool:
    return stats.armour_kind(play.rules, member) == "metal"


@effect(fx.Corrode, "member", useful=_wears_metal)
def corrode(play: Play, one: fx.Corrode, hit: Hit[Member]) -> None:
    for member in hit:
        if member.armour and _wears_metal(play, one, member):
            member.armour.wear += 1
            hit.tell("corrode", member.name)


@effect(fx.Ruin, "member")
def ruin(play: Play, one: fx.Ruin, hit: Hit[Member]) -> None:
    for member in hit:
        if gear := [item for item in member.pack if item.key not in PRECIOUS]:
            item = play.dice.pick(gear, "ruined gear", play.delve.room)
            play.tell(TrapStruck("gear", member.name, item=inventory.phrase(play.rules, item)))
            inventory.remove(member, item)


@effect(fx.Lose)
def lose(play: Play, one: fx.Lose, hit: Hit[Member]) -> None:
    count = min(play.dice.total(one.amount, "gear lost"), inventory.count(play.party, one.key))
    if count > 0 and one.key not in PRECIOUS:
        inventory.use_up(play.party, one.key, count)
        play.tell(ItemsLost(inventory.phrase(play.rules, Item(one.key, count))))


@effect(fx.Conjure)
def conjure(play: Play, one: fx.Conjure, hit: Hit[Member]) -> None:
    made = Item(one.key, max(1, play.dice.total(one.amount, "conjure", hit.user.name, seen=True)))
    play.tell(MagicWorked(hit.user.name, inventory.phrase(play.rules, made), "conjure"))
    if left := inventory.stow(play.rules, play.party, made):
        inventory.add(play.room.loot, left)


@effect(fx.Treasure)
def leave_treasure(play: Play, one: fx.Treasure, hit: Hit[Member]) -> None:
    rules, depth = play.rules, play.dungeon.depth(play.room)
    stream = hit.cause.stream or Stream(play.dungeon.seed, "treasure", str(play.dice.die(10**6, "treasure")))
    found = [Item(key) for key in one.items]
    if one.gold and (gold := treasure.at_depth(rules, stream.total(one.gold), depth)) > 0:
        found.append(Item("gold", gold))
    if one.find and (item := treasure.find(rules, stream, one.find, depth)):
        found.append(item)
    if found:
        heap: list[Item] = []
        for item in found:
            inventory.add(heap, replace(item))
        play.tell(Uncovered([inventory.phrase(rules, item) for item in heap]))
    for item in found:
        inventory.add(play.room.loot, item)
