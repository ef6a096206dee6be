"""The .env file as people save it. It is apart from the settings, which take `solve` too long to import."""

import io
import logging
import os
from contextlib import suppress
from pathlib import Path

from dotenv import dotenv_values

from bot.errors import SetupError
from engine.errors import Unreadable
from engine.text import text_of

USUAL = Path(".env")
LARGEST_ENV_FILE = 100_000
# Stands in for a backslash, as dotenv would read the \n of "C:\new" as a line break.
_BACKSLASH = "\ue000"

# A faulty line is named here, with its number in the file.
logging.getLogger("dotenv").setLevel(logging.ERROR)


def export_cache_folder() -> None:
    """Numba looks only in the environment."""
    # A command that needs the settings names a fault in the file, and the others run in spite of it.
    with suppress(SetupError):
        if (folder := read(USUAL).get("numba_cache_dir")) and not os.environ.get("NUMBA_CACHE_DIR"):
            os.environ["NUMBA_CACHE_DIR"] = os.path.abspath(os.path.expanduser(unquoted(folder)))


def read(path: Path) -> dict[str, str]:
    """Give the file's settings, by their names in lower case."""
    if not os.path.isfile(path):
        # Notepad adds .txt unless it is told not to, and Explorer hides it. The file may name the database.
        if os.path.isfile(f"{path}.txt"):
            raise SetupError(f"The settings are in {path}.txt. Rename that file to {path}.")
        return {}
    try:
        if path.stat().st_size > LARGEST_ENV_FILE:
            raise SetupError(f"{path} is over {LARGEST_ENV_FILE:,} bytes. Start again from .env.example.")
        text = text_of(path.read_bytes())
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
    except Unreadable as error:
        raise SetupError(f"{path}: {error}") from None
    values = {}
    # Given the whole file, dotenv would skip a faulty line, which may be the one that names the database.
    for number, line in enumerate(io.StringIO(text.replace("\\", _BACKSLASH), newline=None), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        found = dotenv_values(stream=io.StringIO(line), interpolate=False)
        name, value = next(iter(found.items()), ("", None))
        if value is None:
            raise SetupError(
                f"Line {number} of {path} is not NAME=value on one line. "
                "Check its quotes and its = sign, and save the file as UTF-8."
            )
        if value.strip():
            values[name.lower()] = value.replace(_BACKSLASH, "\\")
    return values


def unquoted(text: str) -> str:
    return text.replace("\u200b", "").strip().strip("\"'“”‘’").strip()
