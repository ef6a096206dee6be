"""/play, /help, /settings and /privacy, and the greeting. Each of their buttons answers in private."""

from contextlib import nullcontext, suppress
from datetime import date

import discord
from discord import app_commands

from bot.core import settings
from bot.core.app import App
from bot.core.controls import confirmation
from bot.core.look import Look, forget_names, language_of
from bot.core.outbox import Owed
from bot.core.presses import MENU, Press, Refusal, UnknownButton, menu_press
from bot.core.screen import Screen
from bot.delivery import permissions
from bot.delivery.context import Context, Interaction, handle
from bot.delivery.messages import buttons_on
from bot.delivery.options import text
from bot.delivery.outbox import Letter
from bot.delivery.requests import SEND_ERRORS
from bot.delivery.sharing import share
from bot.ledger.kinds import DAILY, DAILY_PUZZLES, DAILY_SEVENS
from bot.ledger.live import ChallengePosts
from bot.pages.screens import home as pages_home
from bot.pages.screens.help import HELP_TOPICS, help_screen, topic_name
from bot.pages.screens.home import dailies_screen, home_screen
from bot.pages.service import deletion, exports, home
from bot.pages.service import settings as pages_settings
from bot.seahaven.commands import showing as boards
from bot.seahaven.commands.puzzles import open_puzzles
from bot.seahaven.commands.slash import open_day
from bot.seahaven.model import Board, StoredGame
from bot.seahaven.service import start
from bot.sevens.commands import playing
from bot.sevens.commands.lobby import open_daily
from bot.sevens.live.tables import LiveTables
from bot.sevens.service import finding, opening


@app_commands.command(description=text("command-play"))
async def play(interaction: Interaction) -> None:
    await handle(interaction, _show)


async def post_home(context: Context) -> None:
    settings.require_manager(context.caller)
    await context.reply.send(home_screen(context.look_with("text", private=False)), private=False)


async def reword_pinned(context: Context) -> None:
    """Nothing is stored about a posted Home, so it is looked for among the server's pins."""
    guild = context.interaction.client.get_guild(context.caller.guild_id)
    for channel in guild.text_channels if guild else ():
        if channel.permissions_for(channel.guild.me).read_message_history:
            with suppress(*SEND_ERRORS):
                async for message in channel.pins(limit=None):
                    _reword(context, message)


def _reword(context: Context, message: discord.Message) -> None:
    """If this is a Home for everyone, give it today's buttons, in the server's language."""
    look, displays = context.look_with("text", private=False), context.runtime.displays
    labels = {each.press: each.label for each in buttons_on(message)}
    is_ours = message.author == context.interaction.client.user and not message.flags.ephemeral
    if is_ours and menu_press("home-daily") in labels:
        screen = home_screen(look, is_greeting=message.interaction_metadata is None)
        if labels != {each.press: each.label for row in screen.rows for each in row}:
            displays.offer(displays.pressed(message), (0, 0), screen)


@MENU.on("home")
async def _show(context: Context, press: Press | None = None) -> None:
    await context.open(home_screen(await context.own_look(), await home.of(context.app, context.caller)))


@MENU.on("home-below", ignores_double_tap=True)
async def _show_below(context: Context, press: Press) -> None:
    own = await home.of(context.app, context.caller)
    await context.reply.send(home_screen(await context.own_look(), own))


@MENU.on("home-continue")
async def _continue(context: Context, press: Press) -> None:
    match await home.unfinished(context.app, context.caller):
        case None:
            raise Refusal("nothing-to-continue")
        case StoredGame() as stored:
            await boards.post(context, Board(stored), private=True)
        case table:
            await playing.open_hand_at(context, table.id)


@MENU.on("home-quick")
async def _quick(context: Context, press: Press) -> None:
    _reword(context, context.pressed)
    await playing.open_hand(context, await opening.quick(context.app, context.caller))


@MENU.on("home-seahaven", ignores_double_tap=True)
async def _seahaven(context: Context, press: Press) -> None:
    _reword(context, context.pressed)
    board = await start.first_choice(context.app, context.caller)
    await boards.post(context, board, private=True)


@MENU.on("home-daily", "dailies")
async def _daily(context: Context, press: Press) -> None:
    _reword(context, context.pressed)
    today = await home.day_of(context.app, context.caller, context.app.today())
    await context.open(dailies_screen(await context.own_look(), today))


@MENU.on("daily-sevens")
async def _daily_sevens(context: Context, press: Press) -> None:
    await open_daily(context)


@MENU.on("next-daily", ignores_double_tap=True)
async def _next_daily(context: Context, press: Press) -> None:
    name, _, day = press.argument.partition(".")
    match name:
        case _ if day and day != str(context.app.today()):
            await _daily(context, press)
        case DAILY.name:
            await open_day(context, "")
        case DAILY_SEVENS.name:
            await open_daily(context)
        case DAILY_PUZZLES.name:
            await open_puzzles(context, daily=True)
        case _:
            raise UnknownButton


@MENU.on("share-day")
async def _share_day(context: Context, press: Press) -> None:
    """The pressed message becomes the Daily page, which leads to each result."""
    app, caller = context.app, context.caller
    try:
        day = await home.day_of(app, caller, date.fromisoformat(press.argument))
    except ValueError:
        raise UnknownButton from None
    if not day.may_be_shared:
        raise Refusal("hidden-not-shared" if caller.guild_id else "nobody-to-share-with")
    if not day.done:
        raise Refusal("nothing-to-share")
    await home.enter_dailies(app, caller, day.day)
    day = await home.day_of(app, caller, day.day)
    public = pages_home.shared_day(context.look_with("text", private=False), day, caller.name)
    today = day if day.day == app.today() else await home.day_of(app, caller, app.today())
    today.record.is_shared |= day.day == today.day
    # A Sevens panel would else be drawn over the page, when its choices have been judged.
    context.runtime.displays.retire(context.pressed.id)
    await share(
        context, home.sharing_once(caller, day.day), public, dailies_screen(await context.own_look(), today)
    )


@MENU.on("home-more")
async def _more(context: Context, press: Press) -> None:
    _reword(context, context.pressed)
    await context.open(pages_home.more_screen(context.look, is_on_a_server=bool(context.caller.guild_id)))


@MENU.on("home-help")
async def _help_from_home(context: Context, press: Press) -> None:
    _reword(context, context.pressed)
    await _help(context, "")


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
    await context.open(help_screen(context.look, topic, context.app.privacy_url))


@MENU.on("help")
async def _other_help_page(context: Context, press: Press) -> None:
    await _help(context, press.argument)


@MENU.on("home-settings")
async def _settings(context: Context, press: Press | None = None) -> None:
    player = await settings.current(context.app, context.caller)
    await context.open(pages_home.settings_screen(context.look, player))


@MENU.on("set")
async def _set(context: Context, press: Press) -> None:
    name, _, value = press.argument.partition(".")
    posts = context.runtime.part(ChallengePosts)
    async with posts.following(context.caller.user_id) if name == "hidden" else nullcontext():
        player = await pages_settings.choose(context.app, context.caller, name, value)
    await context.reply.update(pages_home.settings_screen(context.look, player))
    for update in await finding.apply_settings(context.app, context.caller):
        await context.runtime.part(LiveTables).publish_after(context.reply, update)


@MENU.on("privacy", "home-privacy")
async def _privacy(context: Context, press: Press | None = None) -> None:
    await context.open(pages_home.privacy_screen(context.look, context.app.privacy_url))


@MENU.on("export")
async def _export(context: Context, press: Press) -> None:
    data = await exports.export(context.app, context.caller.user_id)
    attachment = await exports.as_file(data)
    await context.reply.send(Screen(text=context.look.say("exported"), attachment=attachment))


@MENU.on("delete-ask", yes="delete")
async def _delete(context: Context, press: Press) -> None:
    if not press.is_sure:
        question = context.look.say("confirm-delete")
        await context.open(
            confirmation(context.look, question, "button-confirm-delete", MENU.yes(press), back="privacy")
        )
        return
    async with context.runtime.part(ChallengePosts).following(context.caller.user_id):
        updates = await deletion.delete(context.app, context.caller.user_id)
    try:
        await context.reply.update(Screen(text=context.look.say("deleted")))
    finally:
        for update in updates:
            await context.runtime.part(LiveTables).publish_after(context.reply, update)
        context.runtime.part(LiveTables).forget(context.caller.user_id)
        forget_names()


@MENU.on("cancel")
async def _cancel(context: Context, press: Press) -> None:
    await context.reply.update(Screen(text=context.look.say("cancelled")))


async def greet(app: App, guild: discord.Guild, has_joined: bool) -> None:
    """A server that added the bot while it was down sends no event for that, but says when it did."""
    joined_at = guild.me and guild.me.joined_at
    is_new = has_joined or (joined_at and app.now() - joined_at.timestamp() < home.GREETING_SECONDS)
    if is_new and (channel := guild.system_channel) and not permissions.missing_to_post(channel):
        await home.owe_greeting(app, guild.id, channel.id)


async def write_greeting(client: discord.Client, app: App, owed: Owed) -> Letter:
    guild, defaults = client.get_guild(owed.guild_id), await settings.defaults_of(app, owed.guild_id)
    look = Look(defaults.language or language_of(str(guild and guild.preferred_locale)))
    return Letter(home_screen(look, is_greeting=True))
