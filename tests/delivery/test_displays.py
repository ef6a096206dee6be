"""Edits that overtake each other, on a Discord that answers only when the test lets it."""

import asyncio
import math
import random
from types import SimpleNamespace

import pytest

from bot.delivery import pace
from bot.delivery.background import Background
from bot.delivery.displays import Displays
from bot.delivery.reply import Token
from bot.ui.screen import Screen


class SlowMessage:
    """Applies an edit when it is let through, in whatever order that happens."""

    def __init__(self):
        self.applied, self.under_way = [], []

    async def edit(self, content, **parts):
        self.under_way.append(gate := asyncio.Event())
        await gate.wait()
        self.applied.append(int(content))

    async def let_through(self, index=-1):
        for _ in range(5):
            await asyncio.sleep(0)
        if self.under_way:
            self.under_way.pop(index).set()

    def press(self):
        async def update(screen):
            await self.edit(screen.text)

        return SimpleNamespace(
            is_unanswered=True,
            update=update,
            acknowledge=lambda: asyncio.sleep(0),
            token_for_pressed_message=lambda: None,
        )


def slow_display(displays, message_id):
    message = SlowMessage()
    return message, displays.adopt(Token(message_id, message.edit, math.inf), None, (1, 0), Screen(text="0"))


@pytest.fixture
def displays():
    return Displays(None, Background(), pace.Pace())


async def test_waiting_edits_are_merged_and_hold_up_no_other_message(displays):
    (stuck, first), (free, second) = slow_display(displays, 1), slow_display(displays, 2)
    for revision in range(1, 6):
        for display in (first, second):
            displays.offer(display, (1, revision), Screen(text=str(revision)))
        await free.let_through()
        await free.let_through()
    assert (stuck.applied, free.applied) == ([], [1, 2, 3, 4, 5])
    for _ in range(5):
        await stuck.let_through()
    assert stuck.applied == [1, 5]


@pytest.mark.parametrize("seed", range(20))
async def test_an_older_screen_never_lands_last(displays, seed):
    dice, (message, display), presses = random.Random(seed), slow_display(displays, 1), []
    for revision in dice.sample(range(1, 13), 12):
        change = (display, (1, revision), Screen(text=str(revision)))
        if dice.random() < 0.5:
            displays.offer(*change)
        else:
            presses.append(asyncio.create_task(displays.answer(message.press(), *change)))
        if dice.random() < 0.5:
            await message.let_through()
    for _ in range(20):
        await message.let_through()
    await asyncio.gather(*presses)
    assert message.applied == sorted(message.applied)
    assert message.applied[-1] == 12


async def test_channel_requests_keep_under_the_limit(monkeypatch):
    clock, sent = SimpleNamespace(now=0.0), []

    async def sleep(seconds):
        clock.now += seconds

    monkeypatch.setattr(pace, "now", lambda: clock.now)
    monkeypatch.setattr(pace, "asyncio", SimpleNamespace(sleep=sleep, Lock=asyncio.Lock))
    half = pace.Pace(share=0.5)
    for _ in range(100):
        await half.wait()
        sent.append(clock.now)
    assert [sent.count(second) for second in range(5)] == [22, 22, 22, 22, 12]
