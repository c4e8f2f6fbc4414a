"""A meeting or a fight, as the party sees it."""

from typing import Literal

from msgspec import Struct

from solo.game.views.lazy import lazy
from solo.play.combat import fighters, marks, order_words
from solo.play.encounters import parley
from solo.play.kernel.context import Play
from solo.play.monsters import group_names, presence
from solo.rulebook.schema import Rules
from solo.terms import Mood
from solo.world.combat import Chase, Fight, Fighter, Meeting
from solo.world.groups import Group


class FoeView(Struct, frozen=True):
    """`hp` and `max_hp` are None until it is first wounded."""

    id: str
    name: str
    hp: int | None
    max_hp: int | None
    wound: str  # "jack", "queen" or "".
    states: tuple[str, ...]  # In words: "knocked down", "asleep".


class FighterView(Struct, frozen=True):
    name: str
    order: str  # In words: "attack goblin 2", "hold".
    front: bool
    states: tuple[str, ...]


class FightView:
    """The parts that are words are worked out only when they are read."""

    PARTS = (
        "stage", "monster", "title", "foes", "fighters", "mood", "wants", "round", "apart", "terrain",
        "bribe",
    )  # fmt: skip

    stage: Literal["meeting", "fight", "chase"]
    monster: str  # Its key in the rules' monsters.
    foes: list[FoeView]  # Those still standing.
    mood: Literal[Mood, "fighting"]
    wants: str  # A key of the rules' `meetings.wants`, once the party has learned it.
    round: int
    apart: bool  # The sides have yet to close, so there is room to shoot or charge.

    def __init__(self, play: Play, step: Fight | Meeting | Chase) -> None:
        self._play = play
        self._against: Fight | Group
        if isinstance(step, Fight):
            self._against, standing = step, step.foes
            self.stage, self.mood, self.wants = "fight", "fighting", ""
            self.monster = (standing[0] if standing else step.fighters[-1]).monster
            self.foes = [_of_foe(play.rules, foe) for foe in standing]
            self.round, self.apart = step.round, step.gap > 0
        else:
            group = self._against = play.dungeon.groups[step.group]
            monster = play.rules.monsters[group.monster]
            self.stage, self.mood = "chase" if isinstance(step, Chase) else "meeting", group.mood
            self.wants = monster.wants if "wish" in group.tried else ""
            self.monster = group.monster
            self.foes = [FoeView(group.id, monster.name, None, None, "", ())] * group.count
            self.round, self.apart = 0, True

    @property
    def title(self) -> str:
        """As in "three goblins"."""
        play = self._play
        if isinstance(self._against, Group):
            return group_names.title(play, self._against)
        kinds = [foe.monster for foe in self._against.foes]
        return " and ".join(
            [group_names.so_many(play, key, kinds.count(key)) for key in dict.fromkeys(kinds)]
        )

    @lazy
    def fighters(self) -> list[FighterView]:
        """Empty in a meeting."""
        fight = self._against
        if isinstance(fight, Group):
            return []
        return [_of_fighter(self._play, fight, one) for one in fighters.party(fight)]

    @property
    def terrain(self) -> str:
        return self._play.room.terrain

    @property
    def bribe(self) -> int:
        """What one would cost, in gp."""
        return parley.price(self._play, self._against) if isinstance(self._against, Group) else 0

    def as_dict(self) -> dict[str, object]:
        return {part: getattr(self, part) for part in self.PARTS}


def fight_view(play: Play) -> FightView | None:
    step = play.fight or presence.meeting(play) or play.topmost(Chase)
    return FightView(play, step) if step else None


def _of_fighter(play: Play, fight: Fight, one: Fighter) -> FighterView:
    order = "" if one.helpless else order_words.describe(play, fight, one)
    return FighterView(one.name, order, one.front, marks.shown(play.rules, one))


def _of_foe(rules: Rules, foe: Fighter) -> FoeView:
    name, wound = foe.name.removeprefix("the "), ("", "jack", "queen")[foe.wound]
    return FoeView(
        foe.id, name, foe.hp, None if foe.hp is None else foe.max_hp, wound, marks.shown(rules, foe)
    )
