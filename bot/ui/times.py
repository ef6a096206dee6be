"""Times on a named clock, in words. Everywhere else Discord shows each reader their own."""

from datetime import datetime, time

from babel.dates import format_datetime, get_day_names

from bot.model import zones
from bot.ui.look import Look
from engine.sevens.night.state import Weekly


def spelled_out(look: Look, moment: float, zone: str) -> str:
    """As "Friday 15 January 20:00, Copenhagen", which `at` can read back."""
    local = datetime.fromtimestamp(moment, zones.clock_of(zone)).replace(tzinfo=None)
    words = format_datetime(local, look.say("time-pattern"), locale=look.language)
    return f"{words}, {zones.name_of(zone, look.language)}"


def every_week(look: Look, weekly: Weekly) -> str:
    day = get_day_names(locale=look.language)[weekly.weekday]
    return look.say(
        "night-weekly", day=day, time=every_day(look, time(weekly.hour, weekly.minute), weekly.zone)
    )


def every_day(look: Look, at: time, zone: str) -> str:
    return f"{at:%H:%M}, {zones.name_of(zone, look.language)}"
