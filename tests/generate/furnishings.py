"""How well the things of a dungeon's rooms answer to their descriptions."""

from collections import Counter

from solo.game.engine import start
from solo.generate.recipe import roll_all
from solo.generate.things import finds, lexicon, reading, room_things
from solo.language.narrator import narrate
from solo.language.pages.registry import show
from solo.language.parser import parse
from solo.language.questions import NotUnderstood
from solo.play.kernel.context import Refused
from solo.play.things.hand import at_hand
from solo.world import geometry
from solo.world.descriptions import description
from solo.world.game import Setup
from solo.world.parser_memory import Memory
from solo.world.sorts import sort_of

CHANGEABLE = {"portable", "heavy", "flammable", "fragile", "meltable", "earth", "lamp"}


def survey(rules, seed, size, type_all=True):
    """Counts, and each noun that `examine` did not answer.

    Doors, chests, clues and the floor don't count as things that can be changed. Unless `type_all`, a noun
    is typed only if it is no name of anything at hand.
    """
    engine, _ = start(rules, Setup(seed=seed, size=size))
    dungeon, counts, unanswered = engine.game.dungeon, Counter(), []
    roll_all(rules, dungeon)
    dungeon.groups.clear()
    for room in dungeon.rooms.values():
        things = [
            one
            for one in room_things.described(rules, dungeon, room)
            if one.origin == "named" and not (one.detail >= 0 and room.details[one.detail].kind)
        ]
        where = "corridors" if room.corridor else "rooms"
        counts[where] += 1
        counts[f"changeable {where}"] += any(CHANGEABLE & sort_of(rules, one.sort).words for one in things)
        counts["things"] += len(things)
        counts["finds"] += sum(bool(finds.hidden_in(rules, dungeon, one)) for one in things)
        engine.game.delve.room, engine.game.delve.cell = room.id, geometry.middle(dungeon, room)
        room.visited = True
        names = " ".join(name for one in at_hand(engine.play).values() for name in (one.name, *one.names))
        known = {form for word in names.lower().split() for form in lexicon.singulars(word)}
        for noun in _nouns(rules, room):
            counts["nouns"] += 1
            if type_all or known.isdisjoint(lexicon.singulars(noun)):
                counts["typed"] += 1
                unanswered += [(noun, why)] if (why := _fault(rules, engine, noun)) else []
    return counts, unanswered


def _nouns(rules, room):
    """With those that are only pictured, since a player will ask about them too."""
    for sentence in lexicon.sentences(description(room)):
        for one in reading.mentions(rules, sentence):
            if one.unknown or lexicon.kind_of(rules, one.noun) not in ("", "notion", "space"):
                yield one.noun


def _fault(rules, engine, noun):
    """Being asked which of two is meant is no fault."""
    try:
        command = parse(f"examine {noun}", engine.view, Memory())
        told = show(engine.view, command) or [
            narrate(event, rules, "survey") for event in engine.apply(command)
        ]
    except NotUnderstood as error:
        return "" if error.message.startswith("Which") else error.message
    except Refused as refused:
        return refused.reason
    return "" if any(told) else "nothing was told"
