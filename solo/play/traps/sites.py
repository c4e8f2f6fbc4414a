"""The traps in the party's room, how the known ones are named, and which methods suit each."""

from typing import Literal

from solo.events.traps import TrapSeen
from solo.generate.stocking.signature_trap import traps_in_view
from solo.play.core import exits
from solo.play.kernel.context import Play, Refused
from solo.play.kernel.registry import referents
from solo.play.traps import parts
from solo.world.commands import Referent
from solo.world.exploring_steps import TrapAhead
from solo.world.traps import Trap


def here(play: Play) -> list[Trap]:
    return traps_in_view(play.dungeon, play.room)


def known(play: Play) -> list[Trap]:
    return [trap for trap in here(play) if trap.found]


def by_id(play: Play, id: str) -> Trap | None:
    return next((trap for trap in here(play) if trap.id == id), None)


def meant(play: Play, id: str, armed: bool = True) -> Trap:
    """The known trap that a command is about: the one named, the one being asked about, or the only one."""
    asked = next((step.trap for step in reversed(play.game.stack) if isinstance(step, TrapAhead)), "")
    id = (parts.owner(play, id) or id) if id else asked
    traps = [trap for trap in known(play) if id in ("", trap.id) and (trap.state == "armed" or not armed)]
    if not traps:
        raise Refused("trap_harmless" if known(play) else "no_trap_known")
    if len(traps) > 1:
        raise Refused("which_trap", traps=[name(play, trap) for trap in traps])
    if asked and traps[0].id != asked:
        raise Refused("not_now.trap")
    return traps[0]


def place_name(play: Play, by: str) -> str:
    link, chest = play.dungeon.links.get(by), play.room.chest
    return exits.name(play, link) if link else chest.look if chest else ""


def beside(play: Play, by: str) -> str:
    """Where something is: "by the north door"."""
    return play.rules.ways.places.beside.replace("{thing}", place_name(play, by))


def name(play: Play, trap: Trap) -> str:
    harm = play.rules.harms[trap.harm].name
    if trap.site == "contents":
        return f"{harm} {play.rules.ways.places.inside}"
    return f"{harm} {beside(play, trap.by)}" if trap.by else harm


def trigger_text(play: Play, trap: Trap) -> str:
    trigger = play.rules.triggers[trap.trigger]
    at_site = {"room": trigger.room, "lock": trigger.lock, "contents": trigger.contents}
    return at_site.get(trap.site, trigger.leaf) or trigger.room


def magical(play: Play, trap: Trap) -> bool:
    return play.rules.harms[trap.harm].kind == "magic"


def standing(play: Play, trap: Trap) -> Literal["armed", "foiled", "safe"]:
    if trap.state != "armed":
        return "safe"
    return "foiled" if parts.stilled(play, trap) or parts.covered(play, trap) else "armed"


def show(play: Play, trap: Trap) -> None:
    how = standing(play, trap)
    play.tell(
        TrapSeen(how, name(play, trap), f"{trigger_text(play, trap)} {play.rules.harms[trap.harm].works}")
    )


@referents("trap")
def _traps(play: Play) -> list[Referent]:
    rules = play.rules
    return [
        Referent(
            trap.id,
            name(play, trap),
            ("trap", rules.harms[trap.harm].name, rules.triggers[trap.trigger].name),
        )
        for trap in known(play)
    ]


def finish_question(play: Play) -> None:
    """Take any question about a found trap off the stack."""
    play.game.stack[:] = [step for step in play.game.stack if not isinstance(step, TrapAhead)]


ANY = "any"


def disarmings_for(play: Play, trap: Trap) -> list[str]:
    rules = play.rules
    return list(
        dict.fromkeys([*rules.triggers[trap.trigger].disarmed_by, *rules.harms[trap.harm].disarmed_by])
    )


def as_tried(play: Play, method: str) -> str:
    """What counts as the same search again. Where the method needn't fit, any search does."""
    return method if play.rules.traps.method_must_fit else ANY


def say(play: Play, method: str) -> str:
    ways = play.rules.ways
    return f"{ways.steps['search'].name} {ways.search[method].name}"


def searches_for(play: Play, trap: Trap) -> list[str]:
    """The methods that could reveal a trap: those of its tells, its trigger and its site."""
    rules = play.rules
    site = {"lock": "chest", "lid": "chest"}.get(trap.site, trap.site)
    methods = [rules.clues[clue].method for clue in trap.clues]
    methods[:0] = [rules.clues[clue].method for clue in trap.spoiled[:1] if rules.clues[clue].finer]
    trigger = rules.triggers[trap.trigger]
    if trap.site == "room" or trigger.underfoot:
        methods += trigger.found_by
    methods += [key for key, method in rules.ways.search.items() if trap.site in method.always_finds]
    return [key for key in dict.fromkeys(methods) if site in rules.ways.search[key].where]
