"""The members, items and spells that a command can name."""

from collections.abc import Iterable, Iterator

from solo.play.kernel.context import Play
from solo.play.kernel.registry import names_from, referents
from solo.rulebook.schema import Rules
from solo.rulebook.schema.gear import ItemKind
from solo.world.commands import Referent
from solo.world.party import inventory
from solo.world.party.items import Item

# Every spell, so that asking for one that nobody knows gets a plain answer.
names_from("spell", lambda rules: rules.spells)


@referents("member")
def members(play: Play) -> Iterator[Referent]:
    for member in play.party.members:
        calling = play.rules.classes[member.calling]
        yield Referent(member.name, member.name, (calling.name, *calling.words))


def _other_names(rules: Rules, item: Item) -> tuple[str, ...]:
    kind = rules.gear[item.key]
    words = (kind.name, kind.plural, *kind.words) if item.name else (kind.plural, *kind.words)
    if isinstance(kind, ItemKind) and kind.kind in ("potion", "scroll", "wand", "coin"):
        words += (kind.kind,)
    return tuple(filter(None, words + item.names))


def named(rules: Rules, items: Iterable[Item]) -> list[Referent]:
    """One thing for each sort of item. Namesakes are told apart by wear, and then by number."""
    sorts = {item.id: item for item in items}
    whole = {item.key for item in sorts.values() if not item.wear}
    taken: set[str] = set()
    found = []
    for id, item in sorts.items():
        name = bare = inventory.bare_name(rules, item)
        if item.wear and item.key in whole:
            name = bare = rules.label("item.used" if item.key in rules.items else "item.damaged", name=name)
        number = 1
        while name.lower() in taken:
            number += 1
            name = f"{bare} {number}"
        taken.add(name.lower())
        found.append(Referent(id, name, _other_names(rules, item)))
    return found


@referents("item")
def carried(play: Play) -> list[Referent]:
    items = [item for member in play.party.present for item in member.belongings]
    ids = [item.id for item in items]
    if play.named[0] != ids:
        play.named = ids, named(play.rules, items)
    return play.named[1][:]


@referents("loot")
def lying(play: Play) -> list[Referent]:
    return named(play.rules, play.room.loot)
