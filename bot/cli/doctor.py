"""`sevenhaven doctor`: finds whatever would stop a start. Only `--discord` contacts Discord."""

import argparse
import asyncio
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from bot import client
from bot.cli import application, maintenance
from bot.cli.run import discords_errors_in_words
from bot.core.config import Settings, load_settings
from bot.core.workers import Workers
from bot.errors import SetupError
from bot.monitor import LOOPBACK, listen


def run(args: argparse.Namespace) -> None:
    examine = _examine_discord if args.discord else _examine_machine
    examine(load_settings())


def _examine_discord(settings: Settings) -> None:
    token = settings.discord_token
    if token is None:
        raise SetupError("--discord needs DISCORD_TOKEN. Put it in .env.")
    with discords_errors_in_words():
        findings = asyncio.run(application.examine(token.get_secret_value()))
    for finding in findings:
        print(f"{finding.topic}: {finding.words}", flush=True)
    if faults := [finding.topic for finding in findings if finding.is_fault]:
        raise SetupError(f"Change these in the Developer Portal: {', '.join(faults)}.")
    print("Nothing at Discord stops the bot. Plain doctor checks this machine, and /admin check a channel.")


def _examine_machine(settings: Settings) -> None:
    token = (
        "set (Discord checks it when the bot starts)"
        if settings.discord_token
        else "not set, so only the playground runs"
    )
    print(f"Settings: ok\nDISCORD_TOKEN: {token}", flush=True)
    if settings.metrics_port:
        print(f"METRICS_PORT: {_examine_port(settings.metrics_port)}")
    # The database's faults are found first, as compiling takes a while.
    database = asyncio.run(maintenance.examine(settings.database_url))
    print("Solver and AI: starting them. The first time, this compiles for a minute.", flush=True)
    asyncio.run(Workers().warm_up(*client.WARM_UPS))
    print(f"Solver and AI: ok\n{database}")


def _examine_port(port: int) -> str:
    try:
        listen(port).close()
    except SetupError:
        with suppress(OSError, HTTPException), closing(HTTPConnection(LOOPBACK, port, timeout=5)) as holder:
            holder.request("GET", "/metrics")
            if b"sevenhaven_" in holder.getresponse().read(100_000):
                return "in use by a Sevenhaven that is running"
        raise
    return "free"
