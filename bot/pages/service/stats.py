"""A player's statistics on one server."""

from dataclasses import dataclass

from bot.core import store as core_store
from bot.core.app import App, Caller
from bot.core.presses import Refusal
from bot.core.settings import note_name
from bot.core.store import load_players
from bot.ledger.days import Streak
from bot.ledger.kinds import (
    DAILY,
    DAILY_SEVENS,
    KINDS,
    SEAHAVEN,
    SEVENS,
    STARS,
    Rivalry,
    SeahavenRecord,
    SevensRecord,
    Tally,
)
from bot.ledger.stars import week_of
from bot.ledger.store import attempts, standings
from bot.pages.store import history
from bot.seahaven.store import games
from bot.sevens.store import tables
from engine.seahaven.game.modes import Ladder
from engine.seahaven.variants import VARIANTS

RECENT_GAMES = 200
"""Of each kind. What /stats works out from games, it works out from no more than these."""


@dataclass(frozen=True, kw_only=True)
class Stats:
    user_id: int
    name: str
    sevens: SevensRecord
    ratings: list[int]
    week_stars: int
    star_streak: Streak
    ladder: Ladder | None
    best_sevens_streak: int
    others: dict[str, Tally]
    """By kind: the leaderboards that have no lines of their own in /stats."""
    seahaven: dict[str, SeahavenRecord]
    streak: Streak
    over_par: list[int]
    """Of the wins without help among the player's `RECENT_GAMES`, oldest first."""
    is_on_a_server: bool
    is_hidden: bool
    may_be_shared: bool
    rivalry: Rivalry | None
    """The reader's record against the player, unless they are one and the same."""
    is_reader_hidden: bool
    is_in_a_group: bool = False
    """A chat between people counts as a server in all but name."""


async def stats_of(app: App, caller: Caller, user_id: int, name: str | None) -> Stats:
    """A button does not tell the player's name, so without one it is the name on their results."""
    guild, is_own = caller.guild_id, user_id == caller.user_id
    if not is_own and not guild:
        raise Refusal("servers-only")
    if name := caller.name if is_own else name:
        await note_name(app, guild, user_id, name)
    async with app.database.reading() as connection:
        players = await load_players(connection, {user_id, caller.user_id})
        is_hidden = players[user_id].hidden
        if is_hidden and not is_own:
            raise Refusal("stats-hidden")
        stored_name = await core_store.name_of(connection, guild, user_id)
        if not (name := name or stored_name):
            raise Refusal("nothing-to-share")
        deals = {
            each: await standings.load(connection, guild, SEAHAVEN.all_time(each), user_id)
            for each in VARIANTS
        }
        others = {
            name: await standings.load(connection, guild, kind.all_time(), user_id)
            for name, kind in KINDS.items()
            if kind not in (SEVENS, SEAHAVEN, DAILY, STARS)
        }
        sevens_days = await attempts.streak(connection, user_id, DAILY_SEVENS.name, app.today())
        puzzles = await games.ladder_of(connection, user_id)
        return Stats(
            user_id=user_id,
            name=name,
            sevens=await standings.load(connection, guild, SEVENS.all_time(), user_id),
            ratings=await tables.rating_history(connection, guild, user_id, RECENT_GAMES),
            week_stars=(await standings.load(connection, guild, week_of(app.today()), user_id)).stars,
            star_streak=await attempts.streak(connection, user_id, STARS.name, app.today()),
            ladder=puzzles.game.mode if puzzles and isinstance(puzzles.game.mode, Ladder) else None,
            best_sevens_streak=sevens_days.best,
            others={name: record for name, record in others.items() if record.order_key is not None},
            seahaven={variant: record for variant, record in deals.items() if record.played},
            streak=await attempts.streak(connection, user_id, DAILY.name, app.today()),
            over_par=await history.moves_over_par(connection, guild, user_id, RECENT_GAMES),
            is_on_a_server=bool(guild),
            is_hidden=is_hidden,
            may_be_shared=bool(guild and stored_name) and not is_hidden,
            rivalry=None
            if is_own
            else await tables.between(connection, guild, caller.user_id, user_id, RECENT_GAMES),
            is_reader_hidden=players[caller.user_id].hidden,
            is_in_a_group=guild < 0,
        )
