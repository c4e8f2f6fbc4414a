"""Reads the rows, once it is known what each column is."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, product, zip_longest
from math import gcd, lcm, prod

from solo.dice.notation import MAX_SIDES, Notation, plain_die, single_die, span
from solo.dice.odds import dice_odds
from solo.dice.ranges import MAX_ROWS, Written, ends, even_table, overlap, ranged_table
from solo.dice.tables import Row, Table
from solo.errors import InputError
from solo.rulebook.table_files.columns import Layout
from solo.rulebook.table_files.found import Question
from solo.rulebook.table_files.lines import Line
from solo.rulebook.table_files.words import (
    bands,
    dice_in,
    is_dash,
    is_date,
    is_rolled,
    joins,
    ranges_in,
    weight_of,
)

ANY_COLUMN = -1


def read_rows(layout: Layout, choice: int | None, given: str | None) -> Table:
    """`choice` is a place among `layout.choices`, and `given` the dice that the user named."""
    grid, numbers = layout.grid, layout.ranges or layout.weights
    if not grid.body:
        return even_table([])
    if choice == ANY_COLUMN and not numbers[1:]:
        return _any_cell(layout, given)
    if numbers[1:] and choice in (None, ANY_COLUMN):
        raise _which(layout, "This table is rolled in a different way in each of several columns.")
    if choice is None and _has_ranges_along_the_top(layout):
        return _two_way(layout, given)
    by = numbers[choice or 0] if numbers[1:] else next(iter(numbers), None)
    columns = layout.joined if choice is None or numbers[1:] else [layout.choices[choice]]
    body = [line for line in grid.body if by is None or _can_come_up(line.at(by), bool(numbers[1:]))]
    body = _without_breaks(body, by) if by is not None and layout.ranges else body
    if by is None:
        results = [text for line in body if (text := _result(line, columns, ""))]
        return _spread(results, given or named_dice(grid.above), grid.above)
    blank = "—" if choice is not None and layout.results[1:] else None
    if layout.weights:
        return weighted([(_weight(line, by), _result(line, columns, blank)) for line in body])
    rows = [row for line in body for row in _written(line, by, _result(line, columns, blank))]
    named = dice_in(grid.name(by))
    modified = bool(re.search(r"[+±] ?[^\W\d]|\bmod", grid.name(by)))
    return on_dice(rows, given or named or named_dice(grid.above), bool(given) or modified)


def _which(layout: Layout, cause: str) -> Question:
    names = ", ".join(f"{n} {layout.grid.name(at)}".strip() for n, at in enumerate(layout.choices, 1))
    return Question(cause, line=layout.grid.body[0].number, fix=f"Choose with --column: {names}.")


def _can_come_up(cell: str, among_several: bool) -> bool:
    return not is_dash(cell) and bool(cell or not among_several)


def _without_breaks(body: list[Line], by: int) -> list[Line]:
    """Between rows, a lone label is a heading, and a row with no range carries on the one above.

    If it had only lost its range, the gap will show.
    """
    rows: list[Line] = []
    for line in body[:-1]:
        if rows and not line.at(by):
            cells = zip_longest(rows[-1].cells, line.cells, fillvalue="")
            rows[-1] = rows[-1]._replace(cells=tuple(f"{above} {below}".strip() for above, below in cells))
        elif line.filled > 1 or not line.at(by)[:1].isalpha():
            rows.append(line)
    return rows + body[-1:]


def _result(line: Line, columns: Sequence[int], blank: str | None) -> str:
    result = ", ".join(cell for at in columns if (cell := line.at(at))) or blank
    if result is None:
        raise InputError("This row has no result.", line=line.number, fix="Give it one, such as 'nothing'.")
    return result


def _written(line: Line, column: int, result: str) -> list[Written]:
    cell = line.at(column)
    if found := ranges_in(cell):
        return [Written(text, result, line.number) for text in found]
    if is_date(cell):
        cause = f"{cell!r} is a date: a spreadsheet has changed the range."
        raise InputError(cause, line=line.number, fix="Format the column as text, and type the range again.")
    if not is_rolled(cell):
        cause = f"{line.text[:60]!r} has no range."
        raise InputError(cause, line=line.number, fix="Give it one, such as 7, 01-33 or 96+.")
    return [Written(cell, result, line.number)]


def _weight(line: Line, column: int) -> Fraction:
    if (weight := weight_of(line.at(column))) is None:
        cause = f"The weight {line.at(column)[:60]!r} is not a number."
        raise InputError(cause, line=line.number, fix="Write it like 3, 0.5, 15% or 1/6.")
    return weight


def weighted(results: Sequence[tuple[Fraction, str]]) -> Table:
    """On the smallest die that gives each its share. Whole weights keep their own numbers."""
    results = [(weight, result) for weight, result in results if weight]
    even_table([result for _, result in results])  # It refuses too few rows, and too many.
    scale = lcm(*(weight.denominator for weight, _ in results))
    faces = [int(weight * scale) for weight, _ in results]
    shared = gcd(*faces) if sum(faces) > MAX_SIDES else 1
    tops = list(accumulate(count // shared for count in faces))
    if tops[-1] > MAX_SIDES:
        cause = f"These weights need a die with more than the limit of {MAX_SIDES:,} sides."
        raise InputError(cause, fix="Use smaller or rounder weights.")
    rows = zip([0, *tops], tops, results, strict=False)
    return Table(plain_die(tops[-1]), tuple(Row(low + 1, high, result) for low, high, (_, result) in rows))


def on_dice(rows: list[Written], dice: str, modified: bool = False) -> Table:
    """A table that is rolled with a modifier has rows that its bare dice can't reach."""
    if ";" in dice or any(";" in row.range for row in rows):
        return _digits(rows, dice)
    open_ended = any(re.search(r"[+<>≤≥]|less|more|under|over|lower|higher", row.range) for row in rows)
    try:
        return ranged_table(rows, dice)
    except InputError as error:
        reached = _reached(rows, *span(dice)) if dice and all(ends(row.range) for row in rows) else []
        overhangs = open_ended and "can't roll" in error.cause and len(reached) * 2 > len(rows)
        if reached and (modified or overhangs):
            return ranged_table(reached, dice)
        if "can't roll" in error.cause or "dice" in error.fix or "dice" in error.cause:
            error.fix = "Mend the ranges; or, if other dice are meant, name them with --dice."
        raise


def _reached(rows: list[Written], least: int, most: int) -> list[Written]:
    found = [(row, *(ends(row.range) or (least, most))) for row in rows]
    lowest, highest = min(low for _, low, _ in found), max(high for _, _, high in found)
    spans = [
        (row, least if low == lowest else low, most if high == highest else high) for row, low, high in found
    ]
    cut = [(row, max(low, least), min(high, most)) for row, low, high in spans]
    return [row._replace(range=f"{low} to {high}") for row, low, high in cut if low <= high]


def _digits(rows: list[Written], dice: str) -> Table:
    """Dice that are read side by side, each with its own range: `1-2;1-6`, or `14` for a d4 and a d8."""
    cells = [row.range.split(";") for row in rows]
    sides = [single_die(die) for die in dice.split(";")] if ";" in dice else []
    sides = sides or [
        max(high for _, high in bands(map(str.strip, column)) or [(0, 0)])
        for column in zip(*cells, strict=False)
    ]
    if not all(sides) or (size := prod(sides)) > MAX_ROWS:
        raise InputError(f"Dice read as digits must be single, and within the limit of {MAX_ROWS:,} rows.")
    base = 10 ** len(str(max(sides)))
    totals = [_as_number(faces, base) for faces in product(*(range(1, n + 1) for n in sides))]
    taken: dict[int, Written] = {}
    for row, digits in zip(rows, cells, strict=True):
        for total in _totals(row, digits, sides, totals, base):
            if (other := taken.setdefault(total, row)) is not row:
                raise overlap(row, other)
    if len(taken) < size:
        missing = next(total for total in totals if total not in taken)
        raise InputError(
            f"The table has a gap: no row covers {missing}.", line=rows[-1].line, fix="Add a row."
        )
    terms = [f"{plain_die(n)}x{base**at}".removesuffix("x1") for at, n in enumerate(reversed(sides))]
    notation = "d66" if sides == [6, 6] else "+".join(reversed(terms))
    return Table(Notation(notation), tuple(Row(total, total, taken[total].result) for total in totals))


def _as_number(faces: Sequence[int], base: int) -> int:
    return sum(face * base**at for at, face in enumerate(reversed(faces)))


def _totals(row: Written, digits: list[str], sides: list[int], totals: list[int], base: int) -> list[int]:
    found = [bands([digit.strip()]) for digit in digits]
    if len(found) == 1 and (inside := [n for n in totals if any(a <= n <= b for a, b in found[0])]):
        return inside
    if len(found) != len(sides) or any(
        a < 1 or b > n for band, n in zip(found, sides, strict=True) for a, b in band
    ):
        cause = f"{';'.join(f'd{n}' for n in sides)} can't roll {row.range}."
        raise InputError(cause, line=row.line, fix="Give a range for each die, such as 1-2;1-6.")
    faces = [[face for low, high in band for face in range(low, high + 1)] for band in found]
    return [_as_number(choice, base) for choice in product(*faces)]


def _has_ranges_along_the_top(layout: Layout) -> bool:
    names = [layout.grid.name(at) for at in layout.results]
    numbered = len(names) > 1 and all(map(ranges_in, names)) and joins(bands(names)) == 1
    return numbered and len(layout.ranges) == 1


def _two_way(layout: Layout, given: str | None) -> Table:
    """One die picks the row and another the column, if the dice say so. The columns might be levels."""
    grid, by = layout.grid, layout.ranges[0]
    dice = given or dice_in(grid.name(by)) or named_dice(grid.above)
    if dice != "d66" and ";" not in dice:
        question = _which(layout, "This table has numbers along its top as well as down its side.")
        question.fix += " Or roll both ways, as in --dice 'd6;d6'."
        raise question
    rows = [
        Written(f"{line.at(by)};{grid.name(at)}", _result(line, [at], None), line.number)
        for line in grid.body
        for at in layout.results
    ]
    return _digits(rows, "d6;d6" if dice == "d66" else dice)


def _any_cell(layout: Layout, given: str | None) -> Table:
    """Any column is as likely as the next."""
    if not layout.ranges + layout.weights:
        return even_table(
            [cell for line in layout.grid.body for at in layout.results if (cell := line.at(at))]
        )
    tables = [read_rows(layout, at, given) for at in range(len(layout.choices))]
    odds = dice_odds(tables[0].dice)
    return weighted([(chance, table.at(total)) for table in tables for total, chance in odds.items()])


def named_dice(above: Sequence[Line]) -> str:
    """From the header or the title, but not from a paragraph, which may speak of other rolls."""
    for line in reversed(above):
        for cell in line.cells:
            if len(cell.split()) <= 8 and not re.search(r"\w\. |\[\[", cell) and (dice := dice_in(cell)):
                return dice
    return ""


def _spread(results: list[str], dice: str, above: Sequence[Line]) -> Table:
    """Bare results under the name of dice must have a total each, or fill one die evenly."""
    table = even_table(results)
    if not dice or ";" in dice or single_die(dice) == len(results):
        return table
    sides = 36 if dice == "d66" else single_die(dice)
    least, most = span(dice)
    if not sides and most - least + 1 == len(results):
        return Table(Notation(dice), tuple(Row(n, n, result) for n, result in enumerate(results, least)))
    if not sides or sides % len(results):
        cause = f"The heading names {dice}, which these {len(results)} results don't share evenly."
        fix = f"Give each result its range, mend the list, or give --dice {table.dice}."
        raise InputError(cause, line=above[-1].number if above else 0, fix=fix)
    return table
