"""Selling, restocking and resting: one at a time, or all in one command."""

from collections.abc import Iterator

from solo.events.town import DebtStands, ShieldsLacking, TownNews
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, verb
from solo.play.party import gear, looting, recovery
from solo.play.town import calendar, holdings, ledger, services, wares
from solo.play.town.ledger import campaign
from solo.world.commands import Command
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.town import Tidings


def sale_price(play: Play, item: Item) -> int:
    """Treasure sells for its worth, and anything else for a part of it."""
    worth = inventory.worth(play.rules, item)
    if inventory.is_treasure(play.rules, item):
        return worth
    price = worth * play.rules.town.resale_percent // 100
    return price * play.rules.town.worn_percent // 100 if item.wear else price


def sell_loot(play: Play) -> None:
    """Sell all treasure, then pay the tax and the henchmen's shares on the last haul."""
    party = play.party
    worth, prizes = inventory.treasure(play.rules, party), 0
    for member in party.members:
        prizes += sum(inventory.worth(play.rules, item) for item in member.pack if item.key == "prize")
        inventory.take_treasure_from(play.rules, member)
    ledger.receive(play, worth, "loot")
    ledger.receive(play, prizes * holdings.perk(play, "patron") // 100, "patron")
    pay_tax_and_shares(play)


def pay_tax_and_shares(play: Play) -> None:
    """What can't be paid now is owed, and comes out of the next sale."""
    books, town = campaign(play), play.rules.town
    sharers = len(books.henchmen) if books.sharers is None else books.sharers
    books.tax_owed += holdings.discounted(play, ledger.share(books.haul, town.tax_percent), "tax_relief")
    books.shares_owed += ledger.share(books.haul, town.henchman_share * sharers)
    books.haul, books.sharers = 0, None
    books.tax_owed -= ledger.pay_towards(play, books.tax_owed, "tax")
    books.shares_owed -= ledger.pay_towards(play, books.shares_owed, "shares")
    if owed := books.tax_owed + books.shares_owed:
        play.tell(DebtStands(owed))


def shortfall(play: Play) -> list[Item]:
    """What the party lacks of its usual kit, with ammunition for the weapons that it has."""
    rules, party, town = play.rules, play.party, play.rules.town
    wanted = dict(town.kit)
    for key, each in town.kit_each.items():
        wanted[key] = wanted.get(key, 0) + each * len(party.members)
    for member in party.members:
        weapons = [weapon for item in member.belongings if (weapon := rules.weapons.get(item.key))]
        for key in dict.fromkeys(weapon.ammunition for weapon in weapons if weapon.ammunition):
            wanted[key] = wanted.get(key, 0) + town.ammunition
    return [
        Item(key, short)
        for key, count in wanted.items()
        if (short := count - inventory.count(party, key)) > 0
    ]


def lodging(play: Play) -> int:
    return 0 if holdings.perk(play, "home") else play.rules.town.lodging * len(play.party.members)


def bill(play: Play) -> int:
    """What restocking and a night's lodging would cost."""
    return sum(wares.cost_of(play, item) for item in shortfall(play)) + lodging(play)


def _restock(play: Play, keeping: int = 0) -> None:
    total, bought, lacking = 0, [], shortfall(play)
    for item in lacking:
        cost = wares.cost_of(play, item)
        if total + cost + keeping <= ledger.funds(play):
            total += cost
            bought.append(item)
    ledger.pay(play, total, "kit", ", ".join(inventory.item_name(play.rules, item) for item in bought))
    for item in bought:
        shooters = (m.name for m in play.party.members if inventory.in_pack(m, item.key))
        services.hand_over(play, item, next(shooters, ""))
    if len(bought) < len(lacking):
        play.tell(TownNews("short"))


def _sleep(play: Play) -> None:
    """With no money for a bed, a night in a barn mends only part of each wound."""
    paid = ledger.pay(play, lodging(play), "lodging")
    lacking = [(member, member.max_hp - member.hp) for member in play.party.members]
    if not paid:
        play.tell(TownNews("barn"))
    recovery.night(play)
    for member, lack in () if paid else lacking:
        member.hp -= lack * play.rules.town.barn_percent // 100
    campaign(play).rested = True
    calendar.pass_days(play, 1)
    play.push(Tidings())


@verb("resupply", "town")
def _resupply(play: Play, command: Command) -> Deed:
    def resupply() -> None:
        sell_loot(play)
        _restock(play, keeping=min(lodging(play), ledger.funds(play)))
        if bare := gear.lacking_shields(play):
            play.tell(ShieldsLacking([member.name for member in bare]))
        _sleep(play)

    return Deed(resupply)


@verb("sell_loot", "town")
def _sell_loot(play: Play, command: Command) -> Deed:
    if not any(
        inventory.is_treasure(play.rules, item) for member in play.party.members for item in member.pack
    ):
        raise Refused("no_loot_to_sell")
    return Deed(lambda: sell_loot(play))


@verb("restock", "town")
def _restock_kit(play: Play, command: Command) -> Deed:
    if not shortfall(play):
        raise Refused("kit_complete")
    return Deed(lambda: _restock(play))


@verb("rest", "town")
@verb("camp", "town")
@verb("wait", "town")
def _stay_the_night(play: Play, command: Command) -> Deed:
    return Deed(lambda: _sleep(play))


@verb("sell", "town")
def _sell(play: Play, command: Command) -> Deed:
    held = inventory.owned(play.party, command.target, command.who)
    if not held:
        raise looting.not_carried(command)
    member, item = held[0]
    count = command.number or (item.count if inventory.is_treasure(play.rules, item) else 1)
    if not 0 < count <= item.count:
        raise Refused("not_so_many", have=item.count)
    lot = Item(item.key, count, item.name, item.value, wear=item.wear)
    name = inventory.item_name(play.rules, lot)
    if not sale_price(play, lot):
        raise Refused("no_buyer", name=name)

    def sell() -> None:
        inventory.remove(member, item, count)
        ledger.receive(play, sale_price(play, lot), "sale", name)
        pay_tax_and_shares(play)

    return Deed(sell)


@offers("town", 10)
def _offer_resupply(play: Play) -> Iterator[Command]:
    if not campaign(play).rested or any(member.hp < member.max_hp for member in play.party.members):
        yield Command("resupply")
