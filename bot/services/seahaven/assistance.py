"""What the solver tells a player: hints, checks and par."""

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import searches, slips
from bot.services.seahaven.gate import SURE, Board, Checkup, Question, save
from bot.storage.db.commits import Conflict
from bot.storage.seahaven import deals, games
from bot.storage.seahaven.games import NO_PAR, Game
from bot.storage.settings import lock_player
from engine.seahaven.variants import STANDARD


async def hint(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if _would_demote(game, press):
        return Board(game, Question("hint"))
    async with app.one_at_a_time("search", caller.user_id):
        advice = await app.workers.search(searches.advise, game.position, game.plan)
    if advice.winnable is False:
        return await check(app, caller, press, game)
    game.plan, game.thumb = advice.plan, slips.ANYWHERE if press.argument == SURE else None
    await (_save_as_assisted if advice.winnable else save)(app, game)
    return Board(game, advice)


async def check(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if _would_demote(game, press):
        return Board(game, Question("check"))
    async with app.database.reading() as connection:
        positions, moves = await games.history(connection, game)
    if len(moves) != game.moves:
        raise Conflict
    async with app.one_at_a_time("search", caller.user_id):
        diagnosis = await app.workers.search(searches.diagnose, positions)
    game.thumb = slips.ANYWHERE
    await _save_as_assisted(app, game)
    if diagnosis.index is None or diagnosis.winnable:
        return Board(game, Checkup(diagnosis))
    return Board(game, Checkup(diagnosis, positions[diagnosis.index], moves[diagnosis.index]))


async def find_par(app: App, game: Game) -> bool:
    """Look for par unless that has been done, and say whether this found it.

    A new game does so only when the solver has time; the end of the game waits its turn.
    """
    is_urgent = game.status != "playing"
    if game.par is not None or game.variant != STANDARD:
        return False
    if app.workers.long_search.locked() and not is_urgent:
        return False
    try:
        async with app.workers.long_search:
            game.par = await app.workers.search(searches.par, game.dealt) or NO_PAR
    except Refusal:
        return False
    async with app.database.writing() as connection:
        await games.save_par(connection, game.id, game.par)
        if game.day:
            await deals.save_daily_par(connection, game.day, game.par)
    app.games.drop(game.id)
    return game.par != NO_PAR


def _would_demote(game: Game, press: Press) -> bool:
    return bool(game.day) and not game.assisted and press.argument != SURE


async def _save_as_assisted(app: App, game: Game) -> None:
    game.assisted = True
    async with app.database.writing() as connection:
        await lock_player(connection, game.user_id)
        await games.save(connection, game)
        if game.deal:
            await deals.mark_twins_assisted(connection, game)
