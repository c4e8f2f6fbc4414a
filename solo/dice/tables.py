"""Random tables: ranges of a roll, each with a result."""

from msgspec import Struct

from solo.dice.notation import Notation


class Row(Struct, frozen=True, array_like=True):
    low: int
    high: int
    result: str


class Table(Struct, frozen=True):
    """Rows in rising order, which cover every total of `dice` once."""

    dice: Notation
    rows: tuple[Row, ...]

    def at(self, total: int) -> str:
        """The result for a total. A modified roll past either end gets the nearest row."""
        for row in self.rows:
            if total <= row.high:
                return row.result
        return self.rows[-1].result
