"""What a forked bot need not load for itself."""

import bot.cli.run
import bot.client  # noqa: F401
from engine.sevens import ai

ai.warm_up()
