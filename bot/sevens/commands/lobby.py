"""Opening a table and sitting down at it: invitations, the lobby, Rematch and the private matches."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.core.app import App, Caller
from bot.core.look import Look
from bot.core.model import Invitee
from bot.core.presses import Press, Refusal, read_number
from bot.core.screen import Screen
from bot.delivery.context import Context, Runtime
from bot.delivery.sharing import share
from bot.ledger.challenges import Post, Tries
from bot.ledger.kinds import SEVENS
from bot.ledger.live import ChallengePosts
from bot.sevens.commands import playing
from bot.sevens.live.tables import LiveTables
from bot.sevens.model import BUTTONS, Update
from bot.sevens.screens import questions
from bot.sevens.screens.frame import link
from bot.sevens.screens.panel import panel_screen
from bot.sevens.screens.table import cards_challenge, shared_result
from bot.sevens.service import challenges, daily, finding, gate, opening, turns

Mentionable = discord.Member | discord.User | discord.Role


async def start(
    context: Context,
    level: str,
    target: int | None,
    clock: int | None,
    seats: int,
    rounds: int | None,
    invite: Mentionable | None,
    rules: str | None,
) -> None:
    app, caller, invitee = context.app, context.caller, _invitee(context, invite) if invite else None
    if invitee and (waiting := await opening.lobby_that_called(app, caller, invitee)):
        raise Refusal("called-already", who=invitee.mention, link=link(waiting))
    update = await opening.open_table(app, caller, level, target, clock, seats, rounds, invitee, rules)
    await playing.post(context, update)
    if invitee and not update.called:
        await context.reply.tell(context.look.say("not-called", who=invitee.mention))
    if other := await finding.waiting_lobby(app, caller, update.table):
        await context.reply.send(questions.other_lobby(context.look, other, update.table))


async def open_daily(context: Context) -> None:
    await playing.open_hand(context, await daily.open_attempt(context.app, context.caller))
    context.runtime.background.start(daily.prepare(context.app), "choosing the daily Sevens deals")


def _invitee(context: Context, invite: Mentionable) -> Invitee:
    if isinstance(invite, discord.Role):
        if invite.is_default() or not invite.mentionable:
            raise Refusal("role-not-mentionable")
        return Invitee(invite.id, is_role=True)
    if invite.bot or invite.id == context.caller.user_id or not context.caller.guild_id:
        raise Refusal("cannot-invite")
    return Invitee(invite.id)


async def _sit_down(
    service: Callable[[App, Caller, Press], Awaitable[Update]], context: Context, press: Press
) -> None:
    update = await service(context.app, context.caller, press)
    await playing.redraw(context, update)
    # A private message has just become the panel.
    if not (update.refusal or context.is_on_a_private_message or context.is_second_tap):
        await playing.open_hand(context, update.already_told())


BUTTONS.on("join")(partial(_sit_down, opening.join))
BUTTONS.on("start")(partial(_sit_down, opening.start))


@BUTTONS.on("switch")
async def _switch(context: Context, press: Press) -> None:
    """Join the lobby that was there first, and close one's own."""
    update = await opening.join(context.app, context.caller, press)
    await playing.redraw(context, update)
    if not update.refusal:
        with suppress(Refusal):
            own = read_number(press.argument, range(10**18))
            context.runtime.part(LiveTables).publish(
                await opening.give_up_own(context.app, context.caller, own)
            )


@BUTTONS.on("admit", "turn-away")
async def _answer_knock(context: Context, press: Press) -> None:
    await playing.redraw(context, await opening.answer_knock(context.app, context.caller, press))


@BUTTONS.on("ask-remove")
async def _ask_whom_to_remove(context: Context, press: Press) -> None:
    table = playing.accepted(context, await turns.attend(context.app, context.caller, press.game_id)).table
    if table.match.phase != "lobby":
        raise Refusal("rule-already-started")
    if not any(seat.is_host and seat.player == context.caller.user_id for seat in table.match.seats):
        raise Refusal("rule-host-admits")
    await context.reply.send(questions.whom_to_remove(context.look, table))


@BUTTONS.on("remove", ignores_double_tap=True)
async def _remove(context: Context, press: Press) -> None:
    update, look = await opening.remove(context.app, context.caller, press), context.look
    try:
        await context.reply.update(
            Screen(text=look.refusal(update.refusal) if update.refusal else look.say("removed"))
        )
    finally:
        await context.runtime.part(LiveTables).publish_after(context.reply, update)


@BUTTONS.on("rematch", ignores_double_tap=True)
async def _rematch(context: Context, press: Press) -> None:
    update, is_new = await opening.rematch(context.app, context.caller, press)
    if is_new:
        await playing.post(context, update)
        context.runtime.part(LiveTables).publish(await gate.change(context.app, press.game_id))
    await playing.open_hand(context, update.already_told() if is_new else update)


@BUTTONS.on("again")
async def _again(context: Context, press: Press) -> None:
    await playing.redraw(context, await opening.quick(context.app, context.caller, press.argument))


@BUTTONS.on("share")
async def _share(context: Context, press: Press) -> None:
    update = playing.accepted(context, await turns.attend(context.app, context.caller, press.game_id))
    once, panel = opening.sharing_once(update.table), update.panels[context.caller.user_id]
    shared = replace(panel, table=replace(panel.table, is_shared=True))
    private = panel_screen(context.look_with(panel.player.style, private=True), shared)
    if (table := update.table).day:
        await share(context, once, shared_result(context.look_with("text", private=False), table), private)
        return
    if not table.is_shared:
        await challenges.enter(context.app, context.caller, table.id)
    await context.runtime.part(ChallengePosts).share(context, SEVENS.challenge(table.id), once, private)


@BUTTONS.on("try", ignores_double_tap=True)
async def _try_cards(context: Context, press: Press) -> None:
    await context.runtime.part(ChallengePosts).redraw_pressed(context)
    await playing.open_hand(context, await challenges.take_up(context.app, context.caller, press.game_id))


async def draw_challenge(runtime: Runtime, post: Post, tries: Tries) -> Screen:
    _, origin = post.cards
    level = await challenges.level_of(runtime.app, post.guild_id, origin)
    return cards_challenge(Look(post.language), origin, level, tries)
