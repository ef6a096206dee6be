"""The tables. A change here needs a migration. Times are Unix seconds; guild 0 is direct messages."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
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
_GameId = BigInteger().with_variant(Integer, "sqlite")


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _key(name: str, kind: Any, parent: str | None = None) -> Column[Any]:
    reference = [ForeignKey(parent, ondelete="CASCADE")] if parent else []
    return Column(name, kind, *reference, primary_key=True, autoincrement=False)


players = Table(
    "players",
    metadata,
    _key("user_id", BigInteger),
    _required("style", Text),
    _required("auto_pass", Boolean),
    _required("pings", Boolean),
    _required("hidden", Boolean),
)

guilds = Table(
    "guilds",
    metadata,
    _key("guild_id", BigInteger),
    _required("clock", Integer),
    _required("target", Integer),
)

synced_commands = Table(
    "synced_commands",
    metadata,
    _key("application_id", BigInteger),
    _required("digest", Text),
)

standings = Table(
    "standings",
    metadata,
    _key("guild_id", BigInteger),
    _key("board", Text),
    _key("user_id", BigInteger),
    _required("name", Text),
    _required("hidden", Boolean),
    Column("order_key", BigInteger),
    _required("record", Text),
    Index(None, "guild_id", "board", "hidden", "order_key", "user_id"),
    Index(None, "user_id", "board"),
)

seahaven_games = Table(
    "seahaven_games",
    metadata,
    Column("id", _GameId, primary_key=True),
    _required("revision", Integer),
    _required("guild_id", BigInteger),
    _required("user_id", BigInteger),
    _required("variant", Text),
    Column("deal", Integer),
    Column("day", Date),
    _required("difficulty", Text),
    _required("status", Text),
    _required("dealt", Text),
    _required("position", Text),
    _required("moves", Integer),
    _required("moves_made", Integer),
    _required("assisted", Boolean),
    _required("first_game", Boolean),
    _required("last_move", Text),
    _required("cell_move", Text),
    _required("plan", Text),
    Column("par", Integer),
    _required("last_press", Text),
    _required("pressed_at", Double),
    _required("started_at", Double),
    Column("finished_at", Double),
    UniqueConstraint("user_id", "day"),
    Index(None, "user_id", "status"),
    # An id is never used again, or an old button could act on a new game.
    sqlite_autoincrement=True,
)

seahaven_moves = Table(
    "seahaven_moves",
    metadata,
    _key("game_id", BigInteger, "seahaven_games.id"),
    _key("number", Integer),
    _required("move", Text),
    _required("before", Text),
    sqlite_with_rowid=False,
)

seahaven_results = Table(
    "seahaven_results",
    metadata,
    _key("guild_id", BigInteger),
    _key("variant", Text),
    _key("user_id", BigInteger),
    _key("deal", Integer),
    _required("best", Integer),
    Index(None, "user_id"),
)

seen_solutions = Table(
    "seen_solutions",
    metadata,
    _key("user_id", BigInteger),
    _key("variant", Text),
    _key("deal", Integer),
)

dailies = Table(
    "dailies",
    metadata,
    _key("day", Date),
    _required("dealt", Text),
    Column("par", Integer),
)

sevens_tables = Table(
    "sevens_tables",
    metadata,
    Column("id", _GameId, primary_key=True),
    _required("revision", Integer),
    _required("guild_id", BigInteger),
    _required("is_open", Boolean),
    _required("state", Text),
    Column("deadline", Double),
    Column("wake_at", Double, index=True),
    _required("grace", Double),
    Index(None, "guild_id", "is_open"),
    sqlite_autoincrement=True,
)

sevens_members = Table(
    "sevens_members",
    metadata,
    _key("user_id", BigInteger),
    _key("table_id", BigInteger, "sevens_tables.id"),
    Index(None, "table_id"),
)

sevens_rounds = Table(
    "sevens_rounds",
    metadata,
    _key("table_id", BigInteger, "sevens_tables.id"),
    _key("number", Integer),
    _required("record", Text),
)

sevens_penalties = Table(
    "sevens_penalties",
    metadata,
    _key("table_id", BigInteger, "sevens_tables.id"),
    _key("round", Integer),
    _key("seat", Integer),
    _required("points", Integer),
)

sevens_results = Table(
    "sevens_results",
    metadata,
    _key("table_id", BigInteger, "sevens_tables.id"),
    _key("user_id", BigInteger),
    _required("guild_id", BigInteger),
    _required("place", Integer),
    _required("total", Integer),
    _required("rating", Integer),
    _required("finished_at", Double),
    Index(None, "guild_id", "user_id", "finished_at"),
    Index(None, "user_id"),
)
