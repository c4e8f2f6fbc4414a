"""A room, and each thing in it, told as it now is."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.english import capital, listed, with_article
from solo.generate.things import lexicon, room_things
from solo.generate.things.finds import hidden_in, may_hide
from solo.play.kernel.context import Play
from solo.play.things import handles, rooms, wording
from solo.play.things.hand import at_hand
from solo.play.things.handles import Handle
from solo.world.descriptions import description
from solo.world.dungeon import Detail, Room
from solo.world.sorts import is_plural
from solo.world.thing_words import states_told
from solo.world.things import Thing


def room_now(play: Play) -> str:
    """A sentence that is no longer true gives way to a list of what is left of it."""
    room, changed = play.room, play.dungeon.things
    own = f"{room.id}#"
    # Reading the room's words for its things is slow, and isn't needed to tell of its dead.
    if not any(id.startswith(own) or id in room.links or one.room == room.id for id, one in changed.items()):
        dead = _the_dead(play, room_things.corpses(play.rules, room)) if room.dead else ""
        return " ".join(filter(None, [description(room), dead]))
    worded = any(
        id.startswith(own) and not (one.part or one.origin == "brought") for id, one in changed.items()
    )
    first = rooms.as_described(play, room, "in_sight" if worded else "set_out")
    spoilt = [thing for thing in first if thing.id in changed and _spoilt(play, changed[thing.id], thing)]
    sentences = lexicon.sentences(room.text)
    for index in {thing.sentence for thing in spoilt if thing.sentence >= 0}:
        left = [one for one in first if one.sentence == index and one.origin == "named" and one not in spoilt]
        sentences[index] = _what_is_left(play, left)
    lost = {thing.detail for thing in spoilt}
    details = [detail for index, detail in enumerate(room.details) if index not in lost]
    text = description(replace(room, text=" ".join(filter(None, sentences)), details=details))
    return " ".join(filter(None, [text, *_changes(play, worded)])) or play.rules.label("thing.bare_room")


def _spoilt(play: Play, now: Thing, first: Thing) -> bool:
    states = play.rules.things.states
    ruined = now.gone or now.room != play.delve.room or any(states[key].ruins for key in now.state)
    return ruined and first.origin != "fabric"


def _what_is_left(play: Play, things: list[Thing]) -> str:
    names = [with_article(thing.phrase or thing.name, True) for thing in things]
    many = len(things) > 1 or any(is_plural(thing.name) for thing in things)
    text = (
        play.rules.label("thing.left.many" if many else "thing.left", things=listed(names)) if things else ""
    )
    return capital(text)


def _changes(play: Play, worded: bool) -> list[str]:
    worded = (
        worded or bool(play.room.dead) or not play.dungeon.things.keys().isdisjoint(_opening_ids(play.room))
    )
    here = rooms.things_in(play, play.room, "in_sight" if worded else "set_out")
    told = [
        _how_it_is(play, handles.of_thing(play, thing), True)
        for thing in here
        if thing.id in play.dungeon.things
    ]
    return [*told, _the_dead(play, here)]


def _opening_ids(room: Room) -> list[str]:
    return [*room.links, room.chest.id] if room.chest else room.links


def _the_dead(play: Play, things: Iterable[Thing]) -> str:
    dead = [with_article(t.name, is_plural(t.name)) for t in things if t.origin == "corpse" and not t.state]
    return play.rules.label("thing.corpses", them=listed(dead)) if dead else ""


def _how_it_is(play: Play, handle: Handle, in_room: bool = False) -> str:
    """As in "The bench is broken and wet, and lies against the east door"."""
    thing, rules = handle.thing, play.rules
    one = thing or handle.item
    says = states_told(rules, one) if one else []
    if not (says or (thing and (thing.by or in_room))):
        return ""
    other = at_hand(play).get(thing.by) if thing and thing.by else None
    displaced = thing and in_room and (thing.origin == "brought" or "moved" in thing.state)
    lines = rules.label.texts
    if other:
        line = lines["thing.is.by"] if says else lines["thing.by"]
    elif displaced:
        line = lines["thing.is.loose"] if says else lines["thing.loose"]
    else:
        line = lines["thing.is"] if says else ""
    place = rules.things.places.get(thing.place, ("",))[0] if thing else ""
    return wording.worded(
        play, [line], {"it": handle} | ({"other": other} if other else {}), place=place, state=listed(says)
    )


def parts(play: Play, ids: list[str]) -> list[Handle]:
    """Some parts of the puzzles here, without the rest of what is at hand."""
    first = rooms.as_described(play, play.room, "set_out") if ids else ()
    things = {thing.id: play.dungeon.things.get(thing.id, thing) for thing in first}
    return [handles.of_thing(play, things[id]) for id in ids]


def closer_look_at(play: Play, id: str, detail: Detail) -> str:
    """A detail that is untouched and hides nothing has only its own words."""
    untouched = id not in play.dungeon.things and not rooms.resting_on(play, id)
    if untouched and detail.closer and (detail.kind or not may_hide(play.rules, play.dungeon, id)):
        return detail.closer
    thing = room_things.lone_detail(play.rules, play.dungeon, play.room, id) if untouched else None
    thing = thing or next((one for one in rooms.things_in(play, play.room, "in_sight") if one.id == id), None)
    return closer_look(play, handles.of_thing(play, thing)) if thing else detail.closer


def closer_look(play: Play, handle: Handle) -> str:
    """Its own words, any hint of what it hides, what has been done to it, and what lies on it."""
    thing, states = handle.thing, play.rules.things.states
    ruined = thing and any(states[key].ruins and key != "moved" for key in thing.state)
    hidden = thing and hidden_in(play.rules, play.dungeon, thing)
    parts = [
        "" if ruined else wording.closer(play, handle),
        wording.worded(play, [hidden[0]], {"it": handle}) if hidden else "",
        _how_it_is(play, handle),
        *(_how_it_is(play, handles.of_thing(play, other)) for other in rooms.resting_on(play, handle.id)),
    ]
    return " ".join(filter(None, parts))
