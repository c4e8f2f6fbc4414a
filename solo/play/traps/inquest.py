"""Questions put to the scene of a trap. Each answer is free, and is worked out from what lies in view."""

from solo.dice.keyed import Stream
from solo.english import capital
from solo.generate.stocking import death_scene, tells
from solo.play.core import exits, seeing
from solo.play.kernel.context import Play
from solo.play.traps import sites, theory
from solo.world.dungeon import CORPSE, SPOILED, TRACKS, Detail, Link
from solo.world.marks import Mark


def answer(play: Play, detail: Detail, topic: str) -> str:
    """Empty if a closer look is all the answer that there is."""
    if detail.kind == CORPSE:
        return _of_the_dead(play, detail, topic)
    rules = play.rules
    clue = rules.clues.get(detail.kind.removeprefix(SPOILED))
    if clue is None or not detail.marks or detail.veiled:
        return ""
    for mark in map(Mark.of, detail.marks):
        particular = rules.traps.particulars.get(mark.particular)
        if particular and particular.topic == topic:
            return f"{capital(mark.value)}."
    if topic == "height" and not tells.trace_of(rules, detail):
        return clue.height or rules.label("tell.underfoot")
    return f"{capital(detail.text)}. {detail.closer}"


def _of_the_dead(play: Play, corpse: Detail, topic: str) -> str:
    rules, label = play.rules, play.rules.label
    trap = next((trap for trap in sites.here(play) if trap.id == corpse.trap), None)
    if trap is None:
        return ""
    if topic == "death":
        return " ".join(filter(None, [rules.harms[trap.harm].wounds, rules.triggers[trap.trigger].victim]))
    if topic in ("facing", "side"):
        if sight := death_scene.by_the_body(rules, play.dungeon.seed, trap):
            theory.note_by_the_dead(play, sight.text, sight.marks)
        return death_scene.how_it_lies(rules, play.dungeon.seed, trap)
    if topic == "age":
        ages = rules.prose["tell.age"]
        return Stream(play.dungeon.seed, "age of the dead", play.room.id).pick(ages)
    if topic == "tracks":
        tracks = (one for one in seeing.details(play).values() if one.kind == TRACKS and one.by == corpse.by)
        return next((one.closer for one in tracks), label("tell.no_tracks"))
    return ""


def doorway(play: Play, link: Link) -> str:
    """How a door keeps or breaks the habit of its dungeon, where the description has not said."""
    rules, seed = play.rules, play.dungeon.seed
    key = tells.habit_of(rules, play.dungeon)
    if not key or rules.clues[key].habit != "doors" or link.kind != "door" or link.secret:
        return ""
    if any(one.by == link.id and one.kind.removeprefix(SPOILED) == key for one in play.room.details):
        return ""
    trap = link.closure.trap if link.closure else None
    composer = tells.Composer(rules, seed, Stream(seed, "doorway", link.id))
    odd = trap and key in (*trap.clues, *trap.spoiled)
    values = composer.true_values(key) if odd else composer.missed(key)
    words = composer.clause(key, values).replace("{thing}", exits.name(play, link))
    if odd and any(one.kind == CORPSE and one.by == link.id for one in play.room.details):
        theory.note_by_the_dead(play, words, tells.marks(rules, key, values))
    return capital(f"{words}.")
