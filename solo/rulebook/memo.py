"""Keeping what has been worked out from the rules alone."""

from collections.abc import Callable
from typing import TypeVar

from solo.rulebook.schema import Rules

K = TypeVar("K")
T = TypeVar("T")

MOST_REMEMBERED = 16_384


def remembered(rules: Rules, work_out: Callable[[Rules, K], T], key: K, most: int = MOST_REMEMBERED) -> T:
    """`work_out` must depend on nothing but the rules and the key. After `most` keys, all are dropped."""
    try:
        found: T = rules.memo[work_out][key]
    except KeyError:
        known = rules.memo.setdefault(work_out, {})
        if len(known) >= most:
            known.clear()
        found = known[key] = work_out(rules, key)
    return found
