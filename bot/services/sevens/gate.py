"""The one way to change a table: read, act, let the AI answer, wind the clock, store."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import clock, results, turns
from bot.services.sevens.views import Update
from bot.storage import sevens
from bot.storage.groups import Conflict
from bot.storage.preferences import load_players
from bot.storage.table import Table
from engine.errors import IllegalMove

Change = Callable[[Table], None]
SeatAction = Callable[[Table, int, Press], None]
"""Checks before it changes anything, since a refused change is stored as far as it got."""


async def change(app: App, table_id: int, action: Change) -> Update:
    async with app.one_at_a_time("table", table_id):
        while True:
            with suppress(Conflict):
                return await _attempt(app, table_id, action)


async def press_as_player(app: App, caller: Caller, press: Press, action: SeatAction) -> Update:
    def act(table: Table) -> None:
        index = take_seat(table, caller)
        seat = table.seats[index]
        if press.seen != table.step or not table.is_open:
            # Of several people who press `Next round` at once, all get what they wanted.
            is_wanted = press.action == "next" and table.phase == "playing"
            raise Stale(quiet=is_wanted or caller.repeats(press, seat.last_press, seat.pressed_at))
        try:
            action(table, index, press)
        except (Refusal, IllegalMove):
            if caller.repeats(press, seat.last_press, seat.pressed_at):
                raise Stale(quiet=True) from None
            raise
        seat.last_press, seat.pressed_at = press.signature, caller.at
        if table.step != press.seen:
            app.press_limit.refill(caller.user_id)

    return await change(app, press.game_id, act)


async def look(app: App, caller: Caller, table_id: int) -> Update:
    """A seated player's press that makes no move. It still takes their seat back from the AI."""

    def act(table: Table) -> None:
        take_seat(table, caller)

    return await change(app, table_id, act)


def take_seat(table: Table, caller: Caller) -> int:
    index = table.seat_of(caller.user_id)
    if index is None:
        raise Refusal("you-left" if caller.user_id in table.members else "not-seated")
    seat = table.seats[index]
    if seat.away and table.is_open:
        seat.away, seat.missed = False, 0
    return index


async def _attempt(app: App, table_id: int, action: Change) -> Update:
    async with app.database.reading() as connection:
        table = await sevens.load(connection, table_id)
        if table is None:
            raise Refusal("game-gone")
        players = await load_players(connection, table.members)
    stored, members, was_open, rounds = (
        sevens.row_of(table),
        table.members,
        table.is_open,
        len(table.penalties),
    )
    refusal = None
    try:
        action(table)
    except (Refusal, IllegalMove) as error:
        refusal = Refusal.of(error)
    if table.members != members:
        async with app.database.reading() as connection:
            players = await load_players(connection, table.members)
    if turns.waits_for_ai(table, players):
        await app.workers.think(partial(turns.play_ai_turns, table, players), deeply=table.level == "hard")
    turns.tidy(table)
    clock.wind(table, app.now())
    spent_ping = None
    if table.ping and table.ping.step != table.step:
        spent_ping, table.ping = table.ping, None
    is_new = sevens.row_of(table) != stored
    if is_new:
        async with app.database.writing() as connection:
            if was_open and table.phase in ("finished", "ended"):
                await results.record(connection, table, app.now())
            await sevens.save(connection, table, members)
            if len(table.penalties) > rounds:
                await sevens.add_round(connection, table)
        app.on_deadline(table.clock.wake_at)
    return Update(table, players, refusal, spent_ping, is_new)
