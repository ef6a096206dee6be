"""The bare discord.py bot that presses are compared with: it commits one row and edits its message."""

import asyncio
import os
from typing import Any

import discord
from sqlalchemy import Column, Integer, MetaData, Table, event
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.database import use_pragmas

BUTTONS = 20
"""As on a standard Seahaven board."""

metadata = MetaData()
presses = Table("presses", metadata, Column("id", Integer, primary_key=True), Column("user_id", Integer))


class Baseline(discord.Client):
    async def setup_hook(self) -> None:
        self.engine = create_async_engine("sqlite+aiosqlite:///baseline.db")
        event.listen(self.engine.sync_engine, "connect", use_pragmas)
        async with self.engine.begin() as connection:
            await connection.run_sync(metadata.create_all)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        async with self.engine.begin() as connection:
            number = (await connection.execute(presses.insert(), {"user_id": interaction.user.id})).lastrowid
        view = discord.ui.View(timeout=None)
        for index in range(BUTTONS):
            view.add_item(discord.ui.Button(label=str(index), custom_id=f"sh:1:{number}:card:{index}"))
        view.stop()
        if interaction.message:
            await interaction.response.edit_message(content=f"Press {number}", view=view)
        else:
            await interaction.response.send_message(content=f"Press {number}", view=view)


if __name__ == "__main__":
    asyncio.run(Baseline(intents=discord.Intents(guilds=True)).start(os.environ["DISCORD_TOKEN"]))
