"""`launch PORT MODULE` runs a module's bot with discord.py pointed at the stand-in on that port."""

import os
import runpy
import sys
import threading

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def _exit_with_the_stand_in() -> None:
    """Standard input closes when the process that started this one ends, however it ends."""
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_the_stand_in, daemon=True).start()
    port, module = int(sys.argv[1]), sys.argv[2]
    Route.BASE = f"http://127.0.0.1:{port}"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    del sys.argv[1:3]
    runpy.run_module(module, run_name="__main__")
