"""Small talk: what kind of remark a line is, and what is said back. It never costs anything."""

import re

from solo.play.encounters import parley
from solo.play.kernel.context import Play
from solo.play.monsters import ken, presence, speech, standing
from solo.play.people import answers, company, deals, echoes, likeness, subjects
from solo.play.people.company import cue_pattern, spaced
from solo.rulebook.labels import PLACEHOLDER
from solo.rulebook.schema import Rules
from solo.world import intrigue
from solo.world.commands import Command
from solo.world.groups import Group

SAME = 90  # Percent alike, at which an example outweighs another remark's cue.
LONGEST_ECHO = 3  # Words.


def kinds(rules: Rules, text: str, first: bool) -> list[str]:
    """The kinds of remark that the words could be. With `first`, those that come before any topic."""
    words, remarks = spaced(text), rules.people.remarks
    found = [
        key for key, one in remarks.items() if one.first == first and cue_pattern(one.words).match(words)
    ]
    alike = likeness.guess(rules, text, "remarks", surely=first)
    if (
        alike
        and ((first and found) or _is_a_topic(rules, text))
        and not likeness.guess(rules, text, "remarks", percent=SAME)
    ):
        alike = ""
    if (
        first
        and not alike
        and any(likeness.guess(rules, text, one, percent=SAME) for one in ("topics", "aspects"))
    ):
        return []
    return [alike] * (alike in remarks) + (found if first else found[:1])


def _is_a_topic(rules: Rules, text: str) -> bool:
    """Whether one topic's own words account for the whole line, as in "tell me about your rivals"."""
    loose = rules.words.talk.get("loose", ())
    return any(
        company.mentions(text, (word for word in (one.name, *one.words) if word not in loose))
        and not likeness.unexplained(rules, text, key)
        for key, one in rules.people.topics.items()
    )


def says(play: Play, cue: str, text: str) -> re.Match[str] | None:
    return cue_pattern(play.rules.words.talk.get(cue, ())).match(spaced(text))


def asked_after(play: Play, text: str) -> str:
    """The "the moon" of "what do you know about the moon", if it is short and plain enough to say back."""
    found = says(play, "asks_after", text)
    words = found.string[found.end() :] if found else ""
    plain = len(words.split()) <= LONGEST_ECHO and not says(play, "no_name", words)
    return words.strip() * plain


def footings(play: Play, group: Group) -> list[str]:
    """How things stand with a speaker, the most telling first. A reply may have a wording for each."""
    holds = {
        "captive": company.in_power(play, group),
        "held": group.plight == "tied" and not company.in_power(play, group),
        "rescued": "rescued" in group.tried,
        "keeper": company.keeps_the_way(play, group) == "shut",
        group.mood: not group.plight,
        "leader": ken.leads(play, group),
        "loner": not group.faction,
    }
    return [word for word, true in holds.items() if true]


def _particulars(play: Play, group: Group) -> dict[str, str]:
    """What a reply may name. One that names something that this speaker lacks is passed over."""
    dungeon, monster, faction = (
        play.dungeon,
        play.rules.monsters[group.monster],
        standing.faction_of(play, group),
    )
    leader = intrigue.leader_of(dungeon, faction) if faction else None
    rival = dungeon.factions.get(faction.rival) if faction else None
    holders = [
        one.name for one in dungeon.factions.values() if play.delve.room in one.rooms and one is not faction
    ]
    holders += [company.them(play, one) for one in presence.present(play) if one.plight in ("", "asleep")]
    return {
        "name": speech.speaker(play, group).name,
        "kind": monster.name,
        "faction": faction.name if faction else "",
        "leader": leader.name if leader and leader.group != group.id else "",
        "rival": rival.name if rival else "",
        "captors": next(iter(holders), rival.name if rival else ""),
        "room": intrigue.room_name(dungeon, play.delve.room),
        "home": intrigue.room_name(dungeon, faction.rooms[0] if faction else group.home),
        "doing": group.doing,
        "want": play.rules.meetings.wants[monster.wants].name,
    }


def _craves_praise(play: Play, group: Group) -> bool:
    want = play.rules.meetings.wants[play.rules.monsters[group.monster].wants]
    facing = presence.in_sight(play)[:1] == [group] and not group.plight
    return facing and want.deed == "praise" and group.mood != "friendly" and "pleased" not in group.tried


def _kinds_here(play: Play, group: Group, text: str, first: bool, asked: bool) -> list[str]:
    """A cue can say "they" for any name, and "the prize" for whatever this dungeon's is called."""
    general = spaced(subjects.without_names(play, group, text, prize="the prize"))
    remarks = play.rules.people.remarks.items() if first and general != spaced(text) else ()
    named = [key for key, one in remarks if one.first and cue_pattern(one.words).match(general)]
    return named[:1] + kinds(play.rules, subjects.without_names(play, group, text) if asked else text, first)


def reply(play: Play, group: Group, text: str, first: bool, asked: bool = False) -> bool:
    """Whether the words were a remark that has an answer here."""
    for kind in _kinds_here(play, group, text, first, asked):
        if asked and kind in play.rules.people.broadly.get("statements", ()):
            continue
        sweetener = kind == "promise" and says(play, "wants_telling", text)
        if sweetener and (subject := subjects.subject_of(play, group, text)) not in ("", "want"):
            answers.answer(play, group, subject)
            return True
        if kind == "pardon" and (last := [one for one in group.said if not one.key.startswith("remark")]):
            again = " ".join(one.words for one in last if one.turn == last[-1].turn)
            speech.say(play, group, "remark.pardon.again", words=again)
            return True
        if kind in ("compliment", "approval") and _craves_praise(play, group):
            parley.offer(play, Command("offer", using=play.rules.monsters[group.monster].wants)).do()
            return True
        remark, facts = play.rules.people.remarks[kind], _particulars(play, group)
        for key in (*(f"remark.{kind}.{one}" for one in (*footings(play, group), "known")), f"remark.{kind}"):
            lines = " ".join(play.rules.prose.get(f"speech.{key}", ()))
            if lines and all(facts.get(slot) for slot, _ in PLACEHOLDER.findall(lines)):
                speech.say(play, group, key, echoes.echo(play, text) * remark.echoes, **facts)
                if remark.topic == "want":
                    deals.offer_work(play, group)
                elif remark.topic:
                    answers.answer(play, group, remark.topic)
                return True
    return False
