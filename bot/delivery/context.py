"""What a handler is given, and the one place where errors become words."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import discord

from bot.core import settings
from bot.core.app import App, Caller
from bot.core.look import Look, language_of
from bot.core.model import GuildDefaults, Style, group_of
from bot.core.presses import Buttons, Press, Refusal, Stale
from bot.core.screen import Screen
from bot.db.errors import Damaged, DatabaseDown
from bot.db.shards import Shards
from bot.delivery import permissions
from bot.delivery.background import Background, log_fault
from bot.delivery.channels import Channels
from bot.delivery.displays import Displays
from bot.delivery.emojis import CardEmojis
from bot.delivery.outbox import Outbox
from bot.delivery.reply import Reply
from bot.delivery.requests import SEND_ERRORS, describe, is_refused_screen
from bot.delivery.scheduler import Clocks
from bot.delivery.servers import Servers
from bot.delivery.taps import Taps
from engine.errors import IllegalMove

log = logging.getLogger(__name__)

Interaction = discord.Interaction[Any]
T = TypeVar("T")


@dataclass
class Runtime:
    """The parts of the running bot. Each feature adds its own in `plug_in`."""

    client: discord.Client
    app: App
    shards: Shards
    background: Background
    displays: Displays
    channels: Channels
    outbox: Outbox
    servers: Servers
    clocks: Clocks
    emojis: CardEmojis
    taps: Taps
    buttons: dict[str, Buttons] = field(default_factory=dict)
    """Each feature's buttons, by the kind that their ids begin with."""
    queues: dict[str, Callable[[], int]] = field(default_factory=dict)
    """Each gives the length of something that the metrics report."""
    is_draining: bool = False
    _parts: dict[type, Any] = field(default_factory=dict)

    def add(self, part: T) -> T:
        self._parts[type(part)] = part
        return part

    def part(self, kind: type[T]) -> T:
        found: T = self._parts[kind]
        return found


class Context:
    def __init__(self, interaction: Interaction, *, private: bool) -> None:
        self.interaction = interaction
        self.runtime: Runtime = interaction.client.runtime
        self.app = self.runtime.app
        self.reply = Reply(
            interaction, self.runtime.displays.command_ids, private=private, post=self.runtime.channels.post
        )
        self.look = Look(language_of(str(interaction.locale)))
        """Private messages are drawn with this look."""
        self.caller = Caller(
            user_id=interaction.user.id,
            name=interaction.user.display_name,
            guild_id=_guild_id(interaction),
            channel_id=interaction.channel_id or 0,
            at=self.app.now(),
            guild_locale=_language_by_discord(interaction),
            is_manager=bool(interaction.guild_id)
            and (interaction.permissions.manage_guild or interaction.permissions.administrator),
            has_bot=permissions.has_bot(interaction),
            account_name=interaction.user.global_name or interaction.user.name,
        )
        self.is_second_tap = False
        self.defaults = GuildDefaults(self.caller.guild_id)

    def speak(self, chosen: str | None) -> None:
        """Word public messages in the language that the server has chosen, if it has."""
        if (language := chosen or _language_by_discord(self.interaction)) != self.caller.guild_locale:
            self.caller = replace(self.caller, guild_locale=language)

    def look_with(self, style: Style, *, private: bool) -> Look:
        return Look(
            self.look.language if private else self.caller.guild_locale, style, self.runtime.emojis.faces
        )

    async def own_look(self) -> Look:
        return self.look_with((await settings.current(self.app, self.caller)).style, private=True)

    @property
    def is_on_a_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def pressed(self) -> discord.Message:
        """The message of the button, for its handler."""
        assert self.interaction.message is not None
        return self.interaction.message

    async def open(self, screen: Screen) -> None:
        """Show a page in the private list or page that was pressed, or else in a new private message."""
        await (self.reply.update if self.is_on_a_private_message else self.reply.send)(screen)

    async def explain(self, refusal: Refusal | None) -> None:
        if refusal and not self.is_second_tap and not (isinstance(refusal, Stale) and refusal.quiet):
            self.runtime.taps.forget(self.caller.user_id)
            names_a_card = "card" in refusal.details
            await self.reply.tell((await self.own_look() if names_a_card else self.look).refusal(refusal))


async def handle(
    interaction: Interaction, handler: Callable[..., Awaitable[None]], *args: Any, private: bool = True
) -> None:
    """Run `handler(context, *args)`. Whatever happens in it, the player gets an answer if Discord allows."""
    if interaction.client.runtime.app.outages.is_open("ban"):
        # The player will see it fail, so it must not count.
        return
    interaction.client.runtime.clocks.check_the_time()
    context = Context(interaction, private=private)
    press = args[0] if args and isinstance(args[0], Press) else None
    runtime, pressed = context.runtime, interaction.message
    buttons = runtime.buttons.get(press.kind) if press else None
    where = _where(interaction, press, buttons.noun if buttons else None)
    if task := asyncio.current_task():
        runtime.background.track(task)
    log.info("%s", where)
    if pressed and buttons and buttons.is_live and pressed.embeds and not pressed.flags.ephemeral:
        runtime.displays.renew_by(context.reply, pressed)
    try:
        try:
            if runtime.is_draining:
                raise Refusal("restarting")
            context.app.press_limit.spend(context.caller.user_id, context.caller.at)
            if pressed and press:
                context.is_second_tap = await runtime.taps.is_second(interaction.user.id, pressed.id, press)
            context.app.refuse_while_deleting(context.caller.user_id)
            if interaction.guild_id:
                await runtime.servers.note_play(interaction.guild_id)
            context.defaults = await settings.defaults_of(context.app, context.caller.guild_id)
            context.speak(context.defaults.language)
            caller = context.caller
            await settings.note_name(context.app, caller.guild_id, caller.user_id, caller.name)
            await handler(context, *args)
        except Damaged:
            await context.explain(Refusal("record-damaged"))
        except (Refusal, IllegalMove) as error:
            await context.explain(Refusal.of(error))
    except Exception as error:
        runtime.taps.forget(context.caller.user_id)
        await _apologise(context, error, where)
    finally:
        await context.reply.acknowledge()


async def _apologise(context: Context, error: Exception, where: str) -> None:
    is_too_late = isinstance(error, discord.HTTPException) and error.status in (401, 404)
    if is_too_late or (isinstance(error, SEND_ERRORS) and context.app.outages.is_open("ban")):
        log.warning("%s could not be answered: %s", where, describe(error))
        return
    reference = log_fault(error, where)
    message = "database-busy" if isinstance(error, DatabaseDown) else "unexpected"
    if is_refused_screen(error):
        message = "screen-refused"
    with suppress(*SEND_ERRORS):
        await context.reply.tell(context.look.say(message, reference=reference))


def _language_by_discord(interaction: Interaction) -> str:
    return language_of(str(interaction.guild_locale or interaction.locale))


def _guild_id(interaction: Interaction) -> int:
    if interaction.context.private_channel:
        return group_of(interaction.channel_id or 0)
    return interaction.guild_id or 0


def _where(interaction: Interaction, press: Press | None, game: str | None) -> str:
    if press:
        what = f"{press.action} on {game} {press.game_id}" if game else press.action
    else:
        what = f"/{interaction.command.qualified_name}" if interaction.command else "an unknown button"
    return f"interaction {interaction.id} ({what})"
