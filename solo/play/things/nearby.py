"""Where a `Hand` finds its things: in the room, in the packs, on the floor, and in the party itself."""

from collections.abc import Iterator

from solo.generate.things import room_things
from solo.generate.things.room_things import Reach
from solo.play.core import conditions, exits, light
from solo.play.kernel.context import Play
from solo.play.party.referents import carried
from solo.play.things import rooms
from solo.play.things.handles import (
    LIGHT,
    Handle,
    oddment,
    of_item,
    of_sort,
    of_thing,
    referents_of,
)
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.party.members import Member
from solo.world.sorts import sort_of
from solo.world.things import Thing


def others_here(play: Play) -> list[Handle]:
    return [*_companions(play), *_lying(play), *_members(play)]


def things_seen(play: Play, reach: Reach) -> list[Thing]:
    """In the dark, the party can find only the ways out, the floor and walls, and what stands in its way."""
    things = rooms.things_in(play, play.room, reach) if play.delve.room else []
    if things and (play.delve.hurrying or not light.lit(play)):
        things = [thing for thing in things if thing.part or thing.origin in ("way", "fabric")]
    return things


def party_stacks(play: Play) -> list[tuple[Member, Item]]:
    """What is in a pack is used before what is in hand."""
    present = play.party.present
    packed = [(member, item) for member in present for item in member.pack]
    return packed + [(member, item) for member in present for item in member.equipped]


def things_carried(play: Play, stacks: list[tuple[Member, Item]]) -> list[Handle]:
    """The first stack of each sort."""
    first = {item.id: (item, member) for member, item in reversed(stacks)}
    known = {one.id: one for one in carried(play)} if first else {}
    return [of_item(play, first[id][0], one, first[id][1]) for id, one in known.items() if id in first]


def last_flame(play: Play) -> list[Handle]:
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


def from_next_door(play: Play, found: list[Handle]) -> list[Handle]:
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


def usual_oddments(play: Play) -> list[Handle]:
    kinds = play.rules.things.oddments if play.delve.room else {}
    return [oddment(play, kind, name) for kind, names in kinds.items() for name in names[:1]]


def _lying(play: Play) -> Iterator[Handle]:
    items = {item.id: item for item in play.room.loot}
    return (of_item(play, items[known.id], known, None) for known in referents_of(play, "loot"))


def _members(play: Play) -> Iterator[Handle]:
    held = conditions.held(play)
    for member, known in zip(play.party.members, referents_of(play, "member"), strict=True):
        if member.dead and member.fell_in == play.delve.room:
            yield Handle(known.id, known.name, of_sort(play, "corpse"), {"member", "dead"}, member=member)
        elif not (member.dead or member.absent):
            facts = {"member": True, "held": member in held, "hurt": member.hp < member.max_hp}
            facts["down"] = member.hp <= 0
            where = {word for word, holds in facts.items() if holds}
            yield Handle(known.id, known.name, of_sort(play, "member"), where, known.words, member=member)
