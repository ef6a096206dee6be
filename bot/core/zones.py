"""Time zones by the names that people use: a city, a country, an abbreviation or an offset from UTC."""

import re
import unicodedata
from collections import defaultdict
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from bot.core.presses import Refusal

LOCALES = ("en", "da", "no")
"""The languages whose names of places, months and days are read."""
USUAL = (
    *(f"Europe/{city}" for city in ("Copenhagen", "Oslo", "London", "Berlin", "Helsinki", "Lisbon")),
    *(f"America/{city}" for city in ("New_York", "Chicago", "Denver", "Los_Angeles", "Anchorage", "Halifax")),
    *("Australia/Sydney", "Australia/Adelaide", "Pacific/Auckland", "Asia/Kolkata", "UTC"),
)
"""Suggested before anything is typed. Each also stands for its region, where that has several clocks."""
LONGEST_NAME = 60

CITIES = Path(__file__).with_name("cities.tsv")
"""A zone on each line, then its cities. docs/make_cities.py makes it from GeoNames."""

_NICKNAMES = {
    "GB": ("UK", "England", "Scotland", "Wales"),
    "US": ("US", "USA"),
    "DK": ("Danish", "dansk"),
    "NO": ("Norwegian", "norsk"),
}
_ABBREVIATED_IN = ("en", "en_GB", "en_AU", "en_IN", "ja")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?([03]0|45))?")
_MOST_HOURS = 14
_WINTER_AND_SUMMER = (datetime(2027, 1, 15), datetime(2027, 7, 15))


def clock_of(zone: str) -> tzinfo:
    """A stored zone is an IANA name, or an offset such as UTC+05:30."""
    if found := _OFFSET.fullmatch(zone.lower()):
        length = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(length if found[1] == "+" else -length)
    return ZoneInfo(zone)


def name_of(zone: str, language: str) -> str:
    if "/" not in zone:
        return zone
    if zone.startswith("Etc/"):
        return str(timezone(datetime.now(ZoneInfo(zone)).utcoffset() or timedelta()))
    return get_timezone_location(ZoneInfo(zone), language, return_city=True)


def find(text: str) -> str | None:
    """The zone of that name. A name that stands for several clocks has none."""
    # The name of a suggestion ends with its zone, after a dot.
    typed = _plain(text.rpartition("·")[2][: LONGEST_NAME + 1])
    if found := _OFFSET.fullmatch(typed):
        hours, minutes = int(found[2]), int(found[3] or 0)
        return f"UTC{found[1]}{hours:02}:{minutes:02}" if hours <= _MOST_HOURS else None
    zones = _named(typed)
    clocks = {tuple(map(ZoneInfo(zone).utcoffset, _WINTER_AND_SUMMER)) for zone in zones}
    return zones[0] if len(clocks) == 1 else None


def is_ambiguous(text: str) -> bool:
    return find(text) is None and bool(_named(_plain(text)))


def _named(typed: str) -> list[str]:
    """A country after a comma tells cities of one name apart."""
    names = _by_name()
    city, _, country = (each.strip() for each in typed.partition(","))
    return names.get(typed) or [zone for zone in names.get(city, []) if zone in names.get(country, [])]


def like(text: str) -> list[str]:
    """The zone that the text names, then those with a name that begins with it, or else that holds it."""
    typed, names = _plain(text[:LONGEST_NAME]), _by_name()
    if not typed:
        return list(USUAL)
    if found := find(text):
        return [found]
    fitting = [name for name in names if name.startswith(typed)] or [name for name in names if typed in name]
    zones = dict.fromkeys(zone for name in sorted(fitting, key=len) for zone in names[name])
    return sorted(zones, key=lambda zone: zone not in USUAL)


def _plain(name: str) -> str:
    """Give a name without case or accents, as people type it on any keyboard."""
    letters = unicodedata.normalize(
        "NFKD", name.lower().replace("ø", "o").replace("_", " ").replace("−", "-")
    )
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())


@cache
def _by_name() -> dict[str, list[str]]:
    """IANA's own bare names, such as EST, are left out: they ignore daylight saving."""
    known = sorted(zone for zone in available_timezones() if "/" in zone)
    regions = defaultdict(list)
    for zone in (*USUAL, *known):
        regions[get_global("meta_zones").get(zone)].append(zone)
    names = {"UTC": ["UTC"]}
    for locale in map(Locale.parse, _ABBREVIATED_IN):
        for region, words in locale.meta_zones.items():
            for word in (*words.get("short", {}).values(), *words.get("long", {}).values()):
                is_better = word not in names or regions[region][:1] == ["Europe/London"]
                names |= {word: regions[region][:1]} if is_better and word.isascii() else {}
    for locale in map(Locale.parse, LOCALES):
        for country, zones in get_global("territory_zones").items():
            for name in (locale.territories.get(country, country), *_NICKNAMES.get(country, ())):
                names[name] = [each for each in zones if each in known]
    for zone in sorted(known, key=lambda each: each in get_global("meta_zones")):
        names[zone] = [zone]
        if not zone.startswith("Etc/"):
            cities = (zone.rpartition("/")[2], *(name_of(zone, language) for language in LOCALES))
            names |= {city: [zone] for city in cities}
    return _cities() | {_plain(name): zones for name, zones in names.items() if zones}


def _cities() -> dict[str, list[str]]:
    zones = defaultdict(list)
    for line in CITIES.read_text(encoding="utf-8").splitlines()[1:]:
        zone, *cities = line.split("\t")
        for city in set(map(_plain, cities)):
            zones[city].append(zone)
    return dict(zones)


def read_zone(text: str) -> str:
    if zone := find(text):
        return zone
    raise Refusal("several-zones" if is_ambiguous(text) else "bad-zone")
