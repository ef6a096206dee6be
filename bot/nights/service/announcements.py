"""The messages that a night owes its channel: its own, its reminder, and its result or that it is off."""

from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.core import outbox
from bot.core import store as core_store
from bot.core.app import App
from bot.core.outbox import Owed
from bot.core.store import load_players
from bot.nights import store
from bot.nights.model import Announcement, Due, StoredNight
from engine.sevens.match.clock import DAY
from engine.sevens.night import course
from engine.sevens.night.state import Night, Over, SignUp

OWN_MESSAGE = "night"
RESULT_SECONDS = 3 * DAY


def caused_by(before: Night, night: Night) -> Announcement | None:
    was, phase = before.phase, night.phase
    if isinstance(was, SignUp) and isinstance(phase, SignUp):
        return "reminder" if phase.has_reminded and not was.has_reminded else None
    if not (before.is_open and isinstance(phase, Over)):
        return None
    are_people_waiting = isinstance(was, SignUp) and night.entrants and phase.reason != "idle"
    has_petered_out = phase.stops_weeks and phase.reason != "ended"
    return "result" if night.scores or are_people_waiting or has_petered_out else None


async def owe(connection: AsyncConnection, stored: StoredNight, kind: str, due_at: float) -> None:
    deadline = max(course.deadline(stored.night) or 0, due_at)
    expires_at = deadline if kind == "reminder" else deadline + RESULT_SECONDS
    place, about = stored.place, (stored.id, stored.revision)
    await outbox.add(connection, Owed(kind, about, place.guild_id, place.channel_id, due_at, expires_at))


async def as_shown(connection: AsyncConnection, stored: StoredNight) -> StoredNight:
    """The night with each name as it is now on its server. A hidden player has none."""
    night = stored.night
    players = await load_players(connection, night.known)
    current = await core_store.names_of(connection, stored.place.guild_id, night.known)

    def name(player: int | None, joined_as: str) -> str:
        return "" if player is None or players[player].hidden else current.get(player, joined_as)

    entrants = tuple(replace(each, name=name(each.player, each.name)) for each in night.entrants)
    organiser = name(night.organiser, night.organiser_name)
    return replace(stored, night=replace(night, entrants=entrants, organiser_name=organiser))


async def worded(app: App, stored: StoredNight, kind: Announcement) -> Due:
    """A night that was played pings nobody with its result."""
    async with app.database.reading() as connection:
        players = await load_players(connection, stored.night.known)
        following = await store.shelf.load(connection, stored.following_id) if stored.following_id else None
    waiting = () if stored.night.scores else (players[each.player] for each in stored.night.entrants)
    return Due(
        kind, stored, tuple(each.user_id for each in waiting if each.pings and not each.hidden), following
    )
