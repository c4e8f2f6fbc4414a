"""Meeting a group: surprise, reaction, and how a meeting ends."""

from solo.dungeon.groups import Group
from solo.events.meetings import GroupMet, GroupSeen, MoodShown, SurpriseRolled
from solo.party import figures
from solo.procedures import light, parley, roster, titles, turn
from solo.procedures.fights import joining
from solo.procedures.play import Play
from solo.procedures.registry import asks, question, runs
from solo.rulebook.schema.fights import Monster
from solo.state.fights import Chase, Company, Fight, Meeting

asks(Meeting, "encounter")

MOODS = ("attacks", "hostile", "unsure", "indifferent", "friendly")
AT_PEACE = ("indifferent", "friendly")
_AT_ODDS = (Meeting, Fight, Chase)


def present(play: Play) -> list[Group]:
    here = play.delve.room
    return [group for group in play.dungeon.groups.values() if group.room == here and group.count > 0]


def current(play: Play) -> Meeting | None:
    for step in reversed(play.game.stack):
        if isinstance(step, Meeting):
            return step
    return None


def busy(play: Play) -> bool:
    """Whoever turns up now must wait until the meeting in hand is over."""
    return bool(play.delve.ended) or any(isinstance(step, _AT_ODDS) for step in play.game.stack)


def in_sight(play: Play) -> list[Group]:
    """The group being met, or else those in the room that the party has got past."""
    if meeting := current(play):
        return [play.dungeon.groups[meeting.group]]
    return [group for group in present(play) if group.mood in (*AT_PEACE, "unaware")]


def show(play: Play) -> None:
    for group in in_sight(play):
        play.tell(GroupSeen(*titles.group(play, group), group.mood))


def on_entering(play: Play) -> None:
    groups = present(play)
    for group in groups:
        if group.mood == "unaware":
            group.mood = ""
        elif group.mood in AT_PEACE:
            play.tell(GroupSeen(*titles.group(play, group), group.mood))
    _meet_one_of(play, groups)


def _meet_one_of(play: Play, groups: list[Group]) -> None:
    for group in groups:
        if group.mood not in (*AT_PEACE, "unaware"):
            meet(play, group, "again" if "met" in group.tried else "found")
            return


@runs(Company)
def _more_company(play: Play, step: Company) -> None:
    _meet_one_of(play, present(play))
    if step.noise:
        on_noise(play)
        roster.answer_noise(play)


def on_noise(play: Play) -> None:
    """Whatever the party has crept past hears it."""
    for group in present(play):
        if group.mood == "unaware":
            notice(play, group)


def notice(play: Play, group: Group) -> None:
    group.mood = ""
    if (meeting := current(play)) and meeting.group == group.id:
        play.finish(meeting)
        _face(play, group, meeting, "noticed")
    elif not busy(play):
        play.interrupt()
        _face(play, group, Meeting(group=group.id, gap=1), "noticed")


def summon(play: Play, monster: str = "", count: int = 0, ambush: bool = False) -> None:
    """A group appears here now: by default, a wanderer."""
    if group := roster.newcomers(play, monster, count):
        group.room = play.delve.room
        meet(play, group, "ambush" if ambush else "came")


def meet(play: Play, group: Group, how: str) -> None:
    if busy(play) or not play.party.able:
        return
    play.interrupt()
    play.count("encounters")
    if "met" not in group.tried:
        group.tried.append("met")
    monster = play.rules.monsters[group.monster]
    them = titles.group(play, group)
    doing = play.dice.pick(monster.doing, "doing") if how == "found" else ""
    play.tell(GroupMet(*them, group.monster, group.count, titles.title(play, group), how, doing))
    ours, theirs = _party_surprised(play, monster, how), _foes_surprised(play, monster, how)
    gap = max(1, play.dice.total(play.rules.meetings.distance, "distance"))
    meeting = Meeting(group=group.id, gap=gap, came=how in ("came", "ambush"))
    if how == "ambush":
        group.mood = "attacks"
    if theirs and not ours:
        group.mood = "unaware"
        play.tell(SurpriseRolled(*them, "foes"))
        play.push(meeting)
    elif ours and not theirs:
        group.mood = group.mood or roll_reaction(play, monster)
        if group.mood in ("attacks", "hostile"):
            joining.begin(play, group, 0, "surprised", surprised="party", came=meeting.came)
        else:
            play.tell(SurpriseRolled(*them, "party"))
            _face(play, group, meeting)
    else:
        group.mood = group.mood or roll_reaction(play, monster)
        if group.mood not in AT_PEACE:
            _creep(play, group, meeting)
        _face(play, group, meeting)


def _party_surprised(play: Play, monster: Monster, how: str) -> bool:
    if play.delve.hurrying:
        return True
    rules, party = play.rules, play.party
    blind = not light.lit(play) and not any(figures.has_trait(rules, m, "darkvision") for m in party.able)
    unseen = how == "ambush" or (blind and "darkvision" in monster.traits)
    odds = rules.meetings.dark_surprise_in_six if unseen else rules.meetings.surprise_in_six
    odds += rules.meetings.stealthy_in_six * ("stealthy" in monster.traits)
    odds -= figures.party_bonus(rules, party, "alert")
    return play.dice.chance(odds, 6, "party surprised", seen=True)


def _foes_surprised(play: Play, monster: Monster, how: str) -> bool:
    """A light gives the party away, unless a door has hidden it until now."""
    link = play.dungeon.links.get(play.delve.came_by)
    through_a_door = how == "found" and link is not None and link.kind == "door"
    if how == "ambush" or (light.lit(play) and not through_a_door):
        return False
    rules = play.rules.meetings
    odds = rules.surprise_in_six + rules.sneaking_in_six * turn.sneaking(play) - ("alert" in monster.traits)
    return play.dice.chance(odds, 6, "foes surprised")


def _creep(play: Play, group: Group, meeting: Meeting) -> None:
    """A thief whose target is not surprised may still get behind it."""
    rules = play.rules
    skills = [
        (figures.thief_percent(rules, m, "silent"), m.name)
        for m in play.party.able
        if figures.can_act(rules, m)
    ]
    percent, name = max(skills, default=(0, ""))
    if percent and play.dice.chance(percent, 100, "move silently", name, seen=True):
        meeting.creeper = name
        play.tell(SurpriseRolled(*titles.group(play, group), "creeper", name))


def roll_reaction(play: Play, monster: Monster) -> str:
    """Charm counts only with those who speak, and the mindless know no middle way."""
    rules = play.rules
    bonus = monster.reaction + figures.party_bonus(rules, play.party, "reaction")
    if monster.mind == "speaks":
        bonus += max([figures.modifier(rules, member, "cha") for member in play.party.able])
    table = rules.tables.reaction
    mood = table.at(play.dice.total(table.dice, "reaction") + bonus)
    return "indifferent" if monster.mind == "mindless" and mood == "friendly" else mood


def _face(play: Play, group: Group, meeting: Meeting, how: str = "") -> None:
    if how:
        play.tell(GroupSeen(*titles.group(play, group), how))
    play.push(meeting)
    set_mood(play, group, group.mood or roll_reaction(play, play.rules.monsters[group.monster]))


def set_mood(play: Play, group: Group, mood: str) -> None:
    """In the meeting in hand. A party in which nobody can speak or move is at their mercy."""
    helpless = play.helpless
    mood = group.mood = "indifferent" if helpless and mood == "unsure" else mood
    if mood == "attacks" or (helpless and mood == "hostile"):
        start_fight(play, "attacked")
        return
    mind = play.rules.monsters[group.monster].mind
    play.tell(MoodShown(*titles.group(play, group), mood, f"{mood}.{mind}"))
    # With a creature that can't talk and doesn't care, there is nothing to decide.
    if helpless or (mood in AT_PEACE and mind != "speaks"):
        part(play)


def shift_mood(play: Play, group: Group, steps: int) -> None:
    mood = MOODS[max(0, min(len(MOODS) - 1, MOODS.index(group.mood) + steps))]
    if mood == group.mood:
        play.tell(MoodShown(*titles.group(play, group), mood, "still"))
    else:
        set_mood(play, group, mood)


def start_fight(play: Play, how: str = "attacking") -> Fight:
    """The meeting in hand comes to blows."""
    meeting = question(play, Meeting)
    play.finish(meeting)
    group = play.dungeon.groups[meeting.group]
    unaware = group.mood == "unaware"
    return joining.begin(
        play,
        group,
        meeting.gap,
        "ambushing" if unaware else how,
        surprised="foes" if unaware else "",
        came=meeting.came,
        creeper=meeting.creeper,
    )


def part(play: Play) -> None:
    """The meeting in hand ends without a blow."""
    meeting = question(play, Meeting)
    play.finish(meeting)
    play.push(Company())
    if meeting.came:
        roster.move_on(play, play.dungeon.groups[meeting.group])


def on_dark(play: Play) -> None:
    """The party has put out its light."""
    parley.on_dark(play)
