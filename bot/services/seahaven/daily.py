"""One winnable deal a day, and one attempt at it per player."""

from contextlib import AbstractAsyncContextManager
from datetime import date, timedelta
from functools import partial

from bot.model.seahaven import NO_PAR, DailyResult, StoredGame
from bot.model.standings import DAILY
from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.seahaven import searches
from bot.services.seahaven.results import enter_daily
from bot.services.seahaven.start import add_game
from bot.services.seahaven.views import Board
from bot.services.standings import sharing
from bot.services.standings.leaderboards import place_of
from bot.storage.seahaven import days, games
from bot.storage.settings import lock_player
from engine.cards import shuffled
from engine.seahaven.deals import lay_out
from engine.seahaven.game import course
from engine.seahaven.game.state import Daily, Numbered, Practice
from engine.seahaven.rules import Position


async def open_daily(app: App, caller: Caller) -> Board:
    """Start or resume today's attempt, and enter it on this server's leaderboard."""
    day = app.today()
    dealt, par = await _deal_of(app, day)
    async with app.database.writing() as connection:
        player = await lock_player(connection, caller.user_id)
        if (stored := await games.daily_game(connection, caller.user_id, day)) is None:
            game = course.new_game(Daily(str(day)), dealt, caller.at)
            stored = (await add_game(connection, caller, game, par)).stored
        await enter_daily(connection, caller, day, player, stored)
    return Board(stored, "daily-used" if stored.game.is_over else None)


async def open_day(app: App, caller: Caller, day: date | None) -> Board:
    """A past day's deal is practice, except for a player whose ranked attempt at it is still open."""
    if day is None or day == app.today():
        return await open_daily(app, caller)
    if day > app.today():
        raise Refusal("day-to-come", day=str(day))
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        for stored in await games.unfinished(connection, caller.user_id):
            if not isinstance(mode := stored.game.mode, Numbered) and mode.day == str(day):
                return Board(stored, "attempt-still-open" if stored.game.is_daily else "replay-rules")
        if not (found := await days.load_deal(connection, day)):
            raise Refusal("day-without-deal", day=str(day))
        dealt, par = found
        board = await add_game(connection, caller, course.new_game(Practice(str(day)), dealt, caller.at), par)
    return Board(board.stored, "replay-rules")


async def latest_past_days(app: App, most: int) -> list[date]:
    async with app.database.reading() as connection:
        return await days.latest(connection, app.today(), most)


def sharing_once(app: App, stored: StoredGame) -> AbstractAsyncContextManager[bool]:
    """A day's result is shared once, from whichever message."""
    if not (stored.game.is_daily and stored.game.is_over):
        raise Refusal("old-button")
    return sharing.once(app, partial(games.set_shared, game_id=stored.id))


async def result(app: App, guild_id: int, stored: StoredGame) -> DailyResult | None:
    if not (stored.game.is_over and (day := stored.day)):
        return None
    async with app.database.reading() as connection:
        streak = await days.streak(connection, stored.user_id, app.today())
        run = await days.last_run(connection, stored.user_id, day, streak.best)
        rank, players = await place_of(connection, guild_id, DAILY.on(day), stored.user_id)
    is_broken = len(run) > 1 and (stored.game.status != "won" or run[0] < day - timedelta(1))
    broken = (len(run), run[0] + timedelta(1)) if is_broken else None
    return DailyResult(streak, rank if day == app.today() else None, players, broken)


async def _deal_of(app: App, day: date) -> tuple[Position, int | None]:
    """A day's deal and its par. It is shuffled when first asked for, so that nothing predicts it."""
    async with app.one_at_a_time("daily"):
        while True:
            async with app.database.reading() as connection:
                found = await days.load_deal(connection, day)
            if found:
                dealt, par = found
                return dealt, await _find_par(app, day, dealt) if par is None else par
            dealt = lay_out(shuffled(app.new_seed()))
            if await app.workers.search(searches.is_winnable, dealt):
                async with app.database.writing() as connection:
                    await days.offer_deal(connection, day, dealt)


async def _find_par(app: App, day: date, dealt: Position) -> int:
    """Find a day's par before anyone plays, since a week is ranked by moves over par."""
    par = await app.workers.search(searches.par, dealt) or NO_PAR
    async with app.database.writing() as connection:
        await days.save_par(connection, day, par)
    return par
