import itertools
from types import SimpleNamespace

import pytest


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    """The same Sevens deals and daily deals on every run."""
    counter = itertools.count()
    secrets = SimpleNamespace(token_hex=lambda: f"known-seed-{next(counter)}")
    monkeypatch.setattr("bot.services.sevens.lobby.secrets", secrets)
    monkeypatch.setattr("bot.services.seahaven.daily.secrets", secrets)
    for module in ("planning", "stages", "gate"):
        monkeypatch.setattr(f"bot.services.nights.{module}.secrets", secrets)
