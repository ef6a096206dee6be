"""What a failed step of `/admin check` means, and what to do about it."""

import discord

from bot.delivery import permissions
from bot.delivery.reply import describe
from bot.delivery.requests import is_passing
from bot.ui.check import Result, Step
from bot.ui.look import Look

_NO_ACCESS, _NO_PERMISSION = 50001, 50013
_CURES = {
    10003: "deleted",
    10008: "deleted",
    10015: "late",
    10062: "late",
    40060: "two-bots",
    50027: "late",
    50083: "closed-thread",
    160005: "closed-thread",
    160006: "many-threads",
    200000: "automod",
    200001: "automod",
}


def reason_for(error: Exception) -> str:
    """Give Discord's own words. A reply without a code can be a proxy's page, with the host's address."""
    if isinstance(error, discord.HTTPException) and error.code:
        return f"HTTP {error.status}, code {error.code}: {error.text}"
    return describe(error)


def failure(look: Look, interaction: permissions.Interaction, step: Step, error: Exception) -> Result:
    code = error.code if isinstance(error, discord.HTTPException) else 0
    if is_passing(error):
        cure = look.say("check-cure-passing")
    elif code not in (_NO_ACCESS, _NO_PERMISSION):
        cure = look.say(f"check-cure-{_CURES.get(code, 'report')}")
    elif (
        step is Step.THREAD
        and permissions.is_member(interaction)
        and interaction.app_permissions.view_channel
    ):
        cure = look.say("check-cure-threads")
    else:
        cure = lacking(look, interaction) or look.say("check-cure-access")
    return Result("failed", cure, reason_for(error))


def lacking(look: Look, interaction: permissions.Interaction) -> str | None:
    """Say what the bot lacks in this channel, if anything."""
    if not permissions.is_member(interaction):
        return look.say("check-cure-invite")
    names = permissions.missing(interaction)
    return permissions.complaint(look, names) if names else None
