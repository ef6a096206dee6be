"""/sevens and the buttons of its tables and panels."""

from bot.commands import nights
from bot.commands.context import ButtonHandler
from bot.commands.sevens import leaving, playing, slash
from bot.commands.sevens.leaving import end_table
from bot.commands.sevens.slash import MOST_LISTED, Clock, Sevens, Target

__all__ = ["BUTTONS", "MOST_LISTED", "NIGHT_BUTTONS", "Clock", "Sevens", "Target", "end_table"]

BUTTONS: dict[str, ButtonHandler] = slash.BUTTONS | playing.BUTTONS | leaving.BUTTONS
NIGHT_BUTTONS = nights.BUTTONS
