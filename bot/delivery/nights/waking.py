"""Wakes the nights whose time has come."""

from bot.delivery.faults import log_fault
from bot.delivery.nights.screens import NightScreens
from bot.services.app import App
from bot.services.nights import attending
from bot.services.refusal import Refusal
from bot.storage.db.database import is_outage
from bot.storage.shards import Shards

AFTER_A_FAULT = 10 * 60
_AT_ONCE = 5


async def wake_nights(app: App, screens: NightScreens, shards: Shards) -> float | None:
    """Gives the time at which to be called again."""
    wakes = await attending.next_wakes(app, shards, _AT_ONCE)
    for night_id in (night_id for night_id, when in wakes if when <= app.now()):
        try:
            screens.publish(await attending.wake(app, night_id))
        except Exception as error:
            if is_outage(error):
                raise
            if not isinstance(error, Refusal):
                log_fault(error, f"the clock of night {night_id}")
            await attending.postpone(app, night_id, AFTER_A_FAULT)
    return wakes[0][1] if wakes else None
