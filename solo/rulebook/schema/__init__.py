"""The shape of the content files. Every top-level key of a rule file is a field of `Rules`."""

from functools import cached_property
from typing import Any

from msgspec.structs import asdict

from solo.dice.tables import Table
from solo.rulebook.labels import Labels
from solo.rulebook.nested import Nested
from solo.rulebook.schema.base import Entry
from solo.rulebook.schema.building import BuildingRules
from solo.rulebook.schema.dungeons import DungeonRules, Size, TreasureRules
from solo.rulebook.schema.exploring import CheckRules, DoorRules, LightRules, Makes, Tables, TurnRules
from solo.rulebook.schema.fabric import MASONRY, Fabric
from solo.rulebook.schema.fights import FightRules, MeetingRules, Monster, Terrain
from solo.rulebook.schema.finales import Finale
from solo.rulebook.schema.gear import Armour, ItemKind, Shield, Weapon
from solo.rulebook.schema.magic import ConditionKind, Spell
from solo.rulebook.schema.oracle import OracleRules
from solo.rulebook.schema.party import CharacterClass, PartyRules, PartySheet, Trait
from solo.rulebook.schema.people import PeopleRules
from solo.rulebook.schema.places import Holder, Purpose
from solo.rulebook.schema.playthings import Challenge, Plaything
from solo.rulebook.schema.procedures import Procedure, Tracker
from solo.rulebook.schema.puzzles import Puzzle, Riddle
from solo.rulebook.schema.showing import Showing
from solo.rulebook.schema.things import ThingRules
from solo.rulebook.schema.threat import ThreatRules
from solo.rulebook.schema.town import TownRules
from solo.rulebook.schema.town_life import RemarkRules
from solo.rulebook.schema.traps import Clue, Harm, Hiding, Methods, TrapRules, Trigger
from solo.rulebook.schema.words import HelpTopic, Verb, Words

CARRIED = "thing"  # The key of an item that was part of a room, and is worth nothing.


class Rules(Entry, frozen=True, kw_only=True, dict=True):
    """Its cached properties index the fields. They are not saved, and a changed copy builds its own."""

    name: str
    summary: str
    tables: Tables
    procedures: dict[str, Procedure]
    turn: TurnRules
    light: LightRules
    checks: CheckRules
    doors: DoorRules

    traps: TrapRules
    triggers: dict[str, Trigger]
    harms: dict[str, Harm]
    hidings: dict[str, Hiding]
    clues: dict[str, Clue]
    ways: Methods
    building: BuildingRules

    dungeon: DungeonRules
    sizes: dict[str, Size]
    purposes: dict[str, Purpose]
    holders: dict[str, Holder]
    playthings: dict[str, Plaything]
    challenges: dict[str, Challenge]
    treasure: TreasureRules

    party: PartyRules
    parties: dict[str, PartySheet]
    classes: dict[str, CharacterClass]
    traits: dict[str, Trait]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    shields: dict[str, Shield]
    items: dict[str, ItemKind]
    spells: dict[str, Spell]
    conditions: dict[str, ConditionKind]

    fights: FightRules
    meetings: MeetingRules
    monsters: dict[str, Monster]
    terrain: dict[str, Terrain]

    people: PeopleRules
    things: ThingRules
    showing: Showing
    town: TownRules
    oracle: OracleRules

    words: Words
    verbs: dict[str, Verb]
    help: dict[str, HelpTopic]
    prose: dict[str, tuple[str, ...]]
    lessons: dict[
        str, str
    ] = {}  # The tutorial's: each key is given at the first event or prompt of that name.
    own_tables: dict[str, Table] = {}
    trackers: dict[str, Tracker] = {}
    threat: ThreatRules = ThreatRules()
    makes: Makes = Makes()
    puzzles: dict[str, Puzzle] = {}
    riddles: dict[str, Riddle] = {}
    remarks: RemarkRules = RemarkRules()
    finales: dict[str, Finale] = {}

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """Whatever else has been worked out from these rules alone."""
        return {}

    def first_wording(self, key: str) -> str:
        """Of a line of prose. A house rule may leave it with none."""
        return "".join(self.prose[key][:1])

    def fabric_of(self, purpose: str) -> Fabric:
        """In town there is no purpose."""
        return self.purposes[purpose].fabric if purpose in self.purposes else MASONRY

    @cached_property
    def named_tables(self) -> dict[str, Table]:
        return asdict(self.tables) | self.own_tables

    @cached_property
    def nested_tables(self) -> dict[str, Nested]:
        return {key: Nested(table) for key, table in self.named_tables.items()}

    @cached_property
    def told_tables(self) -> frozenset[str]:
        """Those of words alone: no result is the name of a procedure."""
        named = {
            key for key, t in self.own_tables.items() if any(r.result in self.procedures for r in t.rows)
        }
        return frozenset(self.own_tables) - named

    @cached_property
    def procedures_at(self) -> dict[str, list[str]]:
        """Each moment or ruling that has any procedures, with their keys in order."""
        found: dict[str, list[str]] = {}
        for key, procedure in self.procedures.items():
            for when in dict.fromkeys(procedure.when):
                found.setdefault(when, []).append(key)
        return found

    @cached_property
    def all_verbs(self) -> dict[str, Verb]:
        """With a designer's own commands."""
        own = {
            key: Verb(
                forms=one.command.words + (self.verbs[key].forms if key in self.verbs else ()), help=one.about
            )
            for key, one in self.procedures.items()
            if one.command
        }
        return self.verbs | own if own else self.verbs

    @cached_property
    def label(self) -> Labels:
        """Call it with a key and any facts: `rules.label("order.tend", who="Wren")`."""
        return Labels(self.prose)

    @cached_property
    def gear(self) -> dict[str, ItemKind | Weapon | Armour | Shield]:
        """Every kind of thing that can be carried."""
        return {CARRIED: self.things.carried, **self.shields, **self.armour, **self.weapons, **self.items}

    @cached_property
    def weights(self) -> dict[str, int]:
        return {key: kind.weight for key, kind in self.gear.items()}

    @cached_property
    def helpless_conditions(self) -> frozenset[str]:
        return frozenset(key for key, condition in self.conditions.items() if condition.helpless)

    @cached_property
    def trait_bonuses(self) -> dict[str, dict[str, int]]:
        """For each figure that any trait changes, what each such trait adds."""
        bonuses: dict[str, dict[str, int]] = {}
        for key, trait in self.traits.items():
            for figure, amount in trait.bonus.items():
                bonuses.setdefault(figure, {})[key] = amount
        return bonuses
