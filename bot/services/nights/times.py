"""Times and time zones as people type them, in English, Danish and Norwegian."""

import re
import unicodedata
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.services.refusal import Refusal
from engine.sevens.night.state import Weekly

MOST_DAYS_AHEAD = 60
LONGEST_TEXT = 60
_LAST_DAY = date(9000, 1, 1)
_SAME_EVENING = 3 * 60 * 60

_WEEKDAYS = (
    ("monday", "mandag"),
    ("tuesday", "tirsdag"),
    ("wednesday", "onsdag"),
    ("thursday", "torsdag"),
    ("friday", "fredag"),
    ("saturday", "lørdag"),
    ("sunday", "søndag"),
)
_DAYS_AHEAD = {
    **dict.fromkeys(("today", "tonight", "idag", "iaften", "ikveld"), 0),
    **dict.fromkeys(("tomorrow", "imorgen"), 1),
}
_EVENINGS = ("tonight", "iaften", "ikveld")
_UNITS = {
    60: ("minutes", "mins", "minutter"),
    3600: ("hours", "hrs", "timer"),
    86400: ("days", "dager"),
}
_NAMED_TIMES = {"noon": "12:00", "midnight": "24:00", "midnat": "24:00", "midnatt": "24:00"}
_FILLERS = re.compile(r"\b(?:at|on|this|next|på|klokken|klokka)\b|\bkl\.?|o.?clock|[,@]")
_DATE = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)t?")
_CLOCK = re.compile(r"(?<![\d:.])(\d\d?)(?:[:.h ]?(\d\d)(?::00)?|(?<=\d\d)h)? ?(?:([ap])\.?m?\.?)?(?![\w:])")
_AMOUNT = r"(\d+(?:[.,]\d+)?) ?([a-z]*)"


def weekly_like(moment: float, zone: str | None) -> Weekly:
    if zone is None:
        raise Refusal("needs-zone")
    local = datetime.fromtimestamp(moment, ZoneInfo(zone))
    return Weekly(zone, local.weekday(), local.hour, local.minute)


def next_weekly(weekly: Weekly, after: float) -> float:
    """The next start: the same time on the local clock, whatever daylight saving has done to it."""
    return _next(after + _SAME_EVENING, weekly.zone, time(weekly.hour, weekly.minute), weekly.weekday)


def read_time(text: str, zone: str | None, now: float) -> float:
    """The next such moment. A time of day needs a zone."""
    if len(text) > LONGEST_TEXT:
        raise Refusal("bad-time")
    words = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    if stamp := re.fullmatch(r"<t:(\d{1,12})(?::\w)?>", words):
        moment = float(stamp[1])
    elif seconds := _seconds(words):
        moment = now + seconds
    else:
        moment = _on_the_clock(words, zone, now)
    if moment <= now:
        raise Refusal("time-has-passed")
    if moment > now + MOST_DAYS_AHEAD * 86400:
        raise Refusal("time-too-far", days=MOST_DAYS_AHEAD)
    return moment


def read_zone(text: str) -> str:
    """Find a zone by its name or its city, in any case, or by its whole hours from UTC."""
    typed = _plain(text)
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-])0?(\d\d?)(?::?00)?", typed):
        # These names have the opposite sign to what people mean.
        typed = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"
    found = _zones().get(typed) or next(
        (zone for name, zone in _zones().items() if name.endswith(f"/{typed}")), None
    )
    if found is None:
        raise Refusal("bad-zone")
    return found


def zones_like(text: str) -> list[str]:
    """The zones whose names hold the text. Those whose city begins with it come first."""
    typed = _plain(text)
    names = [name for name in _zones() if typed in name and not name.startswith("etc/")]
    return [
        _zones()[name] for name in sorted(names, key=lambda name: not name.split("/")[-1].startswith(typed))
    ]


def _plain(name: str) -> str:
    return " ".join(name.replace("_", " ").lower().split())


@cache
def _zones() -> dict[str, str]:
    """Every zone by its plain name, except bare ones such as EST, which ignore daylight saving."""
    return {_plain(zone): zone for zone in sorted(available_timezones()) if "/" in zone or zone == "UTC"}


def _seconds(words: str) -> float | None:
    """The length of a wait such as `in 30m`, `2 hours` or `in 1h30`."""
    words = re.sub(r"\b(?:an?|en) (?=[a-z])", "1 ", re.sub(r" (?:and|og) ", " ", words))
    parts = re.fullmatch(rf"(in |om |\+)?{_AMOUNT}(?: ?{_AMOUNT})?", words)
    # Without `in`, 20 and 20h30 are times of day.
    if not parts or not (parts[1] or parts[5] or (parts[3] not in ("", "h") and not parts[4])):
        return None
    total = 0.0
    for amount, unit in ((parts[2], parts[3] or "m"), (parts[4] or "0", parts[5] or "m")):
        lengths = [length for length, names in _UNITS.items() if any(each.startswith(unit) for each in names)]
        if not lengths:
            return None
        total += float(amount.replace(",", ".")) * lengths[0]
    return total


def _on_the_clock(words: str, zone: str | None, now: float) -> float:
    dated = _DATE.search(words)
    words = _FILLERS.sub(" ", _DATE.sub(" ", words, count=1))
    words = " ".join(_NAMED_TIMES.get(word, word) for word in words.split())
    if not (clock := _CLOCK.search(words)):
        raise Refusal("bad-time")
    day = re.sub(r"[ .]", "", words[: clock.start()] + words[clock.end() :])
    weekday = _weekday(day)
    if day and weekday is None and day not in _DAYS_AHEAD:
        raise Refusal("bad-time")
    try:
        hour = _hour(int(clock[1]), clock[3], is_evening=day in _EVENINGS)
        # Midnight is the end of the day that is named.
        days_later, at = hour // 24, time(hour % 24, int(clock[2] or 0))
        on = date(*map(int, dated.groups())) if dated else None
    except ValueError:
        raise Refusal("bad-time") from None
    if zone is None:
        raise Refusal("needs-zone")
    if on is None and day in _DAYS_AHEAD:
        on = datetime.fromtimestamp(now, ZoneInfo(zone)).date() + timedelta(_DAYS_AHEAD[day])
    if on:
        return datetime.combine(min(on, _LAST_DAY) + timedelta(days_later), at, ZoneInfo(zone)).timestamp()
    return _next(now, zone, at, None if weekday is None else (weekday + days_later) % 7)


def _weekday(word: str) -> int | None:
    matches = (day for day, names in enumerate(_WEEKDAYS) if any(name.startswith(word) for name in names))
    return next(matches, None) if len(word) >= 3 else None


def _hour(hour: int, half: str | None, *, is_evening: bool) -> int:
    """The hour of the day, from 0 to 24. The latter is the midnight at the day's end."""
    if hour > 24 or (half and not 1 <= hour <= 12):
        raise ValueError("no such hour")
    if is_evening and hour in (0, 12):
        return 24
    return hour % 12 + 12 * (half != "a") if half or (is_evening and hour < 12) else hour


def _next(after: float, zone: str, at: time, weekday: int | None) -> float:
    today = datetime.fromtimestamp(after, ZoneInfo(zone)).date()
    days = (today + timedelta(ahead) for ahead in range(15))
    moments = (datetime.combine(day, at, ZoneInfo(zone)) for day in days if weekday in (None, day.weekday()))
    return next(each.timestamp() for each in moments if each.timestamp() > after)
