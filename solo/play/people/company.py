"""Whom the party can speak to, and what every dealing with them shares."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, Literal

from solo.english import first_word, last_word
from solo.events.people import Dealt, Turn
from solo.play.core import checks
from solo.play.encounters import meetings, parley
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import referents
from solo.play.monsters import group_names, ken, presence, speech, standing
from solo.rulebook.schema.people import Manner, PeopleRules
from solo.terms import Dealing, ReferentKind
from solo.world import intrigue
from solo.world.commands import Command, Referent
from solo.world.groups import Group
from solo.world.party import inventory, stats
from solo.world.party.items import Item

PROMPTS = parley.PARLEY_PROMPTS


def at_hand(play: Play) -> list[Group]:
    if not play.delve.room:
        return []
    if fight := play.fight:
        return [play.dungeon.groups[id] for id in dict.fromkeys(foe.group for foe in fight.foes)]
    groups = presence.in_sight(play)
    captives = [one for one in presence.present(play) if _is_or_was_held(one) and one not in groups]
    return groups + captives + presence.followers(play)


def _is_or_was_held(group: Group) -> bool:
    return group.plight == "tied" or "rescued" in group.tried


@referents("speaker")
def _speakers(play: Play) -> Iterator[Referent]:
    for group in at_hand(play):
        kind, person = play.rules.monsters[group.monster], intrigue.person_in(play.dungeon, group)
        words = [kind.name, kind.plural, first_word(kind.name), last_word(kind.name), last_word(kind.plural)]
        role = "guide" if group.bound_for else group.plight
        words += play.rules.words.talk.get(f"called_{role}", ())
        name = kind.name if group.count == 1 else kind.plural
        if person and person.known:
            name = person.name
            words.append(first_word(name))
        yield Referent(group.id, name, tuple(words))


def _sayable(kind: ReferentKind, section: Callable[[PeopleRules], Mapping[Any, Any]]) -> None:
    """They are things to name only while there is somebody to name them to."""
    referents(kind)(
        lambda play: (
            [Referent(key, one.name) for key, one in section(play.rules.people).items()]
            if at_hand(play)
            else []
        )
    )


_sayable("topic", lambda rules: rules.topics)
_sayable("claim", lambda rules: rules.claims)
_sayable("boon", lambda rules: rules.boons)


def addressed(play: Play, command: Command, fit: Callable[[Group], object] = bool) -> Group:
    """The one that is named, or else the first that is `fit` for this."""
    groups = [group for group in at_hand(play) if command.target in ("", group.id)]
    if not groups:
        raise Refused("nobody_to_meet")
    return next(filter(fit, groups), groups[0])


def speaks(play: Play, group: Group) -> bool:
    return play.rules.monsters[group.monster].mind == "speaks"


def listener(play: Play, command: Command) -> Group:
    """Words that name nobody are for a captive who has just spoken, and for anyone sooner than a sleeper."""
    awake = [one for one in at_hand(play) if speaks(play, one) and one.plight != "asleep"]
    latest = max(awake, key=lambda one: one.said[-1].turn if one.said else -1, default=None)
    held = [latest] if latest and _is_or_was_held(latest) and command.text else []
    if command.text and not (held or presence.meeting(play)):
        held = [one for one in awake if one.plight == "tied" and not any(other.said for other in awake)]
    group = addressed(play, command, lambda one: one in (held or awake) or (not awake and speaks(play, one)))
    if not speaks(play, group):
        raise Refused(f"no_talking.{play.rules.monsters[group.monster].mind}", them=them(play, group))
    if not play.actors(command.who):
        raise Refused("cannot_take_orders", who=command.who or play.party.name)
    return group


def them(play: Play, group: Group) -> str:
    return group_names.group(play, group)[0]


def openly(play: Play, group: Group, do: Callable[[], object]) -> Deed:
    """A word with a follower or a captive interrupts no meeting with somebody else."""
    meeting = presence.meeting(play)
    if group.plight == "following" or (meeting and meeting.group != group.id):
        return Deed(do)
    return parley.openly(play, group, do)


def tell(play: Play, group: Group, how: Turn, who: str = "", what: object = "") -> None:
    person = intrigue.person_in(play.dungeon, group)
    names = (person.name, "s") if person and person.known and group.count == 1 else None
    play.tell(Dealt(*(names or group_names.group(play, group)), how, who, str(what)))


def give_directions(play: Play, group: Group, room: str) -> None:
    if room != play.delve.room:
        name = intrigue.room_name(play.dungeon, room)
        speech.say(play, group, "directions", room=name, route=ken.directions(play, room))


def manner(play: Play, group: Group) -> Manner:
    return intrigue.manner_of(play.rules, speech.speaker(play, group))


def in_power(play: Play, group: Group) -> bool:
    """Whether it is the party's prisoner."""
    person = intrigue.person_in(play.dungeon, group)
    led = group.plight == "following" and person is not None and person.fate == "captive"
    return led or group.plight == "beaten" or (group.plight == "tied" and "cowed" in group.tried)


def keeps_the_way(play: Play, group: Group) -> Literal["", "shut", "open"]:
    """How the obstacle stands that it keeps here, if it keeps one."""
    state = play.dungeon.puzzles.get(play.delve.room)
    if not state or group.home != state.room or group.plight or not play.rules.puzzles[state.key].kept_by:
        return ""
    return "open" if state.quiet else "shut"


def well_disposed(play: Play, group: Group) -> bool:
    return group.mood == "friendly" or (group.mood == "indifferent" and standing.sworn(play, group))


def mark(group: Group, dealing: Dealing) -> None:
    if dealing not in group.tried:
        group.tried.append(dealing)


def persuades(play: Play, who: str, why: str, against: int) -> bool:
    """A CHA check by whoever is named, or else by the best talker."""
    member = checks.best(play, "cha", who)
    bonus = checks.bonus(play, member, "cha") + stats.party_bonus(play.rules, play.party, "reaction")
    need = play.rules.people.talk.target + against - bonus
    return play.dice.against(20, need, why, member.name, seen=True) >= need


def sway(play: Play, group: Group, steps: int) -> None:
    """Only those whom the party is facing can change their mood on the spot."""
    meeting = presence.meeting(play)
    if meeting and meeting.group == group.id:
        if steps < 0:
            group.terms = None
        meetings.shift_mood(play, group, steps)


def part(play: Play, group: Group) -> None:
    """End any meeting with a group that is leaving it."""
    group.terms = None
    presence.end_meeting(play, group)


def receive(play: Play, item: Item) -> str:
    """What can't be carried is left on the floor. It returns the thing's name."""
    name = inventory.phrase(play.rules, item)
    if left := inventory.stow(play.rules, play.party, item):
        inventory.add(play.room.loot, left)
    return name


def bare_words(text: str) -> list[str]:
    """In lower case, with no punctuation or possessive."""
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b|['’]", "", text.casefold()))


def stems(text: str) -> str:
    """Its words, lower-cased and singular, between spaces."""
    words = bare_words(re.sub(r"['’]ll\b", " will", text))
    return f" {' '.join(word.removesuffix('s') if len(word) > 3 else word for word in words)} "


def longest_in(text: str, phrases: Iterable[str]) -> str:
    """The stems of the longest of these that the text holds."""
    said = stems(text)
    found = (stems(phrase.removeprefix("the ")) for phrase in phrases)
    return max((phrase for phrase in found if phrase.strip() and phrase in said), key=len, default="")


def weighed(play: Play, text: str, phrases: Iterable[str]) -> list[str]:
    """Without any loose word that the text uses of something else, as "want" is in "want to sing?"."""
    cues, said = play.rules.words.talk, stems(text)
    filler = set(stems(" ".join(cues.get("filler", ()))).split())
    return [
        phrase
        for phrase in phrases
        if phrase not in cues.get("loose", ()) or filler.issuperset(said.partition(stems(phrase))[2].split())
    ]


def mentions(text: str, phrases: Iterable[str]) -> int:
    """How much of the text the best of these accounts for."""
    return len(longest_in(text, phrases))


@lru_cache(maxsize=512)
def cue_pattern(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """A phrase begins a line. `*` is any words, `a|b` is either, and a last `.` is the line's end."""
    options = []
    for phrase in phrases:
        parts = [
            r"(?:\S+ )*?"
            if word == "*"
            else "$"
            if word == "."
            else f"(?:{'|'.join(map(re.escape, word.split('|')))}) "
            for word in phrase.split()
        ]
        options += ["".join(parts)] * bool(parts)
    return re.compile("|".join(sorted(options, key=len, reverse=True)) or "(?!)")


def spaced(text: str) -> str:
    """As cues want it: bare words, each with a space after it."""
    return "".join(f"{word} " for word in bare_words(text))
