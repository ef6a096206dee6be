"""Messages in the reader's language. Each folder in locales/ is named for a Discord locale."""

import logging
from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

LOCALES = Path(__file__).parents[1] / "locales"
LANGUAGES = frozenset(path.parent.name for path in LOCALES.glob("*/*.ftl"))
ENGLISH = "en"


@cache
def language_of(locale: str) -> str:
    return next((name for name in (locale, locale.partition("-")[0]) if name in LANGUAGES), ENGLISH)


@lru_cache(4096)
def say(language: str, message: str, /, **details: str | float) -> str:
    bundle = _bundle(language if _bundle(language).has_message(message) else ENGLISH)
    pattern = bundle.get_message(message).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, details)
    if errors:
        log.error("The message %s (%s) is faulty: %s", message, language, errors)
    return str(text)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for path in (LOCALES / language).glob("*.ftl"):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
