"""Keeps thinking off the event loop: searches in processes, the Sevens AI in threads."""

import asyncio
import logging
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from loky import get_reusable_executor

from bot.services import searches
from bot.services.refusal import Refusal
from engine.sevens import ai

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

SEARCH_PROCESSES = 2
MOST_WAITING_SEARCHES = 100

# Hard's compiled loop releases the GIL. It has its own threads so that no other move queues behind it.
_DEEP_THOUGHT = ThreadPoolExecutor(min(os.cpu_count() or 1, 4), "sevens-hard")
_REVIEWS = ThreadPoolExecutor(1, "sevens-review")


class Workers:
    def __init__(self) -> None:
        self._searches = 0
        self.long_search = asyncio.Lock()
        """Held while looking for par, so that one process is always free for hints."""

    async def warm_up(self) -> None:
        """Compile or load all compiled code, so that no player waits for it."""
        ready = [self.search(os.getpid) for _ in range(SEARCH_PROCESSES)]
        await asyncio.gather(asyncio.to_thread(ai.warm_up), *ready)

    async def search(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._searches >= MOST_WAITING_SEARCHES:
            raise Refusal("solver-busy")
        self._searches += 1
        try:
            try:
                return await _in_a_process(partial(job, *args, **kwargs))
            except BrokenExecutor:
                log.warning("A solver process died. Starting new ones.")
                return await _in_a_process(partial(job, *args, **kwargs))
        finally:
            self._searches -= 1

    async def think(self, job: Callable[[], T], *, deeply: bool) -> T:
        return await asyncio.get_running_loop().run_in_executor(_DEEP_THOUGHT if deeply else None, job)

    async def review(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(_REVIEWS, job)


async def _in_a_process(job: Callable[[], T]) -> T:
    # Replacing a broken pool starts processes and blocks, so even submitting is left to a thread.
    return await asyncio.wrap_future(await asyncio.to_thread(lambda: _pool().submit(job)))


def _pool() -> Executor:
    pool: Executor = get_reusable_executor(
        SEARCH_PROCESSES, timeout=None, initializer=searches.start_worker, initargs=(os.getpid(),)
    )
    return pool
