"""Finding tables, and keeping track of their messages."""

from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.sevens.gate import change
from bot.services.sevens.leaving import may_end
from bot.services.sevens.views import Update
from bot.storage import sevens
from bot.storage.table import Ping, Table


async def seated_at(app: App, caller: Caller) -> list[Table]:
    async with app.database.reading() as connection:
        tables = await sevens.tables_of(connection, caller.user_id, only_open=True)
    here = [table for table in tables if table.guild_id == caller.guild_id]
    return [table for table in here if table.seat_of(caller.user_id) is not None]


async def in_server(app: App, caller: Caller) -> list[Table]:
    if not caller.guild_id:
        return []
    async with app.database.reading() as connection:
        return await sevens.open_in_guild(connection, caller.guild_id)


async def in_channel(app: App, caller: Caller) -> list[Table]:
    return [table for table in await in_server(app, caller) if table.channel_id == caller.channel_id]


async def fetchable(app: App, caller: Caller) -> list[Table]:
    return await seated_at(app, caller) or await in_channel(app, caller)


async def endable(app: App, caller: Caller) -> list[Table]:
    near = {table.id: table for table in await seated_at(app, caller) + await in_channel(app, caller)}
    allowed = [table for table in near.values() if may_end(table, caller)]
    if near and not allowed:
        raise Refusal("host-ends")
    return allowed or (await in_server(app, caller) if caller.is_manager else [])


async def fetch(app: App, caller: Caller, table_id: int) -> Update:
    """The table, for someone who may bring it to their channel."""

    def check(table: Table) -> None:
        if not table.is_open:
            raise Refusal("table-closed")
        if table.seat_of(caller.user_id) is None and table.channel_id != caller.channel_id:
            raise Refusal("not-seated")

    return await change(app, table_id, check)


async def place(
    app: App, table_id: int, channel_id: int, message_id: int
) -> tuple[Update, tuple[int, int] | None]:
    """Also gives the channel and the message where the table was before."""
    before = None

    def move(table: Table) -> None:
        nonlocal before
        before = (
            (table.channel_id, table.message_id)
            if table.message_id and table.message_id != message_id
            else None
        )
        table.channel_id, table.message_id = channel_id, message_id

    update = await change(app, table_id, move)
    return update, before


async def remember_ping(app: App, table_id: int, ping: Ping) -> Update:
    def remember(table: Table) -> None:
        table.ping = ping

    return await change(app, table_id, remember)
