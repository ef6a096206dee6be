"""The database's tables. A change needs a migration. Times are Unix seconds; guild 0 is direct messages."""

from bot.storage.schema import common, days, nights, seahaven, sevens
from bot.storage.schema.columns import metadata

__all__ = ["common", "days", "metadata", "nights", "seahaven", "sevens"]
