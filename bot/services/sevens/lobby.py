"""Opening a table and filling its seats."""

import secrets

from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import clock, turns
from bot.services.sevens.gate import change
from bot.services.sevens.views import Update
from bot.storage import sevens
from bot.storage.preferences import load_defaults, lock_player
from bot.storage.table import Seat, Table
from engine.sevens.rules import SEATS

HOST_ONLY_SECONDS = 120
"""After this, anyone in the lobby may start it."""


async def open_table(
    app: App, caller: Caller, level: str, target: int | None = None, turn_seconds: int | None = None
) -> Update:
    limits.check_table_options(target, turn_seconds)
    seat = await _new_seat(app, caller)
    async with app.database.writing() as connection:
        player = await lock_player(connection, caller.user_id)
        _check_room(await sevens.tables_of(connection, caller.user_id, only_open=True), caller)
        defaults = await load_defaults(connection, caller.guild_id)
        table = _new_table(caller, seat, level, target or defaults.target, defaults.clock)
        if turn_seconds is not None:
            table.turn_seconds = turn_seconds
        clock.wind(table, app.now())
        await sevens.add(connection, table)
    app.on_deadline(table.clock.wake_at)
    return Update(table, {caller.user_id: player})


async def join(app: App, caller: Caller, press: Press) -> Update:
    seat = await _new_seat(app, caller)
    async with app.database.reading() as connection:
        tables = await sevens.tables_of(connection, caller.user_id, only_open=True)

    def sit_down(table: Table) -> None:
        if (index := table.seat_of(caller.user_id)) is not None:
            seated = table.seats[index]
            if seated.last_press == "join" and caller.is_soon_after(seated.pressed_at):
                raise Stale(quiet=True)
            raise Refusal("already-seated")
        if table.phase != "lobby":
            raise Stale("already-started" if table.is_open else "table-closed")
        if len(table.seats) == SEATS:
            raise Refusal("table-full")
        _check_room(tables, caller)
        table.seats.append(seat)
        turns.next_step(table)

    return await change(app, press.game_id, sit_down)


async def start(app: App, caller: Caller, press: Press) -> Update:
    def begin(table: Table) -> None:
        if table.seat_of(caller.user_id) is None:
            raise Refusal("join-first")
        if table.phase != "lobby":
            raise Stale("table-closed", quiet=table.is_open)
        if caller.user_id != table.host and caller.at < table.opened_at + HOST_ONLY_SECONDS:
            raise Refusal("host-starts", minutes=HOST_ONLY_SECONDS // 60)
        table.seats += [Seat(level=table.level) for _ in range(SEATS - len(table.seats))]
        turns.deal(table)

    return await change(app, press.game_id, begin)


async def rematch(app: App, caller: Caller, press: Press) -> tuple[Update, bool]:
    """The first press opens a new lobby and later ones join it. Also says whether the table is new."""
    async with app.one_at_a_time("rematch", press.game_id):
        async with app.database.reading() as connection:
            old = await sevens.load(connection, press.game_id)
            new = await sevens.load(connection, old.rematch_id) if old and old.rematch_id else None
        if old is None or old.is_open:
            raise Refusal("old-button")
        if caller.user_id not in old.members:
            raise Refusal("not-seated")
        if new and new.is_open:
            return await join(app, caller, press._replace(game_id=new.id)), False
        update = await open_table(app, caller, old.level, old.target, old.turn_seconds)

        def link(table: Table) -> None:
            table.rematch_id = update.table.id

        await change(app, old.id, link)
        if len(old.members) == 1:
            update = await start(app, caller, press._replace(game_id=update.table.id))
        return update, True


def _new_table(caller: Caller, host: Seat, level: str, target: int, turn_seconds: int) -> Table:
    return Table(
        guild_id=caller.guild_id,
        channel_id=caller.channel_id,
        locale=caller.guild_locale,
        opened_at=caller.at,
        host=caller.user_id,
        level=level,
        target=target,
        turn_seconds=turn_seconds,
        seed=secrets.token_hex(),
        seats=[host],
    )


async def _new_seat(app: App, caller: Caller) -> Seat:
    async with app.database.reading() as connection:
        is_new = not await sevens.has_played(connection, caller.user_id)
    return Seat(
        user_id=caller.user_id, name=caller.name, first_match=is_new, last_press="join", pressed_at=caller.at
    )


def _check_room(tables: list[Table], caller: Caller) -> None:
    if sum(table.seat_of(caller.user_id) is not None for table in tables) >= limits.OPEN_TABLES:
        raise Refusal("too-many-tables", limit=limits.OPEN_TABLES)
