"""Every thing that a room's words name, as it was before anyone touched it."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from solo.english import counted
from solo.generate.fabric import made_of
from solo.generate.stocking.tells import trace_of
from solo.generate.things import lexicon, puzzle_parts, reading, squares
from solo.generate.things.reading import Mention
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.world import geometry
from solo.world.dungeon import CORPSE, SPOILED, Cell, Detail, Dungeon, Room
from solo.world.sorts import sort_of
from solo.world.things import Origin, Thing, fabric_id

SHORTEST_WORD = 2
# How much to read: a puzzle's parts and the clues; also the description's nouns; also those of closer looks.
Reach = Literal["set_out", "in_sight", "all"]


def described(rules: Rules, dungeon: Dungeon, room: Room, reach: Reach = "all") -> list[Thing]:
    """Its details, then the other nouns of its words, its dead, and its floor, walls and ceiling.

    A thing is the same at any `reach` that has it.
    """
    read = reach != "set_out"
    room = _with_custom(rules, dungeon, room) if read else room
    said = _said(rules, room) if read else []
    details = [(index, one) for index, one in enumerate(room.details) if read or _is_set_out(rules, one)]
    things = [_of_detail(rules, room, index, detail, said) for index, detail in details]
    things += [part for thing in things for part in _parts(rules, room, thing, said)]
    things += puzzle_parts.things_of(rules, dungeon, room.id)
    if read:
        things += _fabric(rules, room, things)
        things += _others(rules, room, said, things, reach == "all")
        things += corpses(rules, room)
    for thing in [thing for thing in things if thing.origin != "spoken_of"]:
        thing.sort = made_of(rules, dungeon.purpose, thing.sort)
        if "unreal" in sort_of(rules, thing.sort).words:
            thing.origin = "spoken_of"
    squares.deal(rules, dungeon, room, sorted(things, key=lambda thing: _turn(rules, room, thing)))
    return things


def _with_custom(rules: Rules, dungeon: Dungeon, room: Room) -> Room:
    """A sight brings one thing: the bat overhead is no club, and its grip is nothing."""
    if not (touch := dungeon.touches.get(room.id)):
        return room
    worded, passing = rules.fabric_of(dungeon.purpose).worded, " ".join(rules.traps.passing)
    rest = room.text.lower().replace(worded(touch.text).lower(), "")
    spoken, subjects = dict[str, str](), dict[str, str]()
    for sort, sight in touch.sights.items():
        if (custom := rules.traps.room_customs.get(sort)) and custom.subject:
            nouns = [one.noun for one in reading.mentions(rules, worded(sight)) if one.real or one.unknown]
            nouns = [
                one for one in nouns if not (one in rest or one in rules.things.fabric or one in passing)
            ]
            spoken |= dict.fromkeys(nouns, rules.things.spoken_of)
            subjects |= dict.fromkeys(nouns[:1], custom.subject)
    return replace(room, kinds=spoken | subjects | room.kinds)


def _is_set_out(rules: Rules, detail: Detail) -> bool:
    """Whether it is a corpse, a clue or a clue's twin, and so no noun of the room's own words."""
    known = detail.kind == CORPSE or detail.kind.removeprefix(SPOILED) in rules.clues
    return known and detail.names[0] not in rules.things.fabric


def _turn(rules: Rules, room: Room, thing: Thing) -> int:
    """Squares are dealt in this order, so that what is read later moves nothing."""
    if thing.part or (thing.detail >= 0 and _is_set_out(rules, room.details[thing.detail])):
        return 0
    return 1 if thing.origin != "minor" else 2


def lone_detail(rules: Rules, dungeon: Dungeon, room: Room, id: str) -> Thing | None:
    """A detail with no square, got without reading the rest. None if it is the fabric, or isn't real."""
    index = int(id.rpartition("#")[2])
    thing = _of_detail(rules, room, index, room.details[index], _said(rules, room))
    thing.sort = made_of(rules, dungeon.purpose, thing.sort)
    return (
        None if thing.name in rules.things.fabric or "unreal" in sort_of(rules, thing.sort).words else thing
    )


def _said(rules: Rules, room: Room) -> list[list[Mention]]:
    return [reading.mentions(rules, sentence) for sentence in lexicon.sentences(room.text)]


def _sort(rules: Rules, room: Room, phrase: str, *names: str) -> str:
    own = next((room.kinds[name] for name in names if name in room.kinds), "")
    return own or _filled(rules, room, names[0], lexicon.sort_of_phrase(rules, phrase, *names))


def _filled(rules: Rules, room: Room, name: str, sort: str) -> str:
    """A trough of water has water in it."""
    held = room.text.partition(f" {name} of ")[2] or room.text.partition(f" {name} full of ")[2]
    if not held or "watertight" not in sort_of(rules, sort).words:
        return sort
    kinds = filter(None, (lexicon.kind_of(rules, word.strip(".,;")) for word in held.split()[:2]))
    traits = {trait for kind in kinds for trait in rules.things.kinds[kind].traits}
    return ", ".join([sort, *sorted(traits & {"water", "drink", "oil"})])


def _of_detail(rules: Rules, room: Room, index: int, detail: Detail, said: list[list[Mention]]) -> Thing:
    name = detail.names[0]
    thing = Thing(
        id=f"{room.id}#{index}", room=room.id, name=name, names=detail.names[1:], sort="", cell=(0, 0),
        closer=detail.closer, detail=index,
    )  # fmt: skip
    if detail.kind == CORPSE:
        thing.sort = rules.things.sorts.get("corpse", "")
    elif trace_of(rules, detail):
        thing.sort = rules.things.clues.get(name) or _real(rules, *detail.names)
    elif clue := rules.clues.get(detail.kind.removeprefix(SPOILED)):
        # The same for a clue and its twin.
        thing.sort = rules.things.clues.get(clue.names[0]) or _real(rules, clue.names[0])
    else:
        head = name.lower().partition(" of ")[0].rpartition(" ")[2]
        found = ((at, one) for at, mentions in enumerate(said) for one in mentions if one.noun == head)
        thing.sentence, mention = next(found, (-1, None))
        thing.phrase = mention.phrase if mention and len(mention.phrase) > len(name) else name
        if mention and mention.measure and all(mention.measure not in one.names for one in room.details):
            thing.names += (mention.measure,)
        thing.sort = room.kinds.get(name) or room.kinds.get(head) or _real(rules, thing.phrase, *detail.names)
        thing.sort = _filled(rules, room, head, thing.sort)
        if head == "letters" and head not in room.kinds and not (mention and mention.real):
            thing.sort = _real(rules, "lettering")  # What is written "in letters" is nobody's post.
        if _is_plaything(rules, room, name):
            thing.sort += f", {rules.things.curious}"
    return thing


def _is_plaything(rules: Rules, room: Room, name: str) -> bool:
    return room.fixture is not None and name == rules.playthings[room.fixture.key].names[0]


def _real(rules: Rules, *names: str) -> str:
    """What has a closer look of its own is there, though the lexicon would take it for a figure."""
    sorts = (lexicon.sort_of_phrase(rules, name) for name in names if lexicon.kind_of(rules, name))
    return next((sort for sort in sorts if "unreal" not in sort_of(rules, sort).words), rules.things.unknown)


def _parts(rules: Rules, room: Room, whole: Thing, said: list[list[Mention]]) -> Iterator[Thing]:
    """One closer look may serve for two things, as in "sheets, stool". Each is then a thing of its own."""
    if _is_plaything(rules, room, whole.name):
        return  # Its parts are other names for it, so that none can be carried off.
    kind = sort_of(rules, whole.sort).kind
    for mention in said[whole.sentence] if whole.sentence >= 0 else ():
        sort = _sort(rules, room, mention.phrase, mention.noun)
        own = mention.noun in room.kinds or (mention.real and sort_of(rules, sort).kind is not kind)
        if own and mention.noun in whole.names and mention.noun not in rules.things.fabric:
            whole.names = tuple(name for name in whole.names if name != mention.noun)
            part = _new(room, f"{room.id}#{mention.noun}", mention.noun, sort, "named")
            part.phrase, part.sentence, part.closer = mention.phrase, whole.sentence, whole.closer
            yield part


def _fabric(rules: Rules, room: Room, things: list[Thing]) -> Iterator[Thing]:
    """A detail that is the floor itself lends it its words."""
    for part, sort in rules.things.fabric.items():
        nouns = sort_of(rules, sort).kind.nouns
        own = next((thing for thing in things if thing.name == part), None)
        thing = _new(room, fabric_id(room.id, part), part, sort, "fabric")
        thing.names, thing.closer = nouns, own.closer if own else ""
        if own:
            thing.sentence, own.origin, own.gone = own.sentence, "fabric", True
        yield thing


def _new(room: Room, id: str, name: str, sort: str, origin: Origin) -> Thing:
    return Thing(id=id, room=room.id, name=name, sort=sort, cell=(0, 0), origin=origin)


def _others(
    rules: Rules, room: Room, said: list[list[Mention]], things: list[Thing], closely: bool
) -> Iterator[Thing]:
    """What the text names and no detail covers. A closer look may name small things that can be had."""
    taken = {word for thing in things for name in (thing.name, *thing.names) for word in name.lower().split()}
    texts = lexicon.sentences(room.text)
    found = [(one, "named", at, texts[at]) for at, mentions in enumerate(said) for one in mentions]
    found = [
        entry
        for entry in found
        if closely or entry[0].real or entry[0].unknown or entry[0].noun in room.kinds
    ]
    for detail in room.details if closely else ():
        kind = lexicon.kind_of(rules, detail.names[0])
        holds = not (detail.kind or (kind and rules.things.kinds[kind].depicts))
        found += _in_closer_look(rules, detail.text, detail.closer, holds)
    wholes = {room.details[thing.detail].text: thing.id for thing in things if thing.detail >= 0}
    pictures = {
        thing.sentence: thing.id for thing in things if thing.sentence >= 0 and _pictures(rules, thing)
    }
    for mention, origin, at, text in sorted(found, key=lambda entry: not entry[0].real):
        noun = mention.noun
        if taken.isdisjoint((noun, f"{noun}s", noun.removesuffix("s"))) and len(noun) >= SHORTEST_WORD:
            thing = _mentioned(rules, room, mention, origin, at, text)
            thing.whole = wholes.get(text, "") if thing.origin == "spoken_of" else ""
            if thing.origin != "spoken_of" and at >= 0 and _pictures(rules, thing):
                pictures.setdefault(at, thing.id)
            elif thing.origin == "spoken_of" and not thing.whole:  # The dragon in a mural is the mural.
                thing.whole = pictures.get(at, "")
            if mention.measure and mention.measure not in taken:
                thing.names = (mention.measure,)
            taken.update((noun, *thing.names))
            yield thing


@per_rules
def _in_closer_look(
    rules: Rules, first: str, closer: str, holds: bool
) -> list[tuple[Mention, str, int, str]]:
    return [
        (one, "minor" if holds and reading.is_put_there(rules, one, text) else "spoken_of", -1, text)
        for text in (first, *lexicon.sentences(closer))
        for one in reading.mentions(rules, text)
    ]


def _pictures(rules: Rules, thing: Thing) -> bool:
    return not sort_of(rules, thing.sort).words.isdisjoint(("mural", "picture"))


def _mentioned(rules: Rules, room: Room, mention: Mention, origin: str, sentence: int, text: str) -> Thing:
    noun, spoken_of = mention.noun, rules.things.spoken_of
    id, own = f"{room.id}#{noun}", noun in room.kinds
    if own or (origin != "spoken_of" and (mention.real or mention.unknown)):
        sort = _sort(rules, room, mention.phrase, noun)
        words = sort_of(rules, sort).words
        if "unreal" not in words and (own or origin == "named" or "portable" in words):
            thing = _new(room, id, noun, sort, "named" if origin == "named" else "minor")
            thing.phrase, thing.sentence = mention.phrase, sentence
            return thing
    thing = _new(room, id, noun, spoken_of, "spoken_of")
    thing.closer = text[:1].upper() + text[1:].rstrip(".") + "."
    return thing


def of_sentence(rules: Rules, room: Room, text: str, cell: Cell) -> Iterator[Thing]:
    """The things of a sentence that is no part of the room's own description."""
    for mention in reading.mentions(rules, text):
        thing = _mentioned(rules, room, mention, "named", -1, text)
        thing.id, thing.cell, thing.closer = f"{room.id}#sign {mention.noun}", cell, text
        thing.origin = "minor" if thing.origin == "named" else thing.origin
        thing.names = (mention.measure,) if mention.measure else ()
        yield thing


def corpses(rules: Rules, room: Room) -> Iterator[Thing]:
    for key, count in room.dead.items():
        monster = rules.monsters[key]
        sort = rules.things.sorts.get("remains" if "undead" in monster.traits else "corpse", "")
        name = rules.label("thing.dead", name=monster.name if count == 1 else monster.plural)
        thing = _new(room, f"{room.id}#dead {key}", name, sort, "corpse")
        thing.names = (*sort_of(rules, sort).kind.nouns, f"{monster.name} {CORPSE}")
        thing.closer = rules.label("thing.slain", them=counted(count, monster.name), look=monster.look)
        yield thing


def fabric(rules: Rules, dungeon: Dungeon, room: Room, part: str) -> Thing:
    """The floor or the air of any room, even one that has no words yet."""
    id = fabric_id(room.id, part)
    if id in dungeon.things:
        return dungeon.things[id]
    thing = _new(room, id, part, made_of(rules, dungeon.purpose, rules.things.fabric.get(part, "")), "fabric")
    thing.cell, thing.names = geometry.middle(dungeon, room), sort_of(rules, thing.sort).kind.nouns
    return thing
