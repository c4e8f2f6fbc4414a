"""Bargains: asking for something, haggling, agreeing, and claiming what was promised."""

from msgspec.structs import replace

from solo.play.encounters import meetings, parley
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import verb
from solo.play.monsters import presence, speech, standing
from solo.play.people import barter, boons, company, errands, matters, subjects, terms
from solo.play.people.company import PROMPTS
from solo.play.people.settling import settle
from solo.terms import Boon, one_of
from solo.world import intrigue
from solo.world.commands import Command
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.people import Deal, Terms


def _afford(play: Play, gold: int) -> None:
    if gold > (purse := inventory.count(play.party, "gold")):
        raise Refused("bribe_too_dear", price=gold, gold=purse)


@verb("request", *PROMPTS)
def request(play: Play, command: Command) -> Deed:
    """With a `number`, it is an offer of so much gold. With no boon, that is for whatever was last priced."""
    group = company.listener(play, command)
    asked = command.using or (group.terms.boon if group.terms else "")
    if not one_of(asked, tuple(play.rules.people.boons)) or (asked == "reward" and command.number):
        raise Refused("request_what")
    boon = asked
    if command.number is not None and command.number < 1:
        raise Refused("bribe_too_mean", price=1)
    _afford(play, command.number or 0)

    def do() -> None:
        if (
            group.terms
            and group.terms.gold
            and command.text
            and not (command.using or command.number or command.tool)
        ):
            _beat_down(play, group, group.terms, command.who)
            return
        waiting = group.terms if group.terms and group.terms.boon == boon and not command.text else None
        about = waiting.about if waiting else _about(play, group, boon, command.text)
        if boon == "reward":
            offer_work(play, group)
        elif why := boons.hindrance(play, group, boon, about):
            speech.say(play, group, why)
        elif boon == "passage" and company.keeps_the_way(play, group) == "open":
            speech.say(play, group, "cannot.toll")
        elif command.tool and not company.in_power(play, group):
            about = boons.destination(play, group, about) if boon == "guide" else about
            gold = (waiting and not waiting.item and waiting.gold) or max(1, terms.price(play, group, boon))
            barter.weigh(play, group, Terms(boon=boon, about=about, gold=gold), command.tool)
        elif waiting and not command.number:
            terms.name(play, group, waiting)
        elif group.mood == "hostile" and boon != "passage" and not command.number:
            speech.say(play, group, "rebuff")
        elif not command.number and _for_nothing(play, group, boon, command.who):
            boons.grant(play, group, boon, about)
        else:
            about = boons.destination(play, group, about) if boon == "guide" else about
            gold = (waiting and not waiting.item and waiting.gold) or max(1, terms.price(play, group, boon))
            _haggle(play, group, Terms(boon=boon, about=about, gold=gold), command)

    return company.openly(play, group, do)


def _about(play: Play, group: Group, boon: Boon, text: str) -> str:
    """The subject of an answer, or the room to which a guide should go."""
    subject = subjects.subject_of(play, group, text) if text else ""
    if boon != "guide":
        return (subject or "news") * (boon == "answer")
    dungeon, (topic, _, about) = play.dungeon, subject.partition(":")
    own = standing.faction_of(play, group)
    if topic in ("band", "errand", "key", "trap"):
        return matters.look_up(play, group, subject).room
    faction = dungeon.factions.get(own.rival if own and topic == "rival" else about or group.faction)
    if topic == "person" and (theirs := intrigue.at_large(dungeon, dungeon.people[about])):
        return theirs.home
    if topic in ("leader", "faction", "rival") and faction:
        return faction.rooms[0]
    return {"room": about, "prize": dungeon.goal, "treasure": dungeon.goal, "way": dungeon.entrance}.get(
        topic, ""
    )


def _for_nothing(play: Play, group: Group, boon: Boon, who: str) -> bool:
    """The rescued are grateful, and prisoners have no choice, except about changing sides."""
    if "rescued" in group.tried or (boon == "guide" and company.well_disposed(play, group)):
        return True
    if not company.in_power(play, group):
        return False
    if boon != "hire":
        return True
    tried = "haggled" in group.tried
    company.mark(group, "haggled")
    return not tried and company.persuades(play, who, "recruit", company.manner(play, group).nerve)


def _haggle(play: Play, group: Group, asked: Terms, command: Command) -> None:
    """An offer that is near enough gets one try."""
    offered = command.number or 0
    near = (
        offered * 100 >= asked.gold * play.rules.people.talk.haggle_percent and "haggled" not in group.tried
    )
    if offered and offered < asked.gold and near:
        company.mark(group, "haggled")
        near = company.persuades(play, command.who, "haggle", company.manner(play, group).wits)
        if near:
            company.tell(play, group, "haggled")
    if offered and (near or offered >= asked.gold):
        _pay(play, group, Terms(boon=asked.boon, about=asked.about, gold=offered))
    else:
        speech.say(play, group, "too_little" if offered else _pitch(play, group, asked.boon))
        terms.name(play, group, asked)


def _pitch(play: Play, group: Group, boon: Boon) -> str:
    """Those who would let the party by for nothing sell only the goodwill of the rest."""
    if boon == "passage" and company.keeps_the_way(play, group):
        return "price.toll"
    return "price.pact" if boon == "passage" and group.mood in presence.AT_PEACE else f"price.{boon}"


def _beat_down(play: Play, group: Group, asked: Terms, who: str) -> None:
    """To call a price too high names no sum, so nothing is paid until the new one is agreed."""
    wits = company.manner(play, group).wits
    works = asked.gold > 1 and "haggled" not in group.tried and company.persuades(play, who, "haggle", wits)
    company.mark(group, "haggled")
    speech.say(play, group, "price.lowered" if works else "price.firm")
    lower = min(asked.gold - 1, asked.gold * play.rules.people.talk.haggle_percent // 100 + 1)
    terms.name(play, group, replace(asked, gold=lower) if works else asked)


def _pay(play: Play, group: Group, agreed: Terms) -> None:
    group.terms = None
    barter.hand_over(play, group, agreed.item)
    if agreed.gold or not agreed.item:
        inventory.use_up(play.party, "gold", agreed.gold)
        play.count("gold_given", agreed.gold)
        company.tell(play, group, "paid", what=agreed.gold)
    if group.mood in ("hostile", "unsure") and agreed.boon not in ("answer", "passage"):
        meetings.set_mood(play, group, "indifferent")
    boons.grant(play, group, agreed.boon, agreed.about)


def offer_work(play: Play, group: Group) -> None:
    """The errand buys whatever was last priced, or else the best that they have."""
    if deal := standing.deal_with(play, group):
        settle(play, group, deal)
        return
    patron = terms.patron(play, group)
    if patron is None or patron.want is None or company.in_power(play, group):
        speech.say(play, group, "no_work")
        parley.learn_want(play, group, play.rules.monsters[group.monster])
        return
    priced = group.terms if group.terms and group.terms.boon != "answer" else None
    boon = priced.boon if priced else boons.best_on_offer(play, group, patron)
    about = priced.about if priced else play.dungeon.goal * (boon == "guide")
    errand, own = intrigue.errand_words(play.rules, play.dungeon, patron.want), patron.group == group.id
    patron.known = True
    if named := play.dungeon.people.get(patron.want.target):
        named.known = True
    key = "work.mine" if own else "work.leaders"
    speech.say(play, group, key, name=patron.name, errand=errand, why=patron.want.why)
    terms.name(play, group, Terms(boon=boon, about=about, errand=patron.want))


def _waiting(play: Play, command: Command) -> tuple[Group, Terms]:
    group = company.addressed(play, command, lambda group: group.terms)
    if group.terms is None:
        raise Refused("no_terms")
    return group, group.terms


@verb("agree", *PROMPTS)
def agree(play: Play, command: Command) -> Deed:
    group, asked = _waiting(play, command)
    _afford(play, asked.gold)
    if asked.item and not inventory.find(play.party, asked.item):
        raise Refused("goods_gone")

    def do() -> None:
        group.terms, patron = None, terms.patron(play, group)
        if why := boons.hindrance(play, group, asked.boon, asked.about):
            speech.say(play, group, why)
        elif asked.errand is None:
            _pay(play, group, asked)
        elif patron is None:
            speech.say(play, group, "no_work")
        else:
            deal = Deal(patron=patron.id, errand=asked.errand, boon=asked.boon, about=asked.about)
            _strike(play, group, deal)

    return company.openly(play, group, do)


def _strike(play: Play, group: Group, deal: Deal) -> None:
    """They keep the peace while it stands."""
    play.dungeon.deals.append(deal)
    company.tell(play, group, "struck")
    faction = standing.faction_of(play, group)
    for band in intrigue.bands_of(play.dungeon, faction) if faction else ():
        band.mood = band.mood if band is group or band.mood in presence.AT_PEACE else ""
    if group.mood not in presence.AT_PEACE:
        meetings.set_mood(play, group, "indifferent")
    if errands.is_done(play, deal.errand):
        settle(play, group, deal)
    elif room := errands.place_of(play, deal.errand):
        company.give_directions(play, group, room)


@verb("refuse", *PROMPTS)
def refuse(play: Play, command: Command) -> Deed:
    group, _ = _waiting(play, command)

    def do() -> None:
        group.terms = None
        speech.say(play, group, "refused")

    return company.openly(play, group, do)


@verb("claim", *PROMPTS)
def claim(play: Play, command: Command) -> Deed:
    group = company.listener(play, command)
    if (deal := standing.deal_with(play, group)) is None:
        raise Refused("no_deal", them=company.them(play, group))
    return company.openly(play, group, lambda: settle(play, group, deal))
