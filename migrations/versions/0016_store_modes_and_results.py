"""Store a Seahaven game's mode as one value, and bring old tables and nights into today's shape."""

import json
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

_DAMAGED = (ValueError, LookupError, TypeError, ZeroDivisionError)
_FEWEST_TO_COUNT = 4
_FULL_POINTS = 100
_NUMBERED = """
    UPDATE seahaven_games
    SET mode = '{"kind":"deal","deal":' || CAST(deal AS TEXT) || ',"difficulty":"' || difficulty || '"}'
    WHERE deal IS NOT NULL
"""
_OF_A_DAY = sa.text(
    "SELECT id, day, replay_of, tapped_column, double_tap FROM seahaven_games WHERE deal IS NULL"
)
_SET_MODE = sa.text("UPDATE seahaven_games SET mode = :mode WHERE id = :id")


def upgrade() -> None:
    _store_modes()
    _move_chats_out_of_the_bots_dms()
    _store_night_results()


def _store_modes() -> None:
    op.add_column("seahaven_games", sa.Column("mode", sa.Text(), nullable=False, server_default=""))
    op.get_bind().exec_driver_sql(_NUMBERED)
    if rows := [{"id": row.id, "mode": json.dumps(_mode(row))} for row in op.get_bind().execute(_OF_A_DAY)]:
        op.get_bind().execute(_SET_MODE, rows)
    for column in ("difficulty", "replay_of", "tapped_column", "double_tap"):
        op.drop_column("seahaven_games", column)

    # One column said that `Share` had been used for a day's game, and `New deal` for any other.
    op.alter_column("seahaven_games", "followed_up", new_column_name="has_next_deal")
    op.add_column(
        "seahaven_games", sa.Column("is_shared", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE seahaven_games SET is_shared = has_next_deal WHERE day IS NOT NULL")
    op.execute("UPDATE seahaven_games SET has_next_deal = FALSE WHERE is_shared")


def _mode(game: sa.Row[Any]) -> dict[str, Any]:
    if game.day:
        taps = {"tapped_column": game.tapped_column, "double_tap": game.double_tap}
        return {"kind": "daily", "day": str(game.day), **taps}
    return {"kind": "replay", "day": str(game.replay_of)}


def _move_chats_out_of_the_bots_dms() -> None:
    """An open table in a chat between people had 0 for its server. Now each chat has an id of its own."""
    move = sa.text("UPDATE sevens_tables SET guild_id = :guild_id, state = :state WHERE id = :id")
    tables = sa.text("SELECT id, state FROM sevens_tables WHERE guild_id = 0 AND is_open")
    for table in op.get_bind().execute(tables).all():
        with suppress(*_DAMAGED):
            state = json.loads(table.state)
            place, people = state["place"], sum(bool(seat.get("player")) for seat in state["match"]["seats"])
            if not state.get("is_private") and (people > 1 or not place.get("has_bot", True)):
                place["guild_id"] = -place["channel_id"]
                values = {"id": table.id, "guild_id": place["guild_id"], "state": json.dumps(state)}
                op.get_bind().execute(move, values)


def _store_night_results() -> None:
    store = sa.text("UPDATE nights SET state = :state WHERE id = :id")
    for row in op.get_bind().execute(sa.text("SELECT id, state FROM nights WHERE NOT is_open")).all():
        with suppress(*_DAMAGED):
            state = json.loads(row.state)
            if not state["night"]["phase"].get("result"):
                state["night"]["phase"]["result"] = _result(state["night"])
                op.get_bind().execute(store, {"id": row.id, "state": json.dumps(state)})


def _result(night: dict[str, Any]) -> dict[str, Any]:
    """The scoring by which these nights were shown. It is a copy, so that later rules cannot change them."""
    stages = night["scores"]

    def points(player: int, stage: list[dict[str, Any]]) -> Fraction:
        own = (each for each in stage if each["player"] == player)
        return sum((Fraction(each["halves"], 2 * (each["seats"] - 1)) for each in own), Fraction())

    ranks = {}
    for player in (each["player"] for each in night["entrants"]):
        if own := [each for stage in stages for each in stage if each["player"] == player]:
            excess = sum(Fraction(each["excess"], each["seats"]) for each in own)
            ranks[player] = (-points(player, own), not any(each["is_played"] for each in own), excess)
    ordered = sorted(ranks.values())
    placings: list[dict[str, Any]] = [
        {
            "place": 1 + ordered.index(rank),
            "player": player,
            "running": [round(each * _FULL_POINTS) for each in accumulate(points(player, s) for s in stages)],
            "has_played": not rank[1],
            "worth": round(-rank[0] / len(stages) * _FULL_POINTS),
        }
        for player, rank in sorted(ranks.items(), key=lambda each: each[1])
    ]
    played = {each["player"] for stage in stages for each in stage if each["is_played"]}
    return {
        "placings": placings,
        "counts": len(played) + night.get("forgotten", 0) >= _FEWEST_TO_COUNT,
        "is_tie_broken": any(each != ordered[0] and each[:2] == (ordered[0][0], False) for each in ordered),
    }
