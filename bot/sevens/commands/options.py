"""The options of a table, which `/sevens start` and a server's defaults share."""

import re
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Transformer

from bot.core.look import LANGUAGES, UNITS, Look, span
from bot.delivery.context import Interaction
from bot.delivery.options import choices, look_of
from bot.sevens import model
from bot.sevens.model import LONGEST_CLOCK, SHORTEST_CLOCK
from engine.sevens.rules import HOUSES, TABLE_SIZES

_USUAL_CLOCKS = (30, 60, 90, 5 * 60, UNITS["hours"], 12 * UNITS["hours"], UNITS["days"], LONGEST_CLOCK, 0)
_AMOUNT = re.compile(r"(\d{1,3}(?:[,.\s]?\d{3})?)\s*(\D*)")
"""Each language groups thousands in its own way."""
_UNREADABLE = -1
"""It is refused like any other clock that is out of range."""

Target = app_commands.Range[int, model.LOWEST_TARGET, model.HIGHEST_TARGET]
Rounds = app_commands.Range[int, 1, model.MOST_ROUNDS]
Seats = app_commands.Range[int, TABLE_SIZES[0], TABLE_SIZES[-1]]
HOUSE_RULES = choices(HOUSES, "house-")


class Seconds(Transformer[Any]):
    """A clock, such as `90` or `5 minutes`. Discord would refuse words in an integer option."""

    async def transform(self, interaction: Interaction, value: str, /) -> int:
        return next(iter(_lengths(value)), _UNREADABLE)


Clock = app_commands.Transform[int, Seconds]


async def suggest_clocks(interaction: Interaction, typed: str) -> list[Choice[str]]:
    """A number is offered in every unit, seconds first, so that Enter gives what was typed."""
    look = look_of(interaction)
    allowed = [each for each in _lengths(typed) if each == 0 or SHORTEST_CLOCK <= each <= LONGEST_CLOCK]
    return [Choice(name=_clock_name(look, each), value=str(each)) for each in allowed or _USUAL_CLOCKS]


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
