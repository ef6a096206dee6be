"""One day and one attempt, for every daily deal.

An attempt closes an hour after its day, or an hour after an outage that reaches into that hour. It then
counts as played and not won.
"""

from datetime import date
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.model import Player
from bot.core.presses import Refusal
from bot.core.store import lock_player
from bot.ledger import stars
from bot.ledger.days import Attempt, DayResult, Status, end_of, ranking_closes
from bot.ledger.kinds import KINDS, STARS, Kind
from bot.ledger.store import attempts, standings


async def begin_attempt(
    connection: AsyncConnection, caller: Caller, kind: Kind[Any], day: date, game_id: int
) -> Attempt:
    """Store the attempt that a new game is. The player must be locked."""
    if await attempts.was_used(connection, caller.user_id, kind.name, day):
        raise Refusal("attempt-used", when=f"<t:{int(end_of(day))}:R>")
    attempt = Attempt(caller.user_id, kind.name, day, game_id, caller.guild_id, ranking_closes(day))
    await attempts.save(connection, attempt)
    await _enter(connection, caller, attempt)
    return attempt


async def enter_attempt(app: App, caller: Caller, kind: Kind[Any], day: date) -> None:
    """Rank an attempt also on the server where it is now shown, while it is open or its day lasts."""
    async with app.database.reading() as connection:
        if caller.guild_id in await standings.entries(connection, kind.on(day), caller.user_id):
            return
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        attempt = await attempts.load(connection, caller.user_id, kind.name, day)
        if attempt and (attempt.status == "playing" or day == app.today()):
            await _enter(connection, caller, attempt)


async def earn_meanwhile(
    connection: AsyncConnection, player: Player, kind: Kind[Any], day: date, count: int
) -> None:
    """Count the stars that an open attempt has earned so far. It keeps them however it ends."""
    attempt = await attempts.load(connection, player.user_id, kind.name, day)
    if attempt and attempt.status == "playing":
        await _save_and_count(connection, player, attempt._replace(stars=count))


async def end_attempt(
    connection: AsyncConnection, player: Player, kind: Kind[Any], day: date, status: Status, **figures: Any
) -> bool:
    """Count an attempt wherever it is entered, and say whether it was still open. Lock the player first."""
    attempt = await attempts.load(connection, player.user_id, kind.name, day)
    if attempt is None or attempt.status != "playing":
        return False
    await _save_and_count(connection, player, attempt._replace(closes_at=None, status=status, **figures))
    await attempts.count_streak(connection, player.user_id, kind.name)
    return True


async def attempt_result(
    app: App, guild_id: int, user_id: int, kind: Kind[Any], day: date
) -> DayResult | None:
    async with app.database.reading() as connection:
        attempt = await attempts.load(connection, user_id, kind.name, day)
        if attempt is None or attempt.status == "playing":
            return attempt and DayResult(attempt)
        streak = await attempts.streak(connection, user_id, STARS.name, app.today())
        rank, players = await standings.place_of(connection, guild_id, kind.on(day), user_id)
    return DayResult(attempt, streak.current, rank, players)


async def closing_time(app: App, kind: Kind[Any], day: date) -> float:
    """When nobody can be ranked for that day any more."""
    return max(ranking_closes(day), await app.database.read(attempts.last_closing, kind.name, day) or 0)


async def _save_and_count(connection: AsyncConnection, player: Player, attempt: Attempt) -> None:
    await attempts.save(connection, attempt)
    for guild_id in await standings.entries(connection, KINDS[attempt.game].on(attempt.day), player.user_id):
        await _count(connection, guild_id, player, attempt)


async def _enter(connection: AsyncConnection, caller: Caller, attempt: Attempt) -> None:
    """An entry that is there already stands, also when a reset has emptied it."""
    board, player = KINDS[attempt.game].on(attempt.day), await lock_player(connection, caller.user_id)
    if caller.guild_id not in await standings.entries(connection, board, caller.user_id):
        await core_store.add_name(connection, caller.guild_id, caller.user_id, caller.name)
        await _count(connection, caller.guild_id, player, attempt)


async def _count(connection: AsyncConnection, guild_id: int, player: Player, attempt: Attempt) -> None:
    kind = KINDS[attempt.game]
    board = kind.on(attempt.day)
    await standings.save(connection, guild_id, board, player, board.record.of(attempt))
    if attempt.status != "playing":
        await standings.add(
            connection, guild_id, kind.all_time(), attempt.day, player, kind.tally.of(attempt)
        )
    await stars.award(connection, guild_id, player, attempt.day, attempt.stars, kind.name)
