"""`launch PORT MODULE` runs a module's bot with discord.py pointed at the stand-in on that port."""

import os
import runpy
import select
import signal
import sys
import threading

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def run(port: int, module: str, lifeline: int) -> None:
    """`lifeline` is a pipe that closes when the process that started this one ends, however it ends."""

    def exit_with_the_stand_in() -> None:
        select.select([lifeline], [], [])
        os._exit(1)

    # A shell's background job, such as a CI run, starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=exit_with_the_stand_in, daemon=True).start()
    Route.BASE = f"http://127.0.0.1:{port}"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    runpy.run_module(module, run_name="__main__")


if __name__ == "__main__":
    run(int(sys.argv.pop(1)), sys.argv.pop(1), lifeline=sys.stdin.fileno())
