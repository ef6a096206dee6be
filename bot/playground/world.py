"""The playground's server: one channel, twelve players, and the bot on a database of its own."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from bot import create_bot
from bot.core.art import faces
from bot.core.look import ENGLISH, Look
from bot.pages.screens.home import home_screen
from bot.playground.preview import PATIENCE, LivePreview, PatientEnv

PLAYERS = ("Alice", "Bob", "Carol", "Dave", "Erin", "Finn", "Gina", "Hugo", "Ida", "Jon", "Kim", "Lea")
ROLE = "Friends"

WELCOME = """\
**Welcome to the Sevenhaven playground!** Press a button below, or type / in the box for the commands. \
To take more seats, change **Viewing as** at the top, or open this address in another tab. \
Nothing is kept after the playground closes."""


@asynccontextmanager
async def playground(port: int = 0) -> AsyncIterator[LivePreview]:
    """The page is served inside the block. Time stands still unless the preview's `keep_time` runs."""
    async with AsyncExitStack() as stack:
        # Simulated messages do not outlive a run, so stored games would point at nothing.
        folder = stack.enter_context(TemporaryDirectory(prefix="sevenhaven-", ignore_cleanup_errors=True))
        client = create_bot(f"sqlite+aiosqlite:///{Path(folder, 'playground.db').as_posix()}")

        env = PatientEnv(client, check_errors=False, settle_timeout=PATIENCE)
        env.backend.bot_user.name = "Sevenhaven"
        env.backend.advance_clock(max((datetime.now(UTC) - env.now()).total_seconds(), 0))
        stack.push_async_callback(client.close)
        await env.start()
        stack.push_async_callback(env.shutdown)

        guild = env.create_guild("Playground")
        # The page shows one channel, so a night's tables have to stay in it.
        no_threads = discord.PermissionOverwrite(create_public_threads=False)
        channel = guild.create_text_channel("card-room", overwrites={guild.default_role: no_threads})
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        guild.create_role(ROLE, mentionable=True)
        players = [
            guild.add_member(env.create_user(name), roles=[managers] if name == PLAYERS[0] else [])
            for name in PLAYERS
        ]
        await env.settle()
        await client.emojis_of_cards.upload_now()
        await client.get_partial_messageable(channel.id).send(WELCOME)
        await client.runtime.channels.post(channel.id, home_screen(Look(ENGLISH)))

        yield await stack.enter_async_context(LivePreview(env, channel, players, card_pictures(env), port))


def card_pictures(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Each emoji's picture by its address. simcord remembers only their names."""
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", faces.draw(emoji.name))
        for emoji in env.backend.application_emojis.values()
    }
