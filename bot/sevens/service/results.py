"""Storing what a match or an attempt at the daily deal counts for."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App
from bot.core.model import Player
from bot.core.store import lock_player
from bot.ledger import challenges, stars
from bot.ledger import service as ledger_service
from bot.ledger.days import Status, day_of
from bot.ledger.kinds import DAILY_SEVENS, SEVENS, SevensRecord, TryRecord
from bot.ledger.store import standings
from bot.sevens.model import DayView, TableView
from bot.sevens.store import deals, tables
from bot.sevens.store.tables import Table
from engine.sevens.daily import RULES, SEAT
from engine.sevens.match import counting
from engine.sevens.ratings import shown
from engine.stars import Earned, of_daily_sevens, of_match

_MOST_TRIES = 2
"""A panel has room for these and its player's own."""


async def record(connection: AsyncConnection, table: Table, now: float) -> dict[int, tuple[int, int]]:
    """Count an ended match, and give each player's rating before and after, where that is shown."""
    ended, guild, all_time = table.match, table.place.guild_id, SEVENS.all_time()
    day = day_of(now)
    players = {user_id: await lock_player(connection, user_id) for user_id in sorted(ended.members)}
    await tables.check_revision(connection, table)
    await standings.lock_server(connection, guild)
    records = {user_id: await standings.load(connection, guild, all_time, user_id) for user_id in players}
    stakes = ended.stakes
    people = {
        index: records[user_id].rating for user_id, (index, seat) in stakes.items() if not seat.taken_from
    }
    ratings, changes = {**table.strengths, **people}, {}
    for user_id, result in counting.results(ended, ratings).items():
        player, name, rating = players[user_id], stakes[user_id][1].name, shown(result.rating)
        if result.is_rated and not player.hidden:
            changes[user_id] = (shown(ratings[result.seat]), rating)
        counted = SevensRecord(
            rating=result.rating,
            matches=int(result.is_played),
            wins=int(result.is_win),
            rounds=len(ended.penalties),
            penalty=result.total,
            is_rated=records[user_id].is_rated or (result.is_rated and result.is_played),
        )
        if ended.rules.rounds:
            before = records[user_id]
            counted = SevensRecord(
                rating=before.rating,
                is_rated=before.is_rated,
                short_matches=counted.matches,
                short_wins=counted.wins,
            )
        # A private table's seat has its player's name on the server where it was last shown.
        await core_store.add_name(connection, guild, user_id, name if table.shown_on in (None, guild) else "")
        await standings.add(connection, guild, all_time, day, player, counted)
        await tables.add_result(
            connection,
            table,
            user_id,
            place=result.place,
            total=result.total,
            rating=rating,
            walked_out=result.has_walked_out,
            finished_at=now,
            is_short=bool(ended.rules.rounds),
        )
    return changes


async def award_stars(connection: AsyncConnection, table: Table, now: float) -> dict[int, Earned]:
    """Count the stars of a match that has just ended, and give them by player."""
    seated = {seat.player: index for index, seat in enumerate(table.match.seats) if seat.player is not None}
    earned = {
        user_id: of_match(table.match, seated[user_id], is_repeat=table.is_repeat)
        for user_id in sorted(seated)
    }
    players = [await lock_player(connection, user_id) for user_id in earned]
    await tables.check_revision(connection, table)
    for player in players:
        await stars.award(connection, table.place.guild_id, player, day_of(now), earned[player.user_id].stars)
        if table.challenge and table.was_played:
            await note_try(connection, table.place.guild_id, player, table)
    return earned


async def note_try(connection: AsyncConnection, guild_id: int, player: Player, table: Table) -> None:
    match = table.match
    index, seat = match.stakes[player.user_id]
    total = match.totals[index] if counting.part_of(match, index) == "whole" else None
    record = TryRecord(game_id=table.id, score=total, is_helped=seat.assisted or table.is_repeat)
    await challenges.note_try(
        connection, guild_id, SEVENS.challenge(table.challenge or table.id), player, record
    )


async def as_it_stands(app: App, table: TableView) -> TableView:
    """An ended table with where it leaves its players. Only a daily counts wherever it is shown."""
    day = table.day if table.attempt and table.attempt.result.attempt.status != "closed" else None
    counts_here = day or table.shown_on == table.place.guild_id
    outlooks = {
        user_id: await stars.outlook(app, table.shown_on, user_id, day or app.today(), is_daily=bool(day))
        for user_id in table.stars
        if counts_here
    }
    if table.challenge or (table.is_shared and not table.day):
        challenge, user_id = SEVENS.challenge(table.challenge or table.id), next(iter(table.stars))
        tries = await app.database.read(
            challenges.best_and_own, table.shown_on, challenge, user_id, _MOST_TRIES
        )
        table = replace(table, tries=tries)
    return replace(table, outlooks=outlooks)


async def record_attempt(connection: AsyncConnection, table: Table) -> dict[int, Earned]:
    """Count an attempt whose table has just ended, unless its day has closed. Give its stars by player."""
    match, day, total = table.match, table.day, table.match.totals[SEAT]
    if day is None or (user_id := match.seats[SEAT].player) is None:
        return {}
    player = await lock_player(connection, user_id)
    await tables.check_revision(connection, table)
    status: Status = "given-up"
    earned, over_best = Earned(0, "play-through"), 0
    if len(match.penalties) == RULES.rounds and (chosen := await deals.load(connection, day)):
        status, over_best = "finished", total - chosen.deal.best
        earned = of_daily_sevens(total, chosen.medium, chosen.hard)
    figures = {"score": total, "over_best": over_best, "stars": earned.stars}
    was_open = await ledger_service.end_attempt(connection, player, DAILY_SEVENS, day, status, **figures)
    return {user_id: earned} if was_open else {}


async def look_up_attempt(app: App, table: TableView) -> DayView | None:
    user_id = table.match.seats[SEAT].player
    if table.day is None or user_id is None:
        return None
    result = await ledger_service.attempt_result(app, table.shown_on, user_id, DAILY_SEVENS, table.day)
    chosen = await app.database.read(deals.load, table.day)
    return DayView(result, chosen.hard, chosen.deal.best) if result and chosen else None
