"""What lies in a room's chest and on its floor."""

from itertools import chain

from solo.dice.keyed import Stream
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.dungeons import Cache
from solo.rulebook.schema.gear import Gear
from solo.world.dungeon import Dungeon, Room
from solo.world.party.inventory import add
from solo.world.party.items import Item


def chest_cache(rules: Rules, dungeon: Dungeon, room: Room) -> Cache:
    """What kind of chest this room would have."""
    if len(room.links) == 1 and dungeon.links[room.links[0]].secret:
        return rules.treasure.hidden
    return rules.treasure.vault if room.guarded else rules.treasure.chest


def fill(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    if room.corridor:
        return
    stream, depth = Stream(dungeon.seed, "treasure", room.id), dungeon.depth(room)
    if room.chest:
        if not room.chest.contents:
            room.chest.contents = hoard(rules, stream, dungeon, chest_cache(rules, dungeon, room), depth)
        return
    cache = rules.treasure.lair if room.lair else rules.treasure.stray
    if room.id != dungeon.entrance and stream.percent(cache.chance):
        for item in hoard(rules, stream, dungeon, cache, depth):
            add(room.loot, item)


def at_depth(rules: Rules, gold: int, depth: int) -> int:
    return gold + gold * (depth - 1) * rules.treasure.richer_each_level // 100


def hoard(rules: Rules, stream: Stream, dungeon: Dungeon, cache: Cache, depth: int) -> list[Item]:
    items = wealth(rules, stream, dungeon, at_depth(rules, stream.total(cache.gold), depth))
    for sort, chance in (("magic", cache.magic), ("potion", cache.potion), ("ingredient", cache.ingredient)):
        if stream.percent(chance) and (item := find(rules, stream, sort, depth)):
            add(items, item)
    if stream.percent(cache.supplies):
        key, count = stream.pick(list(rules.treasure.supplies.items()))
        add(items, Item(key, max(1, stream.total(count))))
    return items


def wealth(rules: Rules, stream: Stream, dungeon: Dungeon, gold: int) -> list[Item]:
    """About `gold` gp, as coins and perhaps something awkward to carry and some gems."""
    treasure, items = rules.treasure, []
    valuables = rules.purposes[dungeon.purpose].valuables if dungeon.purpose in rules.purposes else ()
    if gold >= 20 and valuables and stream.percent(treasure.valuable_share):
        value = gold * stream.between(4, 7) // 50 * 5
        weight = max(1, stream.total(treasure.valuable_weight))
        items.append(Item("valuable", name=stream.pick(valuables), value=value, weight=weight))
        gold -= value
    gems = [(name, value) for name, value in treasure.gems.items() if gold / 12 <= value <= gold * 0.8]
    if gems and stream.percent(treasure.gem_share):
        name, value = stream.pick(gems)
        count = stream.between(1, min(treasure.most_gems, gold // value))
        items.append(Item("gem", count, name=name, value=value))
        gold -= count * value
    return _coins(rules, stream, gold) + items


def _coins(rules: Rules, stream: Stream, gold: int) -> list[Item]:
    """Gold, with some of it changed into one other coin."""
    treasure = rules.treasure
    key = stream.weighted(list(treasure.coins), list(treasure.coins.values()))
    each = rules.items[key].price or 1
    count = int(
        min(gold * (0.3 + stream.fraction() / 2) / each, treasure.most_coins * (0.5 + stream.fraction() / 2))
    )
    coins: list[Item] = []
    for item in (Item("gold", gold - round(count * each)), Item(key, count)):
        if item.count > 0:
            add(coins, item)
    return coins


def find(rules: Rules, stream: Stream, sort: str, depth: int) -> Item | None:
    """A "potion", an "ingredient" for traps, or other "magic", of those that are found at this depth."""
    odds = _odds_of_finding(rules, sort, depth)
    return Item(stream.weighted(list(odds), list(odds.values()))) if odds else None


@per_rules
def _odds_of_finding(rules: Rules, sort: str, depth: int) -> dict[str, float]:
    sorts = ("scroll", "wand", "charm") if sort == "magic" else (sort,)
    options: list[tuple[str, Gear]] = [entry for entry in rules.items.items() if entry[1].kind in sorts]
    if sort == "magic":
        arms = chain(rules.weapons.items(), rules.armour.items(), rules.shields.items())
        options += [entry for entry in arms if entry[1].magic]
    rarities = rules.treasure.rarities
    return {key: rarities.get(kind.rarity, 1) for key, kind in options if 0 < kind.treasure <= depth}
