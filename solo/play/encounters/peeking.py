"""Seeing who is in the next room, without being seen."""

from solo.english import listed
from solo.events.things import Peeked
from solo.play.core import arrival
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.kernel.context import Play
from solo.play.monsters import group_names
from solo.play.things import effects
from solo.rulebook.schema import effects as fx
from solo.world.dungeon import Link
from solo.world.party.members import Member


@effect(fx.Peek)
def peek(play: Play, one: fx.Peek, hit: Hit[Member]) -> None:
    for handle in effects.reached(play, one.thing, hit):
        if link := play.dungeon.links.get(handle.id):
            look_through(play, link)


def look_through(play: Play, link: Link) -> None:
    if room := play.dungeon.rooms.get(link.beyond(play.delve.room)):
        arrival.reveal(play, room)
        room.plotted = True
        there = [group for group in play.dungeon.groups.values() if group.room == room.id and group.count]
        names = [group_names.so_many(play, group.monster, group.count) for group in there]
        play.tell(Peeked("creatures" if names else "nobody", listed(names)))
