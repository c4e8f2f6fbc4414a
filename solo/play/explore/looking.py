"""Looking about, and examining what is in plain view. Both are free."""

import re
from collections.abc import Iterator
from typing import Final, Literal

from solo.events.exploring import (
    ChestSeen,
    Examined,
    ExitExamined,
    ExitLook,
    ExitsSeen,
    LootSeen,
    RoomDescribed,
    RoomNamed,
)
from solo.events.traps import TrapSeen
from solo.generate.things import reading
from solo.play.core import exits, light, seeing
from solo.play.encounters import meetings
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, referents, verb
from solo.play.puzzles import hints, scenes
from solo.play.things import describing
from solo.play.things.hand import at_hand
from solo.play.traps import inquest, knowledge, sites, theory
from solo.terms import Prompt
from solo.world.commands import Command, Referent
from solo.world.dungeon import CORPSE, OUTSIDE, TRACKS, Detail
from solo.world.party import inventory

LOOKING: tuple[Prompt, ...] = ("explore", "declare", "trap", "carry_on", "leave", "encounter", "fight")


def describe(play: Play, fully: bool = True) -> None:
    room = play.room
    sees = light.sees(play)
    if fully and seeing.reading(play):
        play.tell(RoomDescribed(describing.room_now(play)))
    elif fully:
        how: Final = "dark" if not sees else "hurried" if play.delve.hurrying else "dim"
        play.tell(RoomDescribed(room.text if sees else "", how))
    if sees:
        scenes.describe(play)
        _tell_chest(play)
        if room.loot:
            play.tell(LootSeen([inventory.phrase(play.rules, item) for item in room.loot]))
    for trap in sites.known(play):
        if trap.state == "armed":
            play.tell(TrapSeen(sites.standing(play, trap), sites.name(play, trap)))
    play.tell(ExitsSeen("; ".join([exits.phrase(play, link) for link in exits.known(play)])))


def _tell_chest(play: Play) -> None:
    if chest := play.room.chest:
        how: Final = "emptied" if chest.emptied else "open" if chest.closure.open else "shut"
        play.tell(ChestSeen(how, chest.look))


@verb("look", *LOOKING)
def _look(play: Play, command: Command) -> Deed:
    def look() -> None:
        if light.sees(play):
            play.tell(RoomNamed(play.room.name))
        describe(play)
        meetings.show(play)

    return Deed(look)


def _examine_detail(play: Play, id: str, name: str, detail: Detail, how: Literal["", "listed"] = "") -> None:
    closer = describing.closer_look_at(play, id, detail)
    if detail.kind == CORPSE:
        closer = play.rules.label("tell.corpse", closer=closer).strip()
    _tell_closer(play, id, name, closer, how)


def _tell_closer(play: Play, id: str, name: str, closer: str, how: Literal["", "listed"] = "") -> None:
    play.tell(Examined(name, closer, how))
    if id not in play.delve.read:
        play.delve.read.append(id)
    if how != "listed":
        _take_in(play)


def _take_in(play: Play) -> None:
    """After one closer look, or a whole list of them."""
    hints.remember_reading(play)
    theory.weigh_scene(play)


def _tell_answer(play: Play, id: str, detail: Detail, topic: str, answer: str) -> None:
    """Asking where the dead came from is examining their tracks."""
    if topic == TRACKS:
        here = seeing.details(play).items()
        id = next((key for key, one in here if one.kind == TRACKS and one.by == detail.by), id)
    _tell_closer(play, id, detail.names[0], answer)


def _require_sight(play: Play) -> None:
    light.require(play)
    if play.delve.hurrying:
        raise Refused("too_hurried")


@verb("examine_all", *LOOKING)
def _examine_all(play: Play, command: Command) -> Deed:
    _require_sight(play)
    if not (seeing.details(play) or hints.unread(play)):
        raise Refused("nothing_to_examine")

    def examine() -> None:
        for part in describing.parts(play, hints.unread(play)):
            _tell_closer(play, part.id, part.name, describing.closer_look(play, part), "listed")
        for thing, detail in zip(_details(play), seeing.details(play).values(), strict=True):
            _examine_detail(play, thing.id, thing.name, detail, "listed")
        _take_in(play)
        knowledge.read_clues(play)

    return Deed(examine)


@verb("examine", *LOOKING)
def _examine(play: Play, command: Command) -> Deed:
    _require_sight(play)
    target, chest = command.target, play.room.chest
    if detail := seeing.details(play).get(target):

        def examine() -> None:
            if answer := command.using and inquest.answer(play, detail, command.using):
                _tell_answer(play, target, detail, command.using, answer)
            else:
                _examine_detail(play, target, detail.names[0], detail)
            knowledge.read_clues(play)

        return Deed(examine)
    if trap := next((trap for trap in sites.known(play) if trap.id == target), None):
        return Deed(lambda: sites.show(play, trap))
    if chest and target == chest.id:
        return Deed(lambda: _look_around(play, target))
    if target in play.room.links:
        exits.find(play, target)
        return Deed(lambda: _look_around(play, target))
    if handle := at_hand(play).get(target):
        return Deed(lambda: _tell_closer(play, target, handle.name, describing.closer_look(play, handle)))
    raise Refused("nothing_to_examine")


def _look_around(play: Play, target: str) -> None:
    """A door or a chest, and the details beside it."""
    if link := play.dungeon.links.get(target):
        beyond = exits.beyond_name(play, link)
        if link.closure and link.shut:
            how: ExitLook = link.closure.known or "shut"
        else:
            how = "outside" if link.b == OUTSIDE else "known" if beyond else "unknown"
        play.tell(ExitExamined(how, link.look or exits.name(play, link), beyond))
        if touch := play.dungeon.touches.get(link.id):
            play.tell(Examined(exits.name(play, link), play.rules.label("tell.touch", touch=touch.text)))
        if habit := inquest.doorway(play, link):
            play.tell(Examined(exits.name(play, link), habit))
    else:
        _tell_chest(play)
    for id, detail in seeing.details(play).items():
        if detail.by == target:
            _examine_detail(play, id, detail.names[0], detail, "listed")
    _take_in(play)
    knowledge.read_clues(play)


def _placed_names(play: Play, detail: Detail) -> list[str]:
    """As in "rune by the west door", and in whatever other words a description says where it is."""
    if not detail.by:
        return [f"{detail.names[0]} {detail.at}"] if detail.at else []
    thing = sites.place_name(play, detail.by)
    return [f"{detail.names[0]} {at.replace('{thing}', thing)}" for at in play.rules.ways.places.by_door]


def _own_nouns(play: Play, detail: Detail) -> list[str]:
    """The nouns of a sign's own sentence, but for those that name something else in the room."""
    if not (detail.kind and detail.text):
        return []
    rules, room = play.rules, play.room
    places = [sites.place_name(play, detail.by)] if detail.by else []
    others = " ".join([room.text, *places, *(name for one in room.details for name in one.names)])
    taken = {*re.findall(r"[\w-]+", others.lower()), *rules.things.fabric}
    nouns = [one.noun for one in reading.mentions(rules, detail.text) if one.real or one.unknown]
    return [noun for noun in nouns if noun not in taken]


@referents("detail")
def _details(play: Play) -> list[Referent]:
    """Two details of one name are told apart by where they are, or failing that by number."""
    here = seeing.details(play)
    shared = [detail.names[0] for detail in here.values()]
    found: dict[str, Referent] = {}
    for id, detail in here.items():
        name = detail.names[0]
        if detail.by and shared.count(name) > 1:
            name = f"{name} {sites.beside(play, detail.by)}"
        if name in found:
            name = f"{name} {len(found) + 1}"
        found[name] = Referent(
            id, name, (*detail.names, *_placed_names(play, detail), *_own_nouns(play, detail))
        )
    return list(found.values())


@offers("explore", 10)
def _offer_examine(play: Play) -> Iterator[Command]:
    if any(id not in play.delve.read for id in seeing.details(play)):
        yield Command("examine_all")
