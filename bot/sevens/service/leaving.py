"""Leaving a table, and ending a match before its target."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from bot.core.app import App, Caller
from bot.core.presses import Press, Refusal
from bot.sevens.model import OPEN, TableView, Update
from bot.sevens.service import gate
from bot.sevens.service.draft import Draft, table_view
from bot.sevens.service.opening import require_lobby
from bot.sevens.store import tables
from engine.sevens.match.commands import End, Forget, Leave, Withdraw
from engine.sevens.match.counting import Verdict, verdict
from engine.sevens.match.state import Ended
from engine.sevens.ratings import Rating

WayOut: TypeAlias = Literal["leave", "end"]


@dataclass(frozen=True, slots=True)
class Prospect:
    """What leaving or ending would mean just now."""

    table: TableView
    action: WayOut
    cost: Verdict | Literal["lobby", "waiting", "daily", "challenge"]
    staller: int | None = None
    """Another seat, which would be rated as last."""


class CostChanged(Refusal):
    def __init__(self) -> None:
        super().__init__("question-outdated")


async def prospect(app: App, caller: Caller, table_id: int, action: WayOut) -> Prospect:
    loaded = await gate.load(app, table_id)
    await _refuse_a_rival(app, caller, table_id, action)
    draft = gate.caught_up(app, loaded.table, loaded.players)
    return _prospect(draft, _gone(draft, caller, action), caller, action)


async def go(app: App, caller: Caller, table_id: int, action: WayOut, agreed_cost: str) -> Update:
    """Leave or end a match, unless that now costs something else than the caller was told."""

    def decide(draft: Draft) -> Draft:
        after = _gone(draft, caller, action)
        if _prospect(draft, after, caller, action).cost != agreed_cost:
            raise CostChanged
        return after

    await _refuse_a_rival(app, caller, table_id, action)
    return await gate.change(app, table_id, decide)


async def leave_lobby(app: App, caller: Caller, press: Press) -> Update:
    """Leave before the start. A press that comes just after the start is refused, and costs no match."""

    def decide(draft: Draft) -> Draft:
        require_lobby(draft)
        return _stand_up(draft, caller)

    return await gate.change(app, press.game_id, decide)


def ended_by(draft: Draft, caller: Caller) -> Draft:
    is_near = draft.table.place.guild_id == caller.guild_id
    if not (caller.user_id in draft.match.members if draft.table.mode.is_private else is_near):
        raise Refusal("game-gone")
    return draft.apply(End(caller.user_id, caller.is_manager))


async def forget(app: App, user_id: int, table_id: int, strength: Rating) -> Update:
    def decide(draft: Draft) -> Draft:
        index, seat = draft.match.stakes.get(user_id, (0, None))
        draft = draft.apply(Forget(user_id))
        if (
            draft.match.is_open
            and draft.match.round
            and seat
            and not (seat.taken_from or draft.table.at_night)
        ):
            return draft.noting(strengths={**draft.table.strengths, index: strength})
        return draft

    return await gate.change(app, table_id, decide)


async def lose_channel(app: App, guild_id: int, channel_id: int) -> list[Update]:
    """Call off the matches of a channel that is gone, so that they cost nobody. A night sees to its own."""

    def call_off(draft: Draft) -> Draft:
        is_there = draft.table.place.channel_id == channel_id and draft.table.mode is OPEN
        return draft.apply(End(0, is_manager=True)) if is_there else draft

    found = await app.database.read(tables.shelf.open_in_guild, guild_id)
    return [
        await gate.change(app, each.id, call_off) for each in found if each.place.channel_id == channel_id
    ]


async def _refuse_a_rival(app: App, caller: Caller, table_id: int, action: WayOut) -> None:
    """A manager who plays in a night could keep a lead, or spoil another's, by ending one of its tables."""
    if action == "end" and caller.is_manager and (night := (await gate.load(app, table_id)).table.at_night):
        is_a_rival = await app.database.read(tables.has_sat_at_night, night.night_id, caller.user_id)
        if is_a_rival:
            raise Refusal("night-player-ends")


def _gone(draft: Draft, caller: Caller, action: WayOut) -> Draft:
    return _stand_up(draft, caller) if action == "leave" else ended_by(draft, caller)


def _prospect(before: Draft, after: Draft, caller: Caller, action: WayOut) -> Prospect:
    table, match = table_view(before.table), after.match
    own = next((index for index, seat in enumerate(match.seats) if seat.player == caller.user_id), None)
    if action == "leave" and before.match.is_waiting(caller.user_id):
        return Prospect(table, action, "waiting")
    if match.round is None:
        return Prospect(table, action, "lobby")
    if table.day:
        return Prospect(table, action, "daily")
    if table.challenge and before.table.was_played and not table.is_repeat:
        return Prospect(table, action, "challenge")
    if match.rules.counts_for_night and (action == "leave" or match.penalties):
        return Prospect(table, action, "stage" if action == "end" and own is None else "forfeited")
    if action == "leave" and own is not None and match.seats[own].taken_from:
        return Prospect(table, action, "took-over")
    if action == "leave" or not isinstance(match.phase, Ended):
        return Prospect(table, action, "walked-out" if match.rules.rated else "unrated")
    staller = match.phase.outcome.staller
    return Prospect(
        table, action, verdict(match, own), staller if staller != own and match.rules.rated else None
    )


def _stand_up(draft: Draft, caller: Caller) -> Draft:
    if not draft.match.is_open:
        raise Refusal("rule-table-closed")
    is_waiting = draft.match.is_waiting(caller.user_id)
    return draft.apply(Withdraw(caller.user_id) if is_waiting else Leave(draft.seat_of(caller)))
