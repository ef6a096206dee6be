"""/sevens, the question of which table is meant, and leaving or ending one."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

import discord
from discord import app_commands

from bot.core.app import App, Caller
from bot.core.presses import Press, Refusal
from bot.core.screen import Screen
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.options import choices, text
from bot.sevens.commands import lobby, options, playing
from bot.sevens.commands.options import HOUSE_RULES, Clock, Rounds, Seats, Target
from bot.sevens.live.tables import LiveTables
from bot.sevens.model import BUTTONS
from bot.sevens.screens import questions
from bot.sevens.screens.table import which_table
from bot.sevens.service import finding, leaving, messages
from bot.sevens.service.leaving import CostChanged, WayOut
from engine.sevens.ai import LEVELS
from engine.sevens.rules import STANDARD

MOST_LISTED = 20


async def ask_to_go(context: Context, table_id: int, action: WayOut) -> None:
    prospect = await leaving.prospect(context.app, context.caller, table_id, action)
    await context.reply.send(questions.way_out(context.look, prospect))


@BUTTONS.on("ask-leave")
async def _ask_to_leave(context: Context, press: Press) -> None:
    await ask_to_go(context, press.game_id, "leave")


@BUTTONS.on("pick-leave", ignores_double_tap=True, yes="yes-leave")
@BUTTONS.on("pick-end", ignores_double_tap=True, yes="yes-end")
async def _go(context: Context, press: Press) -> None:
    action: WayOut = "leave" if press.action == "pick-leave" else "end"
    if not press.is_sure:
        prospect = await leaving.prospect(context.app, context.caller, press.game_id, action)
        await context.reply.update(questions.way_out(context.look, prospect))
        return
    update = await leaving.go(context.app, context.caller, press.game_id, action, press.argument)
    look = context.look
    done = (
        look.say("you-left")
        if action == "leave"
        else look.say("table-ended", number=str(update.table.number))
    )
    try:
        await context.reply.update(Screen(text=look.refusal(update.refusal) if update.refusal else done))
    finally:
        await context.runtime.part(LiveTables).publish_after(context.reply, update)
    if isinstance(update.refusal, CostChanged):
        await ask_to_go(context, press.game_id, action)


@BUTTONS.on("leave")
async def _leave_lobby(context: Context, press: Press) -> None:
    await playing.redraw(context, await leaving.leave_lobby(context.app, context.caller, press))


class OtherMeaning(NamedTuple):
    """What `/sevens hand`, `table`, `leave` and `end` can mean beside a table: a game night."""

    carry_out: Callable[[Context, str, finding.Meant], Awaitable[bool]]
    """It is also given the tables that can be meant, and says whether it has answered."""


class Sevens(app_commands.Group):
    def __init__(self) -> None:
        super().__init__(name="sevens", description=text("command-sevens"))

    @app_commands.command(description=text("command-sevens-start"))
    @app_commands.describe(
        difficulty=text("option-ai"),
        target=text("option-target"),
        clock=text("option-clock"),
        seats=text("option-seats"),
        rounds=text("option-rounds"),
        invite=text("option-invite"),
        rules=text("option-house-rules"),
    )
    @app_commands.autocomplete(clock=options.suggest_clocks)
    @app_commands.choices(difficulty=choices(LEVELS, "level-"), rules=HOUSE_RULES)
    async def start(
        self,
        interaction: Interaction,
        difficulty: str = "medium",
        target: Target | None = None,
        clock: Clock | None = None,
        seats: Seats = STANDARD.seats,
        rounds: Rounds | None = None,
        invite: discord.Member | discord.User | discord.Role | None = None,
        rules: str | None = None,
    ) -> None:
        await handle(
            interaction, lobby.start, difficulty, target, clock, seats, rounds, invite, rules, private=False
        )

    @app_commands.command(description=text("command-sevens-daily"))
    async def daily(self, interaction: Interaction) -> None:
        await handle(interaction, lobby.open_daily)

    @app_commands.command(description=text("command-sevens-hand"))
    async def hand(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "hand", finding.to_see_a_hand)

    @app_commands.command(description=text("command-sevens-table"))
    async def table(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "table", finding.to_fetch, private=False)

    @app_commands.command(description=text("command-sevens-leave"))
    async def leave(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "leave", finding.to_leave)

    @app_commands.command(description=text("command-sevens-end"))
    async def end(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "end", finding.to_end)


async def _at_a_table(
    context: Context, action: str, find: Callable[[App, Caller], Awaitable[finding.Meant]]
) -> None:
    meant = await find(context.app, context.caller)
    if await context.runtime.part(OtherMeaning).carry_out(context, action, meant):
        return
    if not meant.tables:
        raise meant.refusal or Refusal("no-table")
    if len(meant.tables) == 1:
        await _TABLE_ACTIONS[action](context, meant.tables[0].id)
    else:
        await context.reply.send(which_table(context.look, meant.tables[::-1][:MOST_LISTED], action))


@BUTTONS.on("hand", "pick-hand")
async def _hand(context: Context, press: Press) -> None:
    await playing.open_hand_at(context, press.game_id)


@BUTTONS.on("pick-table", ignores_double_tap=True)
async def _table_picked(context: Context, press: Press) -> None:
    await _fetch_table(context, press.game_id)


async def _fetch_table(context: Context, table_id: int) -> None:
    await playing.post(context, await messages.fetch(context.app, context.caller, table_id))


_TABLE_ACTIONS: dict[str, Callable[[Context, int], Awaitable[None]]] = {
    "hand": playing.open_hand_at,
    "table": _fetch_table,
    "leave": partial(ask_to_go, action="leave"),
    "end": partial(ask_to_go, action="end"),
}
