"""Sends a table's updates to its messages: the presser's at once, and the others as `Redraws` has time."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

import discord

from bot.core.app import Recent
from bot.core.look import Look
from bot.core.outbox import Owed
from bot.core.presses import Refusal
from bot.core.screen import Screen
from bot.db.errors import Damaged
from bot.delivery.context import Runtime
from bot.delivery.displays import MOST_REMEMBERED, Display
from bot.delivery.outbox import Letter, NotYet
from bot.delivery.reply import Reply
from bot.delivery.requests import SEND_ERRORS, TOO_MANY_EDITS
from bot.ledger.kinds import SEVENS
from bot.ledger.live import ChallengePosts
from bot.sevens.live.audience import Audience, LostTime, Panel
from bot.sevens.live.opponents import Opponents
from bot.sevens.live.posting import Posting
from bot.sevens.live.redraws import Readers, Redraws
from bot.sevens.model import Ping, Update
from bot.sevens.screens.keypad import Opened
from bot.sevens.screens.result import is_finished
from bot.sevens.screens.table import ping_screen
from bot.sevens.service import gate, leaving, messages, opening, pings, reviews
from engine.outages import Outage
from engine.sevens.coach import Hint

Interaction = discord.Interaction[discord.Client]


class LiveTables:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        app, background, displays, channels = (
            runtime.app,
            runtime.background,
            runtime.displays,
            runtime.channels,
        )
        self._app, self._displays, self._channels = app, displays, channels
        self._outbox, self._emojis, self._background = runtime.outbox, runtime.emojis, background
        self._outbox.writers |= {pings.KIND: self._write_ping, opening.INVITATION: self._write_invitation}
        self._audiences: Recent[Audience] = Recent(app.now, MOST_REMEMBERED)
        self.redraws = Redraws(background, self._redraw)
        self._opponents = Opponents(app, background, self.publish)
        self._lost_time = LostTime(app, background, self.publish)
        self._posting = Posting(app, displays, channels, self._emojis, self.publish)

    def publish(self, update: Update) -> None:
        """Bring every message of the table up to date, each on its own."""
        self._spread(self._take_in(update))

    async def publish_after(self, reply: Reply, update: Update) -> None:
        """The same, after a press on another message. Without the bot, only that can post the table."""
        audience = self._take_in(update, reply.interaction)
        self._spread(audience)
        await self._posting.again_if_frozen(reply, audience, update)

    def redraw_later(self, table_ids: Iterable[int]) -> None:
        async def redraw(table_id: int) -> None:
            with suppress(Refusal):
                self.publish(await gate.change(self._app, table_id))

        for table_id in table_ids:
            self._background.start(redraw(table_id), f"redrawing table {table_id}")

    def forget(self, user_id: int) -> None:
        """Let go of the views of ended tables that still name a player whose data has been deleted."""
        for audience in self._audiences.drop_where(lambda each: each.latest.table.match.names(user_id)):
            for display in filter(None, (audience.public, *(panel.display for panel in audience.panels))):
                display.on_fault = display.on_confirmed = None

    def time_lost(self, table_id: int) -> Outage | None:
        """The time for which the table's turn has been on its way to its player, if it still is."""
        audience = self._audiences.get(table_id)
        return self._lost_time.still_lost(audience) if audience else None

    async def lose_channel(self, guild_id: int, channel_id: int) -> None:
        for update in await leaving.lose_channel(self._app, guild_id, channel_id):
            self.publish(update)

    def note_hint(self, update: Update, user_id: int, hint: Hint) -> None:
        """The player's panels show it until the position changes."""
        audience = self._audiences.use(update.table.id, lambda: Audience(update))
        audience.hints[user_id] = (update.table.match.step, hint)

    async def answer(
        self,
        reply: Reply,
        interaction: Interaction,
        language: str,
        update: Update,
        opened: Opened | Screen | None = None,
    ) -> None:
        """Redraw the table or panel that was pressed, and publish to the rest."""
        assert interaction.message is not None
        audience = self._take_in(await self._opponents.with_quick_answer(update), interaction)
        display = self._displays.pressed(interaction.message)
        if display.channel_id is None:
            panel = self._seat(audience, Panel(interaction.user.id, language, display))
            panel.opened, panel.opened_at = opened, audience.moment_for(panel.user_id)
            screen = audience.panel_screen(panel, self._emojis.faces)
        else:
            screen = audience.table_screen(self._emojis.faces)
        self._spread(audience, but=display)
        await self._displays.answer(reply, display, audience.version, screen)
        if not reply.token_for_pressed_message():
            self._lost_time.note_unanswered(audience, interaction.user.id)
        elif display.channel_id and update.table.place.message_id is None:
            await self._posting.move(audience, display.channel_id, display.message_id)
        elif not (display.channel_id and self._posting.remove_if_unused(audience)):
            await self._posting.again_if_frozen(reply, audience, update)

    async def open_panel(
        self,
        reply: Reply,
        interaction: Interaction,
        language: str,
        update: Update,
        page: Screen | None = None,
    ) -> None:
        audience = self._take_in(await self._opponents.with_quick_answer(update), interaction)
        self._spread(audience)
        panel = Panel(interaction.user.id, language, Display(0, None), page)
        version, screen = audience.version, audience.panel_screen(panel, self._emojis.faces)
        try:
            panel.display = self._displays.adopt(await reply.send(screen), None, version, screen)
        except SEND_ERRORS:
            self._lost_time.note_unanswered(audience, interaction.user.id)
            raise
        # Someone may have moved while it was on its way.
        self._offer_panel(audience, self._seat(audience, panel))
        await self._posting.again_if_frozen(reply, audience, update)

    async def post(self, reply: Reply, channel_id: int, update: Update) -> None:
        """Put the table at the bottom of a channel, in place of its earlier message."""
        audience = self._take_in(await self._opponents.with_quick_answer(update), reply.interaction)
        async with self._app.one_at_a_time("posting table", update.table.id):
            await self._posting.as_answer(reply, audience, channel_id, update.called)

    async def introduce(self, update: Update, *channel_ids: int) -> int | None:
        """Post a table that nobody asked for. Gives the first channel that took it."""
        audience = self._take_in(update)
        for channel_id in channel_ids:
            is_posted = audience.latest.table.place.message_id is not None
            if not is_posted and await self._posting.in_channel(audience, channel_id):
                return channel_id
        return None

    def _take_in(self, update: Update, interaction: Interaction | None = None) -> Audience:
        """Do all that an update asks for, other than redrawing."""
        table = update.table
        audience = self._audiences.use(table.id, lambda: Audience(update))
        if table.revision >= audience.latest.table.revision:
            if table.shown_on != audience.latest.table.shown_on:
                # A panel that is left on another server must not show this one's names and places.
                audience.panels = []
            audience.latest = update
        place = audience.latest.table.place
        if place.message_id is not None:
            audience.public = self._displays.get(place.message_id, place.channel_id)
            audience.public.on_fault = partial(self._table_failed, audience)
            audience.public.on_confirmed = partial(self._lost_time.note_shown, audience)
        if interaction and interaction.channel_id == place.channel_id and not table.mode.is_private:
            is_refused = self._outbox.is_refused(place.guild_id, place.channel_id)
            if audience.note_press(interaction, is_refused=is_refused):
                self._background.start(self._outbox.try_again(place.guild_id), "trying a server again")
        if audience.public:
            audience.public.has_bot = audience.has_bot
        if update.events:
            self._lost_time.note_change(audience)
        for ping in update.spent_pings:
            self._channels.delete_later(ping.channel_id, ping.message_id)
        self._opponents.prompt(update)
        if table.challenge and any(event.kind == "ended" for event in update.events):
            posts = self._runtime.part(ChallengePosts)
            redrawing = posts.redraw(table.place.guild_id, SEVENS.challenge(table.challenge))
            self._background.start(redrawing, f"the challenge of table {table.id}")
        is_watched = interaction or audience.panels
        if is_watched and table.mode.is_private and is_finished(table) and not table.skill:
            self._background.start(self._add_skill(update), f"judging table {table.id}")
        return audience

    async def _add_skill(self, update: Update) -> None:
        with suppress(Refusal, Damaged):
            self.publish(await reviews.judge_match(self._app, update))

    def _spread(self, audience: Audience, but: Display | None = None) -> None:
        audience.panels = [panel for panel in audience.panels if panel.display is but or panel.is_alive]
        audience.drawn = {but}
        self.redraws.add(audience)

    def _redraw(self, audience: Audience, readers: Readers) -> None:
        public, drawn = audience.public, audience.drawn
        for panel in audience.panels:
            is_its_turn = readers is Readers.WATCHERS or (
                readers is Readers.AWAITED and audience.is_answer_due_from(panel.user_id)
            )
            if is_its_turn and panel.display not in drawn:
                drawn.add(panel.display)
                self._offer_panel(audience, panel)
        if (
            public
            and public not in drawn
            and (readers is Readers.PUBLIC or public in audience.telling_the_turn())
        ):
            drawn.add(public)
            if not self._posting.remove_if_unused(audience):
                self._displays.offer(public, audience.version, audience.table_screen(self._emojis.faces))

    def _offer_panel(self, audience: Audience, panel: Panel) -> None:
        self._displays.offer(
            panel.display, audience.version, audience.panel_screen(panel, self._emojis.faces)
        )

    def _seat(self, audience: Audience, new: Panel) -> Panel:
        panel, retired = audience.seat(new)
        panel.display.on_confirmed = partial(self._lost_time.note_shown, audience)
        for old in retired:
            self._displays.offer(
                old.display, audience.version, Screen(text=Look(old.language).say("panel-retired"))
            )
        return panel

    async def _write_ping(self, owed: Owed) -> Letter | None:
        ping = pings.OwedPing.of(owed)
        update = await gate.change(self._app, ping.table_id)
        table, audience = update.table, self._take_in(update)
        called = (each for each in update.panels.values() if each.hand.seat in ping.seats)
        players = tuple(each.player.user_id for each in called if each.player.pings)
        is_current = table.match.is_open and table.match.step <= ping.last_step
        if not (players and is_current and audience.has_bot and table.place.channel_id == owed.channel_id):
            return None

        async def remember(message_id: int) -> None:
            posted = Ping(owed.channel_id, message_id, ping.last_step)
            self.publish(await messages.remember_ping(self._app, table.id, posted))

        screen = ping_screen(audience.public_look(None), table, *players, has_started=ping.has_started)
        return Letter(screen, players, remember)

    async def _write_invitation(self, owed: Owed) -> Letter | None:
        """A lobby calls its guests as the answer to its host. If that failed, it is posted instead."""
        if self._app.one_at_a_time("posting table", owed.about[0]).locked():
            raise NotYet
        update = await opening.with_standing_calls(self._app, owed.about[0])
        if not (update.called and update.table.match.is_open and update.table.place.message_id is None):
            return None
        audience = self._take_in(update)
        screen = self._posting.screen(audience, update.called)
        return Letter(screen, on_arrival=partial(self._posting.move, audience, owed.channel_id))

    async def _table_failed(self, audience: Audience, code: int) -> None:
        if code == TOO_MANY_EDITS:
            await self._posting.in_channel(audience, audience.latest.table.place.channel_id)
        self._spread(audience)
