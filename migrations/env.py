"""Runs on the bot's connection, or on DATABASE_URL when started as `alembic`."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from bot.config import load_settings
from bot.storage.db.database import Database
from bot.storage.schema import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


async def connect_and_run() -> None:
    database = Database(load_settings().database_url)
    try:
        async with database.writing() as connection:
            await connection.run_sync(run)
    finally:
        await database.aclose()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
