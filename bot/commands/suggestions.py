"""What an option suggests while it is typed."""

import re

from discord.app_commands import Choice

from bot.commands.context import Interaction
from bot.model import zones
from bot.services.limits import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.services.nights import planning, times
from bot.ui.look import UNITS, Look, span
from bot.ui.screen import dotted
from bot.ui.times import spelled_out
from bot.ui.words import language_of

_USUAL_CLOCKS = (30, 60, 90, 5 * 60, UNITS["hours"], 12 * UNITS["hours"], UNITS["days"], LONGEST_CLOCK, 0)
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


async def time_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    language = _look(interaction).language
    return [
        Choice(name=dotted(*dict.fromkeys((zones.name_of(zone, language), zone))), value=zone)
        for zone in zones.like(typed)[:MOST_SUGGESTED]
    ]


async def moments(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """Each reading of what is typed. Its value has only that one."""
    app, look = interaction.client.runtime.app, _look(interaction)
    zone = zones.find(str(interaction.namespace.timezone or "")) or await planning.zone_of(
        app, interaction.guild_id or 0
    )

    def choice(reading: times.Reading) -> Choice[str]:
        name, local = spelled_out(look, reading.moment, reading.zone or "UTC"), reading.on_the_clock
        return Choice(name=name, value=f"{local:%Y-%m-%d %H:%M} {reading.zone}" if local else typed)

    return [*map(choice, times.readings(typed.strip() or str(times.USUAL_TIME), zone, app.now()))]


def _clock_name(look: Look, seconds: int) -> str:
    return span(look, seconds) if seconds else look.say("lobby-no-clock").rstrip(".")


def _look(interaction: Interaction) -> Look:
    return Look(language_of(str(interaction.locale)))
