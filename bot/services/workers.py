"""Keeps thinking off the event loop: searches in processes, Hard and the coach in threads."""

import asyncio
import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from multiprocessing import Pipe
from typing import ParamSpec, TypeVar

from loky import ProcessPoolExecutor

from bot.errors import SetupError
from bot.services.compiling import naming_cache_faults
from bot.services.refusal import Refusal
from bot.services.seahaven import searches
from engine.sevens import ai

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")

SEARCH_PROCESSES = 2
MOST_WAITING_SEARCHES = 100
HARD_THREADS = max(1, min((os.cpu_count() or 1) - 1, 8))
"""One core is left to the event loop."""
MOST_WAITING_HARD_TURNS = 100 * HARD_THREADS
_USUAL_WARM_UP = 10

# Hard's compiled loop releases the GIL. It has its own threads so that no other move queues behind it.
_DEEP_THOUGHT = ThreadPoolExecutor(HARD_THREADS, "sevens-hard")
_REVIEWS = ThreadPoolExecutor(1, "sevens-review")


class _Processes:
    """One pool for the whole bot. The death of a process breaks it, and the next job gets a new one."""

    def __init__(self) -> None:
        self._pool: Executor | None = None
        self._lock = threading.Lock()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        with self._lock:
            if self._pool:
                try:
                    return self._pool.submit(job)
                except BrokenExecutor:
                    log.warning("A solver process died. Starting new ones.")
            lifeline, self._our_end = Pipe(duplex=False)
            try:
                self._pool = ProcessPoolExecutor(
                    SEARCH_PROCESSES, initializer=searches.start_worker, initargs=(lifeline,)
                )
                return self._pool.submit(job)
            except (OSError, NotImplementedError) as error:
                raise SetupError(
                    f"Cannot start the solver's processes: {getattr(error, 'strerror', None) or error}. "
                    "On Linux they need a /dev/shm that this user can write."
                ) from None


_PROCESSES = _Processes()


class Workers:
    def __init__(self) -> None:
        self._searches = self._hard_turns = 0
        self.long_search = asyncio.Lock()
        """Held for par and for a review, so that one process is always free for hints."""

    async def warm_up(self) -> None:
        """Compile or load all compiled code, so that no player waits for it."""
        ready = [self.search(searches.warm_up) for _ in range(SEARCH_PROCESSES)]
        notice = asyncio.get_running_loop().call_later(
            _USUAL_WARM_UP, log.info, "Compiling the solver and the AI. Later starts are quicker."
        )
        try:
            with naming_cache_faults():
                await asyncio.gather(asyncio.to_thread(ai.warm_up), *ready)
        finally:
            notice.cancel()

    async def search(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._searches >= MOST_WAITING_SEARCHES:
            raise Refusal("solver-busy")
        self._searches += 1
        try:
            try:
                return await _in_a_process(partial(job, *args, **kwargs))
            except BrokenExecutor:
                return await _in_a_process(partial(job, *args, **kwargs))
        finally:
            self._searches -= 1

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


async def _in_a_process(job: Callable[[], T]) -> T:
    # Submitting to a new pool starts its processes and blocks, so it is left to a thread.
    return await asyncio.wrap_future(await asyncio.to_thread(_PROCESSES.submit, job))
