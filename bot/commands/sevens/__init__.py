"""/sevens and the buttons of its tables and panels."""

from bot.commands.sevens import leaving, lobby, playing, slash
from bot.commands.sevens.slash import Sevens

__all__ = ["BUTTONS", "Sevens"]

BUTTONS = slash.BUTTONS | lobby.BUTTONS | playing.BUTTONS | leaving.BUTTONS
