"""What a button carries, its id, and how fast anyone may press."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cachetools import TTLCache

PRESSES_PER_SECOND = 5
PRESS_BURST = 60

_BUTTON_ID = re.compile(r"([a-z]+):(\d{1,18}):(\d{1,9}):([a-z_-]+):([\w.-]{0,48})", re.ASCII)


class Refusal(Exception):
    """`reason` names a message in the locale files, and the details fill it in."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    @staticmethod
    def of(error: "Refusal | IllegalMove") -> "Refusal":
        return error if isinstance(error, Refusal) else Refusal(f"rule-{error.rule}", **error.details)


class Stale(Refusal):
    """The button was drawn for an earlier position, so its message is redrawn."""

    def __init__(self, reason: str = "stale", *, quiet: bool = False) -> None:
        super().__init__(reason)
        self.quiet = quiet
        """The presser has got what they wanted all the same."""


class Press(NamedTuple):
    """What a button carries."""

    kind: str
    game_id: int
    seen: int
    """How far the game had come when the button was drawn, or 0 if that does not matter to the button."""
    action: str
    argument: str = ""

    @property
    def number(self) -> int:
        """The argument as a page, a round or a place in a list. It is 0 if there is none."""
        return read_number(self.argument or "0")

    @property
    def user_id(self) -> int:
        return read_number(self.argument, range(1, 2**63))


def read_number(text: str, allowed: range = range(10**6)) -> int:
    """Read a number from a button's id. One that the bot cannot have written is refused."""
    if not (text.isdecimal() and int(text) in allowed):
        raise Refusal("old-button")
    return int(text)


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


def button_id(press: Press) -> str:
    """Posted messages hold these ids, so the format and every action's name must stay."""
    return f"{press.kind}:{press.game_id}:{press.seen}:{press.action}:{press.argument}"


def read_button_id(text: str) -> Press | None:
    match = _BUTTON_ID.fullmatch(text)
    if match is None:
        return None
    press = Press(match[1], int(match[2]), int(match[3]), match[4], match[5])
    if press.action.startswith("page-") and press.argument.count(".") == 1:
        # Posted leaderboards can have their page number where a game's id belongs.
        return menu_press(press.action, f"{press.argument}.{press.game_id}")
    return press


def menu_press(action: str, argument: str = "") -> Press:
    """A button that belongs to no game."""
    return Press("menu", 0, 0, action, argument)
