"""One winnable deal a day, and one attempt at it per player."""

import secrets
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from bot.services import searches
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal
from bot.services.seahaven import gate
from bot.services.seahaven.gate import Board
from bot.services.seahaven.results import enter_daily
from bot.services.seahaven.start import add_game, new_game
from bot.storage import deals
from bot.storage import seahaven as games
from bot.storage.preferences import lock_player
from bot.storage.seahaven import Game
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
    days = [day for day, is_won in finished.items() if is_won]
    runs = [1] if days else []
    for earlier, later in pairwise(days):
        runs.append(runs[-1] + 1 if later - earlier == timedelta(1) else 1)
    is_alive = days and app.today() - days[-1] <= timedelta(1)
    return Streak(runs[-1] if is_alive else 0, max(runs, default=0), len(days), len(finished))


async def _deal_of(app: App, day: date) -> tuple[Position, int | None]:
    """Shuffled in secret when it is first asked for, so no deal number and no code predicts it."""
    async with app.one_at_a_time("daily"):
        while True:
            async with app.database.reading() as connection:
                if stored := await deals.load_daily(connection, day):
                    return stored
            dealt = lay_out(shuffled(secrets.token_hex()))
            if await app.workers.search(searches.is_winnable, dealt):
                async with app.database.writing() as connection:
                    await deals.offer_daily(connection, day, dealt)
