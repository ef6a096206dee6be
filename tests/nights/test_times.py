"""Times and zones as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core import zones
from bot.core.look import LANGUAGES, Look, spelled_out
from bot.core.presses import Refusal
from bot.nights import times

ZONE = "Europe/Copenhagen"
NOW = datetime(2027, 3, 24, 12, 15, tzinfo=ZoneInfo(ZONE)).timestamp()
"""A Wednesday, four days before the clocks go forward."""
FRIDAY = datetime(2027, 1, 8, 18, 30, tzinfo=ZoneInfo(ZONE)).timestamp()


def local(moment):
    return f"{datetime.fromtimestamp(moment, ZoneInfo(ZONE)):%d %H:%M}"


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        (
            "24 20:00",
            "20:00|20.00|20|2000|8pm|8 PM|8 p.m.|8p|kl. 20|kl 20.00|20:00:00|at 8pm| ２０:００ |20h",
        ),
        ("24 20:00", "today 20:00|tonight at 8|i aften kl. 20|i kveld 20|wed 20:00|20 00"),
        ("24 20:30", "8:30pm|8.30 pm|2030|20h30"),
        ("25 08:00", "8am|08:00|8|tomorrow 8|i morgen kl. 8|thurs 8:00"),
        ("25 00:00", "midnight|12am|24:00|00:00|tonight at midnight|tonight 12|today 24:00|wed midnight"),
        ("25 00:30", "tonight 00:30|0:30"),
        ("25 12:00", "noon|12pm|12:00"),
        ("24 12:45", "in 30m|in 30 min|In 30 minutes|om 30 minutter|30m|+30m|in 0.5h|in 0,5 timer|in 30"),
        ("24 13:45", "in 1h30|in 1h 30m|in 90 mins|in an hour and 30 minutes|om 1 time og 30 min|1h30m"),
        (
            "26 20:00",
            "fri 20:00|Friday at 8pm|fredag kl. 20|fre. 20.00|20:00 friday|fri, 8pm|2027-03-26 20:00",
        ),
        ("27 20:00", "lørdag 20|LØR 20:00|sat 8pm|2027-03-27T20:00"),
        (
            "24 12:45",
            "in half an hour|half an hour|in a half hour|om en halv time|om en halvtime|in thirty minutes",
        ),
        ("24 12:30", "in a quarter of an hour|in quarter of an hour|om et kvarter|om ett kvarter"),
        ("24 13:00", "in three quarters of an hour|om tre kvarter"),
        ("24 13:45", "in an hour and a half|in one and a half hours|om halvanden time|om halvannen time"),
        ("24 14:45", "in two and a half hours|om to og en halv time"),
        ("26 20:00", "friday 20:00 in Oslo|fredag kl. 20 i Bergen|fri 19:00 London time|fredag 20 dansk tid"),
        ("26 20:00", "fri 20:00 (Munich)|friday night at 8|fredag aften kl. 8|fri 8 in the evening"),
        ("29 20:00", "20:00 man|20:00 mon|20:00 29 mars|mon 19:00 in Birmingham, UK"),
        ("31 10:00", "wed 10:00|onsdag 10"),
        ("24 13:15", f"<t:{int(NOW) + 3600}:F>|in an hour|om en time"),
    ],
)
def test_a_time_reads_however_it_is_typed(meant, ways):
    assert {way: local(times.read_time(way, ZONE, NOW).moment) for way in ways.split("|")} == dict.fromkeys(
        ways.split("|"), meant
    )


@pytest.mark.parametrize(
    ("reason", "ways"),
    [
        (
            "bad-time",
            "|soon|25:00|20:61|13pm|8-9|32/12 20:00|2027-02-30 20:00|in 3 fortnights",
        ),
        (
            "bad-time",
            "every day 20:00|every evening at 8|hver aften kl. 20|every other friday 20:00|every 2 hours",
        ),
        ("several-zones", "fri 20:00 in Birmingham|20:00 USA"),
        ("time-of-day-missing", "Fridays|fri|tomorrow|1 April"),
        ("wrong-weekday", "mon 2027-03-26 20:00|tirsdag 26. marts kl. 20"),
        ("unclear-number", "in 1,000 minutes|om 1.000 minutter"),
        ("time-has-passed", "today 9:00|2020-01-01 20:00|<t:5>"),
        ("time-too-far", "in 61 days|2028-01-01 20:00|9999-12-31 23:59"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_the_cause(reason, ways):
    for way in ways.split("|"):
        with pytest.raises(Refusal) as refused:
            times.read_time(way, ZONE, NOW)
        assert (way, refused.value.reason) == (way, reason)


@pytest.mark.parametrize(
    "ways",
    [
        "every friday 20:00|Fridays 20:00|on fridays at 8pm|each fri 8pm",
        "8pm every Friday in Oslo|weekly fri 20:00",
        "every friday night at 8|friday 20:00 every week|Every Friday at 20:00, Copenhagen",
        "hver fredag kl. 20|fredage 20:00|om fredagen kl. 20|på fredager 20",
        "ukentlig fredag 20|hver uge fre 20",
    ],
)
def test_a_day_that_comes_again_makes_it_weekly(ways):
    for way in ways.split("|"):
        found = times.read_time(way, ZONE, NOW)
        assert (way, local(found.moment), found.is_weekly) == (way, "26 20:00", True)
    assert not times.read_time("friday 20:00", ZONE, NOW).is_weekly


def test_only_a_time_of_day_needs_a_zone():
    assert times.read_time("in 30m", None, NOW).moment == NOW + 1800
    with pytest.raises(Refusal, match="needs-zone"):
        times.read_time("20:00", None, NOW)


@given(st.text("0123456789:.- apmhinfr<>t,٣", max_size=20) | st.text(max_size=80))
def test_any_text_gives_a_time_ahead_or_a_refusal(text):
    try:
        moment = times.read_time(text, ZONE, NOW).moment
    except Refusal as refusal:
        moment = refusal.reason
    assert isinstance(moment, str) or moment > NOW


def test_a_weekly_time_stays_on_the_local_clock():
    friday = times.read_time("fri 20:00", ZONE, NOW)
    following = times.next_weekly(times.weekly_like(friday), friday.moment)
    assert (local(following), following - friday.moment) == ("02 20:00", (7 * 24 - 1) * 3600)


def test_zones_are_read_and_suggested_by_their_cities():
    assert {zones.read_zone(way) for way in ("Europe/Oslo", "europe/oslo", " OSLO ")} == {"Europe/Oslo"}
    assert zones.read_zone("new york") == zones.read_zone("America/New York") == "America/New_York"
    assert datetime.fromtimestamp(0, zones.clock_of(zones.read_zone("UTC+2"))).hour == 2
    assert zones.like("cop")[0] == ZONE
    for unknown in ("", "Mars", "../../etc/passwd", "UTC+99"):
        with pytest.raises(Refusal, match="bad-zone"):
            zones.read_zone(unknown)


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        ("15 20:00", "next friday 20:00|næste fredag 20:00|neste fredag kl. 20|Jan 15 8pm|15/1 20:00"),
        ("15 20:00", "15. januar kl. 20|January 15th, 2027 at 8pm|8pm on the 15th of jan|15.01.2027 20.00"),
        ("15 20:00", "1/15 8pm|15.1. 20:00|fri 2027-01-15 20:00|15 jan 2000|20.00 15/1"),
        ("15 18:30", "in 1 week|om en uge"),
        ("08 20:30", "2h"),
        ("08 20:00", "20:00 CET|7pm London|2pm EST|2pm new york|19:00 UTC|fri 20:00 København"),
        ("09 01:00", "tonight 1am|i nat kl. 1"),
        ("09 08:30, 08 20:30", "8:30"),
        ("15 08:00, 08 20:00", "fri 8"),
        ("09 15:01, 15 20:00", "15.01"),
    ],
)
def test_each_reading_is_suggested_and_the_first_is_taken(meant, ways):
    for way in ways.split("|"):
        found = times.readings(way, ZONE, FRIDAY)
        assert (way, ", ".join(local(each.moment) for each in found)) == (way, meant)
        assert times.read_time(way, ZONE, FRIDAY) == found[0]


@given(
    st.integers(1, 59 * 24 * 4),
    st.sampled_from([*zones.USUAL, "America/Sao_Paulo", "Asia/Kolkata", "UTC+05:30", "Etc/GMT-2"]),
    st.sampled_from(sorted(LANGUAGES)),
)
def test_a_suggestion_reads_back_as_itself(quarters, zone, language):
    moment = FRIDAY + quarters * 900
    assert times.read_time(spelled_out(Look(language), moment, zone), None, FRIDAY).moment == moment


def test_a_reading_is_spelled_out_with_its_city():
    assert spelled_out(Look("en"), FRIDAY + 90 * 60, ZONE) == "Friday 8 January 20:00, Copenhagen"
    assert spelled_out(Look("da"), FRIDAY + 90 * 60, ZONE) == "fredag 8. januar 20:00, København"


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        (ZONE, "København|kobenhavn|Danmark|Denmark|CET|CEST|Aarhus|Århus|Odense"),
        ("America/Sao_Paulo", "São Paulo|sao paulo"),
        ("America/New_York", "EST|EDT|Eastern Time"),
        ("America/Los_Angeles", "PST|San Francisco|Seattle"),
        ("Europe/London", "BST|GMT|United Kingdom|UK|England"),
        ("Europe/Berlin", "Tyskland|Munich|München|Köln"),
        ("Asia/Kolkata", "IST|India|Mumbai|Bombay|Hyderabad, India"),
        ("Europe/Oslo", "Bergen|Trondheim"),
        ("UTC+05:30", "UTC+5:30|gmt +05:30"),
    ],
)
def test_a_zone_is_found_and_suggested_by_any_of_its_names(zone, names):
    for name in names.split("|"):
        assert (name, zones.read_zone(name), zones.like(name)[0]) == (name, zone, zone)


def test_a_country_with_several_clocks_asks_for_a_city():
    with pytest.raises(Refusal, match="several-zones"):
        zones.read_zone("United States")
    assert "America/New_York" in zones.like("United States")[:6]


def test_a_weekly_time_that_its_first_day_skips_is_kept_as_typed():
    zone, before = "America/New_York", datetime(2027, 3, 10, tzinfo=ZoneInfo("UTC")).timestamp()
    first = times.read_time("sun 2:30am", zone, before)
    moments = first.moment, times.next_weekly(times.weekly_like(first), first.moment)
    assert [f"{datetime.fromtimestamp(each, ZoneInfo(zone)):%d %H:%M}" for each in moments] == [
        "14 03:30",
        "21 02:30",
    ]
