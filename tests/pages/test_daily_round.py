"""The daily deal as a server's round: where one stands, broken streaks, and the post at its hour."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.seahaven.test_daily import DAY, play_today
from tests.support.club import labels, opened, shown
from tests.support.seahaven_play import give_up

HOUR = 3600


def local_times(club, zone):
    posts = club.channel.history()
    return [
        f"{each.created_at.astimezone(ZoneInfo(zone)):%d %H}" for each in posts if not each.flags.ephemeral
    ]


async def test_a_result_says_where_one_stands(club):
    for _ in range(2):
        await play_today(club, club.ann)
        await club.env.advance_time(DAY)
    await club.env.advance_time(DAY)
    await give_up(club.cy, await club.open(club.cy, "seahaven daily"))
    await play_today(club, club.bo)
    board = await play_today(club, club.ann, helped=True)
    assert "**2nd of 3** at this daily" in shown(board) and "1 day in a row" in shown(board)
    await club.ann.click(board, label="Share")
    [shared] = club.posted_by_the_bot()
    assert "Undo" in labels(opened(await club.di.click(shared, label="Play today's Seahaven")))


@pytest.mark.database
async def test_the_post_comes_once_a_date_at_the_servers_hour_with_its_week(club):
    assert club.env.now() == datetime(2026, 1, 1, tzinfo=ZoneInfo("UTC"))
    await club.slash(club.manager, "admin defaults", timezone="Tokyo")
    assert "18:00, Tokyo" in shown(
        await club.open(club.manager, "admin daily", channel=club.channel, hour=18)
    )
    for _ in range(2):
        await play_today(club, club.ann)
        await club.env.advance_time(DAY)
    await club.env.advance_time(10 * HOUR)
    await club.slash(club.manager, "admin daily", hour=22)
    await club.restart(downtime=36 * HOUR)
    await club.env.advance_time(DAY)
    assert local_times(club, "Asia/Tokyo") == ["01 18", "02 18", "03 18", "05 22"]
    third = shown(club.posted_by_the_bot()[2])
    assert "**#1** Ann · 6 ★" in third and "best: Ann · 3 ★" in third and "ends <t:" in third
