"""Whatever an act can name, in one shape: a thing in the room, an item, a door, a member, a foe, a trap."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from solo.generate.things import lexicon
from solo.generate.things.finds import hidden_in
from solo.play.core import exits
from solo.play.kernel.context import Play
from solo.play.kernel.registry import REFERENTS
from solo.play.things import rooms
from solo.rulebook.memo import per_rules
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
_AFTER_THE_NAME = re.compile(" (?:that|which|with|in|from|for|on) ")  # "A flute that is in leaf" is no leaf.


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
    def ref(self) -> str:
        """Its id, as the other commands know it."""
        return self.id.removeprefix(LOOT)


_SIGN = re.compile(r"(?:An?|One|There is a) (?:very )?([a-z ]+?) (?:has|is|goes|hangs|halfway)\b")
_ONE_OF_THE_DEAD = re.compile(r"#dead [^/]+/one \d+$")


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
    if thing.origin == "corpse" or _ONE_OF_THE_DEAD.search(thing.id) or (detail and detail.kind == CORPSE):
        where.add("dead")
    elif detail and detail.kind and not thing.by:
        where.add("clue")
    if room.fixture and thing.name == rules.playthings[room.fixture.key].names[0]:
        where.add("plaything")
    if thing.id in delve.read and (hidden := hidden_in(rules, play.dungeon, thing)):
        where.add("hinted")
        if sign := _SIGN.match(hidden[0]):  # To look at the sign, or search it, is to do so to the thing.
            handle.names = (*handle.names, sign[1], sign[1].split()[-1])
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
        next((way.words for way in referents_of(play, "exit") if way.id == id), ()) + handle.sort.kind.nouns
    )


def referents_of(play: Play, kind: ReferentKind) -> list[Referent]:
    return [one for lister in REFERENTS[kind] for one in lister(play)]


def is_vital(item: Item) -> bool:
    return item.key == "prize" or (item.key == "key" and bool(item.tag))


def item_sort(rules: Rules, item: Item) -> str:
    """By its key, or else by its name, or else by what class of gear it is."""
    things, kind = rules.things, rules.gear[item.key]
    if sort := item.sort or things.gear.get(item.key):
        return sort
    name = _AFTER_THE_NAME.split(inventory.bare_name(rules, item))[0]
    group = kind.kind if isinstance(kind, ItemKind) else type(kind).__name__.lower()
    if group == "potion" or not lexicon.kind_of(rules, name):
        return things.gear.get(group, things.unknown) + ", portable"
    return lexicon.sort_of_phrase(rules, name) + ", portable, not heavy"


def of_item(play: Play, item: Item, known: Referent, holder: Member | None) -> Handle:
    marks = (item.key, item.name, item.tag, item.sort, item.state)
    sort, nature, nouns = _item_nature(play.rules, marks)
    where = {"carried" if holder else "loot", *nature}
    if holder and id(item) in map(id, holder.equipped):
        where.add("wielded")
    ref = known.id if holder else LOOT + known.id
    return Handle(ref, known.name, sort, where, known.words + nouns, None, item, holder)


@per_rules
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


def oddment(play: Play, kind: str, name: str) -> Handle:
    """A handle for an oddment, which counts as neither loose nor carried."""
    return Handle(f"{ODDMENT}{kind}:{name}", name, sort_of(play.rules, kind), {"oddment"})
