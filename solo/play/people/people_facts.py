"""What is true of the dungeon's people. A faction knows its own affairs, and its rival's by gossip."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from solo.dice.keyed import Stream
from solo.english import capital
from solo.play.kernel.context import Play
from solo.play.monsters import ken, speech, standing
from solo.play.people import company
from solo.play.people.place_facts import lair, where
from solo.play.people.topics import Fact, source
from solo.world import intrigue
from solo.world.groups import Group
from solo.world.people import Faction, Person


def betrays(play: Play, person: Person) -> bool:
    """It is in their nature, so their enemies can tell of it beforehand."""
    chance = intrigue.manner_of(play.rules, person).betrays
    return Stream(play.dungeon.seed, "betrays", person.id).percent(chance)


def _know(*whom: Person | Faction) -> None:
    for one in whom:
        one.known = True


def _informed(play: Play, faction: Faction) -> tuple[str, ...]:
    rivals = [
        one.id for one in play.dungeon.factions.values() if faction.id == one.rival or one.id == faction.rival
    ]
    return (faction.id, *rivals)


def _meant(play: Play, group: Group, about: str) -> list[tuple[Faction, str]]:
    """The faction that is asked about, by default their own, and whether it is "ours" or "theirs"."""
    faction = play.dungeon.factions.get(about or group.faction)
    return [(faction, "ours" if faction.id == group.faction else "theirs")] if faction else []


@source("self")
def _themselves(play: Play, group: Group, about: str) -> Iterator[Fact]:
    person, faction = speech.speaker(play, group), standing.faction_of(play, group)
    kind = "loner" if faction is None else "chief" if faction.leader == person.id else "member"
    slots: dict[str, object] = {"name": person.name, "faction": faction and faction.name}
    yield Fact(f"self {person.id}", f"self.{kind}", slots, learn=partial(_know, person, faction or person))
    if person.fate == "captive" and "cowed" not in group.tried:
        yield Fact(f"held {person.id}", "held")


def _grudge(play: Play, faction: Faction) -> Iterator[Fact]:
    slots: dict[str, object] = {"faction": faction.name, "grudge": capital(faction.grudge)}
    learn = partial(_know, play.dungeon.factions.get(faction.rival, faction))
    yield Fact(f"grudge {faction.id}", "grudge", slots, factions=(faction.id,), learn=learn)


@source("leader", "faction")
def _leader(play: Play, group: Group, about: str) -> Iterator[Fact]:
    if not (about or group.faction):
        yield Fact(f"masterless {group.id}", "masterless")
    for faction, whose in _meant(play, group, about):
        leader = play.dungeon.people[faction.leader]
        alive = intrigue.at_large(play.dungeon, leader)
        kind = "dead" if not alive else "me" if leader.group == group.id else whose
        slots = {"name": leader.name, "faction": faction.name, **where(play, faction.rooms[0])}
        # Those of no faction know their neighbours.
        room, informed = ("", _informed(play, faction)) if group.faction else (faction.rooms[0], ())
        learn = partial(_know, leader, faction)
        yield Fact(f"leader {faction.id} {bool(alive)}", f"leader.{kind}", slots, room, informed, learn=learn)


@source("rival")
def _rival(play: Play, group: Group, about: str) -> Iterator[Fact]:
    own = standing.faction_of(play, group)
    for other in play.dungeon.factions.values():
        if own is None or other.id in _informed(play, own)[1:]:
            if own and own.grudge and own.rival == other.id:
                yield from _grudge(play, own)
            for facts in (_leader, _character, _fear, _plan, _numbers):
                yield from facts(play, group, other.id)


@source("person")
def _person(play: Play, group: Group, about: str) -> Iterator[Fact]:
    person = play.dungeon.people[about]
    theirs, faction = intrigue.at_large(play.dungeon, person), play.dungeon.factions.get(person.faction)
    if theirs is group:
        yield from _themselves(play, group, "")
    elif faction and faction.leader == about:
        for facts in (_leader, _character, _want):
            yield from facts(play, group, faction.id)
    elif theirs and theirs.home in play.dungeon.rooms:
        slots = {"name": person.name, "who": person.name, **where(play, theirs.home)}
        kin = faction is not None and faction.id == group.faction
        kind = "captive" if theirs.plight == "tied" else "person"
        yield Fact(f"person {about}", kind, slots, "" if kin else theirs.home, learn=partial(_know, person))


@source("faction", "trust")
def _character(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for faction, whose in _meant(play, group, about):
        if (leader := intrigue.leader_of(play.dungeon, faction)) and leader.group != group.id:
            kind = "faithless" if betrays(play, leader) else "faithful"
            slots: dict[str, object] = {"name": leader.name}
            # Their own people praise a good name freely, and need pressing to admit a bad one.
            secret = whose == "ours" and kind == "faithless"
            yield Fact(f"word {leader.id}", kind, slots, factions=_informed(play, faction), secret=secret)


@source("trust")
def _own_word(play: Play, group: Group, about: str) -> Iterator[Fact]:
    if not about:
        yield Fact(f"trust {group.id}", "trust")


@source("fear", "faction")
def _fear(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for faction, whose in _meant(play, group, about):
        if fear := play.rules.people.fears.get(faction.fear):
            slots: dict[str, object] = {"faction": faction.name, "fear": fear.name, "why": fear.why}
            informed = _informed(play, faction)
            yield Fact(
                f"fear {faction.id}", f"fear.{whose}", slots, factions=informed, secret=whose == "ours"
            )


@source("plan", "faction")
def _plan(play: Play, group: Group, about: str) -> Iterator[Fact]:
    """Only a leader has spies enough to know a rival's."""
    for faction, whose in _meant(play, group, about):
        aim, ours = intrigue.aim_words(play.rules, play.dungeon, faction), whose == "ours"
        if aim and intrigue.leader_of(play.dungeon, faction):
            slots: dict[str, object] = {"faction": faction.name, "aim": aim}
            yield Fact(
                f"plan {faction.id}", f"plan.{whose}", slots, "", _informed(play, faction), not ours, ours
            )


@source("numbers", "faction")
def _numbers(play: Play, group: Group, about: str) -> Iterator[Fact]:
    if not (about or group.faction):
        yield Fact(f"masterless {group.id}", "masterless")
    for faction, whose in _meant(play, group, about):
        count = sum(band.count for band in intrigue.bands_of(play.dungeon, faction))
        slots: dict[str, object] = {"faction": faction.name, "count": count}
        informed, ours = _informed(play, faction), whose == "ours"
        yield Fact(f"numbers {faction.id} {count}", f"numbers.{whose}", slots, factions=informed, dear=ours)


@source("want")
def _want(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for faction, _ in _meant(play, group, about):
        leader = intrigue.leader_of(play.dungeon, faction)
        if leader and leader.want:
            errand = intrigue.errand_words(play.rules, play.dungeon, leader.want)
            slots: dict[str, object] = {"name": leader.name, "errand": errand}
            yield Fact(f"want {leader.id}", "want", slots, factions=_informed(play, faction))


@source("needs")
def _needs(play: Play, group: Group, about: str) -> Iterator[Fact]:
    kind = play.rules.monsters[group.monster]
    slots: dict[str, object] = {"want": play.rules.meetings.wants[kind.wants].name}
    yield Fact(f"needs {group.id}", "wish", slots, learn=partial(company.mark, group, "wish"))


@source("health")
def _health(play: Play, group: Group, about: str) -> Iterator[Fact]:
    state = "hurt" if group.wounds or group.plight else "well"
    yield Fact(f"health {group.id} {state}", f"health.{state}")


@source("grudge")
def _own_grudge(play: Play, group: Group, about: str) -> Iterator[Fact]:
    faction = standing.faction_of(play, group)
    if faction and faction.grudge and faction.rival:
        yield from _grudge(play, faction)


@source("rooms")
def _own_rooms(play: Play, group: Group, about: str) -> Iterator[Fact]:
    faction = standing.faction_of(play, group)
    if own := faction.rooms if faction else ken.haunts(play, group)[:1]:
        names = [intrigue.room_name(play.dungeon, id) for id in own]
        yield Fact(f"rooms {own[0]}", "rooms", {"rooms": [f"the {name}" for name in names]}, own[0])


@source("captives")
def _captives(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for other in play.dungeon.groups.values():
        if other.plight == "tied" and other.count and other.home and other is not group:
            yield lair(play, other)


@source("patrols")
def _patrols(play: Play, group: Group, about: str) -> Iterator[Fact]:
    faction = standing.faction_of(play, group)
    for band in sorted(
        intrigue.bands_of(play.dungeon, faction) if faction else (), key=lambda one: not one.route
    ):
        if band is not group and band.home:
            fact = lair(play, band)
            yield replace(fact, id=f"patrol {band.id}", kind="patrol", dear=True) if band.route else fact


@source("size")
def _size(play: Play, group: Group, about: str) -> Iterator[Fact]:
    yield Fact(f"size {group.id}", "size", {"count": len(ken.rooms_known(play, group))})


@source("people")
def _people(play: Play, group: Group, about: str) -> Iterator[Fact]:
    for faction, _ in _meant(play, group, ""):
        slots = {
            "faction": faction.name,
            "kind": play.rules.monsters[group.monster].plural,
            **where(play, faction.rooms[0]),
        }
        yield Fact(f"people {faction.id}", "people", slots, learn=partial(_know, faction))
