"""Setting a found trap off from afar, which takes the right thing."""

from typing import Final

from solo.events.traps import TrapAnswered
from solo.play.core import conditions
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import verb
from solo.play.things import changes, wording
from solo.play.things.hand import Hand, at_hand
from solo.play.things.handles import Handle
from solo.play.traps import handling, parts, sites
from solo.world.commands import Command
from solo.world.exploring_steps import Fire
from solo.world.sorts import fits
from solo.world.traps import Trap

REACHES = "portable, long|cord"  # Nothing that is thrown will work a lock, a door or a lid.


def _condition(play: Play, trap: Trap) -> str:
    part = parts.trigger_of(play, trap)
    return f"portable, {part.sprung_by}" if trap.site == "room" else REACHES


def is_thrown(tool: Handle) -> bool:
    return not tool.words & {"long", "cord"}


def tool_for(play: Play, trap: Trap, hand: Hand) -> Handle | None:
    """Nobody throws away their own gear unasked, or spends a weapon."""
    fit = [one for one in handling.spare(hand, _condition(play, trap)) if "weapon" not in one.where]
    return next((one for one in fit if not (is_thrown(one) and "carried" in one.where)), None)


@verb("set_off", "explore", "trap")
def _set_off(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target)
    conditions.require_free(play)
    if sites.magical(play, trap):
        raise Refused("magic_needs_dispelling")
    if play.rules.harms[trap.harm].afar.resets == 0:
        raise Refused("resets_at_once")
    hand = at_hand(play)
    tool = hand.get(command.using) if command.using else tool_for(play, trap, hand)
    if tool is None or "vital" in tool.where or not fits(_condition(play, trap), tool.words):
        wants = parts.trigger_of(play, trap).wants if trap.site == "room" else ""
        raise Refused("wrong_to_set_off", wants=wants) if wants else Refused("nothing_long")

    def set_off() -> None:
        sites.finish_question(play)
        how: Final = "stone" if is_thrown(tool) else "pole" if "long" in tool.words else "rope"
        play.tell(TrapAnswered(how, wording.the(tool)))
        if is_thrown(tool):
            changes.set_down(play, tool)
        play.push(Fire(trap.id, "", "afar", tool.id))

    return Deed(set_off, "disarm")
