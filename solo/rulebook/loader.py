"""Loads rule sets: the standard content, and the overlays that extend it."""

import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from solo.english import listed
from solo.errors import InputError, suggestion
from solo.rulebook import rules_cache, scalars
from solo.rulebook.finales_check import check_finales
from solo.rulebook.mentions import Mention, check_mentions, respell_mentions
from solo.rulebook.nodes import Node, as_node, compose
from solo.rulebook.prose import check_placeholders, respell
from solo.rulebook.puzzles_check import check_puzzles
from solo.rulebook.reading import REMOVE, reader
from solo.rulebook.removal import without_removed
from solo.rulebook.schema import Rules
from solo.rulebook.steps_check import check_steps
from solo.rulebook.text import read_text
from solo.rulebook.things_check import check_things
from solo.rulebook.town_check import check_town
from solo.rulebook.writing import key_steps, plain

S = TypeVar("S", bound=Struct)

MAX_EXTENDS = 20

_OVERLAY_FOLDERS = ("rules", "house-rules")
_NOT_STANDARD = (*_OVERLAY_FOLDERS, "modules", "examples")


def content_dir() -> Path:
    """Inside the package when installed, and beside it in a source checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "content" if (package / "content").is_dir() else package.parent / "content"


@cache
def shipped() -> dict[str, Path]:
    """The overlays that come with the game, by name."""
    folders = [content_dir() / folder for folder in _OVERLAY_FOLDERS]
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.yaml"))}


def is_standard_content(path: Path) -> bool:
    """Whether this is one of the files that are merged into `standard`."""
    return Path(os.path.realpath(path)) in standard_files()


@cache
def standard_files() -> list[Path]:
    root = content_dir()
    paths = sorted(root.rglob("*.yaml"), key=Path.as_posix)
    return [path for path in paths if path.relative_to(root).parts[0] not in _NOT_STANDARD]


def rule_names() -> list[str]:
    return ["standard", *shipped()]


def load_rules(name_or_path: str | Path = "standard") -> Rules:
    """A shipped rule set, which is read only once, or a file, which is read afresh."""
    found = _find(str(name_or_path), Path())
    return _shipped(found) if isinstance(found, str) else _laid(_layers(found, ()))


def overlay(rules: Rules, settings: Mapping[str, object]) -> Rules:
    """`rules` with each dotted key set to a value, as in {"turn.move_feet": 120}."""
    for key, given in settings.items():
        try:
            node = _setting(key, given)
            for name in reversed(key_steps(key)):
                node = Node({name: node})
            rules = lay(node, rules)
        except InputError as error:
            raise InputError(error.cause, fix=error.fix) from None
    return rules


def read_file(path: str | Path, kind: type[S], rules: Rules) -> S:
    """A party, a module or any other struct, whose references are checked against `rules`."""
    return read_node(read_yaml(path), kind, rules)


def read_yaml(path: str | Path) -> Node:
    return compose(read_text(path), str(path))


def read_node(node: Node, kind: type[S], rules: Rules, base: S | None = None) -> S:
    """With a `base`, the node is an overlay on it."""
    mentions: list[Mention] = []
    value: S = reader(kind)(node, "", base, mentions)
    if respell_mentions(mentions, rules, node):
        value = reader(kind)(node, "", base, mentions := [])
    check_mentions(mentions, rules)
    return value


def _setting(key: str, given: object) -> Node:
    """A string is YAML where a number, a list or the like is wanted, or if it is all in quotes."""
    if not isinstance(given, str):
        return as_node(plain(given) if isinstance(given, Struct) else given)
    if key.startswith("prose.") or not given.strip():
        return as_node(given)
    if Node(given).empty:
        return Node(given)
    try:
        node = compose(given, "")
    except InputError:
        if given.lstrip().startswith("[") and given.count("[") > given.count("]"):
            raise
        return as_node(given)
    if node.plain and node.value != given.strip():
        node.as_text = given
    return node


def lay(node: Node, base: Rules | None) -> Rules:
    """The rules in `node`, laid over `base`."""
    mentions: list[Mention] = []
    respell(node)
    rules: Rules = reader(Rules)(node, "", base, mentions)
    if base and respell_mentions(mentions, rules, node):
        rules = reader(Rules)(node, "", base, mentions := [])
    if base:
        check_placeholders(node)
        rules = without_removed(rules, base, node)
    check_mentions(mentions, rules)
    if rules == base:  # The checks below read all the rules, and these have passed them.
        return rules
    check_steps(rules, node)
    check_things(rules, node, base)
    check_town(rules, node)
    check_puzzles(rules, node, base)
    check_finales(rules, node)
    return rules


def _read_standard() -> Rules:
    whole = Node({}, str(content_dir()))
    for path in standard_files():
        whole = _merged(whole, read_yaml(path), "")
    return lay(whole, None)


def _merged(first: Node, second: Node, path: str) -> Node:
    """Any file of the standard content may add to a section, but only one may set each value."""
    if not (isinstance(first.value, dict) and isinstance(second.value, dict)):
        raise second.error(f"{path} is also set in {first.file}, line {first.line}.", "Keep one of them.")
    pairs = dict(first.value)
    for key, node in second.value.items():
        pairs[key] = _merged(pairs[key], node, f"{path}.{key}".lstrip(".")) if key in pairs else node
    home = first if first.value or not path else second
    return Node(pairs, home.file, home.line)


@cache
def _shipped(name: str) -> Rules:
    if name == "standard":
        return rules_cache.rules_of(standard_files(), _read_standard)
    return _laid(_layers(shipped()[name], ()))


def _find(name: str, folder: Path) -> str | Path:
    """A shipped name, or else a file."""
    if name in rule_names():
        return name
    given = folder / os.path.expanduser(name)  # noqa: PTH111 (Path's version raises for an unknown user)
    for path in (given, Path(f"{given}.yaml"), Path(f"{given}.yml")):
        if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 (these never raise)
            return path
    if name.lower() in rule_names():
        return name.lower()
    raise InputError(f"There is no rule set or file called {name!r}.", fix=suggestion(name, rule_names()))


def _laid(layers: dict[Path, Node]) -> Rules:
    rules, removed = _shipped("standard"), set[tuple[str, ...]]()
    for node in layers.values():
        _skip_repeated_removals(node, (), removed)
        rules = lay(node, rules)
    return rules


def _skip_repeated_removals(node: Node, path: tuple[str, ...], removed: set[tuple[str, ...]]) -> None:
    """Two house rules that are combined may each remove the same entry."""
    if isinstance(pairs := node.value, dict):
        for key, inner in list(pairs.items()):
            if inner.value != REMOVE:
                removed.discard((*path, key))
                _skip_repeated_removals(inner, (*path, key), removed)
            elif (*path, key) in removed:
                del pairs[key]
            else:
                removed.add((*path, key))


def check_chain(chain: tuple[Path, ...]) -> None:
    if len(chain) == MAX_EXTENDS:
        raise InputError(f"The chain of 'extends' is longer than the limit of {MAX_EXTENDS} files.")


def _layers(path: Path, chain: tuple[Path, ...], layers: dict[Path, Node] | None = None) -> dict[Path, Node]:
    """A file, after all that it extends, each of them once. `chain` holds those that are waiting for it."""
    layers = {} if layers is None else layers
    if path.resolve() in chain:
        circle = " extends ".join(link.name for link in (*chain[chain.index(path.resolve()) :], path))
        cause = f"A rule file can't extend itself (the limit is once in a chain): {circle}."
        raise InputError(cause, fix="Extend a shipped rule set, such as standard.")
    check_chain(chain)
    node = read_yaml(path)
    if not isinstance(node.value, dict):
        raise scalars.misfit(node, "A rule file", "a mapping, such as 'extends: standard'")
    extends = node.value.pop("extends", Node("standard"))
    bases = []
    for parent in extends.value if isinstance(extends.value, list) else [extends]:
        try:
            found = _find(scalars.text(parent, "extends"), path.parent)
            file = shipped().get(found) if isinstance(found, str) else found
            if file and file.resolve() not in layers:
                _layers(file, (*chain, path.resolve()), layers)
        except InputError as error:
            raise (error if error.file else parent.error(error.cause, error.fix)) from None
        bases.append(_name_of(layers[file.resolve()]) if file else "standard")
    node.value.setdefault("name", Node(path.stem, plain=False))
    node.value.setdefault("summary", Node(f"A house rule on {listed(bases or ['standard'])}.", plain=False))
    layers[path.resolve()] = node
    return layers


def _name_of(rule_file: Node) -> str:
    return scalars.text(rule_file.value["name"], "name") if isinstance(rule_file.value, dict) else ""
