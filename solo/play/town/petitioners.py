"""Talking to those whom the town's news has named, and who keep no shop: a plea's people, and the rivals."""

from solo.events.town import Recounted, TownspersonSaid
from solo.play.kernel.context import Play
from solo.play.kernel.registry import referents
from solo.play.town import deeds, pleas, rivals, townsfolk
from solo.play.town.ledger import campaign
from solo.world.commands import Referent
from solo.world.puzzle_words import bare

RIVALS = "the rivals"


@referents("townsperson")
def named(play: Play) -> list[Referent]:
    books, town = play.game.campaign, play.rules.town
    if not books or books.away:
        return []
    made = [(need.plea, town.pleas[need.plea]) for need in books.needs]
    found = [
        Referent(key, plea.speaker or plea.who, (bare(plea.speaker or plea.who), plea.who, *plea.called))
        for key, plea in made
    ]
    if company := deeds.rival(play):
        found.append(Referent(RIVALS, company.name, (bare(company.name), "rivals", "rival company")))
    return found


def is_one(play: Play, key: str) -> bool:
    return key not in play.rules.town.folk and any(one.id == key for one in named(play))


def hear(play: Play, key: str) -> None:
    """Each has one thing on their mind, whatever is said to them."""
    books = campaign(play)
    if key == RIVALS:
        lines = play.rules.prose["town_talk.rivals.racing" if books.race else "town_talk.rivals.idle"]
        play.tell(Recounted(townsfolk.next_line(play, key, "greeting", lines, **deeds.slots(play))))
        rivals.remind(play)
        return
    need = next(need for need in books.needs if need.plea == key)
    plea, facts = play.rules.town.pleas[key], pleas.slots(play, need)
    if need.told:
        play.tell(Recounted(pleas.ending(play, need)))
    elif need.fate:
        play.tell(Recounted(deeds.sentence_of(play.rules.first_wording("town_talk.plea.gone"), **facts)))
    else:
        words = townsfolk.next_line(play, key, "plea", plea.pleads or plea.waiting, **facts)
        play.tell(TownspersonSaid("", plea.speaker or plea.who, words))
        pleas.remind(play, need)
