"""What a forked bot need not load for itself."""

import bot.cli.run
import bot.client  # noqa: F401
from engine.seahaven import solver
from engine.sevens import ai

solver.warm_up()
ai.warm_up()
