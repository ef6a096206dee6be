"""What the bot asks a server for, and what it can do where a press comes from."""

from typing import Any

import discord

from bot.core.look import Look

Interaction = discord.Interaction[Any]

_CONTENTS = ("embed_links", "attach_files")
_THREADS = ("create_public_threads", "send_messages_in_threads")
INVITED_WITH = discord.Permissions(
    **dict.fromkeys(("view_channel", "send_messages", *_THREADS, *_CONTENTS), True)
)
MEMBERSHIP = "membership"
"""Of a private thread. It is no permission, but is missed like one."""


def has_bot(interaction: Interaction) -> bool:
    """Whether the bot's own user is there. If not, there are no channel edits, pings or threads."""
    if interaction.context.guild:
        return interaction.is_guild_integration() or is_member(interaction)
    return not interaction.context.private_channel


def is_member(interaction: Interaction) -> bool:
    """A server can add the commands and leave the bot out."""
    return interaction.client.get_guild(interaction.guild_id or 0) is not None


def may_post(interaction: Interaction) -> bool:
    """Whether the bot may post by itself in the server channel that the press came from."""
    return bool(interaction.guild_id) and has_bot(interaction) and not missing(interaction)


def missing_to_post(channel: discord.TextChannel) -> list[str]:
    granted = channel.permissions_for(channel.guild.me)
    return [name for name in ("view_channel", "send_messages", "embed_links") if not getattr(granted, name)]


def may_open_threads(channel: discord.TextChannel) -> bool:
    """Whether the bot may open threads and post in them. An announcement channel has none of its own."""
    granted = channel.permissions_for(channel.guild.me)
    return not channel.is_news() and all(getattr(granted, name) for name in _THREADS)


def missing(interaction: Interaction) -> list[str]:
    """The permissions that the bot lacks here to ping, and to edit a table after 15 minutes."""
    if not (interaction.guild_id and has_bot(interaction)):
        return []
    channel, granted = interaction.channel, interaction.app_permissions
    is_thread = isinstance(channel, discord.Thread)
    is_voice = isinstance(channel, discord.VoiceChannel | discord.StageChannel)
    # Each of these takes the later ones with it, so only the first is known to be missing.
    for name in ("view_channel", *["connect"] * is_voice, "send_messages" + "_in_threads" * is_thread):
        if not getattr(granted, name):
            return [name]
    names = [name for name in _CONTENTS if not getattr(granted, name)]
    return [MEMBERSHIP] if not names and _is_shut_out(interaction) else names


def complaint(look: Look, names: list[str]) -> str:
    if names == [MEMBERSHIP]:
        return look.say("not-in-thread")
    return look.say("missing-permissions", names=", ".join(look.say(f"permission-{name}") for name in names))


def _is_shut_out(interaction: Interaction) -> bool:
    thread, guild = interaction.channel, interaction.guild
    if not (isinstance(thread, discord.Thread) and thread.is_private() and guild):
        return False
    # Discord tells the bot only of the private threads that it can reach.
    return guild.get_thread(thread.id) is None and not interaction.app_permissions.manage_threads
