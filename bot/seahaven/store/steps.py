"""The steps of a Seahaven game's history, and positions as they are stored."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, ColumnElement, Integer, Row, Text, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.db import errors
from bot.db.columns import key, metadata, required
from bot.db.commits import Statement
from bot.db.errors import Conflict
from bot.seahaven.model import StoredGame, dump_move, load_line, load_move
from engine.cards import DECK, SUITS, suit
from engine.seahaven.game.history import History, Step
from engine.seahaven.game.state import Game
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import Variant

seahaven_steps = sa.Table(
    "seahaven_steps",
    metadata,
    key("game_id", BigInteger, "seahaven_games.id"),
    key("number", Integer),
    # Empty for a restart or a rewind.
    required("move", Text),
    required("position", Text),
    required("moves", Integer),
    sqlite_with_rowid=False,
)

_ADD = seahaven_steps.insert()
_DROP = seahaven_steps.delete().where(
    seahaven_steps.c.game_id == bindparam("id"), seahaven_steps.c.number >= bindparam("first")
)

_CARDS = frozenset(DECK)
_SUITS = [[card for card in DECK if suit(card) == each] for each in SUITS]


async def with_neighbours(connection: AsyncConnection, stored: StoredGame) -> Game:
    """The game with the steps that Undo and Redo read."""
    history = stored.game.history
    first, last = max(1, history.done - 1), min(history.done + 1, history.length)
    return await _with(
        connection, stored, seahaven_steps.c.number.between(first, last), count=last - first + 1
    )


async def with_line(connection: AsyncConnection, stored: StoredGame) -> Game:
    """The game with the steps that `Game.line` reads."""
    game, own = stored.game, seahaven_steps.alias()
    latest = (
        select(func.max(own.c.number))
        .filter_by(game_id=stored.id)
        .where(own.c.move != "", own.c.number <= game.history.done, own.c.moves <= game.moves)
        .group_by(own.c.moves)
    )
    return await _with(connection, stored, seahaven_steps.c.number.in_(latest), count=game.moves)


async def outlines(
    connection: AsyncConnection, ids: Sequence[int]
) -> dict[int, list[tuple[Move | None, int]]]:
    """Each game's steps without their positions: the move, and the count of moves that it left."""
    query = select(seahaven_steps.c.game_id, seahaven_steps.c.move, seahaven_steps.c.moves).where(
        seahaven_steps.c.game_id.in_(ids)
    )
    found = defaultdict(list)
    for game_id, move, moves in (await connection.execute(query.order_by(*seahaven_steps.primary_key))).all():
        found[game_id].append((load_move(move), moves))
    return found


def saving(game_id: int, history: History, before: History) -> list[Statement]:
    """What turns the stored steps from `before` into `history`."""
    new = {number: step for number, step in history.steps.items() if step is not before.steps.get(number)}
    first = min(new, default=history.length + 1)
    write = [Statement(_DROP, {"id": game_id, "first": first})] if first <= before.length else []
    for number, (move, position, moves) in new.items():
        row = {"move": dump_move(move), "position": dump_position(position), "moves": moves}
        write.append(Statement(_ADD, row | {"game_id": game_id, "number": number}))
    return write


async def _with(
    connection: AsyncConnection, stored: StoredGame, which: ColumnElement[bool], *, count: int
) -> Game:
    rows = (await connection.execute(select(seahaven_steps).filter_by(game_id=stored.id).where(which))).all()
    if len(rows) != count:
        raise Conflict
    game = stored.game
    found = {row.number: _step(connection, row, game.variant) for row in rows}
    return replace(game, history=replace(game.history, steps=found))


def _step(connection: AsyncConnection, row: Row[Any], variant: Variant) -> Step:
    try:
        move = load_line(row.move)[0] if row.move else None
        return Step(move, load_position(row.position, variant), row.moves)
    except errors.UNREADABLE:
        errors.report_damage(connection, seahaven_steps, row)
        raise errors.Damaged from None


def dump_position(position: Position) -> str:
    """Columns, cells and foundations: "JD 9S/2D|- 2H 6H -|0 0 0 0"."""
    columns = "/".join(map(" ".join, position.columns))
    cells = " ".join(card or "-" for card in position.cells)
    return f"{columns}|{cells}|{' '.join(map(str, position.foundations))}"


def load_position(text: str, variant: Variant) -> Position:
    """Raises ValueError for one that is damaged."""
    columns, cells, foundations = str(text).split("|")
    position = Position(
        variant,
        tuple(tuple(column.split()) for column in columns.split("/")),
        tuple(None if card == "-" else card for card in cells.split()),
        tuple(map(int, foundations.split())),
    )
    cards = [*chain(*position.columns), *filter(None, position.cells)]
    for in_order, top in zip(_SUITS, position.foundations, strict=True):
        cards += in_order[:top]
    shape = len(position.columns), len(position.cells), len(cards)
    if shape != (variant.columns, variant.cells, len(DECK)) or set(cards) != _CARDS:
        raise ValueError("not a position")
    return position
