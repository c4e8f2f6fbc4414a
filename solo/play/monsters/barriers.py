"""Which monsters a puzzle's barred ways hold back."""

from solo.play.kernel.context import Play
from solo.world.dungeon import Link
from solo.world.groups import Group
from solo.world.puzzles import PuzzleState


def stop(play: Play, group: Group, link: Link) -> bool:
    """Whether a puzzle at either end keeps this group from taking the way."""
    puzzles = play.dungeon.puzzles
    for room in (link.a, link.b):
        if (state := puzzles.get(room)) and _bars(play, state, link) and not _lets_by(play, state, group):
            return True
    return False


def _bars(play: Play, state: PuzzleState, link: Link) -> bool:
    """In the party's room, what is barred depends on its side. A finale is meant for the party alone."""
    if state.quiet or state.dormant or state.key in play.rules.finales:
        return False
    if state.room == play.delve.room:
        return link.id in state.barred
    return link.id in state.ways and play.rules.puzzles[state.key].bars_at(state.stage) != "none"


def _lets_by(play: Play, state: PuzzleState, group: Group) -> bool:
    puzzle, monster = play.rules.puzzles[state.key], play.rules.monsters.get(group.monster)
    nature = (monster.mind, *monster.traits) if monster else ("speaks",)  # A faction's people at large.
    if any(word in nature for word in puzzle.lets_by):
        return True
    if not puzzle.kept_by:
        return False
    keepers = [
        one for one in play.dungeon.groups.values() if one.home == state.room and one.count and not one.plight
    ]
    return not keepers or any(
        one is group or (one.faction and one.faction == group.faction) for one in keepers
    )
