"""A player's data, for them to read. Of a table it has only what their seat saw, and no other name."""

import asyncio
import gzip
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from typing import Any

import orjson
from sqlalchemy import Row, Table
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core.app import App
from bot.core.model import Place
from bot.core.presses import Refusal
from bot.core.store import load_player, names
from bot.db import batches
from bot.db.columns import number_of
from bot.ledger.days import Streak
from bot.ledger.kinds import KINDS, STARS, kind_of
from bot.ledger.store import attempts
from bot.ledger.store.standings import standings
from bot.nights import store as nights_store
from bot.nights.model import StoredNight
from bot.pages.store import privacy
from bot.pages.store.privacy import damaged_rows
from bot.seahaven.model import Outcome, StoredGame
from bot.seahaven.store import games, steps
from bot.seahaven.store.deals import seahaven_results, seen_solutions
from bot.sevens.store import tables
from bot.sevens.store.calls import calls
from bot.sevens.store.tables import Table as SevensTable
from bot.sevens.store.tables import sevens_results
from engine.cards import Card, label
from engine.seahaven.game.modes import Daily, Practice
from engine.seahaven.rules import Move
from engine.sevens.match import views
from engine.sevens.night import scoring
from engine.sevens.ratings import Rating, shown
from engine.sevens.rules import Round

Entry = dict[str, Any]

LARGEST_PLAIN_FILE = 8_000_000
_DAMAGED = "This record is damaged and cannot be read."
_OUTCOMES = {Outcome.GIVEN_UP: "given up", Outcome.WON_ASSISTED: "won with help", Outcome.WON: "won"}


async def export(app: App, user_id: int) -> Entry:
    app.refuse_while_deleting(user_id)
    if (job := app.one_at_a_time("export", user_id)).locked():
        raise Refusal("export-under-way")
    async with job:
        return await _gather(app, user_id)


async def _gather(app: App, user_id: int) -> Entry:
    async with app.long_job_turn(), app.database.reading() as connection:
        settings = asdict(await load_player(connection, user_id))
        game_ids = await privacy.game_ids(connection, user_id)
        table_ids = await tables.shelf.ids_of(connection, user_id)
        night_ids = await nights_store.shelf.ids_of(connection, user_id)
        used = [
            kind.title
            for kind in KINDS.values()
            if await attempts.was_used(connection, user_id, kind.name, app.today())
        ]
    data: Entry = {
        "exported": _time(app.now()),
        "discord_id": str(settings.pop("user_id")),
        "settings": settings,
        "attempts_used_today_before_a_deletion": used,
        "seahaven_games": await _in_batches(app, _games, game_ids),
        "sevens_matches": await _in_batches(app, partial(_matches, user_id), table_ids),
        "game_nights": await _in_batches(app, partial(_nights, user_id), night_ids),
    }
    for name, (table, describe) in LISTS.items():
        data[name] = await _listed(app, user_id, table, describe)
    # A day with a star is stored as an attempt, though the player made none.
    stored = data["daily_attempts"]
    data["daily_attempts"] = [each for each in stored if each["game"] != STARS.title]
    data["days_with_a_star"] = [
        {"day": each["day"], "where": each["where"]} for each in stored if each["game"] == STARS.title
    ]
    return data


async def as_file(data: Entry) -> tuple[str, bytes]:
    """Give the name and the content of the export's file."""
    content = orjson.dumps(data, option=orjson.OPT_INDENT_2)
    if len(content) > LARGEST_PLAIN_FILE:
        return "sevenhaven.json.gz", await asyncio.to_thread(gzip.compress, content, 6)
    return "sevenhaven.json", content


async def _in_batches(
    app: App, describe: Callable[[AsyncConnection, Sequence[int]], Awaitable[list[Entry]]], ids: Sequence[int]
) -> list[Entry]:
    entries = []
    for batch in batches.split(ids):
        async with app.long_job_turn(), app.database.reading() as connection:
            entries += await describe(connection, batch)
    return entries


async def _listed(app: App, user_id: int, table: Table, describe: Callable[[Row[Any]], Entry]) -> list[Entry]:
    async with app.long_job_turn(), app.database.reading() as connection:
        rows = await privacy.rows_of(connection, user_id, table)
    entries: list[Entry] = []
    for batch in batches.split(rows, batches.ROWS):
        async with app.long_job_turn():
            entries += map(describe, batch)
    return entries


async def _games(connection: AsyncConnection, ids: Sequence[int]) -> list[Entry]:
    found, outlines = await games.load_many(connection, ids), await steps.outlines(connection, ids)
    return [_game(found[id], outlines[id]) if id in found else {"note": _DAMAGED} for id in ids]


def _game(stored: StoredGame, outline: Sequence[tuple[Move | None, int]]) -> Entry:
    game, in_words = stored.game, [_step(*each) for each in outline]
    return {
        "rules": game.variant.name,
        "deal": f"the daily deal of {mode.day}"
        if isinstance(mode := game.mode, Daily | Practice)
        else game.deal,
        "mode": asdict(mode),
        "practice": isinstance(mode, Practice),
        "private": stored.is_private,
        "where": _where(stored.guild_id),
        "channel": _id(stored.message and stored.message.channel_id),
        "message": _id(stored.message and stored.message.message_id),
        "started": _time(game.started_at),
        "finished": _time(game.finished_at),
        "status": game.status.replace("-", " "),
        "assisted": game.assisted,
        "repeat": stored.is_repeat,
        "stars": stored.stars,
        "moves_made": game.moves_made,
        "columns": " | ".join(map(_cards, game.dealt.columns)),
        "cells": _cards([card for card in game.dealt.cells if card]),
        "moves": ", ".join(in_words[: game.history.done]),
        "undone": ", ".join(in_words[game.history.done :]),
    }


def _step(move: Move | None, moves: int) -> str:
    if move is None:
        return f"going back to move {moves}"
    return f"{label(move.card)} to {f'column {move.to + 1}' if isinstance(move.to, int) else move.to}"


async def _matches(user_id: int, connection: AsyncConnection, ids: Sequence[int]) -> list[Entry]:
    entries: list[Entry] = []
    for table_id in ids:
        if (table := await tables.shelf.load(connection, table_id)) is None:
            entries.append({"table": number_of(table_id), "note": _DAMAGED})
        elif user_id in table.match.members:
            entries.append(_match(table, await tables.scored_rounds(connection, table_id), user_id))
        elif user_id in table.match.removed:
            entries.append({"table": number_of(table_id), "status": "removed from the lobby"})
        else:
            asked = [each.name for each in table.match.knocks if each.player == user_id]
            entries += [
                {"table": number_of(table_id), "status": "asked for a seat", "your_name": name}
                for name in asked
            ]
    return entries


def _match(table: SevensTable, scored: Sequence[Round | None], user_id: int) -> Entry:
    match, public = table.match, views.public(table.match)
    index, seat = match.stakes[user_id]
    # The round may have been scored since the table was read.
    rounds = [*scored[: len(match.penalties)]]
    if seat.present and match.round and not match.round.over:
        rounds.append(match.round)
    own = {number: each for number, each in enumerate(rounds, 1) if number in match.rounds_of(user_id)}
    return {
        "table": number_of(table.id),
        **_place(table.place),
        "last_shown_in": None if table.shown_on is None else _where(table.shown_on),
        "opened": _time(match.opened_at),
        "status": public.outcome.reason.replace("-", " ") if public.outcome else "open",
        "ai_level": match.level,
        "target": match.rules.target,
        "rules": match.rules.house_rules,
        "rounds_to_play": match.rules.rounds,
        "private": table.mode.is_private,
        "your_name": seat.name,
        "your_seat": index + 1,
        "assisted": seat.assisted,
        "stars": table.stars[user_id].stars if user_id in table.stars else None,
        "rounds": [
            {"round": number} | (_round(each, index) if each else {"note": _DAMAGED})
            for number, each in own.items()
        ],
    }


def _round(round: Round, seat: int) -> Entry:
    def did(turn: int, card: Card | None) -> str:
        return label(card) if card else "is done" if round.house.is_done(round.history, turn) else "passes"

    turns = (f"seat {by + 1} {did(turn, card)}" for turn, (by, card) in enumerate(round.history))
    points = {"points_by_seat": ", ".join(map(str, round.penalties))} if round.over else {}
    return {"your_hand": _cards(round.dealt[seat]), "turns": ", ".join(turns)} | points


async def _nights(user_id: int, connection: AsyncConnection, ids: Sequence[int]) -> list[Entry]:
    found = [await nights_store.shelf.load(connection, night_id) for night_id in ids]
    return [_night(stored, user_id) if stored else {"note": _DAMAGED} for stored in found]


def _night(stored: StoredNight, user_id: int) -> Entry:
    night, entrant = stored.night, stored.night.entrant(user_id)
    placing = None if night.is_open else scoring.result(night).of(user_id)
    return {
        **_place(stored.place),
        "opened": _time(night.opened_at),
        "planned_for": _time(night.starts_at),
        "status": night.phase.kind,
        "you_organised": night.organiser == user_id,
        "your_name": (entrant and entrant.name)
        or (night.organiser == user_id and night.organiser_name)
        or None,
        "your_place": placing and placing.place,
        "your_points": placing and placing.worth,
        "your_stages": [
            {"played_through": each.is_played, "share_beaten": round(float(scoring.points([each])), 2)}
            for each in scoring.scores_of(night, user_id)
        ],
    }


def _standing(row: Row[Any]) -> Entry:
    periods = (
        each.replace("all", "all time").replace("try-", "first try at ") for each in row.board.split(":")[1:]
    )
    entry = {"leaderboard": ", ".join([kind_of(row.board).title, *periods]), "where": _where(row.guild_id)}
    try:
        record = dict(json.loads(row.record))
        record.pop("game_id", None)
        record.pop("has_spare", None)
        if "by_game" in record:
            record["by_game"] = {
                KINDS[game].title if game in KINDS else "Best other game": stars
                for game, stars in dict(record["by_game"]).items()
            }
        return entry | record | ({"rating": shown(Rating(*record["rating"]))} if "rating" in record else {})
    except (ValueError, TypeError):
        return entry | {"note": _DAMAGED}


def _best_result(row: Row[Any]) -> Entry:
    result = {"result": _OUTCOMES.get(row.best), "moves": row.moves, "repeat": row.is_repeat}
    return _deal(row) | {"where": _where(row.guild_id)} | result


def _deal(row: Row[Any]) -> Entry:
    return {"rules": row.variant, "deal": row.deal}


def _streak(row: Row[Any]) -> Entry:
    whose = {"game": KINDS[row.game].title, "last_day": str(row.last_day)}
    if row.game == STARS.name:
        return whose | {"current": row.current, "best": row.best, "days_with_a_star": row.days_won}
    return whose | {name: getattr(row, name) for name in Streak._fields}


def _sevens_result(row: Row[Any]) -> Entry:
    return {
        "table": number_of(row.table_id),
        "where": _where(row.guild_id),
        "finished": _time(row.finished_at),
        "place": row.place,
        "points": row.total,
        "walked_out": row.walked_out,
        "rating_after": row.rating,
    }


def _attempt(row: Row[Any]) -> Entry:
    return {
        "game": KINDS[row.game].title,
        "day": str(row.day),
        "where": _where(row.guild_id),
        "status": row.status.replace("-", " "),
        "moves_or_points": row.score,
        "seconds": row.seconds,
        "stars": row.stars,
    }


def _name(row: Row[Any]) -> Entry:
    return {"where": _where(row.guild_id), "your_name": row.name}


def _call(row: Row[Any]) -> Entry:
    """Made by the player or to them. The other person is not named."""
    return {
        "table": number_of(row.table_id),
        "when": _time(row.called_at),
        "to": "a role" if row.is_role else "a person",
    }


def _damaged(row: Row[Any]) -> Entry:
    return {"found": _time(row.found_at), "note": _DAMAGED, "remains": row.content}


def _cards(cards: Sequence[Card]) -> str:
    return " ".join(map(label, cards))


def _place(place: Place) -> Entry:
    return {
        "where": _where(place.guild_id),
        "channel": _id(place.channel_id),
        "message": _id(place.message_id),
    }


def _id(snowflake: int | None) -> str | None:
    """Ids are text, because many readers of JSON round a number this long."""
    return None if snowflake is None else str(snowflake)


def _where(guild_id: int) -> str:
    if guild_id < 0:
        return f"chat {-guild_id}"
    return f"server {guild_id}" if guild_id else "direct messages"


def _time(seconds: float | None) -> str | None:
    return None if seconds is None else f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%d %H:%M:%S} UTC"


LISTS: dict[str, tuple[Table, Callable[[Row[Any]], Entry]]] = {
    "names": (names, _name),
    "standings": (standings, _standing),
    "seahaven_results": (seahaven_results, _best_result),
    "seen_solutions": (seen_solutions, _deal),
    "daily_streaks": (attempts.streaks, _streak),
    "sevens_results": (sevens_results, _sevens_result),
    "daily_attempts": (attempts.attempts, _attempt),
    "recent_calls": (calls, _call),
    "damaged_records": (damaged_rows, _damaged),
}
"""The database's tables that are exported a row at a time."""
