"""Stars on Home, on the week's table, in a shared day and in the daily post."""

import re

import pytest

from bot.core.store import add_name, lock_player
from bot.ledger import stars
from bot.pages.service import exports
from engine.seahaven import solver
from tests.pages.test_home import from_home, play_out
from tests.support.club import enabled, game_id, labels, opened, shown, told
from tests.support.puzzle_play import solve_the_day
from tests.support.seahaven_play import give_up, make, win

HOUR, DAY = 3600, 24 * 3600


def table(message):
    return re.findall(r"\*\*#(\d+)\*\* (\w+) · (\d+) ★", shown(message))


async def earn(club, person, count):
    async with club.app.database.writing() as connection:
        player = await lock_player(connection, person.id)
        await add_name(connection, club.guild.id, person.id, person.user.name)
        await stars.award(connection, club.guild.id, player, club.env.now().date(), count)


async def press(club, person, action):
    return await club.press_id(person, await club.open(person, "play"), f"menu:0:0:{action}")


async def test_two_friends_play_from_home_at_different_hours_and_see_one_order(club):
    await play_out(club.ann, await from_home(club, club.ann, "Quick Sevens"))
    await club.env.advance_time(9 * HOUR)
    await play_out(club.bo, await from_home(club, club.bo, "Quick Sevens"))
    page = await club.open(club.bo, "play")
    await club.bo.click(page, label="Daily")
    await win(club, club.bo, opened(await club.bo.click(page, label="Play today's Seahaven")))

    anns, bos = await club.open(club.ann, "play"), await club.open(club.bo, "play")
    week = table(await club.open(club.cy, "leaderboard"))
    assert [row[:2] for row in week] == [("1", "Bo"), ("2", "Ann")]
    assert table(anns) == [week[0], ("2", "You", week[1][2])]
    assert table(bos) == [("1", "You", week[0][2]), week[1]]
    assert "★★★ Daily deal ✓" in shown(bos) and "1 day in a row" in shown(bos) and "✓" not in shown(anns)


async def test_every_page_opens_in_place_and_leads_home(club):
    page = await club.open(club.ann, "play")
    start = shown(page)
    for first in ("More", "This week"):
        await club.ann.click(page, label=first)
        for label in labels(page)[:-1]:
            before = shown(page)
            assert not (await club.ann.click(page, label=label)).followups
            assert shown(page) != before
            await club.ann.click(page, label="Home")
            assert shown(page) == start
            await club.ann.click(page, label=first)
        await club.ann.click(page, label="Home")


async def test_every_leaderboard_is_reached_by_buttons(club):
    board = await club.open(club.ann, "seahaven play", deal=2, rules="relaxed")
    for move in solver.solve_short((await club.game(board)).position).moves:
        await make(club, club.ann, board, move)
    page = await club.open(club.ann, "leaderboard")
    for label in ("Seahaven", "Relaxed Seahaven", "Month"):
        await club.ann.click(page, label=label)
    assert "Relaxed Seahaven\n**This month**\n**#1** Ann" in shown(page)
    for label in ("Back", "Daily Sevens", "Week", "All time"):
        await club.ann.click(page, label=label)
    assert "Daily Sevens\n**All time**" in shown(page)


async def test_a_result_leads_home_and_stays(club):
    panel = await from_home(club, club.ann, "Quick Sevens")
    await club.finish(game_id(panel))
    await give_up(club.ann, board := await from_home(club, club.ann, "Seahaven"))
    for result in (panel, board):
        before = shown(result)
        assert "Best other game" in shown(opened(await club.ann.click(result, label="Home")))
        assert shown(result) == before


async def test_a_daily_that_was_used_before_a_deletion_looks_done(club):
    await give_up(club.ann, await club.open(club.ann, "seahaven daily"))
    await club.delete_data(club.ann)
    assert "Daily deal ✓" in shown(await club.open(club.ann, "play"))
    assert "Next: Sevens" in labels(await solve_the_day(club, club.ann))


async def test_a_puzzle_turns_into_home(club):
    puzzle = await from_home(club, club.ann, "Puzzles")
    await club.ann.click(puzzle, label="Home")
    assert "Quick Sevens" in labels(puzzle)
    assert "Win in 2 moves" in shown(opened(await club.ann.click(puzzle, label="Puzzles")))


async def test_each_leaderboard_on_one_message_can_be_shared(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=2, private=True))
    page = await club.open(club.ann, "leaderboard")
    for way in (["Seahaven"], ["Home", "More", "Statistics"], []):
        await club.ann.click(page, label="Share")
        for label in way:
            await club.ann.click(page, label=label)
    assert len(club.posted_by_the_bot()) == 3


@pytest.mark.parametrize(
    ("kind", "title"),
    [("daily", "Daily deal"), ("daily-sevens", "round 1 of 3"), ("daily-puzzles", "puzzle 1 of 3")],
)
async def test_the_next_daily_opens_in_private(club, kind, title):
    assert title in shown(opened(await press(club, club.ann, f"next-daily:{kind}")))
    assert not club.public_messages()


async def test_a_day_is_shared_once_on_each_server(club):
    await give_up(club.ann, await club.open(club.ann, "seahaven daily"))
    await solve_the_day(club, club.ann, (False, True, False))
    page = await club.open(club.ann, "play")
    await club.ann.click(page, label="Daily")
    assert labels(page) == ["Daily deal ✓", "Play today's Sevens", "Daily puzzles ✓", "Home"]
    await club.slash(club.ann, "sevens daily")
    await club.confirm(club.ann, "sevens leave")
    await club.ann.click(page, label="Home")
    await club.ann.click(page, label="Daily ✓")
    await club.double_tap(club.ann, page, "Share")
    await club.restart()
    await press(club, club.ann, f"share-day:{club.env.now().date()}")
    [post] = club.posted_by_the_bot()
    assert "**Ann** · 2 ★" in shown(post) and "Share" not in enabled(page)
    assert "Play today's puzzles" in labels(opened(await club.bo.click(post, label="Play today's games")))

    ann, channel = club.elsewhere(club.ann)
    page = (await ann.slash(channel, "play")).response
    assert "its stars count here too" in shown(page)
    await ann.click(page, label="Daily ✓")
    await ann.click(page, label="Share")
    assert "★★☆ Daily puzzles ✓" in shown(page) and "here too" not in shown(page)
    assert "**Ann** · 2 ★\n☆☆☆ · ☆☆☆ · ★★☆ · ☆☆☆" in shown(club.posted_by_the_bot(channel)[0])


async def test_yesterdays_tick_begins_no_attempt(club):
    await give_up(club.ann, await club.open(club.ann, "seahaven daily"))
    await club.ann.click(page := await club.open(club.ann, "play"), label="Daily")
    assert "Given up" in shown(opened(await club.ann.click(page, label="Daily deal ✓")))
    await club.env.advance_time(DAY)
    await club.ann.click(page, label="Daily deal ✓")
    assert "Play today's Seahaven" in labels(page)
    assert await club.sql("SELECT count(*) FROM seahaven_games") == [(1,)]


async def test_a_day_that_is_finished_after_midnight_can_be_shared_and_home_names_the_weeks_winner(club):
    await club.env.advance_time(3 * DAY + 23 * HOUR)
    await solve_the_day(club, club.ann)
    await club.slash(club.ann, "sevens daily")
    await club.confirm(club.ann, "sevens leave")
    board = await club.open(club.ann, "seahaven daily")
    await club.env.advance_time(1.2 * HOUR)
    await win(club, club.ann, board)
    assert "counts for yesterday" in shown(board) and "This week" not in shown(board)

    await club.ann.click(board, label="Share my day")

    assert "2026-01-04\n**Ann** · 6 ★" in shown(club.posted_by_the_bot()[0])
    assert "Last week" not in shown(await club.open(club.ann, "play"))
    await club.env.advance_time(HOUR)
    assert "Last week: **Ann** · 6 ★" in shown(await club.open(club.ann, "play"))


async def test_plain_words_spell_stars_out(club):
    await press(club, club.ann, "set:style.words")
    await earn(club, club.ann, 2)
    for command in ("play", "leaderboard", "stats"):
        text = shown(await club.open(club.ann, command))
        assert "2 stars" in text and "★" not in text


async def test_a_day_that_cannot_be_shared_is_refused_with_the_cause(club):
    today = f"share-day:{club.env.now().date()}"
    assert "nothing" in told(await press(club, club.ann, today))
    for action in ("share-day:2026-02-30", "next-daily:stars"):
        assert "no longer does anything" in told(await press(club, club.ann, action))
    await give_up(club.ann, await club.open(club.ann, "seahaven daily"))
    await press(club, club.ann, "set:hidden.on")
    assert "You are hidden" in told(await press(club, club.ann, today))
    assert not club.public_messages()


@pytest.mark.database
async def test_one_post_names_the_winner_once_the_week_has_closed(club):
    await club.slash(club.manager, "admin daily", channel=club.channel)
    for person, count in (club.ann, 2), (club.bo, 1), (club.cy, 3):
        await earn(club, person, count)
    await press(club, club.cy, "set:hidden.on")
    await club.env.advance_time(HOUR)
    for _ in range(6):
        await club.env.advance_time(DAY)
    _, friday, saturday, _, monday, tuesday, wednesday = posts = club.posted_by_the_bot()
    assert "Yesterday's best: Ann · 2 ★" in shown(friday) and "Yesterday" not in shown(saturday)
    assert table(saturday) == [("1", "Ann", "2"), ("2", "Bo", "1")] and not table(monday)
    assert "Last week: **Ann** · 2 ★" in shown(tuesday)
    assert "Last week" not in shown(monday) + shown(wednesday)
    assert not any("Cy" in shown(each) for each in posts)


async def test_the_winner_waits_for_a_post_that_arrives(club):
    await earn(club, club.ann, 2)
    await club.env.advance_time(4 * DAY + 2 * HOUR)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await club.slash(club.manager, "admin daily", channel=club.channel)
    await club.env.advance_time(DAY - HOUR)
    assert not club.posted_by_the_bot()
    club.env.backend.faults.clear()
    for _ in range(2):
        await club.env.advance_time(DAY)
    assert ["Last week: **Ann**" in shown(each) for each in club.posted_by_the_bot()] == [True, False, False]


async def test_an_attempt_that_outlasts_an_outage_keeps_its_week_open(club):
    await earn(club, club.ann, 2)
    await club.env.advance_time(4 * DAY - HOUR)
    await club.slash(club.manager, "admin daily", channel=club.channel, hour=2)
    board = await club.open(club.bo, "seahaven daily")
    await club.restart(downtime=2.5 * HOUR)
    await club.env.advance_time(0.6 * HOUR)
    await win(club, club.bo, board)
    await club.env.advance_time(DAY)
    monday, tuesday = club.posted_by_the_bot()
    assert "Last week" not in shown(monday) and "Last week: **Bo** · 3 ★" in shown(tuesday)


async def test_the_export_tells_stars_in_words(club):
    await earn(club, club.ann, 2)
    data = await club.as_bot(exports.export(club.app, club.ann.id))
    assert {"Best other game": 2} in [each.get("by_game") for each in data["standings"]]
    assert [each["day"] for each in data["days_with_a_star"]] == ["2026-01-01"] and not data["daily_attempts"]
    assert [each["days_with_a_star"] for each in data["daily_streaks"]] == [1]
