"""The daily deal over several days: its leaderboards, its past days and its post."""

import asyncio
from datetime import date

import discord
import pytest

from bot.core.presses import Refusal
from bot.db.shards import Shards
from bot.ledger.kinds import DaysRecord
from bot.pages.service import daily_posts
from bot.seahaven.commands.slash import read_day
from tests.support.club import button_id, game_id, labels, opened, shown, told
from tests.support.seahaven_play import ask_for, give_up, win

DAY = 24 * 60 * 60

DAILY_STANDINGS = "SELECT * FROM standings WHERE board LIKE 'da%'"


async def play_today(club, person, *, helped=False):
    board = await club.open(person, "seahaven daily")
    if helped:
        await ask_for(person, board, "Hint")
        await person.click(board, label=next(each for each in labels(board) if each.startswith("Yes")))
    await win(club, person, board)
    return board


async def turn_on(club, channel=None):
    result = await club.slash(club.manager, "admin daily", channel=channel or club.channel)
    await club.env.advance_time(1)
    return result


@pytest.mark.database
async def test_each_period_lists_those_who_gave_up_after_the_winners(club):
    await give_up(club.bo, await club.open(club.bo, "seahaven daily"))
    await play_today(club, club.ann)
    await club.open(club.cy, "seahaven daily")
    page = await club.open(club.bo, "leaderboard", game="daily")
    assert "\n– Bo · gave up" in shown(page).partition("**#1** Ann")[2]
    assert not {"Cy", "Your"} & set(shown(page).replace("*", "").split())
    await club.env.advance_time(DAY)

    page = await club.open(club.bo, "leaderboard", game="daily")
    assert "**Yesterday's best**\n**#1** Ann" in shown(page)
    await club.bo.click(page, label="Yesterday")
    assert "– Bo · gave up" in shown(page)
    await club.bo.click(page, label="Share")
    for period in ("Week", "Month"):
        await club.bo.click(page, label=period)
        assert "**#1** Ann · 1 day · +0\n– Bo · 1 not won" in shown(page)
        assert "Share" in labels(page)
    assert "`period` was not used" in shown(
        await club.open(club.bo, "leaderboard", game="sevens", period="today")
    )


@pytest.mark.database
def test_a_week_ranks_by_days_won_unassisted_then_moves_over_par():
    best_first = [
        DaysRecord(won=3, won_unassisted=3, over_par=900),
        DaysRecord(won=2, won_unassisted=2, over_par=4, given_up=5),
        DaysRecord(won=7, won_unassisted=2, over_par=5),
        DaysRecord(won=2, won_unassisted=2, over_par=5),
        DaysRecord(won=7),
        DaysRecord(given_up=1),
    ]
    keys = [record.order_key for record in best_first]
    assert keys == sorted(set(keys))


@pytest.mark.database
async def test_a_past_day_is_private_practice_that_mends_no_streak(club):
    await play_today(club, club.ann)
    await club.env.advance_time(DAY)
    attempt = await club.open(club.bo, "seahaven daily")
    await club.env.advance_time(DAY)
    before = await club.sql(DAILY_STANDINGS)

    board = await club.open(club.ann, "seahaven daily", day="yesterday")
    assert board.ephemeral
    assert "Practice · 2026-01-02" in shown(board)
    assert (await club.game(board)).dealt == (await club.game(attempt)).dealt
    begun, board = game_id(board), await club.open(club.ann, "seahaven daily", day="2026-1-2")
    assert game_id(board) == begun
    await win(club, club.ann, board)
    assert "not on that day's leaderboard" in shown(board)
    assert await club.sql(DAILY_STANDINGS) == before
    assert (await club.streak(club.ann)).current == 0

    begun, again = game_id(attempt), await club.open(club.bo, "seahaven daily", day="2026-01-02")
    assert (game_id(again), "still open" in shown(again)) == (begun, True)
    await give_up(club.bo, again)
    page = await club.open(club.bo, "leaderboard", game="daily", period="yesterday")
    assert "Practice" in shown(opened(await club.bo.click(page, label="Play it")))
    assert not club.public_messages()
    suggested = await club.bo.autocomplete(club.channel, "seahaven daily", "day", "")
    assert [each["value"] for each in suggested] == ["2026-01-02", "2026-01-01"]


@pytest.mark.database
async def test_today_is_never_practice_and_other_days_say_what_is_wrong(club):
    board = await club.open(club.ann, "seahaven daily", day="2026-01-01")
    await give_up(club.ann, board)
    assert "Given up" in shown(await club.open(club.ann, "seahaven daily", day="today"))
    for day, cause in (("2026-01-02", "not begun"), ("2025-12-31", "no deal"), ("1/2", "2025-12-31")):
        assert cause in told(await club.slash(club.ann, "seahaven daily", day=day))
    assert read_day(" I går", date(2026, 3, 1)) == date(2026, 2, 28)
    with pytest.raises(Refusal):
        read_day("2026-02-30", date(2026, 3, 1))


@pytest.mark.database
async def test_the_streak_on_a_result_is_the_days_with_a_star(club):
    await play_today(club, club.ann)
    await club.env.advance_time(DAY)
    assert "2 days in a row" in shown(await play_today(club, club.ann, helped=True))
    assert "Best streak 2 · 1 without help" in shown(await club.open(club.ann, "stats"))
    await club.env.advance_time(DAY)
    board = await club.open(club.ann, "seahaven daily")
    await give_up(club.ann, board)
    assert "2 days in a row" in shown(board), "another game can still earn today's star"


@pytest.mark.database
async def test_the_post_comes_once_a_day_through_restarts_until_it_is_turned_off(club):
    assert "**off**" in told(await club.slash(club.manager, "admin daily"))
    for person in (club.ann, club.bo):
        await play_today(club, person)
    await club.bo.click(await club.open(club.bo, "settings"), label="Hide me: off")
    assert not club.posted_by_the_bot()
    setting = (await turn_on(club)).response
    await club.manager.click(setting, label="Turn off")
    await turn_on(club)
    await club.restart()
    await club.env.advance_time(60)
    assert len(club.posted_by_the_bot()) == 1

    await club.env.advance_time(DAY)
    _, post = club.posted_by_the_bot()
    assert "**#1** Ann" in shown(post)
    assert "Bo" not in shown(post)
    assert await club.sql("SELECT count(*) FROM dailies") == [(1,)]
    board = opened(await club.cy.click(post, label="Play today's Seahaven"))
    assert (await club.stored_game(board)).day == date(2026, 1, 2)

    await club.restart(downtime=3 * DAY)
    await club.env.advance_time(60)
    assert len(club.posted_by_the_bot()) == 3
    setting = await club.open(club.manager, "admin daily")
    await club.manager.click(setting, label="Turn off")
    await club.env.advance_time(2 * DAY)
    assert len(club.posted_by_the_bot()) == 3


@pytest.mark.database
async def test_only_one_of_several_takers_gets_a_post_and_only_on_its_shard(club):
    await turn_on(club)
    club.env.bot._clocks.stop()
    await club.env.advance_time(DAY)
    ours = (club.guild.id >> 22) % 2
    assert await daily_posts.owe_next(club.app, Shards(2, [1 - ours])) is None
    await asyncio.gather(*(daily_posts.owe_next(club.app, Shards(2, [ours])) for _ in range(4)))
    assert await club.sql("SELECT kind FROM outbox") == [("daily post",)]


async def test_the_post_needs_a_manager_and_a_channel_that_the_bot_may_use(club):
    closed = {club.guild.default_role: discord.PermissionOverwrite(embed_links=False)}
    answer = told(await turn_on(club, club.guild.create_text_channel("plain", overwrites=closed)))
    assert "Embed Links" in answer
    assert "Nothing was changed" in answer
    assert await club.sql("SELECT * FROM daily_posts") == []
    off = button_id((await turn_on(club)).response, "Turn off")
    own = await club.open(club.ann, "settings")
    assert "Manage Server" in told(await club.press_id(club.ann, own, off))
