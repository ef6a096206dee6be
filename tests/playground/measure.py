"""Draws screens in the playground's page at a phone's size, and says whether they fit.

    def test_every_board_fits(phone):
        look = Look("da", "cards", phone.emojis)
        screens = [board(game, look) for game in games]
        assert [fit.faults for fit in phone.measure(screens) if fit.faults] == []
        phone.photograph(screens[0], "board.png", theme="light")

Outside pytest, use `with Phone(scale=3) as phone`. Nothing is awaited: the phone has a simulated Discord
and a thread of its own, so it also works in an async test beside `club`. A test module shares one browser.
Pass many screens to one `measure`, since they are drawn in batches. A command's mention may have any id.

What fits at 360 px:
- A row of buttons has 272 px. A button is its label and 32 px, at least 60 px, and gaps are 8 px. So a row
  holds four buttons at most, and adds 40 px to the height.
- A line of an embed has 240 px and is 18 px high. It holds 13 emojis, or 26 characters of a code block.
"""

import asyncio
import json
import re
from collections.abc import Coroutine, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

import discord
import pytest
import simcord
from discord import app_commands
from playwright.async_api import Locator

from bot.core.screen import Screen
from bot.delivery.emojis import CardEmojis
from bot.delivery.messages import message_parts
from bot.playground.preview import LivePreview
from bot.playground.world import card_pictures
from tests.playground.browser import Tab, chromium, skip_without_chromium

T = TypeVar("T")

WIDTH, HEIGHT = 360, 640
IN_VIEW = 520
"""What is left of that between Discord's header and its message box."""
MOST_NODES = 200
"""Discord's clients stop drawing a text there."""

_BATCH = 25
_TALLER_THAN_ANY_MESSAGE = 3000
_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_COMMAND_MENTION = re.compile(r"</([\w-]+)([\w -]*):\d+>")


@dataclass(frozen=True)
class Fit:
    height: int
    """In pixels, from the top of the embed or text to the bottom of the last button."""
    cards_to_buttons: int
    """From the top of a text board to the bottom of the last card's button."""
    cards_to_bottom: int
    """From the top of the first card to the bottom of the last button."""
    emoji_sizes: list[int]
    wrapped_rows: list[str]
    """Each row of buttons that takes more than one line, as its labels."""
    wrapped_lines: list[str]
    """Each line that wraps although it is in a code block or is made of card emojis, and is no heading."""
    wrapped_prose: list[str]
    """Every other line that wraps, which is no fault."""
    cut_labels: list[str]
    most_nodes: int
    """Emojis, mentions and stretches of markup in the text that has most."""

    @property
    def faults(self) -> list[str]:
        return [
            *([f"{self.height} px high"] if self.height > IN_VIEW else []),
            *(f"buttons wrap: {row}" for row in self.wrapped_rows),
            *(f"line wraps: {line}" for line in self.wrapped_lines),
            *(f"label is cut: {label}" for label in self.cut_labels),
            *([f"{self.most_nodes} emojis and markup in one text"] if self.most_nodes > MOST_NODES else []),
        ]


class Phone:
    emojis: Mapping[str, str]
    """The card emojis, for a `Look`."""

    def __init__(self, *, scale: int = 1) -> None:
        self._scale = scale
        self._thread, self._runner, self._stack = ThreadPoolExecutor(1), asyncio.Runner(), AsyncExitStack()
        self._command_ids: dict[str, int] = {}
        self._shown: list[discord.Message] = []

    def __enter__(self) -> Self:
        try:
            self._run(self._open())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        with self._thread:
            self._run(self._stack.aclose())
            self._thread.submit(self._runner.close).result()

    def measure(self, screens: Iterable[Screen]) -> list[Fit]:
        """One for each screen, in order."""
        waiting = list(screens)
        batches = (waiting[start : start + _BATCH] for start in range(0, len(waiting), _BATCH))
        return [fit for batch in batches for fit in self._run(self._measure(batch))]

    def enlarge_text(self, is_large: bool) -> None:
        """Draw text 15% larger from now on, or as usual again."""
        width = "phone-large" if is_large else "phone"
        self._run(self._tab.page.evaluate("width => { document.body.dataset.width = width; }", width))

    def photograph(self, screen: Screen, path: Path | str, *, theme: str = "dark") -> None:
        """Save the whole message as a PNG file, in the "dark" or the "light" theme."""
        self._run(self._photograph(screen, path, theme))

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return self._thread.submit(self._runner.run, work).result()

    async def _open(self) -> None:
        client = discord.Client(intents=discord.Intents(guilds=True))
        env = simcord.Env(client, settle_timeout=60)
        await env.start()
        self._stack.push_async_callback(env.shutdown)
        self._commands = app_commands.CommandTree(client)
        guild = env.create_guild()
        channel, viewer = guild.create_text_channel("card-room"), guild.add_member(env.create_user("Alice"))
        await env.settle()
        self._channel = client.get_partial_messageable(channel.id)
        cards = CardEmojis(client)
        await cards.upload_now()
        self.emojis = cards.faces
        preview = LivePreview(env, channel, [viewer], card_pictures(env), port=0)
        await self._stack.enter_async_context(preview)
        browser = await self._stack.enter_async_context(chromium())
        self._tab = await Tab.open(browser, preview.url, width=WIDTH, height=HEIGHT, scale=self._scale)

    async def _measure(self, screens: Sequence[Screen]) -> list[Fit]:
        await self._show(screens)
        found = await self._tab.messages.evaluate_all(f"messages => messages.map(\n{_MEASURE})")
        return [Fit(**each) for _, each in zip(screens, found, strict=True)]

    async def _photograph(self, screen: Screen, path: Path | str, theme: str) -> None:
        await self._tab.page.set_viewport_size({"width": WIDTH, "height": _TALLER_THAN_ANY_MESSAGE})
        await self._tab.use_theme(theme)
        await (await self._show([screen])).screenshot(path=path)
        await self._tab.page.set_viewport_size({"width": WIDTH, "height": HEIGHT})

    async def _show(self, screens: Sequence[Screen]) -> Locator:
        """Make these the channel's only messages, and return the last."""
        sendable = [
            await self._with_our_commands(await message_parts(each, editing=False)) for each in screens
        ]
        while self._shown:
            await self._shown.pop().delete()
        for parts in sendable:
            self._shown.append(await self._channel.send(**parts))
        await self._tab.until(f"projectedMessageIds.at(-1) === '{self._shown[-1].id}'")
        await self._tab.page.evaluate("document.fonts.ready")
        return self._tab.message(self._shown[-1].id)

    async def _with_our_commands(self, parts: dict[str, Any]) -> dict[str, Any]:
        """simcord draws a mention only of a command that it knows, under the id that it gave it."""
        texts = json.dumps([parts["content"], [embed.to_dict() for embed in parts["embeds"]]])
        if unknown := {name for name, _ in _COMMAND_MENTION.findall(texts)} - self._command_ids.keys():
            for name in unknown:
                self._commands.add_command(app_commands.Group(name=name, description=name))
            self._command_ids = {command.name: command.id for command in await self._commands.sync()}
        texts = _COMMAND_MENTION.sub(lambda m: f"</{m[1]}{m[2]}:{self._command_ids[m[1]]}>", texts)
        content, embeds = json.loads(texts)
        return parts | {"content": content, "embeds": [discord.Embed.from_dict(each) for each in embeds]}


@pytest.fixture(scope="module")
def phone() -> Iterator[Phone]:
    skip_without_chromium()
    with Phone() as opened:
        yield opened
