"""Store stars and challenges, and begin each player's streak from their longest running one."""

import time
from datetime import UTC, date, datetime
from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0017"
down_revision = "0016"

_RUNNING = (
    sa.text("""
    SELECT user_id, game, "current" AS days, last_day FROM streaks
    WHERE "current" > 0 AND NOT EXISTS (SELECT 1 FROM days_up WHERE day > last_day AND day < :today)
    ORDER BY "current", last_day
""")
    .bindparams(sa.bindparam("today", type_=sa.Date))
    .columns(last_day=sa.Date)
)
_COPY_DAYS = sa.text("""
    INSERT INTO attempts (user_id, game, day, game_id, guild_id, status, score, over_best, seconds)
    SELECT user_id, 'stars', day, 0, guild_id, 'finished', 0, 0, 0 FROM attempts
    WHERE user_id = :user_id AND game = :game AND status IN ('finished', 'helped')
    ORDER BY day DESC LIMIT :days
""")
_BEGIN_STREAK = sa.text("""
    INSERT INTO streaks (user_id, game, last_day, "current", best, days_won, days_played,
        days_won_with_help, current_unassisted, best_unassisted)
    VALUES (:user_id, 'stars', :last_day, :days, :days, :days, :days, 0, :days, :days)
""").bindparams(sa.bindparam("last_day", type_=sa.Date))
# Each player's best win of a deal was listed, and it stays listed as their first try.
_WINS_AS_TRIES = """
    INSERT INTO standings (guild_id, board, user_id, hidden, order_key, record)
    SELECT guild_id, 'seahaven:' || variant || ':try-' || CAST(deal AS TEXT), results.user_id,
        COALESCE(hidden, FALSE), moves + CASE WHEN best = 3 AND NOT is_repeat THEN 0 ELSE 1000000 END,
        '{"score":' || CAST(moves AS TEXT) || ',"is_helped":'
            || CASE WHEN best = 3 AND NOT is_repeat THEN 'false}' ELSE 'true}' END
    FROM seahaven_results results LEFT JOIN players ON players.user_id = results.user_id
    WHERE moves IS NOT NULL AND guild_id != 0
"""


def upgrade() -> None:
    op.add_column("attempts", sa.Column("stars", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "seahaven_games", sa.Column("has_gone_back", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("seahaven_games", sa.Column("stars", sa.Integer()))
    op.execute(
        "UPDATE seahaven_games SET has_gone_back = TRUE WHERE status = 'playing' AND moves_made > moves"
    )
    op.drop_column("seahaven_games", "unlisted")
    _add_challenges()
    _begin_streaks(datetime.fromtimestamp(context.config.attributes.get("now") or time.time(), UTC).date())


def _add_challenges() -> None:
    op.create_table(
        "challenge_posts",
        sa.Column("message_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("has_bot", sa.Boolean(), nullable=False),
        sa.Column("board", sa.Text(), nullable=False),
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("message_id", name=op.f("pk_challenge_posts")),
    )
    op.create_index(op.f("ix_challenge_posts_guild_id_board"), "challenge_posts", ["guild_id", "board"])
    op.get_bind().exec_driver_sql(_WINS_AS_TRIES)


def _begin_streaks(today: date) -> None:
    connection = op.get_bind()
    rows = connection.execute(_RUNNING, {"today": today}).mappings()
    longest: dict[int, dict[str, Any]] = {row["user_id"]: dict(row) for row in rows}
    for streak in longest.values():
        connection.execute(_COPY_DAYS, streak)
        connection.execute(_BEGIN_STREAK, streak)
