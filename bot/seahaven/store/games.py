"""Seahaven games. A row holds a game as it stands, and its steps are rows of their own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import reduce
from operator import or_
from typing import Annotated, Any, get_args

import sqlalchemy as sa
from pydantic import Discriminator, TypeAdapter
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    Text,
    bindparam,
    func,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.model import Posted
from bot.core.store import players
from bot.db import errors
from bot.db.columns import GameId, metadata, next_id, required
from bot.db.commits import Statement, Write
from bot.db.database import execute
from bot.db.errors import Damaged
from bot.db.shards import Shards
from bot.ledger.kinds import DAILY
from bot.ledger.store.attempts import attempts
from bot.seahaven.model import StoredGame, dump_line, dump_move, load_line, load_move
from bot.seahaven.store import steps
from bot.seahaven.store.steps import dump_position, load_position
from engine.seahaven.game.history import History
from engine.seahaven.game.modes import Mode, Practice
from engine.seahaven.game.state import Game, Status
from engine.seahaven.lessons import Lesson
from engine.seahaven.variants import VARIANTS, Variant

seahaven_games = sa.Table(
    "seahaven_games",
    metadata,
    Column("id", GameId, primary_key=True),
    required("revision", Integer),
    required("guild_id", BigInteger),
    required("user_id", BigInteger),
    required("variant", Text),
    # The mode is JSON. Its deal's number and its ranked day have columns too, to be searched by.
    required("mode", Text, server_default=""),
    Column("deal", Integer),
    Column("day", Date),
    required("status", Text),
    required("dealt", Text),
    required("position", Text),
    required("moves", Integer),
    required("moves_made", Integer),
    required("assisted", Boolean),
    required("first_game", Boolean),
    required("last_move", Text),
    required("cell_move", Text),
    required("plan", Text),
    Column("par", Integer),
    required("pressed_at", Double),
    required("started_at", Double),
    Column("finished_at", Double),
    required("learned", Integer, server_default="0"),
    required("has_next_deal", Boolean, server_default=sa.false()),
    required("is_shared", Boolean, server_default=sa.false()),
    required("is_repeat", Boolean, server_default=sa.false()),
    required("steps_done", Integer, server_default="0"),
    required("steps", Integer, server_default="0"),
    required("has_gone_back", Boolean, server_default=sa.false()),
    Column("stars", Integer),
    Column("message_id", BigInteger),
    Column("channel_id", BigInteger),
    sa.UniqueConstraint("user_id", "day"),
    Index(None, "user_id", "variant", "deal"),
    Index(None, "user_id", "id"),
    Index(None, "user_id", "status"),
    sqlite_autoincrement=True,
)

_MODE: TypeAdapter[Mode] = TypeAdapter(Annotated[Mode, Discriminator("kind")])
IS_A_DEAL = seahaven_games.c.status.in_(get_args(Status))
"""Puzzles have their mode's kind for a status, which keeps them out of every list of deals."""
_GAMES = select(seahaven_games, players.c.style).outerjoin(
    players, players.c.user_id == seahaven_games.c.user_id
)
_BY_ID = _GAMES.where(seahaven_games.c.id == bindparam("game_id"))
_STYLE = select(players.c.style).where(players.c.user_id == seahaven_games.c.user_id).scalar_subquery()
# The style is guarded too, so that a kept copy learns of a setting that another process has changed.
_SAVE = seahaven_games.update().where(
    seahaven_games.c.id == bindparam("game_id"),
    seahaven_games.c.revision == bindparam("seen"),
    func.coalesce(_STYLE, "cards") == bindparam("seen_style"),
)


async def load(connection: AsyncConnection, game_id: int) -> StoredGame | None:
    row = (await connection.execute(_BY_ID, {"game_id": game_id})).first()
    return _read(connection, row) if row else None


async def load_many(connection: AsyncConnection, ids: Sequence[int]) -> dict[int, StoredGame]:
    """The games by id. Those that are damaged are left out."""
    return {stored.id: stored for stored in await load_where(connection, seahaven_games.c.id.in_(ids))}


async def unfinished(connection: AsyncConnection, user_id: int) -> list[StoredGame]:
    return await load_where(
        connection, seahaven_games.c.user_id == user_id, seahaven_games.c.status == "playing"
    )


async def has_played(connection: AsyncConnection, user_id: int, *, and_won: bool = False) -> bool:
    theirs = select(seahaven_games.c.id).filter_by(user_id=user_id)
    query = theirs.filter_by(status="won") if and_won else theirs.where(IS_A_DEAL)
    return await connection.scalar(query.limit(1)) is not None


async def ladder_of(connection: AsyncConnection, user_id: int) -> StoredGame | None:
    found = await load_where(
        connection, seahaven_games.c.user_id == user_id, seahaven_games.c.status == "ladder"
    )
    return found[0] if found else None


async def learned_by(connection: AsyncConnection, user_id: int, variant: Variant) -> Lesson:
    query = (
        select(seahaven_games.c.learned)
        .filter_by(user_id=user_id, variant=variant.name)
        .where(IS_A_DEAL)
        .distinct()
    )
    return Lesson(reduce(or_, await connection.scalars(query), 0))


async def add(connection: AsyncConnection, stored: StoredGame) -> StoredGame:
    """Store a game that has just been dealt, and give it with its id."""
    values = _fixed_values(stored) | _changing_values(stored)
    insert = seahaven_games.insert().values(id=next_id(seahaven_games))
    game_id = (await connection.execute(insert.returning(seahaven_games.c.id), values)).scalar_one()
    return replace(stored, id=game_id)


def saving(stored: StoredGame, before: StoredGame) -> Write:
    """The write that puts `stored` in place of `before`, unless someone else has replaced that."""
    guard = {"game_id": before.id, "seen": before.revision, "seen_style": before.style}
    new_cards = {} if stored.game.dealt is before.game.dealt else _fixed_values(stored)
    return [
        Statement(_SAVE, new_cards | _changing_values(stored) | guard),
        *steps.saving(stored.id, stored.game.history, before.game.history),
    ]


async def make_practice(connection: AsyncConnection, game_id: int, day: date) -> None:
    """Turn a daily deal's game into practice at the same cards."""
    mode = _MODE.dump_json(Practice(str(day))).decode()
    practice = {"day": None, "mode": mode, "revision": seahaven_games.c.revision + 1}
    await connection.execute(seahaven_games.update().filter_by(id=game_id, status="playing").values(practice))


async def running_dailies(connection: AsyncConnection, shards: Shards) -> list[StoredGame]:
    is_open = attempts.c.closes_at.is_not(None) & shards.serve(attempts.c.guild_id)
    return await load_where(
        connection,
        seahaven_games.c.id.in_(select(attempts.c.game_id).filter_by(game=DAILY.name).where(is_open)),
    )


async def move_start(connection: AsyncConnection, game_id: int, started_at: float, pressed_at: float) -> None:
    """The revision stays, since the posted buttons are as good as before."""
    running = seahaven_games.update().filter_by(id=game_id, status="playing")
    await connection.execute(running.values(started_at=started_at, pressed_at=pressed_at))


async def save_par(connection: AsyncConnection, game_id: int, par: int) -> None:
    """Par belongs to the deal, so it needs no revision."""
    await connection.execute(seahaven_games.update().filter_by(id=game_id).values(par=par))


async def swap_message(connection: AsyncConnection, game_id: int, message: Posted) -> Posted | None:
    before = select(seahaven_games.c.message_id, seahaven_games.c.channel_id).filter_by(id=game_id)
    row = (await connection.execute(before.where(seahaven_games.c.message_id.is_not(None)))).first()
    await connection.execute(seahaven_games.update().filter_by(id=game_id).values(message._asdict()))
    return Posted(*row) if row else None


async def save_solution(connection: AsyncConnection, stored: StoredGame) -> None:
    """The game is over, so its revision and its posted buttons can stay as they are."""
    finished = seahaven_games.update().filter_by(id=stored.id)
    await execute(connection, [Statement(finished, {"plan": dump_line(stored.game.plan)})])


async def is_shared(connection: AsyncConnection, game_id: int) -> bool:
    return bool(await connection.scalar(select(seahaven_games.c.is_shared).filter_by(id=game_id)))


async def mark_shared(connection: AsyncConnection, game_id: int) -> None:
    await connection.execute(seahaven_games.update().filter_by(id=game_id).values(is_shared=True))


async def load_where(connection: AsyncConnection, *which: sa.ColumnElement[bool]) -> list[StoredGame]:
    found = []
    for row in await connection.execute(_GAMES.where(*which).order_by(seahaven_games.c.id.desc())):
        with suppress(Damaged):
            found.append(_read(connection, row))
    return found


def _fixed_values(stored: StoredGame) -> dict[str, Any]:
    game = stored.game
    return {
        "guild_id": stored.guild_id,
        "user_id": stored.user_id,
        "first_game": stored.first_game,
        "par": stored.par,
        "variant": game.variant.name,
        "dealt": dump_position(game.dealt),
        "started_at": game.started_at,
        "deal": game.deal,
        "day": stored.day,
    }


def _changing_values(stored: StoredGame) -> dict[str, Any]:
    game = stored.game
    return {
        "revision": stored.revision,
        "mode": _MODE.dump_json(game.mode).decode(),
        "is_repeat": stored.is_repeat,
        "has_next_deal": stored.has_next_deal,
        "status": game.mode.kind if game.puzzle else game.status,
        "position": dump_position(game.position),
        "pressed_at": game.changed_at,
        "finished_at": game.finished_at,
        "steps_done": game.history.done,
        "steps": game.history.length,
        "moves": game.moves,
        "moves_made": game.moves_made,
        "assisted": game.assisted,
        "has_gone_back": game.has_gone_back,
        "stars": stored.stars,
        "last_move": dump_move(game.last_move),
        "cell_move": dump_move(game.cell_move),
        "plan": dump_line(game.plan),
        "learned": int(game.learned),
    }


def _read(connection: AsyncConnection, row: sa.Row[Any]) -> StoredGame:
    try:
        game = _game(row)
    except errors.UNREADABLE:
        errors.report_damage(connection, seahaven_games, row)
        raise Damaged from None
    return StoredGame(
        game,
        row.guild_id,
        row.user_id,
        id=row.id,
        revision=row.revision,
        par=row.par,
        first_game=row.first_game,
        is_repeat=row.is_repeat,
        stars=row.stars,
        has_next_deal=row.has_next_deal,
        is_shared=row.is_shared,
        message=row.message_id and Posted(row.message_id, row.channel_id),
        style=row.style or "cards",
    )


def _game(row: sa.Row[Any]) -> Game:
    variant = VARIANTS[row.variant]
    return Game(
        mode=_MODE.validate_json(row.mode),
        dealt=load_position(row.dealt, variant),
        position=load_position(row.position, variant),
        started_at=row.started_at,
        changed_at=row.pressed_at,
        finished_at=row.finished_at,
        history=History(row.steps_done, row.steps),
        moves=row.moves,
        moves_made=row.moves_made,
        assisted=row.assisted,
        has_gone_back=row.has_gone_back,
        last_move=load_move(row.last_move),
        cell_move=load_move(row.cell_move),
        plan=load_line(row.plan),
        learned=Lesson(row.learned),
    )
