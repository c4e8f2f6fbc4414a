"""Reads a text file however its editor saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from solo.errors import InputError

MAX_BYTES = 4_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def read_text(path: str | Path) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError("There is no such file.", file=str(path), fix="Check the name and folder.") from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"The file can't be read: {cause}.", file=str(path)) from None
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_BYTES:,} bytes.", file=str(path))
    return decode(data, str(path))


def decode(data: bytes, file: str) -> str:
    fix = "Save it as plain text, in UTF-8."
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
            break
        except UnicodeError:
            continue
    else:
        raise InputError("The file is not text, or is cut short.", file=file, fix=fix)
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\f", "").replace("\ufeff", "")
    text = text.rstrip("\x1a").replace("\u00a0", " ")
    if found := CONTROL.search(text):
        cause = f"The file is not plain text: it holds the control character {found[0]!r}."
        raise InputError(cause, file=file, line=text.count("\n", 0, found.start()) + 1, fix=fix)
    return unicodedata.normalize("NFC", text)


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Without a mark, UTF-16 shows itself by the zero byte in each digit, space and line end.
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if abs(even - odd) > 1 + len(head) // 16:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8", "cp1252"
