"""The messages of those who only watch come last."""

import asyncio
from collections.abc import Callable

from bot.delivery.background import Background
from bot.delivery.sevens.audience import Audience


class Watchers:
    """Redraws one table each time the event loop comes round.

    An idle loop comes round at once. A busy one serves its presses first, and meanwhile the moves of a
    waiting table merge into one redraw.
    """

    def __init__(self, background: Background, redraw: Callable[[Audience], None]) -> None:
        self._background, self._redraw = background, redraw
        self._behind: dict[Audience, None] = {}
        self._is_working = False

    def catch_up(self, audience: Audience) -> None:
        self._behind[audience] = None
        if not self._is_working:
            self._is_working = True
            self._background.start(self._work(), "redrawing the tables")

    async def _work(self) -> None:
        try:
            while self._behind:
                await asyncio.sleep(0)
                audience = next(iter(self._behind))
                del self._behind[audience]
                self._redraw(audience)
        finally:
            self._is_working = False
