"""What Manage Server allows."""

from bot.model.settings import GuildDefaults
from bot.services import limits
from bot.services.app import App, Caller
from bot.services.refusal import Refusal
from bot.services.standings.leaderboards import Ranking
from bot.storage.settings import load_defaults, save_defaults
from bot.storage.standings import leaderboards


def require_manager(caller: Caller) -> None:
    """A server can open the command to other roles, and a button outlives a permission."""
    if not caller.is_manager:
        raise Refusal("managers-only")


async def set_defaults(app: App, caller: Caller, clock: int | None, target: int | None) -> GuildDefaults:
    require_manager(caller)
    limits.check_table_options(target, clock)
    changes = {name: value for name, value in {"clock": clock, "target": target}.items() if value is not None}
    async with app.database.writing() as connection:
        if changes:
            await save_defaults(connection, caller.guild_id, changes)
        return await load_defaults(connection, caller.guild_id)


async def reset_leaderboard(app: App, caller: Caller, ranking: Ranking) -> None:
    require_manager(caller)
    async with app.database.writing() as connection:
        await leaderboards.reset(connection, caller.guild_id, ranking.kind, ranking.rules)
