"""Add practice on past days and the daily post, and count bests, runs, give-ups and moves over par."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

Json = dict[str, Any]

_UNRANKED = 10**18
_standings = sa.table(
    "standings",
    *(sa.column(name, sa.BigInteger) for name in ("guild_id", "user_id", "order_key")),
    *(sa.column(name, sa.Text) for name in ("board", "name", "record")),
    sa.column("hidden", sa.Boolean),
)
_REWRITE = sa.text("""
    UPDATE standings SET record = :record, order_key = :order_key
    WHERE guild_id = :guild_id AND board = :board AND user_id = :user_id
""")
# A reset removes a deal's result and leaves its games, so a game counts only as far as the result goes.
_DEALS = sa.text("""
    SELECT g.guild_id, g.variant, g.user_id, g.deal, g.moves, g.finished_at - g.started_at AS seconds,
        CASE WHEN g.status <> 'won' OR r.best < 2 THEN 1
            WHEN g.assisted OR r.best < 3 THEN 2 ELSE 3 END AS outcome
    FROM seahaven_games g JOIN seahaven_results r
        ON r.guild_id = g.guild_id AND r.variant = g.variant AND r.user_id = g.user_id AND r.deal = g.deal
    WHERE g.finished_at IS NOT NULL ORDER BY g.guild_id, g.variant, g.user_id, g.finished_at, g.id
""")
_GIVEN_UP = sa.text("""
    SELECT user_id, day, moves_made, finished_at - started_at AS seconds FROM seahaven_games
    WHERE day IS NOT NULL AND status = 'given-up'
""")


def upgrade() -> None:
    op.add_column("seahaven_games", sa.Column("replay_of", sa.Date()))
    op.create_index(op.f("ix_seahaven_games_user_id_id"), "seahaven_games", ["user_id", "id"])
    op.create_table(
        "daily_posts",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_daily_posts")),
    )
    op.create_index(op.f("ix_daily_posts_due_at"), "daily_posts", ["due_at"])
    connection = op.get_bind()
    if changed := [*_with_bests(connection), *_given_up(connection)]:
        connection.execute(_REWRITE, changed)
    connection.execute(_standings.delete().where(_standings.c.board.startswith("days:")))
    if rows := list(_days(connection)):
        connection.execute(_standings.insert(), rows)


def _rows(connection: sa.Connection, prefix: str) -> Iterator[Json]:
    """With the record as a value. One that is damaged is left as it is."""
    board = _standings.c.board
    for row in connection.execute(
        sa.select(_standings).where(board.startswith(prefix)).order_by(board)
    ).all():
        try:
            record = json.loads(row.record)
        except ValueError:
            continue
        if isinstance(record, dict):
            yield row._asdict() | {"record": record}


def _with_bests(connection: sa.Connection) -> Iterator[Json]:
    grouped = groupby(
        connection.execute(_DEALS), lambda game: (game.guild_id, f"seahaven:{game.variant}", game.user_id)
    )
    bests = {key: _bests(games) for key, games in grouped}
    for row in _rows(connection, "seahaven:"):
        if found := bests.get((row["guild_id"], row["board"], row["user_id"])):
            yield row | {"record": json.dumps(row["record"] | found)}


def _bests(games: Iterable[sa.Row[Any]]) -> Json:
    earlier: Counter[int] = Counter()
    wins, run, best_run = [], 0, 0
    for game in games:
        if game.outcome > earlier[game.deal]:
            earlier[game.deal], run = game.outcome, run + 1 if game.outcome == 3 else 0
            best_run = max(best_run, run)
        if game.outcome == 3:
            wins.append((game.moves, max(0, int(game.seconds))))
    fewest = dict(zip(("fewest_moves", "fewest_seconds"), map(min, zip(*wins, strict=True)), strict=False))
    return fewest | {"run": run, "best_run": best_run}


def _given_up(connection: sa.Connection) -> Iterator[Json]:
    ends = {
        (game.user_id, f"daily:{game.day}"): (game.moves_made, max(0, int(game.seconds or 0)))
        for game in connection.execute(_GIVEN_UP)
    }
    for row in _rows(connection, "daily:"):
        record = row["record"]
        # A reset has zeroed the entries that it removed.
        if ends.get((row["user_id"], row["board"])) == (record.get("moves", 0), record.get("seconds", 0)):
            yield row | {"record": json.dumps(record | {"gave_up": True}), "order_key": _UNRANKED}


def _days(connection: sa.Connection) -> Iterator[Json]:
    pars = {str(row.day): row.par for row in connection.execute(sa.text("SELECT day, par FROM dailies"))}
    sums: dict[tuple[int, int, str], Counter[str]] = defaultdict(Counter)
    latest = {}
    for row in _rows(connection, "daily:"):
        record, day = row["record"], date.fromisoformat(row["board"].removeprefix("daily:"))
        latest[row["guild_id"], row["user_id"]] = row
        gain = Counter(won=int(record.get("won", 0)), given_up=int(record.get("gave_up", 0)))
        if gain["won"] and not record.get("assisted"):
            par = pars.get(str(day))
            gain.update(won_unassisted=1, over_par=record.get("moves", par) - par if par else 0)
        for period in ("all", f"{day:%G-W%V}", f"{day:%Y-%m}") if gain.total() else ():
            sums[row["guild_id"], row["user_id"], f"days:{period}"].update(gain)
    for (guild_id, user_id, board), counts in sums.items():
        key = (counts["over_par"] - counts["won_unassisted"] * 10**8) * 10**5 - counts["won"]
        values = {
            "board": board,
            "record": json.dumps(counts),
            "order_key": key if counts["won"] else _UNRANKED,
        }
        yield latest[guild_id, user_id] | values
