"""The options that choose a dungeon, shared by the commands that make one."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from solo.errors import InputError

F = TypeVar("F", bound=Callable[..., Any])

_PURPOSE = "What the dungeon was built as, such as tomb or mine. By default the seed decides."
_HOLDER = "Who holds it now, such as goblins or cultists."


def theme_options(command: F) -> F:
    command = click.option("--holder", metavar="H", default="", help=_HOLDER)(command)
    return click.option("--purpose", metavar="P", default="", help=_PURPOSE)(command)


def refuse_theme(asked: object, prepared: object) -> None:
    if asked and prepared:
        raise InputError(
            "--purpose and --holder can't change a module, the tutorial or a campaign.",
            fix="Leave them out, or write `purpose:` and `holder:` in the module.",
        )


size_option = click.option(
    "--size", metavar="Z", default="small", help="micro, small (default), medium, large or endless."
)
threat_option = click.option(
    "--threat",
    metavar="T",
    default="",
    help="How hard the monsters are: 1 to 9, or a name such as low or dire. By default it suits the party.",
)
