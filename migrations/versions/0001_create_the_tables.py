"""Create the tables"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date(), autoincrement=False, nullable=False),
        sa.Column("dealt", sa.Text(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=True),
        sa.PrimaryKeyConstraint("day", name=op.f("pk_dailies")),
    )
    op.create_table(
        "guilds",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("clock", sa.Integer(), nullable=False),
        sa.Column("target", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_guilds")),
    )
    op.create_table(
        "players",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("style", sa.Text(), nullable=False),
        sa.Column("auto_pass", sa.Boolean(), nullable=False),
        sa.Column("pings", sa.Boolean(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", name=op.f("pk_players")),
    )
    op.create_table(
        "seahaven_games",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("variant", sa.Text(), nullable=False),
        sa.Column("deal", sa.Integer(), nullable=True),
        sa.Column("day", sa.Date(), nullable=True),
        sa.Column("difficulty", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("dealt", sa.Text(), nullable=False),
        sa.Column("position", sa.Text(), nullable=False),
        sa.Column("moves", sa.Integer(), nullable=False),
        sa.Column("moves_made", sa.Integer(), nullable=False),
        sa.Column("assisted", sa.Boolean(), nullable=False),
        sa.Column("first_game", sa.Boolean(), nullable=False),
        sa.Column("last_move", sa.Text(), nullable=False),
        sa.Column("cell_move", sa.Text(), nullable=False),
        sa.Column("plan", sa.Text(), nullable=False),
        sa.Column("par", sa.Integer(), nullable=True),
        sa.Column("last_press", sa.Text(), nullable=False),
        sa.Column("pressed_at", sa.Double(), nullable=False),
        sa.Column("started_at", sa.Double(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_seahaven_games")),
        sa.UniqueConstraint("user_id", "day", name=op.f("uq_seahaven_games_user_id_day")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("seahaven_games", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_seahaven_games_user_id_status"), ["user_id", "status"], unique=False
        )

    op.create_table(
        "seahaven_results",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("variant", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("deal", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("best", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "variant", "user_id", "deal", name=op.f("pk_seahaven_results")),
    )
    with op.batch_alter_table("seahaven_results", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_seahaven_results_user_id"), ["user_id"], unique=False)

    op.create_table(
        "seen_solutions",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("variant", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("deal", sa.Integer(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("user_id", "variant", "deal", name=op.f("pk_seen_solutions")),
    )
    op.create_table(
        "sevens_tables",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("is_open", sa.Boolean(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("deadline", sa.Double(), nullable=True),
        sa.Column("wake_at", sa.Double(), nullable=True),
        sa.Column("grace", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sevens_tables")),
        sqlite_autoincrement=True,
    )
    with op.batch_alter_table("sevens_tables", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_sevens_tables_guild_id_is_open"), ["guild_id", "is_open"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_sevens_tables_wake_at"), ["wake_at"], unique=False)

    op.create_table(
        "standings",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("board", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("hidden", sa.Boolean(), nullable=False),
        sa.Column("order_key", sa.BigInteger(), nullable=True),
        sa.Column("record", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "board", "user_id", name=op.f("pk_standings")),
    )
    with op.batch_alter_table("standings", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_standings_guild_id_board_hidden_order_key_user_id"),
            ["guild_id", "board", "hidden", "order_key", "user_id"],
            unique=False,
        )
        batch_op.create_index(batch_op.f("ix_standings_user_id_board"), ["user_id", "board"], unique=False)

    op.create_table(
        "synced_commands",
        sa.Column("application_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("application_id", name=op.f("pk_synced_commands")),
    )
    op.create_table(
        "seahaven_moves",
        sa.Column("game_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("before", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["seahaven_games.id"], name=op.f("fk_seahaven_moves_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "number", name=op.f("pk_seahaven_moves")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "sevens_members",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("table_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["sevens_tables.id"], name=op.f("fk_sevens_members_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("user_id", "table_id", name=op.f("pk_sevens_members")),
    )
    with op.batch_alter_table("sevens_members", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_sevens_members_table_id"), ["table_id"], unique=False)

    op.create_table(
        "sevens_penalties",
        sa.Column("table_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("round", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("points", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["sevens_tables.id"], name=op.f("fk_sevens_penalties_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", "round", "seat", name=op.f("pk_sevens_penalties")),
    )
    op.create_table(
        "sevens_results",
        sa.Column("table_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("finished_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["sevens_tables.id"], name=op.f("fk_sevens_results_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", "user_id", name=op.f("pk_sevens_results")),
    )
    with op.batch_alter_table("sevens_results", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_sevens_results_guild_id_user_id_finished_at"),
            ["guild_id", "user_id", "finished_at"],
            unique=False,
        )
        batch_op.create_index(batch_op.f("ix_sevens_results_user_id"), ["user_id"], unique=False)

    op.create_table(
        "sevens_rounds",
        sa.Column("table_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("record", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["sevens_tables.id"], name=op.f("fk_sevens_rounds_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", "number", name=op.f("pk_sevens_rounds")),
    )
