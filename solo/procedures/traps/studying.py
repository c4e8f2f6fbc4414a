"""Understanding a found trap."""

from solo.dungeon.describe import gives_away
from solo.dungeon.traps import Trap
from solo.events.traps import TrapStudied
from solo.procedures import checks, going, light, looking
from solo.procedures.play import Deed, Play, Refused
from solo.procedures.registry import verb
from solo.procedures.traps import disarming, learning, searching, sites
from solo.state.commands import Command


def read_clues(play: Play) -> None:
    """Where clues give understanding, a found trap is understood once one of its own has been examined."""
    if play.rules.traps.understand != "clues":
        return
    read = [detail for id, detail in looking.details(play).items() if id in play.delve.read]
    for trap in sites.known(play):
        if trap.state == "armed" and not trap.understood and any(gives_away(detail, trap) for detail in read):
            trap.understood = True
            play.tell(TrapStudied("read", sites.name(play, trap)))


@verb("study", "explore", "trap")
def _study(play: Play, command: Command) -> Deed:
    trap = sites.meant(play, command.target, armed=False)
    if play.rules.traps.understand == "never":
        raise Refused("no_studying")
    going.require_fit(play)
    light.require(play)
    if "study" in trap.tried:
        raise Refused("studied_already")
    return Deed(lambda: _puzzle_out(play, trap), "study")


def _puzzle_out(play: Play, trap: Trap) -> None:
    rules, notes, name = play.rules, play.game.notes, sites.name(play, trap)
    trap.tried.append("study")
    if rules.traps.understand == "talent":
        member = checks.talented(play, "alchemy")
        if not checks.talent_roll(
            play, member, "alchemy", "understand", rules.traps.understand_difficulty
        ).success:
            play.tell(TrapStudied("baffled", name))
            return
    trap.understood = True
    methods = disarming.fitting(play, trap)
    learning.record(play, trap)
    learning.learn(notes.studied, learning.key(play, trap))
    learning.learn(notes.disarm_methods, *methods)
    hiding = rules.hidings[trap.hiding].text if trap.hiding else ""
    how = "magic" if sites.magical(play, trap) else "understood"
    play.tell(TrapStudied(how, name, hiding, [rules.ways.disarm[method].name for method in methods]))
    if trap.signature and rules.traps.studied_finds and how != "magic":
        tells = [rules.clues[key] for key in (*trap.clues, *trap.spoiled)]
        finding = [tell.method for tell in tells]
        advice = [f"{tell.names[0]}: {searching.say(play, tell.method)}" for tell in tells]
        learning.learn(notes.search_methods, *finding)
        learning.learn(notes.signatures, play.dungeon.seed)
        play.tell(TrapStudied("signature", name, "; ".join(advice)))
