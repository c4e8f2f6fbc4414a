"""Dealing words so that none comes twice, and those that the player has read come last."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from solo.dice.keyed import Stream
from solo.world.dungeon import Dungeon, Room


def phrase(stream: Stream, phrases: Sequence[str], adjectives: Sequence[str], used: set[str]) -> str:
    """One that is not yet `used`. When all are, it gets an adjective, and at last two."""
    options = [one for one in phrases if one not in used]
    for count in (1, 2):
        options = options or [one for one in _qualified(phrases, adjectives, count) if one not in used]
    used.add(chosen := stream.pick(options or phrases))
    return chosen


def _qualified(phrases: Sequence[str], adjectives: Sequence[str], count: int) -> Iterator[str]:
    for one in phrases:
        new = [adjective for adjective in adjectives if adjective not in one]
        yield from (" ".join([*words, one]) for words in permutations(new, count))


def unread_first(deck: str, cards: Iterable[int], read: Mapping[str, int]) -> list[int]:
    return sorted(cards, key=lambda card: read.get(f"{deck}.{card}", 0)) if read else list(cards)


def least_read(deck: str, cards: Iterable[str], read: Mapping[str, int]) -> list[str]:
    times = {card: read.get(f"{deck}.{card}", 0) for card in cards}
    fewest = min(times.values(), default=0)
    return [card for card in times if times[card] == fewest]


def people_of(dungeon: Dungeon) -> Iterator[str]:
    """A key for each name, epithet and manner, and each faction, that the party has come to know."""
    for person in dungeon.people.values():
        if person.known:
            name, _, epithet = person.name.partition(" ")
            yield from (f"name.{name}", f"epithet.{epithet}", f"manner.{person.manner}")
    yield from (f"faction.{faction.name}" for faction in dungeon.factions.values() if faction.known)


def look_deck(dungeon: Dungeon, room: Room) -> str:
    kind = room.kind if not room.corridor else "guarded_corridors" if room.guarded else "corridors"
    return f"{dungeon.purpose}.{kind}"


def mark_deck(dungeon: Dungeon, guarded: bool) -> str:
    return f"{dungeon.holder}.{'warnings' if guarded else 'changes'}"


def lines_of(dungeon: Dungeon, rooms: Collection[Room]) -> Iterator[str]:
    """A key for each opening and each holders' mark that these rooms were dealt."""
    for room in rooms:
        look, mark = room.lines
        if not room.spare:
            yield f"{look_deck(dungeon, room)}.{look}"
        if mark >= 0:
            yield f"{mark_deck(dungeon, room.guarded)}.{mark}"
