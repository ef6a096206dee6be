"""/help, /settings and /privacy."""

from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction, handle
from bot.commands.wording import text
from bot.services import settings
from bot.services.app import Press
from bot.services.privacy import deletion, exports
from bot.ui import menus
from bot.ui.help import HELP_TOPICS, help_screen, topic_name
from bot.ui.look import forget_names
from bot.ui.screen import Screen, menu_press


@app_commands.command(name="help", description=text("command-help"))
@app_commands.describe(game=text("option-game"))
@app_commands.choices(
    game=[app_commands.Choice(name=text(topic_name(topic)), value=topic) for topic in HELP_TOPICS]
)
async def help_command(interaction: Interaction, game: str | None = None) -> None:
    await handle(interaction, _help, game or "")


@app_commands.command(name="settings", description=text("command-settings"))
async def settings_command(interaction: Interaction) -> None:
    await handle(interaction, _settings)


@app_commands.command(name="privacy", description=text("command-privacy"))
async def privacy_command(interaction: Interaction) -> None:
    await handle(interaction, _privacy)


async def _help(context: Context, topic: str) -> None:
    await context.reply.send(help_screen(context.look, topic, context.app.privacy_url))


async def _other_help_page(context: Context, press: Press) -> None:
    await context.reply.update(help_screen(context.look, press.argument, context.app.privacy_url))


async def _settings(context: Context) -> None:
    player = await settings.current(context.app, context.caller)
    await context.reply.send(menus.settings_screen(context.look, player))


async def _set(context: Context, press: Press) -> None:
    name, _, value = press.argument.partition(".")
    player = await settings.choose(context.app, context.caller, name, value)
    await context.reply.update(menus.settings_screen(context.look, player))
    for update in await settings.apply_at_tables(context.app, context.caller):
        await context.runtime.tables.publish_after(context.reply, update)


async def _privacy(context: Context) -> None:
    await context.reply.send(menus.privacy_screen(context.look, context.app.privacy_url))


async def _export(context: Context, press: Press) -> None:
    data = await deletion.export(context.app, context.caller.user_id)
    attachment = await exports.as_file(data)
    await context.reply.send(Screen(text=context.look.say("exported"), attachment=attachment))


async def _ask_to_delete(context: Context, press: Press) -> None:
    look = context.look
    await context.reply.send(
        menus.confirmation(look, look.say("confirm-delete"), "button-confirm-delete", menu_press("delete"))
    )


async def _delete(context: Context, press: Press) -> None:
    updates = await deletion.delete(context.app, context.caller.user_id)
    try:
        await context.reply.update(Screen(text=context.look.say("deleted")))
    finally:
        for update in updates:
            await context.runtime.tables.publish_after(context.reply, update)
        context.runtime.tables.forget(context.caller.user_id)
        forget_names()


async def _cancel(context: Context, press: Press) -> None:
    await context.reply.update(Screen(text=context.look.say("cancelled")))


BUTTONS: dict[str, ButtonHandler] = {
    "help": _other_help_page,
    "set": _set,
    "export": _export,
    "delete-ask": _ask_to_delete,
    "delete": _delete,
    "cancel": _cancel,
}
