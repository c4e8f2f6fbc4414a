"""A meeting or a fight, as the party sees it."""

from msgspec import Struct

from solo.procedures import meetings, parley, titles
from solo.procedures.fights import fighters, marks, orders
from solo.procedures.play import Play
from solo.state.fights import Chase, Fight, Fighter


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
    stage: str  # "meeting", "fight" or "chase".
    monster: str  # Its key in the rules' monsters.
    title: str  # "three goblins"
    foes: list[FoeView]  # Those still standing.
    fighters: list[FighterView]  # Empty in a meeting.
    mood: str  # "unaware", "hostile", "unsure", "indifferent", "friendly" or "fighting".
    wants: str  # A key of the rules' `meetings.wants`, once the party has learned it.
    round: int
    apart: bool  # The sides have yet to close, so there is room to shoot or charge.
    terrain: str
    bribe: int = 0  # What one would cost, in gp.


def fight_view(play: Play) -> FightView | None:
    if fight := fighters.current(play):
        return _of_fight(play, fight)
    chase = next((step for step in play.game.stack if isinstance(step, Chase)), None)
    step = meetings.current(play) or chase
    if step is None:
        return None
    group = play.dungeon.groups[step.group]
    monster = play.rules.monsters[group.monster]
    return FightView(
        stage="chase" if step is chase else "meeting",
        monster=group.monster,
        title=titles.title(play, group),
        foes=[FoeView(group.id, monster.name, None, None, "", ())] * group.count,
        fighters=[],
        mood=group.mood,
        wants=monster.wants if "wish" in group.tried else "",
        round=0,
        apart=True,
        terrain=play.room.terrain,
        bribe=parley.price(play, group),
    )


def _of_fight(play: Play, fight: Fight) -> FightView:
    standing = fighters.foes(fight)
    first = standing[0] if standing else fight.fighters[-1]
    kinds = [foe.monster for foe in standing]
    return FightView(
        stage="fight",
        monster=first.monster,
        title=" and ".join([titles.so_many(play, key, kinds.count(key)) for key in dict.fromkeys(kinds)]),
        foes=[_of_foe(foe) for foe in standing],
        fighters=[
            FighterView(
                one.name,
                "" if one.helpless else orders.describe(play, fight, one),
                one.front,
                marks.shown(one),
            )
            for one in fighters.party(fight)
        ],
        mood="fighting",
        wants="",
        round=fight.round,
        apart=fight.gap > 0,
        terrain=play.room.terrain,
    )


def _of_foe(foe: Fighter) -> FoeView:
    name, wound = foe.name.removeprefix("the "), ("", "jack", "queen")[foe.wound]
    return FoeView(foe.id, name, foe.hp, None if foe.hp is None else foe.max_hp, wound, marks.shown(foe))
