"""Both games in the playground, played in Chromium with keys and clicks alone."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from bot.playground.world import playground
from engine.sevens.match.turns import SECOND_TAP_SECONDS
from tests.playground.browser import Tab, chromium, skip_without_chromium

CARD_OR_PASS = re.compile(r"\w[♣♦♥♠]|^Pass")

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


async def test_a_newcomer_plays_seahaven(browser, preview):
    tab = await Tab.open(browser, preview.url, width=360)
    await expect(tab.messages.first).to_contain_text("Welcome")
    await expect(tab.messages.last.get_by_role("link")).to_have_text(["/sevens start"])

    board = await tab.command("/seahaven play deal:1")
    undo = board.get_by_role("button", name="Undo")
    await expect(undo).to_be_disabled()
    await tab.press(board, re.compile("9♣"))
    await tab.press(board, "Undo")
    await expect(undo).to_be_disabled()

    widths = await board.locator("img.custom-emoji").evaluate_all("all => all.map(face => face.naturalWidth)")
    assert len(widths) >= 52 and set(widths) == {128}
    await expect(tab.page.locator(".emoji-unavailable")).to_have_count(0)

    lesson = await tab.command("/help sevens")
    assert await lesson.locator("img.embed-image").evaluate("picture => picture.naturalWidth") > 0


async def test_a_newcomer_plays_quick_sevens_from_home_and_invites_a_friend(browser, preview):
    tab = await Tab.open(browser, preview.url, width=360)
    await tab.press(await tab.newest(), "Quick Sevens")
    await expect(tab.messages.last).to_contain_text("round 1 of 3")
    panel = await tab.newest()
    for _ in range(3):
        before = await panel.text_content()
        # A card that has come under the thumb would wait out a second tap.
        await preview.pass_time(2 * SECOND_TAP_SECONDS)
        await tab.press(panel, CARD_OR_PASS)
        await expect(panel).not_to_have_text(before)

    lobby = await tab.command("/sevens start invite:@Bob")
    await expect(lobby).to_contain_text("@Bob, Alice invites you to Sevens.")
    await tab.view_as("Bob")
    await expect(panel).to_have_count(0)
    await tab.press(lobby, "Join")
    await expect(tab.messages.filter(has_text="Bob has joined your Sevens table")).to_have_count(1)


async def test_enter_alone_gets_through_the_command_picker(browser, preview):
    tab = await Tab.open(browser, preview.url)
    for typed, presses, answer in (("/leader", 3, "Leaderboard"), ("/sevens st", 2, "Join")):
        await tab.composer.press_sequentially(typed)
        for _ in range(presses):
            await tab.at_rest()
            await tab.page.keyboard.press("Enter")
        await expect(tab.messages.last).to_contain_text(answer)
        await tab.at_rest()


async def test_a_time_and_a_channel_can_be_typed_and_times_are_in_the_browsers_zone(browser, preview):
    tab = await Tab.open(browser, preview.url, zone="Asia/Kolkata")
    await tab.command("/sevens night at:fri 20:00 timezone:Tokyo")
    sign_up = tab.messages.filter(has=tab.page.get_by_role("button", name="Join"))
    await expect(sign_up).to_contain_text(re.compile(r"Friday.*(4:30\sPM|16:30)"))
    await tab.command("/admin daily channel:#card-room")
    await expect(tab.messages.filter(has_text="Turn off")).to_contain_text("#card-room")


async def test_two_players_see_each_others_moves(browser, preview):
    alice, bob = await Tab.open(browser, preview.url), await Tab.open(browser, preview.url)
    await bob.view_as("Bob")
    table = await alice.command("/sevens start difficulty:easy clock:600")
    await bob.press(bob.message(await table.get_attribute("data-message-id")), "Join")
    await expect(table).to_contain_text("Bob")
    await alice.press(table, "Start")
    await bob.at_rest()
    panels = {tab: await tab.command("/sevens hand") for tab in (alice, bob)}
    await expect(alice.message(await panels[bob].get_attribute("data-message-id"))).to_have_count(0)

    mover, waiter = (alice, bob) if await moves_on(panels[alice]).count() else (bob, alice)
    for _ in range(2):
        await waiter.composer.fill("/sev")
        await expect(moves_on(panels[waiter])).to_have_count(0)
        await mover.press(panels[mover], CARD_OR_PASS)
        await expect(moves_on(panels[waiter]).first).to_be_attached()
        await expect(waiter.composer).to_have_value("/sev")
        await waiter.composer.clear()
        mover, waiter = waiter, mover

    await preview.pass_time(601)
    await expect(moves_on(panels[waiter]).first).to_be_attached()
