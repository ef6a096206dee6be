"""The host's clock jumps, or the bot is removed for a while. Neither costs a player anything."""

import json

import pytest

from bot.pages.service import retention
from tests.support.club import labels, shown
from tests.support.seahaven_play import win

HOUR = 60 * 60
DAY = 24 * HOUR


def set_back(club, seconds=HOUR):
    club.move_clock(-seconds)


def connection(club, event):
    with club.env._bot_scope():
        club.env.bot.dispatch(event)


async def has_timed_out(club, table):
    return any(seat.missed for seat in (await club.match(table)).seats)


@pytest.mark.parametrize("seconds", [HOUR, 20])
async def test_a_new_table_has_its_usual_time(club, seconds):
    await club.env.advance_time(5)
    set_back(club, seconds)
    table, _ = await club.sit(2)

    await club.env.advance_time(89)
    assert not await has_timed_out(club, table)
    await club.env.advance_time(2)
    assert "ran out" in shown(table)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_running_turn_begins_again(club, restarts):
    table, _ = await club.sit(2)
    await club.env.advance_time(30)
    set_back(club)
    if restarts:
        await club.restart()

    await club.env.advance_time(89)
    assert not await has_timed_out(club, table)
    await club.env.advance_time(20)
    assert await has_timed_out(club, table)


async def test_an_outage_around_it_counts_against_nobody(club):
    await club.env.advance_time(HOUR / 2)
    table, _ = await club.sit(2)
    connection(club, "disconnect")
    await club.env.advance_time(10)
    set_back(club)
    connection(club, "resumed")

    await club.env.advance_time(89)
    assert not await has_timed_out(club, table)
    await club.env.advance_time(2)
    assert await has_timed_out(club, table)


@pytest.mark.parametrize("clock", [0, 90])
@pytest.mark.parametrize("is_pressed", [False, True])
async def test_a_jump_forward_ends_no_match_and_no_turn(club, clock, is_pressed):
    table, _ = await club.sit(2, clock=clock)
    club.move_clock(15 * DAY)
    if is_pressed:
        assert not labels(await club.open(club.bo, "sevens end")), "nobody has kept the table waiting"

    await club.env.advance_time(60 if clock else 2 * HOUR)

    assert (await club.match(table)).is_open and not await has_timed_out(club, table)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_clock_that_was_far_ahead_stops_no_schedule(club, restarts):
    club.move_clock(15 * DAY)
    await club.slash(club.manager, "admin daily", channel=club.channel)
    night = await club.open(club.ann, "sevens night")
    await club.env.advance_time(60)
    set_back(club, 15 * DAY)
    if restarts:
        await club.restart()

    await club.env.advance_time(DAY + 60)

    assert "nobody started it" in shown(night)
    assert "2026-01-02" in shown(club.posted_by_the_bot()[-1])


@pytest.mark.database
@pytest.mark.parametrize("clock", [0, 90])
@pytest.mark.parametrize("restarts", [False, True])
async def test_the_clocks_stand_while_the_bot_is_removed(club, clock, restarts):
    table, _ = await club.sit(2, clock=clock)
    await club.remove_bot()
    if restarts:
        await club.restart(downtime=15 * DAY)
    else:
        await club.env.advance_time(2 * HOUR if clock else 15 * DAY)
        await club.add_bot()

    await club.env.advance_time(60)
    assert (await club.match(table)).is_open and not await has_timed_out(club, table)
    await club.env.advance_time(60)
    assert await has_timed_out(club, table) == bool(clock)


async def test_the_games_of_a_server_that_never_comes_back_go_with_it(club, monkeypatch):
    monkeypatch.setattr(retention, "KEPT_DAYS", 1)
    await club.sit(2)
    await club.open(club.cy, "sevens night", at="in 3 days")
    await club.remove_bot()

    await club.env.advance_time(2 * DAY)

    assert await club.sql("SELECT id FROM sevens_tables UNION SELECT id FROM nights") == []


async def test_a_daily_that_is_begun_after_the_clock_went_back_has_its_own_time(club):
    await club.env.advance_time(12 * HOUR)
    await club.open(club.bo, "seahaven daily")
    set_back(club, 2 * HOUR)
    await club.env.advance_time(120)

    board = await club.open(club.ann, "seahaven daily")
    await win(club, club.ann, board)

    assert "Time 0:00" in shown(board)


async def test_a_weekly_night_returns_with_a_clock_that_ran_ahead(club):
    await club.open(club.manager, "sevens night", at="in 5h", weekly=True, timezone="UTC")
    for days in (15, -15):
        club.move_clock(days * DAY)
        await club.slash(club.ann, "help")
        await club.env.advance_time(120)

    [(state,)] = await club.sql("SELECT state FROM nights WHERE is_open")
    assert json.loads(state)["night"]["starts_at"] < club.app.now() + 5 * HOUR
