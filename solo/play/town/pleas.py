"""Somebody in particular needs a prize in time, and the party hears how it went with them."""

from solo.dice.keyed import Stream
from solo.events.town import Deadline, Recounted
from solo.play.kernel.context import Play
from solo.play.town import deeds, region, scenes
from solo.play.town.ledger import campaign
from solo.world.town import Need, Site


def open_need(play: Play) -> Need | None:
    return next((need for need in campaign(play).needs if not need.told), None)


def slots(play: Play, need: Need) -> dict[str, str]:
    who = play.rules.town.pleas[need.plea].who
    return deeds.slots(play) | {"whom": who, "site": deeds.in_passing(need.title), "prize": need.prize}


def make_one(play: Play) -> None:
    """It hangs on one of the mildest dungeons that can be walked to."""
    books, pleas = campaign(play), play.rules.town.pleas
    made, raced = {need.plea for need in books.needs}, books.race.site if books.race else ""
    left = [key for key in pleas if key not in made]
    sites = [site for site in region.unwon_nearby(play) if site.goal and site.id != raced]
    if not (left and sites):
        return
    stream = Stream(play.game.setup.seed, "plea", str(len(made)))
    key, site = stream.pick(left), min(stream.shuffled(sites), key=lambda site: site.danger)
    due = books.day + pleas[key].days + 2 * region.slot_of(play, site).days
    books.needs.append(need := Need(plea=key, site=site.id, title=site.title, prize=site.prize, due=due))
    play.tell(Recounted(deeds.sentence_of(pleas[key].text, **slots(play, need))))
    remind(play, need)


def remind(play: Play, need: Need) -> None:
    play.tell(Deadline("plea", play.rules.town.pleas[need.plea].who, need.prize, need.title, need.due))


def prize_is_home(play: Play, site: Site) -> None:
    day, need = campaign(play).day, open_need(play)
    if need and need.site == site.id and not need.fate and day <= need.due:
        need.fate, need.told_from = "helped", day + play.rules.town.life.news_days
        play.tell(Deadline("in_time", play.rules.town.pleas[need.plea].who, need.prize, need.title, day))


def bring_word(play: Play) -> bool:
    """Tell a fate that is ripe, or when the last is old news, a new plea. Says whether a fate was told."""
    books, need = campaign(play), open_need(play)
    if need is None:
        last = books.needs[-1].told_from if books.needs else 0
        if books.day >= last + play.rules.town.week:
            make_one(play)
        return False
    if not need.fate and books.day > need.due:
        need.fate = "failed"
    if not need.fate or books.day < need.told_from:
        return False
    need.told, need.told_from = True, books.day
    plea = play.rules.town.pleas[need.plea]
    scenes.act_out(play, need.plea, plea.helped if need.fate == "helped" else plea.failed, slots(play, need))
    return True


def ending(play: Play, need: Need) -> str:
    plea = play.rules.town.pleas[need.plea]
    return deeds.sentence_of(plea.if_helped if need.fate == "helped" else plea.if_failed, **slots(play, need))


def tell_endings(play: Play) -> None:
    for need in campaign(play).needs:
        play.tell(Recounted(ending(play, need)))
