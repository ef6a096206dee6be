import asyncio
import threading

import pytest

from bot.services import workers
from bot.services.refusal import Refusal


async def test_a_full_queue_of_hard_turns_refuses_more_and_holds_up_no_other_level():
    pool, release = workers.Workers(), threading.Event()
    queued = [
        asyncio.create_task(pool.think(release.wait, deeply=True))
        for _ in range(workers.MOST_WAITING_HARD_TURNS)
    ]
    try:
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="ai-busy"):
            await pool.think(int, deeply=True)
        assert await pool.think(lambda: "7D", deeply=False) == "7D"
    finally:
        release.set()
    await asyncio.gather(*queued)

    assert await pool.think(lambda: "7D", deeply=True) == "7D"
