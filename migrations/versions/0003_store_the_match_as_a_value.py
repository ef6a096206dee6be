"""Store a Sevens match as a value, rank rated players first, and give Auto three settings."""

import json
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Json = dict[str, Any]

_BATCH = 500
_UNRATED = 10**14
_WAITS = {"lobby": 600, "undo": 60, "anyone": 14 * 24 * 60 * 60}

_tables = sa.table(
    "sevens_tables",
    sa.column("id", sa.BigInteger),
    sa.column("guild_id", sa.BigInteger),
    sa.column("state", sa.Text),
    sa.column("deadline", sa.Double),
)
_standings = sa.table(
    "standings",
    sa.column("guild_id", sa.BigInteger),
    sa.column("board", sa.Text),
    sa.column("user_id", sa.BigInteger),
    sa.column("order_key", sa.BigInteger),
    sa.column("record", sa.Text),
)


def upgrade() -> None:
    connection = op.get_bind()
    _rank_rated_players_first(connection, _rewrite_tables(connection))
    # Not in batch mode: on SQLite that drops the table, and with it every row that refers to it.
    op.drop_column("sevens_tables", "deadline")
    op.drop_column("sevens_tables", "grace")
    op.add_column("players", sa.Column("auto", sa.Text()))
    op.execute("UPDATE players SET auto = 'passes' WHERE auto_pass")
    op.drop_column("players", "auto_pass")
    op.create_table(
        "heartbeats",
        sa.Column("shard", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("alive_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("shard", name=op.f("pk_heartbeats")),
    )


def _rewrite_tables(connection: sa.Connection) -> set[tuple[int, int]]:
    """Gives the servers and players that have a rated match."""
    rated: set[tuple[int, int]] = set()
    save = _tables.update().where(_tables.c.id == sa.bindparam("table_id"))
    counted = sa.table(
        "sevens_results", sa.column("table_id", sa.BigInteger), sa.column("user_id", sa.BigInteger)
    )
    for rows in _batches(connection):
        changes, rated_tables = [], {}
        for row in rows:
            try:
                old = json.loads(row.state)
                new = _table(old, row.deadline)
            except (ValueError, LookupError, TypeError, AttributeError):
                # It could not be opened before either. It stays as it is, so that the rest can be used.
                continue
            changes.append({"table_id": row.id, "state": json.dumps(new, ensure_ascii=False)})
            if old["target"] >= 100 and old["penalties"]:
                rated_tables[row.id] = row.guild_id
        if changes:
            connection.execute(save, changes)
        # From the results, because a reset removes those and leaves the tables.
        results = connection.execute(sa.select(counted).where(counted.c.table_id.in_(rated_tables)))
        rated.update((rated_tables[table_id], user_id) for table_id, user_id in results)
    return rated


def _batches(connection: sa.Connection) -> Iterator[list[sa.Row[Any]]]:
    last = 0
    query = sa.select(_tables).order_by(_tables.c.id).limit(_BATCH)
    while rows := list(connection.execute(query.where(_tables.c.id > last))):
        yield rows
        last = rows[-1].id


def _rank_rated_players_first(connection: sa.Connection, rated: set[tuple[int, int]]) -> None:
    columns = _standings.c
    changes = []
    for row in connection.execute(sa.select(_standings).where(columns.board.startswith("sevens:"))):
        is_rated = (row.guild_id, row.user_id) in rated
        try:
            record = json.loads(row.record) | {"is_rated": is_rated}
        except (ValueError, TypeError):
            continue
        changes.append(
            {
                "guild": row.guild_id,
                "name": row.board,
                "player": row.user_id,
                "record": json.dumps(record),
                "order_key": row.order_key if is_rated or row.order_key is None else row.order_key + _UNRATED,
            }
        )
    if changes:
        save = _standings.update().where(
            columns.guild_id == sa.bindparam("guild"),
            columns.board == sa.bindparam("name"),
            columns.user_id == sa.bindparam("player"),
        )
        connection.execute(save, changes)


def _table(old: Json, deadline: float | None) -> Json:
    people = [seat for seat in old["seats"] if seat["user_id"]]
    return {
        "match": {
            name: old[name] for name in ("seed", "level", "turn_seconds", "opened_at", "penalties", "step")
        }
        | {
            "host": old["host"] if any(seat["user_id"] == old["host"] for seat in people) else None,
            "rules": {"seats": 4, "opening_card": "7D", "target": old["target"], "rounds": None},
            "seats": [_seat(seat) for seat in old["seats"]],
            "phase": _phase(old),
            "clock": _clock(old, deadline),
        },
        "place": {name: old[name] for name in ("guild_id", "channel_id", "locale", "message_id")},
        "ping": old["ping"],
        "rematch_id": old["rematch_id"],
        "newcomers": [seat["user_id"] for seat in people if seat["first_match"]],
        "taps": {seat["user_id"]: [seat["last_press"], seat["pressed_at"]] for seat in people},
        "strengths": {index: seat["strength"] for index, seat in enumerate(old["seats"]) if seat["strength"]},
        "ratings": {seat["user_id"]: seat["rating"] for seat in people if seat["rating"]},
    }


def _seat(old: Json) -> Json:
    kept = ("name", "level", "missed", "away", "assisted", "own_cards")
    return {name: old[name] for name in kept} | {"player": old["user_id"], "ai_cards": old["stand_in_cards"]}


def _phase(old: Json) -> Json:
    phase, round, seats, undo = old["phase"], old["current"], old["seats"], old["undo"]
    if phase == "lobby":
        return {"kind": phase}
    if phase == "scored":
        return {"kind": phase, "round": round}
    if phase == "playing":
        vote = undo and {name: undo[name] for name in ("seat", "turn", "agreed")}
        return {"kind": phase, "round": round, "vote": vote, "undo_asked_for": old["undo_asked_for"]}
    reason = "finished" if phase == "finished" else "ended"
    if old["event"] in ("lapsed", "lobby-idle"):
        reason = "lapsed"
    elif reason == "ended" and all(seat["level"] for seat in seats):
        reason = "deserted"
    outcome = {
        "reason": reason,
        "by": next((index for index, seat in enumerate(seats) if seat["ended_it"]), None),
        "walked_out": [index for index, seat in enumerate(seats) if seat["walked_out"]],
    }
    return {"kind": "ended", "outcome": outcome, "round": round if round["dealt"] else None}


def _clock(old: Json, deadline: float | None) -> Json | None:
    clock, seconds = old["clock"], old["turn_seconds"]
    if clock["waiting"] is None or deadline is None:
        return None
    wait, step = clock["waiting"]
    allowed = (_WAITS | {"turn": seconds, "deal": max(seconds, 60)})[wait]
    timing = {
        "step": step,
        "runs_from": deadline - allowed,
        "has_reminded": clock["reminded_at_step"] == step,
    }
    is_holding = wait == "undo" and clock["held"] and clock["held"][0] == step
    held = timing | {"wait": "turn", "spent": seconds - clock["held"][1]} if is_holding else None
    return timing | {"wait": wait, "held": held}
