"""Settling a deal once its errand is done, or no longer can be: the patron pays, cheats or lets it go."""

from solo.play.encounters import meetings
from solo.play.kernel.context import Play
from solo.play.monsters import speech, standing
from solo.play.people import boons, company, errands, terms
from solo.play.people.people_facts import betrays
from solo.world import intrigue
from solo.world.groups import Group
from solo.world.party import inventory
from solo.world.people import Deal, Terms


def settle(play: Play, group: Group, deal: Deal) -> None:
    """An errand that can no longer be done is let go, and the boon can then be bought."""
    dungeon, errand = play.dungeon, deal.errand
    patron = dungeon.people[deal.patron]
    if deal.delivered or errands.is_done(play, errand):
        _hand_over(play, group, deal)
        if betrays(play, patron):
            _betray(play, group, deal)
        else:
            _honour(play, group, deal)
    elif errands.can_be_done(play, errand):
        speech.say(play, group, "not_yet", errand=intrigue.errand_words(play.rules, dungeon, errand))
    else:
        deal.state = "lapsed"
        company.tell(play, group, "lapsed")
        if deal.boon != "reward" and not boons.hindrance(play, group, deal.boon, deal.about):
            gold = max(1, terms.price(play, group, deal.boon))
            terms.name(play, group, Terms(boon=deal.boon, about=deal.about, gold=gold))


def _hand_over(play: Play, group: Group, deal: Deal) -> None:
    errand = deal.errand
    if errand.kind == "give":
        inventory.use_up(play.party, errand.target, errand.count)
    elif errand.kind == "fetch" and (held := errands.carried(play, errand)):
        inventory.remove(*held, 1)
    else:
        return
    company.tell(play, group, "gives", what=intrigue.errand_object(play.rules, play.dungeon, errand))


def _honour(play: Play, group: Group, deal: Deal) -> None:
    patron, faction = play.dungeon.people[deal.patron], standing.faction_of(play, group)
    deal.state, group.mood = "honoured", "friendly"
    speech.say(play, group, "honoured")
    standing.record(
        play, "served", patron.name, intrigue.errand_words(play.rules, play.dungeon, deal.errand), patron.id
    )
    standing.shift(play, faction, standing.worth(play, "kept_word"))
    boons.grant(play, group, deal.boon, deal.about, patron)
    if patron.reward and deal.boon != "reward":
        boons.grant(play, group, "reward", "", patron)


def _betray(play: Play, group: Group, deal: Deal) -> None:
    patron, faction = play.dungeon.people[deal.patron], standing.faction_of(play, group)
    deal.state = "betrayed"
    speech.say(
        play, group, "betrayal.mine" if patron.group == group.id else "betrayal.leaders", name=patron.name
    )
    company.tell(play, group, "betrayed", patron.name)
    standing.record(play, "cheated_by", patron.name, who_id=patron.id)
    if faction:
        faction.pact = False
    if not group.plight:
        meetings.set_mood(play, group, "hostile")
