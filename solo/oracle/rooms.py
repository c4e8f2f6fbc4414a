"""The next room on paper. It is taken from a dungeon that the game's own generator has just planned, so
rooms are guarded, trapped, lived in and rich as often as they are in play.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.errors import InputError
from solo.exchange import panel, rule_notes
from solo.exchange.entries import Entries, Point, size_of
from solo.exchange.phrases import listed
from solo.generate import recipe
from solo.generate.stocking.signature_trap import traps_in_view
from solo.language.narrator import line
from solo.oracle import cards
from solo.oracle.cards import Card, note
from solo.oracle.place import Place
from solo.rulebook.schema import Rules
from solo.rulebook.schema.places import Goal
from solo.world import routes
from solo.world.descriptions import description
from solo.world.dungeon import Dungeon, Link, Room
from solo.world.geometry import OPPOSITE
from solo.world.traps import Trap

MOST_PLANS = 60


class _Alone(Entries):
    """With no control panel beside it, an entry gives the answers to every trap."""

    def trap_rules(self, trap: Trap, depth: int) -> str:
        return super().trap_rules(replace(trap, signature=False), depth)


def prize_of(rules: Rules, place: Place) -> Goal:
    return Stream(place.name, "paper prize").pick(rules.purposes[place.theme(rules).purpose].goals)


def next_room(rules: Rules, stream: Stream, place: Place) -> Card:
    dungeon, room, way_in = _find(rules, stream, place)
    _cut_loose(rules, dungeon, room, way_in, place)
    recipe.roll_room(rules, dungeon, room)
    entries = _Alone(rules, dungeon)
    points = entries.points(room)
    groups = [group for group in dungeon.groups.values() if group.home == room.id]
    effects = [effect for trap in traps_in_view(dungeon, room) for effect in rules.harms[trap.harm].effects]
    for at, group in reversed(list(enumerate(groups, 1))):  # Each group's own point comes first.
        kind = rules.monsters[group.monster]
        points[at:at] = cards.fighting(rules, stream, kind, group.count)
        effects += rule_notes.specials(kind)
    if room.fixture:
        effects += rule_notes.outcomes(rules.playthings[room.fixture.key])
    points += cards.meanings(rules, effects, room.treasure)
    points += _ways(entries, stream, room, way_in, place)
    facts = listed([size_of(room), room.guarded and "guarded", place.told(rules)], "; ")
    return Card(f"{room.name} ({facts})", points, description(room))


def _find(rules: Rules, stream: Stream, place: Place) -> tuple[Dungeon, Room, Link | None]:
    size = "small" if "small" in rules.sizes else next(iter(rules.sizes))
    plain = _without_challenges(rules)
    for _ in range(MOST_PLANS):
        dungeon = place.theme(rules)
        dungeon.seed, dungeon.size = f"{stream.fraction()}", size
        recipe.plan_floor(plain, dungeon)
        recipe.stock_plan(plain, dungeon, hang_doors=True)
        ways_in = dict(routes.outward(dungeon, [dungeon.entrance], lambda link, here: True))
        found = [(dungeon.rooms[id], link) for id, link in ways_in.items()]
        found = [(room, link) for room, link in found if _suits(dungeon, room, link, place)]
        if found:
            return dungeon, *stream.pick(found)
    raise InputError("These rules make no such room.", fix="Leave out the way, or the kind of room.")


def _without_challenges(rules: Rules) -> Rules:
    """A challenge, a trick or a finale spans many rooms, so one room alone can't have a piece of it."""
    sizes = {key: replace(size, challenges=(0, 0), trick=0) for key, size in rules.sizes.items()}
    return replace(rules, sizes=sizes, dungeon=replace(rules.dungeon, finales=0))


def _suits(dungeon: Dungeon, room: Room, way_in: Link | None, place: Place) -> bool:
    if not way_in or place.kind == "entrance":
        return not way_in and place.kind == "entrance"
    if room.level != 1 or (room.id == dungeon.goal) != (place.kind == "goal"):
        return False
    if place.way not in ("", "down", OPPOSITE[way_in.way(room.id)]):
        return False
    # A way says whether a guarded place lies beyond it, so one that didn't say so leads to none.
    free = place.kind == "goal" or not (place.way or place.kind)
    return free or room.guarded == (place.kind == "guarded")


def _cut_loose(rules: Rules, dungeon: Dungeon, room: Room, way_in: Link | None, place: Place) -> None:
    """Take away what belongs to the rest of its dungeon: the way in, any key, and its prize."""
    if way_in and place.way != "down":
        way_in.kind, way_in.closure, way_in.secret, way_in.barred = "open", None, False, False
    room.loot = [item for item in room.loot if not item.tag]
    room.inner = False
    goal = prize_of(rules, place)
    dungeon.goal_found = goal.found
    for item in room.loot:
        if item.key == "prize":
            item.name, item.weight = goal.name, goal.weight


def _ways(entries: Entries, stream: Stream, room: Room, way_in: Link | None, place: Place) -> Iterator[Point]:
    rules, dungeon = entries.rules, entries.dungeon
    back = "up" if place.way == "down" else way_in and way_in.way(room.id)
    if back:
        yield Point("way", back, line(rules, "oracle.came_by"))
    links = [link for id in room.links if (link := dungeon.links[id]).way(room.id) != back]
    onward = [link for link in links if link.b]
    for link in links:
        yield Point("way", link.way(room.id), _way(entries, room, link, place))
    if not room.corridor and stream.percent(rules.oracle.stairs_down):
        stairs = rules.ways.places.nouns.get("stairs", "stairs")
        yield Point("way", "down", line(rules, "oracle.way", way=stairs, next=place.onward("down")))
    elif not onward:
        yield note("dead end", line(rules, "oracle.dead_end", next=place.onward("down")))


def _way(entries: Entries, room: Room, link: Link, place: Place) -> str:
    rules = entries.rules
    if not link.b:
        return line(rules, "oracle.way_out")
    doors, state = rules.doors, link.closure.state if link.closure else "easy"
    figures = {"force": doors.force_target, "pick": doors.pick_target, "secret": doors.secret_target}
    facts = [
        link.secret and line(rules, "oracle.way.secret", "", **figures),
        link.barred and line(rules, "oracle.barred.near" if link.a == room.id else "oracle.barred.far"),
        state != "easy" and line(rules, f"oracle.way.{state}", "", **figures),
        link.closure and link.closure.trap and "trapped",
    ]
    told = entries.way_name(link) + f" ({listed(facts, '; ')})" * any(facts)
    beyond = "guarded" * entries.dungeon.rooms[link.beyond(room.id)].guarded
    return line(rules, "oracle.way", way=told, next=place.onward(link.way(room.id), beyond))


def new_dungeon(rules: Rules, stream: Stream, place: Place) -> Card:
    """What holds for a whole dungeon on paper, and the rules that every room relies on."""
    theme, table = place.theme(rules), rules.tables.encounter_die
    points = [note("goal", f"{prize_of(rules, place).text} {line(rules, 'oracle.prize')}")]
    if design := theme.signature:
        harm, trigger = rules.harms[design.harm], rules.triggers[design.trigger]
        points.append(note("signature trap", f"{harm.name}, worked by {trigger.name}. {harm.works}"))
    points += [
        note("turns", panel.turn_rule(rules)),
        note(f"each turn, {table.dice}", " ".join(f"[{a}] {b}" for a, b in panel.encounter_rows(rules))),
        note("encounters", place.onward("").replace("room", "monster", 1)),
        *cards.notes(rule_notes.rolls(rules)),
        note("mapping", line(rules, "oracle.overlap")),
        note("to begin", place.onward("", "entrance")),
    ]
    return Card(f"{theme.title} ({place.told(rules)})", points, theme.story)
