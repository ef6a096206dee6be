"""Undo takes back the last move, Restart or Rewind, and Redo takes back the last Undo."""

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import slips
from bot.services.seahaven.gate import Board, Jumped, Moved, save
from bot.storage.db.commits import Conflict, Statement
from bot.storage.seahaven import games, shelves
from bot.storage.seahaven.games import Game
from bot.storage.seahaven.redo import UndoneJump, UndoneMove
from engine.seahaven import rules
from engine.seahaven.rules import Move


async def undo(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if game.shelved_at == game.moves:
        return await _restore(app, game)
    if not game.moves:
        raise Refusal("nothing-to-undo")
    async with app.database.reading() as connection:
        before, move = await games.latest_move(connection, game)
    is_forgiven = game.slipped
    game.position, game.moves = before, game.moves - 1
    game.moves_made -= is_forgiven
    game.redo += (UndoneMove(move, is_forgiven),)
    await _save(app, game, games.dropping_moves_after(game, game.moves))
    return Board(game, Moved(before, move, "forgiven" if is_forgiven else "undone"))


async def redo(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if not game.redo:
        raise Refusal("nothing-to-redo")
    undone, game.redo = game.redo[-1], game.redo[:-1]
    if isinstance(undone, UndoneJump):
        await _shelve(app, game, undone.to)
        return Board(game, Jumped("rewind" if undone.to else "restart"))
    before = game.position
    # The daily deal has counted the move already, unless it was forgiven.
    game.moves_made += undone.was_forgiven
    await _save(app, game, _replaying(game, undone.move), last_move=undone.move)
    return Board(game, Moved(before, undone.move, "redone"))


async def restart(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if not game.moves:
        return Board(game)
    game.redo = ()
    await _shelve(app, game, 0, thumb=slips.ANYWHERE)
    return Board(game, Jumped("restart"))


async def rewind(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if press.number >= game.moves:
        raise Refusal("nothing-to-undo")
    game.assisted, game.redo = True, ()
    await _shelve(app, game, press.number)
    return Board(game, Jumped("rewind"))


async def _shelve(app: App, game: Game, number: int, thumb: int | None = None) -> None:
    async with app.database.reading() as connection:
        positions, moves = await games.history(connection, game)
    if len(moves) != game.moves:
        raise Conflict
    game.position, game.moves, game.shelved_at = positions[number], number, number
    shelf = shelves.adding(game, moves[number:])
    await _save(app, game, games.dropping_moves_after(game, number), shelf, thumb=thumb)


async def _restore(app: App, game: Game) -> Board:
    async with app.database.reading() as connection:
        shelf = await shelves.latest(connection, game)
    game.shelved_at, game.redo = shelf.earlier_at, (*game.redo, UndoneJump(game.moves))
    moves = [_replaying(game, move) for move in shelf.line]
    await _save(app, game, shelves.dropping(game, shelf.revision), *moves)
    return Board(game, Jumped("restored"))


def _replaying(game: Game, move: Move) -> Statement:
    """Make a move that was made here before, and give the statement that stores it."""
    before = game.position
    game.position, game.moves, game.last_move = rules.play(before, move), game.moves + 1, move
    return games.adding_move(game, before)


async def _save(
    app: App, game: Game, *following: Statement, thumb: int | None = None, last_move: Move | None = None
) -> None:
    game.last_move, game.cell_move = last_move, None
    game.thumb, game.slipped = thumb, False
    await save(app, game, *following)
    app.press_limit.refill(game.user_id)
