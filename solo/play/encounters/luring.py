"""Creatures and things: they can be named, drawn by a noise elsewhere, and driven from a room."""

from collections.abc import Iterator
from typing import Any, Literal

from solo.events.meetings import GroupSeen
from solo.play.core import turn
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.encounters import meetings
from solo.play.kernel.context import Play
from solo.play.kernel.registry import REFERENTS
from solo.play.monsters import group_names, presence, roster, snares
from solo.play.things import effects, handles
from solo.play.things.hand import at_hand_too
from solo.play.things.handles import Handle
from solo.rulebook.schema import effects as fx
from solo.world import routes
from solo.world.combat import Aftermath, Chase
from solo.world.commands import Referent
from solo.world.groups import Group
from solo.world.party.members import Member

HELPLESS = ("beaten", "tied")


@at_hand_too
def _creatures(play: Play) -> Iterator[Handle]:
    fighting = {foe.id: foe for foe in play.fight.foes} if play.fight else {}
    known = [one for lister in REFERENTS["foe"] for one in lister(play)]
    if chase := play.topmost(Chase):
        group = play.dungeon.groups[chase.group]
        kind = play.rules.monsters[group.monster]
        name = kind.name if group.count == 1 else kind.plural
        known = [Referent(group.id, name, (kind.name, kind.plural, *play.rules.words.any_foe))]
    for one in known:
        foe = fighting.get(one.id)
        monster = play.rules.monsters[(foe or play.dungeon.groups[one.id]).monster]
        facts = {
            "foe": True,
            monster.mind: True,
            "large": monster.large,
            "flying": "flying" in monster.traits,
            "wielding": not (foe.strikes[0].natural or "disarmed" in foe.marks)
            if foe
            else monster.attacks[0].weapon,
            "helpless": foe.helpless if foe else play.dungeon.groups[one.id].plight in HELPLESS,
        }
        where = {word for word, holds in facts.items() if holds}
        yield Handle(one.id, one.name, handles.of_sort(play, "foe"), where, one.words, might=monster.hit_dice)


@effect(fx.Sound)
def sound(play: Play, one: fx.Sound, hit: Hit[Member]) -> None:
    """Here it is a noise like any other. Anywhere else it draws those near it."""
    for handle in effects.reached(play, one.thing, hit):
        room = effects.room_of(play, handle)
        if room is play.room:
            turn.make_noise(play)
        elif not play.fight:
            _draw_to(play, room.id)


def _draw_to(play: Play, room: str) -> None:
    near = routes.nearby(play.dungeon, room)
    for group in list(play.dungeon.groups.values()):
        if not group.count or group.room not in near or "bound" in play.rules.monsters[group.monster].traits:
            continue
        reached = roster.ways_to(play, group, room)
        way = routes.path(reached, group.room)[::-1] if group.room in reached else []
        if 0 < len(way) <= play.rules.things.lure_rooms:
            _go_and_look(play, group, [step for step, _ in way])


def _go_and_look(play: Play, group: Group, rooms: list[str]) -> None:
    """Those whose way lies through the party's room find it there, unless it is hidden."""
    here = play.delve.room
    if group.plight in HELPLESS or (group.room == here and group.mood in ("attacks", "hostile")):
        return
    _leave(play, group, "lured")
    group.lured = True
    for room in rooms:
        group.room = room
        snares.catch(play, group)
        if not group.count:
            return
        if room == here and not meetings.hidden(play):
            meetings.meet(play, group, "came")
            return
        if room == here:
            play.tell(GroupSeen(*group_names.group(play, group), "passing"))


def _leave(play: Play, group: Group, how: Literal["lured", "leaves"]) -> None:
    if group.room != play.delve.room:
        return
    play.tell(GroupSeen(*group_names.group(play, group), how))
    group.mood = "" if group.mood == "unaware" else group.mood
    presence.end_meeting(play, group)


@effect(fx.DriveOff, "member", "group")
def drive_off(play: Play, one: fx.DriveOff, hit: Hit[Any]) -> None:
    """Worked by a member, it is for those whom the party can see."""
    for group in list(hit) if hit.side == "group" else [] if play.fight else presence.in_sight(play):
        if group.count and roster.ways_out(play, group):
            _leave(play, group, "leaves")
            group.lured = True
            roster.run_off(play, group)
            if group.room == play.delve.room:
                play.push(Aftermath())
    effects.part_from_the_gone(play)
