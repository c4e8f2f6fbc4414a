"""A meeting or a fight, as the party sees it."""

from msgspec import Struct

from solo.procedures.play import Play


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


class FightView(Struct, frozen=True):
    stage: str  # "meeting" or "fight".
    monster: str  # Its key in the rules' monsters.
    title: str  # "three goblins"
    foes: list[FoeView]  # Those still standing.
    fighters: list[FighterView]  # Empty in a meeting.
    mood: str  # "unaware", "hostile", "unsure", "indifferent", "friendly" or "fighting".
    wants: str  # A key of the rules' `meetings.wants`, once the party has learned it.
    round: int
    apart: bool  # The sides have yet to close, so there is room to shoot or charge.
    terrain: str


def fight_view(play: Play) -> FightView | None:
    return None
