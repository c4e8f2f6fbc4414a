"""Calling on the town's folk, and asking them about things."""

from collections.abc import Iterator

from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, question, verb
from solo.play.people import echoes, likeness, small_talk
from solo.play.people.company import mentions, weighed
from solo.play.town import deeds, directions, patrons, petitioners, region, scenes, townsfolk, wares
from solo.play.town.answers import answer, stock
from solo.play.town.ledger import campaign
from solo.world.commands import Command
from solo.world.town import InTown

MOST_TOPICS = 7
MOST_HEARSAY = 2  # Deeds that somebody brings up at one meeting.


def _listener(play: Play, command: Command) -> str:
    here, folk = question(play, InTown), play.rules.town.folk
    present = [key for key, person in folk.items() if person.place == here.place]
    key = command.target or here.talking or (present[0] if len(present) == 1 else "")
    if key not in folk:
        names = [person.name for person in folk.values()]
        raise Refused("which_townsperson" if names else "no_townsfolk", names=names)
    return key


def _approach(play: Play, key: str) -> None:
    """They bring up what they have heard, and that may change the welcome."""
    here, person, books = question(play, InTown), play.rules.town.folk[key], campaign(play)
    here.place, here.talking = person.place, key
    townsfolk.introduce(play, key)
    with_them = townsfolk.acquaintance(play, key)
    fresh = {deed.kind: deed for deed in books.deeds[with_them.heard :] if deed.kind in person.hears}
    news = [deed for kind, deed in fresh.items() if f"heard {kind}" not in with_them.said][-MOST_HEARSAY:]
    with_them.heard = len(books.deeds)
    for index, deed in enumerate(news):
        heard, facts = person.hears[deed.kind], deeds.slots(play, deed=deed)
        words = townsfolk.next_line(play, key, f"heard {deed.kind}", [heard.says], **facts)
        townsfolk.say(play, key, words, more=bool(index))
    townsfolk.shift_regard(play, key, sum(person.hears[deed.kind].regard for deed in news))
    warmth = townsfolk.warmth(play, key)
    if not news:
        lines = getattr(person, warmth)
        townsfolk.say(play, key, townsfolk.next_line(play, key, warmth, lines, **deeds.slots(play)))
    if warmth == "warm" and not with_them.favoured:
        with_them.favoured = True
        scenes.act_out(play, key, person.favour, deeds.slots(play))


@verb("call_on", "town")
@verb("talk", "town")
def _call_on(play: Play, command: Command) -> Deed:
    if petitioners.is_one(play, command.target):
        return Deed(lambda: petitioners.hear(play, command.target))
    key = _listener(play, command)
    return Deed(lambda: _approach(play, key))


@verb("ask", "town")
@verb("tell", "town")
def _ask(play: Play, command: Command) -> Deed:
    if petitioners.is_one(play, command.target):
        return Deed(lambda: petitioners.hear(play, command.target))
    key, words = _listener(play, command), command.text or command.using
    if not words:
        raise Refused("ask_what")

    def ask() -> None:
        if question(play, InTown).talking != key:
            _approach(play, key)
        if play.topmost(InTown) is play.game.stack[-1]:  # Unless their favour has put a question.
            _hear(play, key, words, asked=command.verb == "ask")

    return Deed(ask)


def _hear(play: Play, key: str, words: str, asked: bool) -> None:
    """Small talk, or else a subject, or else whatever suits the shape of the line."""
    subject = _subject(play, key, words)
    person = play.rules.town.folk[key]
    replies = not person.replies.keys().isdisjoint(small_talk.kinds(play.rules, words, first=True))
    if (
        subject == "own:self"
        and likeness.guess(play.rules, words, "remarks")
        and not likeness.guess(play.rules, words, "town")
    ):
        subject = ""
    if not asked and subject.startswith("site:") and small_talk.says(play, "undertakes", words):
        directions.of_site(play, key, "taken_on", region.find(play, subject.partition(":")[2]))
        return
    theirs = (
        asked
        and subject.startswith(("own", "folk", "site", "topic:easiest", "topic:hardest", "topic:nearest"))
        and subject != "own:self"
        and not replies
    )
    if not theirs and _remark(play, key, words, first=True):
        return
    if (
        not asked
        and subject.startswith("own")
        and words.split()[3:]
        and not small_talk.says(play, "about", words)
    ):
        subject = ""  # A remark that merely has the word in it.
    priced = small_talk.says(play, "asks_price", words)
    if (priced or not subject.startswith(("own", "site", "folk", "need"))) and _of_ware(play, key, words):
        return
    if asked and not subject.startswith("own") and _of_aspect(play, key, words, subject):
        return
    told = likeness.harks_back(play.rules, words, townsfolk.known(play, key).lately) if asked else ""
    if told and not subject:
        stock(play, key, "as_told", echo=echoes.echo(play, words))
    elif not subject and asked and (what := small_talk.asked_after(play, words)):
        shrug = townsfolk.next_line(play, key, "shrugs", play.rules.town.folk[key].shrugs)
        stock(play, key, "unheard_of", what=what, shrug=shrug)
    elif (
        subject
        or (asked and not small_talk.says(play, "question", words))
        or not _remark(play, key, words, first=False)
    ):
        answer(play, key, subject, echoes.echo(play, words))


def _of_ware(play: Play, key: str, words: str) -> bool:
    """Anyone can say where a thing is sold, and for how much."""
    bare = " ".join(word for word in words.split() if word != "the")

    def fit(one: wares.Ware) -> int:
        return mentions(words, [one.name]) or mentions(bare, one.offer.words if one.offer else ())

    ware = max(wares.catalogue(play), key=fit, default=None)
    if not (ware and fit(ware) and small_talk.says(play, "seeks_ware", words)):
        return False
    place = play.rules.town.places[ware.place].name
    line = "ware.here" if ware.place == play.rules.town.folk[key].place else "ware"
    stock(play, key, line, ware=ware.name, place=place, gold=wares.cost(play, ware))
    return True


def _of_aspect(play: Play, key: str, words: str, subject: str) -> bool:
    """ "How far is it?" is about the dungeon that they last spoke of, and "where is she?" the person."""
    town, names = play.rules.town, dict(_named(play, key))
    names |= {f"place:{id}": (one.name,) for id, one in town.places.items()}
    named = subject * subject.startswith(("site", "folk", "place"))
    aspect, about = directions.follow_up(play, key, words, named, names)
    kind, _, id = about.partition(":")
    if kind == "site" and (site := next((one for one in campaign(play).sites if one.id == id), None)):
        prize = (
            named
            and not aspect
            and not mentions(words, [deeds.in_passing(site.title)])
            and site.patron != key
        )
        return directions.of_site(play, key, "prize" if prize else aspect, site)
    if kind == "folk" and aspect in ("where", "how_far"):
        stock(play, key, "folk.where", name=town.folk[id].name, place=townsfolk.whereabouts(play, id))
    elif kind == "folk" or (kind == "place" and aspect in ("where", "how_far")):
        answer(play, key, about)
    else:
        return False
    return True


def _remark(play: Play, key: str, words: str, first: bool) -> bool:
    for kind in small_talk.kinds(play.rules, words, first):
        lines = play.rules.town.folk[key].replies.get(kind) or play.rules.prose.get(
            f"town_talk.remark.{kind}"
        )
        if lines:
            person, echo = (
                play.rules.town.folk[key],
                echoes.echo(play, words) * play.rules.people.remarks[kind].echoes,
            )
            facts = {"name": person.name, "role": person.role, "place": townsfolk.whereabouts(play, key)}
            line = townsfolk.next_line(play, key, f"remark {kind}", lines, **facts, **deeds.slots(play))
            townsfolk.say(play, key, f"{echo} {line}".strip())
            return True
    return False


def _named(play: Play, key: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """All that has a name of its own."""
    books, town = campaign(play), play.rules.town
    yield from ((f"own:{id}", (one.name, *one.words)) for id, one in town.folk[key].topics.items())
    for site in books.sites:
        short = site.prize.partition(" of ")[0].split()[-1:]
        short = [word for word in short if word not in play.rules.words.talk.get("filler", ())]
        yield f"site:{site.id}", (deeds.in_passing(site.title), site.prize, *short)
    for id, other in town.folk.items():
        yield "topic:self" if id == key else f"folk:{id}", (other.name, other.role, *other.words)
    for index, need in enumerate(books.needs):
        yield f"need:{index}", (town.pleas[need.plea].who, *town.pleas[need.plea].words)
    yield from (
        (
            f"place:{id}",
            (
                f"where is the {one.name}",
                f"where the {one.name}",
                f"way to the {one.name}",
                f"us to the {one.name}",
                f"find the {one.name}",
            ),
        )
        for id, one in town.places.items()
    )
    for site in books.sites:
        yield f"holders:{site.id}", (play.rules.holders[site.holder].name,) * (not site.won)
    if company := deeds.rival(play):
        yield "topic:rival", (company.name,)
    for index, deed in reversed(list(enumerate(books.deeds))):
        if deeds.told(play, deed):
            yield f"deed:{index}", (deed.whom, deeds.in_passing(deed.site), deed.prize)


def _subject(play: Play, key: str, text: str) -> str:
    """A name counts for more than a general topic."""
    topics = play.rules.town.topics.items()
    if small_talk.says(play, "of_forerunners", text) and "forerunners" in play.rules.town.topics:
        return "topic:forerunners"
    general = ((f"topic:{id}", tuple(weighed(play, text, (one.name, *one.words)))) for id, one in topics)
    for options in (_named(play, key), general):
        scored = [(mentions(text, names), subject) for subject, names in options]
        length, subject = max(scored, key=lambda pair: pair[0], default=(0, ""))
        if length:
            return subject
        if (sure := likeness.guess(play.rules, text, "town", surely=True)) in (
            *play.rules.town.topics,
            "self",
        ):
            return f"topic:{sure}"
    fair = likeness.guess(play.rules, text, "town")
    return f"topic:{fair}" * (fair in play.rules.town.topics)


@offers("town", 15)
def _offer_talk(play: Play) -> Iterator[Command]:
    """A topic that has been answered makes way for the next."""
    here, town = question(play, InTown), play.rules.town
    if not here.talking:
        yield from (Command("call_on", key) for key, one in town.folk.items() if one.place == here.place)
        return
    key, books = here.talking, campaign(play)
    person, with_them = town.folk[key], townsfolk.known(play, key)
    names = [
        *(
            topic.name
            for id, topic in town.topics.items()
            if topic.listed and id != "rival" and id not in person.topics
        ),
        *(site.prize for site in patrons.wanted_by(play, key) if site.begged and with_them.regard > 0),
        *(topic.name for topic in person.topics.values()),
        *[deeds.slots(play)["rival"]] * bool(books.race),
        *(town.folk[other].name for other in person.opinions),
    ]
    fresh = [name for name in names if name and _subject(play, key, name) not in with_them.asked]
    yield from (Command("ask", text=name) for name in fresh[:MOST_TOPICS])


@offers("town", 25)
def _offer_calls(play: Play) -> Iterator[Command]:
    """From the square, those with something new to say come first."""
    if not question(play, InTown).place:
        folk, done = play.rules.town.folk, campaign(play).deeds

        def has_news(key: str) -> bool:
            with_them = townsfolk.known(play, key)
            owed = townsfolk.warmth(play, key) == "warm" and not with_them.favoured
            unspoken = (deed.kind for deed in done[with_them.heard :])
            return owed or any(k in folk[key].hears and f"heard {k}" not in with_them.said for k in unspoken)

        yield from (Command("call_on", key) for key in sorted(folk, key=has_news, reverse=True))
