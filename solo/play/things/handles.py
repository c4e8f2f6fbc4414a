"""Whatever an act can name, in one shape: a thing in the room, an item, a door, a member, a foe, a trap."""

from collections.abc import Callable, Iterable, Iterator, Mapping, ValuesView
from dataclasses import dataclass
from itertools import count

from solo.generate.things import lexicon, room_things
from solo.generate.things.finds import hidden_in
from solo.generate.things.room_things import Reach
from solo.play.core import conditions, exits, light
from solo.play.kernel.context import Play
from solo.play.kernel.registry import REFERENTS, referents
from solo.play.things import rooms
from solo.rulebook.conditions import clauses
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import ItemKind
from solo.terms import ReferentKind
from solo.world.commands import Referent
from solo.world.dungeon import CORPSE
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.party.members import Member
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

    __slots__ = ("_play", "_shelves", "_whole")

    def __init__(self, play: Play) -> None:
        self._play = play
        self._shelves: dict[Lister, dict[str, Handle]] = {}
        self._whole: dict[str, Handle] | None = None

    def _shelf(self, lister: Lister) -> dict[str, Handle]:
        if lister not in self._shelves:
            self._shelves[lister] = {handle.id: handle for handle in lister(self._play)}
        return self._shelves[lister]

    def _together(self, *listers: Lister) -> dict[str, Handle]:
        found: dict[str, Handle] = {}
        for lister in listers:
            found |= self._shelf(lister)
        return found

    @property
    def _all(self) -> dict[str, Handle]:
        if self._whole is None:
            found = list(self._together(_in_room, _carried, _lying, _members, _listed).values())
            found += _warnings(self._play, found)
            self._whole = {handle.id: handle for handle in found}
        return self._whole

    @property
    def implied(self) -> dict[str, Handle]:
        with keeping(self._play, self):
            return self._together(*IMPLIERS)

    def __getitem__(self, id: str) -> Handle:
        if id.startswith(ODDMENT):
            usual = [one for one in _oddments(self._play) if one.id == id]
            return usual[0] if usual else self.implied[id]
        if id.startswith(IMPLIED) and id not in self._play.dungeon.things:
            return self.implied[id]
        for lister in (_listed, _set_out, _carried, _lying, _members, _in_sight):
            if handle := self._shelf(lister).get(id):
                return handle
        return self._all[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def values(self) -> ValuesView[Handle]:
        return self._all.values()

    def fitting(self, condition: str) -> list[Handle]:
        """Those in plain sight. What only a closer look would tell of is never picked unasked."""
        wanted = [words for negated, words in clauses(condition) if not negated]
        if {"carried"} in wanted:
            return _fitting(self._shelf(_carried).values(), condition)
        if parts := [one for one in self._shelf(_set_out).values() if wanted and wanted[0] == {one.part}]:
            return _fitting(parts, condition)
        found = list(self._together(_in_sight, _carried, _lying, _members, _listed).values())
        real = any(words <= {"carried", "loose"} for words in wanted)
        return _fitting(found if real else found + _oddments(self._play), condition)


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


def _set_out(play: Play) -> list[Handle]:
    return _in_room(play, "set_out")


def _in_sight(play: Play) -> list[Handle]:
    return _in_room(play, "in_sight")


def _in_room(play: Play, reach: Reach = "all") -> list[Handle]:
    """In the dark, the party can find only the ways out, the floor and walls, and what stands in its way."""
    things = rooms.things_in(play, play.room, reach) if play.delve.room else []
    if things and (play.delve.hurrying or not light.lit(play)):
        things = [thing for thing in things if thing.part or thing.origin in ("way", "fabric")]
    return [of_thing(play, thing) for thing in things]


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
    sort, nature, nouns = lexicon.remembered(play.rules, _item_nature, marks)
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


def _carried(play: Play) -> Iterator[Handle]:
    """What is in a pack is used before what is in hand. The last torch is the one that is alight."""
    stacks = inventory.first_stacks(play.party)
    for known in _known(play, "item"):
        if found := stacks.get(known.id):
            yield of_item(play, found[1], known, found[0])
    if (flame := play.delve.light) and not inventory.has(play.party, flame.kind):
        sort = sort_of(play.rules, play.rules.things.gear.get(flame.kind, ""))
        yield Handle(LIGHT, flame.kind, sort, {"carried", "gear"}, member=play.party.named(flame.bearer))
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
