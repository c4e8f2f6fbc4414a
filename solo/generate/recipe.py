"""The recipe for a dungeon: plan it all at once, and roll each room when it is first seen."""

from collections import Counter
from collections.abc import Collection, Sequence

from solo.dice.keyed import Stream
from solo.errors import InputError
from solo.generate.fabric import suited
from solo.generate.layout.levels import lay_out
from solo.generate.layout.rooms_and_links import add_link, draft, link_id
from solo.generate.stocking import (
    challenges,
    customs,
    factions,
    finales,
    fresh,
    obstacles,
    placement,
    puzzles,
    room_details,
    room_kinds,
    threat,
    trap_placement,
    treasure,
)
from solo.generate.stocking.batch import Batch
from solo.rulebook.schema import Rules
from solo.rulebook.schema.dungeons import Size
from solo.world.dungeon import Dungeon, Link, Room


def new_dungeon(
    rules: Rules,
    seed: str,
    size: str,
    *,
    danger: int = 0,
    threat: int = 0,
    purpose: str = "",
    holder: str = "",
) -> Dungeon:
    """Planned, with its rooms unrolled. `danger` is added to the depth of every level."""
    dungeon = Dungeon(seed=seed, size=size, danger=danger, threat=threat, purpose=purpose, holder=holder)
    choose_theme(rules, dungeon)
    plan_floor(rules, dungeon)
    stock_plan(rules, dungeon, hang_doors=True)
    customs.deal(rules, dungeon)
    return dungeon


def plan_floor(rules: Rules, dungeon: Dungeon) -> None:
    """Give an empty dungeon the bare rooms and links of its `size`, with an entrance and a goal."""
    dungeon.makes = bool(rules.makes.kinds)
    if dungeon.size not in rules.sizes:
        raise InputError(
            f"No size of dungeon is called '{dungeon.size}'.", fix=f"Use {', '.join(rules.sizes)}."
        )
    layout = suited(rules, dungeon.purpose).dungeon.layout
    draft(layout, dungeon, lay_out(layout, rules.sizes[dungeon.size], dungeon.seed))


def stock_plan(
    rules: Rules,
    dungeon: Dungeon,
    hang_doors: bool = False,
    spared: Collection[str] = (),
    read: Collection[str] = (),
) -> None:
    """Stock a floor plan, wherever it was made. It needs only `seed`, `entrance`, `rooms` and `links`.

    Whatever is given stays: the theme, title and goal; a room's name, kind, chest and loot; its text, which
    becomes its second sentence; each link's kind and look. A room that is already `rolled` is not touched.
    With `hang_doors`, open ways into guarded places get doors. No faction settles in a `spared` room.
    Lines that the player has `read` are dealt last.
    """
    choose_theme(rules, dungeon)
    rooms = sorted(dungeon.rooms.values(), key=lambda room: room.id != dungeon.entrance)
    count = sum(not room.corridor for room in rooms)
    likest = min(rules.sizes.values(), key=lambda size: (size.endless, abs(sum(size.rooms) - 2 * count)))
    size = rules.sizes.get(dungeon.size, likest)
    dungeon.pace = size.pace
    written = set(dungeon.groups)
    _stock(Batch(rules, dungeon, rooms, read), size, hang_doors, spared)
    _fit_new_groups(rules, dungeon, written)


def choose_theme(rules: Rules, dungeon: Dungeon) -> None:
    """Fill in whichever are missing of the purpose, holders, title, story, wandering table and signature."""
    stream = Stream(dungeon.seed, "theme")
    homes = [key for key, purpose in rules.purposes.items() if dungeon.holder in purpose.holders]
    dungeon.purpose = dungeon.purpose or stream.pick(sorted(homes or rules.purposes))
    purpose = rules.purposes[dungeon.purpose]
    dungeon.holder = dungeon.holder or stream.pick(_fit_holders(rules, dungeon))
    holder = rules.holders[dungeon.holder]
    dungeon.title = dungeon.title or stream.pick(purpose.titles)
    dungeon.story = dungeon.story or " ".join(
        [stream.pick(purpose.stories), purpose.fabric.worded(stream.pick(holder.stories))]
    )
    dungeon.wanderers = dungeon.wanderers or list(dict.fromkeys(holder.monsters + purpose.natives))
    dungeon.signature = dungeon.signature or trap_placement.choose_signature(
        suited(rules, dungeon.purpose), dungeon.seed
    )


def unmet_theme(rules: Rules, dungeon: Dungeon, met: Sequence[tuple[str, str]]) -> None:
    """Give it the purpose, and then the holders, that come least often among the pairs `met` before."""
    stream = Stream(dungeon.seed, "unmet")
    purposes, holders = Counter(pair[0] for pair in met), Counter(pair[1] for pair in met)
    dungeon.purpose = min(stream.shuffled(sorted(rules.purposes)), key=purposes.__getitem__)
    dungeon.holder = min(stream.shuffled(_fit_holders(rules, dungeon)), key=holders.__getitem__)
    choose_theme(rules, dungeon)


def _fit_holders(rules: Rules, dungeon: Dungeon) -> list[str]:
    """The holders whose ordinary monsters are weak enough for the first level."""
    holders = rules.purposes[dungeon.purpose].holders
    mildest = {
        key: min(rules.monsters[kind].level for kind in rules.holders[key].monsters) for key in holders
    }
    return [key for key in holders if mildest[key] <= dungeon.danger + 2] or list(holders)


def _stock(batch: Batch, size: Size | None, hang_doors: bool, spared: Collection[str] = ()) -> None:
    """With no `size`, these are further levels of an endless dungeon, which has had its goal."""
    dungeon = batch.dungeon
    if size:
        placement.place_prize(batch)
    placement.guard(batch)
    if hang_doors:
        placement.hang_doors(batch)
    placement.describe_doors(batch)
    room_kinds.deal_kinds(batch)
    placement.house_monsters(batch)
    placement.place_chests(batch)
    if size and not dungeon.challenges:
        challenges.deal_challenges(batch, size)
    factions.found_factions(batch, spared)
    factions.lay_routes(batch)
    if size:
        placement.lock_goal(batch)
    placement.place_playthings(batch)
    if size:
        challenges.deal_trick(batch, size)
    room_kinds.deal_marks(batch)
    starts = [room.id for room in batch.rooms if batch.is_entrance(room)]
    trap_placement.lay_traps(batch.rules, dungeon, [room for room in batch.rooms if not room.rolled], starts)
    puzzles.deal_room_traps(batch)
    obstacles.deal_obstacles(batch, size or batch.rules.sizes[dungeon.size])
    if size:
        finales.deal_finale(batch)


def _fit_new_groups(rules: Rules, dungeon: Dungeon, old: set[str]) -> None:
    """This comes last, so that nothing else that is dealt can depend on the threat."""
    for id in dungeon.groups.keys() - old:
        threat.fit(rules, dungeon, dungeon.groups[id])


def roll_room(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    """Give a room its words and its treasure, once. An endless dungeon grows from its lowest stair."""
    if dungeon.descent and dungeon.descent[0] == room.id:
        _dig_deeper(rules, dungeon, room)
    if not room.rolled:
        _furnish(rules, dungeon, room)
    elif room.stock and not room.text:
        _put_into_words(rules, dungeon, room)


def forget_words(dungeon: Dungeon, level: int) -> None:
    """Words are most of a save, so those of an endless dungeon's other levels are made again when needed."""
    for room in dungeon.rooms.values() if dungeon.descent else ():
        if room.stock and room.text and room.level != level:
            room.text, room.details = "", []


def roll_all(rules: Rules, dungeon: Dungeon) -> None:
    """Roll every room that is planned. An endless dungeon stops there, and its `descent` says where."""
    for room in dungeon.rooms.values():
        if not room.rolled:
            _furnish(rules, dungeon, room)


def _furnish(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    room.rolled = True
    treasure.fill(rules, dungeon, room)
    _put_into_words(rules, dungeon, room)


def _put_into_words(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    room_kinds.write_up(rules, dungeon, room)
    customs.mention(rules, dungeon, room)
    room_details.dress(rules, dungeon, room)


def _dig_deeper(rules: Rules, dungeon: Dungeon, head: Room) -> None:
    assert dungeon.descent
    cell = dungeon.descent[1]
    layout = suited(rules, dungeon.purpose).dungeon.layout
    rooms = draft(
        layout, dungeon, lay_out(layout, rules.sizes[dungeon.size], dungeon.seed, head.level + 1, cell)
    )
    stairs = Link(
        id=link_id(dungeon), a=head.id, b=rooms[0].id, kind="stairs",
        cell=cell, a_cell=cell, b_cell=cell, a_way="down", b_way="up",
    )  # fmt: skip
    add_link(dungeon, stairs)
    above = set(dungeon.groups)
    read = fresh.lines_of(dungeon, [room for room in dungeon.rooms.values() if room.level <= head.level])
    _stock(Batch(rules, dungeon, rooms, read), None, hang_doors=True)
    _fit_new_groups(rules, dungeon, above)
    for room in rooms:
        room.stock = not (room.text or room.fixture)
