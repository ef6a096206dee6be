"""What to tell the host when Discord refuses the slash commands."""

import discord

ACTIVITIES_CURE = "Turn off Enable Activities, under Activities and Settings in the Developer Portal."
INSTALLS_CURE = "Tick Guild Install and User Install on the Installation page of the Developer Portal."
_CURES = {
    50240: ACTIVITIES_CURE,
    30034: "Discord allows 200 new commands a day. Stop any other program that uses this token, "
    "and start again tomorrow.",
    50001: "Check that DISCORD_TOKEN is this application's, and add it to a server with the scopes bot and "
    "applications.commands.",
}
_INVALID_FORM = 50035
_LONGEST_REASON = 300
"""Discord repeats its complaint for every command."""


def explain(error: discord.HTTPException) -> str:
    """Give Discord's own reason and the cure, on one line."""
    reason = " ".join(error.text.split())
    is_about_installs = any(word in reason.lower() for word in ("integration", "install", "contexts"))
    if error.code == _INVALID_FORM and is_about_installs:
        cure = INSTALLS_CURE
    else:
        cure = _CURES.get(error.code, "Please put this line in a bug report.")
    if len(reason) > _LONGEST_REASON:
        reason = reason[:_LONGEST_REASON] + "..."
    return f'Discord refused the slash commands (HTTP {error.status}, code {error.code}): "{reason}" {cure}'
