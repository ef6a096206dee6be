"""simcord's world and preview, changed from a still picture for developers into a page to play on.

It leans on simcord's private names, as static/ does on its page, hence the narrow range of versions.
"""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.resources import files
from io import BytesIO
from typing import Any, Self

from PIL import Image
from simcord import ChannelHandle, Env, MemberActor
from simcord.backend.errors import SetupError as SimcordError
from simcord.preview import Preview
from simcord.preview._markdown import _FIELD_POLICIES
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.errors import SetupError
from bot.playground import problems
from bot.playground.typed import command_in, words_of

log = logging.getLogger(__name__)

PATIENCE = 30.0
"""Seconds that the bot may work on one press. simcord's default is too short for a slow computer."""
_TICK = 1.0
_LONGEST_STEP = 10.0
"""Time that the computer spent asleep is skipped, so that it costs nobody a turn."""
_SCRIPTS = ("requests", "toolbar", "composer", "mentions", "suits", "scrolling", "times")
_ADDITIONS = {"/preview.css": ["discord.css", "page.css"], "/app.js": [f"{name}.js" for name in _SCRIPTS]}

# Discord draws these in an embed too. simcord would show their ids.
for _part in ("embed_description", "embed_field_value"):
    _FIELD_POLICIES[_part].update(mentions=True, commands=True, subtext=True)


class PatientEnv(Env):
    """Waits for a slow start. With a longer `settle_timeout`, simcord would sit out long timers too."""

    _is_starting = False

    async def start(self) -> None:
        self._is_starting = True
        try:
            await super().start()
        finally:
            self._is_starting = False

    async def _advance_to(self, target: float, deadline: float) -> None:
        """A timer that comes due waits for the bot's other work, which may be a compile of any length."""
        while self._is_starting:
            with suppress(TimeoutError):
                return await super()._advance_to(target, deadline)
            deadline = asyncio.get_running_loop().time() + PATIENCE
        return await super()._advance_to(target, deadline)

    async def _settle_internal(self, **limits: Any) -> None:
        """simcord allows the last step of the start only 5 s."""
        await super()._settle_internal(**(limits | {"timeout": PATIENCE} if self._is_starting else limits))


class LivePreview(Preview):
    # A tab that the browser has put to sleep must still work when its player comes back.
    _PAGE_LEASE_SECONDS = 7 * 24 * 3600.0
    _MAX_PAGES = 64

    def __init__(
        self,
        env: Env,
        channel: ChannelHandle,
        players: Sequence[MemberActor],
        pictures: Mapping[str, tuple[str, bytes]],
        port: int,
    ) -> None:
        super().__init__(
            env,
            channel,
            tuple(players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=pictures,
            port=port,
        )
        self._port = port
        self._server = _PlayersServer(self, port)
        self._media_worker = _OwnPictures()
        # simcord refuses operations that overlap, so presses and ticks queue here.
        self._one_at_a_time = asyncio.Lock()
        self._requests_shown: dict[str, int] = {}

    async def __aenter__(self) -> Self:
        try:
            await super().__aenter__()
        except SimcordError as error:
            if isinstance(error.__cause__, OSError):
                raise SetupError(f"Port {self._port} is in use or not allowed. Leave out --port.") from None
            raise
        return self

    async def keep_time(self) -> None:
        """Move the simulated clock along with the real one, until the preview is closed."""
        now = asyncio.get_running_loop().time
        last = now()
        while not self._closed:
            step, last = min(now() - last, _LONGEST_STEP), now()
            try:
                await self.pass_time(step)
            except TimeoutError:
                log.exception("The bot's background work is taking very long.")
            await asyncio.sleep(_TICK)

    async def pass_time(self, seconds: float) -> None:
        async with self._one_at_a_time:
            await self.env.advance_time(seconds)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """The receipt gains a "problem", which the page shows."""
        async with self._one_at_a_time:
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            page = self._get_page(context_id)
            offered = page.command_catalog["entries"]
            action = _in_step_with(page, body)
            if action.get("kind") == "send_message" and words_of(line := str(action.get("content"))):
                roles = self.env.backend.guilds[self.viewers[0].guild.id].roles.values()
                named: list[Any] = [self.channel, *roles, *self.viewers]
                ids = {each.name.lower(): each.id for each in named}
                if not (typed := command_in(line, offered, ids)):
                    return self._refuse_command(page, action, line)
                action |= typed
            receipt = await super()._action(context_id, action)
            command = next((entry for entry in offered if entry["path"] == action.get("path")), None)
            return receipt | {"problem": problems.with_action(receipt, command, action.get("options", {}))}

    def _refuse_command(self, page: _Page, action: Mapping[str, Any], line: str) -> dict[str, Any]:
        managers = self._pages["python"]  # simcord's own page, which is the first player's.
        problem = problems.with_unknown_command(
            line,
            page.command_catalog["entries"],
            managers.command_catalog["entries"],
            managers.viewer.name,
        )
        receipt = self._reject(page, "command-unavailable", request_id=action.get("request_id"))
        return receipt | {"problem": problem}

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Pages ask for this twice a second. Redraw only if the bot has done something since."""
        if self._requests_shown.get(page.id) != self._requests_made() or page.status == "stale":
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._requests_shown[page.id] = self._requests_made()
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        for command in page.command_catalog["entries"]:
            for option in command["options"]:
                option["takes"] = problems.what_it_takes(option, (player.name for player in self.viewers))

    def _requests_made(self) -> int:
        return len(self.env.http_requests)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message to focus on, a page opens at the bottom and follows the channel."""


def _in_step_with(page: _Page, action: Mapping[str, Any]) -> dict[str, Any]:
    """Neither an update on its way to the page nor a lost receipt may cancel a press."""
    is_repeat = page.latest_action is not None and page.latest_action.request_id == action.get("request_id")
    sequence = page.last_sequence if is_repeat else page.last_sequence + 1
    return {**action, "published_revision": page.revision, "sequence": sequence}


class _OwnPictures(MediaWorker):
    """simcord checks each picture in a new process and refuses a ninth at once. A board has over fifty.

    The pictures here are the bot's own, since none of its commands takes a file.
    """

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        if not blob.startswith(b"\x89PNG"):
            return await super().validate(key, blob, media_time=media_time)
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("PNG", width, height, 1, width * height * 4, blob, "image/png")


class _PlayersServer(PreviewServer):
    """Appends our style and script to the preview's own."""

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        for addition in _ADDITIONS.get(request.path, ()):
            response.text += files("bot.playground").joinpath("static", addition).read_text(encoding="utf-8")
        if request.path.startswith("/fonts/"):
            # One of them is 17 MB and is used under three names.
            response.headers["Cache-Control"] = "max-age=86400"
            del response.headers["Pragma"]
        return response
