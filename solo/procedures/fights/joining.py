"""How a fight begins, and how others join it."""

from solo.dungeon.groups import Group
from solo.events.fights import FightBegan, TerrainMatters
from solo.events.meetings import GroupMet
from solo.procedures import titles
from solo.procedures.fights import fighters, planning, rounds
from solo.procedures.play import Play
from solo.state.fights import Fight


def begin(
    play: Play,
    group: Group,
    gap: int,
    how: str,
    *,
    surprised: str = "",
    came: bool = False,
    creeper: str = "",
) -> Fight:
    """A party that is surprised gives no orders, so the first round is then played at once."""
    fight = Fight(
        room=play.delve.room,
        terrain=play.room.terrain,
        fighters=fighters.enlist(play),
        gap=gap,
        surprised=surprised,
        creeper=creeper,
    )
    fighters.add_foes(play, fight, group)
    group.mood = "hostile"
    play.count("fights")
    play.tell(FightBegan(*titles.group(play, group), how))
    ground = fighters.terrain(play, fight)
    if ground.high_ground:
        fight.high_ground = "party" if came else "foes"
    if ground.text:
        play.tell(TerrainMatters(ground.name, ground.text, fight.high_ground))
    fight.company = play.dice.chance(play.rules.turn.noise_in_six, 6, "company", str(play.delve.turn))
    planning.form_ranks(play, fight)
    play.push(fight)
    if surprised == "party":
        rounds.play_round(play, fight)
    return fight


def reinforce(play: Play, fight: Fight, group: Group) -> None:
    play.count("encounters")
    play.tell(
        GroupMet(*titles.group(play, group), group.monster, group.count, titles.title(play, group), "joins")
    )
    group.mood = "hostile"
    fighters.add_foes(play, fight, group)
    fight.alarm = True
