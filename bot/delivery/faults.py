"""Logs unexpected errors without the data that they carry."""

import logging
import secrets
import traceback

from asyncpg import InterfaceError as AsyncpgInterfaceError
from asyncpg.exceptions import OperatorInterventionError, PostgresConnectionError
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import describe
from bot.storage.db.postgres import Unreachable

log = logging.getLogger(__name__)

DATABASE_TROUBLE = (
    OperationalError,
    InterfaceError,
    PoolTimeoutError,
    TimeoutError,
    AsyncpgInterfaceError,
    OperatorInterventionError,
    PostgresConnectionError,
    Unreachable,
)


def log_fault(error: Exception, where: str) -> str:
    """Returns the reference under which it was logged.

    An error's text can quote a hand, a seed or a token, so most are logged by type and place alone.
    """
    reference = secrets.token_hex(4)
    cause = describe(error) if isinstance(error, SEND_ERRORS) else type(error).__name__
    if isinstance(error, DATABASE_TROUBLE):
        cause += ": " + str(getattr(error, "orig", error)).partition("\n")[0]
    log.error(
        "Error %s in %s: %s\n%s", reference, where, cause, "".join(traceback.format_tb(error.__traceback__))
    )
    return reference
