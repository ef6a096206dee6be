"""The buttons of a match in play, and the ways in which a handler shows a table."""

from dataclasses import replace
from functools import partial

from bot.core.presses import Press, Stale, read_number
from bot.core.screen import Screen
from bot.delivery import permissions
from bot.delivery.context import Context
from bot.sevens.live.tables import LiveTables
from bot.sevens.model import BUTTONS, Update
from bot.sevens.screens.keypad import Opened
from bot.sevens.screens.reviews import best_screen, review_screen, rules_screen, sheet_screen
from bot.sevens.service import finding, gate, reviews, turns
from bot.sevens.service.turns import NeedsConsent


def accepted(context: Context, update: Update) -> Update:
    """The update, unless the press was refused. The refusal is raised once the table has been redrawn."""
    if update.refusal:
        if update.is_new:
            context.runtime.part(LiveTables).publish(update)
        raise update.refusal
    return update


async def redraw(context: Context, update: Update, opened: Opened | Screen | None = None) -> None:
    """Show the update on the pressed message, also after a stale press."""
    if not isinstance(update.refusal, Stale):
        accepted(context, update)
    await context.runtime.part(LiveTables).answer(
        context.reply, context.interaction, context.look.language, update, opened
    )
    await context.explain(update.refusal)


async def post(context: Context, update: Update) -> None:
    await context.runtime.part(LiveTables).post(
        context.reply, context.caller.channel_id, accepted(context, update)
    )
    if missing := permissions.missing(context.interaction):
        await context.reply.tell(permissions.complaint(context.look, missing))


async def open_hand(context: Context, update: Update, page: Screen | None = None) -> None:
    tables = context.runtime.part(LiveTables)
    await tables.open_panel(
        context.reply, context.interaction, context.look.language, accepted(context, update), page
    )


async def open_hand_at(context: Context, table_id: int) -> None:
    await open_hand(context, await turns.attend(context.app, context.caller, table_id))


async def _take_turn(meaning: turns.ToCommand, context: Context, press: Press) -> None:
    await redraw(context, await turns.press_seat(context.app, context.caller, press, meaning))


BUTTONS.on("pass", needs_position=True)(partial(_take_turn, turns.pass_turn))
BUTTONS.on("next", needs_position=True)(partial(_take_turn, turns.next_round))
BUTTONS.on("agree", "refuse", needs_position=True)(partial(_take_turn, turns.answer_undo))


async def show_as_it_is(context: Context, press: Press) -> None:
    update = await gate.change(context.app, press.game_id)
    if context.is_on_a_private_message or context.pressed.id == update.table.place.message_id:
        await redraw(context, update)


@BUTTONS.on("card", needs_position=True)
async def _card(context: Context, press: Press) -> None:
    """A card that was passed over as a slip of the thumb is meant, if it is pressed again."""
    await _take_turn(
        turns.card_as_dealt if context.is_second_tap else turns.card_unless_just_come, context, press
    )


@BUTTONS.on("refresh", "more")
async def _refresh(context: Context, press: Press) -> None:
    update = await turns.attend(context.app, context.caller, press.game_id)
    await redraw(context, update, None if press.action == "refresh" else "more")


@BUTTONS.on("auto")
async def _auto(context: Context, press: Press) -> None:
    await turns.set_auto(context.app, context.caller, press.argument)
    await _refresh(context, press)
    for update in await finding.apply_settings(context.app, context.caller):
        context.runtime.part(LiveTables).publish(update)


@BUTTONS.on("undo", needs_position=True, yes="yes-undo")
async def _undo(context: Context, press: Press) -> None:
    update = await turns.press_seat(context.app, context.caller, press, turns.ask_undo)
    await _show_help(context, update, "undo")


@BUTTONS.on("hint", needs_position=True, yes="yes-hint")
async def _hint(context: Context, press: Press) -> None:
    update, hint = await turns.hint(context.app, context.caller, press)
    if hint:
        context.runtime.part(LiveTables).note_hint(update, context.caller.user_id, hint)
    await _show_help(context, update, "hint")


async def _show_help(context: Context, update: Update, kind: Opened) -> None:
    """Redraw the panel, with a question on it if the help would cost something."""
    if isinstance(update.refusal, NeedsConsent):
        await redraw(context, replace(update, refusal=None), kind)
    else:
        await redraw(context, update)


async def _read(context: Context, update: Update, page: Screen) -> None:
    """Open a page in the private message that was pressed. From the public table it needs a new one."""
    if context.reply.is_in_a_list:
        await context.reply.update(page)
    else:
        await (redraw if context.is_on_a_private_message else open_hand)(context, update, page)


async def _attend(context: Context, press: Press) -> Update:
    """A seat that was taken back is shown at once, since the page may yet be refused."""
    update = accepted(context, await turns.attend(context.app, context.caller, press.game_id))
    if update.is_new:
        context.runtime.part(LiveTables).publish(update)
    return update.already_told()


def _round_and_page(press: Press) -> tuple[int, int]:
    number, _, page = press.argument.partition(".")
    return read_number(number or "0"), read_number(page or "0")


@BUTTONS.on("rules")
async def _rules(context: Context, press: Press) -> None:
    update = await _attend(context, press)
    await _read(context, update, rules_screen(await context.own_look(), update.table))


@BUTTONS.on("review")
async def _review(context: Context, press: Press) -> None:
    update, (number, page) = await _attend(context, press), _round_and_page(press)
    review = await reviews.review(context.app, context.caller, update, number)
    await _read(context, update, review_screen(await context.own_look(), review, page))


@BUTTONS.on("best", "best-back")
async def _best(context: Context, press: Press) -> None:
    update = await _attend(context, press)
    step = await reviews.best_step(context.app, update.table, *_round_and_page(press))
    await _read(context, update, best_screen(await context.own_look(), step))


@BUTTONS.on("scores", "scores-previous", "scores-next")
async def _scores(context: Context, press: Press) -> None:
    update, sheet = await reviews.sheet(context.app, context.caller, press.game_id, press.number)
    # Only `/history` names a round here, and its list must stay.
    is_from_history = press.action == "scores" and press.argument
    await (open_hand if is_from_history else _read)(
        context, update, sheet_screen(await context.own_look(), sheet)
    )
