"""The .env file as people save it. It is apart from the settings, which take `solve` too long to import."""

import codecs
import io
import os
from contextlib import suppress
from pathlib import Path

from dotenv.parser import parse_stream

from bot.errors import SetupError

USUAL = Path(".env")
LARGEST_ENV_FILE = 100_000
# Stands in for a backslash, as dotenv would read the \n of "C:\new" as a line break.
_BACKSLASH = "\ue000"


def export_cache_folder() -> None:
    """Numba and the solver's processes look only in the environment."""
    # A command that needs the settings names a fault in the file, and the others run in spite of it.
    with suppress(SetupError):
        if (folder := read(USUAL).get("numba_cache_dir")) and not os.environ.get("NUMBA_CACHE_DIR"):
            os.environ["NUMBA_CACHE_DIR"] = os.path.abspath(os.path.expanduser(unquoted(folder)))


def read(path: Path) -> dict[str, str]:
    """By name in lower case."""
    if not os.path.isfile(path):
        # Notepad adds .txt unless it is told not to, and Explorer hides it.
        path = path.with_name(path.name + ".txt")
        if not os.path.isfile(path):
            return {}
    try:
        if path.stat().st_size > LARGEST_ENV_FILE:
            raise SetupError(f"{path} is over {LARGEST_ENV_FILE:,} bytes. Start again from .env.example.")
        raw = path.read_bytes()
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    values = {}
    for line in parse_stream(io.StringIO(_decoded(raw).replace("\\", _BACKSLASH), newline=None)):
        if line.error or (line.key and line.value is None):
            text = line.original.string
            number = line.original.line + text[: len(text) - len(text.lstrip())].count("\n")
            raise SetupError(f"Line {number} of {path} is not NAME=value. Check its quotes and its = sign.")
        if line.key and line.value and line.value.strip():
            values[line.key.lower()] = line.value.replace(_BACKSLASH, "\\")
    return values


def unquoted(text: str) -> str:
    return text.replace("\u200b", "").strip().strip("\"'“”‘’").strip()


def _decoded(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")
