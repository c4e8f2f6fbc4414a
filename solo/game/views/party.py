"""The party, as its members know themselves."""

from msgspec import Struct

from solo.game.views.lazy import lazy
from solo.play.kernel.context import Play
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import ItemKind
from solo.rulebook.schema.party import ABILITIES, SAVES
from solo.world.party import inventory, stats
from solo.world.party.items import Item, weight_each
from solo.world.party.members import Member
from solo.world.thing_words import states_told


class ItemView(Struct, frozen=True):
    """`id` is what a command calls it. `weight` and `worth` are of the whole stack."""

    id: str
    key: str
    name: str
    kind: str  # "weapon", "armour", "shield", or an item's own kind, such as "potion".
    count: int
    weight: int
    worth: int
    equipped: bool
    wear: int
    dropped: bool
    states: tuple[str, ...] = ()  # In words: "wet".


def item_view(rules: Rules, item: Item, equipped: bool = False) -> ItemView:
    kind = rules.gear[item.key]
    sort = kind.kind if isinstance(kind, ItemKind) else type(kind).__name__.lower()
    name, weight = inventory.item_name(rules, item), weight_each(rules, item) * item.count
    worth = inventory.worth(rules, item)
    return ItemView(
        id=item.id,
        key=item.key,
        name=name,
        kind=sort,
        count=item.count,
        weight=weight,
        worth=worth,
        equipped=equipped,
        wear=item.wear,
        dropped=item.dropped,
        states=tuple(states_told(rules, item)) if item.state else (),
    )


class MemberView:
    """One member's sheet. Anything that takes working out waits until it is read."""

    def __init__(self, rules: Rules, member: Member) -> None:
        self._rules, self._member = rules, member
        self.name = member.name
        self.calling = member.calling
        self.level = member.level
        self.xp = member.xp
        self.about = member.about
        self.hp = member.hp
        self.max_hp = member.max_hp
        self.wound = ("", "jack", "queen")[member.wound]
        self.dead = member.dead
        self.absent = member.absent
        self.able = member.able
        self.dying = member.dying > 0
        self.downs = member.downs
        self.cause = member.cause
        self.bindable = member.bindable
        self.holds_light = member.holds_light

    @property
    def status(self) -> str:
        """One word for a status line: "dead", "missing", "dying", "queen", "jack" or ""."""
        return "dead" if self.dead else "missing" if self.absent else "dying" if self.dying else self.wound

    @property
    def conditions(self) -> tuple[str, ...]:
        """Keys of the rules' conditions."""
        return tuple(self._member.conditions)

    @property
    def traits(self) -> tuple[str, ...]:
        return tuple(stats.traits_of(self._rules, self._member))

    @property
    def spells(self) -> tuple[str, ...]:
        return tuple(self._member.spells)

    @property
    def castable(self) -> list[str]:
        return [key for key in self._member.spells if stats.slot_for(self._rules, self._member, key)]

    @property
    def slots(self) -> list[int]:
        return stats.slots_left(self._rules, self._member)

    @property
    def next_level_at(self) -> int | None:
        return stats.next_level_at(self._rules, self._member)

    @property
    def scores(self) -> dict[str, tuple[int, int]]:
        """Each ability's score and modifier."""
        member = self._member
        return {key: (member.scores[key], stats.modifier(self._rules, member, key)) for key in ABILITIES}

    @property
    def saves(self) -> dict[str, int]:
        return {kind: stats.save_bonus(self._rules, self._member, kind) for kind in SAVES}

    @property
    def skills(self) -> dict[str, int]:
        known = self._rules.classes[self.calling].skills
        return {skill: stats.thief_percent(self._rules, self._member, skill) for skill in known}

    @property
    def ac(self) -> int:
        return stats.armour_class(self._rules, self._member)

    @property
    def penalty(self) -> int:
        return stats.penalty(self._rules, self._member)

    @property
    def weapon(self) -> str:
        return stats.weapon_of(self._rules, self._member).name

    def bonuses(self, weapon: str) -> tuple[int, int]:
        """To hit and to damage, with the weapon of that key."""
        arms = (self._rules, self._member, self._rules.weapons[weapon])
        return stats.attack_bonus(*arms), stats.damage_bonus(*arms)

    @property
    def shield(self) -> tuple[int, int]:
        """The attacks a round that it counts against, and the hits that it can still take."""
        rules, member = self._rules, self._member
        return stats.shield_attacks(rules, member), stats.shield_hits_left(rules, member)

    @property
    def load(self) -> int:
        return stats.load(self._rules, self._member)

    @property
    def free_load(self) -> int:
        return stats.free_load(self._rules, self._member)

    @property
    def most_load(self) -> int:
        return stats.most_load(self._rules, self._member)

    @property
    def rate(self) -> int:
        return stats.rate(self._rules, self._member)

    @property
    def items(self) -> list[ItemView]:
        equipped = [item_view(self._rules, item, equipped=True) for item in self._member.equipped]
        return equipped + [item_view(self._rules, item) for item in self._member.pack]


class Fitness(Struct, frozen=True):
    """How the party is bearing up."""

    health: float  # The share of their hit points that the living have left.
    living: int
    dead: int
    missing: bool
    bindable: bool
    weakest: MemberView | None  # The most hurt of those present.


class PartyView:
    """`members` are in marching order, the dead among them."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self.name = play.party.name
        self.about = play.party.about

    @lazy
    def members(self) -> list[MemberView]:
        return [MemberView(self._play.rules, member) for member in self._play.party.members]

    @lazy
    def shape(self) -> Fitness:
        members = self._play.party.members
        hp = full = dead = 0
        missing = bindable = False
        weakest, least = None, 1.0
        for member in members:
            bindable = bindable or member.bindable
            if member.dead:
                dead += 1
                continue
            hp += member.hp
            full += member.max_hp
            if member.absent:
                missing = True
            elif member.hp / member.max_hp < least:
                weakest, least = member, member.hp / member.max_hp
        sheet = MemberView(self._play.rules, weakest) if weakest else None
        return Fitness(hp / (full or 1), len(members) - dead, dead, missing, bindable, sheet)

    @property
    def rate(self) -> int:
        return stats.party_rate(self._play.rules, self._play.party)

    @property
    def treasure(self) -> int:
        return inventory.treasure(self._play.rules, self._play.party)

    def count(self, key: str) -> int:
        """How many are in the packs."""
        return inventory.count(self._play.party, key)

    def has(self, key: str) -> bool:
        return inventory.has(self._play.party, key)

    @property
    def loot(self) -> list[ItemView]:
        """What lies here for the taking."""
        return [item_view(self._play.rules, item) for item in self._play.room.loot]
