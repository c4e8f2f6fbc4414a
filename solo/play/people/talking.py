"""Asking and showing, and the choices that are listed with somebody to talk to."""

import re
from collections.abc import Iterator
from itertools import islice

from solo.play.core import exits
from solo.play.encounters import evasion, parley
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import VERBS, offers, verb
from solo.play.monsters import ken, presence, speech, standing
from solo.play.people import answers, aspects, company, deals, echoes, likeness, small_talk, subjects, terms
from solo.play.people.company import PROMPTS
from solo.play.people.topics import known_by
from solo.world import intrigue
from solo.world.commands import Command
from solo.world.groups import Group
from solo.world.party import inventory

MOST_CHOICES = 9
NAMES = ("person:", "faction:", "room:", "creature:", "lost:")
FEW = 2  # With those who may yet fight, the rest of the list is for that.


@verb("ask", *PROMPTS)
def ask(play: Play, command: Command) -> Deed:
    group = company.listener(play, command)
    if not (command.text or command.using in play.rules.people.topics):
        raise Refused("ask_what")

    def do() -> None:
        plain = subjects.without_names(play, group, command.text) if command.text else ""
        if not command.using and small_talk.reply(play, group, command.text, first=True, asked=True):
            return
        subject = command.using or subject_asked(play, group, command.text)
        # A question that has a name in it need not be asking who or what that is.
        passing = subject.startswith(NAMES) and likeness.guess(play.rules, plain, "remarks")
        if passing and small_talk.reply(play, group, command.text, first=False, asked=True):
            return
        if subject in ("", "place", "plan") and _is_of_their_work(play, group, command.text):
            speech.say(play, group, "at_work", doing=group.doing)
        elif not subject:
            _at_a_loss(play, group, command.text)
        elif subject == "want":
            group.asked += ("want",) * ("want" not in group.asked)
            deals.offer_work(play, group)
        else:
            answers.answer(play, group, subject, echo=echoes.echo(play, command.text))

    return company.openly(play, group, do)


def subject_asked(play: Play, group: Group, text: str) -> str:
    written = subjects.written_in(play, group, text)
    me = speech.speaker(play, group).id
    if small_talk.says(play, "more_of_it", text) and (
        told := [one for one in play.dungeon.heard if one.who == me]
    ):
        heard = {one.fact for one in play.dungeon.heard}
        fresh = any(fact.id not in heard for fact in known_by(play, group, told[-1].topic))
        return told[-1].topic if fresh else "more"
    if beside := subjects.room_beside(play, group, text):
        return beside
    ways = [link.way(play.delve.room) for link in exits.known(play)]
    if company.mentions(text, play.rules.words.talk.get("compass", ())) and not (
        written or company.mentions(text, ways) or subjects.named_in(play, group, text)
    ):
        return "no_way"
    return written or aspects.asked(play, group, text) or subjects.subject_of(play, group, text)


def _is_of_their_work(play: Play, group: Group, text: str) -> bool:
    """Whether it asks about what they were found doing. "Mapping" does, if that was to make a map."""
    busy = re.search(r"(?i)\b(?:are|were) you (\w{3,}?)\w?ing\b", text)
    return bool((busy and busy[1] in group.doing) or likeness.harks_back(play.rules, text, [group.doing]))


def _at_a_loss(play: Play, group: Group, text: str) -> None:
    """With no fact to give, they still answer the question that was put."""
    if group.mood == "hostile" and not group.plight:
        answers.answer(play, group, "unknown", echo=echoes.echo(play, text))
    elif told := likeness.harks_back(
        play.rules, text, [one.words for one in group.said if not one.key.startswith(("remark", "as_told"))]
    ):
        speech.say(play, group, "as_told", echoes.echo(play, text), words=told)
    elif what := small_talk.asked_after(play, text):
        speech.say(play, group, "unheard_of", what=what)
    elif not small_talk.reply(play, group, text, first=False, asked=True):
        answers.answer(play, group, "unknown", echo=echoes.echo(play, text))


@verb("show", *PROMPTS)
def show(play: Play, command: Command) -> Deed:
    """They say what they know of it, unless it is something that they want."""
    group, found = company.listener(play, command), inventory.find(play.party, command.using)
    if found is None:
        raise Refused("show_what")
    holder, item = found

    def do() -> None:
        company.tell(play, group, "shown", holder.name, inventory.item_name(play.rules, item))
        monster, deal = play.rules.monsters[group.monster], standing.deal_with(play, group)
        patron = terms.patron(play, group)
        errand = deal.errand if deal else patron.want if patron else None
        want = play.rules.meetings.wants[monster.wants]
        if errand and errand.target in (item.name, item.key):
            deals.offer_work(play, group)
        elif item.key == "prize" and not (standing.sworn(play, group) or group.plight):
            speech.say(play, group, "covets")
            company.sway(play, group, -1)
        elif item.key in want.items or inventory.is_coin(play.rules, item):
            speech.say(play, group, "tempted")
            parley.learn_want(play, group, monster)
        else:
            answers.answer(play, group, f"item:{item.id}")

    return company.openly(play, group, do)


def _accepted(play: Play, command: Command) -> bool:
    try:
        VERBS[command.verb, "encounter"](play, command)
    except (Refused, KeyError):
        return False
    return True


@offers("encounter", 5)
def _offer_replies(play: Play) -> Iterator[Command]:
    yield from _pressing(play, presence.met(play)[0])


def _pressing(play: Play, group: Group) -> list[Command]:
    """What the talk so far calls for."""
    if asked := group.terms:
        replies = [Command("agree", number=asked.gold or None), Command("refuse")]
        return replies + [Command("ask", using="want")] * bool(
            asked.gold and group.faction and "want" not in group.asked
        )
    me = intrigue.person_in(play.dungeon, group)
    caught = me and any(one.exposed and not one.confessed and one.who == me.id for one in play.dungeon.heard)
    return [
        *[Command("claim")] * bool(standing.deal_with(play, group)),
        *[Command("tell", using="message")] * bool(standing.message_for(play, group)),
        *[Command("tell", using="liar")] * bool(caught),
    ]


@offers("encounter", 20)
def _offer_talk(play: Play) -> Iterator[Command]:
    """As many as there is room for. A topic that has been answered makes way for the next."""
    group, _ = presence.met(play)
    listed = {*_pressing(play, group), *evasion.offer_ways_through(play)}
    others = sum([_accepted(play, command) for command in listed])
    room = MOST_CHOICES - others if group.mood in presence.AT_PEACE else FEW
    fresh = (
        command for command in _dealings(play, group) if command not in listed and _accepted(play, command)
    )
    yield from () if group.terms else islice(fresh, max(0, room))


def _dealings(play: Play, group: Group) -> Iterator[Command]:
    yield Command("unleash")
    if any(company.in_power(play, one) and one.faction == group.faction for one in presence.followers(play)):
        yield Command("ransom")
    if group.plight:
        yield from (Command("release"), Command("tie_up"), Command("take_along"))
    if group.mood not in presence.AT_PEACE:
        yield from _hard_words(play, group)
    if group.mood in ("hostile", "unaware"):
        return
    topics, me = play.rules.people.topics, intrigue.person_in(play.dungeon, group)
    if me and me.known:
        said = {heard.topic for heard in play.dungeon.heard if heard.who == me.id}
        yield from (
            Command("ask", text=key.split(",")[0]) for key in me.topics if f"written:{key}" not in said
        )
    settled = (*group.asked, *["want"] * bool(group.plight or standing.deal_with(play, group)))
    asking = [Command("ask", using=key) for key, one in topics.items() if one.listed and key not in settled]
    yield from asking[:3]
    if company.in_power(play, group):
        yield Command("ransom")
    guided = any(one.bound_for for one in presence.followers(play))
    yield from [Command("request", using="guide")] * (not guided)
    yield from asking[3:]
    faction, dungeon = standing.faction_of(play, group), play.dungeon
    rival = dungeon.factions.get(faction.rival) if faction else None
    locked = any(
        link.closure and link.closure.known == "locked" and link.shut for link in dungeon.links.values()
    )
    yield from [Command("ask", using="key")] * (locked and "key" not in group.asked)
    worth_asking = {
        "key": any(heard.fact.startswith("key") for heard in dungeon.heard),
        "passage": faction and not (group.plight or standing.sworn(play, group)),
        "hire": not ken.leads(play, group),
        "raid": rival and rival.known and not group.plight,
    }
    yield from (Command("request", using=boon) for boon, worth in worth_asking.items() if worth)


def _hard_words(play: Play, group: Group) -> Iterator[Command]:
    faction = standing.faction_of(play, group)
    fear = play.rules.people.fears.get(faction.fear) if faction else None
    learnt = faction and any(heard.fact == f"fear {faction.id}" for heard in play.dungeon.heard)
    if group.mood == "hostile" or learnt or not company.speaks(play, group):
        yield Command("threaten", text=fear.name if fear and learnt else "")
    if "peace" not in group.tried and group.mood != "unaware":
        yield Command("tell", using="peace")


@offers("explore", 13)
def _offer_company(play: Play) -> Iterator[Command]:
    groups = company.at_hand(play)
    for group in groups[:2]:
        whom = group.id if len(groups) > 1 else ""
        if group.plight == "asleep":
            yield from (Command("tie_up", whom), Command("wake", whom))
        elif group.plight in ("beaten", "tied"):
            yield from (Command("talk", whom), Command("release", whom))
        elif "rescued" in group.tried or "pleased" in group.tried or group.mood == "friendly":
            yield Command("take_along", whom)
        if not group.plight and group.mood in presence.AT_PEACE and "met" in group.tried:
            yield Command("talk", whom)


@offers("fight", 85)
def _offer_quarter(play: Play) -> Iterator[Command]:
    yield Command("demand_surrender")
    standing_up = play.party.able
    if 2 * sum([member.hp for member in standing_up]) < sum([member.max_hp for member in play.party.living]):
        yield Command("surrender")
