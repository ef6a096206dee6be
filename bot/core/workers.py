"""Keeps thinking off the event loop, in threads."""

import asyncio
import logging
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from bot.core.presses import Refusal
from bot.errors import naming_cache_faults

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

SEARCH_THREADS = 2
MOST_WAITING_SEARCHES = 100
HARD_THREADS = max(1, min((os.cpu_count() or 1) - 1, 8))
"""One core is left to the event loop."""
MOST_WAITING_HARD_TURNS = 100 * HARD_THREADS
_USUAL_WARM_UP = 10

# Plain Python, such as the daily Sevens search, keeps the GIL this long each time that a press needs it back.
# A press needs it many times, so the usual 5 ms would hold it up.
sys.setswitchinterval(0.0005)

# The compiled loops release the GIL. Each kind of work has its own threads, so none waits for another.
_SEARCHES = ThreadPoolExecutor(SEARCH_THREADS, "search")
_CHECKS = ThreadPoolExecutor(1, "check")
_DEEP_THOUGHT = ThreadPoolExecutor(HARD_THREADS, "sevens-hard")
_REVIEWS = ThreadPoolExecutor(1, "sevens-review")


class Workers:
    def __init__(self) -> None:
        self._searches = self._hard_turns = 0
        self.long_search = asyncio.Lock()
        """Held for par and for a review, so that one thread is always free for hints."""

    async def warm_up(self, *jobs: Callable[[], None]) -> None:
        """Compile or load all compiled code, so that no player waits for it."""
        notice = asyncio.get_running_loop().call_later(
            _USUAL_WARM_UP, log.info, "Compiling the solver and the AI. Later starts are quicker."
        )
        try:
            with naming_cache_faults():
                for job in jobs:
                    await asyncio.to_thread(job)
        finally:
            notice.cancel()

    async def search(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._searches >= MOST_WAITING_SEARCHES:
            raise Refusal("solver-busy")
        self._searches += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(_SEARCHES, partial(job, *args, **kwargs))
        finally:
            self._searches -= 1

    async def check(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A short search that a move waits for, and that must not queue behind anyone's hints."""
        return await asyncio.get_running_loop().run_in_executor(_CHECKS, partial(job, *args, **kwargs))

    @property
    def queues(self) -> dict[str, int]:
        return {"searches": self._searches, "hard_turns": self._hard_turns}

    @property
    def is_hard_busy(self) -> bool:
        """Hints are refused then. Turns always queue: a table has one at most."""
        return self._hard_turns >= MOST_WAITING_HARD_TURNS

    async def think(self, job: Callable[[], T]) -> T:
        self._hard_turns += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(_DEEP_THOUGHT, job)
        finally:
            self._hard_turns -= 1

    async def review(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(_REVIEWS, job)
