"""Puts the card faces on Discord as the application's emojis, once, in the background."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from http import HTTPStatus

import discord
from discord.ext import tasks

from bot.core.art.faces import KEYS, MARKED, NAMES, PLAIN, draw, former_name_of, name_of
from bot.delivery.requests import ON_RATE_LIMIT, SEND_ERRORS, Backoff, is_passing

log = logging.getLogger(__name__)

PAUSE = 30.0
"""Seconds between the first listing and the upload, which leaves the start to the players."""
UPLOADING = Backoff(PAUSE, 900)

_FOLDS = [key for key in PLAIN if key.startswith("fold")]
_STAND_IN_FOLD = "↕️"


class CardEmojis:
    """Uploads and lists the card faces. Discord's list is the record, so any interruption is safe."""

    def __init__(self, client: discord.Client) -> None:
        self.faces: Mapping[str, str] | None = None
        """Key to "<:name:id>". None until the plain faces of this design or the former one are there."""
        self._client = client
        self._meanwhile = "are text"
        self._may_upload = False
        self._one_at_a_time = asyncio.Lock()
        self._known: dict[str, str] = {}
        self._failures = 1
        self._not_before: datetime | None = None
        self._attempts = tasks.loop(seconds=PAUSE)(self._attempt)

    def start(self, *, upload: bool = True) -> None:
        """List the emojis now and upload later. With `upload=False`, watch another process do it."""
        self._may_upload = upload
        self._attempts.start()

    async def stop(self) -> None:
        if task := self._attempts.get_task():
            task.cancel()
            await asyncio.wait([task])

    async def upload_now(self) -> None:
        """Upload what is missing. Discord's errors are raised."""
        async with self._one_at_a_time:
            await self._list_uploaded()
            missing = [name for name in NAMES if name not in self._known]
            if not missing:
                return
            log.info("Uploading %d card emojis. For now, boards %s.", len(missing), self._meanwhile)
            images = await asyncio.to_thread(lambda: [draw(name) for name in missing])
            for name, image in zip(missing, images, strict=True):
                await self._upload(name, image)
                self._publish()
            log.info("The card emojis are ready.")

    async def _attempt(self) -> None:
        if self._not_before and discord.utils.utcnow() < self._not_before:
            return
        ON_RATE_LIMIT.set(self._note_rate_limit)
        known_before = len(self._known)
        try:
            if self._may_upload and self._attempts.current_loop > 0:
                await self.upload_now()
            else:
                async with self._one_at_a_time:
                    await self._list_uploaded()
        except SEND_ERRORS as error:
            self._back_off(error, made_progress=len(self._known) > known_before)
        if self._has(KEYS):
            self._attempts.stop()

    def _back_off(self, error: Exception, *, made_progress: bool) -> None:
        if not is_passing(error):
            # Repeating a refused request counts towards Discord's ban on the address.
            log.error("Discord refused the card emojis (%s). Restart to try again.", error)
            self._attempts.stop()
            return
        self._failures = 1 if made_progress else self._failures + 1
        self._hold_up(error, UPLOADING.pause(self._failures))

    def _note_rate_limit(self, seconds: float) -> None:
        if seconds >= PAUSE:
            self._hold_up("Discord's rate limit", seconds)

    def _hold_up(self, cause: object, seconds: float) -> None:
        self._not_before = discord.utils.utcnow() + timedelta(seconds=seconds)
        log.warning(
            "The card emojis are held up (%s) for %d s, until %s. Meanwhile boards %s.",
            cause,
            seconds,
            f"{self._not_before:%Y-%m-%d %H:%M:%S} UTC",
            self._meanwhile,
        )

    async def _list_uploaded(self) -> None:
        self._known = {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()}
        self._publish()

    async def _upload(self, name: str, image: bytes) -> None:
        try:
            self._known[name] = str(await self._client.create_application_emoji(name=name, image=image))
        except discord.HTTPException as error:
            # The name is taken when an earlier try got through and only its answer was lost.
            if error.status == HTTPStatus.BAD_REQUEST:
                await self._list_uploaded()
            if name not in self._known:
                raise

    def _has(self, keys: Iterable[str]) -> bool:
        return all(name_of(key) in self._known for key in keys)

    def _publish(self) -> None:
        """A design and its marks each come all at once, since what only some cards had would mislead."""
        known = self._known
        if self._has(KEYS):
            self.faces = {key: known[name_of(key)] for key in KEYS}
        elif all(former_name_of(key) in known for key in KEYS if key not in _FOLDS):
            self.faces = {key: known.get(former_name_of(key), _STAND_IN_FOLD) for key in KEYS}
            self._meanwhile = "keep the old faces"
        elif self._has(PLAIN):
            self.faces = {key: known[name_of(MARKED.get(key, key))] for key in KEYS}
            self._meanwhile = "have no dimmed or gold cards"
