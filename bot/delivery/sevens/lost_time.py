"""Gives a player back the time in which Discord did not show them their turn."""

from collections.abc import Callable

from bot.delivery.background import Background
from bot.delivery.sevens.audience import Audience, Unseen
from bot.delivery.wall_clock import now
from bot.services.app import App
from bot.services.sevens import waking
from bot.services.sevens.views import Update
from engine.sevens.match.commands import Outage

UNNOTICED_SECONDS = 3
_UNNOTICED_SHARE = 0.02
"""Of a long turn. Giving time back costs as much as a move, just when the bot is short of time."""
FROZEN_SECONDS = 60 * 60
"""How long a turn waits for a press, where nothing can show it until then."""
_TIMED = ("turn", "undo")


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
            self._publish(await waking.give_back(self._app, table_id, lost))

        table_id = audience.latest.table.id
        self._background.start(store(table_id), f"the lost time of table {table_id}")
