"""The version, for `--version` and the log."""

import logging
from importlib.metadata import version

VERSION = f"sevenhaven {version('sevenhaven')}"


class VersionFirst(logging.Formatter):
    """Adds it to the first line, so that it shows at every level and a refused start is still one line."""

    _is_first = True

    def formatMessage(self, record: logging.LogRecord) -> str:
        if self._is_first:
            self._is_first = False
            record.message = f"[{VERSION}] {record.message}"
        return super().formatMessage(record)
