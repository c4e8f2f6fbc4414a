"""Naming a price, in gold or as an errand. Only one that the party can meet is left waiting for a reply."""

from msgspec.structs import replace

from solo.english import listed
from solo.events.people import TermsNamed
from solo.play.kernel.context import Play
from solo.play.monsters import standing
from solo.play.people import company, errands
from solo.terms import Boon
from solo.world import intrigue
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.people import Person, Terms

EACH_STEP = 10  # Percent off a price, for each step of standing.


def price(play: Play, group: Group, boon: Boon) -> int:
    """By the speaker's level and manner. Only an answer is ever given for nothing."""
    service = play.rules.people.boons.get(boon)
    percent = company.manner(play, group).price_percent or 100 * (boon != "answer")
    percent = percent * max(EACH_STEP, 100 - EACH_STEP * standing.bonus(play, group)) // 100
    gold = service.gold * play.rules.monsters[group.monster].level * percent if service else 0
    return -(-gold // 100)


def patron(play: Play, group: Group) -> Person | None:
    """Whose errand this group can offer: its own speaker's, or else its leader's."""
    faction = standing.faction_of(play, group)
    leader = intrigue.leader_of(play.dungeon, faction) if faction else None
    for person in (intrigue.person_in(play.dungeon, group), leader):
        if person and person.want and errands.can_be_done(play, person.want):
            taken = any(deal.patron == person.id for deal in play.dungeon.deals)
            if not taken:
                return person
    return None


def boon_words(play: Play, boon: Boon, about: str = "") -> str:
    return intrigue.phrase(play.rules, f"boon.{boon}", room=intrigue.room_name(play.dungeon, about))


def name(play: Play, group: Group, terms: Terms) -> None:
    """A party that hasn't the gold is offered any errand, for anything worth one."""
    boon = boon_words(play, terms.boon, terms.about)
    short = terms.gold > inventory.count(play.party, "gold")
    if (
        short
        and terms.boon != "answer"
        and (person := patron(play, group))
        and not standing.deal_with(play, group)
    ):
        play.tell(TermsNamed(boon, str(terms.gold), "too_dear"))
        terms, short = Terms(boon=terms.boon, about=terms.about, errand=person.want), False
    group.terms = None if short else terms
    if terms.errand:
        play.tell(TermsNamed(boon, intrigue.errand_words(play.rules, play.dungeon, terms.errand), "errand"))
    elif found := inventory.find(play.party, terms.item):
        goods = [replace(found[1], count=1), *[Item("gold", terms.gold)] * bool(terms.gold)]
        play.tell(TermsNamed(boon, listed([inventory.phrase(play.rules, one) for one in goods]), "goods"))
    else:
        play.tell(TermsNamed(boon, str(terms.gold), "too_dear" if short else "gold"))
