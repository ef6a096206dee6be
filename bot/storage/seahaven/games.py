"""Seahaven games. A row holds a game as it stands, and its steps are rows of their own."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import reduce
from operator import or_
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.places import Posted
from bot.model.seahaven import StoredGame, dump_line, dump_move, load_line, load_move
from bot.model.standings import DAILY
from bot.storage.db import damage
from bot.storage.db.commits import Statement, Write
from bot.storage.db.damage import Damaged
from bot.storage.db.database import execute
from bot.storage.db.ids import next_id
from bot.storage.schema.common import players
from bot.storage.schema.days import attempts
from bot.storage.schema.seahaven import seahaven_games as games
from bot.storage.schema.seahaven import seahaven_results as results
from bot.storage.seahaven import steps
from bot.storage.seahaven.positions import dump_position, load_position
from bot.storage.shards import Shards
from engine.seahaven.game.history import History
from engine.seahaven.game.state import Daily, Game, Mode, Numbered, Practice
from engine.seahaven.lessons import Lesson
from engine.seahaven.variants import VARIANTS, Variant

_GAMES = select(games, players.c.style).outerjoin(players, players.c.user_id == games.c.user_id)
_BY_ID = _GAMES.where(games.c.id == bindparam("game_id"))
_STYLE = select(players.c.style).where(players.c.user_id == games.c.user_id).scalar_subquery()
# The style is guarded too, so that a kept copy learns of a setting that another process has changed.
_SAVE = games.update().where(
    games.c.id == bindparam("game_id"),
    games.c.revision == bindparam("seen"),
    func.coalesce(_STYLE, "cards") == bindparam("seen_style"),
)


async def load(connection: AsyncConnection, game_id: int) -> StoredGame | None:
    row = (await connection.execute(_BY_ID, {"game_id": game_id})).first()
    return _read(connection, row) if row else None


async def load_many(connection: AsyncConnection, ids: Sequence[int]) -> dict[int, StoredGame]:
    """The games by id. Those that are damaged are left out."""
    return {stored.id: stored for stored in await _readable(connection, games.c.id.in_(ids))}


async def unfinished(connection: AsyncConnection, user_id: int) -> list[StoredGame]:
    return await _readable(connection, games.c.user_id == user_id, games.c.status == "playing")


async def posted_results(connection: AsyncConnection, like: StoredGame, most: int) -> list[StoredGame]:
    """The latest of other players' finished public boards of this deal, on its server."""
    same = {"guild_id": like.guild_id, "variant": like.game.variant.name, "deal": like.game.deal}
    others = select(results.c.user_id).filter_by(**same).where(results.c.user_id != like.user_id)
    is_shown = games.c.channel_id.is_not(None) & games.c.finished_at.is_not(None)
    ids = select(games.c.id).filter_by(**same).where(games.c.user_id.in_(others), is_shown)
    return await _readable(connection, games.c.id.in_(ids.order_by(games.c.id.desc()).limit(most)))


async def has_played(connection: AsyncConnection, user_id: int) -> bool:
    return await connection.scalar(select(games.c.id).where(games.c.user_id == user_id).limit(1)) is not None


async def learned_by(connection: AsyncConnection, user_id: int, variant: Variant) -> Lesson:
    query = select(games.c.learned).filter_by(user_id=user_id, variant=variant.name).distinct()
    return Lesson(reduce(or_, await connection.scalars(query), 0))


async def add(connection: AsyncConnection, stored: StoredGame) -> StoredGame:
    """Store a game that has just been dealt, and give it with its id."""
    values = _fixed_values(stored) | _changing_values(stored)
    insert = games.insert().values(id=next_id(games))
    game_id = (await connection.execute(insert.returning(games.c.id), values)).scalar_one()
    return replace(stored, id=game_id)


def saving(stored: StoredGame, before: StoredGame) -> Write:
    """The write that puts `stored` in place of `before`, unless someone else has replaced that."""
    guard = {"game_id": before.id, "seen": before.revision, "seen_style": before.style}
    return [
        Statement(_SAVE, _changing_values(stored) | guard),
        *steps.saving(stored.id, stored.game.history, before.game.history),
    ]


async def make_practice(connection: AsyncConnection, game_id: int) -> None:
    """Turn a daily deal's game into practice at the same cards."""
    practice = {"day": None, "replay_of": games.c.day, "revision": games.c.revision + 1}
    await connection.execute(games.update().filter_by(id=game_id, status="playing").values(practice))


async def running_dailies(connection: AsyncConnection, shards: Shards) -> list[StoredGame]:
    is_open = attempts.c.closes_at.is_not(None) & shards.serve(attempts.c.guild_id)
    return await _readable(
        connection, games.c.id.in_(select(attempts.c.game_id).filter_by(game=DAILY.name).where(is_open))
    )


async def move_start(connection: AsyncConnection, game_id: int, started_at: float, pressed_at: float) -> None:
    """The revision stays, since the posted buttons are as good as before."""
    running = games.update().filter_by(id=game_id, status="playing")
    await connection.execute(running.values(started_at=started_at, pressed_at=pressed_at))


async def save_par(connection: AsyncConnection, game_id: int, par: int) -> None:
    """Par belongs to the deal, so it needs no revision."""
    await connection.execute(games.update().filter_by(id=game_id).values(par=par))


async def swap_message(connection: AsyncConnection, game_id: int, message: Posted) -> Posted | None:
    before = select(games.c.message_id, games.c.channel_id).filter_by(id=game_id)
    row = (await connection.execute(before.where(games.c.message_id.is_not(None)))).first()
    await connection.execute(games.update().filter_by(id=game_id).values(message._asdict()))
    return Posted(*row) if row else None


async def save_solution(connection: AsyncConnection, stored: StoredGame) -> None:
    """The game is over, so its revision and its posted buttons can stay as they are."""
    finished = games.update().filter_by(id=stored.id)
    await execute(connection, [Statement(finished, {"plan": dump_line(stored.game.plan)})])


async def is_shared(connection: AsyncConnection, game_id: int) -> bool:
    return bool(await connection.scalar(select(games.c.followed_up).filter_by(id=game_id)))


async def mark_shared(connection: AsyncConnection, game_id: int) -> None:
    await connection.execute(games.update().filter_by(id=game_id).values(followed_up=True))


async def _readable(connection: AsyncConnection, *which: ColumnElement[bool]) -> list[StoredGame]:
    found = []
    for row in await connection.execute(_GAMES.where(*which).order_by(games.c.id.desc())):
        with suppress(Damaged):
            found.append(_read(connection, row))
    return found


def _fixed_values(stored: StoredGame) -> dict[str, Any]:
    game, mode = stored.game, stored.game.mode
    return {
        "guild_id": stored.guild_id,
        "user_id": stored.user_id,
        "first_game": stored.first_game,
        "par": stored.par,
        "variant": game.variant.name,
        "dealt": dump_position(game.dealt),
        "started_at": game.started_at,
        "deal": game.deal,
        "difficulty": mode.difficulty if isinstance(mode, Numbered) else "",
        "day": stored.day,
        "replay_of": date.fromisoformat(mode.day) if isinstance(mode, Practice) else None,
    }


def _changing_values(stored: StoredGame) -> dict[str, Any]:
    game, mode = stored.game, stored.game.mode
    values = {
        "revision": stored.revision,
        "unlisted": stored.unlisted,
        "is_repeat": stored.is_repeat,
        "followed_up": stored.followed_up,
        "status": game.status,
        "position": dump_position(game.position),
        "pressed_at": game.changed_at,
        "finished_at": game.finished_at,
        "steps_done": game.history.done,
        "steps": game.history.length,
        "moves": game.moves,
        "moves_made": game.moves_made,
        "assisted": game.assisted,
        "last_move": dump_move(game.last_move),
        "cell_move": dump_move(game.cell_move),
        "plan": dump_line(game.plan),
        "learned": int(game.learned),
    }
    if isinstance(mode, Daily):
        values |= {"tapped_column": mode.tapped_column, "double_tap": mode.double_tap}
    return values


def _read(connection: AsyncConnection, row: Row[Any]) -> StoredGame:
    try:
        game = _game(row)
    except damage.UNREADABLE:
        damage.report(connection, games, row)
        raise Damaged from None
    return StoredGame(
        game,
        row.guild_id,
        row.user_id,
        id=row.id,
        revision=row.revision,
        par=row.par,
        first_game=row.first_game,
        unlisted=row.unlisted,
        is_repeat=row.is_repeat,
        followed_up=row.followed_up,
        message=row.message_id and Posted(row.message_id, row.channel_id),
        style=row.style or "cards",
    )


def _game(row: Row[Any]) -> Game:
    variant = VARIANTS[row.variant]
    return Game(
        mode=_mode(row),
        dealt=load_position(row.dealt, variant),
        position=load_position(row.position, variant),
        started_at=row.started_at,
        changed_at=row.pressed_at,
        finished_at=row.finished_at,
        history=History(row.steps_done, row.steps),
        moves=row.moves,
        moves_made=row.moves_made,
        assisted=row.assisted,
        last_move=load_move(row.last_move),
        cell_move=load_move(row.cell_move),
        plan=load_line(row.plan),
        learned=Lesson(row.learned),
    )


def _mode(row: Row[Any]) -> Mode:
    if row.day:
        return Daily(str(row.day), row.tapped_column, row.double_tap)
    return Practice(str(row.replay_of)) if row.replay_of else Numbered(row.deal, row.difficulty)
