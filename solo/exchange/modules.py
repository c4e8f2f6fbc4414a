"""Opens a module: a shipped name, a YAML file with whatever it extends, or a One Page Dungeon export."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from solo.english import counted
from solo.errors import InputError, suggestion
from solo.exchange import module_writer, overlays, watabou
from solo.exchange.mining import mined
from solo.generate import modules
from solo.generate.modules.faults import ModuleFault
from solo.generate.things import missing
from solo.rulebook import scalars
from solo.rulebook.loader import MAX_EXTENDS, check_chain, content_dir, lay, read_node
from solo.rulebook.nodes import Node, as_node, compose
from solo.rulebook.schema import Rules
from solo.rulebook.schema.modules import Module
from solo.rulebook.text import read_text


@cache
def shipped() -> dict[str, Path]:
    return {path.stem: path for path in sorted((content_dir() / "modules").glob("*.yaml"))}


def open_module(rules: Rules, name_or_path: str | Path) -> tuple[Rules, Module]:
    """The rules with the module's own content added, and a module that is known to build."""
    path = _find(str(name_or_path), Path())
    try:
        rules, node = _gather(rules, path, ())
        module = read_node(node, Module, rules)
        try:
            modules.check(rules, module)
        except ModuleFault as fault:
            raise node.at(*fault.place).error(fault.cause, fault.fix) from None
    except InputError as error:
        error.file = error.file or str(path)
        raise
    return (mined(rules, module) if module.mine else rules), module


def check_module(rules: Rules, path: str | Path) -> str:
    """What a sound module turned out to be."""
    rules, module = open_module(rules, path)
    rooms = [replace(room, text=f"{room.text} {room.note}") for room in module.rooms.values()]
    return f"a module of {counted(len(rooms), 'room')}{missing.warning(rules, rooms)}"


def is_module(path: str | Path) -> bool:
    """Whether a file has rooms of its own, or extends one that has."""
    return any(keys & {"rooms", "rects", "reskin", "keep", "mine"} for _, keys in _lineage(str(path)))


def _lineage(name: str) -> Iterator[tuple[Path, set[str]]]:
    """Each file of a chain of `extends` with its top-level keys, as far as they can be read."""
    folder = Path()
    with suppress(InputError):
        for _ in range(MAX_EXTENDS):
            path = _find(name, folder)
            text = read_text(path)
            pairs = {"rects": Node("")} if _is_export(path, text) else compose(text, str(path)).value
            yield path, set(pairs) if isinstance(pairs, dict) else set()
            if not isinstance(pairs, dict) or "extends" not in pairs:
                return
            name, folder = scalars.text(pairs["extends"], "extends"), path.parent


def _find(name: str, folder: Path) -> Path:
    if name in shipped():
        return shipped()[name]
    given = folder / os.path.expanduser(name)  # noqa: PTH111 (Path's version raises for an unknown user)
    for path in (given, *(Path(f"{given}{suffix}") for suffix in (".yaml", ".yml", ".json"))):
        if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 (these never raise)
            return path
    raise InputError(f"There is no module or file called {name!r}.", fix=suggestion(name, shipped()))


def _is_export(path: Path, text: str) -> bool:
    """JSON is YAML too, so a module of ours may be written in it."""
    if re.match(r"\s*\{", text) and '"rects"' in text:
        return True
    return path.suffix.lower() == ".json" and not re.search(r'"(rooms|extends)"', text)


def _gather(rules: Rules, path: Path, chain: tuple[Path, ...]) -> tuple[Rules, Node]:
    """The file laid over all that it extends. `chain` holds the files that are waiting for this one."""
    if path.resolve() in chain:
        raise InputError(f"A module can't extend itself: {' extends '.join(p.name for p in (*chain, path))}.")
    check_chain(chain)
    text = read_text(path)
    if _is_export(path, text):
        return rules, as_node(module_writer.plain(watabou.read_export(rules, text, str(path))), str(path))
    node = compose(text, str(path))
    if not isinstance(node.value, dict):
        raise scalars.misfit(node, "A module", "a mapping, with 'rooms:' in it")
    own = dict(node.value)
    parent, additions, theme = (own.pop(key, None) for key in ("extends", "rules", "reskin"))
    node, base = overlays.with_named_doors(Node(own, node.file, node.line)), None
    if parent:
        try:
            found = _find(scalars.text(parent, "extends"), path.parent)
            rules, base = _gather(rules, found, (*chain, path.resolve()))
        except InputError as error:
            raise (error if error.file else parent.error(error.cause, error.fix)) from None
    if additions:
        if not isinstance(additions.value, dict) or "extends" in additions.value:
            cause = "A module's `rules` lists changes to the rules, and can't name a rule set."
            raise additions.error(cause, "Choose the rule set with --rules.")
        rules = lay(additions, rules)
    if base is None:
        return rules, overlays.reskinned(node, theme) if theme else node
    return rules, overlays.laid_over(overlays.reskinned(base, theme) if theme else base, node)
