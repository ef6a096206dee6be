"""Making moves and taking them back."""

from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.seahaven.gate import Board, Choice, save
from bot.services.seahaven.results import finish
from bot.storage import seahaven as games
from bot.storage.positions import load_move
from bot.storage.seahaven import Game
from engine.seahaven import presses, rules
from engine.seahaven.rules import Move, Position


async def press_card(app: App, caller: Caller, press: Press, game: Game) -> Board:
    card = press.argument
    if card not in game.position.exposed():
        raise Refusal("old-button")
    moves = presses.choices(game.position, card)
    if not moves:
        raise Refusal("no-move", card=card)
    if len(moves) > 1:
        return Board(game, Choice(moves))
    return await _move(app, caller, game, moves[0])


async def make_move(app: App, caller: Caller, press: Press, game: Game) -> Board:
    """A move that a hint or a choice has spelled out."""
    move = load_move(press.argument)
    if move is None:
        raise Refusal("old-button")
    return await _move(app, caller, game, move)


async def to_cell(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if game.cell_move is None:
        raise Refusal("no-cell-move")
    before = await _position_after(app, game, game.moves - 1)
    return await _play(app, caller, game, before, game.cell_move, replaces=True)


async def undo(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if not game.moves:
        raise Refusal("nothing-to-undo")
    return await _go_back(app, game, game.moves - 1)


async def restart(app: App, caller: Caller, press: Press, game: Game) -> Board:
    return await _go_back(app, game, 0) if game.moves else Board(game)


async def rewind(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if press.number >= game.moves:
        raise Refusal("nothing-to-undo")
    game.assisted = True
    return await _go_back(app, game, press.number)


async def give_up(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if game.day and press.argument != "sure":
        return Board(game, "confirm-give-up")
    async with app.database.writing() as connection:
        await finish(connection, caller, game, "given-up")
    return Board(game)


async def redraw(app: App, caller: Caller, press: Press, game: Game) -> Board:
    return Board(game)


async def _move(app: App, caller: Caller, game: Game, move: Move) -> Board:
    if game.moves >= limits.MOVES_PER_GAME:
        raise Refusal("too-many-moves", limit=limits.MOVES_PER_GAME)
    game.moves += 1
    game.moves_made += 1
    return await _play(app, caller, game, game.position, move)


async def _play(
    app: App, caller: Caller, game: Game, before: Position, move: Move, *, replaces: bool = False
) -> Board:
    game.position = rules.play(before, move)
    game.last_move, game.cell_move = move, presses.cell_alternative(before, move)
    if game.plan[:1] == (move,):
        game.plan = game.plan[1:]
    moves = [games.dropping_moves_after(game, game.moves - 1)] if replaces else []
    moves.append(games.adding_move(game, before))
    if game.position.won:
        async with app.database.writing() as connection:
            await finish(connection, caller, game, "won", *moves)
    else:
        await save(app, game, *moves)
    app.press_limit.refill(caller.user_id)
    return Board(game)


async def _go_back(app: App, game: Game, number: int) -> Board:
    game.position, game.moves = await _position_after(app, game, number), number
    game.last_move = game.cell_move = None
    await save(app, game, games.dropping_moves_after(game, number))
    app.press_limit.refill(game.user_id)
    return Board(game)


async def _position_after(app: App, game: Game, number: int) -> Position:
    async with app.database.reading() as connection:
        return await games.position_after(connection, game, number)
