"""Counting stars towards a day, a server's week and a player's streak."""

from datetime import date
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.model import Player
from bot.ledger.days import Attempt
from bot.ledger.kinds import DAILIES, OTHER, STARS, Standing, StarsRecord
from bot.ledger.store import attempts, standings


class Week(NamedTuple):
    """A player's part in a server's week."""

    stars: int = 0
    rank: int | None = None
    """None for someone who is not listed, as in the bot's DMs or when hidden."""
    players: int = 0


class Outlook(NamedTuple):
    """Where a result leaves its player."""

    week: Week = Week()
    ahead: Standing[StarsRecord] | None = None
    """After a daily, who is just ahead of them this week."""
    next_daily: str | None = None
    """After a daily, the name of one that they have yet to finish today."""
    day_to_share: date | None = None
    """They have finished that day's dailies, and are listed where this is shown."""


async def award(
    connection: AsyncConnection, guild_id: int, player: Player, day: date, count: int, game: str = OTHER
) -> None:
    """Count the stars on a server, as far as they beat what that game has given that day. Lock the player."""
    await standings.lock_server(connection, guild_id)
    record = await standings.load(connection, guild_id, STARS.on(day), player.user_id)
    if (gain := count - record.by_game.get(game, 0)) <= 0:
        return
    record.by_game[game] = count
    await standings.save(connection, guild_id, STARS.on(day), player, record)
    await standings.add(connection, guild_id, STARS.all_time(), day, player, StarsRecord(stars=gain))
    # A day with a star is stored as a won attempt, which gives it the dailies' rule for streaks.
    if not await attempts.load(connection, player.user_id, STARS.name, day):
        await attempts.save(
            connection, Attempt(player.user_id, STARS.name, day, 0, guild_id, None, "finished")
        )
        await attempts.count_streak(connection, player.user_id, STARS.name)


async def week_of(app: App, guild_id: int, user_id: int, day: date) -> Week:
    """The week of that day, as it stands now."""
    week = STARS.all_time().during("week", day)
    async with app.database.reading() as connection:
        record = await standings.load(connection, guild_id, week, user_id)
        return Week(record.stars, *await standings.place_of(connection, guild_id, week, user_id))


async def outlook(app: App, guild_id: int, user_id: int, day: date, *, is_daily: bool = False) -> Outlook:
    """For a result that counts for that day. One of an earlier week says nothing of this week."""
    board, today = STARS.all_time().during("week", day), app.today()
    if board != STARS.all_time().during("week", today):
        return Outlook()
    week = await week_of(app, guild_id, user_id, day)
    if not is_daily:
        return Outlook(week)
    async with app.database.reading() as connection:
        ahead = (
            await standings.page(connection, guild_id, board, week.rank - 2, 1)
            if week.rank and week.rank > 1
            else []
        )
        todays = {kind.name: await attempts.load(connection, user_id, kind.name, today) for kind in DAILIES}
    left = next(
        (name for name, attempt in todays.items() if not attempt or attempt.status == "playing"), None
    )
    return Outlook(week, ahead[0] if ahead else None, left, today if week.rank and not left else None)
