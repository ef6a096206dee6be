"""The buttons of a match in play."""

from dataclasses import replace
from functools import partial

from bot.commands.context import ButtonHandler, Context
from bot.commands.sevens import showing
from bot.services import settings
from bot.services.app import Press, read_number
from bot.services.sevens import assistance, reviews, turns
from bot.services.sevens.turns import NeedsConsent
from bot.services.sevens.views import Update
from bot.ui.sevens.keypad import Opened
from bot.ui.sevens.reviews import best_screen, review_screen, sheet_screen


async def _take_turn(meaning: turns.Meaning, context: Context, press: Press) -> None:
    await showing.redraw(context, await turns.press_seat(context.app, context.caller, press, meaning))


async def _card(context: Context, press: Press) -> None:
    """A card that was passed over as a slip of the thumb is meant, if it is pressed again."""
    await _take_turn(
        turns.card_as_dealt if context.is_second_tap else turns.card_unless_just_come, context, press
    )


async def _refresh(context: Context, press: Press) -> None:
    update = await turns.attend(context.app, context.caller, press.game_id)
    await showing.redraw(context, update, None if press.action == "refresh" else "more")


async def _auto(context: Context, press: Press) -> None:
    await settings.choose(context.app, context.caller, "auto", press.argument)
    await _refresh(context, press)
    for update in await settings.apply_at_tables(context.app, context.caller):
        context.runtime.tables.publish(update)


async def _undo(context: Context, press: Press) -> None:
    update = await turns.press_seat(context.app, context.caller, press, turns.ask_undo)
    await _show_help(context, update, "undo")


async def _hint(context: Context, press: Press) -> None:
    update, hint = await assistance.hint(context.app, context.caller, press)
    if hint:
        context.runtime.tables.note_hint(update, context.caller.user_id, hint)
    await _show_help(context, update, "hint")


async def _show_help(context: Context, update: Update, kind: Opened) -> None:
    """Redraw the panel, with a question on it if the help would cost something."""
    if isinstance(update.refusal, NeedsConsent):
        await showing.redraw(context, replace(update, refusal=None), kind)
    else:
        await showing.redraw(context, update)


async def _review(context: Context, press: Press) -> None:
    update = showing.accepted(context, await turns.attend(context.app, context.caller, press.game_id))
    if update.is_new:
        context.runtime.tables.publish(update)
    number, _, page = press.argument.partition(".")
    review = await reviews.review(context.app, context.caller, update, read_number(number or "0"))
    screen = review_screen(await context.own_look(), review, read_number(page or "0"))
    await (context.reply.update(screen) if page else context.reply.send(screen))


async def _best(context: Context, press: Press) -> None:
    update = showing.accepted(context, await turns.attend(context.app, context.caller, press.game_id))
    step = await reviews.best_step(context.app, update.table, press.number)
    await context.reply.update(best_screen(await context.own_look(), step))


async def _scores(context: Context, press: Press) -> None:
    update, sheet = await reviews.sheet(context.app, context.caller, press.game_id, press.number)
    if update.is_new:
        context.runtime.tables.publish(update)
    screen = sheet_screen(await context.own_look(), sheet)
    await (context.reply.send(screen) if press.action == "scores" else context.reply.update(screen))


BUTTONS: dict[str, ButtonHandler] = {
    "card": _card,
    "play": partial(_take_turn, turns.card_in_hand),
    "pass": partial(_take_turn, turns.pass_turn),
    "next": partial(_take_turn, turns.next_round),
    **dict.fromkeys(("agree", "refuse"), partial(_take_turn, turns.answer_undo)),
    **dict.fromkeys(("undo", "yes-undo"), _undo),
    **dict.fromkeys(("hint", "yes-hint"), _hint),
    **dict.fromkeys(("refresh", "more"), _refresh),
    **dict.fromkeys(("scores", "scores-previous", "scores-next"), _scores),
    "auto": _auto,
    "review": _review,
    **dict.fromkeys(("best", "best-back"), _best),
}
