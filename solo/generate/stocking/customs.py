"""What a dungeon's rooms, or its doors, have in common, and the traps that show only by breaking it."""

import re
from itertools import cycle
from math import ceil

from solo.dice.keyed import Stream
from solo.english import capital
from solo.generate.stocking.signature_trap import traps_in_view
from solo.generate.stocking.tells import placeless
from solo.rulebook.schema import Rules
from solo.rulebook.schema.traps import Custom
from solo.world.descriptions import description
from solo.world.dungeon import Dungeon, Room
from solo.world.traps import Touch, Trap

FEWEST_SEEN = 3  # Places that keep a custom, on every way to a trap that shows only by breaking it.
LONGEST_WAY = 8  # Rooms. A way that is longer must have taught the custom by then.


def broken_by(rules: Rules, trap: Trap) -> Custom | None:
    """The custom that this trap breaks, if that is its only tell."""
    customs = rules.traps.door_customs if trap.by else rules.traps.room_customs
    return customs.get(trap.custom)


def seems_kept(custom: Custom, text: str) -> bool:
    return any(word.startswith(custom.words) for word in re.findall(r"[a-z]+", text.lower()))


class _Dealer:
    """Deals one custom and its rival, to the rooms or to the doors."""

    def __init__(self, rules: Rules, dungeon: Dungeon, stream: Stream, doors: bool) -> None:
        self.rules, self.dungeon, self.stream, self.doors = rules, dungeon, stream, doors
        customs = rules.traps.door_customs if doors else rules.traps.room_customs
        self.sort = stream.pick(sorted(customs))
        self.custom = customs[self.sort]
        others = sorted(customs.keys() - {self.sort})
        rivals = [one for one in self.custom.rivals if one in others] or others
        self.rival = stream.pick(rivals) if rivals else ""
        self.decks = {
            one: cycle(stream.shuffled(customs[one].sights)) for one in (self.sort, self.rival) if one
        }
        self.safe: list[str] = []
        self.lone: set[str] = set()  # Safe places that lack the rival.

    def deal(self, places: dict[str, Trap | None]) -> None:
        dungeon, stream, traps = self.dungeon, self.stream, self.rules.traps
        self.safe = [id for id, trap in places.items() if not trap]
        # The way in has both, so that it gives nothing away.
        first = self._places(dungeon.rooms[dungeon.entrance])
        later = [id for id in self.safe if id not in first and id not in self._twins()]
        self.lone = set(stream.shuffled(later)[: ceil(len(later) * (100 - traps.rival_percent) / 100)])
        if not (self.rival and traps.rival_percent):
            self.lone = set(self.safe)
        for id, trap in places.items():
            if trap and trap.spoiled and stream.percent(traps.custom_percent) and self._teach(id):
                trap.custom = self.sort
        for id, trap in places.items():
            if not trap:
                dungeon.touches[id] = self._one(self.sort) if id in self.lone else self._both()
            elif self.rival:
                dungeon.touches[id] = self._one(self.rival)
        if len(twins := self._twins()) > 1 and all(id in self.safe for id in twins):
            dungeon.touches[twins[0]] = dungeon.touches[twins[1]]

    def _twins(self) -> list[str]:
        trick = self.dungeon.trick
        return [trick.room, trick.twin] if trick and trick.twin else []

    def _places(self, room: Room) -> list[str]:
        return room.links if self.doors else [room.id]

    def _ends(self, id: str) -> list[str]:
        return [self.dungeon.links[id].a, self.dungeon.links[id].b] if self.doors else [id]

    def _one(self, sort: str) -> Touch:
        passing = self.rules.traps.passing
        return Touch(
            sort, next(self.decks[sort]).replace("{at}", self.stream.pick(passing) if passing else "")
        )

    def _both(self) -> Touch:
        parts = tuple(placeless(next(deck)) for deck in self.decks.values())
        one, other = self.stream.shuffled(parts)
        label = "tell.two_long_sights" if "," in one + other else "tell.two_sights"
        if self.doors:
            label, lead = "tell.two_on_door", f"{one.split()[0]} "
            other = other.removeprefix(lead)  # Not "with a hat and with a 9".
        return Touch(self.sort, self.rules.label(label, one=one, other=other), self.rival, parts)

    def _is_plainly_safe(self, id: str) -> bool:
        rooms = self.dungeon.rooms
        return not any(end in rooms and rooms[end].guarded for end in self._ends(id))

    def _teach(self, id: str) -> bool:
        """Have every way to a trap tell the custom from its rival, if that can be done.

        Each must pass enough places that keep it, and an unguarded one that lacks the rival.
        """
        dungeon, lone = self.dungeon, set(self.lone)
        if self.doors and seems_kept(self.custom, dungeon.links[id].look):
            return False
        ways: list[tuple[list[str], list[str]]] = [([dungeon.entrance], [])]
        while ways:
            path, seen = ways.pop()
            room = dungeon.rooms[path[-1]]
            seen = seen + [one for one in self._places(room) if one in self.safe and one not in seen]
            plain = [one for one in seen if self._is_plainly_safe(one) and one not in self._twins()]
            if len(seen) >= FEWEST_SEEN and lone.intersection(plain):
                continue
            if room.id in self._ends(id) or len(path) > LONGEST_WAY:
                spare = [one for one in plain if one != dungeon.entrance]
                if len(seen) < FEWEST_SEEN or not spare:
                    return False
                lone.add(self.stream.pick(spare))
                continue
            onward = dict.fromkeys(link.beyond(room.id) for link in dungeon.links_of(room) if not link.secret)
            ways += [([*path, to], seen) for to in onward if to in dungeon.rooms and to not in path]
        if lone != self.lone and 2 * len(lone) >= len(self.safe):
            return False  # The rival would no longer be in most places.
        self.lone = lone
        return True


def deal(rules: Rules, dungeon: Dungeon) -> None:
    traps = rules.traps
    if not (dungeon.signature and traps.clues and traps.custom_percent) or dungeon.descent:
        return
    stream = Stream(dungeon.seed, "customs")
    if traps.room_customs:
        _Dealer(rules, dungeon, stream, doors=False).deal({id: one.trap for id, one in dungeon.rooms.items()})
    if len(traps.door_customs) > 1:
        doors = [link for link in dungeon.links.values() if link.kind == "door" and not link.secret]
        places = {link.id: link.closure.trap if link.closure else None for link in doors}
        _Dealer(rules, dungeon, stream, doors=True).deal(places)


def lacked(rules: Rules, dungeon: Dungeon, room: Room) -> str:
    """The custom that a room is seen to break, whatever other tells it has."""
    safe = (touch for id, touch in dungeon.touches.items() if (one := dungeon.rooms.get(id)) and not one.trap)
    sort = next((touch.sort for touch in safe), "")
    custom, own = rules.traps.room_customs.get(sort), dungeon.touches.get(room.id)
    return (
        sort if custom and not ((own and sort in own.sights) or seems_kept(custom, description(room))) else ""
    )


def mention(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    """Add a room's touch to its opening."""
    if touch := dungeon.touches.get(room.id):
        text = rules.fabric_of(dungeon.purpose).worded(touch.text)
        dead = any(trap.corpse for trap in traps_in_view(dungeon, room))
        # A plaything's sentence is left whole and last, since it is looked for in the text.
        toy = f" {rules.playthings[room.fixture.key].look.text}" if room.fixture else ""
        opening = room.text.removesuffix(toy)
        crowded = (dead or ". " in opening) and opening.endswith(".") and not room.fixture
        told = f"{opening[:-1]}; {text}." if crowded else f"{opening} {capital(text)}."
        room.text = told + room.text[len(opening) :]


def sign(rules: Rules, dungeon: Dungeon, trap: Trap) -> str:
    """How the place of such a trap differs from the rest. Empty for any other trap."""
    if not (custom := broken_by(rules, trap)):
        return ""
    if trap.by:
        touch = dungeon.touches.get(trap.by)
        return rules.label(
            "tell.odd_door", had=custom.had, touch=touch.text if touch else rules.label("tell.bare")
        )
    return rules.label("tell.odd_room", had=custom.had)
