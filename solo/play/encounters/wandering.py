"""Groups that walk in on the party or notice it, and the effects that bring them."""

from solo.events.meetings import GroupSeen
from solo.events.traps import TrapStruck
from solo.play.combat import rounds
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.encounters import meetings
from solo.play.kernel import moments
from solo.play.kernel.context import Play
from solo.play.kernel.registry import runs
from solo.play.monsters import group_names, presence, roster
from solo.rulebook.schema import effects as fx
from solo.world.combat import Aftermath
from solo.world.party.members import Member


def wander(play: Play) -> None:
    if roster.shut_in(play):
        return
    coming = roster.foretold(play) or roster.next_to_come(play)
    play.delve.sign = ""
    group = play.dungeon.groups.get(coming) or (roster.newcomers(play, coming) if coming else None)
    if group is None:
        roster.nobody_comes(play)
    elif roster.walk_in(play, group):
        if group.mood in presence.AT_PEACE:
            play.tell(GroupSeen(*group_names.group(play, group), "visits"))
        else:
            meetings.meet(play, group, "came")


def answer_noise(play: Play) -> None:
    if group := roster.company(play):
        meetings.meet(play, group, "came")


def drift(play: Play) -> None:
    """The roster goes its rounds, strays from home drift back, and those crept past may notice the party."""
    rules, here, rooms = play.rules, play.delve.room, play.dungeon.rooms
    level = play.room.level
    stirring = [
        g
        for g in play.dungeon.groups.values()
        if g.count and not g.plight and (g.route or g.room != g.home or g.room == here or g.hampered)
    ]
    for group in stirring:
        if group.room == here:
            if group.mood == "unaware" and play.dice.chance(rules.meetings.notice_in_six, 6, "noticed"):
                meetings.notice(play, group)
            continue
        group.hampered = ""
        if group.room in group.route:
            on_round = len(group.route) > 1 and rooms[group.room].level == level
            if on_round and play.dice.chance(rules.people.patrol_in_six, 6, "patrol"):
                roster.go_round(play, group)
        elif (
            (group.roams or group.lured)
            and group.home not in (group.room, "")
            and play.dice.chance(rules.meetings.roam_in_six, 6, "roam")
        ):
            roster.step_homeward(play, group)


def check_for_company(play: Play) -> None:
    if play.dice.chance(play.rules.turn.noise_in_six, 6, "company", str(play.delve.turn)):
        answer_noise(play)


@runs(Aftermath)
def _more_company(play: Play, step: Aftermath) -> None:
    moments.MEETING_OVER.announce(play)
    meetings.meet_one_of(play, presence.present(play), "next")
    if step.noise:
        meetings.hear_noise(play)
        answer_noise(play)


@effect(fx.Encounter)
def encounter(play: Play, one: fx.Encounter, hit: Hit[Member]) -> None:
    wander(play)


@effect(fx.Sign)
def sign(play: Play, one: fx.Sign, hit: Hit[Member]) -> None:
    roster.foretell(play)


@effect(fx.Company)
def _company(play: Play, one: fx.Company, hit: Hit[Member]) -> None:
    answer_noise(play)


@effect(fx.Summon)
def summon(play: Play, one: fx.Summon, hit: Hit[Member]) -> None:
    """Those whom a monster calls join its fight at once."""
    if not (play.fight and hit.cause.monster):
        meetings.summon(play, one.key)
    elif group := roster.newcomers(play, one.key):
        group.room = play.delve.room
        rounds.reinforce(play, play.fight, group)


@effect(fx.Ambush)
def ambush(play: Play, one: fx.Ambush, hit: Hit[Member]) -> None:
    play.tell(TrapStruck("ambush", hit.user.name))
    meetings.summon(play, ambush=True)


@effect(fx.Alarm)
def alarm(play: Play, one: fx.Alarm, hit: Hit[Member]) -> None:
    play.tell(TrapStruck("alarm", hit.user.name))
    moments.ALARM_RAISED.announce(play)
    if play.dice.chance(play.rules.traps.alarm_in_six, 6, "alarm", play.delve.room):
        answer_noise(play)
