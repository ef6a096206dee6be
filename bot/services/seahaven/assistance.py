"""What the solver tells a player: hints, checks and par."""

from dataclasses import replace

from bot.model.seahaven import NO_PAR, Outcome, StoredGame
from bot.services.app import App, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import searches
from bot.services.seahaven.views import SURE, Checkup, Decision, Question
from bot.storage.seahaven import deals, games, steps
from engine.seahaven import hints
from engine.seahaven.game.commands import TakeCheck, TakeHint
from engine.seahaven.variants import STANDARD


async def hint(app: App, press: Press, stored: StoredGame) -> Decision:
    game = stored.game
    if await _must_ask(app, press, stored):
        return Decision(remark=Question("hint"))
    async with app.one_at_a_time("search", stored.user_id):
        advice = await app.workers.search(hints.advise, game.position, game.plan)
    if advice.winnable is False:
        return await check(app, press, stored)
    return Decision(TakeHint(advice.plan), advice)


async def check(app: App, press: Press, stored: StoredGame) -> Decision:
    if await _must_ask(app, press, stored):
        return Decision(remark=Question("check"))
    async with app.database.reading() as connection:
        positions, moves = (await steps.with_line(connection, stored)).line()
    async with app.one_at_a_time("search", stored.user_id):
        diagnosis = await app.workers.search(hints.last_winnable, positions)
    if diagnosis.index is None or diagnosis.winnable:
        return Decision(TakeCheck(), Checkup(diagnosis))
    return Decision(TakeCheck(), Checkup(diagnosis, positions[diagnosis.index], moves[diagnosis.index]))


async def find_par(app: App, stored: StoredGame) -> StoredGame | None:
    """Look for par unless that has been done, and give the game with it if this has found it.

    A new game does so only when the solver has time; the end of the game waits its turn.
    """
    game = stored.game
    if stored.par is not None or game.variant != STANDARD:
        return None
    if app.workers.long_search.locked() and not game.is_over:
        return None
    try:
        async with app.workers.long_search:
            par = await app.workers.search(searches.par, game.dealt) or NO_PAR
    except Refusal:
        return None
    async with app.database.writing() as connection:
        await games.save_par(connection, stored.id, par)
    app.games.drop(stored.id)
    return None if par == NO_PAR else replace(stored, par=par)


async def is_unwinnable(app: App, stored: StoredGame) -> bool:
    """Whether a game that was given up is proved to have been lost from the deal."""
    if stored.game.status != "given-up" or stored.par or not stored.game.deal:
        return False
    try:
        return await app.workers.search(searches.is_winnable, stored.game.dealt) is False
    except Refusal:
        return False


async def _must_ask(app: App, press: Press, stored: StoredGame) -> bool:
    """Whether help would cost the game a ranking that it can still have."""
    if press.argument == SURE or not stored.game.help_costs_its_rank:
        return False
    if stored.game.is_daily or not stored.guild_id:
        return stored.game.is_daily
    async with app.database.reading() as connection:
        return await deals.best_outcome(connection, stored) < Outcome.WON
