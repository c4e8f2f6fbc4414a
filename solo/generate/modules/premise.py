"""What a module says of the dungeon as a whole: its theme, entrance, goal and challenges."""

from solo.generate import recipe
from solo.generate.modules import module_traps
from solo.generate.modules.faults import ModuleFault, must_be_room
from solo.generate.stocking import challenges, placement
from solo.generate.stocking.batch import Batch
from solo.rulebook.schema import Rules
from solo.rulebook.schema.modules import Module
from solo.world import geometry
from solo.world.dungeon import OUTSIDE, ChallengeState, Dungeon, Room, Trick
from solo.world.party.items import Item


def empty_dungeon(rules: Rules, seed: str, module: Module) -> Dungeon:
    dungeon = Dungeon(
        seed=seed,
        size=module.size,
        title=module.title,
        story=module.story,
        purpose=module.purpose,
        holder=module.holder,
        pace=rules.sizes[module.size].pace if module.size else 100,
        danger=module.danger,
        threat=module.threat,
        makes=module.makes,
        goal_text=module.goal.text,
        wanderers=list(module.wanderers),
        signature=module_traps.signature(rules, seed, module),
    )
    recipe.choose_theme(rules, dungeon)
    return dungeon


def whole(rules: Rules, dungeon: Dungeon) -> Batch:
    return Batch(rules, dungeon, sorted(dungeon.rooms.values(), key=lambda room: room.id != dungeon.entrance))


def find_ends(dungeon: Dungeon, module: Module, rooms: dict[str, Room]) -> None:
    """Unless the module says otherwise, the party comes in by its first door to the outside."""
    open_to_the_sky = [link.a for link in dungeon.links.values() if link.b == OUTSIDE]
    if not open_to_the_sky:
        fix = f"Add a door such as {{from: outside, to: {next(iter(rooms))}}}."
        raise ModuleFault(("doors",), "there is no way in.", fix)
    dungeon.entrance = open_to_the_sky[0]
    if module.entrance:
        dungeon.entrance = rooms[must_be_room(module.entrance, rooms, ("entrance",))].id
        if dungeon.entrance not in open_to_the_sky:
            raise ModuleFault(("entrance",), f"{module.entrance!r} has no door to the outside.", "Add one.")
    if key := goal_room(module):
        dungeon.goal = rooms[key].id


def goal_room(module: Module) -> str:
    if module.goal.room:
        return must_be_room(module.goal.room, module.rooms, ("goal", "room"))
    for key, room in module.rooms.items():
        for item in (*room.loot, *((room.chest and room.chest.contents) or ())):
            if (item if isinstance(item, str) else item.item) == "prize":
                return key
    return ""


def place_goal(batch: Batch, module: Module) -> None:
    dungeon, goal = batch.dungeon, module.goal
    if goal.prize:
        room = dungeon.rooms[dungeon.goal] if dungeon.goal else batch.heart
        room.loot.append(Item("prize", name=goal.prize, value=goal.value, weight=goal.weight))
    placement.place_prize(batch)
    dungeon.goal_found = goal.found or dungeon.goal_found
    if not dungeon.goal_text:
        room = dungeon.rooms[dungeon.goal]
        items = room.treasure
        name = next(item.name or batch.rules.items["prize"].name for item in items if item.key == "prize")
        dungeon.goal_text = batch.rules.first_wording("module.goal").replace("{prize}", name)


def set_challenges(batch: Batch, module: Module, rooms: dict[str, Room]) -> None:
    place, stream = ("challenges",), batch.stream("written challenges")
    for challenge in module.challenges or ():
        if isinstance(challenge, str):
            state = challenges.set_up(batch, stream, challenge)
        else:
            seat, *others = [
                rooms[must_be_room(key, rooms, place)].id for key in (challenge.room, *challenge.rooms)
            ]
            state = ChallengeState(key=challenge.key, room=seat, rooms=others)
            if batch.rules.challenges[state.key].kind in ("stalker", "rivals"):
                state.group = f"g{seat}"
                if state.group not in batch.dungeon.groups:
                    raise ModuleFault(
                        place, f"{state.key} needs monsters in {challenge.room!r}.", "Add some."
                    )
        if state:
            batch.dungeon.challenges.append(state)


def set_architecture(dungeon: Dungeon, module: Module, rooms: dict[str, Room]) -> None:
    if trick := module.trick:
        ids = {key: rooms[must_be_room(key, rooms, ("trick",))].id for key in (trick.room, *trick.below)}
        twin = trick.twin and rooms[must_be_room(trick.twin, rooms, ("trick", "twin"))].id
        below = tuple(ids[key] for key in trick.below)
        dungeon.trick = Trick(kind=trick.kind, room=ids[trick.room], twin=twin, below=below)
    if descent := module.descent:
        room = rooms[must_be_room(descent.room, rooms, ("descent", "room"))]
        deepest = max(other.level for other in dungeon.rooms.values())
        if not module.size or room.level < deepest or not all(3 <= side <= 140 for side in descent.at):
            fix = "Give the module a size, and put the stair on the deepest level, within 3 to 140 each way."
            raise ModuleFault(("descent",), "the dungeon can't grow from there.", fix)
        if descent.at not in geometry.floor(dungeon, room):
            raise ModuleFault(("descent", "at"), f"that square is not in {descent.room!r}.")
        dungeon.descent = room.id, descent.at
