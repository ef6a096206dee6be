"""Counting stars towards a day, a server's week and a player's streak."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.model import Player
from bot.core.store import load_player
from bot.ledger.days import Attempt, day_of, ranking_closes
from bot.ledger.kinds import DAILIES, OTHER, STARS, Leaderboard, R, Standing, StarsDayRecord, StarsRecord
from bot.ledger.store import attempts, standings

_MOST_NAMED = 10


class Week(NamedTuple):
    """A player's part in a server's week."""

    stars: int = 0
    rank: int | None = None
    """None for someone who is not listed, as in the bot's DMs or when hidden."""
    players: int = 0


@dataclass(frozen=True)
class Day:
    """A player's day on one server."""

    day: date
    record: StarsDayRecord
    done: Collection[str] = ()
    """The dailies at which their attempt is over, by the name of their kind."""
    has_stars_elsewhere: bool = False
    """A daily has earned them stars, and has not been opened here."""
    may_be_shared: bool = False

    @property
    def next_daily(self) -> str | None:
        return next((kind.name for kind in DAILIES if kind.name not in self.done), None)


class Outlook(NamedTuple):
    """Where a result leaves its player."""

    week: Week = Week()
    ahead: Standing[StarsRecord] | None = None
    """After a daily, who is just ahead of them this week."""
    next_daily: str | None = None
    """After a daily, the name of one that they have yet to finish today."""
    day_to_share: date | None = None
    """They have finished the dailies of the result's day, and may share that here."""
    is_for_yesterday: bool = False
    best_other: int = 0
    """After another game, the stars of today's best, once one of them has added nothing."""


def week_of(day: date) -> Leaderboard[StarsRecord]:
    return STARS.all_time().during("week", day)


async def award(
    connection: AsyncConnection, guild_id: int, player: Player, day: date, count: int, game: str = OTHER
) -> None:
    """Count the stars on a server, as far as they beat what that game has given that day. Lock the player."""
    await standings.lock_server(connection, guild_id)
    record = await standings.load(connection, guild_id, STARS.on(day), player.user_id)
    if (gain := count - record.by_game.get(game, 0)) <= 0:
        if count and game == OTHER and not record.has_spare:
            record.has_spare = True
            await standings.save(connection, guild_id, STARS.on(day), player, record)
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


async def own_week(connection: AsyncConnection, guild_id: int, user_id: int, day: date) -> Week:
    record = await standings.load(connection, guild_id, week_of(day), user_id)
    return Week(record.stars, *await standings.place_of(connection, guild_id, week_of(day), user_id))


async def own_day(connection: AsyncConnection, guild_id: int, user_id: int, day: date) -> Day:
    done, has_stars_elsewhere = [], False
    for kind in DAILIES:
        attempt = await attempts.load(connection, user_id, kind.name, day)
        is_used = not attempt and await attempts.was_used(connection, user_id, kind.name, day)
        if is_used or (attempt and attempt.status != "playing"):
            done.append(kind.name)
        if attempt and attempt.stars:
            has_stars_elsewhere |= guild_id not in await standings.entries(connection, kind.on(day), user_id)
    record = await standings.load(connection, guild_id, STARS.on(day), user_id)
    may_be_shared = bool(guild_id) and not (await load_player(connection, user_id)).hidden
    return Day(day, record, done, has_stars_elsewhere, may_be_shared)


async def outlook(app: App, guild_id: int, user_id: int, day: date, *, is_daily: bool = False) -> Outlook:
    """For a result that counts for that day."""
    today, ahead = app.today(), []
    is_for_yesterday = day == today - timedelta(1)
    async with app.database.reading() as connection:
        # A result of an earlier week says nothing of this one.
        is_this_week = week_of(day) == week_of(today)
        week = await own_week(connection, guild_id, user_id, today) if is_this_week else Week()
        # Others may see a hidden player's board.
        if guild_id and not week.rank:
            week = Week()
        if not is_daily:
            record = await standings.load(connection, guild_id, STARS.on(day), user_id)
            is_told = record.has_spare and day == today and week.stars
            return Outlook(week, best_other=record.by_game.get(OTHER, 0) if is_told else 0)
        if week.rank and week.rank > 1:
            ahead = await standings.page(connection, guild_id, week_of(today), week.rank - 2, 1)
        now = await own_day(connection, guild_id, user_id, today)
        own = await own_day(connection, guild_id, user_id, day) if is_for_yesterday else now
    to_share = own.day if own.may_be_shared and not (own.next_daily or own.record.is_shared) else None
    return Outlook(week, ahead[0] if ahead else None, now.next_daily, to_share, is_for_yesterday)


async def last_weeks_winners(
    connection: AsyncConnection, guild_id: int, now: float
) -> list[Standing[StarsRecord]]:
    """There are none until the week has closed, which it does with the last attempt at its Sunday."""
    sunday = last_sunday(day_of(now))
    if now < ranking_closes(sunday) or await is_being_played(connection, sunday):
        return []
    return await leaders(connection, guild_id, week_of(sunday))


async def leaders(connection: AsyncConnection, guild_id: int, board: Leaderboard[R]) -> list[Standing[R]]:
    return [row for row in await standings.page(connection, guild_id, board, 0, _MOST_NAMED) if row.rank == 1]


async def is_being_played(connection: AsyncConnection, day: date) -> bool:
    return any([await attempts.last_closing(connection, kind.name, day) for kind in DAILIES])


def last_sunday(today: date) -> date:
    return today - timedelta(today.isoweekday())
