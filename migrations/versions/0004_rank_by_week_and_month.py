"""Give every leaderboard its week, month and all time, note who walked out, and remember shared pages.

Only the running week and month can be looked at, so earlier ones are not added up.
"""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Json = dict[str, Any]
Key = tuple[int, str, int]
"""A server, a leaderboard and a player."""

_BATCH = 500
_WEEK, _MONTH = "%G-W%V", "%Y-%m"
_LONGEST_MONTH = 31 * 24 * 60 * 60

_standings = sa.table(
    "standings",
    *(sa.column(name, sa.BigInteger) for name in ("guild_id", "user_id", "order_key")),
    *(sa.column(name, sa.Text) for name in ("board", "name", "record")),
    sa.column("hidden", sa.Boolean),
)

# A reset removes a deal's result and leaves its games, so a game counts only as far as the result goes.
_DEALS = sa.text("""
    SELECT r.guild_id, r.variant, r.user_id,
        min(g.finished_at) AS played,
        min(CASE WHEN r.best >= 2 AND g.status = 'won' THEN g.finished_at END) AS won,
        min(CASE WHEN r.best >= 3 AND g.status = 'won' AND NOT g.assisted THEN g.finished_at END)
            AS won_unassisted
    FROM seahaven_games g JOIN seahaven_results r
        ON r.guild_id = g.guild_id AND r.variant = g.variant AND r.user_id = g.user_id AND r.deal = g.deal
    GROUP BY r.guild_id, r.variant, r.user_id, r.deal
    HAVING max(g.finished_at) >= :since
""")
_MATCHES = sa.text("""
    SELECT r.*, t.state FROM sevens_results r JOIN sevens_tables t ON t.id = r.table_id
    WHERE r.table_id BETWEEN :first AND :last
""")


def upgrade() -> None:
    op.add_column(
        "sevens_results", sa.Column("walked_out", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    op.create_table(
        "shared_pages",
        sa.Column("message_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("page", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("shared_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("message_id", "page", name=op.f("pk_shared_pages")),
    )
    op.create_index(op.f("ix_shared_pages_shared_at"), "shared_pages", ["shared_at"])
    connection = op.get_bind()
    since = _start_of_recent_results(connection)
    columns = _standings.c
    wanted = (columns.board == "sevens:all") | columns.board.startswith("seahaven:")
    all_time = {
        (row.guild_id, row.board, row.user_id): row
        for row in connection.execute(sa.select(_standings).where(wanted))
        if _record(row)
    }
    rows = [
        *_seahaven_rows(connection, all_time, since),
        *_sevens_rows(connection, all_time, since),
    ]
    if rows:
        connection.execute(_standings.insert(), rows)


def _start_of_recent_results(connection: sa.Connection) -> float:
    """No running period began before this, also where the clock and the results disagree."""
    newest = [
        connection.scalar(sa.text(f"SELECT max(finished_at) FROM {table}"))
        for table in ("seahaven_games", "sevens_results")
    ]
    return min(time.time(), max(each or 0 for each in newest)) - _LONGEST_MONTH


def _periods(day: date, since: float, *patterns: str) -> list[str]:
    """The periods of this day that began after `since`."""
    first = _day(max(since, 0))
    return [f"{day:{each}}" for each in patterns if f"{day:{each}}" > f"{first:{each}}"]


def _seahaven_rows(connection: sa.Connection, all_time: dict[Key, Any], since: float) -> Iterator[Json]:
    sums: dict[tuple[Key, str], Counter[str]] = defaultdict(Counter)
    for deal in connection.execute(_DEALS, {"since": since}):
        key = (deal.guild_id, f"seahaven:{deal.variant}", deal.user_id)
        for name in ("played", "won", "won_unassisted"):
            if key in all_time and (first_at := getattr(deal, name)) is not None:
                for period in _periods(_day(first_at), since, _WEEK, _MONTH):
                    sums[key, period][name] += 1
    for (key, period), counts in sums.items():
        yield _row(all_time[key], f"{key[1]}:{period}", counts, -counts["won_unassisted"] or None)


def _sevens_rows(connection: sa.Connection, all_time: dict[Key, Any], since: float) -> Iterator[Json]:
    """Months are there already. This also marks the results of those who walked out."""
    sums: dict[tuple[Key, str], Counter[str]] = defaultdict(Counter)
    walkers = []
    for result in _results(connection):
        rounds, has_walked_out, could_win = _how_it_went(result.state, result.user_id)
        if has_walked_out:
            walkers.append({"table_id": result.table_id, "user_id": result.user_id})
        if (key := (result.guild_id, "sevens:all", result.user_id)) in all_time:
            wins = int(could_win and result.place == 1)
            for period in _periods(_day(result.finished_at), since, _WEEK):
                sums[key, period].update(matches=1, wins=wins, rounds=rounds, penalty=result.total)
    if walkers:
        mark = "UPDATE sevens_results SET walked_out = true WHERE table_id = :table_id AND user_id = :user_id"
        connection.execute(sa.text(mark), walkers)
    for (key, period), counts in sums.items():
        row = all_time[key]
        record = json.loads(row.record)
        order_key = None if row.order_key is None else row.order_key + record["wins"] - counts["wins"]
        yield _row(row, f"sevens:{period}", record | counts, order_key)


def _results(connection: sa.Connection) -> Iterator[sa.Row[Any]]:
    ids = sorted(connection.scalars(sa.text("SELECT id FROM sevens_tables")))
    for start in range(0, len(ids), _BATCH):
        batch = ids[start : start + _BATCH]
        yield from connection.execute(_MATCHES, {"first": batch[0], "last": batch[-1]}).all()


def _how_it_went(state: str, user_id: int) -> tuple[int, bool, bool]:
    """The match's rounds, whether the player walked out, and whether a first place was a win."""
    try:
        match = json.loads(state)["match"]
        outcome, index = match["phase"]["outcome"], [seat["player"] for seat in match["seats"]].index(user_id)
        seat, has_walked_out = match["seats"][index], index in outcome["walked_out"]
        is_own = seat["own_cards"] > seat["ai_cards"] and not has_walked_out
        return len(match["penalties"]), has_walked_out, is_own and outcome["reason"] == "finished"
    except (ValueError, LookupError, TypeError):
        # A damaged table must not keep the bot from starting.
        return 0, False, False


def _row(sibling: sa.Row[Any], board: str, record: Json, order_key: int | None) -> Json:
    """With the server, player, name and hiding of another of the player's rows."""
    return sibling._asdict() | {"board": board, "record": json.dumps(record), "order_key": order_key}


def _record(row: sa.Row[Any]) -> Json:
    """Empty if it is damaged."""
    try:
        return dict(json.loads(row.record))
    except (ValueError, TypeError):
        return {}


def _day(moment: float) -> date:
    return datetime.fromtimestamp(moment, UTC).date()
