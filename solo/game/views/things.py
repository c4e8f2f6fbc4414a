"""The things of the party's room, as it sees them, and what can be done with each."""

import re

from msgspec import Struct

from solo.generate.things import lexicon, puzzle_parts
from solo.play import commands
from solo.play.kernel.context import Play
from solo.play.things import acts, uses
from solo.play.things.hand import Hand, at_hand
from solo.play.things.handles import Handle
from solo.world.commands import Command
from solo.world.dungeon import Cell
from solo.world.sorts import fits
from solo.world.thing_words import states_told

_AS_AS = re.compile(r"\bas (\w+) as\b")
_CLAUSE_END = re.compile("[,;:]")


class ThingView(Struct, frozen=True):
    """`traits` and `picture` are the same for a clue and for its harmless twin.

    `label` is its name with how it now is. One that is `spread` covers the room, and not just its `cell`.
    """

    id: str
    name: str
    traits: tuple[str, ...]
    state: tuple[str, ...]
    cell: Cell
    material: str
    picture: str
    label: str
    spread: bool


def thing_views(play: Play) -> list[ThingView]:
    """The floor, a door or a small thing that only a closer look names is listed once it has been changed."""
    hand = at_hand(play)
    return [
        ThingView(
            one.id, one.name, one.sort.traits, tuple(thing.state), thing.cell, one.sort.material.name,
            _picture(play, one), _label(play, one, hand), thing.origin == "fabric",
        )
        for one in hand.values()
        if (thing := one.thing) and (thing.state or thing.origin in ("named", "corpse", "brought"))
    ]  # fmt: skip


def _blocks(play: Play, one: Handle) -> bool:
    link = play.dungeon.links.get(one.thing.by) if one.thing else None
    return link is not None and link.barricade == one.id


def _picture(play: Play, one: Handle) -> str:
    if one.sort.kind.tile and one.thing and not one.thing.state and "clue" not in one.where:
        return one.sort.kind.tile
    words = one.words - {"blocked"} | ({"blocked"} if _blocks(play, one) else set())
    return next((name for name, it in play.rules.showing.pictures.items() if fits(it, words)), "fixture")


def _label(play: Play, one: Handle, hand: Hand) -> str:
    assert one.thing
    thing, things, label = one.thing, play.rules.things, play.rules.label
    notes = states_told(play.rules, thing)
    if other := hand.get(thing.by):
        place = things.places.get(thing.place, (thing.place,))[0]
        notes.append(
            label("things.blocks" if _blocks(play, one) else "things.by", place=place, other=other.name)
        )
    elif "moved" in thing.state:
        notes.append(label("things.moved"))
    return f"{one.name} ({', '.join(notes)})" if notes else one.name


def uses_of(play: Play, id: str, choices: list[Command]) -> list[Command]:
    """Commands that would be accepted, and no two that come to the same. Its own choices are among them."""
    hand, at = at_hand(play), commands.prompt(play)
    if id not in hand:
        return []
    one = hand[id]
    names = {one.ref, play.room.fixture.key} if play.room.fixture and "plaything" in one.where else {one.ref}
    own = [choice for choice in choices if choice.target in names and choice.verb != acts.HANDLE]
    ideas = [command for _, command in uses.ideas(play, [one], hand)]
    found: dict[Command, Command] = {}
    for command in (*own, *ideas):
        if len(found) < play.rules.showing.most_choices and commands.allowed(play, command, at):
            found.setdefault(acts.resolved(play, command) if command.act else command, command)
    return list(found.values())


def telling(play: Play, one: Handle) -> tuple[str, str]:
    """What has been told of a thing, leaving out whatever it is only likened to."""
    simile = rf"\b(?:{'|'.join(play.rules.things.grammar.similes)}) (?:an? |the )?\w+(?: \w+s\b)?"
    own, near = (re.sub(simile, "", _AS_AS.sub(r"\1 like", text)) for text in _telling(play, one))
    fabric = one.thing is not None and one.thing.origin == "fabric"
    return f"{own} {one.sort.material.name * fabric}", near


def _telling(play: Play, one: Handle) -> tuple[str, str]:
    thing, room, rules = one.thing, play.room, play.rules
    if "foe" in one.where or (thing and thing.origin == "corpse"):
        groups = [group for group in play.dungeon.groups.values() if group.id == one.id]
        foes = [foe for foe in (play.fight.foes if play.fight else ()) if foe.id == one.id]
        keys = [*(group.monster for group in groups), *(foe.monster for foe in foes)]
        return "", thing.closer if thing else " ".join(rules.monsters[key].look for key in keys)
    if thing is None or thing.room != room.id:
        return "", one.item.closer if one.item and one.item.sort else ""
    if state := play.dungeon.puzzles.get(room.id) if thing.part else None:
        puzzle = rules.puzzles[state.key]
        look = puzzle.text_at(0, state.look) if thing.part == next(iter(puzzle.parts), "") else ""
        if look and not state.dormant:
            return look, thing.closer
    if thing.part:
        parts = puzzle_parts.parts_in(rules, play.dungeon, room.id)
        return " ".join(part.text for _, key, part in parts if key == thing.part), thing.closer
    sentence = "".join(lexicon.sentences(room.text)[thing.sentence :][: thing.sentence >= 0])
    if 0 <= thing.detail < len(room.details) and room.details[thing.detail].text:
        return room.details[thing.detail].text, thing.closer
    clauses = [part for part in _CLAUSE_END.split(sentence) if thing.name in part.lower()]
    return " ".join(clauses), f"{sentence} {thing.closer}"
