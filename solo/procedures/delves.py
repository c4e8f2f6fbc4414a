"""The beginning and the end of a delve."""

from solo.dungeon import generate, prepared
from solo.dungeon.model import Dungeon
from solo.events.exploring import DelveBegun, DelveEnded, DelveSummed, MemberMourned
from solo.party import carrying
from solo.procedures import experience, light, moving
from solo.procedures.play import Play
from solo.procedures.registry import asks, runs
from solo.procedures.town import homecoming
from solo.procedures.traps import captives
from solo.state.delve import Delve
from solo.state.exploring import Over, SetOut

asks(Over, "over")


@runs(SetOut)
def _set_out(play: Play, step: SetOut) -> None:
    setup = play.game.setup
    if setup.campaign:
        homecoming.begin(play)
    elif setup.module:
        begin(play, prepared.build(play.rules, setup.seed, setup.module, setup.size))
    else:
        begin(play, generate.new_dungeon(play.rules, setup.seed, setup.size))


def begin(play: Play, dungeon: Dungeon, entrance: str = "") -> None:
    game = play.game
    game.dungeon = dungeon
    game.delve = Delve(
        actions_left=play.rules.turn.actions,
        order=game.delve.order,
        purse=carrying.treasure(play.rules, play.party),
    )
    play.rebind()
    room = dungeon.rooms[entrance or dungeon.entrance]
    way_in = next((link for id in room.links if (link := dungeon.links[id]).kind == "exit"), None)
    if way_in:
        way_in.walked = way_in.found = True
    play.tell(DelveBegun(dungeon.title, dungeon.story, dungeon.goal_text))
    light.kindle(play)
    moving.arrive(play, room, way_in)


def end(play: Play, how: str) -> None:
    """The party has walked out ("home") or fallen ("dead"). The engine then calls `close`."""
    play.delve.ended = play.delve.ended or how
    play.game.stack.clear()


def _haul(play: Play) -> int:
    """The treasure that the party has gained in this delve, in gp."""
    if play.delve.ended == "dead":
        return 0
    gain = carrying.treasure(play.rules, play.party) - play.delve.purse
    return homecoming.haul(play, gain) if play.game.campaign else max(0, gain)


def close(play: Play) -> None:
    delve, party = play.delve, play.party
    play.game.stack.clear()
    delve.closed, delve.light = True, None
    captives.give_up(play)
    for member in party.members:
        member.holds_light = False
    home = delve.ended == "home"
    prize = any(item.key == "prize" and not item.tag for member in party.living for item in member.pack)
    how = "won" if home and prize else delve.ended
    gold = delve.tally["gold"] = _haul(play)
    survivors = [member.name for member in party.members if home and not member.dead]
    play.tell(DelveEnded(how, play.dungeon.title, survivors, gold))
    _sum_up(play)
    if home:
        experience.award(play, gold)
    if play.game.campaign:
        homecoming.leave_dungeon(play, gold)
    else:
        play.push(Over(how))


def _sum_up(play: Play) -> None:
    turns, tally = play.delve.turn, play.delve.tally
    hours, minutes = divmod(turns * play.rules.turn.minutes, 60)
    counts = [tally.get(what, 0) for what in ("rooms", "slain", "traps_found", "traps_fired")]
    play.tell(DelveSummed(turns, hours, minutes, *counts))
    for member in play.party.members:
        if member.dead:
            play.tell(MemberMourned(member.name, member.cause))
