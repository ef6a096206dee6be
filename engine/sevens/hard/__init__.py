"""Hard: guess the hidden hands, play every card out in them, and keep the card that does best."""

from engine import compiled_cache

compiled_cache.watch_imports()
