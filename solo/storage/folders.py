"""Where saves live, and what they are called."""

import os
import re
import unicodedata
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from solo.errors import InputError

SUFFIX = ".json"
LONGEST_NAME = 40
CHECKOUT = Path(__file__).resolve().parents[2]


def home() -> Path:
    """The folder that holds `saves/`."""
    if chosen := os.environ.get("SOLO_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises for an unknown user)
    if (CHECKOUT / "pyproject.toml").is_file() and (CHECKOUT / "content").is_dir():
        return CHECKOUT
    from platformdirs import user_data_path

    return user_data_path("solo", appauthor=False)


def saves_folder() -> Path:
    return home() / "saves"


def slug(text: str) -> str:
    """Any text as a short file name that is safe on every platform. It may be empty."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower()))[:LONGEST_NAME].strip("-")


def fresh_paths(*words: str) -> Iterator[Path]:
    """Names for a new game's save, to be tried in turn."""
    stem = "-".join(filter(None, map(slug, words))) or "game"
    yield saves_folder() / f"{stem}{SUFFIX}"
    for number in count(2):
        yield saves_folder() / f"{stem}-{number}{SUFFIX}"


def save_path(given: str) -> Path:
    """A bare name is a save in the saves folder. Anything with a folder or an extension is that very file."""
    if not given.strip():
        raise InputError("The save's name is empty.", fix="Give a name, or the path of a file.")
    path = Path(os.path.expanduser(given))  # noqa: PTH111
    if path.name == given and not path.suffix:
        return saves_folder() / f"{given}{SUFFIX}"
    return path


def beside(path: Path, ending: str, *, hidden: bool = False) -> Path:
    """A file that belongs to a save. None ends in `.json`, so none is ever listed as a game."""
    return path.with_name(f"{'.' if hidden else ''}{path.name}.{ending}")


def previous_path(path: Path) -> Path:
    return beside(path, "previous")
