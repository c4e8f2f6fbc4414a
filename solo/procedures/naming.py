"""The members, items and spells that a command can name."""

from collections.abc import Iterable, Iterator

from solo.party import carrying
from solo.party.items import Item, kind_of
from solo.procedures.play import Play
from solo.procedures.registry import things
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import ItemKind
from solo.state.commands import Thing


@things("member")
def members(play: Play) -> Iterator[Thing]:
    for member in play.party.members:
        calling = play.rules.classes[member.calling]
        yield Thing(member.name, member.name, (calling.name, *calling.words))


def _other_names(rules: Rules, item: Item) -> tuple[str, ...]:
    kind = kind_of(rules, item.key)
    words = (kind.name, kind.plural, *kind.words) if item.name else (kind.plural, *kind.words)
    if isinstance(kind, ItemKind) and kind.kind in ("potion", "scroll", "wand", "coin"):
        words += (kind.kind,)
    return tuple(word for word in words if word)


def named(rules: Rules, items: Iterable[Item]) -> list[Thing]:
    """One thing for each sort of item. Namesakes are told apart by wear, and then by number."""
    sorts = {item.id: item for item in items}
    whole = {item.key for item in sorts.values() if not item.wear}
    taken: set[str] = set()
    found = []
    for item in sorts.values():
        name = bare = carrying.bare_name(rules, item)
        if item.wear and item.key in whole:
            name = bare = f"{'used' if item.key in rules.items else 'damaged'} {name}"
        number = 1
        while name.lower() in taken:
            number += 1
            name = f"{bare} {number}"
        taken.add(name.lower())
        found.append(Thing(item.id, name, _other_names(rules, item)))
    return found


@things("item")
def carried(play: Play) -> list[Thing]:
    return named(play.rules, (item for member in play.party.present for item in member.belongings))


@things("loot")
def lying(play: Play) -> list[Thing]:
    return named(play.rules, play.room.loot)


@things("spell")
def spells(play: Play) -> Iterator[Thing]:
    """All of them, so that asking for one that nobody knows gets a plain answer."""
    for key, spell in play.rules.spells.items():
        yield Thing(key, spell.name, spell.words)
