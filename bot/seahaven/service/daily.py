"""One winnable deal a day, and one attempt at it per player."""

from datetime import date
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import sharing
from bot.core.app import App, Caller
from bot.core.presses import Refusal
from bot.core.store import lock_player
from bot.db.shards import Shards
from bot.ledger import service as ledger_service
from bot.ledger.days import Attempt
from bot.ledger.kinds import DAILY
from bot.ledger.store import attempts
from bot.seahaven.model import KEPT_GAMES, Board, StoredGame
from bot.seahaven.service import searches
from bot.seahaven.service.start import add_game
from bot.seahaven.store import deals, games
from engine.cards import shuffled
from engine.outages import Outage
from engine.seahaven.deals import lay_out
from engine.seahaven.game import course
from engine.seahaven.game.modes import Daily, Practice
from engine.seahaven.rules import Position

_NOTICING_SECONDS = 1
"""The press that reveals a jump of the clock is timed a moment before it."""


async def open_daily(app: App, caller: Caller) -> Board:
    """Start or resume today's attempt."""
    day = app.today()
    dealt, par = await deal_of(app, day)
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        if attempt := await attempts.load(connection, caller.user_id, DAILY.name, day):
            stored = await games.load(connection, attempt.game_id)
            assert stored is not None
        else:
            stored = (
                await add_game(connection, caller, course.new_game(Daily(str(day)), dealt, caller.at), par)
            ).stored
            await ledger_service.begin_attempt(connection, caller, DAILY, day, stored.id)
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
            if isinstance(mode := stored.game.mode, Daily | Practice) and mode.day == str(day):
                return Board(stored, "attempt-still-open" if stored.day else "replay-rules")
        if not (found := await deals.load_daily(connection, day)):
            raise Refusal("day-without-deal", day=str(day))
        dealt, par = found
        board = await add_game(connection, caller, course.new_game(Practice(str(day)), dealt, caller.at), par)
    return Board(board.stored, "replay-rules")


async def latest_past_days(app: App, most: int) -> list[date]:
    return await app.database.read(deals.latest_days, app.today(), most)


def sharing_once(stored: StoredGame) -> sharing.Once:
    """A day's result is shared once, from whichever message."""
    return sharing.Once(
        f"game {stored.id}",
        partial(games.is_shared, game_id=stored.id),
        partial(games.mark_shared, game_id=stored.id),
    )


async def enter(app: App, caller: Caller, stored: StoredGame) -> None:
    if stored.day:
        await ledger_service.enter_attempt(app, caller, DAILY, stored.day)


async def deal_of(app: App, day: date) -> tuple[Position, int | None]:
    """A day's deal is shuffled when it is first asked for, so that nothing predicts it.

    A week is ranked by moves over par, so a deal is used only if its par is proved.
    """
    async with app.one_at_a_time("daily"):
        while True:
            async with app.database.reading() as connection:
                if found := await deals.load_daily(connection, day):
                    return found
            dealt = lay_out(shuffled(app.new_seed()))
            async with app.workers.long_search:
                par = await app.workers.search(searches.par, dealt)
            if par:
                await app.database.write(deals.offer_daily, day, dealt, par)


async def go_on_as_practice(app: App, connection: AsyncConnection, attempt: Attempt) -> None:
    await games.make_practice(connection, attempt.game_id, attempt.day)


async def stop_the_clocks(app: App, shards: Shards, outage: Outage) -> None:
    """Time breaks a tie, so an outage is taken off the time of the attempts that it held up."""
    async with app.database.writing() as connection:
        running = await games.running_dailies(connection, shards)
        for stored in running:
            # After the clock is set back, only this tells a game of the new time from one of the old.
            is_just_begun = outage.ended - _NOTICING_SECONDS <= stored.started_at <= app.now()
            if is_just_begun or stored.started_at > max(outage.began, outage.ended):
                continue
            pressed_at = stored.game.changed_at if stored.game.changed_at <= outage.ended else 0
            lost = outage.ended - max(outage.began, stored.started_at, pressed_at)
            await games.move_start(connection, stored.id, stored.started_at + lost, outage.ended)
    for stored in running:
        KEPT_GAMES.of(app).drop(stored.id)
