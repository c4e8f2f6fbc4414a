"""Dealing a finale that suits the prize, casting it, and laying its scene and its clues."""

from collections.abc import Mapping

from solo.dice.keyed import Stream
from solo.english import with_article
from solo.generate.stocking import monster_groups, puzzles
from solo.generate.stocking.batch import Batch
from solo.rulebook.schema.finales import Finale
from solo.world import intrigue
from solo.world.dungeon import Dungeon, Room
from solo.world.finales import FinaleState
from solo.world.groups import Group
from solo.world.party.items import Item
from solo.world.puzzles import PuzzleState
from solo.world.sorts import fits


def prize_in(dungeon: Dungeon) -> Item | None:
    """None if it is in a chest."""
    return next((item for item in dungeon.rooms[dungeon.goal].loot if item.key == "prize"), None)


def deal_finale(batch: Batch) -> None:
    stream, dungeon = batch.stream("finale"), batch.dungeon
    if not stream.percent(batch.rules.dungeon.finales):
        return
    if key := choose(batch, stream, "", may_evict=not _lair_is_needed(dungeon)):
        finale = batch.rules.finales[key]
        if finale.at != "carried" and not _lair_is_needed(dungeon):  # The finale takes the lair's place.
            _evict(dungeon)
        if finale.kept:
            _post_keepers(batch, stream)
        set_out(batch, stream, key, {})


def choose(batch: Batch, stream: Stream, nature: str, may_evict: bool, may_post: bool = True) -> str:
    """Rivals who make off with the prize at their last stage need it left lying."""
    dungeon, rules, prize = batch.dungeon, batch.rules, prize_in(batch.dungeon)
    if prize is None:
        return ""
    goals = filter(None, (dungeon.wanted, *batch.purpose.goals))
    nature = nature or next((goal.nature for goal in goals if goal.name == prize.name), "relic")
    raced = any(rules.challenges[state.key].kind == "rivals" for state in dungeon.challenges)
    deck = {
        key: one.weight
        for key, one in rules.finales.items()
        if one.weight and fits(one.prizes, {nature})
        if dungeon.purpose in (one.purposes or [dungeon.purpose])
        and prize.name in (one.goals or [prize.name])
        if (may_evict and not raced) or not one.held
        if (may_post and dungeon.factions) or not one.kept
        if sites(batch, one)
    }
    return stream.weighted(list(deck), list(deck.values())) if deck else ""


def _lair_is_needed(dungeon: Dungeon) -> bool:
    """By a challenge, or by somebody's errand."""
    needed = {state.group for state in dungeon.challenges}
    for person in dungeon.people.values():
        needed |= {person.group, person.want.target if person.want else ""}
    return any(group.id in needed for group in _lair(dungeon))


def _lair(dungeon: Dungeon) -> list[Group]:
    return [group for group in dungeon.groups.values() if group.home == dungeon.goal]


def _evict(dungeon: Dungeon) -> None:
    for group in _lair(dungeon):
        del dungeon.groups[group.id]
    dungeon.rooms[dungeon.goal].lair = False


def _post_keepers(batch: Batch, stream: Stream) -> None:
    dungeon, room = batch.dungeon, batch.dungeon.rooms[batch.dungeon.goal]
    faction = stream.pick(list(dungeon.factions.values()))
    kinds = batch.rules.people.folk[faction.folk].monsters
    group = monster_groups.muster(batch.rules, stream, kinds, dungeon.depth(room), f"g{room.id}", room.id)
    dungeon.groups[group.id], group.faction, room.lair = group, faction.id, True
    monster_groups.name_one(batch.rules, stream, dungeon, group, read=batch.read)


def sites(batch: Batch, finale: Finale) -> list[Room]:
    """Where its scene could be, the best first. One on the way home falls back on the entrance."""
    dungeon = batch.dungeon
    rooms = [batch.start] if finale.at in ("way", "door") else [dungeon.rooms[dungeon.goal]]
    if finale.at == "way":
        homes = {group.home for group in dungeon.groups.values()}
        trail = [room for room in batch.approach(batch.heart)[1:-1] if not (room.corridor or room.trap)]
        rooms = sorted(trail, key=lambda room: room.id in homes) + rooms
    return [room for room in rooms if room.id not in dungeon.puzzles]


def set_out(
    batch: Batch, stream: Stream, key: str, cast: Mapping[str, str], room: Room | None = None
) -> PuzzleState:
    """The parts of the `cast` that are given stay."""
    dungeon, finale, prize = batch.dungeon, batch.rules.finales[key], prize_in(batch.dungeon)
    assert prize
    room = room or sites(batch, finale)[0]
    state = puzzles.set_in(dungeon, room, key)
    puzzles.dress(batch.rules, dungeon, state)
    dungeon.finale = FinaleState(key=key, room=room.id)
    state.dormant = not finale.held
    state.cast = {str(role): words for role, words in stream.pick(finale.casts or ({},)).items()}
    state.cast |= (keepers(dungeon) if finale.kept else {}) | dict(cast)
    state.cast["prize"] = with_article(prize.name or batch.rules.items["prize"].name, True)
    state.cast.setdefault("premise", stream.pick(finale.premise))
    if finale.at in ("way", "door"):
        out = [link.id for link in dungeon.links_of(room) if link.kind == "exit"]
        state.ways = [way.id] if (way := batch.way_in.get(room.id)) else out
    parts = batch.rules.puzzles[key].far_parts
    places = _clue_rooms(batch, stream, room)
    state.far = {part: places[n % len(places)].id for n, part in enumerate(parts)}
    return state


def keepers(dungeon: Dungeon) -> dict[str, str]:
    """The parts of the cast that are played by those who live with the prize."""
    for group in _lair(dungeon):
        if (person := intrigue.person_in(dungeon, group)) and group.faction:
            return {"figure": person.name, "word": dungeon.factions[group.faction].name}
    return {}


def _clue_rooms(batch: Batch, stream: Stream, scene: Room) -> list[Room]:
    """The first is on the way to the prize, to foretell it. The next is a step aside, to be sought."""
    dungeon = batch.dungeon
    busy = {id for one in dungeon.puzzles.values() for id in (one.room, *one.far.values())}
    trail = stream.shuffled(batch.approach(batch.heart)) or [batch.start]
    trail.sort(key=lambda room: (room is scene, room.id in busy, room.corridor, room is batch.start))
    passed = {room.id for room in trail}
    aside = [
        room
        for room in batch.reachable
        if room.id not in busy | passed and room is not batch.heart
        if (way := batch.way_in[room.id]) and way.beyond(room.id) in passed
    ]
    return [trail[0], *stream.shuffled(aside)[:1], *trail[1:]]
