"""/sevens, and the question of which table is meant."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.commands import nights, suggestions
from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.sevens import leaving, lobby, showing
from bot.commands.wording import HOUSE_RULES, choices, text
from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.nights.planning import Plan
from bot.services.refusal import Refusal
from bot.services.sevens import finding, messages
from bot.storage.db.ids import number_of
from bot.ui.screen import Screen
from bot.ui.sevens.table import which_table
from engine.sevens.ai import LEVELS
from engine.sevens.night.state import STAGES, USUAL_STAGES
from engine.sevens.rules import STANDARD, TABLE_SIZES

Target = app_commands.Range[int, limits.LOWEST_TARGET, limits.HIGHEST_TARGET]
Clock = app_commands.Transform[int, suggestions.Seconds]
Rounds = app_commands.Range[int, 1, limits.MOST_ROUNDS]
Seats = app_commands.Range[int, TABLE_SIZES[0], TABLE_SIZES[-1]]
Stages = app_commands.Range[int, STAGES[0], STAGES[-1]]
MOST_LISTED = 20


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
    @app_commands.autocomplete(clock=suggestions.clocks)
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
    @app_commands.autocomplete(at=suggestions.moments, timezone=suggestions.time_zones)
    async def night(
        self,
        interaction: Interaction,
        at: str | None = None,
        timezone: str | None = None,
        stages: Stages = USUAL_STAGES,
        weekly: bool = False,
        rules: str | None = None,
    ) -> None:
        await handle(interaction, nights.open_night, Plan(at, timezone, stages, weekly, rules), private=False)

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
    if not meant.comes_before_a_night and await nights.in_place_of_a_table(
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
    await showing.open_hand_at(context, press.game_id)


async def _fetch_table(context: Context, table_id: int) -> None:
    await showing.post(context, await messages.fetch(context.app, context.caller, table_id))


_TABLE_ACTIONS = {
    "hand": showing.open_hand_at,
    "table": _fetch_table,
    "leave": leaving.leave_table,
    "end": leaving.end_table,
}

BUTTONS: dict[str, ButtonHandler] = {
    "hand": _hand,
    **{f"pick-{action}": _picked for action in _TABLE_ACTIONS},
}
