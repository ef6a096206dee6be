"""What is redrawn, and in which order, while the event loop is behind."""

import asyncio

import pytest

from bot.delivery.background import Background
from bot.sevens.live import redraws
from bot.sevens.live.redraws import BEHIND, Readers, Redraws


class Loop:
    """An event loop whose laps take as long as it is told."""

    def __init__(self):
        self.time, self.drawn = 0.0, []
        self.queue = Redraws(Background(), lambda table, readers: self.drawn.append((table, readers)))

    async def run(self, seconds, lap):
        end = self.time + seconds
        while self.time < end:
            self.time += lap
            await asyncio.sleep(0)


@pytest.fixture
async def loop(monkeypatch):
    loop = Loop()
    monkeypatch.setattr(redraws, "now", lambda: loop.time)
    yield loop
    await loop.run(1, lap=BEHIND / 10)
    assert not loop.queue.waiting


async def test_with_time_to_spare_everything_is_redrawn_at_once_and_the_awaited_first(loop):
    for table in "abc":
        loop.queue.add(table)
    await loop.run(0.01, lap=0.001)
    assert loop.drawn == [(table, readers) for readers in Readers for table in "abc"]


async def test_a_loop_that_is_behind_holds_each_kind_back_up_to_its_cap_and_merges_its_moves(loop):
    loop.queue.add("a")
    for readers in Readers:
        await loop.run(readers.value - 1 - loop.time, lap=2 * BEHIND)
        assert ("a", readers) not in loop.drawn
        await loop.run(1.5, lap=2 * BEHIND)
        assert loop.drawn.count(("a", readers)) == 1
        loop.queue.add("a")


async def test_a_public_table_passes_the_watchers_of_an_earlier_move(loop):
    loop.queue.add("earlier")
    await loop.run(5, lap=2 * BEHIND)
    loop.queue.add("later")
    await loop.run(0.01, lap=0.001)
    assert loop.drawn.index(("later", Readers.PUBLIC)) < loop.drawn.index(("earlier", Readers.WATCHERS))
