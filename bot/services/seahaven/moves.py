"""Making moves, and giving up."""

from bot.model.seahaven import load_move
from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import slips
from bot.services.seahaven.gate import SURE, Board, Choice, Menu, Moved, Question, save
from bot.services.seahaven.results import finish
from bot.storage.seahaven import games
from bot.storage.seahaven.games import Game
from engine.seahaven import lessons, presses, rules
from engine.seahaven.lessons import Lesson
from engine.seahaven.rules import Move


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
    async with app.database.reading() as connection:
        before, _ = await games.latest_move(connection, game)
    game.learned |= Lesson.CELL_INSTEAD
    game.thumb = None
    return await _play(app, caller, game, Moved(before, game.cell_move, "instead"))


async def give_up(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if press.argument != SURE:
        return Board(game, Question("give-up"))
    async with app.database.writing() as connection:
        await finish(connection, caller, game, "given-up")
    return Board(game)


async def open_menu(app: App, caller: Caller, press: Press, game: Game) -> Board:
    return Board(game, Menu())


async def cancel(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if game.day:
        game.thumb = slips.ANYWHERE
        await save(app, game)
    return Board(game)


async def _move(app: App, caller: Caller, game: Game, move: Move) -> Board:
    if game.moves >= limits.MOVES_PER_GAME:
        raise Refusal("too-many-moves", limit=limits.MOVES_PER_GAME)
    game.moves += 1
    game.moves_made += 1
    if game.day:
        source = game.position.column_of(move.card)
        game.slipped, game.thumb = slips.is_second_tap(game, source), source
    return await _play(app, caller, game, Moved(game.position, move))


async def _play(app: App, caller: Caller, game: Game, moved: Moved) -> Board:
    before, move = moved.before, moved.move
    game.position = rules.play(before, move)
    game.last_move, game.cell_move = move, presses.cell_alternative(before, move)
    game.redo = ()
    game.learned |= lessons.shown_by(before, move, game.position)
    if game.plan[:1] == (move,):
        game.plan = game.plan[1:]
    moves = [games.dropping_moves_after(game, game.moves - 1)] if moved.how == "instead" else []
    moves.append(games.adding_move(game, before))
    if game.position.won:
        async with app.database.writing() as connection:
            await finish(connection, caller, game, "won", *moves)
    else:
        await save(app, game, *moves)
    app.press_limit.refill(caller.user_id)
    return Board(game, moved)
