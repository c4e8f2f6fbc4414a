"""The puzzle that the party has before it."""

from collections.abc import Iterator

from msgspec import Struct

from solo.game.views.lazy import lazy
from solo.play.kernel.context import Play
from solo.play.puzzles import hints, scenes
from solo.play.things.hand import Hand, keeping
from solo.rulebook.memo import per_rules
from solo.rulebook.obstacles_check import sure_answer
from solo.rulebook.schema import Rules
from solo.rulebook.schema.puzzles import Solution
from solo.world.commands import Command
from solo.world.puzzles import PuzzleState, part_id

GAINS = ("step", "end", "while", "visit")


class Lead(Struct, frozen=True):
    """A command that works toward an answer. It is `risky` if it is rolled for, or has a price."""

    command: Command
    sort: str
    gains: str
    risky: bool


class PuzzleView:
    PARTS = ("key", "name", "here", "stage", "barred", "unread", "leads", "obstacle", "listens", "focus")

    def __init__(self, play: Play, state: PuzzleState, hand: Hand) -> None:
        self._play, self._state, self._hand = play, state, hand
        kind, finale = scenes.kind(play, state), play.rules.finales.get(state.key)
        self.key, self.name, self.stage = state.key, kind.name, state.stage
        self.here = here = state.room == play.delve.room  # If not, only a part of it is.
        self.barred = tuple([id for id in state.barred if here and not play.dungeon.links[id].hidden])
        self.unread = bool(hints.unread(play))  # A part has yet to be examined.
        self.obstacle = kind.is_obstacle  # It will wait, while the party looks for a better answer elsewhere.
        # Something said aloud may answer it.
        self.listens = here and any(answer.says for answer in kind.answers.values())
        # The id of the part that a pronoun most likely means.
        self.focus = part_id(state, finale.focus) if here and finale and finale.focus else ""

    @lazy
    def leads(self) -> list[Lead]:
        return [lead for answer in self._known for lead in self._lead(answer, self._hand)]

    def best_leads(self, daring: bool) -> Iterator[Lead]:
        """The safe ones first, and steps before ends. The room's props are tried only if gear won't do."""
        known, bare = (
            sorted(self._known, key=lambda one: GAINS.index(one.gains)),
            Hand(self._play, props=False),
        )
        for risky in (False, True) if daring else (False,):
            wanting = []
            for answer in [one for one in known if self._is_risky(one) == risky]:
                yield from (found := self._lead(answer, bare))
                wanting += [answer] * (not found)
            for answer in wanting:
                yield from self._lead(answer, self._hand)

    @lazy
    def _known(self) -> list[Solution]:
        return hints.hinted(self._play, self._state)

    @lazy
    def _last_resort(self) -> Solution | None:
        kind = scenes.kind(self._play, self._state)
        return kind.answers.get(_sure(self._play.rules, self.key)) if self.obstacle else None

    def _is_risky(self, answer: Solution) -> bool:
        return bool(answer.check) or answer.sort == "force" or answer is self._last_resort

    def _lead(self, answer: Solution, hand: Hand) -> list[Lead]:
        with keeping(self._play, hand):
            command = hints.lead(self._play, self._state, answer)
        return [Lead(command, answer.sort, answer.gains, self._is_risky(answer))] if command else []

    def as_dict(self) -> dict[str, object]:
        return {part: getattr(self, part) for part in self.PARTS}


@per_rules
def _sure(rules: Rules, key: str) -> str:
    return sure_answer(rules, rules.puzzles[key])


def puzzle_view(play: Play, hand: Hand) -> PuzzleView | None:
    """None if nothing here waits for an answer."""
    waiting = [state for state in scenes.in_reach(play) if not state.passable] if play.dungeon.puzzles else []
    if not waiting:
        return None
    return PuzzleView(play, next((one for one in waiting if one is scenes.here(play)), waiting[0]), hand)
