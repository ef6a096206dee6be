"""Faults that the host must fix."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


class SetupError(Exception):
    """Something that the host must fix. The message is one line and holds no secret."""


@contextmanager
def naming_cache_faults() -> Iterator[None]:
    """For calls into the engine, whose only writing is that of Numba's cache."""
    try:
        yield
    except OSError as error:
        place = os.environ.get("NUMBA_CACHE_DIR") or "the package's folder or the user's cache"
        raise SetupError(
            f"Cannot keep the compiled code in {place}: {error.strerror or error}. "
            "Make room, or set NUMBA_CACHE_DIR to another folder."
        ) from None
