"""The new messages of a night: its reminder and its result. Each is marked as made before it is sent."""

from dataclasses import dataclass, replace

from bot.model.nights import Announcement, StoredNight
from bot.services.app import App
from bot.services.nights import gate
from bot.services.nights.gate import NightUpdate
from bot.storage import nights
from bot.storage.settings import load_players


@dataclass(frozen=True, slots=True)
class Due:
    kind: Announcement
    stored: StoredNight
    hidden: frozenset[int]
    """Those whom it must not name."""
    pinged: tuple[int, ...]
    following: StoredNight | None


async def take(app: App, night_id: int) -> Due | None:
    """The announcement that is owed. Of all who ask, in any process, only one gets it."""
    owed: list[Announcement | None] = []

    def claim(stored: StoredNight) -> StoredNight:
        owed.append(stored.owed)
        return replace(stored, owed=None)

    stored = (await gate.change(app, night_id, note=claim)).stored
    return await worded(app, stored, kind) if (kind := owed[-1]) else None


async def worded(app: App, stored: StoredNight, kind: Announcement) -> Due:
    async with app.database.reading() as connection:
        players = await load_players(connection, stored.night.known)
        following = await nights.load(connection, stored.following_id) if stored.following_id else None
    hidden = frozenset(each for each, player in players.items() if player.hidden)
    willing = (each.player for each in stored.night.entrants if players[each.player].pings)
    pinged = tuple(each for each in willing if kind == "reminder" and each not in hidden)
    return Due(kind, stored, hidden, pinged, following)


async def put_back(app: App, due: Due) -> None:
    """Discord could not be reached, so the night's next look tries again."""
    await gate.change(app, due.stored.id, note=lambda stored: replace(stored, owed=stored.owed or due.kind))


async def note_message(app: App, night_id: int, kind: Announcement, message_id: int | None) -> NightUpdate:
    def noted(stored: StoredNight) -> StoredNight:
        return (
            replace(stored, result_id=message_id)
            if kind == "result"
            else replace(stored, reminder_id=message_id)
        )

    return await gate.change(app, night_id, note=noted)
