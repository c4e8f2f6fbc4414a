"""Finding, naming, valuing and stowing what the party carries."""

from msgspec.structs import replace

from solo.english import plural, with_article
from solo.rulebook.schema import Rules
from solo.world.party import stats
from solo.world.party.items import Item, price, weight_each
from solo.world.party.members import Member, Party

EMPTY = "empty"


def in_pack(member: Member, key: str) -> Item | None:
    for item in member.pack:
        if item.key == key:
            return item
    return None


def holder_of(party: Party, key: str) -> Member | None:
    """Who has one in their pack. The packs of the unconscious are within reach."""
    return next((member for member in party.present if in_pack(member, key)), None)


def count(party: Party, key: str) -> int:
    total = 0
    for member in party.present:
        for item in member.pack:
            if item.key == key:
                total += item.count
    return total


def has(party: Party, key: str) -> bool:
    """Whether anyone carries one. It is quicker than counting them."""
    for member in party.members:
        if not (member.dead or member.absent):
            for item in member.pack:
                if item.key == key and EMPTY not in item.state:
                    return True
    return False


def use_up(party: Party, key: str, n: int = 1) -> None:
    for member in party.present:
        while n > 0 and (item := in_pack(member, key)):
            n -= remove(member, item, n).count


def split(pile: list[Item], item: Item, n: int | None = None) -> Item:
    """Take `n` of a stack, or all of it, out of a pile."""
    if n is None or n >= item.count:
        pile[:] = [other for other in pile if other is not item]
        return item
    item.count -= n
    return replace(item, count=n)


def remove(member: Member, item: Item, n: int | None = None) -> Item:
    """Take `n` of a stack, or all of it, from wherever a member has it."""
    if item is member.weapon:
        member.weapon = None
    elif item is member.armour:
        member.armour = None
    elif item is member.shield:
        member.shield = None
    elif any(item is other for other in member.worn):
        split(member.worn, item)
    else:
        return split(member.pack, item, n)
    return item


def add(pile: list[Item], item: Item) -> None:
    """Put a stack in a pack or on the floor, with others of its kind. Weight is not checked."""
    for other in pile:
        if (
            other.key == item.key
            and other.id == item.id
            and (other.dropped, other.state, other.stuff) == (item.dropped, item.state, item.stuff)
        ):
            other.count += item.count
            return
    pile.append(item)


def room_for(rules: Rules, member: Member, item: Item) -> int:
    """How many of a stack a member could lift."""
    each = weight_each(rules, item)
    if not each:
        return item.count
    return max(0, min(item.count, (stats.most_load(rules, member) - stats.load(rules, member)) // each))


class Loads:
    """The party's loads, weighed once for a run of stowing. Nothing else may change them meanwhile."""

    def __init__(self, rules: Rules, party: Party) -> None:
        self.rules = rules
        self.members = members = party.present
        self.unladen = [stats.unladen_rate(rules, member) for member in members]
        self.spare = [stats.free_load(rules, member) - stats.load(rules, member) for member in members]
        self.bearers = [index for index, member in enumerate(members) if member.able]
        self.fastest = max([self.unladen[index] for index in self.bearers] or [0])
        self.rates = [stats.laden_rate(rules, *pair) for pair in zip(self.unladen, self.spare, strict=True)]

    @property
    def party_rate(self) -> int:
        return stats.pace_of(self.rules, self.members, self.rates)

    def stow(self, item: Item, count: int, slowest: int = 1) -> int:
        """Share out so many of a stack so as to slow the party least, and return how many would not fit.

        Nobody is loaded until they are slower than `slowest`. The stack that is passed in is not changed.
        """
        if count < 1:
            return 0
        each = weight_each(self.rules, item)
        for pace in range(self.fastest, slowest - 1, -1):
            for _, lack, index in self._room_at(pace, item.key, each):
                share = min(count, -lack // each) if each else count
                add(self.members[index].pack, replace(item, count=share, dropped=False))
                self.spare[index] -= share * each
                self.rates[index] = stats.laden_rate(self.rules, self.unladen[index], self.spare[index])
                count -= share
                if not count:
                    return 0
        return count

    def _room_at(self, pace: int, key: str, each: int) -> list[tuple[bool, int, int]]:
        """Who could take one and keep this pace: first those who have some, then those with most room."""
        limits, rooms = self.rules.party.load, []
        for index in self.bearers:
            steps = self.unladen[index] - pace
            if pace == 1 or steps > limits.most_steps:
                steps = limits.most_steps
            room = self.spare[index] + steps * limits.step
            if steps >= 0 and (room >= each or not each):
                rooms.append((in_pack(self.members[index], key) is None, -room, index))
        rooms.sort()
        return rooms


def stow(rules: Rules, party: Party, item: Item) -> Item | None:
    """Share one stack out, as `Loads.stow` does, and return what would not fit."""
    left = Loads(rules, party).stow(item, item.count)
    return replace(item, count=left) if left else None


def bare_name(rules: Rules, item: Item, many: bool = False) -> str:
    """With no number or article: "torch", or "torches"."""
    kind = rules.gear[item.key]
    if item.name:
        return item.name
    return kind.plural or plural(kind.name) if many else kind.name


def item_name(rules: Rules, item: Item) -> str:
    """With no article: "torch", "3 torches"."""
    if item.count == 1:
        return bare_name(rules, item)
    if item.name and item.key != "gem":
        return f"{item.name} ×{item.count}"
    return f"{item.count:,} {plural(item.name) if item.name else bare_name(rules, item, many=True)}"


def phrase(rules: Rules, item: Item) -> str:
    """Fit for a sentence: "a torch", "3 torches", "the chain mail", "the Bishop's Thumb"."""
    name = item_name(rules, item)
    return (
        name
        if item.count > 1
        else with_article(name, item.key == "prize" or item.key in rules.armour or bool(item.sort))
    )


def worth_each(rules: Rules, item: Item) -> float:
    return price(rules, item.key) if item.value is None else item.value


def worth(rules: Rules, item: Item) -> int:
    """In whole gp, rounded down."""
    return round(worth_each(rules, item) * item.count * 100) // 100


def is_coin(rules: Rules, item: Item) -> bool:
    return item.key in rules.items and rules.items[item.key].kind == "coin"


def is_treasure(rules: Rules, item: Item) -> bool:
    return item.key in rules.items and rules.items[item.key].kind in ("coin", "treasure")


def take_treasure_from(rules: Rules, member: Member) -> None:
    member.pack = [item for item in member.pack if not is_treasure(rules, item)]


def treasure(rules: Rules, party: Party) -> int:
    """The gp of coins, gems, valuables and the prize."""
    held = [item for member in party.present for item in member.pack if is_treasure(rules, item)]
    return sum([round(worth_each(rules, item) * item.count * 100) for item in held]) // 100


def fragile(rules: Rules, item: Item) -> bool:
    kind = rules.items.get(item.key)
    return kind is not None and (kind.fragile or kind.kind == "potion")


def stacks(party: Party, item_id: str, who: str = "") -> list[tuple[Member, Item]]:
    """Every stack with this id, and who has it: `who`'s first, and those in packs before those in use."""
    members = sorted(party.present, key=lambda member: member.name != who) if who else party.present
    packed = [(m, item) for m in members for item in m.pack if item.id == item_id]
    return packed + [(m, item) for m in members for item in m.equipped if item.id == item_id]


def owned(party: Party, item_id: str, who: str) -> list[tuple[Member, Item]]:
    """Those stacks that are `who`'s, or with nobody named, all of them."""
    return [(member, item) for member, item in stacks(party, item_id) if who in ("", member.name)]


def find(party: Party, item_id: str, who: str = "") -> tuple[Member, Item] | None:
    return next(iter(stacks(party, item_id, who)), None)


def share_out(rules: Rules, party: Party) -> None:
    """Deal the coins and treasure out afresh, heaviest things first, so as to slow the party least."""
    held = [(member, item) for member in party.present for item in member.pack if is_treasure(rules, item)]
    for member, item in held:
        remove(member, item)
    for member, item in sorted(held, key=lambda pair: -weight_each(rules, pair[1])):
        if left := stow(rules, party, item):
            add(member.pack, left)
