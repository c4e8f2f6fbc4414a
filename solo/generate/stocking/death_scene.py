"""The first trap's victim, and the tracks that show which of the things around it mattered."""

from msgspec.structs import replace

from solo.dice.keyed import Stream
from solo.generate.stocking import tells
from solo.generate.stocking.signature_trap import traps_in_view
from solo.rulebook.schema import Rules
from solo.world.dungeon import CORPSE, TRACKS, Detail, Dungeon, Room
from solo.world.traps import Trap

PLAIN_TELLS = 2  # Those that the description gives beside a corpse.


def withheld(rules: Rules, trap: Trap) -> str:
    """The tell that is seen only by asking how the body lies: that of the trap's hiding place."""
    return next((key for key in trap.clues[PLAIN_TELLS:] if trap.corpse and rules.clues[key].composed), "")


def by_the_body(rules: Rules, seed: str, trap: Trap) -> Detail | None:
    if not (key := withheld(rules, trap)):
        return None
    composer = tells.Composer(rules, seed, Stream(seed, "by the body", trap.id))
    sight = composer.clue(key, tells.first_values(rules, seed, key), meant=True)
    return replace(sight, text=sight.text.replace("{thing}", rules.ways.places.nouns.get("door", "")))


def how_it_lies(rules: Rules, seed: str, trap: Trap) -> str:
    parts = [*rules.prose[f"tell.lies.{trap.site}"][:1], rules.triggers[trap.trigger].victim]
    if sight := by_the_body(rules, seed, trap):
        parts.append(rules.label("tell.by_the_body", sight=sight.text, closer=sight.closer))
    return " ".join(filter(None, parts))


def corpse(rules: Rules, dungeon: Dungeon, room: Room, trap: Trap, second: bool) -> Detail:
    """The `second` in one room needs no story of its own."""
    names = rules.traps.corpse_names
    if second:
        return Detail(names, rules.traps.second_corpse.closer, rules.traps.second_corpse.text, CORPSE)
    bodies = Stream(dungeon.seed, "corpses").shuffled(rules.traps.corpses)
    rounds, index = divmod(_deaths_before(dungeon, room), len(bodies))
    harm, body = rules.harms[trap.harm], bodies[index]
    text = f"{body.text}, {harm.corpse}" if harm.corpse else body.text
    closer = " ".join(filter(None, ["" if rounds else body.closer, harm.wounds]))
    return Detail((*body.names, *names), closer, text, CORPSE)


def _deaths_before(dungeon: Dungeon, room: Room) -> int:
    """By the plan's order, so that it is the same whichever room is seen first."""
    count = 0
    for other in dungeon.rooms.values():
        if other.id == room.id:
            break
        count += not other.inner and any(trap.corpse for trap in traps_in_view(dungeon, other))
    return count


def tracks(composer: tells.Composer, scene: dict[str, tells.Values]) -> Detail | None:
    """They go by a detail that is like one of the `scene` in all but what matters. The rest stay in doubt."""
    rules = composer.rules
    keys = [key for key, values in scene.items() if values and not rules.clues[key].habit]
    if not keys:
        return None
    key = composer.stream.pick(keys)
    passed = composer.missed(key, scene[key])
    place = rules.label("tell.passed", sight=composer.clause(key, passed))
    return Detail(
        tuple(rules.label("tell.tracks.names").split(", ")),
        rules.label("tell.tracks", places=place),
        kind=TRACKS,
        marks=tells.marks(rules, key, passed),
    )
