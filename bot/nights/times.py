"""Times as people type them, in English, Danish and Norwegian."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

from babel import Locale

from bot.core import zones
from bot.core.presses import Refusal
from engine.sevens.night.state import Weekly

MOST_DAYS_AHEAD = 60
LONGEST_TEXT = 100
USUAL_TIME = time(20)
"""Suggested for a day that is typed without a time."""
_LAST_DAY = date(9000, 1, 1)
_SAME_EVENING = 3 * 60 * 60
_NIGHT_ENDS = 6

_EVENINGS = ("tonight", "iaften", "ikveld", "inat", "inatt")
_DAYS_AHEAD = dict.fromkeys(("today", "idag", *_EVENINGS), 0) | dict.fromkeys(("tomorrow", "imorgen"), 1)
_EVENING = re.compile(r"\b(?<!\bi )(?:in |om )?(?:evening|night|aften(?:en)?|kveld(?:en)?)\b")
_WEEKLY = re.compile(
    r"\b(?:weekly|ugentligt?|ukentlig|(?:every|each|hver) (?:week|uge|uke))\b"
    r"|\b(?:(?:every|each|hver|om) )?(?P<days>\w{3,6}da[yg])(?:s|er?)\b"
    r"|\b(?:every|each|hver|om(?= \w+dagen)) (?!even|night|aften|kveld)(?P<day>[^\W\d]{3,}?)(?:en)?\b"
)
_UNITS = {
    60: ("minutes", "mins", "minutter"),
    900: ("quarters", "kvarterer"),
    3600: ("hours", "hrs", "timer"),
    86400: ("days", "dager"),
    7 * 86400: ("weeks", "uger", "uker"),
}
_NUMBERS = {
    1: "an?|one|[eé]n|ett?",
    2: "two|to",
    3: "three|tre",
    4: "four|fire",
    5: "five|fem",
    6: "six|seks",
    10: "ten|ti",
    15: "fifteen|femten",
    20: "twenty|tyve|tjue",
    30: "thirty|tredive|tretti",
    1.5: "halvanden|halvannen",
}
_FRACTIONS = {
    r"(\d+) ([a-z]+ )?(?:and|og) 1 hal[fv]\b ?": r"\1.5 \2",
    r"(?:\b1 )?hal[fv](?: 1)?[ -]?(?=[a-z])": "0.5 ",
    r"(?<=in )quarter": "1 quarter",
    r"(quarters?)(?: of 1)? hour": r"\1",
}
_NAMED_TIMES = {"noon": "12:00", "midnight": "24:00", "midnat": "24:00", "midnatt": "24:00"}
_FILLERS = re.compile(r"\b(?:at|on|this|the|of|den|på|klokken|klokka)\b|\bkl\.?|o.?clock|[,@]")
_NEXT = re.compile(r"\b(?:next|næste|neste)\b")
_YEAR_FIRST = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)t?")
_IN_NUMBERS = re.compile(r"(?<![\d:.])(\d\d?)([/.])(\d\d?)(?:[/.-](\d{4}|\d\d(?![\d:])))?\.?(?![\d:])")
_MONTH, _YEAR = r"(?P<month>[^\W\d]{3,})\.?", r"(?: (?P<year>2\d{3})(?= \S))?"
_WITH_MONTH = (
    re.compile(rf"(?<![\d:.])(?P<day>\d\d?)(?:st|nd|rd|th|\.)? ?{_MONTH}{_YEAR}"),
    re.compile(rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?(?![\w:.]){_YEAR}"),
)
_CLOCK = re.compile(r"(?<![\d:.])(\d\d?)(?:[:.h ]?(\d\d)(?::00)?|(?<=\d\d)h)? ?(?:([ap])\.?m?\.?)?(?![\w:])")
_AMOUNT = r"(\d+(?:[.,]\d+)?) ?([a-z]*)"


class Reading(NamedTuple):
    """One thing that a text can mean."""

    moment: float
    zone: str | None
    on_the_clock: datetime | None = None
    """As it was typed, which the clocks may skip on that day. A wait has none."""
    is_guess: bool = False
    """It is suggested, but never taken unasked: the evening for `8:30`, or the usual time for a bare day."""
    is_weekly: bool = False


def read_time(text: str, zone: str | None, now: float) -> Reading:
    """The plainest reading. A time of day needs a zone, which may follow it in the text."""
    found = [each for each in _all_readings(text, zone, now) if not each.is_guess]
    if not found:
        raise Refusal("time-of-day-missing")
    if possible := [each for each in found if _is_possible(each, now)]:
        return possible[0]
    raise (
        Refusal("time-has-passed")
        if found[0].moment <= now
        else Refusal("time-too-far", days=MOST_DAYS_AHEAD)
    )


def readings(text: str, zone: str | None, now: float) -> list[Reading]:
    """Every time that the text can mean, the plainest first."""
    with suppress(Refusal):
        by_moment = {each.moment: each for each in reversed(_all_readings(text, zone, now))}
        return [each for each in reversed(by_moment.values()) if _is_possible(each, now)]
    return []


def weekly_like(first: Reading) -> Weekly:
    if first.zone is None:
        raise Refusal("needs-zone")
    local = first.on_the_clock or datetime.fromtimestamp(first.moment, zones.clock_of(first.zone))
    return Weekly(first.zone, local.weekday(), local.hour, local.minute)


def next_weekly(weekly: Weekly, after: float) -> float:
    """The next start: the same time on the local clock, whatever daylight saving has done to it."""
    at = time(weekly.hour, weekly.minute)
    return _next_on_the_clock(after + _SAME_EVENING, weekly.zone, at, weekly.weekday).timestamp()


def _next_on_the_clock(after: float, zone: str, at: time, weekday: int | None = None) -> datetime:
    clock = zones.clock_of(zone)
    days = (datetime.fromtimestamp(after, clock).date() + timedelta(ahead) for ahead in range(15))
    moments = (datetime.combine(day, at, clock) for day in days if weekday in (None, day.weekday()))
    return next(each for each in moments if each.timestamp() > after)


def _is_possible(reading: Reading, now: float) -> bool:
    return now < reading.moment <= now + MOST_DAYS_AHEAD * 86400


def _all_readings(text: str, zone: str | None, now: float) -> list[Reading]:
    if len(text) > LONGEST_TEXT:
        raise Refusal("bad-time")
    # The name of a suggested wait ends with what was typed, after a dot.
    words = " ".join(unicodedata.normalize("NFKC", text.rpartition("·")[2]).lower().split())
    if stamp := re.fullmatch(r"<t:(\d{1,12})(?::\w)?>", words):
        return [Reading(float(stamp[1]), zone)]
    if seconds := _seconds(words):
        return [Reading(now + seconds, zone)]
    words, zone = _without_zone(words, zone)
    words, is_weekly = _WEEKLY.subn(r"\g<days>\g<day>", words)
    words = " ".join(_NAMED_TIMES.get(word, word) for word in _FILLERS.sub(" ", words).split())
    today = datetime.fromtimestamp(now, zones.clock_of(zone or "UTC")).date()
    found: list[Reading] = []
    faults = []
    for day, rest in _dates(words, today, is_month_first=bool(zone and zone.startswith("America/"))):
        try:
            found += _on_the_clock(rest, day, zone or "UTC", now)
        except Refusal as refusal:
            faults.append(refusal)
    if not found:
        raise max(faults, key=lambda each: each.reason != "bad-time")
    if zone is None:
        raise Refusal("needs-zone")
    return [each._replace(is_weekly=bool(is_weekly)) for each in found]


def _seconds(words: str) -> float | None:
    """The length of a wait such as `in 30m`, `2 hours`, `in 1h30` or `in half an hour`."""
    for number, spelled in _NUMBERS.items():
        words = re.sub(rf"\b(?:{spelled}) (?=[a-z\d])", f"{number} ", words)
    for fraction, in_digits in _FRACTIONS.items():
        words = re.sub(fraction, in_digits, words)
    words = re.sub(r" (?:and|og) ", " ", words).strip()
    parts = re.fullmatch(rf"(in |om |\+)?{_AMOUNT}(?: ?{_AMOUNT})?", words)
    # Without `in`, 20, 20h and 20h30 are times of day.
    is_a_clock = parts and (not parts[3] or (parts[3] == "h" and len(parts[2]) == 2) or parts[4])
    if not parts or not (parts[1] or parts[5] or not is_a_clock):
        return None
    total = 0.0
    for amount, unit in ((parts[2], parts[3] or "m"), (parts[4] or "0", parts[5] or "m")):
        lengths = [length for length, names in _UNITS.items() if any(each.startswith(unit) for each in names)]
        if not lengths:
            return None
        if re.search(r"[.,]\d{3}", amount):
            raise Refusal("unclear-number")
        total += float(amount.replace(",", ".")) * lengths[0]
    return total


def _without_zone(words: str, zone: str | None) -> tuple[str, str | None]:
    """Take a zone off the end of the text, if one stands there."""
    for gap in re.finditer(r" (?:in |i |\()?(?=[^\W\d])", words):
        before, place = words[: gap.start()], words[gap.end() :].rstrip(")")
        # "Man" is a place only after a comma. Otherwise it is short for mandag.
        is_a_date = _number_of("days", place) is not None or _number_of("months", place)
        if re.search(r"\d|noon|midn", before) and (before.endswith(",") or not is_a_date):
            if named := zones.find(place) or zones.find(re.sub(r"[ -](?:time|tid)$", "", place)):
                return before, named
            if zones.is_ambiguous(place):
                raise Refusal("several-zones")
    return words, zone


def _dates(words: str, today: date, *, is_month_first: bool) -> Iterator[tuple[date | None, str]]:
    """Each date that the text may hold, or none, with the rest of the text."""

    def dated(found: re.Match[str], year: str | None, month: int, day: int) -> Iterator[tuple[date, str]]:
        years = [int(year) + 2000 * (len(year) == 2)] if year else [today.year, today.year + 1]
        for each in years:
            with suppress(ValueError):
                if (on := date(each, month, day)) >= today - timedelta(MOST_DAYS_AHEAD) or year:
                    yield on, f"{words[: found.start()]} {words[found.end() :]}"
                    return

    yield None, words
    if found := _YEAR_FIRST.search(words):
        yield from dated(found, found[1], int(found[2]), int(found[3]))
        return
    for found in _IN_NUMBERS.finditer(words):
        orders = [(int(found[3]), int(found[1])), (int(found[1]), int(found[3]))]
        for month, day in orders[:1] if found[2] == "." else orders[::-1] if is_month_first else orders:
            yield from dated(found, found[4], month, day)
    for pattern in _WITH_MONTH:
        for found in pattern.finditer(words):
            if named := _number_of("months", found["month"]):
                yield from dated(found, found["year"], named, int(found["day"]))
                return


def _on_the_clock(words: str, on: date | None, zone: str, now: float) -> list[Reading]:
    """The readings of a time, and of a weekday or a word for a day, with the date already taken out."""
    words, is_next = _NEXT.subn(" ", words)
    words, is_evening = _EVENING.subn(" ", words)
    clock = _CLOCK.search(words)
    day = re.sub(r"[ .]", "", words[: clock.start()] + words[clock.end() :] if clock else words)
    weekday = _number_of("days", day)
    if (day and weekday is None and (on or day not in _DAYS_AHEAD)) or not (clock or day or on):
        raise Refusal("bad-time")
    if on and weekday not in (None, on.weekday()):
        raise Refusal("wrong-weekday", day=str(on))
    today = datetime.fromtimestamp(now, zones.clock_of(zone))
    days = [on or (today.date() + timedelta(_DAYS_AHEAD[day]) if day in _DAYS_AHEAD else None)]
    if is_next and weekday is not None and not on:
        coming = today.date() + timedelta((weekday - today.weekday() - 1) % 7 + 1)
        days = [coming, coming + timedelta(7)] if weekday > today.weekday() else [coming]
    found = []
    for each in days:
        for hour, minute, is_guess in _times(clock, is_evening=bool(is_evening) or day in _EVENINGS):
            # Midnight is the end of the day that is named, and the night that is under way is still tonight.
            later, at = (
                hour // 24 * (day not in _EVENINGS or today.hour >= _NIGHT_ENDS),
                time(hour % 24, minute),
            )
            if each:
                local = datetime.combine(min(each, _LAST_DAY) + timedelta(later), at, today.tzinfo)
            else:
                local = _next_on_the_clock(now, zone, at, None if weekday is None else (weekday + later) % 7)
            found.append(Reading(local.timestamp(), zone, local, is_guess))
    return found


def _times(clock: re.Match[str] | None, *, is_evening: bool) -> list[tuple[int, int, bool]]:
    """Each hour and minute that can be meant, and whether it is a guess. From 24 on it is the next day."""
    if clock is None:
        return [(USUAL_TIME.hour, USUAL_TIME.minute, True)]
    hour, minute, half = int(clock[1]), int(clock[2] or 0), clock[3]
    if hour > 24 or minute > 59 or (half and not 1 <= hour <= 12):
        raise Refusal("bad-time")
    if is_evening and (hour in (0, 12) or (hour < _NIGHT_ENDS and half != "p")):
        return [(24 + hour % 12, minute, False)]
    if half or (is_evening and hour < 12):
        return [(hour % 12 + 12 * (half != "a"), minute, False)]
    may_be_evening = 0 < hour < 12 and not clock[1].startswith("0")
    return [(hour, minute, False), *[(hour + 12, minute, True)] * may_be_evening]


def _number_of(kind: str, word: str) -> int | None:
    """Of a weekday, from 0, or of a month, from 1. Its first three letters will do."""
    return next((number for number, name in _names(kind) if name.startswith(word) and len(word) >= 3), None)


@cache
def _names(kind: str) -> list[tuple[int, str]]:
    names = (getattr(Locale.parse(locale), kind)["format"]["wide"] for locale in zones.LOCALES)
    return [(number, name.lower()) for each in names for number, name in each.items()]
