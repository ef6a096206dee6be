"""Runs on the bot's connection, or on DATABASE_URL when started as `alembic`."""

import asyncio

from alembic import context
from sqlalchemy import Connection

from bot.core.config import load_settings
from bot.db.database import Database
from bot.db.migrate import changing_schema, checking_foreign_keys
from bot.schema import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction(), checking_foreign_keys(connection):
        context.run_migrations()


async def connect_and_run() -> None:
    database = Database(load_settings().database_url)
    try:
        async with changing_schema(database) as connection:
            if database.is_sqlite:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            await connection.run_sync(run)
    finally:
        await database.aclose()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    asyncio.run(connect_and_run())
