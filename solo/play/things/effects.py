"""The effects on things. Any cause can have them: an act, a spell, a trap or a procedure."""

from collections.abc import Iterator
from typing import Any

from solo.dice.keyed import Stream
from solo.generate.things import room_things, squares
from solo.generate.things.finds import hidden_in
from solo.play.core import arrival
from solo.play.effects import interpreter
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.kernel.context import Play
from solo.play.things import changes, handles, pieces, rooms, rulings
from solo.play.things.hand import at_hand
from solo.play.things.handles import Handle
from solo.play.things.rulings import Handling
from solo.rulebook.schema import effects as fx
from solo.world.combat import Aftermath, Chase, Meeting
from solo.world.dungeon import Room
from solo.world.groups import Group
from solo.world.party.members import Member
from solo.world.things import AIR, FLOOR, Perch


def _roles(hit: Hit[Any]) -> dict[str, Handle]:
    return hit.cause.roles if isinstance(hit.cause, Handling) else {}


def room_of(play: Play, handle: Handle | None) -> Room:
    """A door is in both its rooms, and counts as in the party's."""
    away = handle and handle.thing and not rulings.is_here(play, handle)
    return play.dungeon.rooms[handle.thing.room] if away and handle and handle.thing else play.room


def reached(play: Play, role: fx.Role, hit: Hit[Any]) -> list[Handle]:
    roles = _roles(hit)
    it = roles.get("it")
    room = room_of(play, it)
    if role in roles:
        return [roles[role]]
    if role in ("touching", "everything"):
        return list(_around(play, room, it if role == "touching" else None))
    if role in ("beyond", "beyond_air"):
        ways = [link for one in roles.values() if (link := play.dungeon.links.get(one.id))]
        if not ways or not ways[0].b:
            return []
        room = play.dungeon.rooms[ways[0].beyond(room.id)]
        arrival.reveal(play, room)
    elif role in ("other", "tool"):
        return []
    part = AIR if role in ("air", "beyond_air") else FLOOR
    return [handles.of_thing(play, room_things.fabric(play.rules, play.dungeon, room, part))]


def _around(play: Play, room: Room, it: Handle | None) -> Iterator[Handle]:
    """A floor touches all that is on it, the pile of loot too. Anything else touches its neighbours."""
    centre = it.thing if it and it.thing and it.thing.origin != "fabric" else None
    for thing in rooms.things_in(play, room):
        near = centre is None or squares.apart(thing.cell, centre.cell) <= 1 or thing.name == FLOOR
        if near and thing.origin != "spoken_of" and not (it and thing.id == it.id):
            yield handles.of_thing(play, thing)
    if centre is None and room is play.room:
        yield from at_hand(play).fitting("loot")


@effect(fx.Become)
def _become(play: Play, one: fx.Become, hit: Hit[Member]) -> None:
    for handle in reached(play, one.thing, hit):
        changes.set_state(play, handle, one.key, True)
        if "{stuff}" in play.rules.things.states[one.key].says:
            said = hit.cause.part if isinstance(hit.cause, Handling) else ""
            sources = reached(play, one.of, hit) if one.of else []
            # A handful of sand leaves sand.
            changes.note_stuff(handle, one.key, sources[0].name.rpartition(" of ")[2] if sources else said)


@effect(fx.Shed)
def _shed(play: Play, one: fx.Shed, hit: Hit[Member]) -> None:
    for handle in reached(play, one.thing, hit):
        if one.key in handle.words:
            changes.set_state(play, handle, one.key, False)


@effect(fx.Expose)
def _expose(play: Play, one: fx.Expose, hit: Hit[Member]) -> None:
    for handle in reached(play, one.thing, hit):
        if not (handle.thing and handle.thing.gone):
            fresh = (
                handles.of_thing(play, handle.thing)
                if handle.thing and handle not in _roles(hit).values()
                else handle
            )
            rulings.undergo(play, one.key, play.rules.things.elements[one.key], fresh)


@effect(fx.Move)
def _move(play: Play, one: fx.Move, hit: Hit[Member]) -> None:
    to = next(iter(reached(play, one.to, hit)), None)
    said = hit.cause.place if isinstance(hit.cause, Handling) else ""
    for handle in reached(play, one.thing, hit):
        changes.move(play, handle, one.place or said or "on", to)


@effect(fx.Carry)
def _carry(play: Play, one: fx.Carry, hit: Hit[Member]) -> None:
    for handle in reached(play, one.thing, hit):
        changes.carry(play, handle)


@effect(fx.Piece)
def _piece(play: Play, one: fx.Piece, hit: Hit[Member]) -> None:
    for handle in reached(play, one.thing, hit):
        said = hit.cause.part if isinstance(hit.cause, Handling) else ""
        if one.made:
            pieces.make(play, handle, said)
        elif one.used:
            _roles(hit)[one.thing] = pieces.set_out(play, handle, one.kind_of)
        elif handle.thing:
            pieces.keep(play, handle, one.kind_of, said)


@effect(fx.UseUp)
def _use_up(play: Play, one: fx.UseUp, hit: Hit[Member]) -> None:
    for handle in reached(play, one.thing, hit):
        changes.remove(play, handle)


@effect(fx.Leave)
def _leave(play: Play, one: fx.Leave, hit: Hit[Member]) -> None:
    """One heap of a kind to a square, so that nothing multiplies."""
    names = play.rules.things.kinds[one.key].nouns or (one.key,)
    for handle in reached(play, one.thing, hit):
        room, cell = room_of(play, handle), handle.thing.cell if handle.thing else play.delve.cell
        if link := play.dungeon.links.get(handle.id):
            cell = link.threshold(room.id)
        if not any(
            thing.sort == one.key and thing.origin == "brought"
            for thing in rooms.things_in(play, room, "set_out")
        ):
            changes.new_thing(play, names[0], one.key, room.id, cell).names = names[1:]


@effect(fx.Uncover)
def _uncover(play: Play, one: fx.Uncover, hit: Hit[Member]) -> None:
    """What a thing hides is a fact of the world, and is found once."""
    own = hit.cause.effects if isinstance(hit.cause, Handling) else ()  # If this is all, its failure is told.
    for handle in reached(play, one.thing, hit):
        if thing := handle.thing:
            hidden = hidden_in(play.rules, play.dungeon, thing)
            thing = handle.thing = rooms.keep(play, thing)
            thing.uncovered = True
            if (
                not hidden
                and own[:1] == (one,)
                and _only_looks(play, own)
                and not handle.where & {"clue", "trap"}
            ):
                rulings.work(
                    play, play.rules.prose["thing.nothing_found"], (), Handling(name="find", user=hit.user)
                )
            elif hidden and rulings.is_here(play, handle):
                stream = Stream(play.dungeon.seed, "found", thing.id)
                cause = Handling(name="find", user=hit.user, roles={"it": handle}, stream=stream)
                rulings.work(play, hidden[1].say, hidden[1].do, cause)


def _only_looks(play: Play, effects: fx.Effects) -> bool:
    states = play.rules.things.states
    return all(
        isinstance(one, fx.Uncover) or (isinstance(one, fx.Become) and states[one.key].shows)
        for one in effects
    )


@effect(fx.Perch)
def _perch(play: Play, one: fx.Perch, hit: Hit[Member]) -> None:
    fight = play.fight
    if fight and hit.cause.monster:
        fight.high_ground = "foes" if one.place == "on" else fight.high_ground
        return
    for handle in reached(play, one.thing, hit):
        changes.climb_down(play)
        play.delve.perch = None if one.place == "off" else Perch(one.place, handle.id, play.delve.cell)
        if fight and one.place == "on":
            fight.high_ground = "" if fight.high_ground == "foes" else "party"


@effect(fx.Occupants)
def _occupants(play: Play, one: fx.Occupants, hit: Hit[Member]) -> None:
    """In a fight they count one by one, beginning with any that the act names."""
    for handle in reached(play, one.thing, hit):
        room = room_of(play, handle)
        groups = [group for group in play.dungeon.groups.values() if group.room == room.id and group.count]
        if room is play.room and play.fight:
            named = {role.id for role in _roles(hit).values()}
            if foes := sorted(play.fight.foes, key=lambda foe: foe.id not in named):
                interpreter.apply(_for_side(one.effects, "foe"), Hit(play, hit.cause, "foe", foes))
        elif groups:
            fitting = _for_side(one.effects, "group")
            interpreter.apply(fitting, Hit(play, hit.cause, "group", groups))
            if any(isinstance(inner, fx.Damage) for inner in fx.unpacked(fitting)):
                _anger(play, groups)
            part_from_the_gone(play)


def _for_side(effects: fx.Effects, side: fx.Side) -> list[fx.Effect]:
    return [one for one in effects if side in one.sides]


def _anger(play: Play, groups: list[Group]) -> None:
    for group in groups:
        if group.room == play.delve.room and group.mood not in ("", "attacks", "hostile"):
            group.mood = "hostile" if play.at_odds else "attacks"
            if not play.at_odds:
                play.push(Aftermath())


def part_from_the_gone(play: Play) -> None:
    """A meeting or a chase is over once its group is dead, or has left the room."""
    for step in [step for step in play.game.stack if isinstance(step, Meeting | Chase)]:
        group = play.dungeon.groups.get(step.group)
        if not (group and group.count and group.room == play.delve.room):
            play.finish(step)
            play.push(Aftermath())
