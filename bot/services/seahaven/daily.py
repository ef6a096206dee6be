"""One winnable deal a day, and one attempt at it per player."""

import secrets
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import gate, searches
from bot.services.seahaven.gate import Board
from bot.services.seahaven.results import enter_daily
from bot.services.seahaven.start import add_game, new_game
from bot.storage.seahaven import deals, games
from bot.storage.seahaven.deals import Outcome
from bot.storage.seahaven.games import NO_PAR, Game
from bot.storage.settings import lock_player
from engine.cards import shuffled
from engine.seahaven.deals import lay_out
from engine.seahaven.rules import Position


@dataclass(frozen=True)
class Streak:
    current: int
    best: int
    days_won: int
    days_played: int
    """Won or given up."""
    days_won_with_help: int = 0
    current_unassisted: int = 0
    best_unassisted: int = 0


async def open_daily(app: App, caller: Caller) -> Board:
    """Start or resume today's attempt, and enter it on this server's leaderboard."""
    day = app.today()
    dealt, par = await _deal_of(app, day)
    async with app.database.writing() as connection:
        player = await lock_player(connection, caller.user_id)
        game = await games.daily_game(connection, caller.user_id, day)
        if game is None:
            game = new_game(caller, dealt)
            game.day, game.par = day, par
            await add_game(connection, game)
        await enter_daily(connection, caller, day, player, game)
    return Board(game)


async def open_day(app: App, caller: Caller, day: date) -> Board:
    """A past day's deal is practice, except for a player whose ranked attempt at it is still open."""
    if day == app.today():
        return await open_daily(app, caller)
    if day > app.today():
        raise Refusal("day-to-come", day=str(day))
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        for game in await games.unfinished(connection, caller.user_id):
            if day in (game.day, game.replay_of):
                return Board(game, "attempt-still-open" if game.day else "replay-rules")
        if not (stored := await deals.load_daily(connection, day)):
            raise Refusal("day-without-deal", day=str(day))
        game = new_game(caller, stored[0])
        game.replay_of, game.par = day, stored[1]
        await add_game(connection, game)
    return Board(game, "replay-rules")


async def latest_past_days(app: App, most: int) -> list[date]:
    async with app.database.reading() as connection:
        return await deals.latest_days(connection, app.today(), most)


def end_of(day: date) -> float:
    return datetime.combine(day + timedelta(1), time(), UTC).timestamp()


async def share(app: App, caller: Caller, press: Press, game: Game) -> Board:
    if not game.day or game.status == "playing":
        raise Refusal("old-button")
    if game.followed_up:
        raise Refusal("shared-already")
    game.followed_up = True
    await gate.save(app, game)
    return Board(game)


async def streak(app: App, user_id: int) -> Streak:
    async with app.database.reading() as connection:
        finished = await deals.days_finished(connection, user_id)
    current, best = _runs(finished, Outcome.WON_ASSISTED, app.today())
    outcomes = list(finished.values())
    won, helped = len(outcomes) - outcomes.count(Outcome.GIVEN_UP), outcomes.count(Outcome.WON_ASSISTED)
    return Streak(current, best, won, len(outcomes), helped, *_runs(finished, Outcome.WON, app.today()))


def _runs(finished: dict[date, Outcome], least: Outcome, today: date) -> tuple[int, int]:
    """The present and the longest run of days that went at least this well. Today may still be to play."""
    ending_on: dict[date, int] = {}
    for day, outcome in finished.items():
        ending_on[day] = ending_on.get(day - timedelta(1), 0) + 1 if outcome >= least else 0
    return ending_on.get(today, ending_on.get(today - timedelta(1), 0)), max(ending_on.values(), default=0)


async def _deal_of(app: App, day: date) -> tuple[Position, int | None]:
    """Shuffled in secret when it is first asked for, so no deal number and no code predicts it."""
    async with app.one_at_a_time("daily"):
        while True:
            async with app.database.reading() as connection:
                stored = await deals.load_daily(connection, day)
            if stored:
                dealt, par = stored
                return dealt, await _find_par(app, day, dealt) if par is None else par
            dealt = lay_out(shuffled(secrets.token_hex()))
            if await app.workers.search(searches.is_winnable, dealt):
                async with app.database.writing() as connection:
                    await deals.offer_daily(connection, day, dealt)


async def _find_par(app: App, day: date, dealt: Position) -> int:
    """Before anyone plays, since a week is ranked by moves over par."""
    par = await app.workers.search(searches.par, dealt) or NO_PAR
    async with app.database.writing() as connection:
        await deals.save_daily_par(connection, day, par)
    return par
