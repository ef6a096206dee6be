"""The way between the bot and Discord: how long it takes, and what goes wrong on it."""

import asyncio
import math
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from standin.world import Request

ROUND_TRIP = 0.1
"""A likely median for a host on Discord's continent."""
_JITTER = 0.5
"""The sigma of a log-normal: one leg in a hundred takes over three times the median."""
_SERVER_ERRORS = (500, 502, 503, 504)


class Fault(NamedTuple):
    status: int | None
    """None for a reply that never comes."""
    takes_effect: bool = False
    """Discord did as it was asked, and only the reply went wrong."""


SILENCE = Fault(None)


@dataclass
class Network:
    round_trip: float = 0
    error_share: float = 0
    silent_share: float = 0
    """The shares are of the requests that answer an interaction or touch a message."""
    people_are_far: bool = False
    """Their presses, too, take one way's time to reach Discord."""
    seed: int = 0
    _planned: list[tuple[Fault, Callable[[Request], bool]]] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        self._dice = random.Random(self.seed)

    def spoil(self, fault: Fault, when: Callable[[Request], bool], times: int = 1) -> None:
        """Let the next requests that fit meet this fault."""
        self._planned += [(fault, when)] * times

    def calm(self) -> None:
        """No more faults. The latency stays, and so does the silence of replies that are already lost."""
        self.error_share = self.silent_share = 0
        self._planned.clear()

    async def travel(self) -> None:
        """One way."""
        if self.round_trip:
            await asyncio.sleep(self._dice.lognormvariate(math.log(self.round_trip / 2), _JITTER))

    def fault_for(self, request: Request) -> Fault | None:
        for index, (_, fits) in enumerate(self._planned):
            if fits(request):
                return self._planned.pop(index)[0]
        share = self.error_share + self.silent_share
        if not share or request.route not in ("callback", "token", "channel"):
            return None
        if (roll := self._dice.random()) >= share:
            return None
        status = self._dice.choice(_SERVER_ERRORS) if roll < self.error_share else None
        return Fault(status, takes_effect=self._dice.random() < 0.5)
