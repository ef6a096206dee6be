"""/admin daily: where and when the daily post comes."""

from typing import Any

import discord
from discord import app_commands

from bot.commands.context import ButtonHandler, Context, Interaction
from bot.delivery import permissions
from bot.services import admin
from bot.services.app import Press
from bot.services.seahaven import daily_posts
from bot.ui.screen import lines
from bot.ui.seahaven.daily_posts import setting_screen


class ChannelId(app_commands.Transformer[Any]):
    """The library's own would fail without a cause for a channel that the bot has not been told of."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel, /) -> int:
        return value.id


async def show_or_set(context: Context, channel_id: int | None, hour: int | None) -> None:
    app, caller, look = context.app, context.caller, context.look
    admin.require_manager(caller)
    stored = await daily_posts.current(app, caller)
    if channel_id is None and hour is not None:
        channel_id = stored.channel_id if stored else caller.channel_id
    if channel_id is None:
        fault = _fault(context, stored.channel_id) if stored else None
        await context.reply.send(setting_screen(look, stored, caller.at, fault))
    elif fault := _fault(context, channel_id):
        await context.reply.tell(lines(fault, look.say("defaults-unchanged")))
    else:
        await context.reply.send(
            setting_screen(look, await daily_posts.turn_on(app, caller, channel_id, hour), caller.at)
        )


async def _turn_off(context: Context, press: Press) -> None:
    await daily_posts.turn_off(context.app, context.caller)
    await context.reply.update(setting_screen(context.look, None, context.caller.at))


def _fault(context: Context, channel_id: int) -> str | None:
    """Why the bot cannot post there."""
    look, guild = context.look, context.interaction.client.get_guild(context.caller.guild_id)
    channel = guild and guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return look.say("post-no-channel" if guild else "post-no-bot")
    names = [look.say(f"permission-{name}") for name in permissions.missing_to_post(channel)]
    return look.say("post-not-allowed", channel=channel.mention, names=", ".join(names)) if names else None


BUTTONS: dict[str, ButtonHandler] = {"post-off": _turn_off}
