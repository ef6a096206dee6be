"""A database and its messages as commit 99d482e left them. Their files are never written again.

It is 13:00 UTC on 4 January 2026. In both dailies, Ann has begun today's and Bo has finished it,
Cy left that of the 1st open, and Di finished those of the 2nd and the 3rd.
"""

import pytest

from bot.sevens.service import daily
from engine.sevens.match.clock import DAY, HOUR
from engine.sevens.night.course import BREAK_SECONDS
from tests.support.club import game_id, labels, opened, shown, told
from tests.support.posted_buttons import press, upgraded, wake_panels
from tests.support.seahaven_play import win

pytestmark = [pytest.mark.database, pytest.mark.slow]


@pytest.fixture
async def club(tmp_path, empty_database_url, bare_labels, caplog, monkeypatch):
    monkeypatch.setattr(daily, "LONGEST_WAIT", 60)
    async with upgraded("fourth_sample", "0014", tmp_path, empty_database_url, caplog) as club:
        yield club


def saying(club, words):
    return [each for each in club.posted_by_the_bot() if words in shown(each)]


async def play_stage(club, night, person):
    await club.finish(game_id(opened(await press(person, night, "hand"))))
    await club.env.advance_time(BREAK_SECONDS + 1)


async def win_from_the_start(club, person, board):
    for _ in range(2):
        await press(person, board, "undo")
    await win(club, person, board)


async def test_the_running_night_plays_to_one_champion(club):
    night = club.old["night"]
    await wake_panels(club, "night", club.bo, club.cy, club.di, club.ed)
    assert "stage 1 of 2" in shown(club.old["night table"]).lower()
    for _ in range(2):
        await play_stage(club, night, club.bo)
    assert "🏆" in shown(night)
    assert len([each for each in saying(club, "🏆") if each.id > night.id]) == 1
    assert "1 win" in shown(await club.open(club.ann, "leaderboard", game="nights"))


async def test_the_owed_reminder_comes_once_and_its_night_begins(club):
    planned = club.old["planned night"]
    for _ in range(2):
        await club.env.advance_time(60)
        (reminder,) = saying(club, "starts <t:")
        await club.restart()
    pinged = next(each.mentions for each in club.public_messages() if each.id == reminder.id)
    assert {user.id for user in pinged} == {each.id for each in (club.ann, club.bo, club.cy, club.di)}
    assert "You are in" in told(await club.ed.click(reminder, label="Join"))

    await club.env.advance_time(HOUR - 120)
    await play_stage(club, planned, club.ann)
    assert "🏆" in shown(planned)


async def test_the_rated_table_plays_on_from_the_ratings_of_the_finished_one(club):
    async def leaders():
        return shown(await club.open(club.cy, "leaderboard", game="sevens"))

    before, table = await leaders(), club.old["rated table"]
    assert "Bo · 1087" in before and "Ann · 929" in before
    panels = await wake_panels(club, "rated", club.ann, club.bo)
    await club.take_turn(panels)
    await club.finish(game_id(table))
    assert "Rematch" in labels(table) and "rating" in shown(table)
    assert await leaders() != before
    assert [(await club.record(each))["matches"] for each in panels] == [2, 2]


async def test_the_finished_matches_are_remembered_and_lead_to_new_ones(club):
    assert "107" in shown(opened(await press(club.ann, club.old["finished table"], "scores")))
    assert "107 pts" in shown(await club.open(club.ann, "history"))
    assert "63 pts" in shown(await club.open(club.ed, "history"))

    await press(club.ann, club.old["finished table"], "rematch")
    assert "Table 10" in shown(club.public_messages()[-1])
    quick = club.old["quick panel"]
    again = opened(await press(club.ed, quick, "again")) or quick
    assert "round 1 of 3" in shown(again)


async def test_todays_seahaven_goes_on(club):
    board = club.old["open board"]
    await win_from_the_start(club, club.ann, board)
    assert "2nd of 2" in shown(board)
    await press(club.bo, club.old["finished board"], "share")
    assert "29 moves" in shown(club.posted_by_the_bot()[-1])
    third = opened(await press(club.di, club.old["daily post"], "daily"))
    await win(club, club.di, third)
    assert "3 days in a row" in shown(third)


async def test_todays_sevens_goes_on(club):
    panel = club.old["open panel"]
    assert not told(await press(club.ann, panel, "card"))
    assert game_id(await club.open(club.ann, "sevens daily")) == game_id(panel)
    await club.finish(game_id(panel))
    assert " of 2" in shown(await club.open(club.ann, "sevens daily"))
    assert "Total: 26" in shown(await club.open(club.bo, "sevens daily"))
    await club.finish(game_id(await club.open(club.di, "sevens daily")))
    assert "3 days in a row" in shown(await club.open(club.di, "sevens daily"))


async def test_the_attempts_that_were_left_open_are_closed_and_go_on_as_practice(club):
    board, panel = club.old["left board"], club.old["left panel"]
    assert "Days won: 0 of 1" in shown(await club.open(club.cy, "stats"))
    assert "as practice" in told(await press(club.cy, board, "undo"))
    await win_from_the_start(club, club.cy, board)
    assert "Won" in shown(board) and "Practice" in shown(board)
    await press(club.cy, panel, "card")
    assert "Not ranked" in shown(panel)

    for game in ("seahaven", "sevens"):
        assert "Daily" in shown(today := await club.open(club.cy, f"{game} daily"))
        assert game_id(today) not in (game_id(board), game_id(panel))
    assert await club.sql("SELECT is_short, count(*) FROM sevens_results GROUP BY 1 ORDER BY 1") == [
        (0, 2),
        (1, 1),
    ]


async def test_the_next_daily_post_comes_once_and_the_week_starts_empty(club):
    await club.env.advance_time(DAY)
    (post,) = saying(club, "2026-01-05")
    assert "Today's games" in shown(post) and "★" not in shown(post)
    for game, result in ("daily", "Bo · 29 moves"), ("daily-sevens", "Bo · 26 pts"):
        assert result in shown(await club.open(club.ann, "leaderboard", game=game, period="yesterday"))
