"""How one reader wants things shown: in a language from locales/, and in a style of cards."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from babel import Locale
from babel.dates import format_datetime
from fluent.runtime import FluentBundle, FluentResource

from bot.core import zones
from bot.core.model import Style
from bot.core.names import plain
from bot.core.presses import Refusal
from engine.cards import DECK, Card, label, suit

log = logging.getLogger(__name__)

LOCALES = Path(__file__).parents[1] / "locales"
LANGUAGES = frozenset(path.parent.name for path in LOCALES.glob("*/*.ftl"))
ENGLISH = "en"

UNITS = {"days": 24 * 60 * 60, "hours": 60 * 60, "minutes": 60, "seconds": 1}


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


@dataclass(frozen=True, slots=True)
class Look:
    language: str
    style: Style = "text"
    emojis: Mapping[str, str] | None = None

    @property
    def faces(self) -> Mapping[str, str] | None:
        """The card emojis, if they are wanted and there."""
        return self.emojis if self.style == "cards" else None

    def say(self, message: str, /, **details: str | float) -> str:
        return say(self.language, message, **details)

    def stars(self, count: int) -> str:
        return self.say("stars-in-words" if self.style == "words" else "stars-count", count=count)

    def decimal(self, number: float) -> str:
        return self.say("decimal", number=round(number, 1))

    def place_here(self, rank: int, players: int) -> str:
        form = Locale.parse(self.language).ordinal_form(rank)
        return self.say("place-here", rank=str(rank), form=form, count=players)

    def card_label(self, card: Card) -> str:
        if self.style == "words":
            return self.say("card-name", rank=self.rank_name(card), suit=self.suit_name(suit(card)))
        return label(card)

    def rank_name(self, card: Card) -> str:
        return self.say(f"rank-{card[0]}")

    def suit_name(self, suit: str) -> str:
        return self.say(f"suit-{suit}")

    def card(self, card: Card | None) -> str:
        """A card in a sentence, as it looks on the board."""
        if card is None:
            return ""
        if faces := self.faces:
            return faces[card]
        return self.card_label(card) if self.style == "words" else f"`{label(card)}`"

    def cards(self, cards: Iterable[Card]) -> str:
        if faces := self.faces:
            return "".join(faces[card] for card in cards)
        if self.style == "words":
            return ", ".join(map(self.card, cards))
        return " ".join(f"`{' '.join(map(label, same))}`" for _, same in groupby(cards, suit))

    def refusal(self, refusal: Refusal) -> str:
        def worded(detail: str, value: str | int) -> str | int:
            if detail == "name":
                return plain(str(value))
            return self._card_in_message(str(value)) if value in DECK else value

        return self.say(refusal.reason, **{key: worded(key, value) for key, value in refusal.details.items()})

    def _card_in_message(self, card: Card) -> str:
        return self.card(card) if self.faces or suit(card) in "CS" else self.card_label(card)


def duration(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    return f"{hours}:{rest // 60:02}:{rest % 60:02}" if hours else f"{rest // 60}:{rest % 60:02}"


def countdown(deadline: float) -> str:
    """Each reader's Discord keeps this up to date in their own language."""
    return f"<t:{int(deadline)}:R>"


def deadline(time: float, allowed: float) -> str:
    """A countdown with its time beside it, since a phone can stop counting. `allowed` is the whole wait."""
    style = "T" if allowed < 10 * 60 else "t" if allowed <= 12 * 60 * 60 else "f"
    return f"{countdown(time)} (<t:{int(time)}:{style}>)"


def span(look: Look, seconds: int) -> str:
    """A length of time in words, in the largest unit that divides it."""
    unit = next(unit for unit, length in UNITS.items() if seconds % length == 0)
    return look.say(f"span-{unit}", count=seconds // UNITS[unit])


def forget_names() -> None:
    """Empty the caches that hold people's names, which cannot be searched for one."""
    say.cache_clear()
    plain.cache_clear()


def spelled_out(look: Look, moment: float, zone: str) -> str:
    """As "Friday 15 January 20:00, Copenhagen", which the option `at` of a night can read back."""
    local = datetime.fromtimestamp(moment, zones.clock_of(zone)).replace(tzinfo=None)
    words = format_datetime(local, look.say("time-pattern"), locale=look.language)
    return f"{words}, {zones.name_of(zone, look.language)}"


def every_day(look: Look, at: time, zone: str) -> str:
    return f"{at:%H:%M}, {zones.name_of(zone, look.language)}"
