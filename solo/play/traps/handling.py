"""Traps are made of things: a hand on the trigger, a weight on the plate, a shield over the holes."""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.events.traps import TrapAnswered
from solo.play.core import light
from solo.play.kernel.context import Play
from solo.play.things import handles, rooms, rulings
from solo.play.things.hand import Hand, at_hand_too
from solo.play.things.handles import Handle
from solo.play.things.rulings import Handling
from solo.play.traps import knowledge, parts, sites
from solo.play.traps.parts import Piece
from solo.rulebook.schema.things import Rule
from solo.rulebook.schema.traps import Foil, TrapPart
from solo.world.exploring_steps import Fire
from solo.world.party.members import Member
from solo.world.sorts import fits
from solo.world.things import Thing
from solo.world.traps import Trap

LOOSE_STONE = "loose_stone"  # The key, among the parts, of what any floor supplies for throwing.
SPARE = (
    "portable|heavy, carried|loose, "
    "not vital|magic|clue|trap|plaything|chest|way|placed|member|unreal|hot|part"
)


@at_hand_too
def _found(play: Play) -> Iterator[Handle]:
    known = sorted(sites.known(play), key=lambda trap: trap.state == "armed")
    for trap in known:
        names = ("trap", play.rules.harms[trap.harm].name)
        where = {"trap", "armed"} if trap.state == "armed" else {"trap"}
        yield Handle(trap.id, sites.name(play, trap), handles.of_sort(play, "trap"), where, names)
        yield from filter(None, (_as_handle(play, trap, piece) for piece in parts.pieces(play, trap)))
    stone, id = play.rules.ways.parts.get(LOOSE_STONE), f"{play.room.id}#{LOOSE_STONE}"
    if stone and known and id not in play.dungeon.things and light.lit(play):
        yield handles.of_thing(play, _new(play, id, stone))


def _new(play: Play, id: str, part: TrapPart) -> Thing:
    name, room, cell = part.names[0], play.room.id, play.delve.cell
    return Thing(id=id, room=room, name=name, names=part.names[1:], sort=part.sort, cell=cell, origin="minor")


def _as_handle(play: Play, trap: Trap, piece: Piece) -> Handle | None:
    """A clue that turns out to be a part is now known by what it really is, as well as by how it looked."""
    room, (id, part, is_trigger, sign) = play.room, piece
    seen = play.dungeon.things.get(id) or next(
        (t for t in rooms.as_described(play, room, "set_out") if t.id == id), None
    )
    thing = seen or _new(play, id, part)
    if thing.gone or sign:
        return None
    handle = handles.of_thing(play, replace(thing, sort=part.sort))
    handle.thing = thing if id in play.dungeon.things else handle.thing
    handle.names += part.names + (play.rules.triggers[trap.trigger].name,) * is_trigger
    handle.where |= {"trap", "armed"} if is_trigger and trap.state == "armed" else {"trap"}
    return handle


def spare(hand: Hand, condition: str) -> list[Handle]:
    """What fits and can be spared, cheapest first: the room's junk, then the packs, then what is in hand."""
    fit = hand.fitting(f"{condition}, {SPARE}")
    found = [one for one in fit if one.id != handles.LIGHT]
    return sorted(
        found, key=lambda one: ("carried" in one.where, "wielded" in one.where, "weapon" in one.where)
    )


def _pieces_called(play: Play, id: str) -> Iterator[tuple[Trap, Piece]]:
    """The trap as a whole stands for each of its parts."""
    for trap in sites.here(play):
        if trap.state == "armed":
            called = [one for one in parts.pieces(play, trap) if id in (one.id, not one.sign and trap.id)]
            yield from ((trap, piece) for piece in called)


def touch(play: Play, id: str, who: Member, afar: bool) -> None:
    for trap, piece in _pieces_called(play, id):
        if piece.is_trigger and not parts.stilled(play, trap):
            sites.finish_question(play)
            play.push(Fire(trap.id, who.name, "afar" if afar else "fumbled"))


def land_on(play: Play, thing: Thing) -> None:
    """Whatever is put or thrown on a trigger is put there from as far off as can be."""
    called = list(_pieces_called(play, thing.by))
    for trap, piece in called:
        foil = parts.foil_by(play, piece.part, thing)
        if foil and (thing.place == "over" or not _springs(play, piece, thing)):
            thing.by = piece.id
            _tell_foiled(play, trap, foil, thing)
            return
    for trap, piece in called:
        if _springs(play, piece, thing):
            thing.by = piece.id
            sites.finish_question(play)
            play.push(Fire(trap.id, "", "afar", thing.id))
        elif piece.is_trigger:
            play.tell(TrapAnswered("too_little"))
            if not trap.found and not sites.magical(play, trap):
                knowledge.discover(play, trap, ask=not play.game.stack)


def _springs(play: Play, piece: Piece, thing: Thing) -> bool:
    return piece.is_trigger and fits(piece.part.sprung_by, parts.words_of(play, thing))


def _tell_foiled(play: Play, trap: Trap, foil: Foil, thing: Thing) -> None:
    if trap.found:
        rulings.work(play, foil.say, (), Handling(name="foil", roles={"it": handles.of_thing(play, thing)}))
        if foil.stills:
            sites.finish_question(play)


def note_states(play: Play, rule: Rule, worked: bool) -> None:
    """Tell of a known trap's part that an act has just put in a state that foils it."""
    for trap in sites.known(play) if play.dungeon.things else ():
        for id, part, *_ in parts.pieces(play, trap) if trap.state == "armed" else ():
            thing = play.dungeon.things.get(id)
            for foil in part.foils:
                if thing and foil.state in thing.state and foil.state not in trap.tried:
                    trap.tried.append(foil.state)
                    _tell_foiled(play, trap, foil, thing)
