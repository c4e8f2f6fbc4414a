"""Finding the first rule that fits some things, and working it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from solo.events.things import Handled
from solo.play.core import conditions, light
from solo.play.effects import interpreter
from solo.play.effects.causes import Cause
from solo.play.kernel.context import Play
from solo.play.things import wording
from solo.play.things.handles import Handle
from solo.rulebook.schema.effects import Effects
from solo.rulebook.schema.things import Lines, Rule
from solo.world.combat import Chase
from solo.world.party.members import Member
from solo.world.sorts import fits

NOTHING = frozenset({"none"})


@dataclass(kw_only=True)
class Handling(Cause):
    """An act, an element or a state at work on the things in `roles`: it, other and tool."""

    roles: dict[str, Handle] = field(default_factory=dict)
    place: str = ""
    part: str = ""  # What the player called the piece that is to come away, or the mark to be made.
    effects: Effects = ()


def situation(play: Play) -> set[str]:
    here, perch, fight = play.delve.room, play.delve.perch, play.fight
    met = [g for g in play.dungeon.groups.values() if g.room == here and g.count and g.mood]
    ground = play.rules.terrain.get(play.room.terrain)
    odds = "chase" if play.topmost(Chase) else "encounter" if play.at_odds else "explore"
    facts = {
        "dark": not light.lit(play),
        "company": met,
        "captive": conditions.held(play),
        "perched": perch and perch.cell == play.delve.cell,
        "guarded": play.room.guarded,
        "fight" if fight else odds: True,
        "apart": not fight or fight.gap,
        "crowd": (len(fight.foes) if fight else sum(g.count for g in met)) > play.rules.fights.doorway,
        "level": fight and not fight.high_ground,
        "brink": ground and ground.fall != "0",
    }
    return {word for word, holds in facts.items() if holds}


def first_fit(
    play: Play,
    rules: Iterable[Rule],
    roles: Mapping[str, Handle],
    place: str = "",
    tools: Callable[[str], Iterable[Handle]] | None = None,
) -> tuple[Rule, dict[str, Handle]] | None:
    """With the tool that it needs, which is the first that `tools` finds unless one was named."""
    for rule in rules:
        if not _about_these(rule, roles, place) or (rule.here and not fits(rule.here, situation(play))):
            continue
        if "tool" in roles:
            if fits(rule.tool, roles["tool"].words | {"named"}):
                return rule, dict(roles)
        elif not rule.tool or rule.tool == "none":
            return rule, dict(roles)
        elif tools:
            spare = (tool for tool in tools(rule.tool) if all(tool.id != one.id for one in roles.values()))
            if tool := next(spare, None):
                return rule, {**roles, "tool": tool}
    return None


def _about_these(rule: Rule, roles: Mapping[str, Handle], place: str) -> bool:
    """A rule that does something must account for every thing that was named, and can't do without one."""
    it, other = roles.get("it"), roles.get("other")
    if not fits(rule.it or "any", it.words if it else NOTHING):
        return False
    if not fits(rule.other, other.words if other else NOTHING) or not fits(rule.place, {place or "none"}):
        return False
    if other is None:
        return not rule.other or "none" in rule.other
    return bool(rule.other or rule.refuse)


def work(play: Play, lines: Lines, effects: Effects, cause: Handling) -> None:
    """Tell the words, if the party is there to see, and then work the effects."""
    it, user = cause.roles.get("it"), cause.user
    if lines and (user or not it or not it.thing or is_here(play, it)):
        place = play.rules.things.places.get(cause.place, ("",))[0]
        drawn = cause.part or play.rules.label("thing.sign")
        words = wording.worded(play, lines, cause.roles, who=_name(play, user), place=place, drawn=drawn)
        play.tell(Handled(cause.name, it.id if it else "", words))
    cause.name, cause.effects = wording.the(it) if it else cause.name, effects
    interpreter.on_members(play, effects, cause, [user] if user else play.party.able[:1])


def _name(play: Play, user: Member | None) -> str:
    return (user or (play.party.able or play.party.members)[0]).name


def is_here(play: Play, handle: Handle) -> bool:
    thing = handle.thing
    return thing is None or thing.room == play.delve.room or thing.id in play.room.links


def undergo(play: Play, name: str, rules: Iterable[Rule], it: Handle) -> None:
    """Put one thing to the rules of an element or of a state."""
    if found := first_fit(play, rules, {"it": it}):
        work(play, found[0].say, found[0].do, Handling(name=name, roles=found[1]))
