"""One sensible way to play a delve. It leaves a single question open: when to search."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Literal

from solo.events.base import Event
from solo.events.exploring import DelveBegun
from solo.events.fights import FightEnded
from solo.events.finales import PrizeFreed
from solo.events.gear import ItemsLeft, PrizeTaken
from solo.events.party import NightPassed
from solo.events.threat import Forewarned, TripMade
from solo.game.view import View
from solo.game.views.exploring import BriefExit, ChestView, RoomView, TrapView
from solo.lab.bots import fighting, magic_use, packing, provisioning, puzzling, trap_handling, weighing
from solo.lab.bots.atlas import Atlas, Route
from solo.lab.bots.base import Bot, Wish, Wishes
from solo.rulebook.schema import Rules
from solo.world.commands import Command, DeclaredStep

Site = Literal["room", "door", "chest", "contents"]

OPENERS = {
    site: tuple(map(DeclaredStep, kinds.split()))
    for site, kinds in (
        ("door", "open key pick pry kick hack"),
        ("chest", "open key pick pry hack"),
        ("contents", "take"),
    )
}
HEEDED = frozenset(
    (FightEnded, PrizeFreed, PrizeTaken, NightPassed, DelveBegun, ItemsLeft, Forewarned, TripMade)
)
LONGEST_DELVE = 500  # Turns.
LONGEST_WAIT = 10  # Turns, for someone who has been separated.
MOST_SECOND_WINDS = 2  # Returns to a big dungeon in which it had found no way on.
MOST_TRIES = 12  # At one door or chest, before it is given up.
MOST_FLIGHTS = 2  # From one room, before the party stands and fights there.
MOST_SWAPS = 40  # Things dropped and taken in one room.
MOST_RESTS = 3  # In one visit to a room, since a house rule may tire the party faster than it can rest.
LONGEST_STAY = 40  # Commands in one visit to a room, after which it gives up on upkeep there.


def _any_choice(view: View) -> Wishes:
    """A last resort, so the choices are seldom worked out."""
    yield from view.choices


class Delver(Bot):
    """Subclasses say what to search in `searches`. Each prompt is answered by the method `at_<prompt>`."""

    def __init__(self, rules: Rules, seed: str) -> None:
        super().__init__(rules, seed)
        self.begin_delve()

    def begin_delve(self) -> None:
        self.atlas = Atlas()
        self.read: set[str] = set()  # Rooms whose details it has taken in.
        self.floors: set[str] = set()  # Rooms whose floors it has finished with.
        self.looted: set[str] = set()
        self.faced: set[str] = set()
        self.fled: Counter[str] = Counter()
        self.tries: Counter[str] = Counter()
        self.prize = self.homeward = self.corpse_seen = False
        self._thwarted = False  # It has nowhere left to go, and lacks the prize.
        self.waited = self._second_winds = 0
        self._stores = provisioning.Provisioner()
        self._puzzled: Counter[Command] = Counter()
        self._detours = puzzling.Detours(self.atlas)
        self._cramped = False  # It has had to leave something here.
        self._here, self._stay, self._rests = "", 0, 0
        self._improviser = weighing.Improviser(self.rules, self.luck)

    def searches(self, view: View, room: RoomView, site: Site, by: str) -> Sequence[str]:
        """The methods by which to search the floor, or the door or chest whose id is `by`."""
        return ()

    def precautions(self, view: View, room: RoomView, site: Site, by: str) -> Iterable[Command]:
        """What else to do before the floor is crossed, or the door or chest is opened."""
        return ()

    def look_round(self, view: View, room: RoomView) -> None:
        """Take in a room's details, the first time that they can be seen."""
        self.corpse_seen = self.corpse_seen or any(detail.kind == "corpse" for detail in room.details)

    def observe(self, events: list[Event]) -> None:
        if HEEDED.isdisjoint(map(type, events)):
            return
        for event in events:
            kind = type(event)
            if isinstance(event, Forewarned):
                self.atlas.dreaded.add(event.link)
            elif isinstance(event, TripMade):
                self._stores.trips += 1
                self._stores.banked = event.left
            elif kind is FightEnded or kind is PrizeFreed:
                self.looted.clear()
            elif kind is ItemsLeft:
                self._cramped = True
            elif kind is PrizeTaken:
                self.prize = True
            elif kind is NightPassed:
                self.fled.clear()
                self._think_again()
            elif kind is DelveBegun:
                self.begin_delve()

    def _think_again(self) -> None:
        """After a night's sleep it tries once more whatever had stopped it."""
        if self._thwarted:
            self._thwarted = False
            self._second_winds += 1
            self.atlas.blocked.clear()
            self.atlas.forcing = True

    def choose(self, view: View) -> Iterable[Wish]:
        if room := view.room:
            if view.prompt in ("explore", "declare") or room.id not in self.atlas.exits:
                self.atlas.note(room)
            if room.id not in self.read and room.details:
                self.read.add(room.id)
                self.look_round(view, room)
        answer = getattr(self, f"at_{view.prompt}", None)
        if room and answer and view.prompt in self._improviser.commands:
            return chain(self._improviser.try_commands(view, room.id), answer(view, room), _any_choice(view))
        return chain(answer(view, room), _any_choice(view)) if answer else view.choices

    # Questions

    def at_choose(self, view: View, room: RoomView | None) -> Wishes:
        return self._improviser.answer(view)

    def at_encounter(self, view: View, room: RoomView) -> Wishes:
        assert view.fight
        return self._noting_flight(room, fighting.meet(view, view.fight, self.fled[room.id] >= MOST_FLIGHTS))

    def at_fight(self, view: View, room: RoomView) -> Wishes:
        assert view.fight
        if not room.lit:
            yield from self._kindle()
        cornered = self.fled[room.id] >= MOST_FLIGHTS
        yield from self._noting_flight(room, fighting.fight_on(view, view.fight, cornered))

    def _noting_flight(self, room: RoomView, wishes: Wishes) -> Wishes:
        for wish in wishes:
            spell = self.rules.spells.get(wish.using) or self.rules.items.get(wish.using)
            if wish.verb == "flee" or (spell and spell.effects and spell.effects[0].kind == "escape"):
                self.fled[room.id] += 1
                yield wish
                self.fled[room.id] -= 1
            else:
                yield wish

    def at_chase(self, view: View, room: RoomView) -> Wishes:
        return fighting.run(view)

    def at_trap(self, view: View, room: RoomView) -> Wishes:
        for trap in room.traps:
            if trap.id == room.about:
                if (
                    trap.id not in self.faced
                    and not trap.understood
                    and self.rules.traps.understand == "clues"
                ):
                    self.faced.add(trap.id)
                    yield Command("examine_all")
                self.faced.add(trap.id)
                yield from self.answer_trap(view, room, trap)

    def answer_trap(self, view: View, room: RoomView, trap: TrapView) -> Wishes:
        return trap_handling.found(view, room, trap)

    def at_click(self, view: View, room: RoomView) -> Wishes:
        return trap_handling.react(view, room.cue, self.luck, self.corpse_seen)

    def at_carry_on(self, view: View, room: RoomView) -> Wishes:
        yield Command("step_away" if view.party.shape.health < 1 else "carry_on")

    def at_leave(self, view: View, room: RoomView) -> Wishes:
        yield Command("walk_out")

    def at_declare(self, view: View, room: RoomView) -> Wishes:
        if (chest := room.chest) and chest.id == room.about:
            yield from self._open_chest(view, room, chest)
        else:
            yield from self._open(view, room, "door", room.about)
        yield Command("step_away")

    # Exploring

    def at_explore(self, view: View, room: RoomView) -> Wishes:
        if room.id != self._here:
            self._here, self._stay, self._rests = room.id, 0, 0
            self._puzzled.clear()
            self._detours.arrive(room.id)
            self._stores.deep |= any(way.kind == "stairs" for way in self.atlas.exits[room.id])
        self._stay += 1
        yield from self._face_puzzle(room)
        if self._stay < LONGEST_STAY:
            yield from self._recover(view, room)
        if room.id not in self.floors:
            yield from self._search_floor(view, room)
        yield from self._end_challenge(room)
        spent = self.is_spent(view)
        if room.loot and room.id not in self.looted:
            yield Command("loot")
            self.looted.add(room.id)
        if self._cramped:
            yield from self._make_room(view, room)
        if not spent and room.chest and not room.chest.emptied:
            yield from self._open_chest(view, room, room.chest)
        if not (spent or self.homeward or self._thwarted):
            yield from self.press_on(view, room)
            if not self.prize and self._detours.give_in():
                yield from self._face_puzzle(room)
                yield from self.press_on(view, room)
            if not self.prize and self._stores.deep and self._second_winds < MOST_SECOND_WINDS:
                self._thwarted = True
            else:
                self.homeward = True
        yield from self._turn_back(view, room)

    def _face_puzzle(self, room: RoomView) -> Wishes:
        if puzzle := room.puzzle:
            daring = not (puzzle.obstacle and puzzle.here) or self._detours.dares(room.id)
            yield from () if room.lit else self._kindle()
            yield from puzzling.answer(puzzle, self._puzzled, daring)
            if not daring:
                self._detours.put_off(room.id, puzzle.barred)

    def _make_room(self, view: View, room: RoomView) -> Wishes:
        """If nothing that it could drop would let it lift the prize, a night's sleep may."""
        self.tries[room.id] += 1
        if self.tries[room.id] < MOST_SWAPS:
            yield from packing.make_room(view)
            if not self.tries[packing.PRIZE] and packing.prize_lies_here(view):
                self.tries[packing.PRIZE] += 1
                yield Command("camp")
        self._cramped = False

    def _end_challenge(self, room: RoomView) -> Wishes:
        """It cuts the bell wires and opens the sluice, and leaves other playthings alone."""
        if (key := room.plaything) and not self.tries[key]:
            for verb, use in self.rules.playthings[key].uses.items():
                if all(any(one.kind == "calm" for one in outcome.effects) for outcome in use.outcomes):
                    self.tries[key] += 1
                    yield Command(verb, key)

    def _kindle(self) -> Wishes:
        yield Command("light_lantern")
        yield Command("light_torch")

    def _recover(self, view: View, room: RoomView) -> Wishes:
        if not room.lit:
            yield from self._kindle()
            yield Command("cast", using="light")
        yield from magic_use.at_leisure(view)
        if room.held:
            yield from [choice for choice in view.choices if choice.verb == "free"]
        clock = view.clock
        if (clock.must_rest or clock.fatigued) and self._rests < MOST_RESTS:
            self._rests += 1
            yield Command("rest")
        if not view.party.shape.missing:
            self.waited = 0
        elif self.waited < LONGEST_WAIT:
            self.waited += 1
            yield Command("wait")

    def is_spent(self, view: View) -> bool:
        """Whether the party must go out to recover. For want of members or time, it leaves for good."""
        shape = view.party.shape
        broken = shape.dead >= shape.living
        if (broken and not self._stores.can_travel(view)) or view.clock.turn > LONGEST_DELVE:
            self.homeward = True
        return self._stores.is_spent(view, self.prize) or broken

    def _search_floor(self, view: View, room: RoomView) -> Wishes:
        known = any(trap.site == "room" for trap in room.traps)
        methods = () if known or room.crossed else self.searches(view, room, "room", "")
        if methods and self._hunting_magic(view):
            self.floors.add(room.id)
            yield Command("cast", using="detect_magic")
        yield from (Command("search", using=method) for method in self._usable(view, methods))
        if not (known or room.crossed):
            yield from self.precautions(view, room, "room", "")
        self.floors.add(room.id)

    def _usable(self, view: View, methods: Sequence[str]) -> list[str]:
        if not self.rules.traps.method_must_fit:
            return [""] if methods else []
        ways = self.rules.ways.search
        return [key for key in methods if not ways[key].needs or view.party.has(ways[key].needs)]

    def _hunting_magic(self, view: View) -> bool:
        """Whether the signature trap is known to be magic, which no plain search finds."""
        return any(
            note.signature and self.rules.harms[note.harm].kind == "magic" for note in view.notes.traps
        )

    def _open_chest(self, view: View, room: RoomView, chest: ChestView) -> Wishes:
        self.looted.discard(room.id)
        return self._open(view, room, "contents" if chest.open else "chest", chest.id)

    def _open(self, view: View, room: RoomView, site: Site, id: str) -> Wishes:
        self.tries[id] += 1
        if self.tries[id] > MOST_TRIES:
            return
        openers = OPENERS[site]
        if (best := DeclaredStep(room.best_opener(id))) in openers:
            openers = tuple(dict.fromkeys((*openers[:2], best, *openers)))
        known = [
            trap for trap in room.traps if trap.by == id and (trap.site == "contents") == (site == "contents")
        ]
        for trap in known:
            if trap.armed and trap.id not in self.faced:
                yield Command("face_trap", trap.id)
        if not known:
            yield from self.precautions(view, room, site, id)
        if not known and (methods := self.searches(view, room, site, id)):
            if self._hunting_magic(view):
                yield Command("open", id, steps=(DeclaredStep("detect_magic"), *openers))
            steps = [DeclaredStep("search", method) for method in self._usable(view, methods)]
            yield Command("open", id, steps=(*steps, *openers))
        yield Command("open", id, steps=openers)

    def press_on(self, view: View, room: RoomView, desperate: bool = False) -> Wishes:
        """To the nearest unknown way. Without the prize, it will take stairs, and dare what it has feared."""
        atlas = self.atlas
        tries = [
            (1, True, False),
            *[(1, True, True)] * self._stores.deep,
            (MOST_FLIGHTS + desperate, False, True),
        ]
        for flights, wary, stairs in tries[:1] if self.prize and not desperate else tries:
            shunned = [id for id, count in self.fled.items() if count >= flights]
            unknown = partial(atlas.unknown_way, desperate=desperate, wary=wary, stairs=stairs)
            while route := atlas.route(room.id, unknown, shunned):
                if route.first:
                    yield from self._follow(room, route, direct=not shunned)
                elif way := unknown(room.id):
                    yield from self._take(view, room, way)

    def _take(self, view: View, room: RoomView, way: BriefExit) -> Wishes:
        if way.sealed:
            yield from self._open(view, room, "door", way.id)
        else:
            yield Command("go", way.id)
        self.atlas.blocked.add((room.id, way.id))

    def _follow(self, room: RoomView, route: Route, direct: bool) -> Wishes:
        if direct:
            yield Command("travel", route.room)
        yield Command("go", route.first)
        self.atlas.blocked.add((room.id, route.first))

    def _turn_back(self, view: View, room: RoomView) -> Wishes:
        """To the way out: to recover and try again if there is cause, or else to leave."""
        atlas, feared = self.atlas, [id for id, count in self.fled.items() if count]
        for shunned in (feared, []):
            while route := atlas.route(room.id, atlas.way_out, shunned):
                if route.first:
                    yield from self._follow(room, route, direct=not shunned)
                elif way := atlas.way_out(room.id):
                    if not (self.prize or self.homeward):
                        yield from self._stores.recover(view)
                    yield from self._take(view, room, way)
        if self._detours.give_in():
            yield from self._face_puzzle(room)
            yield from self._turn_back(view, room)
        yield from self.press_on(view, room, desperate=True)
