"""A rival company, which goes after one prize at a time and takes it if the party dawdles."""

from typing import Literal

from solo.dice.keyed import Stream
from solo.events.town import Deadline, Recounted
from solo.play.kernel.context import Play
from solo.play.town import deeds, region
from solo.play.town.ledger import campaign
from solo.world.town import Race, Site


def _tell(play: Play, how: Literal["race", "beaten", "outdone"], site: Site, day: int) -> None:
    facts = deeds.slots(play, site)
    play.tell(Deadline(how, facts["rival"], facts["prize"], site.title, day))


def _recount(play: Play, lines: tuple[str, ...], site: Site) -> None:
    races = sum(deed.kind in ("beat_rival", "outdone") for deed in campaign(play).deeds)
    play.tell(Recounted(deeds.sentence_of(lines[races % len(lines)], **deeds.slots(play, site))))


def remind(play: Play) -> None:
    if race := campaign(play).race:
        _tell(play, "race", region.find(play, race.site), race.due)


def start_race(play: Play) -> None:
    """They like best a prize that the party has left lying. One that a plea hangs on is let alone."""
    books, life, company = campaign(play), play.rules.town.life, deeds.rival(play)
    if books.race or not company or not play.dice.chance(life.rival_percent, 100, "rival", str(books.day)):
        return
    spared = {need.site for need in books.needs} | {errand.site for errand in books.errands}
    sites = [site for site in region.unwon_nearby(play) if site.id not in spared]
    if sites:
        stream = Stream(play.game.setup.seed, "race", str(books.day))
        site = min(stream.shuffled(sites), key=lambda site: (not site.left, site.danger))
        books.race = Race(site.id, books.day + life.rival_days + region.slot_of(play, site).days)
        _recount(play, company.sets_out, site)
        remind(play)


def run_race(play: Play) -> None:
    """Settled only while the party is in town, so a party that has set out in time is never too late."""
    books, company = campaign(play), deeds.rival(play)
    if not (books.race and company):
        return
    site = region.find(play, books.race.site)
    if site.won:
        books.race = None
        deeds.record(play, "beat_rival", site, company.name, alive=True)
        _tell(play, "beaten", site, books.day)
    elif books.day >= books.race.due and all(errand.site != site.id for errand in books.errands):
        books.race, site.won = None, books.day
        _recount(play, company.returns, site)
        deeds.record(play, "outdone", site, company.name, alive=True)
        _tell(play, "outdone", site, books.day)
        region.update_sites(play)
        books.sites.remove(site)
