"""Limits, set above what people really do. docs/playing.md states them."""

from dataclasses import dataclass

from cachetools import TTLCache

from bot.services.refusal import Refusal

OPEN_SEAHAVEN_GAMES = 25
OPEN_TABLES = 10
OPEN_NIGHTS, OWN_OPEN_NIGHTS = 10, 2
PRESSES_PER_SECOND = 5
PRESS_BURST = 60
LOWEST_TARGET, HIGHEST_TARGET = 25, 500
MOST_ROUNDS = 20
SHORTEST_CLOCK, LONGEST_CLOCK = 15, 3 * 24 * 60 * 60


def check_table_options(target: int | None, clock: int | None, rounds: int | None = None) -> None:
    if rounds is not None and target is not None:
        raise Refusal("rounds-or-target")
    if rounds is not None and not 1 <= rounds <= MOST_ROUNDS:
        raise Refusal("bad-rounds", highest=MOST_ROUNDS)
    if target is not None and not LOWEST_TARGET <= target <= HIGHEST_TARGET:
        raise Refusal("bad-target", lowest=LOWEST_TARGET, highest=HIGHEST_TARGET)
    if clock and not SHORTEST_CLOCK <= clock <= LONGEST_CLOCK:
        raise Refusal("bad-clock", lowest=SHORTEST_CLOCK, highest=LONGEST_CLOCK)


@dataclass(slots=True)
class _Allowance:
    presses: float
    at: float


class PressLimit:
    """A token bucket per player. A move refills it: moves cannot come faster than Discord delivers boards."""

    def __init__(self) -> None:
        self._allowances: TTLCache[int, _Allowance] = TTLCache(100_000, PRESS_BURST / PRESSES_PER_SECOND)

    def spend(self, user_id: int, now: float) -> None:
        allowance = self._allowances.get(user_id) or _Allowance(PRESS_BURST, now)
        presses = min(PRESS_BURST, allowance.presses + max(0, now - allowance.at) * PRESSES_PER_SECOND)
        if presses < 1:
            raise Refusal("too-fast", limit=PRESSES_PER_SECOND)
        self._allowances[user_id] = _Allowance(presses - 1, now)

    def refill(self, user_id: int) -> None:
        self._allowances.pop(user_id, None)
