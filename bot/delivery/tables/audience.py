"""The messages that show one table, and what each of them should show now."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.delivery import permissions
from bot.delivery.displays import UNKNOWN_MESSAGE, Display, Version
from bot.delivery.wall_clock import now
from bot.services.sevens.views import Update
from bot.ui.look import Look
from bot.ui.panel import panel_screen
from bot.ui.screen import Screen
from bot.ui.table import table_screen
from engine.sevens.coach import Hint

PANELS_PER_PLAYER = 2
"""A phone and a computer."""
MISSING_ACCESS, MISSING_PERMISSIONS = 50001, 50013

Faces = Mapping[str, str] | None


@dataclass(slots=True, eq=False)
class Panel:
    user_id: int
    language: str
    display: Display
    more_at: int | None = None
    """The step at which `More` was opened."""

    @property
    def is_alive(self) -> bool:
        display = self.display
        return display.is_busy or (
            display.fault is None and display.token is not None and now() < display.token.expires
        )


@dataclass(slots=True, eq=False)
class Audience:
    latest: Update
    public: Display | None = None
    panels: list[Panel] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """The permissions that the last press showed the bot to lack."""
    hints: dict[int, tuple[int, Hint]] = field(default_factory=dict)
    """By player, with the step that it was given at."""
    ping_is_refused: bool = False
    drawn: set[Display | None] = field(default_factory=set)
    """The messages that were given the latest update ahead of the rest."""

    @property
    def version(self) -> Version:
        return self.latest.table.id, self.latest.table.revision

    def seat(self, new: Panel) -> tuple[Panel, list[Panel]]:
        """The panel on this message, and the player's oldest one if it is now one too many."""
        panel = next((old for old in self.panels if old.display is new.display), new)
        panel.language = new.language
        own = [*(old for old in self.panels if old.user_id == new.user_id and old is not panel), panel]
        self.panels = [old for old in self.panels if old.user_id != new.user_id] + own[-PANELS_PER_PLAYER:]
        return panel, own[:-PANELS_PER_PLAYER]

    def is_on_turn(self, panel: Panel) -> bool:
        view = self.latest.panels.get(panel.user_id)
        return view is not None and (view.on_turn or view.hand.seat in view.table.match.undo_voters)

    def note_permissions(self, missing: list[str]) -> None:
        if self.missing and not missing:
            self.ping_is_refused = False
            if self.public and self.public.fault in (MISSING_ACCESS, MISSING_PERMISSIONS):
                self.public.fault = None
        self.missing = missing

    def public_look(self, faces: Faces) -> Look:
        return Look(self.latest.table.place.locale, self.latest.shared_style, faces)

    def table_screen(self, faces: Faces) -> Screen:
        return table_screen(self.public_look(faces), self.latest.table)

    def panel_screen(self, panel: Panel, faces: Faces) -> Screen:
        view = self.latest.panels.get(panel.user_id)
        if view is None:
            return Screen(text=Look(panel.language).say("you-left"))
        look = Look(panel.language, view.player.style, faces)
        step, (hinted_at, hint) = view.table.match.step, self.hints.get(panel.user_id, (None, None))
        return panel_screen(
            look,
            view,
            hint if hinted_at == step else None,
            self._trouble(look),
            shows_more=panel.more_at == step,
        )

    def _trouble(self, look: Look) -> str | None:
        fault = self.public.fault if self.public else None
        if self.missing:
            return permissions.complaint(look, self.missing)
        if fault in (MISSING_ACCESS, MISSING_PERMISSIONS):
            return permissions.complaint(look, ["view_channel", "send_messages", "embed_links"])
        if fault is not None and self.latest.table.match.is_open:
            return look.say("table-deleted" if fault == UNKNOWN_MESSAGE else "table-unreachable")
        return None
