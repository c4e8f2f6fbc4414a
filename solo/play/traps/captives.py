"""Members who are caged, or cut off from the rest."""

from collections.abc import Iterator
from typing import Literal

from solo.events.traps import Freed, Strayed, TrapStruck
from solo.play.core import arrival, checks, conditions, light, turn
from solo.play.core.conditions import HELD
from solo.play.effects.causes import Hit
from solo.play.effects.interpreter import effect
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import offers, verb
from solo.play.things import wording
from solo.play.things.hand import at_hand
from solo.play.traps import handling, parts, sites
from solo.rulebook.schema import effects as fx
from solo.world import routes
from solo.world.commands import Command
from solo.world.delve import Stray
from solo.world.exploring_steps import EndTurn, Later, NoiseSpreads
from solo.world.party import inventory
from solo.world.party.members import Member
from solo.world.sorts import fits


@effect(fx.Capture, "member")
def capture(play: Play, one: fx.Capture, hit: Hit[Member]) -> None:
    for member in hit:
        play.tell(TrapStruck("capture", member.name))
        conditions.afflict(play, member, HELD)
        play.delve.heaved = False
        _break_off(play)


def _break_off(play: Play) -> None:
    """Cancel whatever the party was doing in this room."""
    play.game.stack[:] = [
        step for step in play.game.stack if not step.local or isinstance(step, NoiseSpreads)
    ]


def _ways_out(play: Play) -> list[str]:
    """What would get someone out of each trap here that holds its victims."""
    pieces = [piece for trap in sites.known(play) for piece in parts.pieces(play, trap)]
    return list(dict.fromkeys(piece.part.frees for piece in pieces if piece.part.frees))


@offers("explore", 1)
def _offer_rescue(play: Play) -> Iterator[Command]:
    if conditions.held(play):
        for condition in _ways_out(play):
            yield from (Command("free", using=one.id) for one in handling.spare(at_hand(play), condition)[:1])
        yield Command("free")


@verb("free")
def _free(play: Play, command: Command) -> Deed:
    """The right tool is sure. Bare hands get one STR check, and then take a whole noisy turn."""
    captives = conditions.held(play)
    if not captives:
        raise Refused("nobody_held")

    def release(how: Literal["lifted", "hacked", "helped"], tool: str = "") -> None:
        for member in captives:
            play.tell(Freed(how, member.name, tool))
            conditions.cure(play, member, HELD)

    if tool := at_hand(play).get(command.using):
        if not any(fits(condition, tool.words) for condition in _ways_out(play)):
            raise Refused("wrong_to_free", thing=wording.the(tool))
        return Deed(lambda: release("helped", wording.the(tool)), "handle")

    def heave() -> None:
        play.delve.heaved = True
        if checks.check(play, "str", "force", play.rules.doors.force_target):
            release("lifted")
        else:
            play.tell(Freed("failed", captives[0].name))

    def hack() -> None:
        if not turn.untouched(play):
            play.push(EndTurn(), Later(command))
            return
        turn.spend_all(play, "force")
        release("hacked")
        turn.make_noise(play)

    return Deed(hack) if play.delve.heaved else Deed(heave, "force")


def _elsewhere(play: Play) -> str:
    """A room a little way off, which an ordinary way leads to and from."""
    start, far = play.delve.room, dict[str, int]()
    ordinary = routes.outward(
        play.dungeon, [start], lambda link, _: not (link.secret or link.one_way or link.barred)
    )
    for room, link in ordinary:
        if (moves := far[link.beyond(room)] + 1 if link else 0) > play.rules.traps.stray_rooms:
            break
        far[room] = moves
    return play.dice.pick([room for room in far if far[room] == max(far.values())], "separation", start)


@effect(fx.Separate, "member")
def separate(play: Play, one: fx.Separate, hit: Hit[Member]) -> None:
    for member in hit:
        _carry_off(play, member)


def _carry_off(play: Play, member: Member) -> None:
    """If nobody else is standing, the whole party goes too."""
    room = _elsewhere(play)
    play.tell(TrapStruck("separate", member.name))
    if all(other is member for other in play.party.able):
        arrival.put(play, room)
        return
    turns = max(1, play.dice.total(play.rules.traps.stray_turns, "stray turns", member.name))
    _cut_off(play, member, Stray(room, play.delve.turn + turns))


def _cut_off(play: Play, member: Member, stray: Stray) -> None:
    member.absent = True
    play.delve.strays[member.name] = stray
    if play.delve.light and play.delve.light.bearer == member.name:
        light.douse(play)


def leave_behind(play: Play) -> None:
    """The party is driven out of the room, and whoever is held stays in it. The last of them tears loose."""
    for member in conditions.held(play):
        if any(other.able and HELD not in other.conditions for other in play.party.members):
            play.tell(Strayed("left", member.name))
            _cut_off(play, member, Stray(play.delve.room, 0))
        else:
            conditions.cure(play, member, HELD)


def _rejoin(play: Play, name: str, how: Literal["met", "returned"]) -> None:
    del play.delve.strays[name]
    if member := play.party.named(name):
        member.absent = False
        play.tell(Strayed("dead" if member.dead else how, name))


def meet_strays(play: Play) -> None:
    for name, stray in list(play.delve.strays.items()):
        if stray.room == play.delve.room:
            _rejoin(play, name, "met")
            play.interrupt()


def return_strays(play: Play) -> None:
    for name, stray in list(play.delve.strays.items()):
        member = play.party.named(name)
        if member and member.hp > 0 and not member.dead and 0 < stray.returns <= play.delve.turn:
            _rejoin(play, name, "returned")


def give_up(play: Play) -> None:
    """At the end of a delve, whoever is still cut off is lost."""
    for name, stray in play.delve.strays.items():
        if (member := play.party.named(name)) and not member.dead:
            member.dead, member.cause, member.fell_in = True, play.rules.traps.left_behind, stray.room
            play.dungeon.rooms[stray.room].loot += [
                inventory.remove(member, item) for item in member.belongings
            ]
            play.count("deaths")
    for member in play.party.members:
        member.absent = False
