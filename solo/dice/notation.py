"""Dice as people write them: `d20`, `3D6 + 2`, `d%`, `d66`, `4d6kh3`, `(2d6+1)x10`, `1d8/2 [fire]`."""

import re
from functools import lru_cache
from math import prod
from typing import Literal, NamedTuple, NewType, NoReturn

from solo.dice import modifiers
from solo.dice.pools import Pool as Pool
from solo.dice.pools import Roller, pool_span, rolled
from solo.errors import InputError

Notation = NewType("Notation", str)

MAX_LENGTH = 200
MAX_DICE = 1_000
MAX_SIDES = 1_000_000
MAX_TOTAL = 10**12
MAX_BRACKETS = 10

LABEL = re.compile(r"(?<=[\w%!)])\s*\[[^\[\]]*\](?!\()")

_SIGNS = str.maketrans({"×": "*", "·": "*", "÷": "/", "≥": ">=", "≤": "<="} | dict.fromkeys("‐‑‒–—―−", "-"))
_COMMAND = re.compile(r"^\s*/r(?:oll)?\s")
_NUMBER = re.compile(r"\d+", re.ASCII)
_PLAIN = Pool(1, 1)[2:]
_LEFT_OVER = dict.fromkeys(
    "r!k", "After a die come rerolls, explosions, keeps and a count, as in 4d6r1!!kh3."
)
_LEFT_OVER |= dict.fromkeys("<>=", "A comparison counts dice, so it comes straight after them: 6d10>=7.")

Rounding = Literal["floor", "ceil", "round"]
_ROUNDINGS: tuple[Rounding, ...] = ("floor", "ceil", "round")


class Sum(NamedTuple):
    parts: tuple["Term", ...]


class Product(NamedTuple):
    parts: tuple["Term", ...]


class Quotient(NamedTuple):
    above: "Term"
    below: int
    rounding: Rounding = "floor"

    def of(self, total: int) -> int:
        lift = {"floor": 0, "ceil": self.below - 1, "round": self.below // 2}[self.rounding]
        return (total + lift) // self.below


Term = int | Pool | Sum | Product | Quotient


def evaluate(notation: str, die: Roller) -> int:
    """The total of `notation`, where `die(sides)` gives each face in turn."""
    return _total(parse(notation), die)


def _total(term: Term, die: Roller) -> int:
    if isinstance(term, Pool):
        if term[2:] != _PLAIN:
            return rolled(term, die)
        return die(term.sides) if term.number == 1 else sum([die(term.sides) for _ in range(term.number)])
    if isinstance(term, int):
        return term
    if isinstance(term, Quotient):
        return term.of(_total(term.above, die))
    totals = [part if isinstance(part, int) else _total(part, die) for part in term.parts]
    return sum(totals) if isinstance(term, Sum) else prod(totals)


@lru_cache(maxsize=1024)
def span(notation: str) -> tuple[int, int]:
    """The lowest and the highest total."""
    return _span(parse(notation))


def midpoint(notation: str) -> float:
    """Halfway between its lowest and highest totals: the mean of plain dice."""
    return sum(span(notation)) / 2


def _span(term: Term) -> tuple[int, int]:
    if isinstance(term, int):
        return term, term
    if isinstance(term, Pool):
        return pool_span(term)
    if isinstance(term, Quotient):
        low, high = _span(term.above)
        return term.of(low), term.of(high)
    spans = [_span(part) for part in term.parts]
    if isinstance(term, Sum):
        return sum(low for low, _ in spans), sum(high for _, high in spans)
    low = high = 1
    for ends in spans:
        corners = [a * b for a in (low, high) for b in ends]
        low, high = min(corners), max(corners)
    return low, high


@lru_cache(maxsize=1024)
def single_die(notation: str) -> int:
    """The sides of a plain single die such as `d100`, or 0 for anything else."""
    term = parse(notation)
    return term.sides if isinstance(term, Pool) and term == Pool(1, term.sides) else 0


def plain_die(sides: int) -> Notation:
    """One die with this many sides. `d66` means tens and units, so a 66-sided die is written `d066`."""
    return Notation(f"d0{sides}" if sides in (66, 666) else f"d{sides}")


def is_dice(text: str) -> bool:
    """Whether `text` is good notation with at least one die in it."""
    return is_notation(text) and bool(modifiers.DICE.search(_squeezed(text)))


def other_readings(notation: str) -> list[str]:
    """How each part was read that another roller would read otherwise."""
    found = modifiers.DICE.finditer(_squeezed(notation))
    return list(dict.fromkeys(note for dice in found for note in modifiers.other_readings(dice)))


def refuse_loose_signs(notation: str) -> None:
    """For dice in a file, where nobody is there to be told how they were read."""
    for dice in modifiers.DICE.finditer(_squeezed(notation)):
        for doubt in modifiers.loose_signs(dice):
            raise InputError(f"{notation!r} can be read in two ways.", fix=doubt)


def _unlabelled(notation: str) -> str:
    return LABEL.sub(" ", _COMMAND.sub("", notation.lower()))


def _squeezed(notation: str) -> str:
    return "".join(_unlabelled(notation).translate(_SIGNS).split())


@lru_cache(maxsize=1024)
def parse(notation: str) -> Term:
    if len(notation) > MAX_LENGTH:
        raise InputError(f"These dice are longer than the limit of {MAX_LENGTH} characters.")
    return _Parser(notation).whole()


class _Parser:
    """Sums of products of dice, numbers and brackets."""

    def __init__(self, notation: str) -> None:
        self.notation = notation
        self.text = _squeezed(notation)
        self.at = 0
        self.dice = 0

    def whole(self) -> Term:
        if re.search(r"\d\s+\d", _unlabelled(self.notation)):
            self.refuse("two numbers have no sign between them")
        if re.search(r"\d\s+d\s*\d", _unlabelled(self.notation).partition("d")[2]):
            self.refuse("two dice have no sign between them", "Add them with +, or drop some with dl1.")
        try:
            term = self.sum(0)
        except modifiers.Unreadable as error:
            self.refuse(error.cause, error.fix)
        if rest := self.text[self.at :]:
            self.refuse(f"{rest!r} is left over", _LEFT_OVER.get(rest[0], "") if self.dice else "")
        if max(map(abs, _span(term))) > MAX_TOTAL:
            raise InputError(f"{self.notation!r} can come to more than the limit of {MAX_TOTAL:,}.")
        return term

    def refuse(self, cause: str, fix: str = "") -> NoReturn:
        fix = fix or "Write dice like d20, 3d6+2, 4d6kh3, d% or 2d6x10."
        raise InputError(f"{self.notation!r} is not dice notation: {cause}.", fix=fix)

    def take(self, signs: str) -> str:
        sign = self.text[self.at : self.at + 1]
        if not sign or sign not in signs:
            return ""
        self.at += 1
        return sign

    def sum(self, depth: int) -> Term:
        parts: list[Term] = []
        sign = "+"
        while sign:
            if self.take("+-") == "-":
                sign = "+" if sign == "-" else "-"
            part = self.product(depth)
            if sign == "-":
                part = -part if isinstance(part, int) else Product((-1, part))
            parts.append(part)
            sign = self.take("+-")
        return parts[0] if len(parts) == 1 else Sum(tuple(parts))

    def product(self, depth: int) -> Term:
        parts = [self.factor(depth)]
        while sign := self.take("*x/"):
            if sign == "x" and self.text.startswith("-", self.at):
                self.refuse("x- could multiply or explode", "Write *(-1) to multiply, or !-1 to explode.")
            part = self.factor(depth)
            if sign != "/":
                parts.append(part)
            elif isinstance(part, int) and part > 0:
                parts = [Quotient(parts[0] if len(parts) == 1 else Product(tuple(parts)), part)]
            else:
                self.refuse("dice can be divided only by a whole number above 0", "Write it like 1d8/2.")
        return parts[0] if len(parts) == 1 else Product(tuple(parts))

    def factor(self, depth: int) -> Term:
        for rounding in _ROUNDINGS:
            if self.text.startswith(f"{rounding}(", self.at):
                self.at += len(rounding)
                return self.rounded(self.factor(depth), rounding)
        if self.take("("):
            if depth == MAX_BRACKETS:
                raise InputError(f"{self.notation!r} nests brackets past the limit of {MAX_BRACKETS}.")
            term = self.sum(depth + 1)
            if not self.take(")"):
                self.refuse("a bracket is not closed")
            return term
        token = modifiers.DICE.match(self.text, self.at) or _NUMBER.match(self.text, self.at)
        if not token:
            rest = self.text[self.at :]
            self.refuse(f"a die or a number must come {f'in place of {rest!r}' if rest else 'at the end'}")
        self.at = token.end()
        return int(token[0]) if token.re is _NUMBER else self.pool(token)

    def rounded(self, term: Term, rounding: Rounding) -> Term:
        if not isinstance(term, Quotient) or _divides(term.above):
            self.refuse(f"{rounding}() must hold one division", f"Write it like {rounding}((2d6+1)/2).")
        return term._replace(rounding=rounding)

    def pool(self, token: re.Match[str]) -> Term:
        pool = modifiers.bare_pool(token)
        self.dice += pool.number
        if self.dice > MAX_DICE:
            raise InputError(f"{self.notation!r} rolls more than the limit of {MAX_DICE:,} dice.")
        if pool.sides > MAX_SIDES:
            raise InputError(f"{self.notation!r} has a die with more than the limit of {MAX_SIDES:,} sides.")
        pool = modifiers.modified(pool, token)
        return pool if pool.number else 0


def _divides(term: Term) -> bool:
    return isinstance(term, Quotient) or (isinstance(term, Sum | Product) and any(map(_divides, term.parts)))


@lru_cache(maxsize=1024)
def is_notation(text: str) -> bool:
    try:
        parse(text)
    except InputError:
        return False
    return True
