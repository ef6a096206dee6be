"""Sends a table's updates to its messages: the presser's first, then the player on turn, then the rest."""

import logging
from functools import partial

import discord

from bot.delivery import permissions
from bot.delivery.background import Background
from bot.delivery.channels import Channels
from bot.delivery.displays import MOST_REMEMBERED, Display, Displays
from bot.delivery.emojis import CardEmojis
from bot.delivery.messages import SEND_ERRORS
from bot.delivery.reply import Reply, describe
from bot.delivery.tables import pings
from bot.delivery.tables.audience import Audience, Panel
from bot.delivery.tables.opponents import Opponents
from bot.delivery.tables.watchers import Watchers
from bot.services.app import App
from bot.services.recent import Recent
from bot.services.sevens import tables
from bot.services.sevens.views import Update
from bot.ui.look import Look
from bot.ui.screen import Screen
from engine.sevens.coach import Hint

log = logging.getLogger(__name__)

Interaction = discord.Interaction[discord.Client]

TOO_MANY_EDITS = 30046


class TableScreens:
    def __init__(
        self, app: App, displays: Displays, channels: Channels, emojis: CardEmojis, background: Background
    ) -> None:
        self._app, self._displays, self._channels = app, displays, channels
        self._emojis, self._background = emojis, background
        self._audiences: Recent[Audience] = Recent(app.now, MOST_REMEMBERED)
        self._watchers = Watchers(background, self._redraw)
        self._opponents = Opponents(app, background, self.publish)

    def publish(self, update: Update) -> None:
        """Bring every message of the table up to date, each on its own."""
        self._spread(self._take_in(update))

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
        *,
        shows_more: bool = False,
    ) -> None:
        """Redraw the table or panel that was pressed, and publish to the rest."""
        assert interaction.message is not None
        audience = self._take_in(await self._opponents.with_quick_answer(update), interaction)
        display = self._displays.pressed(interaction.message)
        if display.channel_id is None:
            panel = self._seat(audience, Panel(interaction.user.id, language, display))
            panel.more_at = audience.latest.table.match.step if shows_more else None
            screen = audience.panel_screen(panel, self._emojis.faces)
        else:
            screen = audience.table_screen(self._emojis.faces)
        self._spread(audience, but=display)
        await self._displays.answer(reply, display, audience.version, screen)
        if display.channel_id and update.table.place.message_id is None:
            await self._move(audience, display.channel_id, display.message_id)

    async def open_panel(self, reply: Reply, interaction: Interaction, language: str, update: Update) -> None:
        audience = self._take_in(await self._opponents.with_quick_answer(update), interaction)
        self._spread(audience)
        panel = Panel(interaction.user.id, language, Display(0, None))
        version, screen = audience.version, audience.panel_screen(panel, self._emojis.faces)
        panel.display = self._displays.adopt(await reply.send(screen), None, version, screen)
        # Someone may have moved while it was on its way.
        self._offer_panel(audience, self._seat(audience, panel))

    async def post(self, reply: Reply, channel_id: int, update: Update) -> None:
        """Put the table at the bottom of a channel, in place of its earlier message."""
        audience = self._take_in(await self._opponents.with_quick_answer(update))
        version, screen = audience.version, audience.table_screen(self._emojis.faces)
        token = await reply.send(screen, private=False)
        self._displays.adopt(token, channel_id, version, screen)
        await self._move(audience, channel_id, token.message_id)

    def _take_in(self, update: Update, interaction: Interaction | None = None) -> Audience:
        """Do all that an update asks for, other than redrawing."""
        table = update.table
        audience = self._audiences.use(table.id, lambda: Audience(update))
        if table.revision >= audience.latest.table.revision:
            audience.latest = update
        place = audience.latest.table.place
        if place.message_id is not None:
            audience.public = self._displays.get(place.message_id, place.channel_id)
            audience.public.on_fault = partial(self._table_failed, audience)
        if interaction and interaction.channel_id == place.channel_id:
            audience.note_permissions(permissions.missing(interaction))
        for ping in update.spent_pings:
            self._channels.delete_later(ping.channel_id, ping.message_id)
        if (call := pings.called_by(update)) and not audience.ping_is_refused:
            self._background.start(self._ping(audience, update, call), f"the ping of table {table.id}")
        self._opponents.prompt(update)
        return audience

    def _spread(self, audience: Audience, but: Display | None = None) -> None:
        audience.panels = [panel for panel in audience.panels if panel.display is but or panel.is_alive]
        for panel in audience.panels:
            if panel.display is not but and audience.is_on_turn(panel):
                self._offer_panel(audience, panel)
        audience.drawn = {but, *(panel.display for panel in audience.panels if audience.is_on_turn(panel))}
        self._watchers.catch_up(audience)

    def _redraw(self, audience: Audience) -> None:
        if audience.public and audience.public not in audience.drawn:
            self._displays.offer(audience.public, audience.version, audience.table_screen(self._emojis.faces))
        for panel in audience.panels:
            if panel.display not in audience.drawn:
                self._offer_panel(audience, panel)

    def _offer_panel(self, audience: Audience, panel: Panel) -> None:
        self._displays.offer(
            panel.display, audience.version, audience.panel_screen(panel, self._emojis.faces)
        )

    def _seat(self, audience: Audience, new: Panel) -> Panel:
        panel, retired = audience.seat(new)
        for old in retired:
            self._displays.offer(
                old.display, audience.version, Screen(text=Look(old.language).say("panel-retired"))
            )
        return panel

    async def _ping(self, audience: Audience, update: Update, call: pings.Call) -> None:
        if ping := await pings.send(self._channels, audience, update, call):
            self.publish(await tables.remember_ping(self._app, update.table.id, ping))

    async def _table_failed(self, audience: Audience, code: int) -> None:
        table = audience.latest.table
        if code == TOO_MANY_EDITS:
            try:
                message_id = await self._channels.post(
                    table.place.channel_id, audience.table_screen(self._emojis.faces)
                )
            except SEND_ERRORS as error:
                log.warning("Table %d could not be posted again: %s", table.id, describe(error))
            else:
                await self._move(audience, table.place.channel_id, message_id)
        self._spread(audience)

    async def _move(self, audience: Audience, channel_id: int, message_id: int) -> None:
        moved, before = await tables.place(self._app, audience.latest.table.id, channel_id, message_id)
        self.publish(moved)
        if before.message_id and before.message_id != message_id:
            self._channels.delete_later(before.channel_id, before.message_id)
