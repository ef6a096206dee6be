"""`sevenhaven doctor`: finds whatever would stop a start. Only `--discord` contacts Discord."""

import argparse
import asyncio
import os
import socket
from contextlib import closing, suppress

from bot.cli.run import discords_errors_in_words
from bot.errors import SetupError


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("doctor", help="check the settings, this machine and the database")
    parser.add_argument(
        "--discord", action="store_true", help="instead, log in and read how the application is set up"
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return _examine_discord() if args.discord else _examine_machine()


def _examine_discord() -> int:
    from bot.cli.application import examine
    from bot.core.config import load_settings

    token = load_settings().discord_token
    if token is None:
        raise SetupError("--discord needs DISCORD_TOKEN. Put it in .env.")
    with discords_errors_in_words():
        findings = asyncio.run(examine(token.get_secret_value()))
    for finding in findings:
        print(f"{finding.topic}: {finding.words}", flush=True)
    if faults := [finding.topic for finding in findings if finding.is_fault]:
        raise SetupError(f"Change these in the Developer Portal: {', '.join(faults)}.")
    print("Nothing at Discord stops the bot. Plain doctor checks this machine, and /admin check a channel.")
    return 0


def _examine_machine() -> int:
    from bot.cli.maintenance import examine
    from bot.client import WARM_UPS
    from bot.core.config import load_settings
    from bot.core.workers import Workers

    settings = load_settings()
    token = (
        "set (Discord checks it when the bot starts)"
        if settings.discord_token
        else "not set, so only the playground runs"
    )
    print(f"Settings: ok\nDISCORD_TOKEN: {token}", flush=True)
    if settings.metrics_port:
        print(f"METRICS_PORT: {_examine_port(settings.metrics_port)}")
    # The database's faults are found first, as compiling takes a while.
    database = asyncio.run(examine(settings.database_url))
    print("Solver and AI: starting them. The first time, this compiles for a minute.", flush=True)
    asyncio.run(Workers().warm_up(*WARM_UPS))
    print(f"Solver and AI: ok\n{database}")
    return 0


def _examine_port(port: int) -> str:
    from http.client import HTTPConnection, HTTPException

    from bot.monitor import LOOPBACK

    try:
        socket.create_server((LOOPBACK, port)).close()
    except OSError as error:
        with suppress(OSError, HTTPException), closing(HTTPConnection(LOOPBACK, port, timeout=5)) as holder:
            holder.request("GET", "/metrics")
            if b"sevenhaven_" in holder.getresponse().read(100_000):
                return "in use by a Sevenhaven that is running"
        cause = os.strerror(error.errno) if error.errno else error
        raise SetupError(f"Cannot listen on {LOOPBACK}:{port}: {cause}. Check METRICS_PORT.") from None
    return "free"
