"""Both games in the playground, played in Chromium with keys and clicks alone."""

import asyncio
import re
from datetime import timedelta

import discord
import pytest
from playwright.async_api import expect

from bot.playground.world import playground
from tests.playground.browser import Tab, chromium, skip_without_chromium

CARD_OR_PASS = re.compile(r"^(\w{1,2}[♣♦♥♠]|Pass)")

expect.set_options(timeout=60_000)


@pytest.fixture
async def browser():
    skip_without_chromium()
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def preview():
    async with playground() as preview:
        clock = asyncio.create_task(preview.keep_time())
        yield preview
        clock.cancel()
        await asyncio.wait([clock])
        assert not preview.env.errors


def moves_on(panel):
    return panel.get_by_role("button", name=CARD_OR_PASS, disabled=False)


async def open_hand(tab, table):
    await tab.press(table, "My hand")
    return await tab.newest()


async def test_a_newcomer_plays_seahaven(browser, preview):
    tab = await Tab.open(browser, preview.url, width=360)
    await expect(tab.messages.first).to_contain_text("/seahaven play")
    await expect(await tab.command("/seahaven play")).to_contain_text("0 moves")

    board = await tab.command("/seahaven play deal:1")
    await tab.press(board, "9♣")
    await tab.press(board, "6♦")
    await expect(board).to_contain_text("2 moves")
    await tab.press(board, "Undo")
    await expect(board.get_by_role("button", name="9♣")).to_be_visible()

    widths = await board.locator("img.custom-emoji").evaluate_all("all => all.map(face => face.naturalWidth)")
    assert len(widths) >= 52 and set(widths) == {128}
    await expect(tab.page.locator(".emoji-unavailable")).to_have_count(0)

    lesson = await tab.command("/help sevens")
    assert await lesson.locator("img.embed-image").evaluate("picture => picture.naturalWidth") > 0


async def test_enter_alone_gets_through_the_command_picker(browser, preview):
    tab = await Tab.open(browser, preview.url)
    for typed, presses, answer in (("/leader", 3, "Leaderboard"), ("/sevens st", 2, "Join")):
        await tab.composer.press_sequentially(typed)
        for _ in range(presses):
            await tab.at_rest()
            await tab.page.keyboard.press("Enter")
        await expect(tab.messages.last).to_contain_text(answer)
        await tab.at_rest()


async def test_two_players_see_each_others_moves(browser, preview):
    alice, bob = await Tab.open(browser, preview.url), await Tab.open(browser, preview.url)
    await bob.view_as("Bob")
    table = await alice.command("/sevens start difficulty:easy clock:3600")
    await expect(bob.messages).to_have_count(2)
    bobs_table = await bob.newest()
    await bob.press(bobs_table, "Join")
    await expect(table).to_contain_text("Bob")
    await alice.press(table, "Start")
    panels = {alice: await open_hand(alice, table), bob: await open_hand(bob, bobs_table)}
    await expect(alice.messages).to_have_count(3)  # The welcome, the table, and no hand but her own.

    mover, waiter = (alice, bob) if await moves_on(panels[alice]).count() else (bob, alice)
    for _ in range(4):
        await waiter.composer.fill("/sev")
        await expect(panels[waiter]).not_to_contain_text("Your turn")
        await mover.press(panels[mover], CARD_OR_PASS)
        await expect(panels[waiter]).to_contain_text("Your turn")
        await expect(waiter.composer).to_have_value("/sev")
        await waiter.composer.clear()
        mover, waiter = waiter, mover

    await preview.pass_time(3601)
    await expect(table).to_contain_text("Time ran out")


async def test_a_press_counts_although_the_page_has_missed_an_update(browser, preview):
    tab = await Tab.open(browser, preview.url)
    board = await tab.command("/seahaven play deal:1")
    await tab.page.route("**/api/state", lambda route: route.abort())
    other = await Tab.open(browser, preview.url)
    await other.command("/help")

    await tab.press(board, "9♣")
    await expect(other.messages.nth(1)).to_contain_text("1 move")


async def test_time_runs_for_the_page_and_for_the_bot(browser, preview):
    tab = await Tab.open(browser, preview.url)
    channel = preview.env.bot.get_partial_messageable(preview.channel.id)
    start = preview.env.now()
    await channel.send(discord.utils.format_dt(start + timedelta(seconds=3), "R"))
    await expect(tab.messages.last).to_contain_text("ago")
    await tab.command("/help")
    assert preview.env.now() > start
