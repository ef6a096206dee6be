"""/sevens and the buttons of its tables and panels."""

from bot.commands.sevens import leaving, playing, slash
from bot.commands.sevens.slash import Sevens

__all__ = ["BUTTONS", "Sevens"]

BUTTONS = slash.BUTTONS | playing.BUTTONS | leaving.BUTTONS
