"""The ways in which a handler shows what a service did to a table."""

from bot.commands.context import Context
from bot.delivery import permissions
from bot.services.refusal import Stale
from bot.services.sevens import turns
from bot.services.sevens.views import Update
from bot.ui.sevens.keypad import Opened


def accepted(context: Context, update: Update) -> Update:
    """The update, unless the press was refused. The refusal is raised once the table has been redrawn."""
    if update.refusal:
        if update.is_new:
            context.runtime.tables.publish(update)
        raise update.refusal
    return update


async def redraw(context: Context, update: Update, opened: Opened | None = None) -> None:
    """Show the update on the pressed message, also after a stale press."""
    if not isinstance(update.refusal, Stale):
        accepted(context, update)
    await context.runtime.tables.answer(
        context.reply, context.interaction, context.look.language, update, opened
    )
    await context.explain(update.refusal)


async def post(context: Context, update: Update) -> None:
    await context.runtime.tables.post(context.reply, context.caller.channel_id, accepted(context, update))
    if missing := permissions.missing(context.interaction):
        await context.reply.tell(permissions.complaint(context.look, missing))


async def open_hand(context: Context, update: Update) -> None:
    tables = context.runtime.tables
    await tables.open_panel(
        context.reply, context.interaction, context.look.language, accepted(context, update)
    )


async def open_hand_at(context: Context, table_id: int) -> None:
    await open_hand(context, await turns.attend(context.app, context.caller, table_id))
