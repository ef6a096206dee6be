"""What games that nobody touches keep in memory. This uses simcord, whose clock can skip half an hour."""

import asyncio
import gc
import tempfile
from collections import Counter

import discord
import simcord

from benchmarks.report import Report
from bot import create_bot
from bot.delivery.displays import Display
from bot.delivery.reply import TOKEN_SECONDS, Token
from bot.sevens.store.tables import Table
from engine.seahaven.game.state import Game

GAMES = 25
_KINDS = (Game, Table, Display, Token, discord.Interaction, discord.ui.View)


def measure(report: Report) -> None:
    """simcord needs the standard event loop."""
    asyncio.run(_measure(report))


async def _measure(report: Report) -> None:
    report.heading(f"{GAMES} Seahaven games and {GAMES} Sevens tables are left unfinished")
    with tempfile.TemporaryDirectory(prefix="sevenhaven-bench-") as folder:
        bot = create_bot(f"sqlite:///{folder}/sevenhaven.db")
        async with simcord.run(bot, settle_timeout=60) as env:
            before = _objects()
            await _play(env)
            report.figure("Objects of theirs in memory just afterwards", _listed(_objects() - before))
            seconds = 2 * TOKEN_SECONDS
            await env.advance_time(seconds)
            left = _objects() - before
            report.at_most(f"After {seconds / 60:.0f} minutes {_listed(left)}", left.total(), 0)
        await bot.runtime.app.database.aclose()


async def _play(env: simcord.Env) -> None:
    guild = env.create_guild()
    channel = guild.create_text_channel("cards")
    for number in range(GAMES):
        person = guild.add_member(env.create_user(f"Player {number}"))
        board = (await person.slash(channel, "seahaven play", deal=1)).response
        table = (await person.slash(channel, "sevens start")).response
        assert board and table
        await person.click(board, label="Hint")
        await person.click(board, label="Yes, give a hint")
        await person.click(table, label="Start")
        await person.click(table, label="My hand")


def _objects() -> Counter[str]:
    gc.collect()
    return Counter(type(each).__name__ for each in gc.get_objects() if issubclass(type(each), _KINDS))


def _listed(objects: Counter[str]) -> str:
    return ", ".join(f"{count} {name}" for name, count in objects.most_common())
