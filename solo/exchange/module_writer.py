"""A dungeon as a module, in the same terms that a person would write it in."""

from typing import Any, Literal

import msgspec
import yaml

from solo.game.views.squares import TERRAIN
from solo.rulebook.schema import modules as written
from solo.rulebook.schema.modules import CHASM, Module
from solo.rulebook.writing import PlainDumper
from solo.world import geometry, intrigue
from solo.world.dungeon import Chest, Detail, Dungeon, Link, Room
from solo.world.party.items import Item
from solo.world.people import Person
from solo.world.traps import Trap


def as_module(dungeon: Dungeon) -> Module:
    """Its rooms must all have been rolled."""
    signature, trick, descent = dungeon.signature, dungeon.trick, dungeon.descent
    groups: dict[str, list[written.WrittenGroup]] = {}
    for group in dungeon.groups.values():
        entry = {
            "monster": group.monster,
            "count": group.count,
            "roams": group.roams,
            "mood": group.mood or None,
            "faction": group.faction,
            "person": person.id if (person := intrigue.person_in(dungeon, group)) else "",
            "plight": group.plight or None,
            "route": group.route,
        }
        groups.setdefault(group.home, []).append(msgspec.convert(entry, written.WrittenGroup))
    return Module(
        title=dungeon.title,
        story=dungeon.story,
        purpose=dungeon.purpose,
        holder=dungeon.holder,
        danger=dungeon.danger,
        threat=dungeon.threat,
        makes=dungeon.makes,
        seed=dungeon.seed,
        size=dungeon.size,
        entrance=dungeon.entrance,
        goal=written.WrittenGoal(
            room=dungeon.goal, text=dungeon.goal_text, found=dungeon.goal_found, finale=_finale(dungeon)
        ),
        signature=msgspec.convert(signature, written.WrittenSignature, from_attributes=True)
        if signature
        else None,
        wanderers=tuple(dungeon.wanderers),
        challenges=tuple(
            written.WrittenChallenge(key=state.key, room=state.room, rooms=tuple(state.rooms))
            for state in dungeon.challenges
        ),
        trick=msgspec.convert(trick, written.WrittenTrick, from_attributes=True) if trick else None,
        descent=written.WrittenDescent(room=descent[0], at=descent[1]) if descent else None,
        factions={
            id: msgspec.convert(faction, written.WrittenFaction, from_attributes=True)
            for id, faction in dungeon.factions.items()
        }
        or None,
        people={id: _person(person) for id, person in dungeon.people.items()},
        rooms={id: _room(dungeon, room, groups.get(id, [])) for id, room in dungeon.rooms.items()},
        doors={link.name or id: _door(dungeon, link) for id, link in dungeon.links.items()},
    )


def _person(person: Person) -> written.WrittenPerson:
    want = person.want
    by_room = want is not None and want.kind in ("slay", "scout")
    return written.WrittenPerson(
        name=person.name,
        manner=person.manner,
        about=person.about,
        topics=person.topics,
        want=written.WrittenWant(
            errand=want.kind,
            target=want.target * (not by_room),
            room=want.room * by_room,
            count=want.count,
            why=want.why,
        )
        if want
        else None,
        reward=_loot(person.reward),
    )


def _room(dungeon: Dungeon, room: Room, groups: list[written.WrittenGroup]) -> written.WrittenRoom:
    plot = room.plot
    marks = dict.fromkeys(geometry.floor(dungeon, room), ".") | dict.fromkeys(room.gulf, CHASM)
    marks |= {cell: TERRAIN[tile] for tile, cells in room.tiles.items() for cell in cells}
    xs, ys = zip(*marks, strict=True)
    drawn = bool(room.shape or room.tiles or room.gulf or (1 in (plot.w, plot.h) and not room.corridor))
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    things, details = _things(room.details)
    return written.WrittenRoom(
        name=room.name,
        level=room.level,
        at=(columns[0], rows[0]),
        size=None if drawn else (plot.w, plot.h),
        floor=tuple("".join(marks.get((x, y), "#") for x in columns) for y in rows) if drawn else (),
        corridor=room.corridor,
        guarded=room.guarded,
        kind=room.kind,
        terrain=room.terrain,
        text=room.text,
        things=things,
        kinds=room.kinds,
        details=tuple(msgspec.convert(each, written.WrittenDetail, from_attributes=True) for each in details),
        monsters=tuple(groups) or None,
        touch=_touch(dungeon, room.id),
        trap=_trap(dungeon, room.trap),
        chest=_chest(dungeon, room.chest) if room.chest else None,
        plaything=room.fixture.key if room.fixture else "",
        plaything_at=room.fixture.cell if room.fixture else None,
        puzzle=_puzzle(dungeon, room),
        loot=_loot(room.loot),
    )


def _puzzle(dungeon: Dungeon, room: Room) -> written.WrittenPuzzle | str | None:
    state = dungeon.puzzles.get(room.id)
    if state and state.cast:  # It is written with the goal.
        return None
    if state is None or not (state.ways or state.far or state.look or state.riddle):
        return state.key if state else None
    beyond = tuple(dungeon.links[id].beyond(room.id) for id in state.ways)
    return written.WrittenPuzzle(
        key=state.key, beyond=beyond, parts=state.far, look=state.look, riddle=state.riddle
    )


def _finale(dungeon: Dungeon) -> written.WrittenFinale | str:
    if dungeon.finale is None:
        return ""
    state = dungeon.puzzles[dungeon.finale.room]
    cast = {role: words for role, words in state.cast.items() if role not in ("prize", "premise")}
    entry = {"key": state.key, "room": state.room, "parts": state.far, "cast": cast}
    return msgspec.convert(entry | {"premise": state.cast["premise"]}, written.WrittenFinale)


def _things(details: list[Detail]) -> tuple[dict[str, str], list[Detail]]:
    """The things that the text names come first, and have a shorter form than the rest."""
    things: dict[str, str] = {}
    for detail in details:
        names = ", ".join(detail.names)
        if detail != Detail(detail.names, detail.closer) or names in things:
            break
        things[names] = detail.closer
    return things, details[len(things) :]


def _loot(items: list[Item]) -> tuple[written.WrittenItem | str, ...]:
    return tuple(
        item.key
        if item == Item(item.key)
        else written.WrittenItem(
            item=item.key,
            count=item.count,
            name=item.name,
            value=item.value,
            weight=item.weight,
            opens=item.tag,
        )
        for item in items
    )


def _trap(dungeon: Dungeon, trap: Trap | None) -> written.WrittenTrap | None:
    if trap is None:
        return None
    design = dungeon.signature
    usual = design and (design.trigger, design.harm, design.hiding) == (trap.trigger, trap.harm, trap.hiding)
    parts = (
        {}
        if trap.signature and usual
        else {"trigger": trap.trigger, "harm": trap.harm, "hiding": trap.hiding}
    )
    site: Literal["lock"] | None = "lock" if trap.site == "lock" else None
    return written.WrittenTrap(
        site=site,
        signature=trap.signature,
        corpse=trap.corpse,
        spoiled=trap.spoiled,
        custom=trap.custom,
        **parts,
    )


def _touch(dungeon: Dungeon, id: str) -> written.WrittenTouch | None:
    touch = dungeon.touches.get(id)
    return (
        written.WrittenTouch(sort=touch.sort, text=touch.text, rival=touch.rival, parts=touch.parts)
        if touch
        else None
    )


def _chest(dungeon: Dungeon, chest: Chest) -> written.WrittenChest:
    return written.WrittenChest(
        look=chest.look,
        small=chest.small,
        at=chest.cell,
        state=chest.closure.state,
        key=chest.closure.key,
        trap=_trap(dungeon, chest.closure.trap),
        contents=_loot(chest.contents),
        contents_trap=_trap(dungeon, chest.contents_trap),
    )


def _door(dungeon: Dungeon, link: Link) -> written.WrittenDoor:
    closure = link.closure
    return written.WrittenDoor(
        start=link.a,
        end=link.b or "outside",
        kind=None if link.kind in ("exit", "door") else link.kind,
        at=link.cell,
        look=link.look,
        state=closure.state if closure else None,
        key=closure.key if closure else "",
        secret=link.secret,
        barred=link.barred,
        touch=_touch(dungeon, link.id),
        trap=_trap(dungeon, closure.trap if closure else None),
    )


def plain(module: Module) -> Any:
    """Mappings, lists and scalars, without whatever is as it would be if left out."""
    return msgspec.to_builtins(module)


class _ModuleDumper(PlainDumper):
    """Short things go on one line, and a drawn floor keeps a line for each row."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        node = super().represent_mapping(tag, mapping, len(str(mapping)) < 110 and "floor" not in mapping)
        for key, value in node.value:
            if key.value == "floor" and isinstance(value, yaml.SequenceNode):
                value.flow_style = False
                for row in value.value:
                    row.style = "'"
        return node


def as_yaml(document: Any) -> str:
    return yaml.dump(
        document,
        Dumper=_ModuleDumper,
        sort_keys=False,
        allow_unicode=True,
        width=110,
        default_flow_style=None,
    )
