"""Turning events into lines, and keeping stray characters out of both."""

import re
from collections.abc import Iterable

from solo.events.base import Event
from solo.events.fights import MemberOrdered
from solo.game.engine import Engine
from solo.language.narrator import narrate_all
from solo.rulebook.schema import Rules
from solo.ui.reply import Line

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def told(engine: Engine, events: Iterable[Event]) -> list[Line]:
    narrated = narrate_all(events, engine.rules, engine.game)
    return [Line(text, "secret" if event.secret else event.tone, event) for text, event in narrated]


def with_final_orders(lines: list[Line], rules: Rules) -> list[Line]:
    """Of the orders in one reply, each member's last is told, and only the very last asks for more."""
    orders = [(at, one.event) for at, one in enumerate(lines) if isinstance(one.event, MemberOrdered)]
    final = {event.who: at for at, event in orders}
    for at, event in orders if len(orders) > 1 else ():
        if at < len(lines) - 1:
            said = rules.label("order.given", who=event.who, order=event.order) * (final[event.who] == at)
            lines[at] = Line(said, lines[at].tone, event)
    return lines


def encodable(text: str) -> str:
    """Bytes that were not text in the system's encoding can't be saved as they came."""
    return _SURROGATE.sub("\ufffd", text)


def printable(text: str) -> str:
    """Text that can't steer a terminal."""
    return _CONTROL.sub(" ", encodable(text))
