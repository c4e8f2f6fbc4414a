"""Going round the town and buying. Nothing is paid for until its price has been shown."""

from collections.abc import Iterator

from solo.dice.keyed import Stream
from solo.events.town import PlaceVisited, Purchased, TownNews
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import asks, offers, question, referents, verb
from solo.play.party import gear
from solo.play.town import calendar, company, holdings, journeys, ledger, region, services, townsfolk, wares
from solo.play.town.ledger import campaign
from solo.play.town.wares import Ware
from solo.rulebook.schema.town import ABOUT_A_SITE, Offer
from solo.world.commands import Command, Referent
from solo.world.party import inventory
from solo.world.town import Bargain, Errand, InTown

asks(InTown, "town")
asks(Bargain, "bargain")

GATE = "gate"
BANK = "counting_house"


@verb("visit", "town")
def _visit(play: Play, command: Command) -> Deed:
    place = play.rules.town.places.get(command.target)
    if place is None:
        raise Refused("which_place", places=[place.name for place in play.rules.town.places.values()])

    def visit() -> None:
        here = question(play, InTown)
        here.place, here.talking = command.target, ""
        play.tell(
            PlaceVisited(place.name, Stream(play.game.setup.seed, "look", command.target).pick(place.looks))
        )
        if command.target == GATE:
            journeys.display(play)
        wares.display(play, command.target)
        townsfolk.show_who_is_at(play, command.target)

    return Deed(visit)


@verb("go_back", "town")
def _to_the_square(play: Play, command: Command) -> Deed:
    def leave() -> None:
        here = question(play, InTown)
        here.place = here.talking = ""
        play.tell(TownNews("square"))

    return Deed(leave)


@verb("buy", "town")
def _buy(play: Play, command: Command) -> Deed:
    """A ware that is on display with its price is bought at once. Any other is quoted first."""
    ware = wares.find(play, command.target)
    if command.number is not None and (command.number < 1 or (ware.offer and command.number > 1)):
        raise Refused("one_at_a_time" if command.number > 1 else "not_for_sale")
    lots = -(-(command.number or 1) // ware.lot)
    if ware.offer and services.about_a_site(ware.offer) and not command.using:
        _check_some_site(play, ware)
    else:
        wares.check(play, ware, lots, command.using)
        here = question(play, InTown)
        if here.place == ware.place and not here.talking and lots == 1:
            return Deed(lambda: _purchase(play, ware, lots, command.using, command.who or command.using))

    def quote() -> None:
        wares.quote(play, ware, lots, command.using)
        play.push(Bargain(ware.id, lots, command.using, command.who or command.using))

    return Deed(quote)


def _check_some_site(play: Play, ware: Ware) -> None:
    refusals = []
    for site in campaign(play).sites:
        try:
            return wares.check(play, ware, 1, site.id)
        except Refused as refused:
            refusals.append(refused)
    raise refusals[-1]


@verb("train", "town")
def _train(play: Play, command: Command) -> Deed:
    offers = play.rules.town.offers.items()
    key = next(
        (key for key, offer in offers if any(benefit.kind == "train" for benefit in offer.benefits)), ""
    )
    return _buy(play, Command("buy", key, command.target))


@verb("pay", "bargain")
def _pay(play: Play, command: Command) -> Deed:
    bargain = question(play, Bargain)
    ware = wares.find(play, bargain.ware)
    about_a_site = ware.offer and services.about_a_site(ware.offer)
    using = bargain.using or (command.using if about_a_site else "")
    wares.check(play, ware, bargain.lots, using)

    def pay() -> None:
        play.finish(bargain)
        _purchase(play, ware, bargain.lots, using, bargain.who)

    return Deed(pay)


@verb("decline", "bargain", "retire")
def _decline(play: Play, command: Command) -> Deed:
    def decline() -> None:
        play.game.stack.pop()
        play.tell(TownNews("declined"))

    return Deed(decline)


def _purchase(play: Play, ware: Ware, lots: int, using: str, who: str) -> None:
    books = campaign(play)
    name = ware.name if ware.offer else inventory.item_name(play.rules, ware.goods(lots))
    ledger.pay(play, wares.cost(play, ware, lots, using), ledger.Shop(ware.place), name)
    if ware.offer:
        books.sold[ware.id] = books.sold.get(ware.id, 0) + 1
        _take_up(play, ware.id, ware.offer, using)
        return
    if ware.left is not None:
        books.stock[ware.goods().key] -= lots
    services.hand_over(play, ware.goods(lots), who)
    gear.take_up_shields(play, ware.goods().key, who)


def _take_up(play: Play, key: str, offer: Offer, using: str) -> None:
    books = campaign(play)
    for ingredient in wares.ingredients(play)[: offer.ingredients]:
        inventory.use_up(play.party, ingredient)
    if services.about_a_site(offer):
        region.find(play, using).asked += [each.kind for each in offer.benefits if each.kind in ABOUT_A_SITE]
    if offer.lasts:
        books.holdings[key] = books.day + max(1, offer.days) if offer.lasts == "days" else 0
    if offer.maker:
        _make(play, key, offer, using)
    elif offer.days and offer.lasts != "days":
        books.errands.append(
            Errand(key, using if services.about_a_site(offer) else "", books.day + offer.days)
        )
        play.tell(Purchased("ordered", offer.name, offer.days))
    else:
        services.deliver(play, key, using, "now" if offer.lasts else "")


def _make(play: Play, key: str, offer: Offer, using: str) -> None:
    """The party stays for the days of work. With nobody on guard, the work may be stolen."""
    guarded = holdings.perk(play, "guards")
    days = holdings.discounted(play, offer.days, "workshop")
    play.tell(Purchased("working", offer.name, days))
    calendar.pass_days(play, days)
    if not guarded and play.dice.chance(play.rules.town.spoilt_percent, 100, "work stolen", key):
        play.tell(Purchased("spoilt", offer.name))
    else:
        services.deliver(play, key, using, "made")


@referents("town_place")
def _places(play: Play) -> list[Referent]:
    books = play.game.campaign
    places = play.rules.town.places.items() if books and not books.away else ()
    return [Referent(key, place.name, place.words) for key, place in places]


@offers("town", 20)
def _offer_business(play: Play) -> Iterator[Command]:
    here = question(play, InTown)
    at = here.place
    if not at:
        yield from (Command("train", member.name) for member in company.ready_to_train(play))
        yield from (Command("visit", key) for key in play.rules.town.places)
        return
    yield Command("go_back")
    if here.talking:
        yield Command("visit", at)
        return
    if at == GATE:
        yield from (Command("depart", site.id) for site in campaign(play).sites)
    if at == BANK:
        yield Command("deposit")
    yield from (Command("buy", ware.id) for ware in wares.catalogue(play) if ware.place == at)


@offers("bargain")
def _offer_to_pay(play: Play) -> Iterator[Command]:
    bargain = question(play, Bargain)
    offer = play.rules.town.offers.get(bargain.ware)
    if offer and services.about_a_site(offer) and not bargain.using:
        yield from (Command("pay", using=site.id) for site in campaign(play).sites if not site.won)
    else:
        yield Command("pay")
    yield Command("decline")
