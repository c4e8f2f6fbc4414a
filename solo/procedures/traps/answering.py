"""What the party can do about a trap that it has found, short of disarming it."""

from collections.abc import Iterator

from solo.events.traps import TrapAnswered
from solo.party import carrying
from solo.procedures import going, magic
from solo.procedures.doors import binding
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import asks, offers, verb
from solo.procedures.traps import detecting, disarming, firing, sites
from solo.state.commands import Command
from solo.state.exploring import TrapAhead

asks(TrapAhead, "trap")

LONG_THINGS = ("pole", "rope")


def settled(play: Play) -> None:
    """The question of the trap has been answered, if it was being asked."""
    play.game.stack[:] = [step for step in play.game.stack if not isinstance(step, TrapAhead)]


@verb("face_trap")
def _face(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target)

    def face() -> None:
        sites.show(play, trap)
        play.push(TrapAhead(trap.id))

    return Deed(face)


@verb("step_away", "trap")
def _leave(play: Play, command: Command) -> Deed:
    def leave() -> None:
        settled(play)
        play.drop_intents()
        if binding.under_way(play):
            binding.abandon(play)
        else:
            play.tell(TrapAnswered("left"))

    return Deed(leave)


@verb("carry_on", "trap")
def _carry_on(play: Play, command: Command) -> Deed:
    if not binding.under_way(play):
        return _cross(play, command)
    return Deed(lambda: settled(play))


@verb("cross_trap", "explore", "trap")
def _cross(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target)
    going.require_fit(play)
    if trap.site != "room":
        if binding.under_way(play):
            return Deed(lambda: settled(play))
        raise Refused("trap_not_underfoot")

    def cross() -> None:
        settled(play)
        play.delve.crossed = True
        firing.spring(play, trap, play.party.able[0].name, "knowing")

    return Deed(cross)


@verb("go_around", "explore", "trap")
def _go_around(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target)
    going.require_fit(play)
    if trap.site != "room":
        raise Refused("trap_not_underfoot")
    if play.rules.triggers[trap.trigger].spans:
        raise Refused("no_way_around")
    if trap.skirted:
        raise Refused("way_around_known")

    def skirt() -> None:
        settled(play)
        trap.skirted = True
        play.tell(TrapAnswered("around"))

    return Deed(skirt, "avoid")


@verb("set_off", "explore", "trap")
def _set_off(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target)
    going.require_fit(play)
    if sites.magical(play, trap):
        raise Refused("magic_needs_dispelling")
    tool = next((key for key in LONG_THINGS if carrying.has(play.party, key)), "")
    if trap.site != "room" and not tool:
        raise Refused("nothing_long")

    def set_off() -> None:
        settled(play)
        play.tell(TrapAnswered(tool or "stone"))
        firing.spring(play, trap, "", "afar")

    return Deed(set_off, "disarm")


@verb("dispel_trap", "explore", "trap")
def _dispel(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target)
    caster = magic.caster_of(play, "dispel_magic", command.who)
    if not sites.magical(play, trap):
        raise Refused("trap_not_magic")
    if caster is None:
        raise Refused("nobody_can_dispel")

    def dispel() -> None:
        settled(play)
        magic.expend(play, caster, "dispel_magic")
        detecting.cast(play, "dispel_magic", caster.name, [trap])

    return Deed(dispel, "cast")


@offers("trap")
def _offer_answers(play: Play) -> Iterator[Command]:
    yield from map(Command, ("go_around", "study", "dispel_trap", "set_off"))
    if sites.meant(play, "", armed=False).state == "armed":
        yield from disarming.offered(play)
    yield Command("carry_on" if binding.under_way(play) else "cross_trap")
    yield Command("step_away")


@offers("explore", 12)
def _offer_known_traps(play: Play) -> Iterator[Command]:
    for trap in sites.known(play):
        if trap.state == "armed" and not (trap.skirted and "study" in trap.tried):
            yield Command("face_trap", trap.id)
        elif trap.signature and play.dungeon.seed not in play.game.notes.signatures:
            yield Command("study", trap.id)
