"""Add the outbox and each server's names, and keep the attempts at both daily deals in one table."""

import json
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import context, op

revision = "0015"
down_revision = "0014"

_HOUR, _DAY = 60 * 60, 24 * 60 * 60
_DAMAGED = (ValueError, LookupError, TypeError)
_STREAK = (
    "current",
    "best",
    "days_won",
    "days_played",
    "days_won_with_help",
    "current_unassisted",
    "best_unassisted",
)
_SEAHAVEN_ATTEMPTS = sa.text("""
    SELECT user_id, day, id, guild_id, status, assisted, moves_made, par, started_at, finished_at
    FROM seahaven_games WHERE day IS NOT NULL
""").columns(day=sa.Date)
_SEVENS_ATTEMPTS = sa.text("""
    SELECT user_id, attempt.day, table_id, guild_id, status, total, streak, deal
    FROM sevens_attempts attempt
    LEFT JOIN sevens_tables ON sevens_tables.id = table_id
    LEFT JOIN sevens_dailies ON sevens_dailies.day = attempt.day
    ORDER BY attempt.day
""").columns(day=sa.Date)
_COUNTED_TABLES = sa.text("""
    SELECT id, state FROM sevens_tables
    WHERE id > :last AND id IN (SELECT table_id FROM sevens_results) ORDER BY id LIMIT 1000
""")
# Of a player's rows for single days, the last has the latest name. Their sums may have any.
_COPY_NAMES = """
    INSERT INTO names SELECT guild_id, user_id, name FROM standings
    WHERE (guild_id, board, user_id) IN (
        SELECT guild_id, max(board), user_id FROM standings
        WHERE board NOT LIKE 'days:%' GROUP BY guild_id, user_id
    )
"""
_MARK_SHORT = sa.text("UPDATE sevens_results SET is_short = TRUE WHERE table_id = :id")


def upgrade() -> None:
    now = context.config.attributes.get("now") or time.time()
    _keep_names_apart()
    _add_the_outbox(now)
    _merge_the_attempts(now)
    _mark_short_matches()
    op.add_column("standings", sa.Column("waiting", sa.Text(), nullable=False, server_default=""))
    op.add_column(
        "absences", sa.Column("is_cut_off", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    # Nothing tells a removal from play without the bot, and the next press there puts that right.
    op.execute("UPDATE absences SET is_cut_off = TRUE")


def _key(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, autoincrement=False, nullable=False)


def _insert(table: sa.Table, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(table.insert(), rows)


def _keep_names_apart() -> None:
    op.create_table(
        "names",
        _key("guild_id", sa.BigInteger()),
        _key("user_id", sa.BigInteger()),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", name=op.f("pk_names")),
    )
    op.create_index(op.f("ix_names_user_id"), "names", ["user_id"])
    op.execute(_COPY_NAMES)
    op.drop_column("standings", "name")


def _add_the_outbox(now: float) -> None:
    outbox = op.create_table(
        "outbox",
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("about", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outbox")),
        sqlite_autoincrement=True,
    )
    for column in ("guild_id", "due_at"):
        op.create_index(op.f(f"ix_outbox_{column}"), "outbox", [column])

    rows = []
    for night in op.get_bind().execute(
        sa.text("SELECT * FROM nights WHERE wake_at IS NOT NULL ORDER BY id DESC")
    ):
        with suppress(*_DAMAGED):
            state = json.loads(night.state)
            is_unposted = night.is_open and state["place"]["message_id"] is None
            rows += [
                {
                    "kind": kind,
                    "about": f"{night.id} {night.revision}",
                    "guild_id": night.guild_id,
                    "channel_id": state["place"]["channel_id"],
                    "due_at": now,
                    "expires_at": max(now, state["night"]["starts_at"] or 0) + 3 * _DAY,
                    "tries": 0,
                }
                for kind in filter(None, (is_unposted and "night", state.get("owed")))
            ]
    _insert(outbox, rows)


def _merge_the_attempts(now: float) -> None:
    attempts = op.create_table(
        "attempts",
        _key("user_id", sa.BigInteger()),
        _key("game", sa.Text()),
        _key("day", sa.Date()),
        sa.Column("game_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("closes_at", sa.Double()),
        sa.Column("status", sa.Text(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("score", "over_best", "seconds")),
        sa.PrimaryKeyConstraint("user_id", "game", "day", name=op.f("pk_attempts")),
    )
    op.create_index(op.f("ix_attempts_closes_at"), "attempts", ["closes_at"])
    op.create_table(
        "used_attempts",
        _key("day", sa.Date()),
        _key("digest", sa.Text()),
        sa.PrimaryKeyConstraint("day", "digest", name=op.f("pk_used_attempts")),
    )
    days_up = op.create_table(
        "days_up", _key("day", sa.Date()), sa.PrimaryKeyConstraint("day", name=op.f("pk_days_up"))
    )

    in_sevens = op.get_bind().execute(_SEVENS_ATTEMPTS).all()
    rows = [*_seahaven_attempts(), *map(_sevens_attempt, in_sevens)]
    for row in rows:
        closes_at = datetime.combine(row["day"], datetime.min.time(), UTC).timestamp() + _DAY + _HOUR
        # The bot closes these as soon as it runs, and no outage reaches back to a time of 0.
        row["closes_at"] = None if row["status"] != "playing" else closes_at if now < closes_at else 0
    _insert(attempts, rows)

    # Every day so far could break a streak, and so it stays.
    today = datetime.fromtimestamp(now, UTC).date()
    first = min((row["day"] for row in rows), default=today)
    _insert(days_up, [{"day": first + timedelta(number)} for number in range((today - first).days)])

    earlier = (
        op.get_bind().execute(sa.text("SELECT * FROM streaks").columns(last_day=sa.Date)).mappings().all()
    )
    op.drop_table("streaks")
    streaks = op.create_table(
        "streaks",
        _key("user_id", sa.BigInteger()),
        _key("game", sa.Text()),
        sa.Column("last_day", sa.Date(), nullable=False),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in _STREAK),
        sa.PrimaryKeyConstraint("user_id", "game", name=op.f("pk_streaks")),
    )
    _insert(streaks, [*({**row, "game": "daily"} for row in earlier), *_sevens_streaks(list(in_sevens))])
    op.drop_table("sevens_attempts")


def _seahaven_attempts() -> Iterator[dict[str, Any]]:
    for game in op.get_bind().execute(_SEAHAVEN_ATTEMPTS).all():
        yield {
            "user_id": game.user_id,
            "game": "daily",
            "day": game.day,
            "game_id": game.id,
            "guild_id": game.guild_id,
            "status": game.status if game.status != "won" else "helped" if game.assisted else "finished",
            "score": game.moves_made if game.finished_at else 0,
            "over_best": game.moves_made - game.par if game.finished_at and game.par else 0,
            "seconds": max(0, int((game.finished_at or game.started_at) - game.started_at)),
        }


def _sevens_attempt(attempt: sa.Row[Any]) -> dict[str, Any]:
    best = attempt.total
    with suppress(*_DAMAGED):
        best = json.loads(attempt.deal)["best"]
    return {
        "user_id": attempt.user_id,
        "game": "daily-sevens",
        "day": attempt.day,
        "game_id": attempt.table_id,
        "guild_id": attempt.guild_id or 0,
        "status": "closed" if attempt.status == "late" else attempt.status,
        "score": attempt.total,
        "over_best": attempt.total - best if attempt.status == "finished" else 0,
        "seconds": 0,
    }


def _sevens_streaks(attempts: list[sa.Row[Any]]) -> Iterator[dict[str, Any]]:
    ended: dict[int, list[Any]] = defaultdict(list)
    for attempt in attempts:
        if attempt.status != "playing":
            ended[attempt.user_id].append(attempt)
    for user_id, days in ended.items():
        runs, won = (
            (days[-1].streak, max(each.streak for each in days)),
            sum(each.streak > 0 for each in days),
        )
        last_day: date = days[-1].day
        counts = dict(zip(_STREAK, (*runs, won, len(days), 0, *runs), strict=True))
        yield {"user_id": user_id, "game": "daily-sevens", "last_day": last_day, **counts}


def _mark_short_matches() -> None:
    op.add_column(
        "sevens_results", sa.Column("is_short", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    columns = ["guild_id", "user_id", "is_short", "finished_at"]
    op.create_index(op.f(f"ix_sevens_results_{'_'.join(columns)}"), "sevens_results", columns)
    connection, last = op.get_bind(), 0
    while tables := connection.execute(_COUNTED_TABLES, {"last": last}).all():
        last = tables[-1].id
        for table in tables:
            with suppress(*_DAMAGED):
                if json.loads(table.state)["match"]["rules"]["rounds"]:
                    connection.execute(_MARK_SHORT, {"id": table.id})
