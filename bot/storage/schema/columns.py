"""What every database table is built from."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    ForeignKey,
    Integer,
    MetaData,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite counts up only a key that is declared INTEGER.
GameId = BigInteger().with_variant(Integer, "sqlite")


def required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def key(name: str, kind: Any, parent: str | None = None) -> Column[Any]:
    reference = [ForeignKey(parent, ondelete="CASCADE")] if parent else []
    return Column(name, kind, *reference, primary_key=True, autoincrement=False)
