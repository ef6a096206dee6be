"""`sevenhaven playground`: play in the browser, without Discord or a token."""

import argparse
import asyncio
import logging
import os
import signal
import sys
import threading
import webbrowser
from contextlib import suppress


def run(args: argparse.Namespace) -> None:
    open_playground(port=args.port, browser=not args.no_browser)


def open_playground(*, port: int = 0, browser: bool = True) -> None:
    """Serve until Ctrl-C."""
    # discord.py's warnings are about voice and the gateway, which mean nothing here.
    errors = logging.StreamHandler()
    errors.setLevel(logging.ERROR)
    logging.basicConfig(handlers=[errors])
    logging.getLogger("engine").addHandler(logging.StreamHandler())
    print("Starting the playground. The first start takes longer.", flush=True)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(port, browser))


async def _serve(port: int, browser: bool) -> None:
    # Imported late, since this is most of the start, and the engine may log while it loads.
    from bot.playground.world import playground

    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows has no such signal handlers.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    async with playground(port) as preview:
        print(f"The playground is open at {preview.url}\nPress Ctrl-C to close it.", flush=True)
        if browser:
            _open_in_browser(preview.url)
        await preview.keep_time()


def _open_in_browser(url: str) -> None:
    # Without a desktop, Python would start a text browser, which takes the terminal and cannot show the page.
    has_desktop = sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_desktop:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
