"""Every table of the database. Each is declared by its own feature, and a change needs a migration."""

from importlib import import_module

from bot.db.columns import metadata

__all__ = ["metadata"]

for _module in (
    "db.shards",
    *("core.store", "core.absences", "core.outbox", "core.sharing", "delivery.sync"),
    *("ledger.store.standings", "ledger.store.attempts", "ledger.challenges"),
    *("seahaven.store.games", "seahaven.store.steps", "seahaven.store.deals"),
    *("sevens.store.tables", "sevens.store.deals", "sevens.store.calls"),
    *("nights.store", "pages.store.daily_posts", "pages.store.privacy"),
):
    import_module(f"bot.{_module}")
