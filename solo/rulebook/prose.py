"""Checks the placeholders in lines of prose."""

import re
from collections.abc import Iterator

from solo.rulebook import released
from solo.rulebook.labels import PLACEHOLDER
from solo.rulebook.nodes import Node

_STYLES = (None, "a", "s", "or", "+", ",")


def _prose(rule_file: Node) -> dict[str, Node]:
    prose = rule_file.value.get("prose") if isinstance(rule_file.value, dict) else None
    return prose.value if prose and isinstance(prose.value, dict) else {}


def lines_in(rule_file: Node) -> Iterator[tuple[str, Node]]:
    """Each key under `prose`, with each of its variants."""
    for key, node in _prose(rule_file).items():
        for variant in node.value if isinstance(node.value, list) else [node]:
            yield key, variant


def facts_in(text: str) -> list[str]:
    return [fact for fact, _ in PLACEHOLDER.findall(text)]


def check_placeholders(rule_file: Node) -> None:
    for key, variant in lines_in(rule_file):
        rest = PLACEHOLDER.sub(lambda found: "" if found[2] in _STYLES else found[0], str(variant.value))
        if stray := re.search(r"\{[^{}]{0,30}\}?|\}", rest):
            fix = "Write {name}; or {name:a} for a or an, {n:s} for a plural and {n:+} for a sign."
            raise variant.error(f"prose.{key} has the broken placeholder {stray[0]!r}.", fix)


def respell(rule_file: Node) -> None:
    """Give its lines of prose today's keys."""
    released.rename_prose(_prose(rule_file))
