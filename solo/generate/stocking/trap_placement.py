"""Where a dungeon's builders put their locks and traps."""

from collections.abc import Iterable, Sequence
from typing import Literal, cast

from solo.dice.keyed import KeyedDice, Stream
from solo.dice.source import Dice
from solo.generate.stocking.signature_trap import deal_twists, thin_out
from solo.rulebook.schema import Rules
from solo.world.dungeon import Chest, Dungeon, Link, Room
from solo.world.traps import Closure, Signature, Site, Trap

State = Literal["locked", "stuck", "easy"]


def choose_signature(rules: Rules, seed: str) -> Signature | None:
    if not rules.traps.signature:
        return None
    kind = KeyedDice(seed).table(rules.tables.trap_kind, "trap kind", "signature")
    return compose(rules, Stream(seed, "signature"), kind)


def compose(rules: Rules, stream: Stream, kind: str) -> Signature:
    """A harm of this kind, with a trigger that could work it and a hiding place that could hold it."""
    general = {key: harm for key, harm in rules.harms.items() if harm.family} or rules.harms
    harms = [key for key, harm in general.items() if harm.kind == kind] or list(general)
    key = stream.weighted(harms, [general[key].weight for key in harms])
    family = general[key].family
    triggers = [key for key, trigger in rules.triggers.items() if family in trigger.works]
    hidings = [key for key, hiding in rules.hidings.items() if family in hiding.hides]
    trigger = stream.pick(triggers or list(rules.triggers))
    return signature_of(rules, trigger, key, stream.pick(hidings or list(rules.hidings)))


def signature_of(rules: Rules, trigger: str, harm: str, hiding: str = "") -> Signature:
    tells = [rules.triggers[trigger].clue, rules.harms[harm].clue]
    if hiding:
        tells.append(rules.hidings[hiding].clue)
    return Signature(trigger, harm, hiding, tuple(dict.fromkeys(tells)))


def tells_at(rules: Rules, design: Signature, door: bool) -> tuple[str, ...]:
    """A habit of doors can be broken only at a door."""
    tells = [key for key in design.tells if door or rules.clues[key].habit != "doors"]
    return tuple(tells) if rules.traps.clues else ()


def make_trap(
    rules: Rules, design: Signature, room: str, site: Site, by: str, signature: bool, door: bool = False
) -> Trap:
    return Trap(
        id=f"{by or room}/{site}",
        room=room,
        site=site,
        by=by,
        trigger=design.trigger,
        harm=design.harm,
        hiding=design.hiding,
        signature=signature,
        clues=tells_at(rules, design, door),
    )


def _roll_trap(
    rules: Rules, dice: Dice, dungeon: Dungeon, room: str, site: Site, by: str, door: bool = False
) -> Trap:
    if dungeon.signature:
        return make_trap(rules, dungeon.signature, room, site, by, True, door)
    place = f"{by or room}/{site}"
    kind = dice.table(rules.tables.trap_kind, "trap kind", place)
    return make_trap(
        rules, compose(rules, Stream(dungeon.seed, "trap", place), kind), room, site, by, False, door
    )


def roll_closure(
    rules: Rules, dice: Dice, dungeon: Dungeon, kind: str, id: str, room: str, state: State | None = None
) -> Closure:
    """Roll a "door" or a "chest". It can be trapped only if given the `room` that a trap would guard."""
    doors = rules.doors
    table = rules.tables.door_state if kind == "door" else rules.tables.chest_state
    closure = Closure(state=state or cast(State, dice.table(table, f"{kind} state", id)))
    if not room:
        return closure
    if closure.state == "locked":
        chances = doors.locked_door if kind == "door" else doors.locked_chest
    else:
        chances = doors.unlocked_door if kind == "door" else doors.unlocked_chest
    if dice.chance(chances.lock, 100, "lock trapped", id):
        closure.trap = _roll_trap(rules, dice, dungeon, room, "lock", id, kind == "door")
    elif dice.chance(chances.otherwise, 100, "door or lid trapped", id):
        closure.trap = _roll_trap(
            rules, dice, dungeon, room, "door" if kind == "door" else "lid", id, kind == "door"
        )
    return closure


def roll_contents_trap(rules: Rules, dice: Dice, dungeon: Dungeon, id: str, room: str) -> Trap | None:
    if dice.chance(rules.doors.contents_trapped, 100, "contents trapped", id):
        return _roll_trap(rules, dice, dungeon, room, "contents", id)
    return None


def lay_traps(rules: Rules, dungeon: Dungeon, rooms: Iterable[Room], starts: Sequence[str]) -> None:
    """Roll the doors, chests and floors of newly planned rooms, which can be entered by `starts`."""
    rooms = list(rooms)
    dice = KeyedDice(dungeon.seed)
    for id in dict.fromkeys(id for room in rooms for id in room.links):
        link = dungeon.links[id]
        if link.kind == "door" and not (link.closure and link.closure.rolled):
            _lay_door(rules, dice, dungeon, link)
    for room in rooms:
        if room.chest and not room.chest.closure.rolled:
            _lay_chest(rules, dice, dungeon, room, room.chest)
        if _may_be_trapped(rules, room) and room.trap is None:
            _lay_floor(rules, dice, dungeon, room)
    if dungeon.signature:
        if _thinned(rules, dungeon):
            thin_out(dungeon, rooms, starts, rules.traps.rooms_per_trap, rules.traps.chest_percent)
        deal_twists(dungeon, rooms, starts)


def _thinned(rules: Rules, dungeon: Dungeon) -> bool:
    return bool(dungeon.signature and rules.traps.rooms_per_trap and rules.traps.clues)


def _may_be_trapped(rules: Rules, room: Room) -> bool:
    return room.guarded or rules.traps.placement == "everywhere"


def _lay_door(rules: Rules, dice: Dice, dungeon: Dungeon, link: Link) -> None:
    sides = [room for id in (link.b, link.a) if (room := dungeon.rooms.get(id))]
    guards = next((room.id for room in sides if _may_be_trapped(rules, room)), "")
    if link.secret and rules.traps.clues:
        guards = ""  # Its clue would give the door away.
    key = link.closure.key if link.closure else ""
    state: State | None = "locked" if key else "easy" if link.barred else None
    link.closure = roll_closure(rules, dice, dungeon, "door", link.id, guards, state)
    link.closure.key, link.closure.rolled = key, True
    spare = guards and not link.closure.trap and _thinned(rules, dungeon)
    if spare and dice.chance(rules.traps.door_percent, 100, "door given the signature", link.id):
        link.closure.trap = _roll_trap(rules, dice, dungeon, guards, "door", link.id, door=True)


def _lay_chest(rules: Rules, dice: Dice, dungeon: Dungeon, room: Room, chest: Chest) -> None:
    guards, key = room.id if _may_be_trapped(rules, room) else "", chest.closure.key
    chest.closure = roll_closure(rules, dice, dungeon, "chest", chest.id, guards, "locked" if key else None)
    chest.closure.key, chest.closure.rolled = key, True
    if guards:
        chest.contents_trap = roll_contents_trap(rules, dice, dungeon, chest.id, room.id)


def _lay_floor(rules: Rules, dice: Dice, dungeon: Dungeon, room: Room) -> None:
    traps = rules.traps
    if not dice.chance(
        traps.hall_percent if room.corridor else traps.room_percent, 100, "floor trapped", room.id
    ):
        return
    oddities = [key for key, trigger in rules.triggers.items() if trigger.harm]
    oddities = [key for key in oddities if room.corridor or not rules.triggers[key].spans]
    if oddities and dice.chance(traps.oddity_percent, 100, "oddity", room.id):
        trigger = dice.pick(oddities, "which oddity", room.id)
        design = signature_of(rules, trigger, rules.triggers[trigger].harm)
        room.trap = make_trap(rules, design, room.id, "room", "", False)
    else:
        room.trap = _roll_trap(rules, dice, dungeon, room.id, "room", "")
