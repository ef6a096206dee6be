"""The compiled searches behind `engine.seahaven.solver`."""

from engine import compiled_cache

compiled_cache.watch_imports()
