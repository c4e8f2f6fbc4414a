"""Knock and the detection spells, cast outside a declaration."""

from solo.events.doors import Declared
from solo.party.members import Member
from solo.procedures import exits
from solo.procedures.doors import closed as closures
from solo.procedures.doors import opening, steps
from solo.procedures.effects import effect
from solo.procedures.play import Play, Refused
from solo.procedures.traps import detecting
from solo.rulebook.schema.magic import Effect
from solo.state.commands import DeclaredStep


def aim(play: Play, aim: str, target: str) -> str:
    """Check the target of a spell aimed at a "closure" or a "place", or choose the only one."""
    ids = [link.id for link in exits.known(play)]
    if chest := closures.chest_in_sight(play):
        ids.append(chest.id)
    if aim == "place":
        if target in ids:
            raise Refused("detect_in_declaration")
        return ""
    shut = [id for id in ids if (closed := closures.look_up(play, id)) and closed.kind != "contents"]
    meant = [id for id in shut if target in ("", id)]
    if len(meant) != 1:
        raise Refused("knock_what" if meant else "nothing_to_knock")
    return meant[0]


@effect("knock")
def _knock(play: Play, work: Effect, user: Member, target: str) -> None:
    """Casting Knock at a thing is a declaration of that one step."""
    closed = closures.look_up(play, target)
    if closed and closed.kind != "contents":
        step = DeclaredStep("knock", who=user.name)
        play.tell(Declared(closed.id, closed.name, steps.say(play, [step])))
        opening.begin(play, closed, step)


@effect("detect_traps")
@effect("detect_magic")
@effect("dispel_magic")
def _detect(play: Play, work: Effect, user: Member, target: str) -> None:
    detecting.cast_on_room(play, work.kind, user.name)
