"""Openings for the rooms that are left when a purpose's own looks have all been dealt."""

from collections import Counter

from msgspec.structs import replace

from solo.generate.stocking.batch import Batch
from solo.rulebook.schema import Rules
from solo.rulebook.schema.places import Look, Purpose, Spares
from solo.world.dungeon import Room


def deal(batch: Batch, rooms: list[Room]) -> None:
    """Sentences and leavings are each used in turn, and no pair of them twice."""
    spares, stream = batch.rules.dungeon.spares, batch.stream("spares")
    if not (rooms and spares.leavings):
        return
    first, leavings = stream.below(1000), stream.shuffled(range(len(spares.leavings)))
    turns: Counter[tuple[str, ...]] = Counter()
    told: set[tuple[str, int]] = set()
    for room in rooms:
        if sentences := _sentences(spares, room):
            turns[sentences] += 1
            sentence = (first + turns[sentences]) % len(sentences)
            leaving = next((one for one in leavings if (sentences[sentence], one) not in told), leavings[0])
            leavings.remove(leaving)
            leavings.append(leaving)
            told.add((sentences[sentence], leaving))
            room.spare = (sentence, leaving)


def _sentences(spares: Spares, room: Room) -> tuple[str, ...]:
    if room.corridor:
        return spares.guarded_corridors if room.guarded else spares.corridors
    return spares.guarded if room.guarded else spares.rooms


def look(rules: Rules, purpose: Purpose, room: Room) -> Look | None:
    """A fitting shows what kind of room it is, and the sentence what has happened there."""
    spares = rules.dungeon.spares
    sentences = _sentences(spares, room)
    if not (room.spare and sentences and spares.leavings):
        return None
    sentence, leaving = (
        sentences[room.spare[0] % len(sentences)],
        spares.leavings[room.spare[1] % len(spares.leavings)],
    )
    text = sentence.replace("{thing}", leaving.text)
    if "{fitting}" not in text:
        return replace(leaving, text=text)
    kind = purpose.rooms.get(room.kind)
    fittings = (kind.fittings if kind else ()) or spares.fittings or spares.leavings
    fitting = fittings[room.lines[0] % len(fittings)]
    return Look(
        text=text.replace("{fitting}", fitting.text),
        things=fitting.things | leaving.things,
        kinds=fitting.kinds | leaving.kinds,
    )
