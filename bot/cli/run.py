"""Runs the bot, or the playground when there is no token."""

import argparse
import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.cli import VERSION
from bot.cli.playground import open_playground
from bot.core.config import Settings, load_settings
from bot.db.migrate import migrate
from bot.db.shards import Shards
from bot.delivery.permissions import INVITED_WITH
from bot.errors import SetupError

_BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset it on the Bot page of the Developer Portal and paste the new one."
)
_GATEWAY_FAULTS = {
    4004: _BAD_TOKEN,
    4010: "Discord refused the shards. Check SHARD_COUNT and SHARD_IDS.",
    4011: "The bot is on too many servers for its shards. Set SHARD_COUNT to one for every 1,000 servers.",
}


def run(args: argparse.Namespace) -> None:
    settings = load_settings()
    if settings.discord_token is None:
        print(
            "DISCORD_TOKEN is not set, so this opens the playground. Put a token in .env to go live.",
            flush=True,
        )
        open_playground()
        return
    _set_up_logging(settings.log_level)
    with asyncio.Runner(loop_factory=_quickest_loop) as runner:
        runner.run(_serve(settings, settings.discord_token.get_secret_value()))


def _quickest_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":  # uvloop is not made for Windows.
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


class _VersionFirst(logging.Formatter):
    """Puts the version in the first line, so that it shows at every level and adds no line of its own."""

    _is_first = True

    def formatMessage(self, record: logging.LogRecord) -> str:
        if self._is_first:
            self._is_first = False
            record.message = f"[{VERSION}] {record.message}"
        return super().formatMessage(record)


def _set_up_logging(level: str) -> None:
    # The handler has the level too, because discord.py's loggers are held at one of their own.
    handler = logging.StreamHandler()
    handler.setLevel(level)
    handler.setFormatter(_VersionFirst("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=level, handlers=[handler])
    for chatty in ("alembic", "numba", "PIL"):
        logging.getLogger(chatty).setLevel(logging.WARNING)
    for connecting in ("discord.client", "discord.shard"):
        logging.getLogger(connecting).addFilter(_failed_connection_in_words)


def _failed_connection_in_words(record: logging.LogRecord) -> bool:
    """discord.py logs a whole traceback at each try."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, aiohttp.ClientError | OSError) and "connect" in record.msg:
        cause = f"HTTP {error.status}" if isinstance(error, aiohttp.ClientResponseError) else str(error)
        record.msg = f"Cannot reach Discord ({cause or 'no answer'}). Trying again."
        record.args = record.exc_info = None
    return True


async def _serve(settings: Settings, token: str) -> None:
    # Imported once the log is set up, since the engine may log while it loads.
    from bot.client import Sevenhaven, ShardedSevenhaven

    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    url, count = settings.database_url, settings.shard_count
    client = (
        ShardedSevenhaven(url, Shards(count, settings.shard_ids or range(count)))
        if count
        else Sevenhaven(url)
    )
    client.runtime.app.privacy_url = settings.privacy_url
    client.metrics_port = settings.metrics_port
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has no SIGTERM, and Ctrl-C drains there too.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)

    async def connect() -> None:
        # Before logging in, so that a bad database is named even where Discord is out of reach.
        await migrate(client.runtime.app.database)
        await client.login(token)
        invite = discord.utils.oauth_url(client.application_id or 0, permissions=INVITED_WITH)
        print(f"Invite the bot to a server: {invite}", flush=True)
        _calm_the_collector()
        await client.connect()

    with client.sole_use():
        running, stopping = asyncio.create_task(connect()), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                with discords_errors_in_words():
                    running.result()
        finally:
            await client.close()
            running.cancel()
            stopping.cancel()
            await asyncio.gather(running, stopping, return_exceptions=True)


@contextmanager
def discords_errors_in_words() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise SetupError(
            _GATEWAY_FAULTS.get(error.code, f"Discord closed the connection ({error.code}).")
        ) from None
    except discord.HTTPException as error:
        raise SetupError(f"Discord answered HTTP {error.status}. Try again later.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise SetupError(_distrust(error.certificate_error)) from None
    except (aiohttp.ClientError, TimeoutError):
        raise SetupError("Cannot reach Discord. Check this machine's network, DNS and firewall.") from None


def _distrust(error: Exception) -> str:
    return (
        f"Discord's certificate cannot be verified ({error}). Check this machine's date and its root "
        "certificates (ca-certificates, or on macOS Python's Install Certificates.command). "
        "Behind a proxy, set SSL_CERT_FILE to its certificate."
    )


def _calm_the_collector() -> None:
    """By default it walks the libraries and every table in play so often that it holds up presses."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)
