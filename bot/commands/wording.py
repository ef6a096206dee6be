"""The descriptions and choices of slash commands, from the locale files."""

from collections.abc import Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.ui.words import ENGLISH, language_of, say
from engine.seahaven.variants import VARIANTS
from engine.sevens.rules import HOUSES


def text(message: str) -> locale_str:
    return locale_str(say(ENGLISH, message), key=message)


def choices(values: Iterable[str], prefix: str = "") -> list[Choice[str]]:
    return [Choice(name=text(prefix + value), value=value) for value in values]


RULES, HOUSE_RULES = choices(VARIANTS, "rules-"), choices(HOUSES, "house-")


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContext[Any, Any]
    ) -> str | None:
        language, message = language_of(str(locale)), string.extras.get("key")
        return say(language, message) if message and language != ENGLISH else None
