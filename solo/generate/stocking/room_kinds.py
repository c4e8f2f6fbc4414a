"""What each room was for, and how it reads. No two rooms of a batch are dealt the same words."""

from collections import Counter

from solo.dice.keyed import Stream
from solo.generate.stocking import fresh, signature_trap, spare_rooms
from solo.generate.stocking.batch import Batch
from solo.rulebook.schema import Rules
from solo.rulebook.schema.dungeons import DungeonRules
from solo.rulebook.schema.places import Look, Purpose, RoomKind
from solo.world import terrain
from solo.world.dungeon import Detail, Dungeon, Room


def deal_kinds(batch: Batch) -> None:
    stream = batch.stream("kinds")
    deck = stream.shuffled(batch.purpose.rooms.items())
    ordinary = _suited(deck, False, "any")
    dealt: Counter[str] = Counter()
    names = {room.name for room in batch.rooms}
    first_look, spare = stream.below(840), list[Room]()

    def deal_look(room: Room, turn: int) -> bool:
        """Whether there was one left."""
        count = len(_looks(batch.purpose, room))
        cards = ((first_look + card) % count for card in range(count))
        order = fresh.unread_first(fresh.look_deck(batch.dungeon, room), cards, batch.read)
        room.lines = (order[turn % count], -1)
        if turn >= count:
            spare.append(room)
        return turn < count

    # The rooms that matter most choose first. The rest go by lot, to be fair to every level.
    chambers = batch.stream("turns").shuffled(batch.chambers) if _is_short(batch) else batch.chambers
    for room in sorted(chambers, key=lambda room: room is not batch.heart):
        if room.kind not in batch.purpose.rooms:
            role = (
                "goal" if room.id == batch.dungeon.goal else "entrance" if room.id in batch.exits else "any"
            )
            kinds = ordinary if role == "any" and not room.guarded else _suited(deck, room.guarded, role)
            room.kind = _best_kind(batch.rules.dungeon, room, kinds, dealt)
        kind = batch.purpose.rooms[room.kind]
        own_look = deal_look(room, dealt[room.kind])
        dealt[room.kind] += 1
        room.name = room.name or _fresh_name(batch, stream, kind.name, names)
        # Only a kind's own looks tell of its pool or its pillars.
        if kind.terrain and own_look and not (room.terrain or room.tiles):
            room.terrain = stream.pick(kind.terrain)
            terrain.cut_gulf(room, batch.taken(room))
    passages: Counter[bool] = Counter()
    for room in stream.shuffled(room for room in batch.rooms if room.corridor and not room.rolled):
        room.name = room.name or _fresh_name(batch, stream, _corridor_name(batch, room), names)
        deal_look(room, passages[room.guarded])
        passages[room.guarded] += 1
    spare_rooms.deal(batch, spare)


def _is_short(batch: Batch) -> bool:
    """Whether some kinds of room will have to be dealt more than once."""
    return len(batch.chambers) > len(batch.purpose.rooms) + 1


def _looks(purpose: Purpose, room: Room) -> tuple[Look, ...]:
    if room.corridor:
        return purpose.guarded_corridors if room.guarded else purpose.corridors
    return purpose.rooms[room.kind].looks


def _suited(deck: list[tuple[str, RoomKind]], guarded: bool, role: str) -> list[tuple[str, RoomKind]]:
    """The kinds for such a room, or the nearest to it that the purpose has."""
    alike = [entry for entry in deck if entry[1].guarded == guarded] or deck
    return [entry for entry in alike if entry[1].role == role] or alike


def _best_kind(
    rules: DungeonRules, room: Room, kinds: list[tuple[str, RoomKind]], dealt: dict[str, int]
) -> str:
    """The first that suits the room's size and has been dealt least. One with a look left comes first."""
    area = room.plot.w * room.plot.h
    size = "small" if area <= rules.small_room else "large" if area >= rules.large_room else "any"
    best, least = "", 1_000_000
    for key, kind in kinds:
        misfit = 3 * dealt.get(key, 0) + (4 if kind.terrain and size == "small" else 0)
        if dealt.get(key, 0) >= len(kind.looks):
            misfit += 120 if kind.terrain else 100  # A sump would be left with no pool.
        if kind.size != size:
            misfit += 1 if kind.size == "any" else 2 if size == "any" else 8
        if not misfit:
            return key
        if misfit < least:
            best, least = key, misfit
    return best


def _fresh_name(batch: Batch, stream: Stream, name: str, used: set[str]) -> str:
    """A repeated name gets an adjective ("cold guardroom"), so that the player can name either room."""
    if name in used:
        return fresh.phrase(stream, (name,), batch.rules.dungeon.names.epithets, used)
    used.add(name)
    return name


def _corridor_name(batch: Batch, room: Room) -> str:
    names = batch.rules.dungeon.names
    if sum(not link.secret for link in batch.dungeon.links_of(room)) > 2:
        return names.junction
    return names.bend if room.shape else names.passage


def deal_marks(batch: Batch) -> None:
    """The holders have changed the rooms that they use, and left warnings in those that they fear."""
    stream, rules = batch.stream("marks"), batch.rules.dungeon
    decks = {
        guarded: fresh.unread_first(
            fresh.mark_deck(batch.dungeon, guarded),
            stream.shuffled(range(len(_marks(batch.rules, batch.dungeon, guarded)))),
            batch.read,
        )
        for guarded in (False, True)
    }
    folk, factions = batch.rules.people.folk, batch.dungeon.factions.values()
    others = [
        one for one in factions if one.folk in folk and batch.dungeon.holder not in folk[one.folk].holders
    ]
    lost = {one.rooms[0] for one in others}
    # Each mark is used once, so they go first to the rooms that have least else to show.
    for room in sorted(stream.shuffled(batch.chambers), key=lambda room: not room.spare):
        deck = decks[room.guarded]
        if room.fixture or room.text or not deck or room.id in lost:
            continue
        if stream.percent(rules.warned if room.guarded else rules.changed):
            room.lines = (room.lines[0], deck.pop(0))


def _marks(rules: Rules, dungeon: Dungeon, guarded: bool) -> tuple[Look, ...]:
    holder = rules.holders[dungeon.holder]
    return holder.warnings if guarded else holder.changes


def write_up(rules: Rules, dungeon: Dungeon, room: Room) -> None:
    """Give a room its opening sentences, and something to say of each thing that they name."""
    purpose = rules.purposes[dungeon.purpose]
    looks, (look, mark) = _looks(purpose, room), room.lines
    told = [spare_rooms.look(rules, purpose, room) or looks[look % len(looks)]]
    if room.fixture:
        plaything = rules.playthings[room.fixture.key]
        told.append(plaything.look)
        room.details.append(Detail(plaything.names, plaything.closer))
    elif mark >= 0 and not any(trap.corpse for trap in signature_trap.traps_in_view(dungeon, room)):
        # A corpse and its clues take up the rest of the description.
        told.append(_marks(rules, dungeon, room.guarded)[mark])
    room.text = " ".join([*[line.text for line in told], room.text]).strip()
    for line in told:
        if line.kinds:
            room.kinds = line.kinds | room.kinds
        for names, closer in line.things.items():
            room.details.append(Detail(tuple([name.strip() for name in names.split(",")]), closer))
