"""Work in progress while the party explores."""

from typing import ClassVar

from solo.state.commands import Command
from solo.state.step import Step


class Later(Step):
    """A command that waits for a walk or for a new turn."""

    interruptible: ClassVar[bool] = True
    command: Command


class Over(Step):
    how: str


ExploringStep = Later | Over
