"""What each kind of macro challenge does to the dungeon and to the party."""

from collections.abc import Callable
from dataclasses import dataclass

from solo.dice.keyed import Stream
from solo.events.place import ChallengeFelt
from solo.generate.stocking import threat
from solo.generate.stocking.challenges import PART
from solo.generate.stocking.monster_groups import muster
from solo.generate.stocking.placement import GOAL_KEY
from solo.play.challenges import progress
from solo.play.core import arrival
from solo.play.effects import interpreter
from solo.play.effects.causes import Cause
from solo.play.encounters import meetings
from solo.play.kernel.context import Play
from solo.play.monsters import presence, roster, snares
from solo.rulebook.schema.playthings import Challenge
from solo.world import routes
from solo.world.dungeon import ChallengeState, Link, Room
from solo.world.party import inventory
from solo.world.party.items import Item
from solo.world.party.members import Member

Hook = Callable[[Play, ChallengeState, Challenge], None]


def _nothing(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Kind:
    each_stage: Hook = _nothing
    each_turn: Hook = _nothing
    on_entering: Hook = _nothing
    at_end: Hook = _nothing


@dataclass(kw_only=True)
class _ChallengeCause(Cause):
    key: str
    times: int

    def roll_damage(self, play: Play, amount: str, member: Member) -> int:
        return sum(play.dice.total(amount, "damage", self.key) for _ in range(self.times))


def _strike(
    play: Play,
    state: ChallengeState,
    challenge: Challenge,
    members: list[Member] | None = None,
    times: int = 1,
) -> None:
    """Work its effects, by default on all who are standing. Damage is rolled so many `times`."""
    cause = _ChallengeCause(name=challenge.name.lower(), narrated=True, key=state.key, times=times)
    interpreter.on_members(play, challenge.effects, cause, members or play.party.able)


def _triggers(play: Play, state: ChallengeState, challenge: Challenge) -> bool:
    """The chance that grows with each stage."""
    return state.stage > 0 and play.dice.chance(
        min(100, state.stage * challenge.chance), 100, "challenge", state.key
    )


def _water_rises(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    for id in state.rooms[: len(state.rooms) * state.stage // (len(challenge.stages) + 1)]:
        room = play.dungeon.rooms[id]
        room.flooded += 1
        if id == play.delve.room and room.flooded == 1:
            play.tell(ChallengeFelt("water_comes"))
        if not room.terrain and "pool" in play.rules.terrain:
            room.terrain = "pool"
            state.pools.append(id)


def _wade(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    depth, delve = min(play.room.flooded, 2), play.delve
    if not depth:
        return
    delve.feet = max(0, delve.feet - depth * challenge.feet)
    play.tell(ChallengeFelt("deep_water" if depth > 1 else "shallow_water"))
    torch = delve.light is not None and delve.light.kind == "torch"
    if depth > 1 and torch and play.dice.chance(challenge.chance, 100, "challenge", state.key):
        play.tell(ChallengeFelt("torch_drowned"))
        _strike(play, state, challenge)


def _drain(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    for id in state.rooms:
        play.dungeon.rooms[id].flooded = 0
    while state.pools:
        play.dungeon.rooms[state.pools.pop()].terrain = ""


def _patrol(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    if presence.busy(play):
        return
    if state.stage >= len(challenge.stages):
        state.stage = 0
        meetings.summon(play, ambush=True)
    elif _triggers(play, state, challenge):
        play.tell(ChallengeFelt("patrol"))
        _strike(play, state, challenge)


def _stalk(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    dungeon, here = play.dungeon, play.delve.room
    stalker = dungeon.groups[state.group]
    if presence.busy(play):
        return
    if stalker.room == here:
        if here != stalker.home:
            stalker.room, stalker.mood = stalker.home, ""
            play.tell(ChallengeFelt("stalker_leaves"))
        return
    if not _triggers(play, state, challenge):
        return
    reached = roster.ways_to(play, stalker, here)
    if link := reached.get(stalker.room):
        stalker.room = link.beyond(stalker.room)
        snares.catch(play, stalker)
        if stalker.count <= 0:
            return
        if stalker.room == here:
            stalker.mood = "hostile"
            play.tell(ChallengeFelt("stalker_comes"))
            _strike(play, state, challenge)
            if stalker.room == play.delve.room:
                meetings.meet(play, stalker, "came")
        elif (last := reached[stalker.room]) and last.beyond(stalker.room) == here:
            play.tell(ChallengeFelt("stalker_near", last.way(here)))


def _join_parts(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    held = [(member, item) for member in play.party.present for item in member.pack if item.tag == PART]
    if len(held) <= state.stage:
        return
    state.stage = min(len(held), len(challenge.stages)) - 1
    progress.next_stage(play, state)
    if len(held) >= len(challenge.parts):
        for member, item in held:
            inventory.remove(member, item)
        held[0][0].pack.append(Item("key", name=play.rules.dungeon.names.warded_key, tag=GOAL_KEY))
        progress.end(play, state)


def _ward(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    dungeon, here = play.dungeon, play.delve.room
    if here in state.rooms or any(dungeon.links[id].beyond(here) == state.room for id in play.room.links):
        progress.learn(play, state)
    _join_parts(play, state, challenge)
    if here != state.room or state.ended:
        return
    play.tell(ChallengeFelt("ward"))
    progress.end(play, state)
    _strike(play, state, challenge, times=len(challenge.parts) - state.stage)


def _plunder(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    dungeon, here = play.dungeon, play.delve.room
    camp = dungeon.rooms[state.room]
    others = [dungeon.rooms[id] for id in routes.nearby(dungeon, camp.id) if id not in (here, camp.id)]
    if state.stage == len(challenge.stages):
        goal = dungeon.rooms[dungeon.goal]
        prizes = [item for item in goal.loot if item.key == "prize" and goal.id != here]
        camp.loot += [inventory.split(goal.loot, prize) for prize in prizes]
        if prizes:
            dungeon.goal, dungeon.goal_found = camp.id, ""
    elif room := next((room for room in others if _worth_robbing(play, room)), None):
        _rob(play, room, camp)
    _strike(play, state, challenge)


def _worth_robbing(play: Play, room: Room) -> bool:
    """Rivals rob only unvisited rooms, so that no chest that the party has seen changes."""
    return room.chest is not None and not (room.visited or room.chest.emptied or room.id == play.dungeon.goal)


def _rob(play: Play, room: Room, camp: Room) -> None:
    arrival.reveal(play, room)
    if chest := room.chest:
        for item in chest.contents:
            inventory.add(camp.loot, item)
        chest.contents, chest.emptied, chest.closure.open = [], True, True
        for trap in (chest.closure.trap, chest.contents_trap):
            if trap:
                trap.state = "sprung"


def _end_if_prize_taken(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    if state.known and inventory.has(play.party, "prize"):
        progress.end(play, state)


def _dim_light(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    telling = any(interpreter.any_useful(play, challenge.effects, member) for member in play.party.able)
    if telling and _triggers(play, state, challenge):
        play.tell(ChallengeFelt("dark_feeds"))
        _strike(play, state, challenge)


def _roof_falls(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    dungeon, here = play.dungeon, play.delve.room
    if link := _spare_way(play):
        state.ways.append(link.id)
        known = [room.name for id in (link.a, link.b) if (room := dungeon.rooms[id]).visited]
        play.tell(ChallengeFelt("way_falls", known[0]) if known else ChallengeFelt("far_way_falls"))
    if able := play.party.able:
        member = play.dice.pick(able, "falling stone", here)
        play.tell(ChallengeFelt("stone", member.name))
        _strike(play, state, challenge, [member])


def _spare_way(play: Play) -> Link | None:
    """A way that is on no shortest route from the party, so that everywhere can be reached without it."""
    dungeon, here = play.dungeon, play.delve.room
    reached = routes.nearby(dungeon, here)
    needed, elsewhere = {link.id for link in reached.values() if link}, reached.keys() - {here}
    for room in reached:
        for link in dungeon.links_of(dungeon.rooms[room]):
            spare = link.id not in needed and link.a in elsewhere and link.b in elsewhere
            if spare and link.kind in ("open", "arch", "door") and not (link.hidden or dungeon.blocked(link)):
                return link
    return None


def _see_falls(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    for id in play.room.links:
        if id in state.ways:
            play.tell(ChallengeFelt("way_choked", play.dungeon.links[id].way(play.delve.room)))


def _dead_rise(play: Play, state: ChallengeState, challenge: Challenge) -> None:
    dungeon = play.dungeon
    held = {group.room for group in dungeon.groups.values() if group.count} | {play.delve.room}
    behind = [room for id in routes.nearby(dungeon, play.delve.room) if (room := dungeon.rooms[id]).visited]
    if graves := [room for room in behind if room.id not in held and not room.corridor]:
        id = f"{state.key}-{state.stage}"
        stream = Stream(dungeon.seed, "risen", id)
        room = stream.pick(graves)
        dungeon.groups[id] = threat.fit(
            play.rules,
            dungeon,
            muster(play.rules, stream, challenge.monsters, dungeon.depth(room), id, room.id, True),
        )
    _strike(play, state, challenge)


KINDS = {
    "flood": Kind(each_stage=_water_rises, on_entering=_wade, at_end=_drain),
    "alarm": Kind(each_turn=_patrol),
    "stalker": Kind(each_turn=_stalk),
    "parts": Kind(each_turn=_join_parts, on_entering=_ward),
    "rivals": Kind(each_stage=_plunder, each_turn=_end_if_prize_taken),
    "gloom": Kind(each_turn=_dim_light),
    "tremors": Kind(each_stage=_roof_falls, on_entering=_see_falls),
    "risen": Kind(each_stage=_dead_rise),
}


def clear_up(play: Play, state: ChallengeState) -> None:
    challenge = play.rules.challenges[state.key]
    KINDS[challenge.kind].at_end(play, state, challenge)
