"""The messages that show one table, what each should show now, and the time lost until one does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.app import App
from bot.core.look import Look
from bot.core.screen import Screen
from bot.delivery import permissions
from bot.delivery.background import Background
from bot.delivery.clock import now
from bot.delivery.displays import UNKNOWN_MESSAGE, Display, Version
from bot.sevens.model import Update
from bot.sevens.screens.keypad import Opened
from bot.sevens.screens.panel import panel_screen, reading_screen, seatless_screen
from bot.sevens.screens.table import table_screen
from bot.sevens.service import gate
from engine.outages import Outage
from engine.sevens.coach import Hint

PANELS_PER_PLAYER = 2
"""A phone and a computer."""
MISSING_ACCESS, MISSING_PERMISSIONS = 50001, 50013

Faces = Mapping[str, str] | None

UNNOTICED_SECONDS = 3
_UNNOTICED_SHARE = 0.02
"""Of a long turn. Giving time back costs as much as a move, just when the bot is short of time."""
FROZEN_SECONDS = 60 * 60
"""How long a turn waits for a press, where nothing can show it until then."""
_TIMED = ("turn", "undo")


@dataclass(slots=True, eq=False)
class Panel:
    user_id: int
    language: str
    display: Display
    opened: Opened | Screen | None = None
    """A screen is a page that is being read, such as the scores. Only a press puts it away."""
    opened_at: tuple[int, bool] = (0, False)
    """When that was opened. A question closes at the next step, and `More` when the player is needed."""

    @property
    def is_alive(self) -> bool:
        return self.display.is_busy or self.display.can_be_edited


class Unseen(NamedTuple):
    """A turn that has not been shown to its player yet."""

    version: Version
    since: float


@dataclass(slots=True, eq=False)
class Audience:
    latest: Update
    public: Display | None = None
    panels: list[Panel] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """The permissions that the last press showed the bot to lack."""
    pressed_with_bot: bool | None = None
    """Whether the bot is there, by the presses. They know better than the stored place."""
    answered_in_private: set[int] = field(default_factory=set)
    """The players whose answers Discord hides from the others."""
    is_being_posted: bool = False
    turn: tuple[int, str | None] | None = None
    """The step, and what it waits for."""
    unseen: Unseen | None = None
    hints: dict[int, tuple[int, Hint]] = field(default_factory=dict)
    """Each player's hint, with the step that it was given at."""
    drawn: set[Display | None] = field(default_factory=set)
    """The messages that have been given the latest update."""

    @property
    def version(self) -> Version:
        return self.latest.table.id, self.latest.table.revision

    @property
    def has_bot(self) -> bool:
        return self.latest.table.place.has_bot if self.pressed_with_bot is None else self.pressed_with_bot

    @property
    def is_frozen(self) -> bool:
        """The table's token has expired where nothing else can edit it."""
        public = self.public
        return bool(public and not (self.has_bot or public.can_be_edited or public.fault == UNKNOWN_MESSAGE))

    def seat(self, new: Panel) -> tuple[Panel, list[Panel]]:
        """The panel on this message, and any that is now one too many: a page, or else the oldest hand."""
        panel = next((old for old in self.panels if old.display is new.display), new)
        panel.language = new.language
        others = (old for old in self.panels if old.user_id == new.user_id and old is not panel)
        own = [*sorted(others, key=lambda old: not isinstance(old.opened, Screen)), panel]
        self.panels = [old for old in self.panels if old.user_id != new.user_id] + own[-PANELS_PER_PLAYER:]
        return panel, own[:-PANELS_PER_PLAYER]

    def waits_for(self, user_id: int) -> bool:
        view = self.latest.panels.get(user_id)
        return view is not None and (view.on_turn or view.hand.seat in view.table.match.undo_voters)

    def is_answer_due_from(self, user_id: int) -> bool:
        """Whether the player has a card to play, a question to answer or the next round to deal."""
        view = self.latest.panels.get(user_id)
        return view is not None and (view.on_turn or view.must_answer or view.table.match.phase == "scored")

    def moment_for(self, user_id: int) -> tuple[int, bool]:
        """The step, and whether the player has a question to answer. Asking one makes no new step."""
        view = self.latest.panels.get(user_id)
        return self.latest.table.match.step, view is not None and view.must_answer

    def telling_the_turn(self) -> list[Display]:
        """The panels of those who are waited for, or else the table, as far as they can be edited."""
        own = [panel.display for panel in self.panels if self.waits_for(panel.user_id)]
        table = [self.public] if self.public and self.public.can_be_edited else []
        return [display for display in own if display.can_be_edited] or table

    def note_press(self, interaction: permissions.Interaction, *, is_refused: bool) -> bool:
        """Learn from a press what the bot can do in the table's channel, and say whether that is more now."""
        fault = self.public.fault if self.public else None
        was_held_back = bool(self.missing) or not self.has_bot
        # Whether a server added the bot along with its commands can take a refusal to find out.
        was_shut_out = not self.has_bot or is_refused or fault == MISSING_ACCESS
        self.pressed_with_bot = permissions.is_member(interaction) or (
            permissions.has_bot(interaction) and not was_shut_out
        )
        self.missing = permissions.missing(interaction) if self.has_bot else []
        is_freed = was_held_back and self.has_bot and not self.missing
        if is_freed and self.public and fault in (MISSING_ACCESS, MISSING_PERMISSIONS):
            self.public.fault = None
        return is_freed

    def public_look(self, faces: Faces) -> Look:
        return Look(self.latest.table.place.locale, self.latest.shared_style, faces)

    def table_screen(self, faces: Faces) -> Screen:
        return table_screen(self.public_look(faces), self.latest.table)

    def panel_screen(self, panel: Panel, faces: Faces) -> Screen:
        view = self.latest.panels.get(panel.user_id)
        look = Look(panel.language, view.player.style, faces) if view else Look(panel.language)
        if isinstance(panel.opened, Screen):
            return reading_screen(look, panel.opened, view) if view else panel.opened
        if view is None:
            return seatless_screen(look, self.latest.table, panel.user_id)
        step, (hinted_at, hint) = view.table.match.step, self.hints.get(panel.user_id, (None, None))
        if panel.opened and panel.opened_at != self.moment_for(panel.user_id):
            stays_open = panel.opened == "more" and not self.is_answer_due_from(panel.user_id)
            panel.opened = panel.opened if stays_open else None
        return panel_screen(
            look, view, hint if hinted_at == step else None, self._trouble(look), panel.opened
        )

    def _trouble(self, look: Look) -> str | None:
        fault = self.public.fault if self.public else None
        if self.missing:
            return permissions.complaint(look, self.missing)
        if fault is not None and not self.is_frozen and self.latest.table.match.is_open:
            return look.say("table-deleted" if fault == UNKNOWN_MESSAGE else "table-unreachable")
        return None


class LostTime:
    def __init__(self, app: App, background: Background, publish: Callable[[Update], None]) -> None:
        self._app, self._background, self._publish = app, background, publish

    def note_change(self, audience: Audience) -> None:
        match = audience.latest.table.match
        if (turn := (match.step, match.wait)) != audience.turn:
            audience.turn = turn
            audience.unseen = Unseen(audience.version, now()) if match.wait in _TIMED else None

    def note_shown(self, audience: Audience) -> None:
        if audience.unseen and not self.still_lost(audience):
            lost, audience.unseen = Outage(audience.unseen.since, now()), None
            turn_seconds = audience.latest.table.match.turn_seconds
            if lost.ended - lost.began > max(UNNOTICED_SECONDS, turn_seconds * _UNNOTICED_SHARE):
                self._give_back(audience, lost)

    def note_unanswered(self, audience: Audience, user_id: int) -> None:
        """The player reached for their hand and got nothing."""
        if audience.latest.table.match.wait in _TIMED and audience.waits_for(user_id):
            self._give_back(audience, Outage(now(), now(), afresh=True))

    def still_lost(self, audience: Audience) -> Outage | None:
        """The time so far, if the turn is still on its way to its player."""
        unseen = audience.unseen
        if not unseen:
            return None
        if displays := audience.telling_the_turn():
            is_on_its_way = any(display.confirmed < unseen.version for display in displays)
        else:
            is_on_its_way = audience.is_frozen and now() - unseen.since < FROZEN_SECONDS
        return Outage(unseen.since, now()) if is_on_its_way else None

    def _give_back(self, audience: Audience, lost: Outage) -> None:
        async def store(table_id: int) -> None:
            self._publish(await gate.apply(self._app, table_id, lost))

        table_id = audience.latest.table.id
        self._background.start(store(table_id), f"the lost time of table {table_id}")
