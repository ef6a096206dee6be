"""The steps of a Seahaven game's history, a row for each. A press reads and writes only those it needs."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import StoredGame, dump_move, load_line, load_move
from bot.storage.db import damage
from bot.storage.db.commits import Statement
from bot.storage.db.errors import Conflict
from bot.storage.schema.seahaven import seahaven_steps as steps
from bot.storage.seahaven.positions import dump_position, load_position
from engine.seahaven.game.history import History, Step
from engine.seahaven.game.state import Game
from engine.seahaven.rules import Move
from engine.seahaven.variants import Variant

_ADD = steps.insert()
_DROP = steps.delete().where(steps.c.game_id == bindparam("id"), steps.c.number >= bindparam("first"))


async def with_neighbours(connection: AsyncConnection, stored: StoredGame) -> Game:
    """The game with the steps that Undo and Redo read."""
    history = stored.game.history
    first, last = max(1, history.done - 1), min(history.done + 1, history.length)
    return await _with(connection, stored, steps.c.number.between(first, last), count=last - first + 1)


async def with_line(connection: AsyncConnection, stored: StoredGame) -> Game:
    """The game with the steps that `Game.line` reads."""
    game, own = stored.game, steps.alias()
    latest = (
        select(func.max(own.c.number))
        .filter_by(game_id=stored.id)
        .where(own.c.move != "", own.c.number <= game.history.done, own.c.moves <= game.moves)
        .group_by(own.c.moves)
    )
    return await _with(connection, stored, steps.c.number.in_(latest), count=game.moves)


async def outlines(
    connection: AsyncConnection, ids: Sequence[int]
) -> dict[int, list[tuple[Move | None, int]]]:
    """Each game's steps without their positions: the move, and the count of moves that it left."""
    query = select(steps.c.game_id, steps.c.move, steps.c.moves).where(steps.c.game_id.in_(ids))
    found = defaultdict(list)
    for game_id, move, moves in (await connection.execute(query.order_by(*steps.primary_key))).all():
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
    rows = (await connection.execute(select(steps).filter_by(game_id=stored.id).where(which))).all()
    if len(rows) != count:
        raise Conflict
    game = stored.game
    found = {row.number: _step(connection, row, game.variant) for row in rows}
    return replace(game, history=replace(game.history, steps=found))


def _step(connection: AsyncConnection, row: Row[Any], variant: Variant) -> Step:
    try:
        move = load_line(row.move)[0] if row.move else None
        return Step(move, load_position(row.position, variant), row.moves)
    except damage.UNREADABLE:
        damage.report(connection, steps, row)
        raise damage.Damaged from None
