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
        guilds = {table.guild_id for table in tables}
        records = {
            guild: await standings.load(connection, guild, standings.sevens_leaderboard(), user_id)
            for guild in guilds
        }
    updates = {
        table.id: await leaving.forget(app, user_id, table.id, records[table.guild_id].rating)
        for table in tables
    }
    async with app.database.writing() as connection:
        await lock_player(connection, user_id)
        await personal.erase(connection, user_id)
        await sevens.drop_deserted(connection, list(updates))
    app.games.drop_where(lambda game: game.user_id == user_id)
    return [updates[table.id] for table in tables if table.is_open]


async def _game(connection: AsyncConnection, game: Game) -> dict[str, Any]:
    _, moves = await games.history(connection, game)
    plain = ("guild_id", "deal", "day", "status", "assisted", "moves_made", "started_at", "finished_at")
    return {name: getattr(game, name) for name in plain} | {
        "rules": game.variant.name,
        "dealt": dump_position(game.dealt),
        "moves": [move._asdict() for move in moves],
    }


async def _match(connection: AsyncConnection, table: Table, user_id: int) -> dict[str, Any]:
    index, seat = next((index, seat) for index, seat in enumerate(table.seats) if seat.user_id == user_id)
    rounds = await sevens.scored_rounds(connection, table.id)
    if seat.present and table.current.dealt and not table.current.round.over:
        rounds.append(table.current)
    plain = ("id", "guild_id", "channel_id", "opened_at", "phase", "level", "target", "penalties")
    return {name: getattr(table, name) for name in plain} | {
        "seat": index,
        "name": seat.name,
        "assisted": seat.assisted,
        "rounds": [{"hand": record.dealt[index], "turns": record.history} for record in rounds],
    }
