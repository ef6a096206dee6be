"""/seahaven and the buttons of its boards."""

from bot.commands.seahaven import daily, playing, reviews, slash
from bot.commands.seahaven.slash import Seahaven

__all__ = ["BUTTONS", "Seahaven"]

BUTTONS = slash.BUTTONS | playing.BUTTONS | daily.BUTTONS | reviews.BUTTONS
