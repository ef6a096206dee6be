import asyncio
from datetime import UTC, datetime, timedelta

import discord
import pytest


@pytest.fixture
async def clock(monkeypatch):
    """The event loop skips ahead whenever it would wait. Gives the seconds since the test began."""
    loop, elapsed, began = asyncio.get_running_loop(), 0.0, datetime(2026, 1, 1, tzinfo=UTC)
    select = loop._selector.select

    def skip(timeout):
        nonlocal elapsed
        assert timeout is not None, "everything waits, and no timer is set"
        elapsed += timeout
        return select(0)

    with monkeypatch.context() as patch:
        patch.setattr(loop._selector, "select", skip)
        patch.setattr(loop, "time", lambda: elapsed)
        patch.setattr(discord.utils, "utcnow", lambda: began + timedelta(seconds=elapsed))
        yield loop.time
