"""/admin check: it tries in a channel what games do there, and removes what it made."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from importlib import metadata
from weakref import WeakValueDictionary

import discord

from bot.core import settings
from bot.core.look import Look
from bot.core.model import Place
from bot.core.presses import MENU, Press, Refusal
from bot.core.screen import Screen, lines
from bot.delivery import permissions
from bot.delivery.channels import POSTING, THREAD_MINUTES
from bot.delivery.context import Context, Interaction
from bot.delivery.messages import message_parts
from bot.delivery.reply import Reply, Token
from bot.delivery.requests import SEND_ERRORS, describe, is_passing, until_sent
from bot.pages.screens.check import Result, Step, Verdict, ping_screen, results_screen, samples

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

log = logging.getLogger(__name__)

Request = Callable[[], Awaitable[object]]

TAP_SECONDS = 60


def _reason_for(error: Exception) -> str:
    """Give Discord's own words. A reply without a code can be a proxy's page, with the host's address."""
    if isinstance(error, discord.HTTPException) and error.code:
        return f"HTTP {error.status}, code {error.code}: {error.text}"
    return describe(error)


def _failure(look: Look, interaction: Interaction, step: Step, error: Exception) -> Result:
    code = error.code if isinstance(error, discord.HTTPException) else 0
    sees_the_channel = permissions.is_member(interaction) and interaction.app_permissions.view_channel
    if is_passing(error):
        cure = look.say("check-cure-passing")
    elif code not in (_NO_ACCESS, _NO_PERMISSION):
        cure = look.say(f"check-cure-{_CURES.get(code, 'report')}")
    elif step is Step.THREAD and sees_the_channel:
        cure = look.say("check-cure-threads")
    else:
        cure = _what_is_lacking(look, interaction) or look.say("check-cure-access")
    return Result("failed", cure, _reason_for(error))


def _what_is_lacking(look: Look, interaction: Interaction) -> str | None:
    """Say what the bot lacks in this channel, if anything."""
    if not permissions.is_member(interaction):
        return look.say("check-cure-invite")
    names = permissions.missing(interaction)
    return permissions.complaint(look, names) if names else None


class Check:
    """`begin` does what a bot can do alone and asks for a tap. `finish` does the rest, once."""

    def __init__(self, context: Context) -> None:
        self.interaction, caller = context.interaction, context.caller
        self.is_over = False
        self._reply, self._channels = context.reply, context.runtime.channels
        self._command_ids = context.runtime.displays.command_ids
        look = self._look = context.look_with("cards", private=True)
        self._samples = samples(look, Place(caller.guild_id, caller.channel_id, look.language), caller.at)
        self._ping = ping_screen(
            context.look_with("cards", private=False), self.interaction.id, caller.user_id
        )
        self._channel = self.interaction.client.get_partial_messageable(self.interaction.channel_id or 0)
        self._results: dict[Step, Result] = {}
        self._removals: list[Request] = []
        self._left_behind: list[str] = []
        self._own_message: Token | None = None
        self._one_half_at_a_time = asyncio.Lock()

    async def begin(self) -> bool:
        """Say whether there is now a button to tap."""
        async with self._one_half_at_a_time:
            own = self._own_message = await self._reply.send(Screen(text=self._look.say("check-running")))
            lacking = _what_is_lacking(self._look, self.interaction)
            self._results[Step.PERMISSIONS] = Result("failed", lacking) if lacking else Result("passed")
            samples = self._samples
            # The board comes last and stays, so that the admin sees how their Discord draws it.
            for screen in (samples.night, samples.result, samples.table, samples.board):
                with self._trying(Step.SCREENS):
                    await self._edit(own.edit, screen)
            return await self._ask_for_a_tap()

    async def finish(self, tap: Reply | None = None, why_not: str = "") -> None:
        """`why_not` tells the admin why there was no tap."""
        async with self._one_half_at_a_time:
            if self.is_over:
                return
            try:
                if tap:
                    await self._answer(tap)
                    await self._try_a_thread()
                elif why_not:
                    self._results[Step.TAP] = Result("untried", why_not)
            finally:
                await self._clean_up()
                self.is_over = True
            if self._look.faces:
                # It is no step, and the list names whatever could keep it from arriving.
                with suppress(*SEND_ERRORS):
                    await self._reply.send(self._samples.sizes)
            await self._show_results()

    async def _ask_for_a_tap(self) -> bool:
        with self._trying(Step.PING):
            message_id = await self._channels.post(self._channel.id, self._ping, self.interaction.user.id)
            self._removals.append(self._channel.get_partial_message(message_id).delete)
            return True
        # An answer needs no permission, so the other steps can still be tried.
        try:
            answer = await self._reply.send(self._ping, private=False)
        except SEND_ERRORS as error:
            self._fail(Step.TAP, error)
            return False
        self._remove_later(answer)
        return True

    async def _answer(self, tap: Reply) -> None:
        """Answer as a table does: redraw the public message, send a hand, and then edit both."""
        pressed = tap.interaction.message
        assert pressed is not None

        def with_the_button(screen: Screen) -> Screen:
            # Discord would refuse the second half of a double tap if the button were gone.
            return replace(screen, rows=self._ping.rows)

        with self._trying(Step.TAP):
            await tap.update(with_the_button(Screen(text=self._look.say("check-running"))))
        if token := tap.token_for_pressed_message():
            with self._trying(Step.PRIVATE_ANSWER):
                hand = await tap.send(self._samples.hand)
                self._remove_later(hand)
                with self._trying(Step.TOKEN_EDIT):
                    await self._edit(hand.edit, self._samples.hand)
            with self._trying(Step.TOKEN_EDIT):
                await self._edit(token.edit, with_the_button(self._samples.table))
        with self._trying(Step.CHANNEL_EDIT):
            # Most tables are answers to an interaction, and Discord does not promise this edit for those.
            table = await self._reply.send(with_the_button(self._samples.table), private=False)
            self._remove_later(table)
            if table.is_private:
                self._results[Step.CHANNEL_EDIT] = Result("failed", self._look.say("check-cure-private"))
                return
            for message_id in (table.message_id, pressed.id):
                edit = self._channel.get_partial_message(message_id).edit
                await self._edit(edit, with_the_button(self._samples.result))

    async def _try_a_thread(self) -> None:
        channel = self.interaction.channel
        if not isinstance(channel, discord.TextChannel) or channel.is_news():
            self._results[Step.THREAD] = Result("untried", self._look.say("check-no-threads"))
            return
        with self._trying(Step.THREAD):
            thread = await channel.create_thread(
                name=self._look.say("check-thread-name"),
                type=discord.ChannelType.public_thread,
                auto_archive_duration=THREAD_MINUTES,
            )
            self._removals += [partial(self._remove_line, thread), partial(self._remove_thread, thread)]
            await self._channels.post(thread.id, Screen(text=self._look.say("check-in-thread")))

    async def _remove_line(self, thread: discord.Thread) -> None:
        """Delete Discord's "started a thread". That it has the thread's id is not documented."""
        try:
            await self._channel.get_partial_message(thread.id).delete()
        except discord.NotFound:
            self._left_behind.append(self._look.say("check-line-stays"))

    async def _remove_thread(self, thread: discord.Thread) -> None:
        """Deleting takes Manage Threads, which the invite does not ask for. Its maker may always close it."""
        try:
            await thread.delete()
        except discord.Forbidden:
            await thread.edit(archived=True)
            self._left_behind.append(self._look.say("check-thread-stays", thread=thread.mention))

    async def _clean_up(self) -> None:
        failure = None
        for remove in self._removals:
            try:
                with suppress(discord.NotFound):
                    await until_sent(remove, POSTING)
            except SEND_ERRORS as error:
                failure = _reason_for(error)
                log.warning("Check %d could not clean up: %s", self.interaction.id, failure)
        if failure:
            self._results[Step.CLEANING] = Result("failed", self._look.say("check-cure-left"), failure)
        else:
            verdict: Verdict = "warned" if self._left_behind else "passed"
            self._results[Step.CLEANING] = Result(verdict, lines(*self._left_behind))

    async def _show_results(self) -> None:
        if self._own_message is None:
            return
        channel = self.interaction.channel
        versions = (f"{name} {metadata.version(name)}" for name in ("sevenhaven", "discord.py"))
        screen = results_screen(self._look, self._results, *versions, f"`{channel.type}`" if channel else "")
        try:
            await self._edit(self._own_message.edit, screen)
        except SEND_ERRORS:
            # Edits can be the very thing that fails.
            await self._reply.send(screen)

    async def _edit(self, edit: Callable[..., Awaitable[object]], screen: Screen) -> None:
        await edit(**await message_parts(screen, editing=True, command_ids=self._command_ids))

    def _remove_later(self, token: Token) -> None:
        if token.delete:
            self._removals.append(token.delete)

    @contextmanager
    def _trying(self, step: Step) -> Iterator[None]:
        """A step can have several parts, and has passed if none of them fails."""
        try:
            yield
        except SEND_ERRORS as error:
            self._fail(step, error)
        else:
            self._results.setdefault(step, Result("passed"))

    def _fail(self, step: Step, error: Exception) -> None:
        result = self._results[step] = _failure(self._look, self.interaction, step, error)
        log.warning("Check %d failed at %s: %s", self.interaction.id, step, result.reason)


class Checks(WeakValueDictionary[int, Check]):
    """The runs of `/admin check` that are under way, by channel. One that is over may linger a while."""


async def run_check(context: Context) -> None:
    caller, runtime = context.caller, context.runtime
    settings.require_manager(caller)
    if _running_here(context):
        raise Refusal("check-busy")
    check = runtime.part(Checks)[caller.channel_id] = Check(context)
    why_not = ""
    try:
        if await check.begin():
            await _wait_for_the_tap(context, check)
            why_not = context.look.say("check-restarting" if runtime.is_draining else "check-no-tap")
    finally:
        await check.finish(why_not=why_not)


async def _wait_for_the_tap(context: Context, check: Check) -> None:
    """Wait a second at a time, so that a bot that is being stopped cleans up at once."""

    def is_here(interaction: Interaction) -> bool:
        return interaction.channel_id == context.caller.channel_id

    deadline = context.app.now() + TAP_SECONDS
    while context.app.now() < deadline and not (check.is_over or context.runtime.is_draining):
        with suppress(TimeoutError):
            # simcord's clock can skip this wait, but not a sleep.
            await context.interaction.client.wait_for("interaction", check=is_here, timeout=1)


@MENU.on("check", ignores_double_tap=True)
async def _tap(context: Context, press: Press) -> None:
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


@MENU.on("check-sample")
async def _press_sample(context: Context, press: Press) -> None:
    raise Refusal("check-sample" if _running_here(context) else "check-over")


def _running_here(context: Context) -> Check | None:
    check = context.runtime.part(Checks).get(context.caller.channel_id)
    return None if check is None or check.is_over else check
