"""/sevens night and the buttons of its message."""

from typing import NoReturn

from bot.commands.context import ButtonHandler, Context
from bot.commands.sevens import leaving, showing
from bot.delivery import permissions
from bot.model.nights import StoredNight
from bot.services.app import Press
from bot.services.nights import attending, planning
from bot.services.nights.gate import NightUpdate
from bot.services.refusal import Refusal
from bot.ui.nights import question_before_ending
from bot.ui.screen import Screen


async def open_night(context: Context, plan: planning.Plan) -> None:
    if not (context.interaction.guild_id and context.caller.has_bot):
        raise Refusal("night-needs-bot")
    if missing := permissions.missing(context.interaction):
        await context.reply.tell(permissions.complaint(context.look, missing))
        return
    stored = await planning.open_night(context.app, context.caller, plan)
    await context.runtime.nights.post(context.reply, context.caller.channel_id, stored)
    if plan.timezone and not plan.at:
        await context.reply.tell(context.look.say("zone-is-remembered"))


async def ask_to_end(context: Context, night_id: int) -> None:
    stored = await attending.about_to_end(context.app, context.caller, night_id)
    await context.reply.send(question_before_ending(context.look, stored))


async def in_place_of_a_table(context: Context, action: str) -> bool:
    """Carry out `/sevens hand`, `table`, `leave` or `end` for a night, if there is one that it can mean."""
    app, caller = context.app, context.caller
    for stored in await attending.on_server(app, caller):
        night, is_here = stored.night, stored.place.channel_id == caller.channel_id
        entrant = night.entrant(caller.user_id)
        if action == "hand" and entrant:
            _explain_no_seat(context, stored)
        elif action == "table" and is_here:
            await context.runtime.nights.post(context.reply, caller.channel_id, stored)
        elif action == "leave" and entrant and entrant.is_in:
            update = await attending.leave(app, caller, stored.id)
            context.runtime.nights.publish(update)
            await context.reply.tell(context.look.refusal(update.refusal or Refusal("night-left")))
        elif action == "end" and (caller.user_id == night.organiser or (caller.is_manager and is_here)):
            await ask_to_end(context, stored.id)
        else:
            continue
        return True
    return False


async def _redraw(context: Context, update: NightUpdate) -> None:
    await context.runtime.nights.answer(context.reply, context.pressed, update)
    await context.explain(update.refusal)


async def _join(context: Context, press: Press) -> None:
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await showing.open_hand_at(context, table_id)
    else:
        await _redraw(context, await attending.join(context.app, context.caller, press.game_id))


async def _leave(context: Context, press: Press) -> None:
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await leaving.leave_table(context, table_id)
    else:
        await _redraw(context, await attending.leave(context.app, context.caller, press.game_id))


async def _start(context: Context, press: Press) -> None:
    await _redraw(context, await attending.start(context.app, context.caller, press.game_id))
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await showing.open_hand_at(context, table_id)


async def _hand(context: Context, press: Press) -> None:
    if table_id := await attending.table_of(context.app, context.caller, press.game_id):
        await showing.open_hand_at(context, table_id)
        return
    _explain_no_seat(context, await attending.as_stored(context.app, press.game_id))


def _explain_no_seat(context: Context, stored: StoredNight) -> NoReturn:
    night = stored.night
    entrant = night.entrant(context.caller.user_id)
    raise Refusal(
        "rule-night-over"
        if not night.is_open
        else "night-next"
        if entrant and entrant.is_in
        else "night-no-seat"
    )


async def _ask_to_end(context: Context, press: Press) -> None:
    await ask_to_end(context, press.game_id)


async def _end(context: Context, press: Press) -> None:
    if context.is_second_tap:
        return
    update, look = await attending.end(context.app, context.caller, press.game_id), context.look
    context.runtime.nights.publish(update)
    await context.reply.update(
        Screen(text=look.refusal(update.refusal) if update.refusal else look.say("night-over-ended"))
    )


BUTTONS: dict[str, ButtonHandler] = {
    "join": _join,
    "leave": _leave,
    "start": _start,
    "hand": _hand,
    "end-night": _ask_to_end,
    "yes-end": _end,
}
