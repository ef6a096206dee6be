"""Gives Discord the slash commands when they have changed, and explains a refusal to the host."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import discord
import sqlalchemy as sa
from sqlalchemy import BigInteger, Text, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db.columns import key, metadata, required
from bot.db.database import upsert
from bot.delivery.requests import INVALID_FORM
from bot.errors import SetupError

synced_commands = sa.Table(
    "synced_commands",
    metadata,
    key("application_id", BigInteger),
    required("digest", Text),
)

log = logging.getLogger(__name__)

SLOW_SECONDS = 15
ACTIVITIES_CURE = "Turn off Enable Activities, under Activities and Settings in the Developer Portal."
INSTALLS_CURE = "Tick Guild Install and User Install on the Installation page of the Developer Portal."
_DAILY_LIMIT = "Discord allows 200 new commands a day, so stop any other program that uses this token."
_CURES = {
    50240: ACTIVITIES_CURE,
    30034: f"{_DAILY_LIMIT} Then start again, at the latest tomorrow.",
    50001: "Check that DISCORD_TOKEN is this application's, and add it to a server with the scopes bot and "
    "applications.commands.",
}
_LONGEST_REASON = 300
"""Discord repeats its complaint for every command."""


async def synced_digest(connection: AsyncConnection, application_id: int) -> str | None:
    ours = synced_commands.c.application_id == application_id
    digest: str | None = await connection.scalar(select(synced_commands.c.digest).where(ours))
    return digest


async def save_digest(connection: AsyncConnection, application_id: int, digest: str) -> None:
    insert = upsert(connection, synced_commands).values(application_id=application_id, digest=digest)
    await connection.execute(
        insert.on_conflict_do_update(index_elements=["application_id"], set_={"digest": digest})
    )


@contextmanager
def explaining_refusals() -> Iterator[None]:
    """Turn a refusal into a `SetupError`. The daily limit can also be a 429, which discord.py waits out."""
    slow = asyncio.get_running_loop().call_later(
        SLOW_SECONDS, log.warning, "Still waiting to sync the slash commands. %s", _DAILY_LIMIT
    )
    try:
        yield
    except discord.HTTPException as error:
        # A reply without a code gives no reason, and trying later is the cure for a 5xx.
        if not error.code or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise
        raise SetupError(_reason_and_cure(error)) from None
    finally:
        slow.cancel()


def _reason_and_cure(error: discord.HTTPException) -> str:
    reason = " ".join(error.text.split())
    is_about_installs = any(word in reason.lower() for word in ("integration", "install", "contexts"))
    if error.code == INVALID_FORM and is_about_installs:
        cure = INSTALLS_CURE
    else:
        cure = _CURES.get(error.code, "Please put this line in a bug report.")
    if len(reason) > _LONGEST_REASON:
        reason = reason[:_LONGEST_REASON] + "..."
    return f'Discord refused the slash commands (HTTP {error.status}, code {error.code}): "{reason}" {cure}'
