"""/sevens and the buttons of its tables and panels."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.wording import choices, text
from bot.delivery import permissions
from bot.services import limits
from bot.services.app import App, Caller, Press
from bot.services.refusal import Refusal, Stale
from bot.services.sevens import coaching, leaving, lobby, tables, turns
from bot.services.sevens.views import TableView, Update
from bot.ui.panel import review_screen
from bot.ui.table import which_table
from engine.sevens.ai import LEVELS
from engine.sevens.coach import Hint

Target = app_commands.Range[int, limits.LOWEST_TARGET, limits.HIGHEST_TARGET]
Clock = app_commands.Range[int, 0, limits.LONGEST_CLOCK]
MOST_LISTED = 20


class Sevens(app_commands.Group):
    def __init__(self) -> None:
        super().__init__(name="sevens", description=text("command-sevens"))

    @app_commands.command(description=text("command-sevens-start"))
    @app_commands.describe(
        difficulty=text("option-ai"), target=text("option-target"), clock=text("option-clock")
    )
    @app_commands.choices(difficulty=choices(LEVELS, "level-"))
    async def start(
        self,
        interaction: Interaction,
        difficulty: str = "medium",
        target: Target | None = None,
        clock: Clock | None = None,
    ) -> None:
        await handle(interaction, _start, difficulty, target, clock, private=False)

    @app_commands.command(description=text("command-sevens-hand"))
    async def hand(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "hand", tables.seated_at)

    @app_commands.command(description=text("command-sevens-table"))
    async def table(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "table", tables.fetchable, private=False)

    @app_commands.command(description=text("command-sevens-leave"))
    async def leave(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "leave", tables.seated_at)

    @app_commands.command(description=text("command-sevens-end"))
    async def end(self, interaction: Interaction) -> None:
        await handle(interaction, _at_a_table, "end", tables.endable)


async def _start(context: Context, level: str, target: int | None, clock: int | None) -> None:
    await _post(context, await lobby.open_table(context.app, context.caller, level, target, clock))


async def _at_a_table(
    context: Context, action: str, find: Callable[[App, Caller], Awaitable[list[TableView]]]
) -> None:
    found = await find(context.app, context.caller)
    if not found:
        raise Refusal("no-table")
    caller, first = context.caller, found[0]
    is_at_hand = (
        first.place.channel_id == caller.channel_id or first.match.seat_of(caller.user_id) is not None
    )
    if len(found) == 1 and is_at_hand:
        await _TABLE_ACTIONS[action](context, first.id)
    else:
        await context.reply.send(which_table(context.look, found[-MOST_LISTED:], action))


async def _picked(context: Context, press: Press) -> None:
    if press.action == "pick-hand" or not context.is_second_tap(press):
        await _TABLE_ACTIONS[press.action.removeprefix("pick-")](context, press.game_id)


def _accepted(context: Context, update: Update) -> Update:
    if update.refusal:
        if update.is_new:
            context.runtime.tables.publish(update)
        raise update.refusal
    return update


async def _post(context: Context, update: Update) -> None:
    await context.runtime.tables.post(context.reply, context.caller.channel_id, update)
    if missing := permissions.missing(context.interaction):
        await context.reply.tell(permissions.complaint(context.look, missing))


async def _open_hand(context: Context, table_id: int) -> None:
    update = _accepted(context, await turns.attend(context.app, context.caller, table_id))
    await context.runtime.tables.open_panel(context.reply, context.interaction, context.look.language, update)


async def _fetch_table(context: Context, table_id: int) -> None:
    await _post(context, _accepted(context, await tables.fetch(context.app, context.caller, table_id)))


async def _leave_table(context: Context, table_id: int) -> None:
    context.runtime.tables.publish(
        _accepted(context, await leaving.leave(context.app, context.caller, table_id))
    )
    await context.reply.tell(context.look.say("you-left"))


async def end_table(context: Context, table_id: int) -> None:
    context.runtime.tables.publish(
        _accepted(context, await leaving.end(context.app, context.caller, table_id))
    )
    await context.reply.tell(context.look.say("table-ended", number=str(table_id)))


async def _show(context: Context, update: Update, hint: Hint | None = None) -> None:
    if not isinstance(update.refusal, Stale):
        _accepted(context, update)
    await context.runtime.tables.answer(
        context.reply, context.interaction, context.look.language, update, hint
    )
    await context.explain(update.refusal)


async def _seat_press(meaning: turns.Meaning, context: Context, press: Press) -> None:
    await _show(context, await turns.press_seat(context.app, context.caller, press, meaning))


async def _lobby_press(
    service: Callable[[App, Caller, Press], Awaitable[Update]], context: Context, press: Press
) -> None:
    await _show(context, await service(context.app, context.caller, press))


async def _hand(context: Context, press: Press) -> None:
    await _open_hand(context, press.game_id)


async def _refresh(context: Context, press: Press) -> None:
    await _show(context, await turns.attend(context.app, context.caller, press.game_id))


async def _hint(context: Context, press: Press) -> None:
    await _show(context, *await coaching.hint(context.app, context.caller, press))


async def _review(context: Context, press: Press) -> None:
    update = _accepted(context, await turns.attend(context.app, context.caller, press.game_id))
    if update.is_new:
        context.runtime.tables.publish(update)
    review = await coaching.review(context.app, context.caller, update, press.number)
    await context.reply.send(review_screen(await context.own_look(), review))


async def _rematch(context: Context, press: Press) -> None:
    update, is_new = await lobby.rematch(context.app, context.caller, press)
    if is_new:
        await _post(context, update)
    else:
        await _open_hand(context, _accepted(context, update).table.id)


_TABLE_ACTIONS = {"hand": _open_hand, "table": _fetch_table, "leave": _leave_table, "end": end_table}

BUTTONS: dict[str, ButtonHandler] = {
    "join": partial(_lobby_press, lobby.join),
    "leave": partial(_lobby_press, leaving.leave_lobby),
    "start": partial(_lobby_press, lobby.start),
    "play": partial(_seat_press, turns.card_in_hand),
    "pass": partial(_seat_press, turns.pass_turn),
    "next": partial(_seat_press, turns.next_round),
    "undo": partial(_seat_press, turns.ask_undo),
    "agree": partial(_seat_press, turns.answer_undo),
    "refuse": partial(_seat_press, turns.answer_undo),
    "hand": _hand,
    "refresh": _refresh,
    "hint": _hint,
    "review": _review,
    "rematch": _rematch,
    **{f"pick-{action}": _picked for action in _TABLE_ACTIONS},
}
