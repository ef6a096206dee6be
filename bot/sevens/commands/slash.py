"""/sevens, the question of which table is meant, and leaving or ending one."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.core.app import App, Caller
from bot.core.presses import Press, Refusal
from bot.core.screen import Screen
from bot.db.columns import number_of
from bot.delivery import options as delivery_options
from bot.delivery.context import ButtonHandler, Context, Interaction, handle
from bot.delivery.options import choices, text
from bot.nights import commands as nights_commands
from bot.nights.commands import Stages
from bot.nights.service.attending import Plan
from bot.sevens.commands import lobby, options, playing
from bot.sevens.commands.options import HOUSE_RULES, Clock, Rounds, Seats, Target
from bot.sevens.screens import questions
from bot.sevens.screens.table import which_table
from bot.sevens.service import finding, leaving, messages
from bot.sevens.service.leaving import CostChanged, WayOut
from engine.sevens.ai import LEVELS
from engine.sevens.night.state import USUAL_STAGES
from engine.sevens.rules import STANDARD

MOST_LISTED = 20


async def leave_table(context: Context, table_id: int) -> None:
    await _ask(context, table_id, "leave")


async def end_table(context: Context, table_id: int) -> None:
    await _ask(context, table_id, "end")


async def _ask(context: Context, table_id: int, action: WayOut) -> None:
    prospect = await leaving.prospect(context.app, context.caller, table_id, action)
    await context.reply.send(questions.way_out(context.look, prospect))


async def _ask_to_leave(context: Context, press: Press) -> None:
    await leave_table(context, press.game_id)


async def _go(context: Context, press: Press) -> None:
    if context.is_second_tap:
        return
    action: WayOut = "leave" if press.action == "yes-leave" else "end"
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
        await context.runtime.tables.publish_after(context.reply, update)
    if isinstance(update.refusal, CostChanged):
        await _ask(context, press.game_id, action)


async def _leave_lobby(context: Context, press: Press) -> None:
    await playing.redraw(context, await leaving.leave_lobby(context.app, context.caller, press))


BUTTONS_2: dict[str, ButtonHandler] = {
    "leave": _leave_lobby,
    "ask-leave": _ask_to_leave,
    "yes-leave": _go,
    "yes-end": _go,
}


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

    @app_commands.command(description=text("command-sevens-night"))
    @app_commands.describe(
        at=text("option-at"),
        timezone=text("option-timezone"),
        stages=text("option-stages"),
        weekly=text("option-weekly"),
        rules=text("option-house-rules"),
    )
    @app_commands.choices(rules=HOUSE_RULES)
    @app_commands.autocomplete(at=nights_commands.suggest_moments, timezone=delivery_options.time_zones)
    async def night(
        self,
        interaction: Interaction,
        at: str | None = None,
        timezone: str | None = None,
        stages: Stages = USUAL_STAGES,
        weekly: bool = False,
        rules: str | None = None,
    ) -> None:
        await handle(
            interaction, nights_commands.open_night, Plan(at, timezone, stages, weekly, rules), private=False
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
    has_open_table = any(table.match.is_open for table in meant.tables)
    if not meant.comes_before_a_night and await nights_commands.in_place_of_a_table(
        context, action, has_open_table=has_open_table
    ):
        return
    if not meant.tables:
        raise meant.refusal or Refusal("no-table")
    if len(meant.tables) == 1:
        await _TABLE_ACTIONS[action](context, meant.tables[0].id)
    else:
        await context.reply.send(which_table(context.look, meant.tables[::-1][:MOST_LISTED], action))


async def _picked(context: Context, press: Press) -> None:
    action = press.action.removeprefix("pick-")
    if action != "hand" and context.is_second_tap:
        return
    if action in ("leave", "end"):
        # The list is about to go out of date, so it is put away.
        name = context.look.say("table-name", number=str(number_of(press.game_id)))
        await context.reply.update(Screen(text=name))
    await _TABLE_ACTIONS[action](context, press.game_id)


async def _hand(context: Context, press: Press) -> None:
    await playing.open_hand_at(context, press.game_id)


async def _fetch_table(context: Context, table_id: int) -> None:
    await playing.post(context, await messages.fetch(context.app, context.caller, table_id))


_TABLE_ACTIONS = {
    "hand": playing.open_hand_at,
    "table": _fetch_table,
    "leave": leave_table,
    "end": end_table,
}

BUTTONS: dict[str, ButtonHandler] = {
    "hand": _hand,
    **{f"pick-{action}": _picked for action in _TABLE_ACTIONS},
}
