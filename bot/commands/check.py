"""/admin check, and the tap that it waits for."""

from contextlib import suppress

import discord

from bot.commands.context import ButtonHandler, Context, Interaction
from bot.delivery.check import Check
from bot.model.places import Place
from bot.services import admin
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.ui.check import ping_screen, samples

TAP_SECONDS = 60


async def run(context: Context) -> None:
    caller, runtime = context.caller, context.runtime
    admin.require_manager(caller)
    if _running_here(context):
        raise Refusal("check-busy")
    look = context.look_with("cards", private=True)
    check = runtime.checks[caller.channel_id] = Check(
        context.reply,
        runtime.channels,
        runtime.displays.command_ids,
        look,
        samples(look, Place(caller.guild_id, caller.channel_id, look.language), caller.at),
        ping_screen(context.look_with("cards", private=False), context.interaction.id, caller.user_id),
    )
    why_not = ""
    try:
        if await check.begin():
            await _wait_for_the_tap(context, check)
            why_not = look.say("check-restarting" if runtime.is_draining else "check-no-tap")
    finally:
        try:
            await check.finish(why_not=why_not)
        finally:
            if runtime.checks.get(caller.channel_id) is check:
                del runtime.checks[caller.channel_id]


async def _wait_for_the_tap(context: Context, check: Check) -> None:
    """Wait a second at a time, so that a bot that is being stopped cleans up at once."""

    def is_here(interaction: Interaction) -> bool:
        return interaction.channel_id == context.caller.channel_id

    deadline = context.app.now() + TAP_SECONDS
    while context.app.now() < deadline and not (check.is_over or context.runtime.is_draining):
        with suppress(TimeoutError):
            # simcord's clock can skip this wait, but not a sleep.
            await context.interaction.client.wait_for("interaction", check=is_here, timeout=1)


async def _tap(context: Context, press: Press) -> None:
    if context.is_second_tap:
        return
    check = _running_here(context)
    if check is None or press.argument != str(check.interaction.id):
        await _remove_leftover(context)
    elif check.interaction.user.id != context.caller.user_id:
        raise Refusal("check-not-yours")
    else:
        await check.finish(context.reply)


async def _remove_leftover(context: Context) -> None:
    """Remove the ping of a check that a crash cut off. Anyone may, since it is only litter."""
    await context.reply.acknowledge()
    await context.reply.tell(context.look.say("check-over"))
    if (token := context.reply.token_for_pressed_message()) and token.delete:
        with suppress(discord.NotFound):
            await token.delete()


async def _press_sample(context: Context, press: Press) -> None:
    raise Refusal("check-sample" if _running_here(context) else "check-over")


def _running_here(context: Context) -> Check | None:
    check = context.runtime.checks.get(context.caller.channel_id)
    return None if check is None or check.is_over else check


BUTTONS: dict[str, ButtonHandler] = {"check": _tap, "check-sample": _press_sample}
