"""Brings a database to the newest schema, one process at a time."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.errors import SetupError
from bot.storage.database import Database

_SCRIPTS = Path(__file__).parents[2] / "migrations"
_ADVISORY_LOCK = int.from_bytes(b"7haven")


async def migrate(database: Database) -> None:
    with database.explaining_errors():
        async with database.writing() as connection:
            await connection.run_sync(upgrade)


def upgrade(connection: Connection) -> None:
    """Migrate inside the caller's transaction, so a migration that is cut short leaves nothing behind."""
    if is_current(connection):
        return
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def is_current(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(_config())
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise SetupError(
            f"The database has schema {revision}, from a newer Sevenhaven or another program. "
            "Upgrade Sevenhaven or check DATABASE_URL."
        )
    return revision == scripts.get_current_head()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    return config
