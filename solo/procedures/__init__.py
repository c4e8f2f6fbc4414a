"""The rules at work: one module for each procedure in the book."""

from functools import cache
from importlib import import_module
from pkgutil import walk_packages


@cache
def register_all() -> None:
    """Import every procedure, so that each registers its verbs and steps."""
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
