"""The commands that work toward a puzzle's answers. Each is listed once its hint has been examined."""

from collections.abc import Iterator
from itertools import product

from solo.generate.things import puzzle_parts
from solo.play.core import seeing
from solo.play.kernel.context import Play, Refused
from solo.play.kernel.registry import offers
from solo.play.puzzles import answers, scenes, speaking
from solo.play.things import acts
from solo.play.things.hand import Hand, at_hand
from solo.rulebook.schema.puzzles import Solution, Try
from solo.world.commands import Command
from solo.world.puzzle_words import spoken
from solo.world.puzzles import PuzzleState, part_id

MOST_CANDIDATES = 4  # For each thing that a try names.
PRECIOUS = frozenset({"vital", "magic", "clue", "unreal"})


def remember_reading(play: Play) -> None:
    for state in scenes.in_reach(play) if play.dungeon.puzzles else ():
        fresh = [part for part in scenes.kind(play, state).parts if part not in state.read]
        state.read += [part for part in fresh if part_id(state, part) in play.delve.read]


def unread(play: Play) -> list[str]:
    """The ids of the parts here that have yet to be examined."""
    if not play.dungeon.puzzles or not seeing.reading(play):
        return []
    parts = puzzle_parts.unworded_in(play.rules, play.dungeon, play.delve.room)
    ids = [part_id(state, key) for state, key, _ in parts if key not in state.read and not state.solved]
    changed = play.dungeon.things
    return [
        id for id in ids if id not in changed or not (changed[id].gone or changed[id].room != play.room.id)
    ]


def hinted(play: Play, state: PuzzleState) -> list[Solution]:
    return [answer for key, answer in answers.still_open(play, state) if scenes.knows(state, key, answer)]


def lead(play: Play, state: PuzzleState, answer: Solution) -> Command | None:
    """The first of an answer's tries that can be made."""
    if answer.says and state.room == play.delve.room:
        return Command(speaking.ANSWER, text=spoken(play.rules, state, answer)[0])
    return next(leads(play, state, answer.tries), None)


def leads(play: Play, state: PuzzleState, tries: tuple[Try, ...]) -> Iterator[Command]:
    hand = at_hand(play)
    for one in tries:
        if not _is_far(play, state, one):
            yield from _commands(play, one, hand)


def _is_far(play: Play, state: PuzzleState, one: Try) -> bool:
    """Whether it names a part that lies elsewhere."""
    parts, room = scenes.kind(play, state).parts, play.delve.room
    far = {key for key in (one.it, one.other, one.tool) if key in parts and state.room_of(key) != room}
    if far:
        far -= {key for _, key, _ in puzzle_parts.unworded_in(play.rules, play.dungeon, room)}
        far -= {thing.part for thing in play.dungeon.things.values() if thing.room == room}
    return bool(far)


def _commands(play: Play, one: Try, hand: Hand) -> Iterator[Command]:
    if one.verb:
        yield from (Command(one.verb, id, one.using) for id in _candidates(one.it, hand))
        return
    for it, other, tool in product(*(_candidates(words, hand) for words in (one.it, one.other, one.tool))):
        command = Command(acts.HANDLE, it, other, act=one.act, place=one.place, tool=tool)
        try:
            rule = acts.ruling(play, command, hand)[0]
        except Refused:
            continue
        if not rule.refuse:
            yield command


def _candidates(words: str, hand: Hand) -> list[str]:
    """What the room supplies is spent before what the party brought, and nothing precious is."""
    if not words:
        return [""]
    spare = [
        one
        for one in hand.fitting(words)
        if "part" in one.where or words == "prize" or one.words.isdisjoint(PRECIOUS)
    ]
    spare.sort(key=lambda one: ("part" not in one.where, "carried" in one.where, "wielded" in one.where))
    return [one.id for one in spare[:MOST_CANDIDATES]]


@offers("explore", 7)
def _offer(play: Play) -> Iterator[Command]:
    for state in scenes.in_reach(play):
        if not state.passable:
            if unread(play):
                yield Command("examine_all")
            yield from filter(None, (lead(play, state, answer) for answer in hinted(play, state)))
