"""The one way in for a press on a Seahaven board."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.storage.db.commits import Conflict, Statement
from bot.storage.seahaven import games
from bot.storage.seahaven.games import Game
from engine.errors import IllegalMove
from engine.seahaven.advice import Advice, Diagnosis
from engine.seahaven.rules import Move, Position


@dataclass(frozen=True, slots=True)
class Choice:
    """A press that could mean several moves."""

    moves: list[Move]


@dataclass(frozen=True, slots=True)
class Checkup:
    diagnosis: Diagnosis
    position: Position | None = None
    """The last winnable position, if the game has gone on from it."""
    next_move: Move | None = None


@dataclass(frozen=True, slots=True)
class Moved:
    before: Position
    move: Move
    how: Literal["made", "instead", "undone", "forgiven", "redone"] = "made"


@dataclass(frozen=True, slots=True)
class Jumped:
    """Several moves were taken off the game, or put back."""

    how: Literal["restart", "rewind", "restored"]


@dataclass(frozen=True, slots=True)
class Question:
    """The press costs something that Undo does not give back, so it waits for the argument SURE."""

    action: Literal["give-up", "new-deal", "hint", "check"]


@dataclass(frozen=True, slots=True)
class Menu:
    """The buttons that are rarely used."""


Remark: TypeAlias = Advice | Checkup | Choice | Moved | Jumped | Question | Menu | str
SURE = "sure"


@dataclass(frozen=True, slots=True)
class Board:
    """A game, with what the last press has to say about it."""

    game: Game
    remark: Remark | None = None
    stale: Stale | None = None


Action = Callable[[App, Caller, Press, Game], Awaitable[Board]]


async def own_game(app: App, caller: Caller, game_id: int) -> Game:
    async with app.database.reading() as connection:
        game = await games.load(connection, game_id)
    if game is None:
        raise Refusal("game-gone")
    if game.user_id != caller.user_id:
        raise Refusal("not-your-result" if game.deal and game.status != "playing" else "not-your-board")
    return game


async def press_board(
    app: App, caller: Caller, press: Press, action: Action, *, when_over: bool = False
) -> Board:
    """Run `action` if the owner pressed the current board. Otherwise give the board as it really is."""
    kept = app.games.get(press.game_id)
    if kept and (kept.user_id, kept.revision) == (caller.user_id, press.seen):
        # A copy may be out of date, so only the row can refuse a press.
        with suppress(Conflict, Refusal, IllegalMove):
            return await _act(app, caller, press, action, replace(kept))
    game = await own_game(app, caller, press.game_id)
    if game.revision == press.seen and (when_over or game.status == "playing"):
        try:
            return await _act(app, caller, press, action, game)
        except Conflict:
            game = await own_game(app, caller, press.game_id)
    return Board(game, stale=Stale(quiet=caller.repeats(press, game.last_press, game.pressed_at)))


async def save(app: App, game: Game, *following: Statement) -> None:
    await app.database.commit([games.next_revision(game), *following])


async def _act(app: App, caller: Caller, press: Press, action: Action, game: Game) -> Board:
    app.games.drop(game.id)
    game.pause = caller.at - game.pressed_at
    game.last_press, game.pressed_at = press.signature, caller.at
    board = await action(app, caller, press, game)
    if game.revision != press.seen and game.status == "playing":
        app.games.put(game.id, game)
    return board
