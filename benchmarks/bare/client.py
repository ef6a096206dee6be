"""What the bare bots share: a connection to Discord, and a table with a row for each press."""

import asyncio
import os
from typing import Any

import discord
from sqlalchemy import Column, Integer, MetaData, Table, event
from sqlalchemy.ext.asyncio import create_async_engine

from bot.db.database import use_pragmas

Interaction = discord.Interaction[Any]

metadata = MetaData()
presses = Table("presses", metadata, Column("id", Integer, primary_key=True), Column("user_id", Integer))


class BareClient(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True))

    async def setup_hook(self) -> None:
        # SQLite has one writer. With more connections, presses fail on its lock under load.
        self.engine = create_async_engine("sqlite+aiosqlite:///bare.db", pool_size=1, max_overflow=0)
        event.listen(self.engine.sync_engine, "connect", use_pragmas)
        async with self.engine.begin() as connection:
            await connection.run_sync(metadata.create_all)

    async def commit_row(self, interaction: Interaction) -> int:
        async with self.engine.begin() as connection:
            return (await connection.execute(presses.insert(), {"user_id": interaction.user.id})).lastrowid

    def serve(self) -> None:
        asyncio.run(self.start(os.environ["DISCORD_TOKEN"]))
