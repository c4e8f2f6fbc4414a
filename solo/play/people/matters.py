"""What a question can be about: a person, a faction, a band, a room, the prize, a trap, an errand or a price.

Each is written "kind:id". "He", "they" and "there" are whatever the speaker has lately named.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from solo.english import first_word, last_word
from solo.play.kernel.context import Play
from solo.play.monsters import ken, standing
from solo.play.people import errands
from solo.play.people.company import longest_in, mentions, stems
from solo.world import intrigue
from solo.world.groups import Group
from solo.world.people import Errand, Faction, Person

DIRECTIONS = ("where", "how_far")

Named = Iterator[tuple[str, tuple[str, ...]]]


@dataclass
class Matter:
    """`groups` are those whom it is about, as against any others who share its `room`."""

    kind: str
    room: str = ""
    groups: list[Group] = field(default_factory=list)
    person: Person | None = None
    faction: Faction | None = None


def errand_in_hand(play: Play, group: Group) -> Errand | None:
    """The one that has been offered, or else taken on."""
    deal = standing.deal_with(play, group)
    return (group.terms and group.terms.errand) or (deal.errand if deal else None)


def look_up(play: Play, group: Group, subject: str) -> Matter:
    dungeon, (kind, _, id) = play.dungeon, subject.partition(":")
    if kind == "person":
        person = dungeon.people[id]
        theirs = intrigue.at_large(dungeon, person)
        groups, faction = [theirs] if theirs else [], dungeon.factions.get(person.faction)
        return Matter(kind, theirs.home or theirs.room if theirs else "", groups, person, faction)
    if kind == "faction":
        faction = dungeon.factions[id]
        bands = intrigue.bands_of(dungeon, faction)
        return Matter(kind, faction.rooms[0], bands, intrigue.leader_of(dungeon, faction), faction)
    if kind == "band":
        band = dungeon.groups[id]
        return Matter(kind, band.home, [band], None, dungeon.factions.get(band.faction))
    if kind == "errand" and (errand := errand_in_hand(play, group)):
        target = dungeon.people.get(errand.target)
        quarry = dungeon.groups.get(target.group if target else errand.target)
        return Matter(
            kind, errands.place_of(play, errand), [quarry] if quarry and quarry.count else [], target
        )
    if kind in ("prize", "key"):
        return Matter(kind, _as_told(play, kind))
    return Matter(kind, id if id in dungeon.rooms else "")


def _as_told(play: Play, kind: str) -> str:
    """Where the party has last been told that it is, truly or not."""
    for heard in reversed(play.dungeon.heard):
        if kind == "prize" and heard.fact == kind and not heard.exposed:
            return heard.room or play.dungeon.goal
        if kind == "key" and heard.fact.startswith("key "):
            return heard.fact.split()[1]
    return ""


def band_of(play: Play, group: Group, monster: str, words: str = "") -> str:
    """Of those of a kind: the one whose room the words name, or else the nearest that the speaker knows."""
    known, dungeon = ken.rooms_known(play, group), play.dungeon
    bands = [one for one in dungeon.groups.values() if one.monster == monster and one.count and one.home]
    bands = [one for one in bands if one is not group]
    named = [one for one in bands if mentions(words, [intrigue.room_name(dungeon, one.home)])]
    near = sorted((one for one in bands if one.home in known), key=lambda one: known.index(one.home))
    return next((f"band:{one.id}" for one in named + near), "")


def _names(play: Play, group: Group, words: str) -> Named:
    dungeon = play.dungeon
    for person in dungeon.people.values():
        if person.group != group.id:
            yield f"person:{person.id}", (person.name,)
    for faction in dungeon.factions.values():
        yield f"faction:{faction.id}", (faction.name,)
    for key in dict.fromkeys(one.monster for one in dungeon.groups.values()):
        kind = play.rules.monsters[key]
        if mentions(words, (kind.name, kind.plural)) and (band := band_of(play, group, key, words)):
            yield band, (kind.name, kind.plural)
    rooms = [room for room in dungeon.rooms.values() if room.name and room.name.removeprefix("The ") in words]
    told = set[str]()  # Passages share their names, and the nearest is meant.
    known = ken.rooms_known(play, group)
    for room in sorted(rooms, key=lambda room: (-len(room.name), room.id not in known)):
        if not any(room.name in other for other in told):
            told.add(room.name)
            yield f"room:{room.id}", (room.name,)


def _spoken_of(play: Play, group: Group, key: str, words: str) -> list[str]:
    """In the order that one speech has them. Its key tells of what has no name."""
    places = {
        id: stems(words).find(longest_in(words, names))
        for id, names in _names(play, group, words)
        if mentions(words, names)
    }
    found = sorted(places, key=places.__getitem__)
    head, own = first_word(key.replace(".", " ")), f"faction:{group.faction}"
    room = next((one.partition(":")[2] for one in found if one.startswith("room:")), "")
    if head in ("work", "not_yet") and errand_in_hand(play, group):
        found.insert(0, "errand")
    elif head in ("trap", "signature", "puzzle"):
        found.insert(0, f"trap:{room}")
    elif head in ("prize", "key", "price"):
        found.insert(0, head)
    elif head in ("finale", "finale_answer"):
        found.insert(0, "prize")
    elif head in ("temper", "craves", "like") or (head in DIRECTIONS and _came_up(play, group, room)):
        return []  # It only adds to what was said before.
    elif last_word(key.replace(".", " ")) == "ours" and head == "numbers":
        found.append(own)
    return sorted(found, key=lambda one: one == own)


def _came_up(play: Play, group: Group, room: str) -> bool:
    """Whether it was spoken of before the way to it was asked."""
    name = intrigue.room_name(play.dungeon, room)
    return any(name in one.words for one in group.said if not one.key.startswith(DIRECTIONS))


def recalled(play: Play, group: Group, kinds: Sequence[str]) -> str:
    """The latest thing of one of these kinds that they have named. Failing that, whoever holds this room."""
    for _, answer in groupby(reversed(group.said), lambda one: one.turn):
        found = [id for one in reversed(list(answer)) for id in _spoken_of(play, group, one.key, one.words)]
        for kind in kinds:
            if fit := next((one for one in found if one.partition(":")[0] == kind), ""):
                return fit
    holders = (
        one
        for one in play.dungeon.factions.values()
        if play.delve.room in one.rooms and one.id != group.faction
    )
    return next((f"faction:{one.id}" for one in holders if "faction" in kinds), "")


def pointed_at(play: Play, group: Group, text: str, kinds: Sequence[str]) -> str:
    """What the line's pronoun stands for, if it has one."""
    cues = play.rules.words.talk
    for pronoun, able in (
        ("he", ("person", "band")),
        ("others", [*(one for one in kinds if one in ("band", "faction")), "band", "faction"]),
        ("it", kinds),
    ):
        if mentions(text, cues.get(pronoun, ())):
            return recalled(play, group, able) or recalled(play, group, ["person"] * (pronoun == "others"))
    return ""
