"""The host's clock is set back an hour. Timers, which do not go by it, run on."""

from datetime import timedelta

import pytest

from tests.club import shown

HOUR = 60 * 60


def set_back(club, seconds=HOUR):
    club.env.backend.clock._epoch -= timedelta(seconds=seconds)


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
