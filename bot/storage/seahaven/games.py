"""Seahaven games. A row holds the position now; each move holds the position before it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import reduce
from operator import or_
from typing import Any, Literal, TypeAlias

from sqlalchemy import ColumnElement, Row, bindparam, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.seahaven import dump_line, dump_move, load_line
from bot.model.settings import Style
from bot.storage.db import damage
from bot.storage.db.commits import Conflict, Statement
from bot.storage.db.damage import Damaged
from bot.storage.db.database import execute
from bot.storage.schema.common import players
from bot.storage.schema.seahaven import seahaven_games as games
from bot.storage.schema.seahaven import seahaven_moves as moves
from bot.storage.seahaven.positions import dump_position, load_position
from bot.storage.seahaven.redo import Undone, dump_redo, load_redo
from engine.seahaven.lessons import NOTHING, Lesson
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import VARIANTS, Variant

Status: TypeAlias = Literal["playing", "won", "given-up"]
Unlisted: TypeAlias = Literal["", "repeat", "hidden"]
NO_PAR = 0
"""Par was looked for and not proved."""


@dataclass(slots=True, kw_only=True)
class Game:
    id: int = 0
    revision: int = 0
    guild_id: int
    user_id: int
    deal: int | None = None
    day: date | None = None
    """Set for a daily game, which has no deal number."""
    replay_of: date | None = None
    """Set for practice on a past day's deal, which has no number and no `day`, and counts for nothing."""
    difficulty: str = ""
    """What was asked for, so that `New deal` can ask again."""
    status: Status = "playing"
    dealt: Position
    position: Position
    moves: int = 0
    moves_made: int = 0
    """Also counts the moves that were taken back."""
    assisted: bool = False
    first_game: bool = False
    last_move: Move | None = None
    cell_move: Move | None = None
    """The move to a cell that can be made in place of the last move."""
    plan: tuple[Move, ...] = ()
    """The rest of the last hint's winning line; after the game, the solution."""
    par: int | None = None
    last_press: str = ""
    pressed_at: float = 0
    started_at: float
    finished_at: float | None = None
    learned: Lesson = NOTHING
    """What the player has shown under these rules, in this game and in those before it."""
    shelved_at: int | None = None
    """The move that the latest Restart or Rewind went back to, until Undo takes that back."""
    thumb: int | None = None
    """The column whose button a second tap of the last press would land on."""
    slipped: bool = False
    """The last move was such a second tap."""
    unlisted: Unlisted = ""
    """Why a win showed on no leaderboard, where the rest of the game does not tell."""
    followed_up: bool = False
    """The result's `New deal` or `Share` has been used."""
    redo: tuple[Undone, ...] = ()
    is_repeat: bool = False
    """When it ended, its player had made moves in another game of the deal."""
    style: Style = "cards"
    """The owner's setting, read along with the game."""
    pause: float = 0
    """Seconds between the last two presses. It is not stored."""

    @property
    def variant(self) -> Variant:
        return self.position.variant

    @property
    def is_private(self) -> bool:
        """Also a past day's deal, at which someone else may still have an attempt open."""
        return bool(self.day or self.replay_of)

    @property
    def counted_moves(self) -> int:
        return self.moves_made if self.day else self.moves

    @property
    def seconds(self) -> int:
        return max(0, int((self.finished_at or self.started_at) - self.started_at))


_GAMES = select(games, players.c.style).outerjoin(players, players.c.user_id == games.c.user_id)
_BY_ID = _GAMES.where(games.c.id == bindparam("game_id"))
_STYLE = select(players.c.style).where(players.c.user_id == games.c.user_id).scalar_subquery()
# The style is guarded too, so that a kept copy learns of a setting that another process has changed.
_SAVE = games.update().where(
    games.c.id == bindparam("game_id"),
    games.c.revision == bindparam("seen"),
    func.coalesce(_STYLE, "cards") == bindparam("seen_style"),
)
_ADD_MOVE = moves.insert()
_DROP_MOVES = moves.delete().where(moves.c.game_id == bindparam("id"), moves.c.number > bindparam("last"))


async def load(connection: AsyncConnection, game_id: int) -> Game | None:
    row = (await connection.execute(_BY_ID, {"game_id": game_id})).first()
    return _game(connection, row) if row else None


async def load_many(connection: AsyncConnection, ids: Sequence[int]) -> dict[int, Game]:
    """Without those that are damaged."""
    return {game.id: game for game in await _readable(connection, games.c.id.in_(ids))}


async def unfinished(connection: AsyncConnection, user_id: int) -> list[Game]:
    return await _readable(connection, games.c.user_id == user_id, games.c.status == "playing")


async def daily_game(connection: AsyncConnection, user_id: int, day: date) -> Game | None:
    row = (await connection.execute(_GAMES.where(games.c.user_id == user_id, games.c.day == day))).first()
    return _game(connection, row) if row else None


async def has_played(connection: AsyncConnection, user_id: int) -> bool:
    return await connection.scalar(select(games.c.id).where(games.c.user_id == user_id).limit(1)) is not None


async def learned_by(connection: AsyncConnection, user_id: int, variant: Variant) -> Lesson:
    query = select(games.c.learned).filter_by(user_id=user_id, variant=variant.name).distinct()
    return Lesson(reduce(or_, await connection.scalars(query), 0))


async def add(connection: AsyncConnection, game: Game) -> None:
    fixed = (
        "guild_id",
        "user_id",
        "deal",
        "day",
        "replay_of",
        "difficulty",
        "first_game",
        "par",
        "started_at",
    )
    values = {name: getattr(game, name) for name in fixed} | _changing_values(game)
    values |= {"variant": game.variant.name, "dealt": dump_position(game.dealt)}
    game.id = (await connection.execute(games.insert().returning(games.c.id), values)).scalar_one()


def next_revision(game: Game) -> Statement:
    """Count the revision up, and give the guard that stores it unless someone else has."""
    guard = {"game_id": game.id, "seen": game.revision, "seen_style": game.style}
    game.revision += 1
    return Statement(_SAVE, _changing_values(game) | guard)


async def save(connection: AsyncConnection, game: Game, *following: Statement) -> None:
    await execute(connection, [next_revision(game), *following])


async def save_par(connection: AsyncConnection, game_id: int, par: int) -> None:
    """Par belongs to the deal, so it needs no revision."""
    await connection.execute(games.update().where(games.c.id == game_id).values(par=par))


async def save_solution(connection: AsyncConnection, game: Game) -> None:
    """The game is over, so its revision and its posted buttons can stay as they are."""
    saving = games.update().where(games.c.id == game.id)
    await execute(connection, [Statement(saving, {"plan": dump_line(game.plan)})])


def adding_move(game: Game, before: Position) -> Statement:
    row = {"game_id": game.id, "number": game.moves, "move": dump_move(game.last_move)}
    return Statement(_ADD_MOVE, row | {"before": dump_position(before)})


def dropping_moves_after(game: Game, number: int) -> Statement:
    return Statement(_DROP_MOVES, {"id": game.id, "last": number})


async def latest_move(connection: AsyncConnection, game: Game) -> tuple[Position, Move]:
    """With the position that it was made in."""
    row = (await connection.execute(select(moves).filter_by(game_id=game.id, number=game.moves))).first()
    if row is None:
        raise Conflict
    return _move(connection, row, game.variant)


async def history(connection: AsyncConnection, game: Game) -> tuple[list[Position], tuple[Move, ...]]:
    """Every position up to the present one, and the moves between them."""
    rows = await connection.execute(select(moves).where(moves.c.game_id == game.id).order_by(moves.c.number))
    steps = [_move(connection, row, game.variant) for row in rows]
    return [*(before for before, _ in steps), game.position], tuple(move for _, move in steps)


async def _readable(connection: AsyncConnection, *which: ColumnElement[bool]) -> list[Game]:
    found = []
    for row in await connection.execute(_GAMES.where(*which).order_by(games.c.id.desc())):
        with suppress(Damaged):
            found.append(_game(connection, row))
    return found


def _changing_values(game: Game) -> dict[str, Any]:
    return {
        "revision": game.revision,
        "status": game.status,
        "position": dump_position(game.position),
        "moves": game.moves,
        "moves_made": game.moves_made,
        "assisted": game.assisted,
        "last_move": dump_move(game.last_move),
        "cell_move": dump_move(game.cell_move),
        "plan": dump_line(game.plan),
        "last_press": game.last_press,
        "pressed_at": game.pressed_at,
        "finished_at": game.finished_at,
        "learned": int(game.learned),
        "shelved_at": game.shelved_at,
        "thumb": game.thumb,
        "slipped": game.slipped,
        "unlisted": game.unlisted,
        "followed_up": game.followed_up,
        "redo": dump_redo(game.redo),
        "is_repeat": game.is_repeat,
    }


def _game(connection: AsyncConnection, row: Row[Any]) -> Game:
    values = row._asdict()
    try:
        variant = VARIANTS[values.pop("variant")]
        values.update(
            dealt=load_position(values["dealt"], variant),
            position=load_position(values["position"], variant),
            last_move=next(iter(load_line(values["last_move"])), None),
            cell_move=next(iter(load_line(values["cell_move"])), None),
            plan=load_line(values["plan"]),
            redo=load_redo(values["redo"]),
            learned=Lesson(values["learned"]),
            style=values["style"] or "cards",
        )
    except damage.UNREADABLE:
        damage.found(connection, games, row)
        raise Damaged from None
    return Game(**values)


def _move(connection: AsyncConnection, row: Row[Any], variant: Variant) -> tuple[Position, Move]:
    try:
        return load_position(row.before, variant), load_line(row.move)[0]
    except damage.UNREADABLE:
        damage.found(connection, moves, row)
        raise Damaged from None
