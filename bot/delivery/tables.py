"""Keeps a Sevens table and its players' panels up to date."""

import logging
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.delivery import permissions
from bot.delivery.background import Background
from bot.delivery.displays import UNKNOWN_MESSAGE, Display, Displays, Version
from bot.delivery.emojis import CardEmojis
from bot.delivery.messages import SEND_ERRORS, message_parts
from bot.delivery.pace import Pace
from bot.delivery.reply import Reply, describe
from bot.delivery.wall_clock import now
from bot.services.app import App
from bot.services.recent import Recent
from bot.services.sevens import tables
from bot.services.sevens.views import Update
from bot.storage.table import Ping
from bot.ui.look import Look, countdown
from bot.ui.panel import panel_screen
from bot.ui.screen import Screen
from bot.ui.table import table_screen
from engine.sevens.coach import Hint

log = logging.getLogger(__name__)

PANELS_PER_PLAYER = 2
"""A phone and a computer."""
TOO_MANY_EDITS, MISSING_ACCESS, MISSING_PERMISSIONS = 30046, 50001, 50013


@dataclass(slots=True)
class _Panel:
    user_id: int
    language: str
    display: Display
    hint: tuple[int, Hint] | None = None
    """With the step that it was given at."""


@dataclass(slots=True)
class _Audience:
    latest: Update
    panels: list[_Panel] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """The permissions that the last press showed the bot to lack."""
    ping_is_refused: bool = False


class TableScreens:
    def __init__(
        self,
        client: discord.Client,
        app: App,
        displays: Displays,
        emojis: CardEmojis,
        background: Background,
        pace: Pace,
    ) -> None:
        self._client, self._app, self._displays = client, app, displays
        self._emojis, self._background, self._pace = emojis, background, pace
        self._audiences: Recent[_Audience] = Recent(now, 200_000)

    def publish(self, update: Update, but: Display | None = None) -> None:
        """Bring every message of the table up to date, each on its own."""
        audience = self._audience(update)
        if ping := update.spent_ping:
            self._delete_later(ping.channel_id, ping.message_id)
        latest = audience.latest
        if (public := self._public_display(latest)) and public is not but:
            self._displays.offer(public, _version(latest), self._table_screen(latest))
        audience.panels = [
            panel for panel in audience.panels if panel.display is but or _is_alive(panel.display)
        ]
        for panel in audience.panels:
            if panel.display is not but:
                self._displays.offer(panel.display, _version(latest), self._panel_screen(audience, panel))

    async def answer(
        self,
        reply: Reply,
        interaction: discord.Interaction[discord.Client],
        language: str,
        update: Update,
        hint: Hint | None = None,
    ) -> None:
        """Redraw the table or panel that was pressed, and publish to the rest."""
        assert interaction.message is not None
        audience, display = self._audience(update), self._displays.pressed(interaction.message)
        self._note_permissions(audience, interaction)
        if display.channel_id is None:
            panel = self._seat_panel(audience, _Panel(interaction.user.id, language, display))
            panel.hint = (update.table.step, hint) if hint else panel.hint
            screen = self._panel_screen(audience, panel)
        else:
            screen = self._table_screen(audience.latest)
        self.publish(update, but=display)
        await self._displays.answer(reply, display, _version(audience.latest), screen)
        if display.channel_id and update.table.message_id is None:
            await self._move(update, display.channel_id, display.message_id)

    async def open_panel(
        self, reply: Reply, interaction: discord.Interaction[discord.Client], language: str, update: Update
    ) -> None:
        audience, panel = self._audience(update), _Panel(interaction.user.id, language, Display(0, None))
        self._note_permissions(audience, interaction)
        self.publish(update)
        version, screen = _version(audience.latest), self._panel_screen(audience, panel)
        panel.display = self._displays.adopt(await reply.send(screen), None, version, screen)
        self._seat_panel(audience, panel)
        # Someone may have moved while it was on its way.
        self._displays.offer(panel.display, _version(audience.latest), self._panel_screen(audience, panel))

    async def post(self, reply: Reply, channel_id: int, update: Update) -> None:
        """Put the table at the bottom of a channel, in place of its earlier message."""
        screen = self._table_screen(update)
        token = await reply.send(screen, private=False)
        self._displays.adopt(token, channel_id, _version(update), screen)
        await self._move(update, channel_id, token.message_id)

    async def remind(self, update: Update) -> None:
        table, audience = update.table, self._audience(update)
        user_id = table.seats[table.current.round.turn].user_id
        if not user_id or not update.players[user_id].pings or audience.ping_is_refused:
            return
        text = self._public_look(update).say(
            "ping", who=f"<@{user_id}>", when=countdown(int(table.clock.deadline or 0))
        )
        only_them = discord.AllowedMentions(everyone=False, roles=False, users=[discord.Object(user_id)])
        await self._pace.wait()
        try:
            message = await self._client.get_partial_messageable(table.channel_id).send(
                text, allowed_mentions=only_them
            )
        except SEND_ERRORS as error:
            log.warning("Table %d could not ping: %s", table.id, describe(error))
            audience.ping_is_refused = isinstance(error, discord.Forbidden | discord.NotFound)
            return
        ping = Ping(channel_id=table.channel_id, message_id=message.id, step=table.step)
        self.publish(await tables.remember_ping(self._app, table.id, ping))

    def _audience(self, update: Update) -> _Audience:
        audience = self._audiences.use(update.table.id, lambda: _Audience(update))
        if update.table.revision >= audience.latest.table.revision:
            audience.latest = update
        return audience

    def _seat_panel(self, audience: _Audience, new: _Panel) -> _Panel:
        panel = next((old for old in audience.panels if old.display is new.display), new)
        panel.language = new.language
        own = [old for old in audience.panels if old.user_id == new.user_id and old is not panel]
        others = [old for old in audience.panels if old.user_id != new.user_id]
        audience.panels = others + [*own, panel][-PANELS_PER_PLAYER:]
        return panel

    def _note_permissions(
        self, audience: _Audience, interaction: discord.Interaction[discord.Client]
    ) -> None:
        if interaction.channel_id != audience.latest.table.channel_id:
            return
        missing, public = permissions.missing(interaction), self._public_display(audience.latest)
        if audience.missing and not missing:
            audience.ping_is_refused = False
            if public and public.fault in (MISSING_ACCESS, MISSING_PERMISSIONS):
                public.fault = None
        audience.missing = missing

    def _public_display(self, update: Update) -> Display | None:
        table = update.table
        if table.message_id is None:
            return None
        display = self._displays.get(table.message_id, table.channel_id)
        display.on_fault = partial(self._table_failed, table.id)
        return display

    def _public_look(self, update: Update) -> Look:
        return Look(update.table.locale, update.shared_style, self._emojis.faces)

    def _table_screen(self, update: Update) -> Screen:
        return table_screen(self._public_look(update), update.public)

    def _panel_screen(self, audience: _Audience, panel: _Panel) -> Screen:
        view = audience.latest.panel_of(panel.user_id)
        if view is None:
            return Screen(text=Look(panel.language).say("you-left"))
        look = Look(panel.language, view.style, self._emojis.faces)
        hint = panel.hint[1] if panel.hint and panel.hint[0] == view.table.step else None
        return panel_screen(look, view, hint, self._trouble(look, audience))

    def _trouble(self, look: Look, audience: _Audience) -> str | None:
        public = self._public_display(audience.latest)
        fault = public.fault if public else None
        if audience.missing:
            return permissions.complaint(look, audience.missing)
        if fault in (MISSING_ACCESS, MISSING_PERMISSIONS):
            return permissions.complaint(look, ["view_channel", "send_messages", "embed_links"])
        if fault is not None and audience.latest.table.is_open:
            return look.say("table-deleted" if fault == UNKNOWN_MESSAGE else "table-unreachable")
        return None

    async def _table_failed(self, table_id: int, code: int) -> None:
        if not (audience := self._audiences.get(table_id)):
            return
        update = audience.latest
        if code == TOO_MANY_EDITS:
            channel = self._client.get_partial_messageable(update.table.channel_id)
            await self._pace.wait()
            try:
                message = await channel.send(**await message_parts(self._table_screen(update), editing=False))
            except SEND_ERRORS as error:
                log.warning("Table %d could not be posted again: %s", table_id, describe(error))
            else:
                await self._move(update, channel.id, message.id)
        self.publish(Update(update.table, update.players))

    async def _move(self, update: Update, channel_id: int, message_id: int) -> None:
        moved, before = await tables.place(self._app, update.table.id, channel_id, message_id)
        self.publish(moved)
        if before:
            self._delete_later(*before)

    def _delete_later(self, channel_id: int, message_id: int) -> None:
        async def delete() -> None:
            await self._pace.wait()
            try:
                await (
                    self._client.get_partial_messageable(channel_id).get_partial_message(message_id).delete()
                )
            except SEND_ERRORS as error:
                log.info("Message %d was not deleted: %s", message_id, describe(error))

        self._background.start(delete(), f"deleting message {message_id}")


def _version(update: Update) -> Version:
    return update.table.id, update.table.revision


def _is_alive(display: Display) -> bool:
    return display.is_busy or (
        display.fault is None and display.token is not None and now() < display.token.expires
    )
