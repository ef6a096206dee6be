"""simcord's world, made to wait for a bot that is slow to start. It overrides private methods."""

import asyncio
from contextlib import suppress
from typing import Any

import simcord

PATIENCE = 30.0
"""Seconds that the bot may work on one press. simcord's default is too short for a slow computer."""


class PatientEnv(simcord.Env):
    """A longer `settle_timeout` would not do: simcord would then sit out the bot's long timers too."""

    _is_starting = False

    async def start(self) -> None:
        self._is_starting = True
        try:
            await super().start()
        finally:
            self._is_starting = False

    async def _advance_to(self, target: float, deadline: float) -> None:
        """A timer that comes due waits for the bot's other work, which may be a compile of any length."""
        while self._is_starting:
            with suppress(TimeoutError):
                return await super()._advance_to(target, deadline)
            deadline = asyncio.get_running_loop().time() + PATIENCE
        return await super()._advance_to(target, deadline)

    async def _settle_internal(self, **limits: Any) -> None:
        """simcord allows the last step of the start only 5 s."""
        await super()._settle_internal(**(limits | {"timeout": PATIENCE} if self._is_starting else limits))
