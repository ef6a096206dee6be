"""The words of slash commands, and what their shared options suggest."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.core import zones
from bot.core.look import ENGLISH, Look, language_of, say
from bot.core.screen import dotted
from bot.delivery.context import Interaction

MOST_SUGGESTED = 25


def text(message: str) -> locale_str:
    return locale_str(say(ENGLISH, message), key=message)


def choices(values: Iterable[str], prefix: str = "") -> list[Choice[str]]:
    return [Choice(name=text(prefix + value), value=value) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContext[Any, Any]
    ) -> str | None:
        language, message = language_of(str(locale)), string.extras.get("key")
        return say(language, message) if message and language != ENGLISH else None


async def time_zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    language = look_of(interaction).language
    return [
        Choice(name=dotted(*dict.fromkeys((zones.name_of(zone, language), zone))), value=zone)
        for zone in zones.like(typed)[:MOST_SUGGESTED]
    ]


def look_of(interaction: Interaction) -> Look:
    return Look(language_of(str(interaction.locale)))
