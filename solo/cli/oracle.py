"""The argument and options that `solo roll` and `solo odds` share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

WHAT = """\b
WHAT is one of:
  dice          3d6+2, d%, d66, 4d6kh3, 2d6x100
  a table       door_state, reaction, or one of a house rule's own_tables
  a table file  text, Markdown, CSV or YAML
  a procedure   door, chest, find, disarm, build, attack, encounter"""

_OPTIONS = (
    click.argument("what", nargs=-1, required=True),
    click.option(
        "--declare", metavar="STEPS", help='door, chest: a declaration, such as "search lock, pick".'
    ),
    click.option("--party", metavar="P", help="door, chest: who declares it. By default, the usual party."),
    click.option(
        "--thief-level", type=click.IntRange(0, 10), help="The level of a thief; 0 for anyone else."
    ),
    click.option(
        "--modifier",
        type=click.IntRange(-100, 100),
        help="attack: all that is added to the d20. find, disarm, build: the ability modifier.",
    ),
    click.option(
        "--damage", type=click.IntRange(1, 100), metavar="DICE", help="build: how many damage dice."
    ),
    click.option("--turns", type=click.IntRange(1, 144), help="encounter: how many turns pass."),
    click.option("--json", "as_json", is_flag=True, help="Write JSON."),
)


def subject_options(command: F) -> F:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command
