"""Guarded writes. Those that arrive while the database is busy share the next transaction."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable

from bot.db.errors import Conflict, DatabaseDown, Deadlock

LARGEST_GROUP = 100


class Statement(NamedTuple):
    sql: Executable
    values: Mapping[str, Any] | Sequence[Mapping[str, Any]]


Write = Sequence[Statement]
"""The first statement is the guard: if it changes no row, the others are not run."""


def run(connection: Connection, writes: Sequence[Write]) -> list[bool]:
    """Says of each write whether it passed its guard."""
    passed = []
    for guard, *following in writes:
        passed.append(connection.execute(*guard).rowcount > 0)
        if passed[-1]:
            for statement in following:
                connection.execute(*statement)
    return passed


class _Waiting(NamedTuple):
    write: Write
    done: asyncio.Future[None]


class GroupCommit:
    def __init__(self, transact: Callable[[Sequence[Write]], Awaitable[list[bool]]], at_once: int) -> None:
        self._transact, self._at_once = transact, at_once
        self._waiting: list[_Waiting] = []
        self._committers: set[asyncio.Task[None]] = set()

    async def commit(self, write: Write) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Waiting(write, done))
        if len(self._committers) < self._at_once:
            self._committers.add(asyncio.create_task(self._commit_all()))
        await done

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    async def finish(self) -> None:
        await asyncio.gather(*self._committers, return_exceptions=True)

    async def _commit_all(self) -> None:
        try:
            while group := self._waiting[:LARGEST_GROUP]:
                del self._waiting[:LARGEST_GROUP]
                await self._commit(group)
        finally:
            self._committers.discard(asyncio.current_task())

    async def _commit(self, group: Sequence[_Waiting], tries: int = 3) -> None:
        errors: list[Exception | None]
        try:
            passed = await self._transact([each.write for each in group])
            errors = [None if has_passed else Conflict() for has_passed in passed]
        except Exception as error:
            # A database that is down would only make each of them wait for it in turn.
            is_one_at_fault = len(group) > 1 and not isinstance(error, DatabaseDown)
            if is_one_at_fault or (isinstance(error, Deadlock) and tries > 1):
                for each in group:
                    await self._commit([each], tries - 1)
                return
            errors = [error] * len(group)
        for (_, done), failure in zip(group, errors, strict=True):
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)
