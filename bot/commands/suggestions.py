"""What an option suggests while it is typed.

After a paste or a change of channel, clients send a suggestion's name instead of its value. So every name
must read back as its value.
"""

import re
from typing import Any

from discord.app_commands import Choice, Transformer

from bot.commands.context import Interaction
from bot.model import zones
from bot.services.limits import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.services.nights import planning, times
from bot.ui.look import UNITS, Look, span
from bot.ui.screen import dotted
from bot.ui.times import spelled_out
from bot.ui.words import LANGUAGES, language_of

_USUAL_CLOCKS = (30, 60, 90, 5 * 60, UNITS["hours"], 12 * UNITS["hours"], UNITS["days"], LONGEST_CLOCK, 0)
_AMOUNT = re.compile(r"(\d{1,3}(?:[,.\s]?\d{3})?)\s*(\D*)")
"""Each language groups thousands in its own way."""
_UNREADABLE = -1
"""It is refused like any other clock that is out of range."""
MOST_SUGGESTED = 25


class Seconds(Transformer[Any]):
    """A clock, such as `90` or `5 minutes`. Discord would refuse words in an integer option."""

    async def transform(self, interaction: Interaction, value: str, /) -> int:
        return next(iter(_lengths(value)), _UNREADABLE)


async def clocks(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """A number is offered in every unit, seconds first, so that Enter gives what was typed."""
    look = _look(interaction)
    allowed = [each for each in _lengths(typed) if each == 0 or SHORTEST_CLOCK <= each <= LONGEST_CLOCK]
    return [Choice(name=_clock_name(look, each), value=str(each)) for each in allowed or _USUAL_CLOCKS]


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
        if local:
            return Choice(name=name, value=f"{local:%Y-%m-%d %H:%M} {reading.zone}")
        # A wait has no zone of its own, and can end in the hour that the clocks repeat.
        return Choice(name=dotted(name, typed)[-times.LONGEST_TEXT :], value=typed)

    return [*map(choice, times.readings(typed.strip() or str(times.USUAL_TIME), zone, app.now()))]


def _lengths(typed: str) -> list[int]:
    """The seconds that a text can mean in any language, the fewest first."""
    # Until a client has the newest commands, it sends a number.
    text, looks = str(typed).strip().lower(), [*map(Look, LANGUAGES)]
    if any(text == _clock_name(look, 0).lower() for look in looks):
        return [0]
    if not (found := _AMOUNT.fullmatch(text)):
        return []
    number = int(re.sub(r"\D", "", found[1]))
    units = (unit for unit in UNITS.values() if any(f" {found[2]}" in span(look, 2 * unit) for look in looks))
    return sorted({number * unit for unit in units})


def _clock_name(look: Look, seconds: int) -> str:
    return span(look, seconds) if seconds else look.say("lobby-no-clock").rstrip(".")


def _look(interaction: Interaction) -> Look:
    return Look(language_of(str(interaction.locale)))
