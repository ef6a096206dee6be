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

        self.is_out_of_step = True
        """The stored times may come from a clock that has been set back since."""

    async def wake_due(self) -> float | None:
        if self.is_out_of_step:
            await attending.wake_all(self._app, self._shards)
            self.is_out_of_step = False
        wakes = await attending.next_wakes(self._app, self._shards, _AT_ONCE)
        for night_id in (night_id for night_id, when in wakes if when <= self._app.now()):
            async with self._postponer.on_failure(night_id):
                if update := await attending.wake(self._app, night_id):
                    self._screens.publish(update, is_a_look=True)
        return wakes[0][1] if wakes else None
