import asyncio
import threading

import discord
import pytest
import simcord

from bot.playground.preview import PatientEnv


class SlowToCompile(discord.Client):
    """Works in a thread for longer than simcord waits, while a timer fires."""

    async def setup_hook(self):
        asyncio.get_running_loop().call_later(0.01, print, "Compiling")
        await asyncio.to_thread(threading.Event().wait, 3)


def world(kind):
    return kind(SlowToCompile(intents=discord.Intents(guilds=True)), settle_timeout=0.05)


@pytest.mark.slow
async def test_a_compile_that_outlasts_simcords_patience_does_not_stop_the_start():
    with pytest.raises(TimeoutError, match="did not settle"):
        await world(simcord.Env).start()

    env = world(PatientEnv)
    await env.start()
    assert env.bot.is_ready()
    await env.shutdown()
