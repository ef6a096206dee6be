"""Leaderboards and a player's statistics."""

from dataclasses import dataclass
from typing import Any

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.seahaven import daily
from bot.storage import sevens, standings
from bot.storage.preferences import load_player
from bot.storage.standings import Leaderboard, SeahavenRecord, SevensRecord, Standing
from engine.seahaven.variants import VARIANTS

PAGE_SIZE = 10
_CHARTED_MATCHES = 200


@dataclass(frozen=True)
class Page:
    game: str
    scope: str
    """A variant for Seahaven; "all" or "month" for Sevens."""
    number: int
    count: int
    rows: list[Standing[Any]]
    own: Standing[Any] | None
    own_is_hidden: bool


@dataclass(frozen=True)
class Stats:
    sevens: SevensRecord
    ratings: list[int]
    seahaven: dict[str, SeahavenRecord]
    streak: daily.Streak


async def page(app: App, caller: Caller, game: str, scope: str, number: int) -> Page:
    guild, leaderboard = caller.guild_id, _leaderboard(app, game, scope)
    if not guild:
        raise Refusal("servers-only")
    async with app.database.reading() as connection:
        count = max(1, -(-await standings.count(connection, guild, leaderboard) // PAGE_SIZE))
        number = min(number, count - 1)
        rows = await standings.page(connection, guild, leaderboard, number * PAGE_SIZE, PAGE_SIZE)
        hidden = (await load_player(connection, caller.user_id)).hidden
        record, own = await standings.load(connection, guild, leaderboard, caller.user_id), None
        if record.order_key is not None and not hidden:
            rank = 1 + await standings.count(connection, guild, leaderboard, record.order_key)
            own = Standing(rank, caller.user_id, caller.name, record)
    return Page(game, scope, number, count, rows, own, hidden)


async def stats(app: App, caller: Caller, user_id: int) -> Stats:
    guild = caller.guild_id
    async with app.database.reading() as connection:
        if user_id != caller.user_id and not guild:
            raise Refusal("servers-only")
        if user_id != caller.user_id and (await load_player(connection, user_id)).hidden:
            raise Refusal("stats-hidden")
        matches = await standings.load(connection, guild, standings.sevens_leaderboard(), user_id)
        ratings = await sevens.rating_history(connection, guild, user_id, _CHARTED_MATCHES)
        deals = {
            name: await standings.load(connection, guild, standings.seahaven_leaderboard(name), user_id)
            for name in VARIANTS
        }
    played = {name: record for name, record in deals.items() if record.played}
    return Stats(matches, ratings, played, await daily.streak(app, user_id))


def _leaderboard(app: App, game: str, scope: str) -> Leaderboard[Any]:
    if game == "sevens":
        return standings.sevens_leaderboard(app.today() if scope == "month" else None)
    return (
        standings.daily_leaderboard(app.today()) if game == "daily" else standings.seahaven_leaderboard(scope)
    )
