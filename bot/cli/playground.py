"""`sevenhaven playground`: play in the browser, without Discord or a token."""

import argparse
import os
import sys
from contextlib import suppress

_LAST_PORT = 65535


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "playground",
        help="play in your browser, without Discord",
        description="Run the bot against a simulated Discord on this computer. Nothing is kept afterwards.",
    )
    parser.add_argument("--port", type=_port, default=0, help="the port to use (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    return open_playground(port=args.port, browser=not args.no_browser)


def open_playground(*, port: int = 0, browser: bool = True) -> int:
    """Serve until Ctrl-C. Returns the exit status."""
    import asyncio
    import logging

    # discord.py's warnings are about voice and the gateway, which mean nothing here.
    errors = logging.StreamHandler()
    errors.setLevel(logging.ERROR)
    logging.basicConfig(handlers=[errors])
    logging.getLogger("engine").addHandler(logging.StreamHandler())
    print("Starting the playground. The first start takes longer.", flush=True)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(port, browser))
    return 0


async def _serve(port: int, browser: bool) -> None:
    import asyncio
    import signal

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
    import threading
    import webbrowser

    # Without a desktop, Python would start a text browser, which takes the terminal and cannot show the page.
    has_desktop = sys.platform != "linux" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_desktop:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= _LAST_PORT):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {_LAST_PORT}")
    return int(text)
