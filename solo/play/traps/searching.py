"""Searching for traps and secret doors. The roll is secret, so a failure reads like a safe place."""

from collections.abc import Iterator, Sequence
from functools import partial

from solo.events.doors import SecretDoorFound
from solo.events.traps import NothingFound, Searched
from solo.play.core import checks, conditions, light, seeing, turn
from solo.play.kernel import moments
from solo.play.kernel.context import Deed, Play, Refused
from solo.play.kernel.registry import names_from, offers, verb
from solo.play.kernel.rulings import rule
from solo.play.things import wording
from solo.play.things.hand import at_hand
from solo.play.traps import knowledge, rolls, sites, theory
from solo.world.commands import Command
from solo.world.dungeon import SPOILED
from solo.world.party import inventory
from solo.world.party.members import Member
from solo.world.traps import Trap

names_from("search_method", lambda rules: rules.ways.search)

MOST_SUGGESTED = 4


def suggested(play: Play, where: str, by: str = "") -> list[str]:
    """The methods to list for a "room", "door", "chest" or "contents".

    They are those that the party has learned and, the first few times, those that the details in view
    point to, clue or not.
    """
    rules, notes = play.rules, play.game.notes
    if not rules.traps.method_must_fit:
        return [""]
    methods = rules.ways.search
    seen = [detail.kind for detail in seeing.details(play).values() if detail.by == by]
    pointed = [rules.clues[kind].method for kind in seen if kind in rules.clues]
    own = [key for key, method in methods.items() if method.always_finds]
    hinting = notes.searches < rules.traps.suggestions and not play.game.setup.hard
    # Where the evidence points to a trap, a search that suits it is always listed.
    kinds = [detail.kind.removeprefix(SPOILED) for detail in theory.damning(play, by)]
    called_for = [rules.clues[kind].method for kind in kinds if kind in rules.clues]
    ranked = dict.fromkeys([*called_for, *pointed, *own, *methods])
    known = {*called_for, *notes.search_methods}
    listed = [key for key in ranked if where in methods[key].where and (hinting or key in known)]
    return listed[:MOST_SUGGESTED]


def check_method(play: Play, method: str, where: str) -> None:
    methods = play.rules.ways.search
    if not method and not play.rules.traps.method_must_fit:
        return
    if method not in methods or where not in methods[method].where:
        unfit = "search_in_declaration" if where == "room" else "search_unfit"
        ways = [way.name for way in methods.values() if where in way.where]
        raise Refused(unfit if method in methods else "search_how", ways=ways)


def search(
    play: Play, traps: Sequence[Trap], method: str, who: str = "", room: bool = False, tool: str = ""
) -> None:
    rules, notes = play.rules, play.game.notes
    way = rules.ways.search.get(method)
    text = way.text if way else rules.ways.steps["search"].text
    text = way.with_tool.replace("{tool}", tool) if way and way.with_tool and tool else text
    play.tell(Searched(rolls.searcher(play, who).name, text))
    notes.searches += 1
    knowledge.learn(notes.search_methods, method)
    found = [trap for trap in traps if not trap.found and reveals(play, trap, method, who)]
    for trap in found:
        knowledge.discover(play, trap)
    if not (room and _find_secret_doors(play, method, who)) and not found:
        play.tell(NothingFound())


def reveals(play: Play, trap: Trap, method: str, who: str) -> bool:
    rules = play.rules.traps
    if sites.magical(play, trap) or (rules.method_must_fit and method not in sites.searches_for(play, trap)):
        return False
    if rules.studied_finds and trap.signature and play.dungeon.seed in play.game.notes.signatures:
        return True
    return rolls.finds(play, who)


def _find_secret_doors(play: Play, method: str, who: str) -> bool:
    if play.rules.traps.method_must_fit and not play.rules.ways.search[method].secret_doors:
        return False
    found = False
    for link in play.dungeon.links_of(play.room):
        if link.hidden:
            member = checks.best(play, "wis", who)
            if rule(play, "secret_door_found", partial(_spots_door, play, member), member):
                link.found = found = True
                play.tell(SecretDoorFound(play.dungeon.seeming_way(link, play.delve.room)))
                moments.SIGHT_CHANGED.announce(play)
    return found


def _spots_door(play: Play, member: Member) -> bool:
    target = play.rules.doors.secret_target
    return (
        checks.margin(play, member, "wis", "secret door", target, edge=checks.helped(play), secret=True) >= 0
    )


def search_room(play: Play, method: str, who: str = "", tool: str = "") -> None:
    room = play.room
    room.searched.append(sites.as_tried(play, method))
    turn.slow_down(play)
    search(play, [room.trap] if room.trap and room.trap.state == "armed" else [], method, who, True, tool)


@verb("search")
def _search(play: Play, command: Command) -> Deed:
    if command.target:
        raise Refused("search_in_declaration")
    conditions.require_free(play)
    light.require(play)
    method = command.using
    check_method(play, method, "room")
    if command.who:
        play.able(command.who)
    needs = play.rules.ways.search[method].needs if method else ""
    if needs and not inventory.has(play.party, needs):
        raise Refused("method_needs", item=play.rules.items[needs].name)
    if sites.as_tried(play, method) in play.room.searched:
        raise Refused("searched_already" if play.rules.traps.method_must_fit else "searched_once")
    held = at_hand(play).get(command.tool) if command.tool else None
    return Deed(lambda: search_room(play, method, command.who, wording.the(held) if held else ""), "search")


def notice_unasked(play: Play) -> None:
    """Where the rules have Seeing, a trap may be noticed at a glance when it first comes into view."""
    difficulty = play.rules.traps.seeing_difficulty
    if not difficulty or not seeing.reading(play):
        return
    for trap in sites.here(play):
        link = play.dungeon.links.get(trap.by)
        concealed = trap.site == "contents" or sites.magical(play, trap) or (link and link.hidden)
        if trap.state == "armed" and not trap.found and not concealed and "seeing" not in trap.tried:
            trap.tried.append("seeing")
            member = checks.talented(play, "seeing")
            if checks.talent_roll(play, member, "seeing", "seeing", difficulty, secret=True).success:
                knowledge.discover(play, trap, ask=False)


@offers("explore", 40)
def _offer_searches(play: Play) -> Iterator[Command]:
    methods = suggested(play, "room")
    wary = (
        play.room.guarded and not play.delve.crossed and not any(t.site == "room" for t in sites.known(play))
    )
    if not wary:
        # There is still a reason to look for secret doors.
        ways = play.rules.ways.search
        methods = sorted(methods, key=lambda method: bool(method) and not ways[method].secret_doors)[:1]
    yield from (Command("search", using=method) for method in methods)
