"""Things that are carried, or lie about waiting to be."""

from msgspec import Struct

from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import Armour
from solo.world.party import load_rulings


class Item(Struct, omit_defaults=True):
    """A stack of one kind of thing. `key` is in the rules' items, weapons, armour or shields.

    `name`, `value` (gp each) and `weight` (coins each) override the kind's own, for a gem or a prize.
    `tag` ties a key to its lock.
    """

    key: str
    count: int = 1
    name: str = ""
    value: int | None = None
    weight: int | None = None
    tag: str = ""
    wear: int = 0  # AC lost by armour, hits taken by a shield, or charges spent from a wand.
    dropped: bool = False  # Put down or passed over: `loot` skips it, and picking it up is free.
    sort: str = ""  # Of one that was part of a room, with what `examine` said of it there.
    closer: str = ""
    names: tuple[str, ...] = ()  # What else a puzzle calls it.
    state: tuple[str, ...] = ()
    stuff: tuple[tuple[str, str], ...] = ()  # A state, and what it was smeared or filled with.

    @property
    def id(self) -> str:
        """The same for things that stack together, and different for all others."""
        if not (self.name or self.tag or self.wear) and self.value is None and self.weight is None:
            return self.key
        marks = (self.name, self.value, self.weight, self.tag, self.wear)
        return "/".join([self.key, *("" if mark is None else str(mark) for mark in marks)])


def key_in(rules: Rules, item_id: str) -> str:
    """The key in an item's id. A house rule's key may hold a slash of its own."""
    while "/" in item_id and item_id not in rules.gear:
        item_id = item_id.rpartition("/")[0]
    return item_id


def weight_each(rules: Rules, item: Item) -> int:
    usual = rules.weights[item.key] if item.weight is None else item.weight
    return load_rulings.item_weight(rules, item.key, usual) if "item_weight" in rules.procedures_at else usual


def price(rules: Rules, key: str) -> float:
    """The list price of one, in gp."""
    kind = rules.gear[key]
    return kind.cost * rules.party.armour_base_price if isinstance(kind, Armour) else kind.price
