"""The one guard against a double tap.

A press is a second tap if it repeats the same person's last press, on the same message, within ten seconds.
A second tap that is refused gets no explanation, and a button that opens something ignores it. That a move is
never made twice does not rest on this, but on the revision in the database.
"""

from collections.abc import Callable

from bot.services.app import Press
from bot.services.recent import Recent

SECONDS = 10
_MOST_REMEMBERED = 100_000


class Taps:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._last: Recent[tuple[int, Press, float]] = Recent(now, _MOST_REMEMBERED)

    def is_second(self, user_id: int, message_id: int, press: Press) -> bool:
        """Say whether the press is a second tap. If it is not, remember it as the last one."""
        # The first tap may have redrawn the button for the next step.
        press, last = press._replace(seen=0), self._last.get(user_id)
        if last and last[:2] == (message_id, press) and abs(self._now() - last[2]) < SECONDS:
            return True
        self._last.put(user_id, (message_id, press, self._now()))
        return False

    def forget(self, user_id: int) -> None:
        """Let the player repeat a press that failed, without it counting as a double tap."""
        self._last.drop(user_id)
