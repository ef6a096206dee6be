"""The playground's page around a small bot of its own, so that these tests do not depend on the games."""

import asyncio
import re
from datetime import timedelta

import discord
import pytest
import pytest_asyncio
import simcord
from discord import app_commands
from playwright.async_api import expect

from bot.playground.preview import LivePreview
from tests.playground.browser import Tab, chromium, skip_without_chromium

pytestmark = pytest.mark.asyncio(loop_scope="module")
in_module_loop = pytest_asyncio.fixture(loop_scope="module")
once_for_module = pytest_asyncio.fixture(loop_scope="module", scope="module")

expect.set_options(timeout=30_000)


class Table(discord.ui.View):
    presses = 0

    @discord.ui.button(label="Count")
    async def count(self, interaction, _):
        self.presses += 1
        await interaction.response.edit_message(content=f"{self.presses} pressed")

    @discord.ui.button(label="Join")
    async def join(self, interaction, _):
        await interaction.response.edit_message(content="Joined")
        hand = discord.Embed(title="Your hand", description="card\n" * 15)
        await interaction.followup.send(embed=hand, view=Table(timeout=None), ephemeral=True)

    @discord.ui.button(label="Mute")
    async def mute(self, *_):
        """Never answers."""


async def add_commands(client):
    tree = app_commands.CommandTree(client)
    game = app_commands.Group(name="game", description="Games")

    @game.command(description="Start a game, with a description that is far wider than any phone's screen")
    async def start(interaction, deal: app_commands.Range[int, 1, 1000] = 1):
        await interaction.response.send_message(f"Deal {deal}", view=Table(timeout=None))

    @tree.command()
    @app_commands.default_permissions(manage_guild=True)
    async def admin(interaction):
        await interaction.response.send_message("Managed")

    tree.add_command(game)
    await tree.sync()


@once_for_module
async def preview():
    skip_without_chromium()
    client = discord.Client(intents=discord.Intents(guilds=True))
    client.setup_hook = lambda: add_commands(client)
    env = simcord.Env(client, settle_timeout=60)
    await env.start()
    guild = env.create_guild()
    channel = guild.create_text_channel("card-room")
    managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
    players = [
        guild.add_member(env.create_user("Alice"), roles=[managers]),
        guild.add_member(env.create_user("Bob")),
    ]
    await env.settle()
    await client.get_partial_messageable(channel.id).send("Welcome")
    async with LivePreview(env, channel, players, {}, port=0) as opened:
        yield opened
    await env.shutdown()


@once_for_module
async def browser(preview):
    async with chromium() as opened:
        yield opened


@once_for_module
async def phone_tab(browser, preview):
    return await Tab.open(browser, preview.url, width=360, height=640)


@in_module_loop
async def tab(phone_tab):
    yield phone_tab
    if await (close := phone_tab.page.get_by_label("Exit command mode")).count():
        await close.click()
    await phone_tab.composer.clear()


async def post(preview, tab, *content, **parts):
    message = await preview.env.bot.get_partial_messageable(preview.channel.id).send(*content, **parts)
    await tab.until(f"projectedMessageIds.includes('{message.id}')")
    return tab.message(message.id)


async def submit(tab, line):
    await tab.composer.fill(line)
    await tab.at_rest()
    await tab.composer.press("Enter")


def notice(tab):
    return tab.page.locator("#notice")


async def test_a_tab_keeps_its_player_and_its_width_through_a_reload(browser, preview, tab):
    bob = await Tab.open(browser, preview.url)
    await bob.view_as("Bob")
    await bob.until("geometry.app.width === 1000")
    await bob.page.get_by_label("Width").first.select_option("Phone")
    await bob.until("geometry.app.width === 360")
    await tab.press(await tab.command("/game start"), "Join")

    await bob.page.reload()
    await bob.until("geometry.app.width === 360")
    await expect(bob.page.locator("#viewer-picker :checked")).to_have_text("Bob")
    await expect(bob.messages.last).to_contain_text("Joined")
    assert (await bob.messages.last.locator(".component-row").bounding_box())["width"] == 272

    await submit(bob, "/admin")
    await expect(notice(bob)).to_contain_text("Change “Viewing as” to Alice")
    await expect(bob.messages.last).to_contain_text("Joined")
    await bob.page.get_by_label("Width").first.select_option("Desktop")
    await bob.until("geometry.app.width === 1000")
    await bob.page.close()


async def test_a_typed_mistake_is_explained_and_can_be_mended(tab):
    await submit(tab, "/game start deal:0")
    await expect(notice(tab)).to_have_text("“0” will not do. “deal” takes a whole number from 1 to 1,000.")
    await expect(tab.composer).to_have_value("/game start deal:0")
    await submit(tab, "/game start deal:7")
    await expect(tab.messages.last).to_contain_text("Deal 7")
    await expect(notice(tab)).to_be_hidden()


async def test_the_picker_fits_a_phone_and_explains_a_mistake(tab):
    await tab.composer.fill("/game")
    await tab.page.locator(".command-entry").click()
    send = tab.page.get_by_role("button", name="Send")
    await expect(send).to_be_in_viewport(ratio=1)
    await tab.page.locator(".command-suggestion").click()
    await tab.page.get_by_label("deal", exact=True).fill("abc")
    await send.click()
    await expect(notice(tab)).to_have_text("“deal” takes a whole number from 1 to 1,000.")
    await expect(send).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("arrives", [False, True], ids=["the press is lost", "its receipt is lost"])
async def test_the_buttons_work_after_a_tap_without_a_connection(tab, arrives):
    async def lose(route):
        if arrives:
            await route.fetch()
        await route.abort()

    table = await tab.command("/game start deal:2")
    await tab.page.route("**/api/action", lose, times=1)
    await tab.press(table, "Count")
    await expect(notice(tab)).to_contain_text("could not be reached")
    await tab.press(table, "Count")
    await expect(table).to_contain_text(f"{1 + arrives} pressed")
    await expect(notice(tab)).to_be_hidden()


async def test_a_press_counts_although_the_page_has_missed_an_update(preview, tab):
    # A failed poll would disable the buttons, so the page is given one old state again and again.
    old_state = asyncio.get_running_loop().create_future()

    async def repeat(route):
        body = await (await route.fetch()).body()
        if not old_state.done():
            old_state.set_result(body)
        await route.fulfill(body=old_state.result(), content_type="application/json")

    table = await tab.command("/game start deal:6")
    await tab.page.route("**/api/state", repeat)
    try:
        await old_state
        await preview.refresh()
        await table.get_by_role("button", name="Count").click()
    finally:
        await tab.page.unroute_all(behavior="wait")
    await expect(table).to_contain_text("1 pressed")
    await tab.at_rest()


async def test_time_runs_for_the_page_and_for_the_bot(preview, tab):
    start = preview.env.now()
    clock = asyncio.create_task(preview.keep_time())
    message = await post(preview, tab, discord.utils.format_dt(start + timedelta(seconds=2), "R"))
    await expect(message).to_contain_text("ago")
    clock.cancel()
    await asyncio.wait([clock])
    assert preview.env.now() > start


async def test_a_press_that_gets_no_answer_says_so(tab):
    await tab.press(await tab.command("/game start deal:3"), "Mute")
    await expect(notice(tab)).to_contain_text("did not answer")


async def test_a_private_follow_up_comes_into_view_from_far_up_the_channel(preview, tab):
    table = await tab.command("/game start deal:4")
    await post(preview, tab, "chat\n" * 60)
    await tab.press(table, "Join")
    hand = await tab.newest()
    await expect(hand).to_contain_text("Only you can see this")
    await expect(hand).to_be_in_viewport(ratio=0.99)
    await expect(table).to_contain_text("Joined")


async def test_mentions_in_an_embed_are_named_and_a_command_can_be_tapped(preview, tab):
    [game] = (each for each in preview.env.backend.commands[None].values() if each["name"] == "game")
    embed = discord.Embed(description=f"Type </game start:{game['id']}> in <#{preview.channel.id}>")
    embed.add_field(name="Ask", value=f"<@{preview.viewers[1].id}>")
    message = await post(preview, tab, embed=embed)
    await expect(message.locator(".mention")).to_have_text(["#card-room", "@Bob"])

    await message.get_by_role("link", name="/game start").click()
    await expect(tab.page.locator(".command-chip")).to_have_text("/game start")
    await tab.page.get_by_role("button", name="Send").click()
    await expect(tab.messages.last).to_contain_text("Deal 1")


async def test_a_link_to_a_message_leads_to_it(preview, tab):
    target = await post(preview, tab, "Here")
    target_id = await target.get_attribute("data-message-id")
    address = f"https://discord.com/channels/{preview.channel.guild.id}/{preview.channel.id}/{target_id}"
    link = (await post(preview, tab, "chat\n" * 60 + address)).get_by_role("link", name="#card-room")
    await link.scroll_into_view_if_needed()
    await expect(target).not_to_be_in_viewport()
    await link.click()
    await expect(target).to_be_in_viewport()


async def test_a_button_keeps_its_colour_under_the_pointer(tab):
    button = (await tab.command("/game start deal:5")).get_by_role("button", name="Count")
    await tab.page.mouse.move(0, 0)
    at_rest = await button.evaluate("button => getComputedStyle(button).backgroundColor")
    await button.hover()
    await expect(button).to_have_css("background-color", at_rest)


async def test_a_bare_suit_sign_is_an_emoji_in_text_and_on_a_button(preview, tab):
    signs = "7♥ 7♠\ufe0e"
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label=signs))
    message = await post(preview, tab, f"{signs} `{signs}`", view=view)
    await expect(message.locator(".unicode-emoji")).to_have_text(["♥"] * 3)
    await expect(message.locator(".unicode-emoji").last).to_have_css(
        "font-family", re.compile("^.Noto Color Emoji")
    )
    await expect(message.locator(".text-suit")).to_have_text(["♠\ufe0e"] * 3)
