"""Sevenhaven's Discord bot. `create_bot` is the only public name in this package."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.client import Sevenhaven

__all__ = ["create_bot"]


def create_bot(database_url: str) -> "Sevenhaven":
    """The unconnected client. It migrates the database and syncs its commands when it starts."""
    # Imported late, so that `sevenhaven deal` need not load discord.py.
    from bot.client import Sevenhaven

    return Sevenhaven(database_url)
