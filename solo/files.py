"""The one way to read a user's file, and the one way to write one.

A file is written whole or not at all, and never over a file that this run has read.
"""

import io
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import Any, BinaryIO, TextIO

from solo import streams
from solo.errors import InputError, reason, remedy

Name = str | Path

# Control codes, except the return of "\r\n". One character class is searched much faster than two choices.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f](?!(?<=\r)\n)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)", re.IGNORECASE)
_CHECK_THE_NAME = "Check the name and folder."

_read: set[str] = set()  # The whole path of each file that this run has read.


def begin_run() -> None:
    """Forget what earlier commands in this process have read."""
    _read.clear()


def read_bytes(name: Name, most: int = -1) -> bytes:
    """At most that many bytes. From now on, the run refuses to write over this file."""
    with _telling(name, "read"):
        try:
            with Path(name).expanduser().open("rb") as file:
                _read.add(os.path.abspath(file.name))  # noqa: PTH100 (quicker, and every rule file comes here)
                return file.read(most)
        except FileNotFoundError:
            raise InputError("There is no such file.", file=str(name), fix=_CHECK_THE_NAME) from None


def write(name: Name, content: str | bytes) -> None:
    """Text is written as UTF-8, with its line ends as they are and any control code spelt out."""
    with _writing(name) as file:
        file.write(_encoded(content))


@contextmanager
def writing(name: Name) -> Iterator[TextIO]:
    """For text that comes bit by bit. It takes the old file's place when the block ends without an error."""
    with _writing(name) as file:
        yield _Text(file, "utf-8", "replace", newline="", write_through=True)


def deliver(content: str | bytes, output: str | None) -> None:
    """To a file, or else to standard output."""
    if output is None or output == "-":
        streams.write_bytes(_encoded(content))
    else:
        write(output, content)


def check_writable(*names: Name) -> None:
    """Find out before long work, and without touching them, that these files can't be written."""
    taken = set()
    for name in names:
        with _telling(name, "written"):
            if target := _target(name):
                draft = _draft_of(target)
                draft.touch(exist_ok=False)
                draft.unlink()
                if os.path.normcase(target) in taken:
                    raise InputError(
                        "Two outputs name the same file.", file=str(name), fix="Give each its own."
                    )
                taken.add(os.path.normcase(target))


def refuse_if_read(name: Name) -> None:
    """By any spelling of its path, and through any link."""
    for source in _read:
        with suppress(OSError, ValueError, RuntimeError):
            if Path(name).expanduser().samefile(source):
                cause = "That would overwrite a file that is being read."
                raise InputError(cause, file=str(name), fix="Choose another name.")


def refuse_if_unfit(name: Name) -> None:
    """Windows would send `con.json` to the console, and hide `Act 1: Rats.md` inside a file named `Act 1`."""
    if sys.platform == "win32":
        last = PureWindowsPath(name).name
        if sign := re.search(r'[<>:"|?*]', last):
            cause = f"On Windows, a file's name can't hold {sign[0]!r}."
        elif device := _WINDOWS_DEVICE.match(last):
            cause = f"On Windows, {device[1]!r} is the name of a device."
        else:
            return
        raise InputError(cause, file=str(name), fix="Choose another name.")


def _encoded(content: str | bytes) -> bytes:
    return (
        streams.spelt_out(content, _CONTROL).encode("utf-8", "replace")
        if isinstance(content, str)
        else content
    )


class _Text(io.TextIOWrapper):
    def write(self, text: str) -> int:
        return super().write(streams.spelt_out(text, _CONTROL))

    def close(self) -> None:
        """The file beneath is closed by its owner."""


class _File(io.FileIO):
    """It names itself when it fails, so that no other error in the same block is blamed on it."""

    shown: Name = ""

    def write(self, data: Any) -> int:
        with _telling(self.shown, "written"):
            return super().write(data)


@contextmanager
def _writing(name: Name) -> Iterator[BinaryIO]:
    with _telling(name, "written"):
        target = _target(name)
        draft = _draft_of(target) if target else None
        raw = _File(draft, "x") if draft else _File(Path(name).expanduser(), "a")
    raw.shown, file = name, io.BufferedWriter(raw)
    try:
        yield file
        with _telling(name, "written"):
            file.flush()
            if target and draft:
                os.fsync(raw.fileno())
                raw.close()  # Windows moves no open file.
                refuse_if_read(target)
                with suppress(OSError):  # The file may be new, and not every disk has permissions.
                    shutil.copymode(target, draft)
                draft.replace(target)
    finally:
        with suppress(OSError):
            raw.close()
        with suppress(OSError):
            if draft:
                draft.unlink()


def _target(name: Name) -> Path | None:
    """The file to replace, past any link. None for a pipe or a device, which is written as it stands."""
    path = Path(name).expanduser()
    if path.is_dir() or str(name).endswith(("/", os.sep)):
        raise InputError("This is a folder.", file=str(name), fix="Name a file.")
    if os.path.normcase(path) == os.devnull:
        return None
    refuse_if_unfit(path)
    if path.exists():
        if not path.is_file() or re.match(r"/dev/(std|fd/)", str(path)):
            return None
        refuse_if_read(name)
        path.open("ab").close()  # A rename would replace even a file that is marked read-only.
    return Path(os.path.realpath(path))


def _draft_of(target: Path) -> Path:
    return target.with_name(f".{target.name[:40]}.{os.urandom(4).hex()}.tmp")


@contextmanager
def _telling(name: Name, done: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RuntimeError) as error:  # The last two are for a name that no file can have.
        cause = f"The file can't be {done}: {reason(error)}."
        raise InputError(cause, file=str(name), fix=remedy(error, _CHECK_THE_NAME)) from None
