"""Journeys to a dungeon and back. They cost days, food and risk."""

from typing import Final

from solo.events.town import (
    Access,
    HazardMet,
    HazardPassed,
    Hungered,
    JourneyBegun,
    SiteListed,
    TownNews,
    TownReached,
)
from solo.generate.stocking import threat
from solo.play.core import checks
from solo.play.explore import delves
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import always_offers, asks, question, runs, verb
from solo.play.town import (
    calendar,
    company,
    holdings,
    ledger,
    lore,
    patrons,
    region,
    resupply,
    rivals,
    road_effects,
    scenes,
    services,
)
from solo.play.town.ledger import campaign
from solo.rulebook.schema.town import Hazard
from solo.world.commands import Command
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.town import InTown, Journey, OnTheRoad, Site, Tidings

asks(OnTheRoad, "road")
always_offers("road", "pay", "press_on", "detour")


def days_to(play: Play, site: Site) -> int:
    """The `speed` perk shortens a journey only by land."""
    slot = region.slot_of(play, site)
    return slot.days if slot.by == "ship" else holdings.discounted(play, slot.days, "speed")


def food_for(play: Play, days: int) -> int:
    return days * play.rules.town.roads.food * len(play.party.members)


def display(play: Play) -> None:
    for site in campaign(play).sites:
        slot, days = region.slot_of(play, site), days_to(play, site)
        how: Access = "won" if site.won else slot.by if days else "near"
        food = food_for(play, 2 * days)
        grade = threat.in_words(play.rules, site.threat)
        play.tell(SiteListed(how, site.title, slot.size, slot.where, days, site.danger + 1, food, grade))
    rivals.remind(play)


@verb("depart", "town")
def _depart(play: Play, command: Command) -> Deed:
    site = region.find(play, command.target)
    by = region.slot_of(play, site).by
    if by != "foot" and not holdings.perk(play, by):
        raise Refused(f"needs_passage.{by}", title=site.title)

    def depart() -> None:
        resupply.pay_tax_and_shares(play)
        services.collect(play)
        _give_charity(play)
        patrons.see_off(play, site)
        if campaign(play).purse:
            play.tell(TownNews("purse_left"))
        play.finish(question(play, InTown))
        campaign(play).away = site.id
        holdings.take_along(play)
        take_the_road(play, site, homeward=False)

    return Deed(depart)


def _give_charity(play: Play) -> None:
    """A party with no money and no light is given `town.charity`."""
    charity = play.rules.town.charity
    if not ledger.funds(play) and not any(inventory.has(play.party, key) for key in charity):
        play.tell(TownNews("charity"))
        for key, count in charity.items():
            services.hand_over(play, Item(key, count, value=0))


def take_the_road(play: Play, site: Site, homeward: bool) -> None:
    days = days_to(play, site)
    how: Final = ("home" if days else "near_home") if homeward else "out" if days else "near"
    play.tell(JourneyBegun(how, campaign(play).town if homeward else site.title, days))
    play.push(Journey(days, homeward, scene_at=days // 2))


def shake_off_passing_conditions(play: Play) -> None:
    """Those that are counted in turns, or end with a spell, don't outlast a walk in the open air."""
    kinds = play.rules.conditions
    for member in play.party.members:
        lasting = {key: n for key, n in member.conditions.items() if kinds[key].lasts in ("night", "lifted")}
        member.conditions = lasting


def _hazards(play: Play) -> tuple[Hazard, ...]:
    roads, site = play.rules.town.roads, region.find(play, campaign(play).away)
    return roads.sea if region.slot_of(play, site).by == "ship" else roads.land


@runs(Journey)
def _travel_a_day(play: Play, journey: Journey) -> None:
    if journey.days == journey.scene_at:
        journey.scene_at = -1
        play.push(journey)
        scenes.on_the_road(play, journey.homeward)
        return
    if journey.days <= 0:
        (_reach_town if journey.homeward else _arrive)(play)
        return
    journey.days -= 1
    play.push(journey)
    _eat(play)
    calendar.pass_days(play, 1)
    risk = holdings.discounted(play, play.rules.town.roads.hazard_percent, "safety")
    day = str(campaign(play).day)
    if play.dice.chance(risk, 100, "hazard", day):
        index = _deal_hazard(play, day)
        hazard = _hazards(play)[index]
        play.tell(HazardMet(hazard.text, _toll(play, hazard), hazard.detour))
        play.push(OnTheRoad(index))


def _deal_hazard(play: Play, day: str) -> int:
    """None comes again until all have."""
    books, hazards = campaign(play), _hazards(play)
    cards = [hazard.text for hazard in hazards]
    if all(card in books.dealt for card in cards):
        books.dealt = [card for card in books.dealt if card not in cards]
    card = play.dice.pick([card for card in cards if card not in books.dealt], "which hazard", day)
    books.dealt.append(card)
    return cards.index(card)


def _eat(play: Play) -> None:
    mouths = len(play.party.members)
    if ledger.pay(play, food_for(play, 1), "food"):
        return
    if inventory.count(play.party, "rations") >= mouths:
        inventory.use_up(play.party, "rations", mouths)
    else:
        play.tell(Hungered())
        _hurt_everyone(play, play.rules.town.roads.hunger)


def _hurt_everyone(play: Play, damage: str) -> int:
    """Damage every member, to no less than 1 hp."""
    amount = max(0, play.dice.total(damage, "road damage", str(campaign(play).day)))
    for member in play.party.members:
        member.hp = max(1, member.hp - amount)
    return amount


def _toll(play: Play, hazard: Hazard) -> int:
    return hazard.toll * company.level(play)


def _met(play: Play) -> tuple[OnTheRoad, Hazard]:
    road = question(play, OnTheRoad)
    return road, _hazards(play)[road.hazard]


@verb("pay", "road")
def _pay_toll(play: Play, command: Command) -> Deed:
    road, hazard = _met(play)
    ledger.require(play, _toll(play, hazard))

    def pay() -> None:
        play.finish(road)
        play.tell(HazardPassed("told", hazard.paid))
        ledger.pay(play, _toll(play, hazard), "tolls")

    return Deed(pay)


@verb("detour", "road")
def _detour(play: Play, command: Command) -> Deed:
    road, hazard = _met(play)

    def detour() -> None:
        play.finish(road)
        question(play, Journey).days += hazard.detour
        play.tell(HazardPassed("detour", amount=hazard.detour))

    return Deed(detour)


@verb("press_on", "road")
def _press_on(play: Play, command: Command) -> Deed:
    road, hazard = _met(play)

    def press_on() -> None:
        play.finish(road)
        leader = checks.best(play, hazard.ability)
        if checks.margin(play, leader, hazard.ability, "road", play.rules.town.roads.brave_target) >= 0:
            play.tell(HazardPassed("told", hazard.braved))
            return
        play.tell(HazardPassed("hurt", hazard.failed, _hurt_everyone(play, hazard.damage)))
        holdings.risk_mishap(play)
        if hazard.robs and (lost := road_effects.rob(play, prize=False)):
            play.tell(HazardPassed("robbed", lost))

    return Deed(press_on)


def _arrive(play: Play) -> None:
    site = region.find(play, campaign(play).away)
    dungeon = region.dungeon_of(play, site)
    site.dungeon = None  # A save would turn two references into two copies, so only the game keeps one.
    if site.left:
        region.change_in_absence(play, site, dungeon)
    old_lore, site.fresh_lore = site.lore[: len(site.lore) - site.fresh_lore], 0
    if old_lore:
        play.tell(TownNews("recalled"))
    for told in old_lore:
        lore.tell(play, site, told)
    others = (link.a for link in dungeon.links.values() if link.kind == "exit" and link.a != dungeon.entrance)
    back_door = next(others, "") if holdings.perk(play, "back_door") else ""
    if back_door:
        play.tell(TownNews("back_door"))
    delves.begin(play, dungeon, back_door)


def _reach_town(play: Play) -> None:
    books, town = campaign(play), play.rules.town
    play.tell(TownReached(books.town, books.day))
    holdings.end_trip(play)
    site = region.find(play, books.away)
    books.away, books.sharers = "", len(books.henchmen)
    shake_off_passing_conditions(play)
    robbed = not holdings.perk(play, "safe") and play.dice.chance(
        town.theft_percent, 100, "theft", str(books.day)
    )
    if robbed and (stolen := books.purse * town.theft_share // 100):
        play.tell(TownNews("thieves"))
        ledger.pay(play, stolen, "thieves")
    patrons.welcome(play, site)
    company.test_loyalty(play)
    rivals.run_race(play)
    region.update_sites(play)
    calendar.catch_up(play)
    rivals.start_race(play)
    play.push(Tidings(), InTown())
