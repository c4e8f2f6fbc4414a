"""Checks the words in the rules for things against the kinds, materials, traits and states in force."""

from collections.abc import Collection, Iterator

from solo.errors import suggestion
from solo.rulebook.conditions import FACTS, SITUATIONS, WHEREABOUTS, clauses
from solo.rulebook.labels import PLACEHOLDER
from solo.rulebook.nodes import Node
from solo.rulebook.schema import Rules
from solo.rulebook.schema.places import Look
from solo.rulebook.schema.things import Rule, ThingRules


def all_rules(things: ThingRules) -> Iterator[tuple[str, Rule]]:
    lists = {"first": things.first}
    lists |= {f"acts.{key}": act.rules for key, act in things.acts.items()}
    lists |= {f"elements.{key}": rules for key, rules in things.elements.items()}
    lists |= {
        f"states.{key}": one.each_turn + one.each_round + one.entered + one.ends
        for key, one in things.states.items()
    }
    lists |= {f"fighting.{key}": rules for key, rules in things.fighting.items()} | {"tricks": things.tricks}
    lists |= {f"kinds.{key}": sum(kind.acts.values(), ()) for key, kind in things.kinds.items()}
    return ((f"things.{path}", rule) for path, rules in lists.items() for rule in rules)


def sort_words(things: ThingRules) -> list[str]:
    return [*things.kinds, *things.materials, *things.traits]


def check_things(rules: Rules, written: Node, base: Rules | None) -> None:
    """`base` has passed already."""
    things = rules.things
    sorts = set(sort_words(things))
    asked = {*sorts, *things.states, *WHEREABOUTS}
    for path, rule in () if base and base.things is things else all_rules(things):
        check_rule(written, path, rule, things, asked)
    for use in rules.showing.uses:
        for condition in (use.it, use.other, use.what):
            check_words(written, "showing.uses", condition, asked)
    for condition in rules.showing.pictures.values():
        check_words(written, "showing.pictures", condition, asked)
    kinds = [*rules.all_verbs, *(f"add_step {step}" for step in rules.ways.steps)]
    for kind in rules.showing.shares:
        check_words(written, "showing.shares", kind, kinds)
    for key, part in rules.ways.parts.items():
        path = f"ways.parts.{key}"
        check_words(written, path, part.sort, sorts)
        for condition in (part.sprung_by, part.frees, *(foil.by for foil in part.foils)):
            check_words(written, path, condition, asked)
        for foil in part.foils:
            check_words(written, path, foil.place, things.places)
            check_facts(written, path, *foil.say)
    for key, method in rules.ways.disarm.items():
        check_words(written, f"ways.disarm.{key}", method.tool, asked)
    for key, harm in rules.harms.items():
        check_facts(written, f"harms.{key}", harm.afar.takes)
    for hiding in things.hiding_places:
        check_words(written, "things.hiding_places", hiding.it, asked)
        check_facts(written, "things.hiding_places", *hiding.hints)
    for key, find in things.finds.items():
        check_words(written, f"things.finds.{key}", find.it, asked)
        check_facts(written, f"things.finds.{key}", *find.say)
    for section in ("adjectives", "fabric", "sorts", "clues", "gear", "companions"):
        for sort in getattr(things, section).values():
            check_words(written, f"things.{section}", sort, sorts)
    check_words(written, "things.curious", things.curious, sorts)
    for key, purpose in rules.purposes.items():
        stuff = [*things.materials, *things.traits]
        check_words(written, f"purposes.{key}.fabric.material", purpose.fabric.material, stuff)
    for path, look in looks(rules):
        for sort in look.kinds.values():
            check_words(written, path, sort, sorts)


def check_rule(written: Node, path: str, rule: Rule, things: ThingRules, asked: Collection[str]) -> None:
    for condition in (rule.it, rule.other, rule.tool):
        check_words(written, path, condition, asked)
    check_words(written, path, rule.place, [*things.places, "none"])
    check_words(written, path, rule.here, SITUATIONS)
    check_facts(written, path, *rule.say, *rule.refuse, *rule.failed, rule.risk)


def looks(rules: Rules) -> Iterator[tuple[str, Look]]:
    for key, purpose in rules.purposes.items():
        rooms = [look for kind in purpose.rooms.values() for look in kind.looks + kind.fittings]
        yield from (
            (f"purposes.{key}", one) for one in (*rooms, *purpose.corridors, *purpose.guarded_corridors)
        )
    for key, holder in rules.holders.items():
        yield from ((f"holders.{key}", look) for look in (*holder.changes, *holder.warnings))
    spares = rules.dungeon.spares
    yield from (("dungeon.spares", look) for look in spares.leavings + spares.fittings)
    yield from ((f"playthings.{key}", plaything.look) for key, plaything in rules.playthings.items())


def check_words(written: Node, path: str, condition: str, known: Collection[str]) -> None:
    for _, words in clauses(condition):
        if odd := sorted(word for word in words if word not in known):
            cause = f"{path}: {odd[0]!r} is no word for a thing that can be used here."
            raise (written.find(condition) or written).error(cause, suggestion(odd[0], sorted(known)))


def check_facts(written: Node, path: str, *texts: str) -> None:
    for text in texts:
        if odd := [gap[1] for gap in PLACEHOLDER.finditer(text) if gap[1] not in FACTS]:
            cause = f"{path}: there is no {{{odd[0]}}} to fill in."
            raise (written.find(text) or written).error(cause, suggestion(odd[0], FACTS))
