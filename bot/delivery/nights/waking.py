"""Wakes the nights whose time has come."""

from functools import partial

from bot.delivery.nights.screens import NightScreens
from bot.delivery.scheduler import Postponer
from bot.services.app import App
from bot.services.nights import attending
from bot.storage.shards import Shards

_AT_ONCE = 5


class NightWaking:
    def __init__(self, app: App, screens: NightScreens, shards: Shards) -> None:
        self._app, self._screens, self._shards = app, screens, shards
        self._postponer = Postponer("night", partial(attending.postpone, app))

    async def wake_due(self) -> float | None:
        wakes = await attending.next_wakes(self._app, self._shards, _AT_ONCE)
        for night_id in (night_id for night_id, when in wakes if when <= self._app.now()):
            async with self._postponer.on_failure(night_id):
                self._screens.publish(await attending.wake(self._app, night_id), is_a_look=True)
        return wakes[0][1] if wakes else None
