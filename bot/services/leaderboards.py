"""Leaderboards and a player's statistics."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Literal, TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.seahaven import daily
from bot.storage import seahaven as games
from bot.storage import sevens, standings, uncounted
from bot.storage.preferences import load_player, lock_player
from bot.storage.standings import Leaderboard, Record, SeahavenRecord, SevensRecord, Standing
from engine.seahaven.variants import STANDARD, VARIANTS

PAGE_SIZE = 10
_CHARTED_MATCHES = 200

DailyAbsence: TypeAlias = Literal["unplayed", "playing", "given-up", "not-entered", "reset"]


@dataclass(frozen=True)
class Reader:
    """Whoever asked for a page."""

    user_id: int
    record: Record
    rank: int | None = None
    is_hidden: bool = False
    has_results_elsewhere: bool = False
    daily_absence: DailyAbsence | None = None


@dataclass(frozen=True)
class Page:
    game: str
    scope: str
    """A variant for Seahaven; "all" or "month" for Sevens."""
    number: int
    count: int
    rows: list[Standing[Any]]
    reader: Reader


@dataclass(frozen=True, kw_only=True)
class Stats:
    sevens: SevensRecord
    ratings: list[int]
    has_sat_at_a_table: bool
    seahaven: dict[str, SeahavenRecord]
    streak: daily.Streak
    days_won_with_help: int
    is_on_a_server: bool
    is_hidden: bool
    has_results_elsewhere: bool
    """Told only to the player themselves."""


def unused_options(game: str, period: str | None, rules: str | None) -> list[str]:
    """The options that ask for something which this game's leaderboard does not have."""
    periods = {"sevens": ("all", "month"), "seahaven": ("all",), "daily": ()}[game]
    rule_sets = {"sevens": (), "seahaven": tuple(VARIANTS), "daily": (STANDARD.name,)}[game]
    given = (("period", period, periods), ("rules", rules, rule_sets))
    return [option for option, value, possible in given if value and value not in possible]


async def page(app: App, caller: Caller, game: str, scope: str, number: int) -> Page:
    guild, today = caller.guild_id, app.today()
    if not guild:
        raise Refusal("servers-only")
    leaderboard = _leaderboard(game, scope, today)
    await _note_name(app, caller)
    async with app.database.reading() as connection:
        count = max(1, -(-await standings.count(connection, guild, leaderboard) // PAGE_SIZE))
        number = min(number, count - 1)
        rows = await standings.page(connection, guild, leaderboard, number * PAGE_SIZE, PAGE_SIZE)
        reader = await _reader(connection, caller, leaderboard, today if game == "daily" else None)
    return Page(game, scope, number, count, rows, reader)


async def stats(app: App, caller: Caller, user_id: int) -> Stats:
    guild, is_own = caller.guild_id, user_id == caller.user_id
    if not is_own and not guild:
        raise Refusal("servers-only")
    streak = await daily.streak(app, user_id)
    async with app.database.reading() as connection:
        is_hidden = (await load_player(connection, user_id)).hidden
        if is_hidden and not is_own:
            raise Refusal("stats-hidden")
        deals = {
            name: await standings.load(connection, guild, standings.seahaven_leaderboard(name), user_id)
            for name in VARIANTS
        }
        servers = await uncounted.servers_with_entry(connection, user_id, standings.ALL_TIME)
        return Stats(
            sevens=await standings.load(connection, guild, standings.sevens_leaderboard(), user_id),
            ratings=await sevens.rating_history(connection, guild, user_id, _CHARTED_MATCHES),
            has_sat_at_a_table=await uncounted.has_sat_at_a_table(connection, guild, user_id),
            seahaven={name: record for name, record in deals.items() if record.played},
            streak=streak,
            days_won_with_help=await uncounted.days_won_with_help(connection, user_id),
            is_on_a_server=bool(guild),
            is_hidden=is_hidden,
            has_results_elsewhere=is_own and bool(servers - {guild}),
        )


async def _note_name(app: App, caller: Caller) -> None:
    """Whoever has changed their nickname expects to see it, also before their next result."""
    async with app.database.reading() as connection:
        if not await standings.has_another_name(connection, caller.guild_id, caller.user_id, caller.name):
            return
    async with app.database.writing() as connection:
        await lock_player(connection, caller.user_id)
        await standings.rename(connection, caller.guild_id, caller.user_id, caller.name)


def _leaderboard(game: str, scope: str, today: date) -> Leaderboard[Any]:
    if game == "sevens":
        return standings.sevens_leaderboard(today if scope == "month" else None)
    return standings.daily_leaderboard(today) if game == "daily" else standings.seahaven_leaderboard(scope)


async def _reader(
    connection: AsyncConnection, caller: Caller, leaderboard: Leaderboard[Any], day: date | None
) -> Reader:
    guild, user_id = caller.guild_id, caller.user_id
    record = await standings.load(connection, guild, leaderboard, user_id)
    if (await load_player(connection, user_id)).hidden:
        return Reader(user_id, record, is_hidden=True)
    servers, rank = await uncounted.servers_with_entry(connection, user_id, [leaderboard]), None
    if record.order_key is not None:
        rank = 1 + await standings.count(connection, guild, leaderboard, record.order_key)
    if day is None:
        return Reader(user_id, record, rank, has_results_elsewhere=bool(servers - {guild}))
    absence = None if rank else await _daily_absence(connection, user_id, day, is_entered=guild in servers)
    return Reader(user_id, record, rank, daily_absence=absence)


async def _daily_absence(
    connection: AsyncConnection, user_id: int, day: date, *, is_entered: bool
) -> DailyAbsence:
    game = await games.daily_game(connection, user_id, day)
    if game is None:
        return "unplayed"
    if game.status == "won":
        return "reset" if is_entered else "not-entered"
    return game.status
