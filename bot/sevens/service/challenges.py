"""A shared Quick Sevens, whose cards anyone can try in private."""

from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.presses import Refusal
from bot.ledger import challenges
from bot.ledger.kinds import SEVENS
from bot.sevens.model import Update
from bot.sevens.service import gate, opening, results
from bot.sevens.store import tables
from engine.sevens.match.state import Match


async def enter(app: App, caller: Caller, table_id: int) -> None:
    """Make a table's result the first try at its cards, on the server where it is shared."""
    table = (await gate.load(app, table_id)).table
    async with app.database.writing() as connection:
        player = await challenges.lock_sharer(connection, caller)
        await results.note_try(connection, caller.guild_id, player, table)


async def take_up(app: App, caller: Caller, origin: int) -> Update:
    """Deal the same cards against the same opponents, or bring back the try that is under way."""
    async with app.database.writing() as connection:
        await core_store.lock_player(connection, caller.user_id)
        theirs = await tables.open_tables_of(connection, caller.user_id)
        if not (table := next((each for each in theirs if each.challenge == origin), None)):
            if not (match := await _with_its_cards(connection, caller.guild_id, origin)):
                raise Refusal("challenge-gone")
            is_repeat = await tables.has_had_cards_of(connection, caller.user_id, origin)
            details = {"is_private": True, "challenge": origin, "is_repeat": is_repeat}
            table = (
                await opening.add_lobby(
                    app, connection, caller, match.rules, match.level, 0, match.seed, (), **details
                )
            ).table
    return await gate.change(app, table.id, partial(opening.dealt, caller=caller), presser=caller)


async def level_of(app: App, guild_id: int, origin: int) -> str | None:
    match = await app.database.read(_with_its_cards, guild_id, origin)
    return match.level if match else None


async def _with_its_cards(connection: AsyncConnection, guild_id: int, origin: int) -> Match | None:
    """Any try has the cards, so the challenge outlives the data of whoever shared it."""
    ids = await challenges.games_of(connection, guild_id, SEVENS.challenge(origin))
    return next((each.match for each in (await tables.shelf.load_many(connection, ids)).values()), None)
