"""The details of a room: the clues to its traps, among harmless things that look like them."""

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.generate.stocking import customs, death_scene, tells
from solo.generate.stocking.signature_trap import traps_in_view
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.world.descriptions import description
from solo.world.dungeon import CORPSE, SPOILED, Detail, Dungeon, Room
from solo.world.traps import Trap

Sites = dict[str, list[Detail]]  # By the id of the door or chest that they are beside, or "".


def dress(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    before = len(room.details)
    _add_details(rules, dungeon, room)
    trap = room.trap
    if trap and (custom := customs.broken_by(rules, trap)) and customs.seems_kept(custom, description(room)):
        # Nothing would seem to be missing, so it needs another tell.
        trap.custom, room.details = "", room.details[:before]
        _add_details(rules, dungeon, room)


def _add_details(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    trick = dungeon.trick
    copied = trick.twin if trick and trick.twin and trick.room == room.id else room.id
    composer = tells.Composer(rules, dungeon.seed, stream := Stream(dungeon.seed, "details", copied))
    sites: Sites = {}
    for trap in traps_in_view(dungeon, room):
        if (trap.clues or trap.spoiled) and trap.by not in sites and not customs.broken_by(rules, trap):
            sites[trap.by] = _shown(composer, dungeon, room, trap, _deaths(sites))
    # A room never has both a real clue and a look-alike of the same kind.
    taken = {detail.kind.removeprefix(SPOILED) for site in sites.values() for detail in site}
    # Nor does a trap have a near miss of its own tells beside it, to vouch for it.
    own = {trap.by: {*trap.clues, *trap.spoiled} for trap in traps_in_view(dungeon, room)}
    names = _site_names(rules, dungeon, room)
    deaths = _deaths(sites)
    # All that lies by a corpse is evidence, so nothing harmless is put there.
    free = [by for by in names if by not in deaths]
    # A guarded place has as many details whether or not it is trapped, so that counting tells nothing.
    wanted = (stream.between(3, 4) if room.guarded else 2) - sum(map(len, sites.values()))
    wanted -= bool(dungeon.touches) and not room.guarded  # A touch takes the place of one.
    lacked = room.trap and customs.broken_by(rules, room.trap)
    wanted -= _show_habit(composer, dungeon, room, sites, free)
    for _ in range(max(not deaths, wanted) if free else 0):
        by = stream.pick(free)
        harmless = _harmless(composer, dungeon, room, taken | own.get(by, set()))
        if harmless and not (lacked and customs.seems_kept(lacked, harmless.text)):
            taken.add(harmless.kind.removeprefix(SPOILED))
            sites.setdefault(by, []).append(harmless)
    worded = rules.fabric_of(dungeon.purpose).worded
    for by in sorted(stream.shuffled(sites), key=deaths.__contains__, reverse=True):
        at = _where(rules, stream, room, by, names.get(by, ""))
        around = stream.pick(rules.ways.places.again) if by in deaths else at
        for detail in sorted(stream.shuffled(sites[by]), key=_order):
            text = detail.text.replace("{at}", at).replace("{thing}", names.get(by, ""))
            where, closer = around if text == detail.text else "", worded(detail.closer)
            room.details.append(replace(detail, by=by, text=worded(text), closer=closer, at=where))


def _deaths(sites: Sites) -> list[str]:
    return [by for by, site in sites.items() if any(detail.kind == CORPSE for detail in site)]


def _order(detail: Detail) -> tuple[bool, ...]:
    """A corpse comes first. A long clause comes late, and one that names its own door last."""
    return detail.kind != CORPSE, not detail.text, "{thing}" in detail.text, "," in detail.text


def _shown(
    composer: tells.Composer, dungeon: Dungeon, room: Room, trap: Trap, deaths: list[str]
) -> list[Detail]:
    """What shows of one trap: everything beside a corpse, and less and less further in."""
    rules, stream = composer.rules, composer.stream
    details: list[Detail | None]
    if trap.corpse and not room.inner:
        unsaid = death_scene.withheld(rules, trap)
        scene = {key: tells.first_values(rules, dungeon.seed, key) for key in trap.clues if key != unsaid}
        details = [composer.clue(key, values, meant=True) for key, values in scene.items()]
        details.append(death_scene.corpse(rules, dungeon, room, trap, second=bool(deaths)))
        details.append(None if deaths else death_scene.tracks(composer, scene))
    elif trap.spoiled and (trace := composer.trace(trap.spoiled[0])):
        details = [trace]
    elif trap.spoiled:
        key = trap.spoiled[0]
        details = [composer.twist(key)]
        if len(trap.spoiled) == 1 or not composer.leaves_finer(key):
            details.append(composer.clue(stream.pick(trap.clues)))
    else:
        keys = [stream.pick(trap.clues[: death_scene.PLAIN_TELLS])] if trap.corpse else trap.clues
        details = [composer.clue(key, meant=not trap.signature) for key in keys]
    return [replace(detail, trap=trap.id) for detail in details if detail]


def _show_habit(
    composer: tells.Composer, dungeon: Dungeon, room: Room, sites: Sites, free: list[str]
) -> bool:
    """Show how things usually are here, at a place with no trap. The way in always does, if it can."""
    rules, stream = composer.rules, composer.stream
    key = tells.habit_of(rules, dungeon)
    if not key:
        return False
    doors = rules.clues[key].habit == "doors"
    trapped = {trap.by for trap in traps_in_view(dungeon, room)}
    places = [by for by in free if by not in trapped and (by in room.links or not doors)]
    lesson = room.id == dungeon.entrance or bool(_deaths(sites))
    wanted = stream.percent(rules.traps.habit_percent) or lesson
    if wanted and places:
        sites[stream.pick(places)] = [
            composer.usual(key) if lesson else composer.harmless(key, near_miss=True)
        ]
    return wanted and bool(places)


@per_rules
def _plain_clues(rules: Rules, purpose: str) -> list[str]:
    lacking = rules.fabric_of(purpose).lacks.clues
    return [
        key for key, clue in rules.clues.items() if not ((clue.habit and clue.composed) or key in lacking)
    ]


def _harmless(composer: tells.Composer, dungeon: Dungeon, room: Room, taken: set[str]) -> Detail | None:
    rules, stream = composer.rules, composer.stream
    kinds = _plain_clues(rules, dungeon.purpose)
    own = dungeon.signature.tells if dungeon.signature else ()
    # Near misses crowd where a trap might be.
    decoy = stream.percent(rules.traps.decoy_percent * (2 if room.guarded else 1))
    keys = [key for key in own if key not in taken and key in kinds] if decoy else []
    keys = keys or ([key for key in kinds if key not in taken] if taken else kinds)
    if not keys:
        return None
    key = stream.pick(keys)
    return composer.harmless(key, near_miss=key in own)


def _site_names(rules: Rules, dungeon: Dungeon, room: Room) -> dict[str, str]:
    """Where a detail can be: in the open, by a door that shows, or by the chest."""
    names, trick = {"": ""}, dungeon.trick
    tricky = trick and trick.kind != "slope" and room.id in (trick.room, trick.twin)
    if tricky and not traps_in_view(dungeon, room):
        return names  # Naming a door would give the trick away.
    for id in room.links:
        link = dungeon.links[id]
        if link.kind == "door" and not link.secret:
            names[id] = f"{link.way(room.id)} {rules.ways.places.nouns.get('door', '')}"
    if room.chest:
        names[room.chest.id] = room.chest.look
    return names


def _where(rules: Rules, stream: Stream, room: Room, by: str, name: str) -> str:
    places = rules.ways.places
    if not name:
        return stream.pick(places.in_hall if room.corridor else places.in_room)
    phrases = places.by_chest if room.chest and by == room.chest.id else places.by_door
    return stream.pick(phrases).replace("{thing}", name)
