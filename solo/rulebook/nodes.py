"""YAML as a tree of text that remembers its lines. The schema, not YAML, decides what `no` or `010` means."""

import re
from collections.abc import Mapping, Set
from typing import Any

import yaml

from solo import streams
from solo.errors import InputError
from solo.rulebook.text import CONTROL

MAX_DEPTH = 40
MAX_VALUES = 250_000

_TOO_DEEP = f"The file nests deeper than the limit of {MAX_DEPTH} levels."
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # Copied from a web page along with the YAML.
_NOT_A_COMMENT = re.compile(r" #(?:[^\s#]| \d)")
_NOT_WORDS = re.compile(r"[-+\d.,%d ]+|true|false|yes|no", re.IGNORECASE)
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Node:
    """`value` is text, a list of nodes, or a mapping of text to nodes. `plain` text had no quotes.

    In a mapping, `line` is the line of the node's key. `as_text` is what it says where text is wanted,
    if that is not what YAML made of it.
    """

    __slots__ = ("as_text", "file", "line", "plain", "value")

    def __init__(
        self, value: "str | list[Node] | dict[str, Node]", file: str = "", line: int = 0, plain: bool = True
    ) -> None:
        self.value = value
        self.file = file
        self.line = line
        self.plain = plain
        self.as_text = ""

    def at(self, *keys: str) -> "Node":
        """The node under these keys, or the last one on the way to it that was written."""
        if keys and isinstance(self.value, dict) and keys[0] in self.value:
            return self.value[keys[0]].at(*keys[1:])
        return self

    @property
    def empty(self) -> bool:
        return self.plain and self.value in ("", "~", "null")

    def find(self, word: str) -> "Node | None":
        """The first place in this node where `word` is a key or a value."""
        if isinstance(self.value, str):
            return self if self.value == word else None
        if isinstance(self.value, dict) and word in self.value:
            return self.value[word]
        inner = self.value.values() if isinstance(self.value, dict) else self.value
        return next((found for node in inner if (found := node.find(word))), None)

    def error(self, cause: str, fix: str = "") -> InputError:
        return InputError(cause, file=self.file, line=self.line, fix=fix)


def as_node(value: object, file: str = "", depth: int = 0) -> Node:
    """A Python value, taken as it is."""
    if depth > MAX_DEPTH:
        raise InputError(f"This value nests deeper than the limit of {MAX_DEPTH} levels.")
    if isinstance(value, Mapping):
        return Node({str(key): as_node(inner, file, depth + 1) for key, inner in value.items()}, file)
    if isinstance(value, list | tuple | range | Set):
        items = sorted(value, key=str) if isinstance(value, Set) else value
        return Node([as_node(inner, file, depth + 1) for inner in items], file)
    if isinstance(value, str) and CONTROL.search(value):
        raise InputError("This text holds a control character.", file=file, fix="Remove it.")
    return Node("", file) if value is None else Node(str(value), file, plain=False)


def compose(text: str, file: str) -> Node:
    """The one document in `text`. An empty one is an empty mapping."""
    try:
        return _Composer(_FENCE.sub("", text), file).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text, file) from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"This is not YAML: {str(error).splitlines()[0]}.", file=file) from None


def _explain(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark
    lines = text.split("\n")
    line = min(mark.line + 1, len(lines)) if mark else 0
    if "nesting" in (error.problem or ""):  # The parser reads ahead, and may meet its own limit before ours.
        return InputError(_TOO_DEEP, file=file, line=line)
    if re.match(r" *\t", lines[line - 1]):
        fix = "Indent with spaces, not tabs."
    elif "simple key" in (error.context or ""):
        fix = "Put a colon and a space after the key."
    elif unclosed:
        fix = "Close the quote or bracket, and put quotes round text that holds any of , : ? [ ] { }."
    else:
        fix = "Check the indentation, and put quotes round text that holds ': ' or starts with a sign."
    return InputError(f"This is not valid YAML: {error.problem}.", file=file, line=line, fix=fix)


def _unclosed(node: Node) -> bool:
    return node.plain and isinstance(node.value, str) and node.value.count("(") > node.value.count(")")


class _Composer:
    """Builds from the parser's events, so that depth and aliases are counted before they cost anything."""

    def __init__(self, text: str, file: str) -> None:
        self.next: Any = _Loader(text).get_event
        self.file = file
        self.lines = text.split("\n") if file.lower().endswith((".yaml", ".yml")) else []
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.values = 0

    def document(self) -> Node:
        found = Node({}, self.file, 1)
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and not (node := self.node(event, 0)).empty:
                if found.value:
                    raise node.error("A second document starts here.", "Remove the '---' above it.")
                found = node
        return found

    def node(self, event: Any, depth: int) -> Node:
        node = Node("", self.file, event.start_mark.line + 1)
        before = self.values
        self.values += 1
        kind = type(event)
        if kind is yaml.ScalarEvent:
            node.value, node.plain = event.value, not event.style
            if (event.tag or "").startswith("!"):  # YAML would drop the first word of `if: !lit`.
                node.value = f"{event.tag} {event.value}".strip()
            if event.style == '"' and CONTROL.search(event.value):
                raise node.error("This text holds a control character.", "Remove the escape.")
            if node.plain:
                self.warn_if_cut(event)
        elif kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise node.error(f"The alias *{event.anchor} has no finished anchor above it.")
            first, size = self.anchors[event.anchor]
            node.value, node.plain = first.value, first.plain
            self.values += size
        elif depth == MAX_DEPTH:
            raise node.error(_TOO_DEEP)
        elif kind is yaml.SequenceStartEvent:
            node.value = items = []
            while type(inner := self.next()) is not yaml.SequenceEndEvent:
                items.append(self.node(inner, depth + 1))
        else:
            node.value = self.mapping(depth + 1)
        if self.values > MAX_VALUES:
            raise node.error(
                f"The file, with its aliases, holds more than the limit of {MAX_VALUES:,} values."
            )
        if event.anchor and kind is not yaml.AliasEvent:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def warn_if_cut(self, event: Any) -> None:
        """YAML takes `#4` in `Cell #4` for a comment. People set a real one off with a space."""
        end = event.end_mark
        rest = self.lines[end.line][end.column :] if end.line < len(self.lines) else ""
        if _NOT_A_COMMENT.match(rest) and not _NOT_WORDS.fullmatch(event.value):
            cause = f"YAML takes {rest.strip()[:60]!r} for a comment, so this is only {event.value[-60:]!r}."
            fix = "Put quotes round the text or, if it is a comment, two spaces before the #."
            streams.warn(str(InputError(cause, file=self.file, line=end.line + 1, fix=fix)))

    def mapping(self, depth: int) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.node(event, depth)
            if not isinstance(key.value, str):
                raise key.error("A key must be plain text.", "Put quotes round text that starts with { or [.")
            value, last = self.node(self.next(), depth), next(reversed(pairs.values()), None)
            if last and value.value == "" and _unclosed(last):  # YAML cuts `{a: max(1, 2)}` at the comma.
                last.value = f"{last.value}, {key.value}"
                continue
            if key.value in pairs:
                cause = f"The key {key.value!r} is repeated: it is also on line {pairs[key.value].line}."
                raise key.error(cause, "Keep one of them.")
            pairs[key.value], value.line = value, key.line
        if merged := pairs.pop("<<", None):
            for source in merged.value if isinstance(merged.value, list) else [merged]:
                if not isinstance(source.value, dict):
                    raise source.error("'<<' takes a mapping, or a list of them.")
                pairs = source.value | pairs
        return pairs
