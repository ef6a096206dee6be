"""What Home has to tell one player, and a server's first sight of it."""

from dataclasses import dataclass

from bot.core import outbox
from bot.core.app import App, Caller
from bot.core.outbox import Owed
from bot.core.store import mark_greeted
from bot.ledger.kinds import DAILY
from bot.ledger.store import standings
from bot.seahaven.model import StoredGame
from bot.seahaven.store import games
from bot.sevens.model import TableView
from bot.sevens.service import finding

GREETING = "greeting"
GREETING_SECONDS = 24 * 60 * 60


@dataclass(frozen=True)
class Home:
    unfinished: TableView | StoredGame | None
    dailies_played: int
    """Today, on this server."""


async def of(app: App, caller: Caller) -> Home:
    played = await app.database.read(standings.count, caller.guild_id, DAILY.on(app.today()))
    return Home(await unfinished(app, caller), played if caller.guild_id else 0)


async def unfinished(app: App, caller: Caller) -> TableView | StoredGame | None:
    """A turn that others wait for, then any turn of the player's, then any table, then the last board."""

    def urgency(table: TableView) -> tuple[bool, bool, int]:
        match = table.match
        is_their_turn = match.turn is not None and match.turn == match.seat_of(caller.user_id)
        return is_their_turn, match.people > 1, table.id

    if seated := await finding.seated_at(app, caller):
        return max(seated, key=urgency)
    found = await app.database.read(games.unfinished, caller.user_id)
    return max(found, key=lambda each: each.game.changed_at or each.started_at, default=None)


async def owe_greeting(app: App, guild_id: int, channel_id: int) -> None:
    """A server is greeted once, however often it adds the bot."""
    now = app.now()
    async with app.database.writing() as connection:
        if await mark_greeted(connection, guild_id):
            await outbox.add(
                connection, Owed(GREETING, (), guild_id, channel_id, now, now + GREETING_SECONDS)
            )
    app.on_deadline("outbox", now)
