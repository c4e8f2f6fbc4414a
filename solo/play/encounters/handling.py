"""Handling things among foes: what an act costs at a meeting, in a fight and in a chase."""

from solo.events.things import Handled, Ruled
from solo.play.combat import handling, orders, starting
from solo.play.core import checks, turn
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.encounters import chase, evasion, meetings, parley
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import VERBS, offers, verb
from solo.play.monsters import presence
from solo.play.things import acts, wording
from solo.play.things.hand import at_hand
from solo.play.things.handles import is_vital
from solo.rulebook.schema import effects as fx
from solo.world.commands import Command
from solo.world.groups import Group
from solo.world.party.members import Member

offers("fight", 10)(handling.suggestions)
offers("chase", 60)(handling.suggestions)


@offers("encounter", 60)
def offer_openings(play: Play) -> list[Command]:
    return [] if presence.met(play)[0].mood in presence.AT_PEACE else handling.suggestions(play)


def _in_haste(play: Play, command: Command) -> Deed:
    """Nobody meddles with what may be a trigger while foes are at hand, unless to put a foe on it."""
    deed, hand = acts.check(play, command), at_hand(play)
    rule, roles = acts.ruling(play, command, hand)
    delicate = any(one.where & {"clue", "trap", "part"} for one in roles.values())
    on_a_foe = "it" in roles and "foe" in roles["it"].where
    if delicate and not on_a_foe and (rule.do or rule.contact != "none"):
        raise Refused("too_delicate")
    return deed


def _aimed_at(play: Play, command: Command) -> Group | None:
    rule = acts.ruling(play, command, at_hand(play))[0]
    named = (command.target, command.using) if rule.check or rule.contact != "none" else ()
    return next((group for group in presence.in_sight(play) if group.id in named), None)


@verb(acts.HANDLE, "explore")
def at_leisure(play: Play, command: Command) -> Deed:
    """An act against those whom the party has got past begins a fight."""
    deed = acts.check(play, command)
    if not (deed.action and (group := _aimed_at(play, command))):
        return deed
    opening = orders.improvise(play, command)

    def do() -> None:
        parley.resume(play, group)
        opening.do()

    return Deed(do)


@verb(acts.HANDLE, "fight")
def in_a_fight(play: Play, command: Command) -> Deed:
    deed = _in_haste(play, command)
    return orders.improvise(play, command) if deed.action else deed


@verb(acts.HANDLE, "chase")
def in_a_chase(play: Play, command: Command) -> Deed:
    deed = _in_haste(play, command)
    return Deed(lambda: chase.hinder(play, deed)) if deed.action else deed


@verb(acts.HANDLE, "encounter")
def at_a_meeting(play: Play, command: Command) -> Deed:
    """The peaceful let it be, the hostile attack, the unsure take it ill, and the unaware may notice."""
    group, _ = presence.met(play)
    if any(isinstance(one, fx.Sway) for one in acts.ruling(play, command, at_hand(play))[0].do):
        return _gesture(play, command, group)
    if group.mood in presence.AT_PEACE and not _aimed_at(play, command) and acts.check(play, command).action:
        return evasion.carry_on(play, command)
    deed = _in_haste(play, command)
    if not deed.action:
        return deed
    if _aimed_at(play, command):
        return orders.improvise(play, command)

    def do() -> None:
        if play.delve.actions_left:
            turn.spend(play, "handle")
        deed.do()
        if (meeting := presence.meeting(play)) and play.party.able:
            _react(play, play.dungeon.groups[meeting.group])
        elif meeting:
            play.finish(meeting)

    return Deed(do)


def _gesture(play: Play, command: Command, group: Group) -> Deed:
    """It costs no action, as a word costs none, but each kind works once in a meeting."""
    deed, meeting = acts.check(play, command), presence.meeting(play)
    assert meeting
    if group.mood not in presence.MOODS or group.plight:
        raise Refused("gesture_unseen" if group.mood == "unaware" else "gesture_lost")
    if command.act in meeting.gestures:
        raise Refused("gesture_stale")

    def do() -> None:
        meeting.gestures += (command.act,)
        deed.do()

    return Deed(do)


@effect(fx.Sway)
def sway(play: Play, one: fx.Sway, hit: Hit[Member]) -> None:
    meeting = None if play.fight else presence.meeting(play)
    if meeting and (group := play.dungeon.groups[meeting.group]).mood in presence.MOODS:
        meetings.shift_mood(play, group, one.by, waits=one.short_of_blows)


@verb("take", "encounter")
def filch(play: Play, command: Command) -> Deed:
    """Anything but the prize or a key may be palmed under their noses."""
    group, _ = presence.met(play)
    wanted = [item for item in play.room.loot if item.id == command.target]
    if group.mood in presence.AT_PEACE or not wanted or any(map(is_vital, wanted)) or play.helpless:
        return evasion.carry_on(play, command)
    deed = VERBS["take", "explore"](play, command)
    thief = play.able(command.who) if command.who else checks.best(play, "dex")

    def do() -> None:
        need, prose = play.rules.checks.target, play.rules.prose
        play.tell(Ruled(thief.name, "DEX", need, play.rules.first_wording("thing.filch_risk")))
        if checks.margin(play, thief, "dex", "handle", need) >= 0:
            deed.do()
            return
        play.tell(Handled("take", "", wording.worded(play, prose["thing.filch_seen"], {}, who=thief.name)))
        if group.mood == "unaware":
            meetings.notice(play, group)
        else:
            _react(play, group)

    return Deed(do)


def _react(play: Play, group: Group) -> None:
    if group.mood in ("attacks", "hostile"):
        starting.from_meeting(play, "attacked")
    elif group.mood == "unsure":
        meetings.shift_mood(play, group, -1)
    elif group.mood == "unaware" and play.dice.chance(play.rules.meetings.notice_in_six, 6, "noticed"):
        meetings.notice(play, group)
