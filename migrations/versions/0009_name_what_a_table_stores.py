"""Spell out a night table's rules, and note the round in which a latecomer took a seat."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Json = dict[str, Any]

_AT_A_NIGHT = {
    "pauses": False,
    "allows_help": False,
    "takes_latecomers": False,
    "players_may_end": False,
    "counts_for_night": True,
}
_AFFECTED = sa.text(
    """SELECT id FROM sevens_tables WHERE state LIKE '%"is_stage"_true%' OR state LIKE '%"taken_from"_"%'"""
)
_STATE = sa.text("SELECT state FROM sevens_tables WHERE id = :id")
_ROUNDS = sa.text("SELECT record FROM sevens_rounds WHERE table_id = :id ORDER BY number DESC")
_REWRITE = sa.text("UPDATE sevens_tables SET state = :state WHERE id = :id")


def upgrade() -> None:
    connection = op.get_bind()
    for table_id in connection.scalars(_AFFECTED).all():
        key = {"id": table_id}
        # A row that is damaged stays as it is.
        with suppress(ValueError, LookupError, TypeError):
            table = json.loads(connection.scalar(_STATE, key))
            _bring_up(table, connection.scalars(_ROUNDS, key).all())
            connection.execute(_REWRITE, key | {"state": json.dumps(table)})


def _bring_up(table: Json, newest_rounds_first: Iterable[str]) -> None:
    match = table["match"]
    table["at_night"] = table.pop("stage", None)
    if match["rules"].pop("is_stage"):
        match["rules"] |= _AT_A_NIGHT
    for index, seat in enumerate(match["seats"]):
        if seat.get("taken_from"):
            played = _rounds_played(index, seat, newest_rounds_first)
            seat["first_round"] = len(match["penalties"]) + 1 - played


def _rounds_played(index: int, seat: Json, newest_rounds_first: Iterable[str]) -> int:
    """A latecomer's seat has counted its cards since it was taken."""
    cards, rounds = seat["own_cards"] + seat["ai_cards"], 0
    for record in newest_rounds_first:
        if cards <= 0:
            break
        cards -= sum(who == index and bool(card) for who, card in json.loads(record)["history"])
        rounds += 1
    return rounds
