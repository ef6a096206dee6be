"""Exporting and deleting what is stored about a player."""

import json
from dataclasses import asdict
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.services.app import App
from bot.services.sevens import leaving
from bot.services.sevens.views import Update
from bot.storage import personal, sevens, standings
from bot.storage import seahaven as games
from bot.storage.positions import dump_position
from bot.storage.preferences import load_player, lock_player
from bot.storage.seahaven import Game
from bot.storage.table import Table
from engine.sevens.match import views


async def export(app: App, user_id: int) -> dict[str, Any]:
    """Only what the player's own seat has seen: no other hand, no other name and no seed."""
    async with app.database.reading() as connection:
        ranked = await personal.rows_of(connection, user_id, "standings")
        tables = await sevens.tables_of(connection, user_id, only_open=False)
        return {
            "settings": asdict(await load_player(connection, user_id)),
            "standings": [row | {"record": json.loads(row["record"])} for row in ranked],
            "seahaven_games": [
                await _game(connection, game) for game in await games.all_games(connection, user_id)
            ],
            "sevens_matches": [await _match(connection, table, user_id) for table in tables],
        } | {
            name: await personal.rows_of(connection, user_id, name)
            for name in ("seahaven_results", "seen_solutions", "sevens_results")
        }


async def delete(app: App, user_id: int) -> list[Update]:
    """Returns the running tables that the player has been taken from."""
    async with app.database.reading() as connection:
        tables = await sevens.tables_of(connection, user_id, only_open=False)
        guilds = {table.place.guild_id for table in tables}
        records = {
            guild: await standings.load(connection, guild, standings.sevens_leaderboard(), user_id)
            for guild in guilds
        }
    updates = {
        table.id: await leaving.forget(app, user_id, table.id, records[table.place.guild_id].rating)
        for table in tables
    }
    async with app.database.writing() as connection:
        await lock_player(connection, user_id)
        await personal.erase(connection, user_id)
        await sevens.drop_deserted(connection, list(updates))
    app.games.drop_where(lambda game: game.user_id == user_id)
    return [updates[table.id] for table in tables if table.match.is_open]


async def _game(connection: AsyncConnection, game: Game) -> dict[str, Any]:
    _, moves = await games.history(connection, game)
    plain = ("guild_id", "deal", "day", "status", "assisted", "moves_made", "started_at", "finished_at")
    return {name: getattr(game, name) for name in plain} | {
        "rules": game.variant.name,
        "dealt": dump_position(game.dealt),
        "moves": [move._asdict() for move in moves],
    }


async def _match(connection: AsyncConnection, table: Table, user_id: int) -> dict[str, Any]:
    match = table.match
    index, seat = next((index, seat) for index, seat in enumerate(match.seats) if seat.player == user_id)
    rounds = await sevens.scored_rounds(connection, table.id)
    if seat.present and match.round and not match.round.over:
        rounds.append(match.round)
    public = views.public(match)
    return {
        "id": table.id,
        "guild_id": table.place.guild_id,
        "channel_id": table.place.channel_id,
        "opened_at": match.opened_at,
        "phase": "finished" if public.outcome and public.outcome.reason == "finished" else public.stage,
        "level": match.level,
        "target": match.rules.target,
        "penalties": match.penalties,
        "seat": index,
        "name": seat.name,
        "assisted": seat.assisted,
        "rounds": [{"hand": round.dealt[index], "turns": round.history} for round in rounds],
    }
