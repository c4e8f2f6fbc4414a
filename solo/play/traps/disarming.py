"""Disarming a found trap, with or without keeping its parts."""

from collections.abc import Iterator

from solo.events.traps import DisarmFailed, DisarmSpent, DisarmTried, TrapDisarmed
from solo.play.core import checks, conditions, light
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import names_from, verb
from solo.play.things import changes, wording
from solo.play.things.hand import at_hand
from solo.play.things.handles import Handle
from solo.play.traps import firing, handling, knowledge, parts, rolls, sites
from solo.world.commands import Command
from solo.world.party import inventory
from solo.world.traps import Trap

names_from("disarm_method", lambda rules: rules.ways.disarm)


@verb("disarm", "explore", "trap")
@verb("harvest", "explore", "trap")
def _disarm(play: Play, command: Command) -> Deed:
    rules, method = play.rules, command.using
    trap = sites.meant(play, command.target)
    conditions.require_free(play)
    light.require(play)
    if command.who:
        play.able(command.who)
    if sites.magical(play, trap):
        raise Refused("magic_needs_dispelling")
    if rules.traps.disarm == "thief_only" and not checks.best_thief(play, "traps", command.who):
        raise Refused("only_a_thief")
    if method not in rules.ways.disarm and (method or rules.traps.method_must_fit):
        raise Refused("disarm_how", ways=[way.name for way in rules.ways.disarm.values()])
    needs = rules.ways.disarm[method].needs if method else ""
    if needs and not inventory.has(play.party, needs):
        raise Refused("method_needs", item=rules.items[needs].name)
    if sites.as_tried(play, method) in trap.tried:
        raise Refused("disarm_tried" if rules.traps.method_must_fit else "disarm_once")
    tool = None
    if method and (way := rules.ways.disarm[method]).tool and not (tool := tool_for(play, method)):
        raise Refused("method_wants", wants=way.wants or way.tool)
    return Deed(lambda: _attempt(play, trap, method, command.who, command.verb == "harvest", tool), "disarm")


def tool_for(play: Play, method: str) -> Handle | None:
    way = play.rules.ways.disarm[method]
    hand = at_hand(play)  # The party's own tool will do, if it isn't used up.
    fit = [] if way.spends else handling.spare(hand, f"carried, portable, {way.tool}")
    fit = fit or handling.spare(hand, f"portable, {way.tool}")
    return next((one for one in fit if not (way.spends and one.where & {"wielded", "weapon"})), None)


def _attempt(play: Play, trap: Trap, method: str, who: str, harvest: bool, tool: Handle | None) -> None:
    rules, notes, name = play.rules.traps, play.game.notes, sites.name(play, trap)
    doer = rolls.disarmer(play, who).name
    trap.tried.append(sites.as_tried(play, method))
    notes.disarms += 1
    knowledge.learn(notes.disarm_methods, method)
    text = play.rules.ways.disarm[method].text if method else ""
    play.tell(DisarmTried("method" if method else "plain", doer, text))
    if rules.method_must_fit and method not in sites.disarmings_for(play, trap):
        play.tell(DisarmFailed("unfit", name))
        return
    margin = rolls.disarms(play, trap, who, rules.harvest_harder if harvest else 0)
    if margin >= 0:
        trap.state = "disarmed"
        play.count("traps_disarmed")
        kept = _take_parts(play, trap) if harvest else []
        play.tell(TrapDisarmed("harvested" if harvest else "disarmed", name, kept))
        if tool and play.rules.ways.disarm[method].spends:
            play.tell(DisarmSpent(wording.the(tool)))
            changes.remove(play, tool)
        sites.finish_question(play)
    elif rules.failed_disarm == "nothing" or -margin <= rolls.slack(play, trap):
        play.tell(DisarmFailed("slip", name))
    else:
        sites.finish_question(play)
        firing.spring(play, trap, doer, "fumbled")


def _take_parts(play: Play, trap: Trap) -> list[str]:
    kept = parts.haul(play, trap)
    names = [inventory.phrase(play.rules, item) for item in kept]
    for item in kept:
        if left := inventory.stow(play.rules, play.party, item):
            play.room.loot.append(left)
    return names


def offered(play: Play) -> Iterator[Command]:
    """The methods that study showed, or else those learned or, the first few times, all of them."""
    rules, notes = play.rules, play.game.notes
    trap = sites.meant(play, "")
    sure = not rules.traps.method_must_fit or "study" in trap.tried
    if sure:
        methods = sites.disarmings_for(play, trap) if rules.traps.method_must_fit else [""]
    elif notes.disarms < rules.traps.suggestions and not play.game.setup.hard:
        methods = list(rules.ways.disarm)
    else:
        methods = notes.disarm_methods
    for verb_name in ("disarm", "harvest") if sure else ("disarm",):
        yield from (Command(verb_name, using=method) for method in methods)
