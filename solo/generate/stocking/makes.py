"""How each door and chest of a generated dungeon is made. It follows from the seed, so it is never saved."""

from solo.dice.keyed import Stream
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema.exploring import Make
from solo.world.dungeon import Dungeon


def make_of(rules: Rules, dungeon: Dungeon, id: str) -> Make | None:
    """For the door or the chest of this id. A secret door has none, but a barred one must look like any."""
    link = dungeon.links.get(id)
    if not dungeon.makes or (link and (link.kind != "door" or link.secret)):
        return None
    return _dealt(rules, dungeon.seed, id, "door" if link else "chest")


@per_rules
def _dealt(rules: Rules, seed: str, id: str, of: str) -> Make | None:
    stream, kinds = Stream(seed, "make", id), [make for make in rules.makes.kinds.values() if make.of == of]
    return stream.pick(kinds) if kinds and stream.percent(rules.makes.made) else None
