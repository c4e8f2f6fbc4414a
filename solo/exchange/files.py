"""Writing an export where it was asked for."""

import os
import sys
from pathlib import Path

from solo.errors import InputError


def deliver(content: str | bytes, output: str | None) -> None:
    """To a file, or else to standard output."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    if output in (None, "-"):
        sys.stdout.buffer.write(data)
        return
    try:
        Path(output or "").expanduser().write_bytes(data)
    except (OSError, ValueError, RuntimeError) as error:
        cause = f"The file can't be written: {getattr(error, 'strerror', None) or error}."
        raise InputError(cause, file=str(output), fix="Check the name and folder.") from None


def refuse_to_overwrite(output: str | None, *sources: str | Path) -> None:
    for source in sources:
        paths = [os.path.expanduser(path) for path in (output or "", source)]  # noqa: PTH111 (it never raises)
        if all(map(os.path.isfile, paths)) and Path(paths[0]).samefile(paths[1]):
            raise InputError(
                "That would overwrite the file being read.", file=paths[0], fix="Choose another name."
            )
