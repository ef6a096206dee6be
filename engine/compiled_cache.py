"""Where machine code is cached, so that it does not outlive its sources.

Numba looks only at the file that a function is written in, but it also compiles in the functions and
constants that this file imports. These locators look at those files too.
"""

import ast
import atexit
import hashlib
import logging
import pickle
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import caching

log = logging.getLogger(__name__)

_ENGINE = Path(__file__).parent


def watch_imports() -> None:
    """Call it before any function is declared with `cache=True`."""
    ours = [
        f"{__name__}.{each.__name__}" for each in (InGivenFolder, BesideTheCode, InUsersFolder, UntilTheEnd)
    ]
    locators = ",".join([*ours, "IPythonCacheLocator", "ZipCacheLocator"])
    numba.config.CACHE_LOCATOR_CLASSES = locators  # type: ignore[attr-defined]


def sources_of(file: Path) -> set[Path]:
    """It, the engine's modules that it imports at any remove, and the arrays that lie beside them."""
    found, waiting = set(), [file]
    while waiting:
        if (path := waiting.pop()) not in found:
            found.add(path)
            waiting.extend(_imported_by(path))
    return found | {array for folder in {path.parent for path in found} for array in folder.glob("*.npy")}


@cache
def _imported_by(file: Path) -> list[Path]:
    places = (place for node in ast.walk(ast.parse(file.read_bytes())) for place in _places(node, file))
    files = (path for place in places for path in (place.with_suffix(".py"), place / "__init__.py"))
    return [path for path in files if path.is_relative_to(_ENGINE) and path.is_file()]


def _places(node: ast.AST, file: Path) -> Iterator[Path]:
    if isinstance(node, ast.Import):
        yield from (_ENGINE.parent.joinpath(*alias.name.split(".")) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        root = file.parents[node.level - 1] if node.level else _ENGINE.parent
        yield (module := root.joinpath(*(node.module or "").split(".")))
        yield from (module / alias.name for alias in node.names)


@cache
def _digest(file: Path) -> str:
    sources = b"\0".join(path.read_bytes() for path in sorted(sources_of(file)))
    return hashlib.sha256(sources).hexdigest()[:12]


@cache
def _drop_unfinished(folder: str) -> None:
    """A power cut leaves files empty or short, and Numba would fail on them at every start."""
    for path in Path(folder).glob("*.nb[ic]"):
        with suppress(FileNotFoundError):
            if not _ends_like_a_pickle(path):
                path.unlink()


def _ends_like_a_pickle(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 1))
        return file.read() == pickle.STOP


class _WithImports:
    def __init__(self, function: Any, file: str) -> None:
        super().__init__(function, file)  # type: ignore[call-arg]
        self._source = Path(file)

    def ensure_cache_path(self) -> None:
        super().ensure_cache_path()  # type: ignore[misc]
        _drop_unfinished(self.get_cache_path())  # type: ignore[attr-defined]

    def get_disambiguator(self) -> str:
        """Part of the file's name. Numba's own stamp is renewed before the code is, which leaves a gap."""
        usual: str = super().get_disambiguator()  # type: ignore[misc]
        return f"{usual}-{_digest(self._source)}" if self._source.is_relative_to(_ENGINE) else usual


class InGivenFolder(_WithImports, caching.UserProvidedCacheLocator):
    pass


class BesideTheCode(_WithImports, caching.InTreeCacheLocator):
    pass


class InUsersFolder(_WithImports, caching.UserWideCacheLocator):
    pass


class UntilTheEnd(_WithImports, caching.InTreeCacheLocator):
    """The last resort, as Numba refuses a function that it has nowhere to cache."""

    def __init__(self, function: Any, file: str) -> None:
        super().__init__(function, file)
        name = self.get_suitable_cache_subpath(file)  # type: ignore[no-untyped-call]
        self._folder = Path(_temporary_folder(), name)

    def get_cache_path(self) -> str:
        return str(self._folder)


@cache
def _temporary_folder() -> str:
    folder = tempfile.mkdtemp(prefix="sevenhaven-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    log.warning(
        "The compiled code cannot be kept, so every start compiles it again. "
        "Set NUMBA_CACHE_DIR to a folder that this user can write."
    )
    return folder
