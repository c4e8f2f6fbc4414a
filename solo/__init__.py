"""Solo: an old-school dungeon crawl for one person, and a laboratory for its rules.

The names below are its Python interface. Each is imported when it is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solo.lab.api import (
        Bot,
        Command,
        DeclaredStep,
        Delver,
        Game,
        InputError,
        NotAccepted,
        Results,
        View,
        load_rules,
        overlay,
        simulate,
        start,
    )

__all__ = [
    "Bot",
    "Command",
    "DeclaredStep",
    "Delver",
    "Game",
    "InputError",
    "NotAccepted",
    "Results",
    "View",
    "load_rules",
    "overlay",
    "simulate",
    "start",
]


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'solo' has no attribute {name!r}")
    return getattr(import_module("solo.lab.api"), name)


def __dir__() -> list[str]:
    return __all__
