"""Meeting a group: surprise, reaction, and how a meeting ends."""

from functools import partial
from typing import Literal, cast

from solo.events.base import dotted
from solo.events.meetings import Approach, GroupBehind, GroupMet, GroupSeen, MoodShown, SurpriseRolled
from solo.events.threat import Forewarned
from solo.play.combat import starting
from solo.play.core import light, turn
from solo.play.kernel import rulings
from solo.play.kernel.context import Play
from solo.play.kernel.registry import asks, question
from solo.play.kernel.rulings import rule
from solo.play.monsters import group_names, menace, monster_rolls, presence, roster, standing
from solo.play.monsters.presence import AT_PEACE, MOODS
from solo.rulebook.schema.fights import Monster
from solo.terms import Reaction
from solo.world.combat import Aftermath, Meeting
from solo.world.groups import Group
from solo.world.party import stats

asks(Meeting, "encounter")


def show(play: Play) -> None:
    groups = presence.in_sight(play)
    for group in groups:
        _show_one(play, group, groups)


def _show_one(play: Play, group: Group, among: list[Group]) -> None:
    first = next((one for one in among if one.plight == "tied"), None)
    another = group.plight == "tied" and group is not first
    play.tell(
        GroupSeen(*group_names.group(play, group), "tied_too" if another else group.plight or group.mood)
    )


def meet_occupants(play: Play) -> None:
    groups = presence.present(play)
    for group in groups:
        if group.plight:
            group.mood = "unaware" if group.plight == "asleep" else group.mood
            _show_one(play, group, groups)
        elif group.mood == "unaware":
            group.mood = ""
        elif group.mood in AT_PEACE:
            play.tell(GroupSeen(*group_names.group(play, group), group.mood))
            get_acquainted(play, group)
    meet_one_of(play, groups)


def _waiting(groups: list[Group]) -> list[Group]:
    return [group for group in groups if not group.plight and group.mood not in (*AT_PEACE, "unaware")]


def meet_one_of(play: Play, groups: list[Group], how: Approach = "found") -> None:
    for group in _waiting(groups)[:1]:
        meet(play, group, "again" if "met" in group.tried else how)


def _show_the_rest(play: Play, first: Group) -> None:
    """The party must know of all that it faces, before it chooses to fight any."""
    for group in _waiting([one for one in presence.present(play) if one is not first]):
        them, title = group_names.group(play, group), group_names.title(play, group)
        play.tell(GroupBehind(*them, title, "dreadful" if menace.dreadful(play, group) else ""))


def hear_noise(play: Play) -> None:
    """Whatever the party has crept past hears it."""
    for group in presence.present(play):
        if group.mood == "unaware":
            notice(play, group)


def notice(play: Play, group: Group) -> None:
    if group.plight == "asleep":
        group.plight = ""
        play.tell(GroupSeen(*group_names.group(play, group), "wakes"))
        get_acquainted(play, group)
    group.mood = ""
    if (meeting := presence.meeting(play)) and meeting.group == group.id:
        play.finish(meeting)
        _open_meeting(play, group, meeting, "noticed")
    elif not presence.busy(play):
        play.interrupt()
        _open_meeting(play, group, Meeting(group=group.id, gap=1), "noticed")


def summon(play: Play, monster: str = "", count: int = 0, ambush: bool = False) -> None:
    """A group appears here now: by default, a wanderer."""
    if group := roster.newcomers(play, monster, count):
        group.room = play.delve.room
        meet(play, group, "ambush" if ambush else "came")


def meet(play: Play, group: Group, how: Approach) -> None:
    if presence.busy(play) or not play.party.able:
        return
    meant, cut_short = play.game.stack[:], play.delve.cut_short
    play.interrupt()
    left = len(play.game.stack)
    _come_face_to_face(play, group, how)
    if how == "came" and play.delve.cut_short == "deed" and not presence.busy(play):
        # Whatever only looked in, and went away, has stopped nothing.
        play.game.stack[:left], play.delve.cut_short = meant, cut_short


def _come_face_to_face(play: Play, group: Group, how: Approach) -> None:
    play.count("encounters")
    monster = play.rules.monsters[group.monster]
    them = group_names.group(play, group)
    doing = play.room.glimpse(play.worded(play.dice.pick(monster.doing, "doing"))) if how == "found" else ""
    group.doing = doing or group.doing
    play.tell(GroupMet(*them, group.monster, group.count, group_names.title(play, group), how, doing))
    get_acquainted(play, group)
    facts = rulings.about(play.rules, group.monster, group.count)
    if dreadful := menace.dreadful(play, group):
        play.tell(Forewarned("here"))
    _show_the_rest(play, group)
    if group.faction and any(
        one.plight == "tied" and one.faction == group.faction for one in presence.present(play)
    ):
        play.tell(GroupSeen(*them, "finds_captive"))
    ours = rule(
        play, "party_surprised", lambda: not dreadful and _party_surprised(play, monster, how), **facts
    )
    theirs = rule(play, "foes_surprised", lambda: _foes_surprised(play, monster, how), **facts)
    gap = max(1, play.dice.total(play.rules.meetings.distance, "distance"))
    meeting = Meeting(group=group.id, gap=gap, came=how in ("came", "ambush"))
    if how == "ambush":
        group.mood = "attacks"
    if theirs and not ours:
        group.mood = "unaware"
        play.tell(SurpriseRolled(*them, "foes"))
        play.push(meeting)
    elif ours and not theirs:
        group.mood = group.mood or roll_reaction(play, group)
        if group.mood in ("attacks", "hostile"):
            starting.begin(play, group, 0, "surprised", surprised="party", came=meeting.came)
        else:
            play.tell(SurpriseRolled(*them, "party"))
            _open_meeting(play, group, meeting)
    else:
        group.mood = group.mood or roll_reaction(play, group)
        if group.mood not in AT_PEACE:
            _creep(play, group, meeting)
        _open_meeting(play, group, meeting)


def get_acquainted(play: Play, group: Group) -> None:
    standing.introduce(play, group)
    if "met" not in group.tried:
        group.tried.append("met")


def _party_surprised(play: Play, monster: Monster, how: Approach) -> bool:
    if how == "next":
        return False
    if play.delve.hurrying:
        return True
    if how == "came" and hidden(play):
        return False
    rules, party = play.rules, play.party
    blind = not light.lit(play) and not any(stats.has_trait(rules, m, "darkvision") for m in party.able)
    unseen = how == "ambush" or (blind and "darkvision" in monster.traits)
    odds = rules.meetings.dark_surprise_in_six if unseen else rules.meetings.surprise_in_six
    odds += rules.meetings.stealthy_in_six * ("stealthy" in monster.traits)
    odds -= stats.party_bonus(rules, party, "alert")
    return play.dice.chance(odds, 6, "party surprised", seen=True)


def hidden(play: Play) -> bool:
    perch = play.delve.perch
    return perch is not None and perch.place in ("in", "behind") and perch.cell == play.delve.cell


def _foes_surprised(play: Play, monster: Monster, how: Approach) -> bool:
    """A light gives the party away, unless a door has hidden it until now."""
    if how == "came" and hidden(play):
        return True
    link = play.dungeon.links.get(play.delve.came_by)
    through_a_door = how == "found" and link is not None and link.kind == "door"
    if how in ("ambush", "next") or (light.lit(play) and not through_a_door):
        return False
    rules = play.rules.meetings
    odds = rules.surprise_in_six + rules.sneaking_in_six * turn.sneaking(play)
    odds -= rules.alert_in_six * ("alert" in monster.traits)
    return play.dice.chance(odds, 6, "foes surprised")


def _creep(play: Play, group: Group, meeting: Meeting) -> None:
    """A thief whose target is not surprised may still get behind it."""
    skills = [(stats.thief_percent(play.rules, member, "silent"), member.name) for member in play.acting]
    percent, name = max(skills, default=(0, ""))
    if percent and play.dice.chance(percent, 100, "move silently", name, seen=True):
        meeting.creeper = name
        play.tell(SurpriseRolled(*group_names.group(play, group), "creeper", name))


def roll_reaction(play: Play, group: Group) -> Reaction:
    """Charisma counts only with those who speak, and the mindless are never friendly."""
    rules, monster = play.rules, monster_rolls.figures(play, group.monster)
    bonus = monster.reaction + standing.bonus(play, group) + stats.party_bonus(rules, play.party, "reaction")
    if monster.mind == "speaks":
        bonus += max([stats.modifier(rules, member, "cha") for member in play.party.able])
    table = rules.tables.reaction
    facts = rulings.about(rules, group.monster, group.count)
    roll = partial(play.dice.total, table.dice, "reaction")
    mood = cast(Reaction, rule(play, "reaction", lambda: table.at(roll() + bonus), bonus=bonus, **facts))
    mood = standing.tempered(play, group, mood)
    return "indifferent" if monster.mind == "mindless" and mood == "friendly" else mood


def _open_meeting(play: Play, group: Group, meeting: Meeting, how: Literal["", "noticed"] = "") -> None:
    if how:
        play.tell(GroupSeen(*group_names.group(play, group), how))
    play.push(meeting)
    set_mood(play, group, group.mood or roll_reaction(play, group))


def set_mood(play: Play, group: Group, mood: Literal["unaware", Reaction]) -> None:
    """Set the mood in the current meeting. If the party is helpless, the group attacks or leaves it be."""
    helpless = play.helpless
    mood = group.mood = "indifferent" if helpless and mood == "unsure" else mood
    if mood == "attacks" or (helpless and mood == "hostile"):
        starting.from_meeting(play, "attacked")
        return
    mind = play.rules.monsters[group.monster].mind
    play.tell(MoodShown(*group_names.group(play, group), mood, dotted(mood, mind)))
    # With a creature that can't talk and doesn't care, there is nothing to decide.
    if helpless or (mood in AT_PEACE and mind != "speaks"):
        end_peacefully(play)


def shift_mood(play: Play, group: Group, steps: int, waits: bool = False) -> None:
    """One that `waits` for a reply won't attack before it has had one."""
    if group.plight:
        return
    mood = MOODS[max(int(waits), min(len(MOODS) - 1, MOODS.index(group.mood) + steps))]
    if mood == group.mood and mood != "attacks":
        play.tell(MoodShown(*group_names.group(play, group), mood, "still"))
    else:
        set_mood(play, group, mood)


def end_peacefully(play: Play) -> None:
    """End the current meeting without a fight."""
    meeting = question(play, Meeting)
    play.finish(meeting)
    play.push(Aftermath())
    if meeting.came and not play.dungeon.groups[meeting.group].plight:
        roster.move_on(play, play.dungeon.groups[meeting.group])
