"""All that is at hand for an act to name, found no sooner than it is asked for."""

from collections.abc import Callable, Iterable, Iterator, Mapping, ValuesView
from itertools import count
from typing import Any

from solo.generate.things.room_things import Reach
from solo.play.kernel.context import Play
from solo.play.kernel.registry import referents
from solo.play.things.handles import (
    IMPLIED,
    ODDMENT,
    Handle,
    item_sort,
    of_thing,
    referents_of,
)
from solo.play.things.nearby import (
    from_next_door,
    last_flame,
    others_here,
    party_stacks,
    things_carried,
    things_seen,
    usual_oddments,
)
from solo.rulebook.conditions import WHEREABOUTS, clauses
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.world.commands import Referent
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.puzzles import PART
from solo.world.sorts import sort_of
from solo.world.things import Thing

Lister = Callable[[Play], Iterable[Handle]]
LISTERS: list[Lister] = []
IMPLIERS: list[Lister] = []


def at_hand_too(lister: Lister) -> Lister:
    """Register what a feature above this one lets acts name."""
    LISTERS.append(lister)
    return lister


def implies(lister: Lister) -> Lister:
    """Register what can be named, though it is never listed."""
    IMPLIERS.append(lister)
    return lister


class Hand(Mapping[str, Handle]):
    """By id, all that the party knows to be here, and nothing hidden. It is good until anything changes.

    Reading a room's words for its things is slow, so a lookup or a search reads no more than it must.
    """

    __slots__ = ("_asked", "_by_lister", "_play", "_props", "_things", "_whole")

    def __init__(self, play: Play, props: bool = True) -> None:
        """Without `props`, `fitting` passes over the things that only the room's description names."""
        self._play, self._props = play, props
        self._by_lister: dict[Lister, dict[str, Handle]] = {}
        self._things: dict[Reach, list[Thing]] = {}
        self._asked: dict[str, Handle] = {}
        self._whole: dict[str, Handle] | None = None

    def _found_by(self, lister: Lister) -> dict[str, Handle]:
        if lister not in self._by_lister:
            self._by_lister[lister] = {handle.id: handle for handle in lister(self._play)}
        return self._by_lister[lister]

    def _in_room(self, reach: Reach) -> list[Thing]:
        if reach not in self._things:
            self._things[reach] = things_seen(self._play, reach)
        return self._things[reach]

    @property
    def _all(self) -> dict[str, Handle]:
        if self._whole is None:
            play = self._play
            every = (
                *(of_thing(play, thing) for thing in self._in_room("all")),
                *things_carried(play, party_stacks(play)),
                *last_flame(play),
                *others_here(play),
                *_listed(play),
            )
            found = list({handle.id: handle for handle in every}.values())
            found += from_next_door(self._play, found)
            self._whole = {handle.id: handle for handle in found}
        return self._whole

    @property
    def implied(self) -> dict[str, Handle]:
        with keeping(self._play, self):
            return {id: one for lister in IMPLIERS for id, one in self._found_by(lister).items()}

    def __getitem__(self, id: str) -> Handle:
        if id.startswith(ODDMENT):
            usual = [one for one in usual_oddments(self._play) if one.id == id]
            return usual[0] if usual else self.implied[id]
        if id.startswith(IMPLIED) and id not in self._play.dungeon.things:
            return self.implied[id]
        if self._whole is not None or not id:
            return (self._whole or {})[id]
        if id not in self._asked:
            self._asked[id] = self._look_up(id) or self._all[id]
        return self._asked[id]

    def _look_up(self, id: str) -> Handle | None:
        play = self._play
        if "#" not in id and (own := things_carried(play, inventory.stacks(play.party, id))):
            return own[0]
        if PART not in id and (listed := self._found_by(_listed).get(id)):
            return listed
        for reach in ("set_out", "in_sight"):
            for thing in self._in_room(reach):
                if thing.id == id:
                    return of_thing(play, thing)
            if other := self._found_by(others_here).get(id):
                return other
        return None

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def values(self) -> ValuesView[Handle]:
        return self._all.values()

    def fitting(self, condition: str) -> list[Handle]:
        """Those in plain sight. What only a closer look would tell of is never picked unasked."""
        play, rules = self._play, self._play.rules
        wanted = [words for negated, words in clauses(condition) if not negated]
        near = {"carried"} in wanted
        if not near and wanted and play.dungeon.puzzles:
            parts = [thing for thing in self._in_room("set_out") if wanted[0] == {thing.part}]
            if parts:
                return _fitting([of_thing(play, thing) for thing in parts], condition)
        # Few things are of the right sort, and only those need a handle.
        suits = _suiting(rules, condition)
        things = [] if near else self._in_room("in_sight" if self._props else "set_out")
        things = [one for one in things if one.part or suits[one.sort, tuple(one.state)]]
        found = [of_thing(play, thing) for thing in things]
        found += things_carried(
            play, [(who, it) for who, it in party_stacks(play) if suits[it.key, it.name, it.sort, it.state]]
        )
        found += last_flame(play)
        if not near:
            others = self._found_by(others_here) | self._found_by(_listed)
            found = list(({one.id: one for one in found} | others).values())
        if not any(words <= {"carried", "loose"} for words in wanted):
            found += usual_oddments(play)
        return _fitting(found, condition)


class _Suiting(dict[tuple[Any, ...], bool]):
    """Whether a sort of thing, or of item, could fit a condition, wherever it is."""

    def __init__(self, rules: Rules, condition: str) -> None:
        self._rules = rules
        self._wanted = [
            words for negated, words in clauses(condition) if not negated and words.isdisjoint(WHEREABOUTS)
        ]

    def __missing__(self, marks: tuple[Any, ...]) -> bool:
        *what, state = marks
        sort = (
            what[0] if len(what) == 1 else item_sort(self._rules, Item(what[0], name=what[1], sort=what[2]))
        )
        has = sort_of(self._rules, sort, state).words
        suits = self[marks] = not any(words.isdisjoint(has) for words in self._wanted)
        return suits


_suiting = per_rules(_Suiting)


def at_hand(play: Play) -> Hand:
    hand: Hand | None = play.hand
    return Hand(play) if hand is None else hand


class keeping:
    """Within this block `at_hand` always gives `hand`, so nothing in the block may change the game."""

    def __init__(self, play: Play, hand: Hand) -> None:
        self._play, self._hand = play, hand

    def __enter__(self) -> None:
        self._before, self._play.hand = self._play.hand, self._hand

    def __exit__(self, *raised: object) -> None:
        self._play.hand = self._before


def _fitting(handles: Iterable[Handle], condition: str) -> list[Handle]:
    """The same as calling `fits` on each. It is quicker a clause at a time, since the first leaves few."""
    found = list(handles)
    for negated, words in clauses(condition):
        if "any" in words:
            found = [] if negated else found
        else:
            found = [
                one
                for one in found
                if (words.isdisjoint(one.sort.words) and words.isdisjoint(one.where)) == negated
            ]
    return found


def _listed(play: Play) -> list[Handle]:
    return [handle for lister in LISTERS for handle in lister(play)]


@referents("thing")
def _nameable(play: Play) -> list[Referent]:
    """Namesakes are told apart by number."""
    found: dict[str, Referent] = {}
    details = {known.id: known.name for known in referents_of(play, "detail")}
    hand = at_hand(play).values()
    foes = {handle.name.lower() for handle in hand if "foe" in handle.where}
    for handle in hand:
        name = bare = details.get(handle.id, handle.name)
        numbers = count(2)
        # A foe keeps its plain name, whatever else here shares it.
        while name.lower() in found or (name.lower() in foes and "foe" not in handle.where):
            name = f"{bare} {next(numbers)}"
        found[name.lower()] = Referent(handle.id, name, tuple(filter(None, (handle.name, *handle.names))))
    return list(found.values())
