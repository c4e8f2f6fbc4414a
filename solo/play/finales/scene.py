"""The course of a finale: the prize is withheld, won, lifted and carried home."""

from functools import partial

from solo.events.exploring import RoomEntered
from solo.events.finales import FinaleMoved, PrizeFreed
from solo.play.effects import interpreter
from solo.play.encounters import meetings
from solo.play.kernel import moments
from solo.play.kernel.context import Play
from solo.play.monsters import presence, roster, standing
from solo.play.puzzles import scenes
from solo.play.things import changes, handles, rooms, wording
from solo.play.things.rulings import Handling
from solo.rulebook.schema.finales import KEEPERS, UNANSWERED, Outcome
from solo.rulebook.schema.puzzles import Stage
from solo.world import finale_words
from solo.world.finales import FinaleState
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.puzzle_words import cast_in
from solo.world.puzzles import PuzzleState

EXPLOIT = "finale"
FELT = 2  # Stages of the road. The first is only a warning.


def outcome(play: Play, state: FinaleState) -> Outcome:
    return play.rules.finales[state.key].outcomes.get(state.answer or UNANSWERED, Outcome())


def _carried(play: Play) -> list[Item]:
    """A prize from another dungeon has a tag."""
    return [item for one in play.party.living for item in one.pack if item.key == "prize" and not item.tag]


def withhold(play: Play) -> None:
    """Until now the prize lay in its room, for the key and the exports."""
    state = play.dungeon.finale
    if state and not state.begun and play.rules.finales[state.key].held:
        room = play.dungeon.rooms[state.room]
        state.begun, state.withheld = True, [item for item in room.loot if item.key == "prize"]
        room.loot = [item for item in room.loot if item.key != "prize"]


def note_answer(play: Play, puzzle: PuzzleState, key: str) -> None:
    """What follows waits until the answer's own words have been told."""
    state = play.dungeon.finale
    if state and puzzle.room == state.room and puzzle.solved and not state.answer:
        state.answer = key
        _settle(play, state, scenes.kind(play, puzzle).answers[key].deed)
        play.due.append(partial(_conclude, play, state))


def _settle(play: Play, state: FinaleState, deed: str) -> None:
    result = outcome(play, state)
    deed = result.deed or deed or play.rules.label("finale.passed", name=play.rules.finales[state.key].name)
    standing.record(play, EXPLOIT, what=cast_in(play.dungeon.puzzles[state.room], deed))
    for item in state.withheld or _carried(play):
        item.value = int(inventory.worth_each(play.rules, item) * result.worth // 100)


def _conclude(play: Play, state: FinaleState) -> None:
    fight = outcome(play, state).fight
    keepers = [one for one in presence.present(play) if one.home == state.room and not one.plight]
    if state.withheld:
        _release(play, state)
    if fight == KEEPERS:
        for group in keepers[:1]:
            moments.THEFT_SEEN.announce(play, group)
    elif fight and (roused := roster.newcomers(play, fight)):
        roused.room, roused.home, roused.mood = play.delve.room, play.delve.room, "hostile"
        meetings.meet(play, roused, "came")
    elif play.rules.finales[state.key].kept:
        for group in keepers:
            group.tried += ["pleased"] * ("pleased" not in group.tried)


def _release(play: Play, state: FinaleState) -> None:
    for thing in rooms.things_in(play, play.dungeon.rooms[state.room], "set_out"):
        if thing.part == "prize":
            changes.remove(play, handles.of_thing(play, thing))
    play.room.loot += state.withheld
    state.withheld, play.dungeon.goal_found = [], ""
    play.tell(PrizeFreed(finale_words.cast_of(play.dungeon)["prize"]))


def lift(play: Play) -> None:
    """A scene that waited for the prize to be taken now begins."""
    state = play.dungeon.finale
    if state is None or state.lifted or not _carried(play):
        return
    finale, puzzle = play.rules.finales[state.key], play.dungeon.puzzles[state.room]
    state.lifted, puzzle.dormant, puzzle.carried = True, False, finale.at == "carried"
    play.described.clear()
    scenes.set_bars(play, puzzle)
    if finale.lifted and _troubled(play, state):
        play.due.append(partial(_befall, play, state, finale.lifted))


def _troubled(play: Play, state: FinaleState) -> bool:
    return not state.answer or outcome(play, state).pursued


def carry_on(play: Play) -> None:
    """The road is counted in rooms. A scene on the way home ends it, once the party has come to it."""
    state = play.dungeon.finale
    if state is None or not state.lifted or not _troubled(play, state):
        return
    finale, held = play.rules.finales[state.key], bool(_carried(play))
    play.dungeon.puzzles[state.room].carried = held and finale.at == "carried"
    if finale.at in ("way", "door") and play.delve.room == state.room:
        state.road = len(finale.road)
        play.drop_intents()
        entered = next(event for event in reversed(play.events) if isinstance(event, RoomEntered))
        if entered.how == "passing":  # A room that is only passed through is not described.
            scenes.describe(play)
    if not held or (state.road >= len(finale.road) and not finale.again):
        return
    stage = finale.road[min(state.road, len(finale.road) - 1)]
    state.since += 1
    if state.since >= stage.after:
        state.road, state.since = state.road + 1, 0
        play.due.append(partial(_befall, play, state, stage))


def _befall(play: Play, state: FinaleState, stage: Stage) -> None:
    last = play.party.able[-1:]
    if last and not play.delve.ended:
        play.tell(FinaleMoved(state.key, wording.worded(play, stage.say, {}, who=last[0].name)))
        interpreter.on_members(play, stage.do, Handling(name=play.rules.finales[state.key].name), last)


def come_home(play: Play) -> None:
    """With the prize. A scene that was never answered has its outcome too."""
    state = play.dungeon.finale
    if state and not state.answer:
        finale = play.rules.finales[state.key]
        if finale.at == "carried" and state.road < min(FELT, len(finale.road)):
            return  # It was out before its trouble began, and the tale must claim none.
        state.answer = UNANSWERED
        _settle(play, state, "")
