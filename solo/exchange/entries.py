"""A room's entry in a key, as a list of points: each a noun, and what it does.

To key something new, write a method that yields its points, and add it to `Entries.points`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from solo.english import capital
from solo.exchange import people_notes, phrases, puzzle_points, rule_notes
from solo.exchange.phrases import listed, say
from solo.generate.stocking import customs, death_scene
from solo.generate.stocking.makes import make_of
from solo.generate.stocking.signature_trap import traps_in_view
from solo.generate.things import puzzle_parts, room_things
from solo.generate.things.finds import hidden_in
from solo.rulebook.schema import Rules
from solo.world import intrigue
from solo.world.descriptions import is_clue_to
from solo.world.dungeon import CORPSE, SPOILED, TRACKS, Dungeon, Link, Room
from solo.world.geometry import SQUARE_FEET
from solo.world.sorts import sort_of
from solo.world.thing_words import facts_about, filled
from solo.world.traps import Trap

Sort = Literal[
    "monsters",
    "trap",
    "clue",
    "goal",
    "terrain",
    "plaything",
    "chest",
    "loot",
    "find",
    "way",
    "scenery",
    "decoy",
    "rule",
]


@dataclass(frozen=True)
class Point:
    """`mark` is a word after the noun, such as "clue"."""

    sort: Sort
    noun: str
    does: str
    mark: str = ""

    @property
    def lead(self) -> str:
        return capital(self.noun) + f" ({self.mark})" * bool(self.mark)


def size_of(room: Room) -> str:
    return f"{room.plot.w * SQUARE_FEET} × {room.plot.h * SQUARE_FEET} ft"


class Entries:
    """If `brief`, the points leave out what is only colour, and what the map or the control panel says."""

    def __init__(self, rules: Rules, dungeon: Dungeon, *, brief: bool = False) -> None:
        self.rules, self.dungeon, self.brief = rules, dungeon, brief
        self._keys = {
            item.tag: room.id for room in dungeon.rooms.values() for item in room.treasure if item.tag
        }

    def points(self, room: Room) -> list[Point]:
        """All but the ways out, with what matters most first."""
        parts = (
            self._monsters,
            self._traps,
            self._puzzle,
            self._terrain,
            self._things,
            self._finds,
            self._scenery,
            self._decoys,
        )
        return [point for part in parts for point in part(room)]

    def _monsters(self, room: Room) -> Iterator[Point]:
        for group in self.dungeon.groups.values():
            if group.home == room.id:
                kind = self.rules.monsters[group.monster]
                want = f"wants {self.rules.meetings.wants[kind.wants].name}"
                doing = kind.doing[len(room.name + room.id) % len(kind.doing)]
                doing = self.rules.fabric_of(self.dungeon.purpose).worded(doing)
                who = people_notes.about_group(self.dungeon, group)
                facts = listed(
                    [who, not group.plight and doing, group.mood, group.roams and "may be roaming", want],
                    "; ",
                )
                does = facts if self.brief else f"{facts}. {kind.look} {kind.wish}"
                yield Point("monsters", phrases.group(self.rules, group), does)
                person = intrigue.person_in(self.dungeon, group)
                if person and (written := people_notes.about_person(self.rules, self.dungeon, person)):
                    yield Point("monsters", person.name, written)

    def _traps(self, room: Room) -> Iterator[Point]:
        """Each place's traps, then the clues to them."""
        places: dict[str, list[Trap]] = {}
        for trap in traps_in_view(self.dungeon, room):
            places.setdefault(trap.by, []).append(trap)
        for traps in places.values():
            clues = [detail for detail in room.details if is_clue_to(detail, traps[0])]
            odd = customs.sign(self.rules, self.dungeon, traps[0])
            for point in self._trap_points(room, traps):
                does = say(self.rules, "key.custom", trap=point.does.rstrip("."), odd=odd)
                yield Point(point.sort, point.noun, does, point.mark) if odd else point
            for clue in clues:
                does = clue.text if self.brief and clue.text else clue.closer
                if clue.kind == TRACKS and self.brief:
                    does = say(self.rules, "key.tracks")
                if clue.kind == CORPSE and not self.brief:
                    lies = death_scene.how_it_lies(self.rules, self.dungeon.seed, traps[0])
                    does = say(self.rules, "key.lies", closer=does, lies=lies)
                yield Point("clue", clue.names[0], does, say(self.rules, "key.clue"))

    def _trap_points(self, room: Room, traps: list[Trap]) -> Iterator[Point]:
        rules, depth = self.rules, phrases.trap_depth(self.rules, self.dungeon, traps[0].room)
        design = self.dungeon.signature
        usual = design and all((trap.trigger, trap.harm) == (design.trigger, design.harm) for trap in traps)
        mark = say(rules, "key.signature" if usual else "key.trap")
        if self.brief and usual:
            harm = rules.harms[traps[0].harm]
            where = listed((self._site(room, trap) for trap in traps), " and ")
            on_panel = phrases.trap_depth(rules, self.dungeon, self.dungeon.entrance)
            deeper = depth != on_panel and phrases.harm(rules, harm, depth)
            yield Point("trap", harm.name, listed([where, deeper], "; "), mark)
            return
        for trap in traps:
            does = f"{self._site(room, trap)}. {self.trap_rules(trap, depth)}"
            yield Point("trap", rules.harms[trap.harm].name, does, mark)

    def trap_rules(self, trap: Trap, depth: int) -> str:
        """The control panel has the answers to a signature trap."""
        answers = not trap.signature and phrases.trap_answers(self.rules, trap, clicks=not self.brief)
        return listed([phrases.trap(self.rules, trap, depth), answers], " ")

    def _site(self, room: Room, trap: Trap) -> str:
        link = self.dungeon.links.get(trap.by)
        return say(
            self.rules, f"key.site.{trap.site}", thing=f"{link.way(room.id)} door" if link else "chest"
        )

    def _puzzle(self, room: Room) -> Iterator[Point]:
        rules = self.rules
        if state := self.dungeon.puzzles.get(room.id):
            puzzle = rules.puzzles[state.key]
            does = puzzle_points.told(rules, self.dungeon, state, brief=self.brief)
            yield Point(
                "trap",
                puzzle.name,
                does,
                puzzle_points.mark(rules, state),
            )
        for state, key, part in puzzle_parts.parts_in(rules, self.dungeon, room.id, unborn=True):
            if self.brief and state.cast:  # The short key lists a finale's clues on its panel.
                continue
            if state.room != room.id:
                mark = say(rules, "puzzle.part", puzzle=rules.puzzles[state.key].name, room=state.room)
                short = self.brief and puzzle_points.part_in_brief(rules, self.dungeon, state, key)
                yield Point(
                    "plaything",
                    part.names[0],
                    short or f"{part.text} {part.closer}",
                    mark,
                )
            elif not self.brief:
                yield Point("scenery", part.names[0], part.closer)

    def _terrain(self, room: Room) -> Iterator[Point]:
        if room.terrain:
            kind = self.rules.terrain[room.terrain]
            figures = rule_notes.terrain(self.rules, kind)
            yield Point("terrain", kind.name, figures if self.brief else f"{kind.text} ({figures})")

    def _things(self, room: Room) -> Iterator[Point]:
        rules = self.rules
        held = (
            self.dungeon.finale and rules.finales[self.dungeon.finale.key].held
        )  # Its scene shows the prize.
        if room.id == self.dungeon.goal and not (self.brief or held) and self.dungeon.goal_found:
            yield Point("goal", "goal", self.dungeon.goal_found)
        if room.fixture:
            thing = rules.playthings[room.fixture.key]
            uses = [phrases.use(rules, verb, use, brief=self.brief) for verb, use in thing.uses.items()]
            yield Point("plaything", thing.names[0], listed([not self.brief and thing.closer, *uses], " "))
        if chest := room.chest:
            holds = phrases.items(rules, chest.contents, brief=self.brief) or "nothing"
            lock = phrases.lock(chest.closure, self._keys)
            yield Point(
                "chest",
                chest.look or "chest",
                listed([lock, lock and self._make(chest.id), f"holds {holds}"], "; "),
            )
        if room.loot:
            yield Point("loot", "in plain view", phrases.items(rules, room.loot, brief=self.brief))

    def _finds(self, room: Room) -> Iterator[Point]:
        for thing in () if self.brief else room_things.described(self.rules, self.dungeon, room):
            if hidden := hidden_in(self.rules, self.dungeon, self.dungeon.things.get(thing.id, thing)):
                hint = filled(hidden[0], facts_about(thing.name, sort_of(self.rules, thing.sort)))
                does = say(self.rules, "key.find", hint=hint, find=hidden[1].name)
                yield Point("find", thing.name, does, say(self.rules, "key.hides"))

    def _scenery(self, room: Room) -> Iterator[Point]:
        plaything = room.fixture and self.rules.playthings[room.fixture.key].names
        for detail in room.details:
            if not (detail.kind or detail.trap or detail.names == plaything):
                yield Point("scenery", detail.names[0], detail.closer)

    def _decoys(self, room: Room) -> Iterator[Point]:
        rules = self.rules
        decoys = [detail for detail in room.details if detail.kind and not detail.trap]
        if self.brief and decoys:
            nouns = list(dict.fromkeys(detail.names[0] for detail in decoys))
            yield Point("decoy", listed(nouns), say(rules, "key.decoys" if nouns[1:] else "key.decoy"))
            return
        spoiled = {SPOILED + key for trap in traps_in_view(self.dungeon, room) for key in trap.spoiled}
        for detail in decoys:
            mark = say(rules, "key.spoiled" if detail.kind in spoiled else "key.decoy")
            yield Point("decoy", detail.names[0], detail.closer, mark)

    def _make(self, id: str) -> str:
        make = None if self.brief else make_of(self.rules, self.dungeon, id)
        if make is None:
            return ""
        label = self.rules.label
        sure = [label("make.sure", way=way) for way in make.sure]
        never = [label("make.never", way=way) for way in make.never]
        eased = [f"{way} {amount:+}" for way, amount in make.eases.items()]
        return f"{make.name} ({listed([*sure, *never, *eased])})"

    def way_name(self, link: Link) -> str:
        touch = self.dungeon.touches.get(link.id)
        return listed(
            [link.look or self.rules.ways.places.nouns.get(link.kind, link.kind), touch and touch.text]
        )

    def way_facts(self, link: Link) -> str:
        return listed(
            [
                link.secret and "secret" not in link.look and "secret",
                link.barred and f"opens only from {link.a}",
                lock := phrases.lock(link.closure, self._keys),
                lock and self._make(link.id),
                link.closure and link.closure.trap and "trapped",
            ]
        )
