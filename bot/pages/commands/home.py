"""/play, /help, /settings and /privacy, and the greeting. Each of their buttons answers in private."""

from datetime import timedelta

import discord
from discord import app_commands

from bot.core import controls, settings
from bot.core.app import App
from bot.core.look import Look, forget_names, language_of
from bot.core.outbox import Owed
from bot.core.presses import Press, Refusal, menu_press
from bot.core.screen import Screen
from bot.delivery import permissions
from bot.delivery.context import ButtonHandler, Context, Interaction, handle
from bot.delivery.options import text
from bot.delivery.outbox import Letter
from bot.pages.screens import home as pages_home
from bot.pages.screens.help import HELP_TOPICS, help_screen, topic_name
from bot.pages.screens.home import dailies_screen, home_screen
from bot.pages.service import deletion, exports, home
from bot.pages.service import settings as pages_settings
from bot.seahaven.commands import showing as boards
from bot.seahaven.model import Board, StoredGame
from bot.seahaven.service import start
from bot.sevens.commands import playing
from bot.sevens.commands.lobby import open_daily
from bot.sevens.service import opening
from engine.seahaven.variants import STANDARD


@app_commands.command(description=text("command-play"))
async def play(interaction: Interaction) -> None:
    await handle(interaction, _show)


async def post_home(context: Context) -> None:
    settings.require_manager(context.caller)
    await context.reply.send(home_screen(context.look_with("text", private=False)), private=False)


async def _show(context: Context) -> None:
    await context.reply.send(home_screen(context.look, await home.of(context.app, context.caller)))


async def _continue(context: Context, press: Press) -> None:
    match await home.unfinished(context.app, context.caller):
        case None:
            raise Refusal("nothing-to-continue")
        case StoredGame() as stored:
            await boards.post(context, Board(stored), private=True)
        case table:
            await playing.open_hand_at(context, table.id)


async def _quick(context: Context, press: Press) -> None:
    await playing.open_hand(context, await opening.quick(context.app, context.caller))


async def _seahaven(context: Context, press: Press) -> None:
    if not context.is_second_tap:
        await boards.post(
            context, await start.play(context.app, context.caller, STANDARD, None, ""), private=True
        )


async def _daily(context: Context, press: Press) -> None:
    await context.reply.send(dailies_screen(context.look))


async def _daily_sevens(context: Context, press: Press) -> None:
    await open_daily(context)


async def _help_from_home(context: Context, press: Press) -> None:
    await context.reply.send(help_screen(context.look, "", context.app.privacy_url))


BUTTONS: dict[str, ButtonHandler] = {
    "home-continue": _continue,
    "home-quick": _quick,
    "home-seahaven": _seahaven,
    "home-daily": _daily,
    "daily-sevens": _daily_sevens,
    "home-help": _help_from_home,
}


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
    await context.reply.send(pages_home.settings_screen(context.look, player))


async def _set(context: Context, press: Press) -> None:
    name, _, value = press.argument.partition(".")
    player = await pages_settings.choose(context.app, context.caller, name, value)
    await context.reply.update(pages_home.settings_screen(context.look, player))
    for update in await pages_settings.apply_at_tables(context.app, context.caller):
        await context.runtime.tables.publish_after(context.reply, update)


async def _privacy(context: Context) -> None:
    await context.reply.send(pages_home.privacy_screen(context.look, context.app.privacy_url))


async def _export(context: Context, press: Press) -> None:
    data = await exports.export(context.app, context.caller.user_id)
    attachment = await exports.as_file(data)
    await context.reply.send(Screen(text=context.look.say("exported"), attachment=attachment))


async def _ask_to_delete(context: Context, press: Press) -> None:
    look = context.look
    await context.reply.send(
        controls.confirmation(look, look.say("confirm-delete"), "button-confirm-delete", menu_press("delete"))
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


BUTTONS_3: dict[str, ButtonHandler] = {
    "help": _other_help_page,
    "set": _set,
    "export": _export,
    "delete-ask": _ask_to_delete,
    "delete": _delete,
    "cancel": _cancel,
}


def is_new(guild: discord.Guild) -> bool:
    """A server that added the bot while it was down sends no event for that."""
    joined_at = guild.me and guild.me.joined_at
    return bool(joined_at and discord.utils.utcnow() - joined_at < timedelta(seconds=home.GREETING_SECONDS))


async def greet(app: App, guild: discord.Guild) -> None:
    if (channel := guild.system_channel) and not permissions.missing_to_post(channel):
        await home.owe_greeting(app, guild.id, channel.id)


async def write_greeting(client: discord.Client, app: App, owed: Owed) -> Letter:
    guild, defaults = client.get_guild(owed.guild_id), await settings.defaults_of(app, owed.guild_id)
    look = Look(defaults.language or language_of(str(guild and guild.preferred_locale)))
    return Letter(home_screen(look, is_greeting=True))
