"""The rulings on weight. They roll no dice and change nothing, so they can be asked at any time."""

from collections.abc import Iterator
from contextlib import suppress

from solo.dice.expressions import Unworkable
from solo.rulebook import vocabulary
from solo.rulebook.memo import per_rules
from solo.rulebook.schema import Rules
from solo.rulebook.schema import effects as fx
from solo.rulebook.schema.gear import ItemKind


class _Given:
    """The scope of an expression that knows only these facts."""

    def __init__(self, facts: dict[str, int | str], words: dict[str, str]) -> None:
        self.facts, self.words = facts, words

    def number(self, name: str) -> int:
        return int(self.facts.get(name, 0))

    def word(self, name: str) -> str:
        return self.words.get(name, str(self.facts.get(name, ""))).lower()

    def call(self, function: str, word: str) -> int:
        raise Unworkable(f"it can't use {function}()")

    def roll(self, dice: str) -> int:
        raise Unworkable("it can't roll dice")


@per_rules
def item_weight(rules: Rules, key: str, usual: int) -> int:
    kind = rules.gear[key]
    sort = kind.kind if isinstance(kind, ItemKind) else type(kind).__name__
    facts: dict[str, int | str] = {"item": key, "kind": sort, "hands": getattr(kind, "hands", 0)}
    return _ruled(rules, "item_weight", usual, facts, {})


def load_limit(rules: Rules, sheet: dict[str, int | str], kept: dict[str, int], usual: int) -> int:
    """`sheet` has a member's facts, and `kept` their trackers."""
    own = {key: kept.get(key, one.first) for key, one in rules.trackers.items() if one.each}
    rungs = {key: str(rules.trackers[key].said(value)) for key, value in own.items()}
    return _ruled(rules, "load_limit", usual, {**sheet, **own}, rungs)


def _ruled(rules: Rules, ruling: str, usual: int, facts: dict[str, int | str], words: dict[str, str]) -> int:
    """The last procedure is asked first. One that can't be worked out gives no answer."""
    scope = _Given({**vocabulary.settings(rules), **facts, "usual": usual}, words)
    for key in reversed(rules.procedures_at[ruling]):
        procedure = rules.procedures[key]
        with suppress(Unworkable):
            if not procedure.test or vocabulary.ready(rules, procedure.test)(scope):
                for answer in _answers(rules, procedure.do, scope):
                    return max(0, answer)
    return usual


def _answers(rules: Rules, steps: fx.Effects, scope: _Given) -> Iterator[int]:
    for step in steps:
        if isinstance(step, fx.Answer):
            yield vocabulary.ready(rules, step.value)(scope)
        elif isinstance(step, fx.If):
            yield from _answers(
                rules, step.then if vocabulary.ready(rules, step.test)(scope) else step.otherwise, scope
            )
