"""Gets Hard's turns played and shown, without holding up the move before them."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.core.app import App
from bot.core.presses import Refusal
from bot.delivery.background import Background, log_fault
from bot.sevens.model import Update
from bot.sevens.service import turns

SHORT_WAIT = 0.3
"""An answer that comes within this many seconds is shown together with the press."""


class Opponents:
    def __init__(self, app: App, background: Background, publish: Callable[[Update], None]) -> None:
        self._app, self._background, self._publish = app, background, publish
        self._thinking: set[int] = set()
        self._awaited: set[int] = set()
        """The tables where a press will show Hard's answer itself."""

    def prompt(self, update: Update) -> asyncio.Task[Update | None] | None:
        """Set Hard thinking, if it is its turn and it is not at it already."""
        if not update.awaits_ai or update.table.id in self._thinking:
            return None
        self._thinking.add(update.table.id)
        task = asyncio.create_task(self._play(update.table.id))
        self._background.track(task)
        return task

    async def with_quick_answer(self, update: Update) -> Update:
        if not (task := self.prompt(update)):
            return update
        self._awaited.add(update.table.id)
        try:
            await asyncio.wait([task], timeout=SHORT_WAIT)
        finally:
            self._awaited.discard(update.table.id)
        if not task.done() or task.cancelled():
            return update
        return update.then(answer) if (answer := task.result()) else replace(update, awaits_ai=False)

    async def _play(self, table_id: int) -> Update | None:
        try:
            update = await turns.play_hards_turns(self._app, table_id)
        except Refusal:
            return None
        except Exception as error:
            # The table's clock asks again.
            log_fault(error, f"the AI of table {table_id}")
            return None
        finally:
            self._thinking.discard(table_id)
        if table_id not in self._awaited:
            self._publish(update)
        return update
