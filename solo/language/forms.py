"""A form is one way to type a verb, such as `go {target:exit}`: words, and slots for names."""

import re
from dataclasses import dataclass

_OPTIONAL = re.compile(r"\s*\[[^\]]*\]")
_OTHER_WORDS = re.compile(r"(\{[^}]*\})|\|[\w'-]+")


@dataclass(frozen=True, slots=True)
class FormSlot:
    field: str
    kinds: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Form:
    verb: str
    parts: tuple[str | FormSlot, ...]
    literals: int
    main: bool  # It begins with the word by which its verb is known.
    needs: frozenset[str]  # Words that a line must hold, even if it stops short.


def slot_of(match: re.Match[str]) -> FormSlot:
    kinds = match[2] or ("member" if match[1] == "who" else "")
    return FormSlot(match[1], tuple(kinds.split("|")) if kinds else ())


def plainest_form(form: str) -> str:
    """A form with the first of each set of alternatives, and without its optional words."""
    return _OTHER_WORDS.sub(lambda match: match[1] or "", _OPTIONAL.sub("", form)).strip()
