"""The moves that a Restart or a Rewind took off a Seahaven game, kept so that Undo can put them back."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import dump_line, load_line
from bot.storage.db.commits import Conflict, Statement
from bot.storage.schema.seahaven import seahaven_shelves as shelves
from bot.storage.seahaven.games import Game
from engine.seahaven.rules import Move

_DROP = shelves.delete().where(shelves.c.game_id == bindparam("id"), shelves.c.revision >= bindparam("since"))


class Shelf(NamedTuple):
    revision: int
    line: tuple[Move, ...]
    earlier_at: int | None
    """The move that the shelf before this one follows."""


def adding(game: Game, line: Sequence[Move]) -> Statement:
    row = {"game_id": game.id, "revision": game.revision, "after_move": game.moves, "line": dump_line(line)}
    return Statement(shelves.insert(), row)


def dropping(game: Game, since: int = 0) -> Statement:
    return Statement(_DROP, {"id": game.id, "since": since})


async def latest(connection: AsyncConnection, game: Game) -> Shelf:
    query = select(shelves).filter_by(game_id=game.id).order_by(shelves.c.revision.desc()).limit(2)
    rows = (await connection.execute(query)).all()
    if not rows or rows[0].revision >= game.revision or rows[0].after_move != game.moves:
        raise Conflict
    return Shelf(rows[0].revision, load_line(rows[0].line), rows[1].after_move if rows[1:] else None)
