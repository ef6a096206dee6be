"""Makes a database of an earlier schema, and puts a sample into PostgreSQL."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config


def upgrade_to(connection, revision, now=None):
    config = Config(attributes={"connection": connection, "now": now})
    config.set_main_option("script_location", str(Path(__file__).parents[2] / "migrations"))
    command.upgrade(config, revision)


def copy_as_it_is(connection, file, revision):
    """At the sample's own schema, so that the later migrations run on it."""
    upgrade_to(connection, revision)
    source, tables = sa.create_engine(f"sqlite:///{file}", poolclass=sa.NullPool), sa.MetaData()
    tables.reflect(source, only=lambda name, _: name != "alembic_version")
    with source.connect() as reader:
        for table in tables.sorted_tables:
            if rows := reader.execute(table.select()).mappings().all():
                connection.execute(
                    sa.Table(table.name, sa.MetaData(), autoload_with=connection).insert(), rows
                )
            if rows and "id" in table.c:
                connection.execute(sa.select(sa.func.setval(f"{table.name}_id_seq", len(rows))))
