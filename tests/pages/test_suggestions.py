"""Clients can send a suggestion's name instead of its value, and both must mean the same."""

from datetime import UTC, datetime
from types import SimpleNamespace
from zoneinfo import available_timezones

import pytest

from bot.core import zones
from bot.core.look import LANGUAGES
from bot.delivery import options
from bot.nights import commands as nights_commands
from bot.nights import times
from bot.seahaven.commands.slash import past_days, read_day
from bot.sevens.commands import options as sevens_options
from engine.sevens.match.clock import DAY
from tests.support.club import shown, told

NOW = datetime(2027, 10, 30, 23, 30, 20, tzinfo=UTC).timestamp()
"""Two hours later, Europe's clocks are in the hour that they repeat."""
ZONES = [*sorted(each for each in available_timezones() if "/" in each), "UTC", "UTC+05:30", "UTC-03:00"]

in_every_language = pytest.mark.parametrize("language", sorted(LANGUAGES))


def typing(language, app=None, timezone=None):
    return SimpleNamespace(
        locale=language,
        guild_id=0,
        namespace=SimpleNamespace(timezone=timezone),
        client=SimpleNamespace(runtime=SimpleNamespace(app=app or SimpleNamespace(now=lambda: NOW))),
    )


async def test_these_are_all_the_options_with_suggestions(club):
    commands = [each for each in club.env.bot.tree.walk_commands() if hasattr(each, "parameters")]
    suggesting = {option.name for each in commands for option in each.parameters if option.autocomplete}
    assert suggesting == {"timezone", "at", "day", "clock"}


@in_every_language
async def test_every_zone_reads_back(language):
    for typed in ("", "a", "united states", *ZONES):
        found = await options.time_zones(typing(language), typed)
        assert [zones.find(each.name) for each in found] == [each.value for each in found] != []


@in_every_language
async def test_every_moment_reads_back_in_every_zone(language):
    wrong = []
    for zone in ZONES:
        for typed in ("", "fri 8", "in 2h", f"<t:{int(NOW) + 99}:R>"):
            for each in await nights_commands.suggest_moments(typing(language, timezone=zone), typed):
                if len({times.read_time(text, zone, NOW).moment for text in (each.name, each.value)}) > 1:
                    wrong.append((zone, each.name))
    assert not wrong


@in_every_language
async def test_a_moment_reads_back_on_every_day_of_the_year(language):
    for now in range(int(NOW), int(NOW) + 366 * DAY, DAY):
        interaction = typing(language, SimpleNamespace(now=lambda now=now: now), "Oslo")
        first, second = await nights_commands.suggest_moments(interaction, "tomorrow 2:30")
        for each in (first, second):
            assert len({times.read_time(text, None, now).moment for text in (each.name, each.value)}) == 1


async def test_the_name_of_a_wait_gives_the_server_no_zone(club):
    (wait,) = await club.manager.autocomplete(club.channel, "sevens night", "at", "in 2h")
    assert "Starts" in shown(await club.open(club.manager, "sevens night", at=wait["name"]))
    assert "Add `timezone`" in told(await club.slash(club.ann, "sevens night", at="20:00"))


@in_every_language
async def test_every_clock_reads_back(language):
    for typed in ("", "0", "1", "2", "3", "60 m", "90", "1001", "4319", "259199"):
        for each in await sevens_options.suggest_clocks(typing(language), typed):
            for text in (each.name, each.value):
                assert await sevens_options.Seconds().transform(None, text) == int(each.value)


@pytest.mark.parametrize("command", ["sevens start", "admin defaults"])
async def test_a_clock_is_a_number_or_words_and_anything_else_is_refused(club, command):
    for typed, meant in (("90", "90 seconds"), ("5 minutter", "5 minutes"), ("2h", "2 hours")):
        assert meant in shown(await club.open(club.manager, command, clock=typed))
    for typed in ("soon", "-5", "1.5 hours", "4 days", "9" * 5000, "²", "90 years"):
        assert "from 15 to 259,200" in told(await club.slash(club.manager, command, clock=typed))


async def test_every_day_reads_back(club):
    for _ in range(2):
        await club.slash(club.ann, "seahaven daily")
        await club.env.advance_time(DAY)
    for language in LANGUAGES:
        found = await club.as_bot(past_days(typing(language, club.app), ""))
        assert [str(read_day(each.name, club.app.today())) for each in found] == ["2026-01-02", "2026-01-01"]
