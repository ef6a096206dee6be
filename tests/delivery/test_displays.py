"""Edits that are slow, fail, overtake each other or queue for a channel."""

import asyncio
import itertools
import math
import random
from datetime import timedelta
from types import SimpleNamespace

import discord
import pytest

from bot.core.screen import Screen
from bot.delivery.background import Background
from bot.delivery.clock import now
from bot.delivery.displays import EDITING, PATIENCE, SETTLING, Displays
from bot.delivery.pace import Pace
from bot.delivery.reply import TOKEN_SECONDS, Token
from bot.delivery.requests import NoAnswer

TRIP = 0.2


def refusal(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


class Message:
    """`fates` are those of its next edits: an error, or the seconds until the edit is applied."""

    def __init__(self, *fates):
        self.fates, self.applied, self.tried_at = iter(fates), [], []

    async def edit(self, content, **parts):
        self.tried_at.append(now())
        fate = next(self.fates, TRIP)
        await asyncio.sleep(TRIP if isinstance(fate, Exception) else fate)
        if isinstance(fate, Exception):
            raise fate
        self.applied.append(int(content))

    def token(self, message_id=1):
        return Token(message_id, self.edit, now() + TOKEN_SECONDS)

    def press(self):
        return SimpleNamespace(
            is_unanswered=True,
            update=lambda screen, keypad: self.edit(screen.text),
            acknowledge=lambda: asyncio.sleep(0),
            token_for_pressed_message=self.token,
        )


@pytest.fixture
def in_channel():
    return {}


@pytest.fixture
async def displays(clock, in_channel):
    client = SimpleNamespace(
        get_partial_messageable=lambda id: SimpleNamespace(id=id, get_partial_message=in_channel.get),
        wait_for=lambda event, timeout: asyncio.wait_for(asyncio.Future(), timeout),
        dispatch=lambda event: None,
    )
    background = Background()
    yield Displays(client, background, Pace())
    await background.drain(0)


def adopted(displays, *fates, message_id=1):
    message = Message(*fates)
    display = displays.adopt(message.token(message_id), None, (1, 0), Screen(text="0"))
    display.settles_at = now()
    return message, display


def at(revision):
    return (1, revision), Screen(text=str(revision))


async def test_waiting_edits_are_merged_and_hold_up_no_other_message(displays):
    (stuck, first), (free, second) = adopted(displays, 7), adopted(displays, message_id=2)
    for revision in range(1, 6):
        for display in (first, second):
            displays.offer(display, *at(revision))
        await asyncio.sleep(1)
    assert (stuck.applied, free.applied, displays.behind) == ([], [1, 2, 3, 4, 5], 1)
    await asyncio.sleep(3)
    assert (stuck.applied, displays.behind) == ([1, 5], 0)


@pytest.mark.parametrize("seed", range(50))
async def test_whatever_fails_or_lands_late_the_newest_screen_is_left_standing(displays, seed):
    dice, presses = random.Random(seed), []
    fates = dice.choices([TRIP, TRIP, 0.9, 3, 7, refusal(503), NoAnswer()], k=dice.randrange(16))
    message, display = adopted(displays, *fates)
    for revision in dice.sample(range(1, 13), 12) if seed % 2 else range(1, 13):
        if dice.random() < 0.5:
            displays.offer(display, *at(revision))
        else:
            presses.append(asyncio.create_task(displays.answer(message.press(), display, *at(revision))))
        await asyncio.sleep(dice.choice([0, 0.1, 0.5, 2]))
    await asyncio.sleep(200)
    await asyncio.gather(*presses)
    assert (message.applied[-1], display.confirmed) == (12, (1, 12))
    assert (displays.behind, display.requests, display.last_sent) == (0, 0, None)


async def test_prompt_edits_never_go_backwards(displays):
    dice, (message, display), presses = random.Random(0), adopted(displays), []
    for revision in range(1, 100):
        displays.offer(display, *at(2 * revision))
        await asyncio.sleep(dice.random() * TRIP)
        presses.append(asyncio.create_task(displays.answer(message.press(), display, *at(2 * revision + 1))))
        await asyncio.sleep(dice.random() * TRIP)
    await asyncio.sleep(1)
    assert message.applied == sorted(message.applied)
    assert message.applied[-1] == 199


@pytest.mark.parametrize("pressed_after", [0.1, 5])
async def test_a_press_redraws_although_an_edit_is_never_answered(displays, pressed_after):
    message, display = adopted(displays, math.inf)
    displays.offer(display, *at(1))
    await asyncio.sleep(pressed_after)
    await displays.answer(message.press(), display, *at(1))
    await asyncio.sleep(PATIENCE + 2 * TRIP)
    assert message.applied == [1]
    displays.offer(display, *at(2))
    await asyncio.sleep(2 * TRIP)
    assert message.applied == [1, 2]


@pytest.mark.parametrize("error", [refusal(503), refusal(429), refusal(429, 20028), NoAnswer(), OSError()])
async def test_a_failed_edit_is_tried_ever_more_slowly_until_it_lands(displays, error):
    message, display = adopted(displays, *[error] * 9)
    displays.offer(display, *at(1))
    await asyncio.sleep(5)
    displays.offer(display, *at(2))
    await asyncio.sleep(100)
    gaps = [later - earlier - TRIP for earlier, later in itertools.pairwise(message.tried_at)]
    assert message.applied == [2]
    assert gaps[:5] == sorted(gaps[:5])
    assert gaps[0] < 1 < EDITING.longest / 2 < max(gaps) <= EDITING.longest


async def test_a_press_does_not_wait_out_a_pause(displays):
    message, display = adopted(displays, *[refusal(503)] * 5)
    displays.offer(display, *at(1))
    await asyncio.sleep(9)
    await displays.answer(message.press(), display, *at(1))
    assert message.applied == [1]


async def test_the_tries_end_with_the_token_or_a_final_error(displays):
    failing, first = adopted(displays, *[refusal(503)] * 1000)
    deleted, second = adopted(displays, refusal(404, 10008), message_id=2)
    for display in (first, second):
        displays.offer(display, *at(1))
    await asyncio.sleep(TOKEN_SECONDS + 2 * EDITING.longest)
    assert failing.tried_at[-1] < first.token.expires
    assert (len(deleted.tried_at), second.fault, displays.behind) == (1, 10008, 0)


def old_tables(displays, in_channel, count):
    first_id = discord.utils.time_snowflake(discord.utils.utcnow() - timedelta(hours=2))
    in_channel.update({first_id + index: Message() for index in range(count)})
    return [(message, displays.get(message_id, 7)) for message_id, message in in_channel.items()]


async def test_eight_old_tables_share_a_channel_within_its_limit_and_20_seconds(displays, in_channel):
    tables, (panel, display) = old_tables(displays, in_channel, 8), adopted(displays)
    for second in range(1, 200):
        for _, each in (*tables, (panel, display)):
            displays.offer(each, *at(second))
        await asyncio.sleep(1)
        assert panel.applied[-1] == second
        assert all(second - max(table.applied, default=0) < 20 for table, _ in tables)
    sent = sorted(when for table, _ in tables for when in table.tried_at)
    assert min(fourth - first for first, fourth in zip(sent, sent[3:], strict=False)) > 6


async def test_a_pressed_table_leaves_its_channels_queue(displays, in_channel):
    *_, (last, display) = tables = old_tables(displays, in_channel, 8)
    for _, each in tables:
        displays.offer(each, *at(1))
    await asyncio.sleep(1)
    await displays.answer(last.press(), display, *at(1))
    displays.offer(display, *at(2))
    await asyncio.sleep(1)
    assert last.applied == [1, 2]
    await asyncio.sleep(30)
    assert last.applied == [1, 2]


async def test_channel_requests_keep_under_the_limit(clock):
    half, sent = Pace(share=0.5), []
    for _ in range(100):
        await half.wait()
        sent.append(round(clock()))
    assert [sent.count(second) for second in range(5)] == [22, 22, 22, 22, 12]


@pytest.mark.parametrize(
    ("edited_at", "applied"), [((), []), ((0, 1), [1, 2, 2]), ((1, SETTLING - 1, SETTLING + 1), [1, 2, 2, 3])]
)
async def test_an_edit_just_after_the_post_is_repeated_once_the_message_has_settled(
    displays, clock, edited_at, applied
):
    message = Message()
    display = displays.adopt(message.token(), None, (1, 0), Screen(text="0"))
    for revision, time in enumerate(edited_at, 1):
        await asyncio.sleep(time - clock())
        displays.offer(display, *at(revision))
    await asyncio.sleep(60)
    assert message.applied == applied


async def test_a_refused_screen_is_not_sent_again_and_costs_neither_the_token_nor_the_next_screen(displays):
    message, display = adopted(displays, refusal(400, 50035))
    displays.offer(display, *at(1))
    await asyncio.sleep(60)
    assert (len(message.tried_at), display.confirmed) == (1, (1, 1))
    displays.offer(display, *at(2))
    await asyncio.sleep(1)
    assert message.applied == [2]
