"""What a button carries, its id, and how fast anyone may press."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from cachetools import TTLCache

from engine.errors import IllegalMove

Handler: TypeAlias = Callable[..., Awaitable[None]]
"""It is given the context and the press."""
H = TypeVar("H", bound=Handler)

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


class UnknownButton(Refusal):
    """The button is from another version of the bot, or holds something that this one cannot have written."""

    def __init__(self) -> None:
        super().__init__("old-button")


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
    is_sure: bool = False
    """It is the Yes to the question that its action asks first."""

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
        raise UnknownButton
    return int(text)


class PressLimit:
    """A token bucket per player. A move refills it: moves cannot come faster than Discord delivers boards."""

    def __init__(self) -> None:
        self._left: TTLCache[int, tuple[float, float]] = TTLCache(100_000, PRESS_BURST / PRESSES_PER_SECOND)
        """How many presses each player had left, and when."""

    def spend(self, user_id: int, now: float) -> None:
        left, at = self._left.get(user_id, (PRESS_BURST, now))
        presses = min(PRESS_BURST, left + max(0, now - at) * PRESSES_PER_SECOND)
        if presses < 1:
            raise Refusal("too-fast", limit=PRESSES_PER_SECOND)
        self._left[user_id] = presses - 1, now

    def refill(self, user_id: int) -> None:
        self._left.pop(user_id, None)


class Action(NamedTuple):
    """What a button declares about itself."""

    name: str
    handler: Handler
    needs_position: bool = False
    """Its id says how far the game had come. Any other keeps its id, as Discord refuses one that has gone."""
    ignores_double_tap: bool = False
    yes: str = ""
    """It asks first, and this is its Yes: another action, or after a colon another argument."""


@dataclass
class Buttons:
    """The buttons of one feature. Its commands declare them, and its screens make their presses here."""

    kind: str
    noun: str | None = None
    """What the log calls one of its games."""
    is_live: bool = False
    """Its public messages change without being pressed, so each press should renew their token."""
    _actions: dict[str, Action] = field(default_factory=dict)
    _by_yes: dict[str, Action] = field(default_factory=dict)

    def on(self, *names: str, **declared: Any) -> Callable[[H], H]:
        def declare(handler: H) -> H:
            for action in (Action(name, handler, **declared) for name in names):
                self._actions[action.name] = action
                if action.yes:
                    # A Yes that is not tied to a position would be carried out twice.
                    sure = action._replace(ignores_double_tap=not action.needs_position)
                    self._by_yes[f"{action.name}{action.yes}" if ":" in action.yes else action.yes] = sure
            return handler

        return declare

    def otherwise(self, show_as_it_is: Handler) -> Self:
        self.show_as_it_is = show_as_it_is
        return self

    def press(self, game_id: int, position: int, name: str, argument: str = "") -> Press:
        return Press(
            self.kind, game_id, position if self._actions[name].needs_position else 0, name, argument
        )

    def yes(self, press: Press) -> Press:
        name, _, argument = self._actions[press.action].yes.partition(":")
        return press._replace(action=name or press.action, argument=argument or press.argument)

    def find(self, press: Press) -> tuple[Action, Press]:
        """The action that a button stands for, and the press as its handler gets it."""
        if action := self._by_yes.get(press.action) or self._by_yes.get(f"{press.action}:{press.argument}"):
            return action, press._replace(action=action.name, is_sure=True)
        if press.action not in self._actions:
            raise UnknownButton
        return self._actions[press.action], press


MENU = Buttons("menu")
"""The buttons that belong to no game."""


def button_id(press: Press) -> str:
    """Posted messages hold these ids, so the format and every action's name must stay."""
    return f"{press.kind}:{press.game_id}:{press.seen}:{press.action}:{press.argument}"


def read_button_id(text: str) -> Press | None:
    match = _BUTTON_ID.fullmatch(text)
    return match and Press(match[1], int(match[2]), int(match[3]), match[4], match[5])


def menu_press(action: str, argument: str = "") -> Press:
    return Press("menu", 0, 0, action, argument)
