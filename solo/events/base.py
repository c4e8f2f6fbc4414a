"""What all events share."""

import re
from functools import cache
from typing import ClassVar, Literal

from msgspec import Struct

Tone = Literal["plain", "room", "danger", "good", "quiet"]


@cache
def _snake(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Event(Struct, tag_field="type", tag=_snake, gc=False):
    """A fact of play. `TrapFired` has the type `trap_fired`.

    It is told with a line of the rules' `prose`, filled from its fields. The line's key is the type, or
    `type.how` if the event has a field called `how` that isn't empty.
    """

    secret: ClassVar[bool] = False
    tone: ClassVar[Tone] = "plain"

    @property
    def type(self) -> str:
        return _snake(self.__class__.__name__)
