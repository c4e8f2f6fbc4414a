"""What a townsperson has to say on each subject."""

from collections.abc import Callable
from functools import partial

from solo.play.kernel.context import Play
from solo.play.town import deeds, lore, patrons, pleas, region, rivals, townsfolk
from solo.play.town.ledger import campaign
from solo.world.town import Doing, Site


def stock(play: Play, key: str, line: str, more: bool = False, /, **facts: object) -> None:
    """Say one of the lines that all the folk share."""
    lines = play.rules.prose.get(f"town_talk.{line}", ())
    townsfolk.say(play, key, townsfolk.next_line(play, key, line, lines, **facts), more)


def answer(play: Play, key: str, subject: str, echo: str = "") -> None:
    town, books = play.rules.town, campaign(play)
    person, (kind, _, about) = town.folk[key], subject.partition(":")
    if kind == "topic":
        kind, about = about, ""
    asked = townsfolk.acquaintance(play, key).asked
    asked += [subject] * (subject not in asked)
    general = None if about else person.topics.get(kind) or town.topics.get(kind)
    topic = person.topics[about] if kind == "own" and about else general
    if topic and topic.says:
        townsfolk.say(play, key, townsfolk.next_line(play, key, topic.name, topic.says, **deeds.slots(play)))
    elif not about and kind in _GENERAL:
        _GENERAL[kind](play, key)
    elif not about or kind == "own":
        townsfolk.say(play, key, f"{echo} {townsfolk.next_line(play, key, 'shrugs', person.shrugs)}".strip())
    elif kind == "site":
        _of_site(play, key, region.find(play, about))
    elif kind == "holders":
        site = region.find(play, about)
        stock(play, key, kind, holders=play.rules.holders[site.holder].name, **deeds.slots(play, site))
    elif kind == "folk" and about in person.opinions:
        townsfolk.say(play, key, person.opinions[about])
    elif kind == "folk":
        other = town.folk[about]
        stock(play, key, "folk", name=other.name, role=other.role, place=townsfolk.whereabouts(play, about))
    elif kind == "place":
        stock(play, key, "place.here" if about == person.place else "place", place=town.places[about].name)
    elif kind == "need":
        _of_need(play, key, int(about))
    else:
        _of_deed(play, key, books.deeds[int(about)])


def _of_site(play: Play, key: str, site: Site) -> None:
    """A patron who thinks well of the party has one thing to tell about the place."""
    facts = deeds.slots(play, site) | {"where": region.slot_of(play, site).where, "story": site.story}
    if site.won:
        stock(play, key, "site.won", **facts)
    elif site.patron != key:
        stock(play, key, "site", **facts)
    elif not site.begged:
        patrons.ask_for(play, site)
    elif townsfolk.known(play, key).regard > 0 and "hint" not in site.answered:
        site.answered.append("hint")
        stock(play, key, "site.hint", **facts)
        lore.learn(play, "rumour", site)
    else:
        stock(play, key, "site.mine", **facts)


def _of_need(play: Play, key: str, index: int) -> None:
    need = campaign(play).needs[index]
    if need.told:
        townsfolk.say(play, key, pleas.ending(play, need))
    elif need.fate:
        stock(play, key, "no_word", **pleas.slots(play, need))
    else:
        lines = play.rules.town.pleas[need.plea].waiting
        turn = sum(other.said.get(need.plea, 0) for other in campaign(play).folk.values())
        lines = (lines[turn % len(lines)],)
        townsfolk.say(play, key, townsfolk.next_line(play, key, need.plea, lines, **pleas.slots(play, need)))
        pleas.remind(play, need)
        townsfolk.acquaintance(play, key).lately.append(need.title)


def _of_deed(play: Play, key: str, deed: Doing) -> None:
    stock(play, key, "deed", deed=deeds.told(play, deed), site=deeds.in_passing(deed.site))


def _work(play: Play, key: str) -> None:
    sites = patrons.wanted_by(play, key)
    if not sites:
        wanting = dict.fromkeys(site.patron for site in campaign(play).sites if not site.won)
        names = [person.name for id, person in play.rules.town.folk.items() if id in wanting]
        stock(play, key, "no_work", names=names, **deeds.slots(play))
    for index, site in enumerate(sites):
        patrons.ask_for(play, site, more=bool(index))


def _news(play: Play, key: str) -> None:
    books = campaign(play)
    if need := pleas.open_need(play):
        _of_need(play, key, books.needs.index(need))
    elif books.race:
        _rival(play, key)
    else:
        _us(play, key)


def _us(play: Play, key: str) -> None:
    """Each time another deed, and the prizes last, since everyone has heard of those."""
    talked_of = [deed for deed in reversed(campaign(play).deeds) if deeds.told(play, deed)]
    talked_of.sort(key=lambda deed: deed.kind == "won_prize")
    if talked_of:
        turn = townsfolk.known(play, key).said.get("deed", 0)
        _of_deed(play, key, talked_of[turn % len(talked_of)])
    stock(play, key, f"us.{townsfolk.warmth(play, key)}", bool(talked_of))


def _rival(play: Play, key: str) -> None:
    if company := deeds.rival(play):
        townsfolk.say(play, key, deeds.sentence_of(company.about, **deeds.slots(play)))
        rivals.remind(play)
    else:
        answer(play, key, "")


def _townsfolk(play: Play, key: str) -> None:
    names = [f"{one.name} the {one.role}" for id, one in play.rules.town.folk.items() if id != key]
    stock(play, key, "townsfolk", names=names)


def _extreme(play: Play, key: str, which: str) -> None:
    """The nearest, the shallowest or the deepest of the dungeons that still hold a prize."""
    sites = [one for one in campaign(play).sites if not one.won]
    sites.sort(key=lambda one: region.slot_of(play, one).days if which == "nearest" else one.danger)
    for site in sites[-1:] if which == "hardest" else sites[:1]:
        stock(play, key, which, where=region.slot_of(play, site).where, **deeds.slots(play, site))
    if not sites:
        answer(play, key, "")


_GENERAL: dict[str, Callable[[Play, str], None]] = {
    "work": _work,
    "townsfolk": _townsfolk,
    "news": _news,
    "us": _us,
    "rival": _rival,
    "easiest": partial(_extreme, which="easiest"),
    "nearest": partial(_extreme, which="nearest"),
    "hardest": partial(_extreme, which="hardest"),
}
