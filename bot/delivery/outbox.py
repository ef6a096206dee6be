"""Sends what the bot owes to channels, until each message has arrived or is of no more use.

A message is written only when it is sent, so its names are current. It has a fixed nonce, so for some minutes
Discord makes no second copy of one whose reply was lost.
"""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.core import outbox
from bot.core.app import App
from bot.core.outbox import LONGEST_PAUSE, Owed
from bot.core.presses import Refusal
from bot.core.screen import Screen
from bot.db.errors import Conflict, DatabaseDown
from bot.db.shards import Shards
from bot.delivery.background import Background, log_fault
from bot.delivery.channels import Channels
from bot.delivery.requests import (
    SEND_ERRORS,
    UNKNOWN_CHANNEL,
    Backoff,
    describe,
    is_passing,
    is_refused_screen,
    until_stored,
)
from bot.delivery.scheduler import Clock

log = logging.getLogger(__name__)

AFTER_A_FAILURE = Backoff(5, 60)
"""Its longest pause is well within the life of a nonce."""
AFTER_A_REFUSAL = Backoff(5 * 60, LONGEST_PAUSE)
"""Refusals count towards a ban of the bot's address."""
_AT_ONCE = 20
_MOST_SERVERS_REMEMBERED = 10_000


class Letter(NamedTuple):
    screen: Screen
    pinged: tuple[int, ...] = ()
    on_arrival: Callable[[int], Awaitable[object]] | None = None
    """Is given the message's id. After a crash it may be given the same one again."""


Writer = Callable[[Owed], Awaitable[Letter | None]]
"""Writes one kind of message. It gives None for one that is of no more use."""


class NotYet(Exception):
    """A writer cannot tell yet whether its message is needed."""


class _Refusals(NamedTuple):
    in_a_row: int = 0
    until: float = 0


class Outbox(Clock):
    name = "outbox"

    def __init__(self, app: App, channels: Channels, background: Background, shards: Shards) -> None:
        self._app, self._channels, self._background, self._shards = app, channels, background, shards
        self.writers: dict[str, Writer] = {}
        self.on_lost_channel: Callable[[int, int], None] = lambda guild_id, channel_id: None
        self._busy: set[int] = set()
        self._refusals: LRUCache[int, Mapping[int, _Refusals]] = LRUCache(_MOST_SERVERS_REMEMBERED)
        """The refusals that have been met, by server and then by channel."""

    async def do_what_is_due(self) -> float | None:
        """Set the due messages going, each channel's in the order in which they became owed."""
        room = max(0, _AT_ONCE - len(self._busy))
        due, next_at = await self._app.database.read(
            outbox.due, self._shards, self._app.now(), self._busy, room
        )
        by_channel = defaultdict(list)
        for owed in sorted(due, key=lambda each: each.id):
            by_channel[owed.channel_id].append(owed)
        for channel_id, messages in by_channel.items():
            self._busy.add(channel_id)
            self._background.start(self._send_all(channel_id, messages), f"posting in channel {channel_id}")
        return next_at

    def is_refused(self, guild_id: int, channel_id: int) -> bool:
        return channel_id in self._refusals.get(guild_id, {})

    async def try_again(self, guild_id: int, *, even_if_unrefused: bool = False) -> None:
        """Send a server's refused messages again, since the cause may have gone."""
        if self._refusals.pop(guild_id, None) or even_if_unrefused:
            await self._app.database.write(outbox.hurry, guild_id, self._app.now())
            self._app.on_deadline("outbox", self._app.now())

    async def _send_all(self, channel_id: int, messages: list[Owed]) -> None:
        pause = 0.0
        try:
            for owed in messages:
                with suppress(Conflict):
                    await self._send(owed)
        except DatabaseDown:
            pause = AFTER_A_FAILURE.first
        finally:
            self._busy.remove(channel_id)
            self._app.on_deadline("outbox", self._app.now() + pause)

    async def _send(self, owed: Owed) -> None:
        commit, now = self._app.database.commit, self._app.now()
        refusals = self._refusals.get(owed.guild_id, {}).get(owed.channel_id, _Refusals())
        if now >= owed.expires_at:
            await commit([outbox.removing(owed)])
        elif self._app.outages.is_cut_off(owed.guild_id):
            await commit([outbox.putting_off(owed, now + LONGEST_PAUSE)])
        elif now < refusals.until <= now + LONGEST_PAUSE:
            await commit([outbox.putting_off(owed, refusals.until)])
        else:
            # The next try is stored first, so that a crash or a failure from here on leads to it.
            await commit([outbox.putting_off(owed, now + AFTER_A_FAILURE.pause(owed.tries + 1))])
            if await self._is_done_with(owed, refusals):
                await until_stored(partial(commit, [outbox.removing(owed)]))

    async def _is_done_with(self, owed: Owed, refusals: _Refusals) -> bool:
        try:
            if letter := await self.writers[owed.kind](owed):
                name = f"{owed.kind} {owed.about}"
                message_id = await self._channels.post(
                    owed.channel_id, letter.screen, *letter.pinged, once_as=name
                )
                self._note(owed, None)
                if letter.on_arrival:
                    await until_stored(partial(letter.on_arrival, message_id))
        except NotYet:
            return False
        except Refusal:
            # Its game is gone.
            return True
        except SEND_ERRORS as error:
            log.warning("Channel %d did not get its %s: %s", owed.channel_id, owed.kind, describe(error))
            return self._is_hopeless(owed, error, refusals)
        except DatabaseDown:
            raise
        except Exception as error:
            if not owed.tries:
                log_fault(error, f"the {owed.kind} for channel {owed.channel_id}")
            return False
        return True

    def _is_hopeless(self, owed: Owed, error: Exception, refusals: _Refusals) -> bool:
        if getattr(error, "code", 0) == UNKNOWN_CHANNEL:
            self.on_lost_channel(owed.guild_id, owed.channel_id)
            return True
        if not (is_passing(error) or is_refused_screen(error)):
            count = refusals.in_a_row + 1
            self._note(owed, _Refusals(count, self._app.now() + AFTER_A_REFUSAL.pause(count)))
        return is_refused_screen(error)

    def _note(self, owed: Owed, refusals: _Refusals | None) -> None:
        channels = {**self._refusals.pop(owed.guild_id, {}), owed.channel_id: refusals}
        if refused := {channel_id: each for channel_id, each in channels.items() if each}:
            self._refusals[owed.guild_id] = refused
