"""Makes a table from ranges as books print them: `01-33`, `91-00`, `96+`, `5 or less`, `-3 to -1`."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from solo.dice.notation import MAX_SIDES, Notation, is_notation, parse, plain_die, single_die, span
from solo.dice.odds import dice_odds
from solo.dice.pools import Pool, digit_faces
from solo.dice.tables import Row, Table
from solo.errors import InputError

MAX_ROWS = 10_000

DASH = "[-‐‑‒–—―−﹣－]"


def _range(number: str) -> str:
    return (
        rf"(?:(?P<low>{number})\s*(?P<to>{DASH}{{1,2}}|to|\.\.\.?|…|~)\s*(?P<high>{number})"
        rf"|(?P<least>{number})(?:\+|\s+\+(?!\S)|\s+(?:or|and)\s+(?:more|higher|above|over|up)\b)"
        rf"|(?P<most>{number})\s+(?:or|and)\s+(?:less|lower|below|under)\b"
        rf"|(?:≥|>=)\s*(?P<from>{number})|(?:≤|<=)\s*(?P<until>{number})"
        rf"|(?P<only>{number}))"
    )


RANGE = _range("[0-9]{1,7}")  # For running text, where a dash may be a bullet and `+1` a sword's.
SIGNED_RANGE = _range(rf"(?:{DASH}|\+)?[0-9]{{1,7}}")
_RANGE = re.compile(rf"\s*{SIGNED_RANGE}\s*[%.)]?\s*", re.IGNORECASE)

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100, 1000)
_ODD_SIDES = (2, 3, 5, 7, 14, 16, 24, 30, 50, 200, 10_000)
_SEVERAL = (
    (2, 6),
    (2, 4),
    (2, 8),
    (2, 10),
    (2, 12),
    (2, 20),
    (3, 6),
    (3, 4),
    (3, 8),
    (3, 10),
    (4, 6),
    (4, 4),
)


class Written(NamedTuple):
    """One row as it stands in a file."""

    range: str
    result: str
    line: int = 0


class _Band(NamedTuple):
    """None is an open end."""

    low: int | None
    high: int | None
    row: Written


def is_range(text: str) -> bool:
    return _RANGE.fullmatch(text) is not None


def ends(text: str) -> tuple[int, int] | None:
    """The lowest and highest number that a range names, or None if it is no good range."""
    try:
        low, high, _ = _band(Written(text, ""))
    except InputError:
        return None
    numbers = [number for number in (low, high) if number is not None]
    return numbers[0], numbers[-1]


def even_table(results: Sequence[str]) -> Table:
    """Bare results, each as likely as the next."""
    _count(len(results))
    return Table(plain_die(len(results)), tuple(Row(n, n, result) for n, result in enumerate(results, 1)))


def ranged_table(rows: Sequence[Written], dice: str = "") -> Table:
    """Refuses a gap or an overlap. Without `dice`, they are worked out from the lowest and highest number."""
    _count(len(rows))
    bands = [_band(row) for row in rows]
    if dice and single_die(dice) and any(band.low == 0 and band.high for band in bands):
        dice += "-1"  # A d100 table that runs 00-99.
    bands = _wrap_zero(bands, dice)
    bands.sort(key=lambda band: (band.low is not None, band.low or 0))
    dice = dice or _likely_dice(bands)
    least, most = span(dice)
    term = parse(dice)
    digits = isinstance(term, Pool) and term == Pool(1, term.sides, "digits")
    made: list[Row] = []
    wanted = least
    for at, (low, high, row) in enumerate(bands):
        if at and (low is None or bands[at - 1].high is None or low <= made[-1].high):
            other = bands[at - 1].row
            raise overlap(row, other)
        low = least if low is None else low
        high = max(most, low) if high is None else high
        if low > most or high < least or (digits and not {low, high} <= set(_totals(dice))):
            cause = f"{dice} can't roll {row.range}."
            raise InputError(cause, line=row.line, fix="Mend the range, or name other dice.")
        if low > wanted and (wanted := _next_total(dice, wanted)) < low:
            raise _gap(wanted, low - 1, row)
        made.append(Row(low, high, row.result))
        wanted = high + 1
    if wanted <= most:
        raise _gap(_next_total(dice, wanted), most, bands[-1].row, f" The dice are {dice}.")
    if made[0].low < least or made[-1].high > most:
        row = bands[0 if made[0].low < least else -1].row
        raise InputError(f"{dice} can't roll all of {row.range}.", line=row.line, fix="Mend the range.")
    return Table(Notation(dice), tuple(made))


@lru_cache(maxsize=16)
def _totals(dice: str) -> list[int]:
    try:
        return list(dice_odds(dice))
    except InputError:
        return []  # There are too many to count, so any number might come up.


def _next_total(dice: str, wanted: int) -> int:
    """A table need not cover what its dice can't roll, such as 17 on a d66 or 6 on an exploding d6."""
    totals = _totals(dice)
    at = bisect_left(totals, wanted)
    return totals[at] if at < len(totals) else wanted


def overlap(row: Written, other: Written) -> InputError:
    cause = f"The range {row.range} overlaps {other.range} (line {other.line})."
    return InputError(cause, line=row.line, fix="Give each number to one row only.")


def _count(rows: int) -> None:
    if not rows:
        raise InputError("The table has no rows.", fix="Give a range and a result on each line.")
    if rows > MAX_ROWS:
        raise InputError(f"The table has more than the limit of {MAX_ROWS:,} rows.")


def _gap(low: int, high: int, near: Written, note: str = "") -> InputError:
    missing = str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}"
    fix = "Add a row or widen a range; or, if other dice are meant, name them (dice: 2d6)."
    return InputError(f"The table has a gap: no row covers {missing}.{note}", line=near.line, fix=fix)


def _number(text: str) -> int:
    return int(re.sub(DASH, "-", text))


def _band(row: Written) -> _Band:
    found = _RANGE.fullmatch(row.range)
    if not found:
        raise InputError(
            f"{row.range!r} is not a range.", line=row.line, fix="Write it like 7, 01-33 or 96+."
        )
    if only := found["only"]:
        return _Band(_number(only), _number(only), row)
    if least := found["least"] or found["from"]:
        return _Band(_number(least), None, row)
    if most := found["most"] or found["until"]:
        return _Band(None, _number(most), row)
    low, high = _number(found["low"]), _number(found["high"])
    if low < 0 and re.fullmatch(DASH * 2, found["to"]):
        high = -high  # In -3--1 the second dash is a sign, though 1--3 is only a long dash.
    if low > 0 and not high:
        high = 10 ** max(len(found["high"]), len(str(low)))
    if low > high:
        cause = f"The range {row.range} runs backwards."
        raise InputError(cause, line=row.line, fix="Put the lower number first.")
    return _Band(low, high, row)


def _wrap_zero(bands: list[_Band], dice: str) -> list[_Band]:
    """A lone `00` is the top of a percentile die, and a last `0` the top of a d10."""
    if dice and span(dice)[0] <= 0:
        return bands
    for at, band in enumerate(bands):
        zeros = band.row.range.count("0")
        if band.low == band.high == 0 and (zeros > 1 or dice or (at and bands[at - 1].high == 9)):
            bands[at] = _Band(10**zeros, 10**zeros, band.row)
    return bands


def _likely_dice(bands: list[_Band]) -> str:
    first, last = bands[0], bands[-1]
    numbers = [n for band in bands for n in (band.low, band.high) if n is not None]
    top = max(numbers)
    if top > MAX_SIDES:
        raise InputError(f"The table runs past the limit of {MAX_SIDES:,}.", line=last.row.line)
    if first.low is None or first.low < 0:
        cause = f"The range {first.row.range} doesn't show which dice to roll."
        raise InputError(cause, line=first.row.line, fix="Name them, as in dice: 2d6 or dice: 4dF.")
    for faces in (digit_faces(2), digit_faces(3)):
        if first.low == faces[0] and top > faces[-1] * 0.76 and set(numbers) <= set(faces):
            return f"d{faces[-1]}"
    for number, sides in _SEVERAL:
        if first.low == number and (top == number * sides or (last.high is None and top < number * sides)):
            return f"{number}d{sides}"
    counted = len(bands) > 1 and all(band.low == band.high for band in bands) and top != 99
    start = 1 if first.low else 0
    sides = top + 1 - start
    if last.high is None or not (counted or sides in _ODD_SIDES or sides <= 12):
        sides = next((usual for usual in _USUAL_SIDES if usual >= sides), sides)
    return plain_die(sides) + ("" if start else "-1")


@lru_cache(maxsize=1024)
def result_table(ranges: tuple[str, ...], rolled: str) -> Table:
    """A table whose results are its own ranges. Past a closed end, which dice can't reach, it gives ""."""
    rows = [Written(text, text) for text in ranges]
    if is_notation(rolled):
        return ranged_table(rows, rolled)
    _count(len(rows))
    bands = [_band(row) for row in rows]
    numbers = [number for band in bands for number in (band.low, band.high) if number is not None]
    low, high = min(numbers), max(numbers)
    table = ranged_table(rows, f"{plain_die(high - low + 1)}{low - 1:+}")
    below = (Row(low - 1, low - 1, ""),) * all(band.low is not None for band in bands)
    above = (Row(high + 1, high + 1, ""),) * all(band.high is not None for band in bands)
    return Table(table.dice, below + table.rows + above)
