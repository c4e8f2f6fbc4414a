"""Keeping what has been worked out from the rules alone."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from solo.rulebook.schema import Rules

T = TypeVar("T")
Given = TypeVarTuple("Given")

MOST_KEPT = 16_384


def per_rules(work_out: Callable[[Rules, *Given], T]) -> Callable[[Rules, *Given], T]:
    """Like `functools.cache`, but the results live on the rules, which are too big to hash."""

    @wraps(work_out)
    def kept(rules: Rules, *given: *Given) -> T:
        try:
            found: T = rules.memo[work_out][given]
        except KeyError:
            known = rules.memo.setdefault(work_out, {})
            if len(known) >= MOST_KEPT:
                known.clear()
            found = known[given] = work_out(rules, *given)
        return found

    return kept
