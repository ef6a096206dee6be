"""/seahaven daily, and the days that it takes."""

import re
from contextlib import suppress
from datetime import date, timedelta

from discord.app_commands import Choice

from bot.commands.context import ButtonHandler, Context, Interaction
from bot.commands.seahaven import showing
from bot.commands.suggestions import MOST_SUGGESTED
from bot.services.app import Press
from bot.services.refusal import Refusal
from bot.services.seahaven import daily
from bot.ui.words import LANGUAGES, language_of, say

_DAYS_AGO = {"period-today": 0, "period-yesterday": 1}


def read_day(text: str, today: date) -> date:
    """The year comes first, since 01/02 is two different days. A suggestion's name goes on after a dot."""
    typed = text.partition("·")[0].strip().lower()
    for message, ago in _DAYS_AGO.items():
        if typed in {say(language, message).lower() for language in LANGUAGES}:
            return today - timedelta(ago)
    if found := re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)", typed):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise Refusal("bad-day", example=str(today - timedelta(1)))


async def past_days(interaction: Interaction, typed: str) -> list[Choice[str]]:
    app, language = interaction.client.runtime.app, language_of(str(interaction.locale))
    names = {day: str(day) for day in await daily.latest_past_days(app, 366)}
    if (yesterday := app.today() - timedelta(1)) in names:
        names[yesterday] += f" · {say(language, 'period-yesterday')}"
    fitting = [
        Choice(name=name, value=str(day))
        for day, name in names.items()
        if typed.strip().lower() in name.lower()
    ]
    return fitting[:MOST_SUGGESTED]


async def open_day(context: Context, day: str) -> None:
    app, today = context.app, context.app.today()
    await showing.post(
        context, await daily.open_day(app, context.caller, read_day(day, today) if day else None)
    )


async def _day_pressed(context: Context, press: Press) -> None:
    await open_day(context, press.argument)


BUTTONS: dict[str, ButtonHandler] = {"daily": _day_pressed}
