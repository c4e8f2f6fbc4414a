"""A dungeon as JSON, for other programs."""

from typing import Any

from solo.exchange import finale_notes, people_notes, puzzle_points
from solo.generate.modules.module_traps import all_traps
from solo.generate.stocking import customs
from solo.generate.stocking.signature_trap import signature_in_use
from solo.rulebook.schema import Rules
from solo.world import geometry, terrain
from solo.world.descriptions import as_written, clue_texts, description, twist_text
from solo.world.dungeon import Dungeon, Link, Room
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.traps import Trap


def as_facts(rules: Rules, dungeon: Dungeon) -> dict[str, Any]:
    design = signature_in_use(dungeon)
    return {
        "title": dungeon.title,
        "story": dungeon.story,
        "seed": dungeon.seed,
        "size": dungeon.size,
        "rules": rules.name,
        "purpose": dungeon.purpose,
        "holder": dungeon.holder,
        "entrance": dungeon.entrance,
        "goal": dungeon.goal,
        "goal_text": dungeon.goal_text,
        "finale": finale_notes.as_facts(rules, dungeon),
        "signature": design and {"trigger": design.trigger, "harm": design.harm, "tells": design.tells},
        "challenges": [state.key for state in dungeon.challenges],
        "wanderers": dungeon.wanderers,
        "factions": [people_notes.as_facts(rules, dungeon, one) for one in dungeon.factions.values()],
        "obstacles": [
            puzzle_points.as_facts(rules, dungeon, one) for one in puzzle_points.obstacles(rules, dungeon)
        ],
        "rooms": [_room(rules, dungeon, room) for room in dungeon.rooms.values()],
        "links": [_link(dungeon, link) for link in dungeon.links.values() if link.b],
        "exits": [
            {"room": link.a, "way": link.a_way, "cell": link.cell}
            for link in dungeon.links.values()
            if not link.b
        ],
        "traps": [_trap(rules, dungeon, trap) for trap in all_traps(dungeon).values()],
    }


def _room(rules: Rules, dungeon: Dungeon, room: Room) -> dict[str, Any]:
    chest, features = room.chest, dict[str, list[tuple[int, int]]]()
    for cell, tile in sorted(terrain.marks(room).items()):
        features.setdefault(tile, []).append(cell)
    written = dict(as_written(room))
    return {
        "id": room.id,
        "level": room.level,
        "name": room.name,
        "description": description(room),
        "guarded": room.guarded,
        "corridor": room.corridor,
        "terrain": room.terrain,
        "details": [
            {
                "names": detail.names,
                "closer": detail.closer,
                "text": written.get(detail, ""),
                "clue": bool(detail.trap),
            }
            for detail in room.details
        ],
        "monsters": [
            {"monster": group.monster, "count": group.count, "roams": group.roams}
            for group in dungeon.groups.values()
            if group.home == room.id
        ],
        "puzzle": dungeon.puzzles[room.id].key if room.id in dungeon.puzzles else None,
        "plaything": room.fixture and room.fixture.key,
        "chest": chest
        and {
            "look": chest.look,
            "cell": chest.cell,
            "state": chest.closure.state,
            "contents": _items(rules, chest.contents),
        },
        "loot": _items(rules, room.loot),
        "features": features,
        "cells": sorted(geometry.floor(dungeon, room)),
    }


def _items(rules: Rules, pile: list[Item]) -> list[dict[str, Any]]:
    return [
        {
            "item": item.key,
            "name": inventory.item_name(rules, item),
            "count": item.count,
            "gp": inventory.worth(rules, item),
        }
        for item in pile
    ]


def _link(dungeon: Dungeon, link: Link) -> dict[str, Any]:
    return {
        "a": link.a,
        "b": link.b,
        "kind": link.kind,
        "secret": link.secret,
        "one_way": link.one_way or link.barred,
        "barred": link.barred,
        "state": link.closure and link.closure.state,
        "look": link.look,
        "touch": touch.text if (touch := dungeon.touches.get(link.id)) else None,
        "a_way": link.a_way,
        "b_way": link.b_way,
        "cell": link.cell,
    }


def _trap(rules: Rules, dungeon: Dungeon, trap: Trap) -> dict[str, Any]:
    return {
        "room": trap.room,
        "kind": rules.harms[trap.harm].kind,
        "signature": trap.signature,
        "clues": clue_texts(dungeon.rooms[trap.room], trap),
        "site": trap.site,
        "trigger": trap.trigger,
        "harm": trap.harm,
        "corpse": trap.corpse,
        "twist": twist_text(dungeon.rooms[trap.room], trap),
        "custom": customs.sign(rules, dungeon, trap) or None,
    }
