"""Logs unexpected errors without the data that they carry."""

import logging
import secrets
import traceback

from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.storage.db.errors import DatabaseDown

log = logging.getLogger(__name__)


def log_fault(error: Exception, where: str) -> str:
    """Log an unexpected error, and return the reference to give the player.

    An error's text can quote a hand, a seed or a token, so most are logged by type and place alone.
    """
    reference = secrets.token_hex(4)
    cause = describe(error) if isinstance(error, SEND_ERRORS) else type(error).__name__
    if isinstance(error, DatabaseDown):
        cause += f": {error}"
    log.error(
        "Error %s in %s: %s\n%s", reference, where, cause, "".join(traceback.format_tb(error.__traceback__))
    )
    return reference
