"""Leaving and ending a match. Both ask first, and say what it costs."""

from bot.commands.context import ButtonHandler, Context
from bot.commands.sevens import showing
from bot.services.app import Press
from bot.services.sevens import leaving
from bot.services.sevens.leaving import CostChanged, WayOut
from bot.ui.screen import Screen
from bot.ui.sevens import questions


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
    await showing.redraw(context, await leaving.leave_lobby(context.app, context.caller, press))


BUTTONS: dict[str, ButtonHandler] = {
    "leave": _leave_lobby,
    "ask-leave": _ask_to_leave,
    "yes-leave": _go,
    "yes-end": _go,
}
