"""What no description names, and anybody would take to be there: a rag, a corpse's boots, one of the stools.

They are worked out only when a line asks for one, and so are never listed, or picked up unasked.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.english import capital
from solo.generate.things import lexicon, puzzle_parts, room_things
from solo.play.core import light
from solo.play.kernel.context import Play
from solo.play.things import pieces
from solo.play.things.hand import at_hand, implies
from solo.play.things.handles import IMPLIED, Handle, oddment, of_thing
from solo.world.sorts import fits, sort_of
from solo.world.things import Thing

ONE = "one "


@implies
def _oddments(play: Play) -> Iterator[Handle]:
    """Unlike other things, an oddment is never used up."""
    lists = [one.sort.kind.oddments for one in at_hand(play).values() if "loose" in one.where]
    for kinds in (play.rules.things.oddments, play.rules.things.personal, *lists) if play.delve.room else ():
        for key, names in kinds.items():
            yield from (oddment(play, key, name) for name in names)


@implies
def _of_things(play: Play) -> Iterator[Handle]:
    for whole in list(at_hand(play).values()):
        if whole.thing and "loose" in whole.where:
            for thing in (*_belongings(play, whole, whole.thing), *_one_of(play, whole, whole.thing)):
                if thing.id not in play.dungeon.things:
                    yield of_thing(play, thing)


@implies
def _glimpsed(play: Play) -> Iterator[Handle]:
    """The nouns of a creature's traces, of what it was found doing, and of what is by a puzzle's part."""
    if not (play.delve.room and light.lit(play)):
        return
    parts = [part.text for _, _, part in puzzle_parts.parts_in(play.rules, play.dungeon, play.room.id)]
    named = {word for one in at_hand(play).values() if "part" in one.where for word in (one.name, *one.names)}
    named = {word for name in named for word in name.split()}
    for text in (*play.room.glimpsed, *filter(None, parts)):
        for thing in room_things.of_sentence(play.rules, play.room, text, play.delve.cell):
            thing.id = f"{IMPLIED}{play.room.id}/{thing.name}"
            thing.closer = capital(text) * text.endswith(".")
            if text in parts and (
                thing.name in named or "portable" not in sort_of(play.rules, thing.sort).words
            ):
                continue
            if thing.id not in play.dungeon.things and (thing.closer or thing.origin != "spoken_of"):
                yield of_thing(play, thing)


def is_single(id: str) -> bool:
    return id.startswith(IMPLIED) and id.rpartition("/")[2].startswith(ONE)


def whole_of(id: str) -> str:
    return id.removeprefix(IMPLIED).rpartition("/")[0]


def _belongings(play: Play, whole: Handle, thing: Thing) -> Iterator[Thing]:
    rules = play.rules
    slain = rules.monsters.get(thing.id.partition("#dead ")[2])
    arms = [rules.weapons[one.weapon].name for one in slain.attacks if one.weapon] if slain else []
    words = whole.words | ({"clad", "victim"} if not slain else {"clad"} if arms else set())
    names = [name for like, names in rules.things.belongings.items() if fits(like, words) for name in names]
    for name in (*names, *arms * ("burnt" not in words)):
        sort = lexicon.sort_of_phrase(rules, name)
        id = f"{IMPLIED}{thing.id}/{name}"
        yield Thing(id=id, room=thing.room, name=name, sort=sort, cell=thing.cell, origin="minor")


def _one_of(play: Play, whole: Handle, thing: Thing) -> Iterator[Thing]:
    """The next of several, or the next lump, to be used by itself. After a few, only the rest are left."""
    things = play.rules.things
    ids = [f"{IMPLIED}{thing.id}/{ONE}{number}" for number in range(things.singles)]
    free = [id for id in ids if id not in play.dungeon.things]
    if free and fits(things.crumbling, whole.words):
        piece = pieces.piece_of(play, whole, "")
        yield Thing(
            id=free[0], room=thing.room, name=piece.name, sort=piece.sort, cell=thing.cell, origin="minor"
        )
    elif free and fits(things.divisible, whole.words) and not (thing.item or whole.sort.kind.item):
        yield replace(
            thing, id=free[0], name=lexicon.singular(play.rules, thing.name), origin="minor", names=(),
            phrase="", sentence=-1, detail=-1, state=[], turns={}, place="", by="",
        )  # fmt: skip
