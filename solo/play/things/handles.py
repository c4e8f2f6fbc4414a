"""Whatever an act can name, in one shape: a thing in the room, an item, a door, a member, a foe, a trap."""

from collections.abc import Callable, Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass
from itertools import count
from typing import Any

from solo.generate.things import lexicon, room_things
from solo.generate.things.finds import hidden_in
from solo.generate.things.room_things import Reach
from solo.play.core import conditions, exits, light
from solo.play.kernel.context import Play
from solo.play.kernel.registry import REFERENTS, referents
from solo.play.party.referents import carried
from solo.play.things import rooms
from solo.rulebook.conditions import WHEREABOUTS, clauses
from solo.rulebook.memo import remembered
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import ItemKind
from solo.terms import ReferentKind
from solo.world.commands import Referent
from solo.world.dungeon import CORPSE
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.party.members import Member
from solo.world.puzzles import PART
from solo.world.sorts import Sort, is_plural, sort_of
from solo.world.things import Thing

LOOT, LIGHT, ODDMENT, IMPLIED = "loot:", "light:", "oddment:", "implied:"


@dataclass(slots=True)
class Handle:
    id: str
    name: str
    sort: Sort
    where: set[str]  # Words of `WHEREABOUTS`.
    names: tuple[str, ...] = ()
    thing: Thing | None = None
    item: Item | None = None
    member: Member | None = None  # Who it is, or who carries it.
    might: int = 0  # A creature's hit dice, which make it harder to lay hands on.

    @property
    def words(self) -> frozenset[str]:
        return self.sort.words.union(self.where, ("any",))

    @property
    def part(self) -> str:
        return self.thing.part if self.thing else ""

    @property
    def ref(self) -> str:
        """Its id, as the other commands know it."""
        return self.id.removeprefix(LOOT)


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

    __slots__ = ("_asked", "_play", "_props", "_shelves", "_whole")

    def __init__(self, play: Play, props: bool = True) -> None:
        """Without `props`, a search passes over all that only the room's words name."""
        self._play, self._props = play, props
        self._shelves: dict[Lister, dict[str, Handle]] = {}
        self._asked: dict[str, Handle] = {}
        self._whole: dict[str, Handle] | None = None

    def _shelf(self, lister: Lister) -> dict[str, Handle]:
        if lister not in self._shelves:
            self._shelves[lister] = {handle.id: handle for handle in lister(self._play)}
        return self._shelves[lister]

    @property
    def _all(self) -> dict[str, Handle]:
        if self._whole is None:
            play = self._play
            every = (
                *_in_room(play),
                *_carried(play, _stacks(play)),
                *_flame(play),
                *_others(play),
                *_listed(play),
            )
            found = list({handle.id: handle for handle in every}.values())
            found += _warnings(self._play, found)
            self._whole = {handle.id: handle for handle in found}
        return self._whole

    @property
    def implied(self) -> dict[str, Handle]:
        with keeping(self._play, self):
            return {id: one for lister in IMPLIERS for id, one in self._shelf(lister).items()}

    def __getitem__(self, id: str) -> Handle:
        if id.startswith(ODDMENT):
            usual = [one for one in _oddments(self._play) if one.id == id]
            return usual[0] if usual else self.implied[id]
        if id.startswith(IMPLIED) and id not in self._play.dungeon.things:
            return self.implied[id]
        if id not in self._asked:
            self._asked[id] = self._look_up(id) or self._all[id]
        return self._asked[id]

    def _look_up(self, id: str) -> Handle | None:
        play = self._play
        if "#" not in id and (own := _carried(play, [pair for pair in _stacks(play) if pair[1].id == id])):
            return own[0]
        if PART not in id and (listed := self._shelf(_listed).get(id)):
            return listed
        for reach in ("set_out", "in_sight"):
            for thing in _seen(play, reach):
                if thing.id == id:
                    return of_thing(play, thing)
            if other := self._shelf(_others).get(id):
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
            parts = [thing for thing in _seen(play, "set_out") if wanted[0] == {thing.part}]
            if parts:
                return _fitting([of_thing(play, thing) for thing in parts], condition)
        # Few things are of the right sort, and only those need a handle.
        suits = remembered(rules, _Suiting, condition)
        things = [] if near else _seen(play, "in_sight" if self._props else "set_out")
        things = [one for one in things if one.part or suits[one.sort, tuple(one.state)]]
        found = [of_thing(play, thing) for thing in things]
        found += _carried(
            play, [(who, it) for who, it in _stacks(play) if suits[it.key, it.name, it.sort, it.state]]
        )
        found += _flame(play)
        if not near:
            others = self._shelf(_others) | self._shelf(_listed)
            found = list(({one.id: one for one in found} | others).values())
        if not any(words <= {"carried", "loose"} for words in wanted):
            found += _oddments(play)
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


def at_hand(play: Play) -> Hand:
    hand: Hand | None = play.hand
    return Hand(play) if hand is None else hand


class keeping:
    """For a reader that changes nothing: what is at hand is worked out once, into `hand`."""

    def __init__(self, play: Play, hand: Hand) -> None:
        self._play, self._hand = play, hand

    def __enter__(self) -> None:
        self._before, self._play.hand = self._play.hand, self._hand

    def __exit__(self, *raised: object) -> None:
        self._play.hand = self._before


def _fitting(handles: Iterable[Handle], condition: str) -> list[Handle]:
    """What `fits` would pick, but a clause at a time, since the first leaves few."""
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


def of_sort(play: Play, what: str) -> Sort:
    return sort_of(play.rules, play.rules.things.sorts.get(what, ""))


def of_thing(play: Play, thing: Thing) -> Handle:
    rules = play.rules
    if thing.origin == "spoken_of" and thing.id not in play.dungeon.things and thing.detail < 0:
        where = {"loose", "here"} if thing.room == play.delve.room else {"loose"}  # Most things are these.
        return Handle(thing.id, thing.name, sort_of(rules, thing.sort), where, (*thing.names, ""), thing)
    names = (*thing.names, thing.phrase, *(state_nouns(rules, thing.state) if thing.state else ()))
    handle = Handle(thing.id, thing.name, sort_of(rules, thing.sort, tuple(thing.state)), set(), names, thing)
    room, perch = play.dungeon.rooms[thing.room], play.delve.perch
    detail = room.details[thing.detail] if 0 <= thing.detail < len(room.details) else None
    where, delve = handle.where, play.delve
    if thing.origin not in ("way", "fabric"):
        where.add("loose")
    if thing.room == delve.room:
        where.add("here")
    if is_plural(thing.name):
        where.add("several")
    if thing.origin == "corpse" or (detail and detail.kind == CORPSE):
        where.add("dead")
    elif detail and detail.kind and not thing.by:
        where.add("clue")
    if room.fixture and thing.name == rules.playthings[room.fixture.key].names[0]:
        where.add("plaything")
    if thing.id in delve.read and hidden_in(rules, play.dungeon, thing):
        where.add("hinted")
    if perch and perch.thing == thing.id and perch.cell == delve.cell:
        where.add("perch")
    if play.dungeon.things:
        facts = {
            "placed": thing.by,
            "laden": rooms.resting_on(play, thing.id),
            "uncovered": thing.uncovered,
            "vital": thing.item and is_vital(thing.item),
        }
        where.update([word for word, holds in facts.items() if holds])
    if thing.part:
        handle.where |= {"part", thing.part}
    if link := play.dungeon.links.get(thing.id):
        _as_way(play, handle, link.id)
    elif room.chest and thing.id == room.chest.id:
        handle.where |= {"chest"} if room.chest.closure.open else {"chest", "shut", "sealed"}
    return handle


def state_nouns(rules: Rules, state: Iterable[str]) -> list[str]:
    """What burns is also "the fire"."""
    states = rules.things.states
    return [noun for key in state if key in states for noun in (*states[key].nouns, key)]


def _as_way(play: Play, handle: Handle, id: str) -> None:
    link = play.dungeon.links[id]
    facts = {
        "way": True,
        "door": link.kind == "door" and not (link.closure and link.closure.broken),
        "shut": link.shut,
        "sealed": exits.sealed(link),
        "stairs": link.kind in ("stairs", "drop"),
        "outside": link.kind == "exit",
        "blocked": link.barricade,
    }
    handle.where |= {word for word, holds in facts.items() if holds}
    handle.name = exits.name(play, link)
    handle.names += (
        next((way.words for way in _known(play, "exit") if way.id == id), ()) + handle.sort.kind.nouns
    )


def _known(play: Play, kind: ReferentKind) -> list[Referent]:
    return [one for lister in REFERENTS[kind] for one in lister(play)]


def _listed(play: Play) -> list[Handle]:
    return [handle for lister in LISTERS for handle in lister(play)]


def _others(play: Play) -> list[Handle]:
    return [*_companions(play), *_lying(play), *_members(play)]


def _in_room(play: Play) -> list[Handle]:
    return [of_thing(play, thing) for thing in _seen(play, "all")]


def _seen(play: Play, reach: Reach) -> list[Thing]:
    """In the dark, the party can find only the ways out, the floor and walls, and what stands in its way."""
    things = rooms.things_in(play, play.room, reach) if play.delve.room else []
    if things and (play.delve.hurrying or not light.lit(play)):
        things = [thing for thing in things if thing.part or thing.origin in ("way", "fabric")]
    return things


def is_vital(item: Item) -> bool:
    return item.key == "prize" or (item.key == "key" and bool(item.tag))


def item_sort(rules: Rules, item: Item) -> str:
    """By its key, or else by its name, or else by what class of gear it is."""
    things, kind = rules.things, rules.gear[item.key]
    if sort := item.sort or things.gear.get(item.key):
        return sort
    name = inventory.bare_name(rules, item)
    group = kind.kind if isinstance(kind, ItemKind) else type(kind).__name__.lower()
    if group == "potion" or not lexicon.kind_of(rules, name):
        return things.gear.get(group, things.unknown) + ", portable"
    return lexicon.sort_of_phrase(rules, name) + ", portable, not heavy"


def of_item(play: Play, item: Item, known: Referent, holder: Member | None) -> Handle:
    marks = (item.key, item.name, item.tag, item.sort, item.state)
    sort, nature, nouns = remembered(play.rules, _item_nature, marks)
    where = {"carried" if holder else "loot", *nature}
    if holder and id(item) in map(id, holder.equipped):
        where.add("wielded")
    ref = known.id if holder else LOOT + known.id
    return Handle(ref, known.name, sort, where, known.words + nouns, None, item, holder)


def _item_nature(
    rules: Rules, marks: tuple[str, str, str, str, tuple[str, ...]]
) -> tuple[Sort, list[str], tuple[str, ...]]:
    """Its sort, the words that hold wherever it is, and the nouns of its state."""
    key, name, tag, sort, state = marks
    item, kind = Item(key, name=name, tag=tag, sort=sort), rules.gear[key]
    facts = {
        "gear": not sort,
        "vital": is_vital(item),
        "prize": key == "prize" and not tag,
        "usable": isinstance(kind, ItemKind) and (kind.spell or kind.effects),
        "weapon": key in rules.weapons,
        "armour": key in rules.armour or (isinstance(kind, ItemKind) and kind.worn),
    }
    nature = [word for word, holds in facts.items() if holds]
    return sort_of(rules, item_sort(rules, item), state), nature, tuple(state_nouns(rules, state))


def _stacks(play: Play) -> list[tuple[Member, Item]]:
    """What is in a pack is used before what is in hand."""
    present = play.party.present
    packed = [(member, item) for member in present for item in member.pack]
    return packed + [(member, item) for member in present for item in member.equipped]


def _carried(play: Play, stacks: list[tuple[Member, Item]]) -> list[Handle]:
    """The first stack of each sort."""
    first = {item.id: (item, member) for member, item in reversed(stacks)}
    known = {one.id: one for one in carried(play)} if first else {}
    return [of_item(play, first[id][0], one, first[id][1]) for id, one in known.items() if id in first]


def _flame(play: Play) -> list[Handle]:
    """The last torch is the one that is alight."""
    if not (flame := play.delve.light) or inventory.has(play.party, flame.kind):
        return []
    sort = sort_of(play.rules, play.rules.things.gear.get(flame.kind, ""))
    return [Handle(LIGHT, flame.kind, sort, {"carried", "gear"}, member=play.party.named(flame.bearer))]


def _companions(play: Play) -> Iterator[Handle]:
    for key, sort_words in play.rules.things.companions.items():
        if any(key in member.conditions for member in play.party.present):
            sort = sort_of(play.rules, sort_words)
            yield Handle(key, next(iter(sort.kind.nouns), key), sort, set(), sort.kind.nouns)


def _warnings(play: Play, found: list[Handle]) -> list[Handle]:
    """What has been told of as coming from a puzzle next door can be handled, like anything else."""
    things: list[Thing] = []
    for link in exits.known(play) if play.delve.room and play.dungeon.puzzles and light.lit(play) else ():
        state = play.dungeon.puzzles.get(link.beyond(play.delve.room))
        if state and state.warned and not state.solved:
            text = play.rules.puzzles[state.key].warning.replace("{way}", exits.name(play, link))
            things += room_things.of_sentence(play.rules, play.room, text, link.threshold(play.delve.room))
    taken = {word for one in found if things and "carried" not in one.where for word in one.name.split()}
    return [
        of_thing(play, one) for one in things if one.name not in taken and one.id not in play.dungeon.things
    ]


def oddment(play: Play, kind: str, name: str) -> Handle:
    """It is never loose, and never carried."""
    return Handle(f"{ODDMENT}{kind}:{name}", name, sort_of(play.rules, kind), {"oddment"})


def _oddments(play: Play) -> list[Handle]:
    kinds = play.rules.things.oddments if play.delve.room else {}
    return [oddment(play, kind, name) for kind, names in kinds.items() for name in names[:1]]


def _lying(play: Play) -> Iterator[Handle]:
    items = {item.id: item for item in play.room.loot}
    return (of_item(play, items[known.id], known, None) for known in _known(play, "loot"))


def _members(play: Play) -> Iterator[Handle]:
    held = conditions.held(play)
    for member, known in zip(play.party.members, _known(play, "member"), strict=True):
        if member.dead and member.fell_in == play.delve.room:
            yield Handle(known.id, known.name, of_sort(play, "corpse"), {"member", "dead"}, member=member)
        elif not (member.dead or member.absent):
            facts = {"member": True, "held": member in held, "hurt": member.hp < member.max_hp}
            facts["down"] = member.hp <= 0
            where = {word for word, holds in facts.items() if holds}
            yield Handle(known.id, known.name, of_sort(play, "member"), where, known.words, member=member)


@referents("thing")
def _nameable(play: Play) -> list[Referent]:
    """Namesakes are told apart by number."""
    found: dict[str, Referent] = {}
    details = {known.id: known.name for known in _known(play, "detail")}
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
