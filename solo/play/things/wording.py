"""Filling in the words of a rule."""

from collections.abc import Mapping, Sequence

from solo.dice.keyed import Stream
from solo.english import with_article
from solo.play.kernel.context import Play
from solo.play.things.handles import Handle
from solo.world.finale_words import cast_of
from solo.world.thing_words import facts_about, filled


def the(handle: Handle) -> str:
    return handle.name if "member" in handle.where else with_article(handle.name, True)


def closer(play: Play, handle: Handle) -> str:
    """What its look says of it, or else what its kind does."""
    own = handle.thing.closer if handle.thing else handle.item.closer if handle.item else ""
    if own:
        return own
    local = play.rules.fabric_of(play.dungeon.purpose).closers
    lines = [text for kind, text in local.items() if play.rules.things.kinds[kind] is handle.sort.kind]
    lines = lines or [*handle.sort.kind.closer] or [*play.rules.prose["thing.plain"]]
    return filled(Stream(play.dungeon.seed, "closer", handle.id).pick(lines), _about(handle))


def _about(it: Handle) -> dict[str, str]:
    return facts_about(it.name, it.sort, proper="member" in it.where)


def worded(play: Play, lines: Sequence[str], roles: Mapping[str, Handle], **facts: str) -> str:
    """The choice of line follows from the turn and the thing, so a refusal changes nothing."""
    if not lines:
        return ""
    it = roles.get("it")
    place = f"{play.delve.turn}|{it.id if it else ''}"
    line = play.worded(Stream(play.dungeon.seed, "wording", place).pick(lines) if lines[1:] else lines[0])
    if "{" not in line:
        return filled(line, {})
    facts = cast_of(play.dungeon) | facts
    if it:
        facts |= _about(it) | {"closer": closer(play, it) if "{closer" in line else ""}
    if other := roles.get("other"):
        facts |= {f"other_{fact}": words for fact, words in _about(other).items()}
    facts |= {role: the(handle) for role, handle in roles.items()}
    return filled(line, facts)
