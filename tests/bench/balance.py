"""Checks the game's claim, that skill is knowing when to search.

python -m tests.bench.balance [SEEDS]
"""

import sys

import solo
from solo.lab.simulate import wording

SURVIVAL = (0.75, 0.92)
MOST_STALLS = 0.005


def main(seeds: int = 2000) -> int:
    found = solo.simulate("standard", ["reader", "reckless", "paranoid"], n=seeds, jobs=0)
    for result in found.results:
        print(result.bot)
        for name in ("survived", "prize_home", "gold_home", "deaths", "turns", "traps_fired", "stalled"):
            share, one = name in ("survived", "prize_home", "stalled"), result.metrics[name]
            print(f"  {name:12} {wording.mean(one, share):>7} ({wording.interval(one, share)})")
    reader = found.results[0].metrics
    claims = {"reader survives 75–92% of delves": SURVIVAL[0] <= reader["survived"].mean <= SURVIVAL[1]}
    for other, difference in zip(found.results[1:], found.differences, strict=False):
        gap = difference.metrics["gold_home"]
        apart = reader["gold_home"].low > other.metrics["gold_home"].high
        claim = f"reader brings home more gold than {other.bot}, by {-gap.high:.0f} to {-gap.low:.0f} gp"
        claims[claim] = gap.high < 0 and apart
    claims["under 0.5% of runs stall"] = all(r.metrics["stalled"].mean < MOST_STALLS for r in found.results)
    for claim, holds in claims.items():
        print("holds" if holds else "FAILS", claim)
    return not all(claims.values())


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
