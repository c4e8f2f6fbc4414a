"""Which procedures are in force, and how they differ from the standard ones, for whatever describes them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from solo.english import capital
from solo.rulebook.loader import load_rules
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema import effects as fx
from solo.rulebook.steps_check import effect_lists


class RuleInForce(NamedTuple):
    """`about` is empty if its designer has said nothing of it."""

    key: str
    name: str
    about: str


def rules_in_force(rules: Rules, keys: Iterable[str] | None = None) -> list[RuleInForce]:
    """These procedures and all that they run. By default, every one that can ever run."""
    found = _live(rules) if keys is None else _with_called(rules, keys)
    return [RuleInForce(key, capital(key.replace("_", " ")), _about(rules, key)) for key in found]


def house_procedures(rules: Rules) -> list[RuleInForce]:
    """Those in force that a house rule has added or changed."""
    return [rule for rule in rules_in_force(rules) if not is_standard(rules, rule.key)]


def is_standard(rules: Rules, key: str) -> bool:
    """Whether this procedure is in force, just as the standard rules have it."""
    usual = load_rules().procedures.get(key)
    return key in _live(rules) and replace(rules.procedures[key], about=usual.about if usual else "") == usual


def rolls_encounter_die(rules: Rules) -> bool:
    return any(isinstance(step, fx.Roll) and step.dice == "encounter_die" for step in _live_steps(rules))


def counts_light(rules: Rules, kind: str) -> bool:
    """Whether a torch or a lantern burns down in steps that are worth showing."""
    return kind in rules.light.counted and any(isinstance(step, fx.Wane) for step in _live_steps(rules))


def _about(rules: Rules, key: str) -> str:
    """The standard words are no use once the steps have been changed."""
    own, usual = rules.procedures[key], load_rules().procedures.get(key)
    return "" if usual and own.about == usual.about and own.do != usual.do else own.about.strip()


@per_rules
def _live(rules: Rules) -> list[str]:
    keys = [key for key, one in rules.procedures.items() if one.when or one.command]
    keys += [key for _, steps in effect_lists(rules) for key in _called(rules, steps)]
    return _with_called(rules, keys)


def _live_steps(rules: Rules) -> Iterator[fx.Effect]:
    return (step for key in _live(rules) for step in fx.unpacked(rules.procedures[key].do))


def _with_called(rules: Rules, keys: Iterable[str]) -> list[str]:
    """Each is followed by those that it runs."""
    found: dict[str, None] = {}
    waiting = list(keys)[::-1]
    while waiting:
        if (key := waiting.pop()) in rules.procedures and key not in found:
            found[key] = None
            waiting += reversed(list(_called(rules, rules.procedures[key].do)))
    return list(found)


def _called(rules: Rules, steps: fx.Effects) -> Iterator[str]:
    for step in fx.unpacked(steps):
        if isinstance(step, fx.Run):
            yield step.key
        elif isinstance(step, fx.Roll) and (table := rules.named_tables.get(step.dice)):
            results = (*(row.result for row in table.rows), *step.read_as.values())
            yield from (result for result in results if result not in step.results)
