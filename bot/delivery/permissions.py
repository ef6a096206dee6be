"""What the bot asks a server for."""

import discord

from bot.ui.look import Look

_ALWAYS = ("view_channel", "embed_links", "attach_files")
INVITED_WITH = discord.Permissions(
    **dict.fromkeys((*_ALWAYS, "send_messages", "send_messages_in_threads"), True)
)


def missing(interaction: discord.Interaction[discord.Client]) -> list[str]:
    """Answers need no permission. Keeping a table current after 15 minutes does, and so do pings."""
    if not interaction.guild_id:
        return []
    sending = (
        "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    )
    return [name for name in (*_ALWAYS, sending) if not getattr(interaction.app_permissions, name)]


def complaint(look: Look, names: list[str]) -> str:
    return look.say("missing-permissions", names=", ".join(look.say(f"permission-{name}") for name in names))
