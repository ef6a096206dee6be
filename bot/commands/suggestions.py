"""What an option suggests while it is typed."""

import re

from discord.app_commands import Choice

from bot.commands.context import Interaction
from bot.services.limits import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.services.nights import times
from bot.ui.look import UNITS, Look, span
from bot.ui.words import language_of

_USUAL_CLOCKS = (30, 60, 90, 5 * 60, UNITS["hours"], 12 * UNITS["hours"], UNITS["days"], LONGEST_CLOCK, 0)
_USUAL_ZONES = [
    *(f"Europe/{city}" for city in ("Copenhagen", "Oslo", "London", "Berlin")),
    *(f"America/{city}" for city in ("New_York", "Chicago", "Los_Angeles")),
    "Australia/Sydney",
    "UTC",
]
MOST_SUGGESTED = 25


async def clocks(interaction: Interaction, typed: str) -> list[Choice[int]]:
    """A number is offered in every unit, seconds first, so that Enter gives what was typed."""
    look, number = _look(interaction), re.match(r"\s*(\d{1,6})\s*(\D*)$", str(typed))
    usual = [Choice(name=_clock_name(look, each), value=each) for each in _USUAL_CLOCKS]
    if not number:
        return usual
    lengths = dict.fromkeys(int(number[1]) * length for length in sorted(UNITS.values()))
    allowed = [each for each in lengths if each == 0 or SHORTEST_CLOCK <= each <= LONGEST_CLOCK]
    found = [Choice(name=_clock_name(look, each), value=each) for each in allowed]
    return [each for each in found if f" {number[2].strip().lower()}" in each.name] or found or usual


async def zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    names = times.zones_like(typed) if typed.strip() else _USUAL_ZONES
    return [Choice(name=name.replace("_", " "), value=name) for name in names[:MOST_SUGGESTED]]


def _clock_name(look: Look, seconds: int) -> str:
    return span(look, seconds) if seconds else look.say("lobby-no-clock").rstrip(".")


def _look(interaction: Interaction) -> Look:
    return Look(language_of(str(interaction.locale)))
