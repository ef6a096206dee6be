"""One day and one attempt, at both daily deals."""

import re

import pytest

from bot.pages.service import deletion, exports
from bot.seahaven.service import searches
from bot.sevens.service import daily
from bot.sevens.store import deals
from engine.sevens import daily as sevens_deals
from engine.sevens.match.clock import DAY, HOUR
from tests.support.club import enabled, game_id, labels, opened, shown, told
from tests.support.seahaven_play import give_up, take_help, win

pytestmark = pytest.mark.database

BOTH = pytest.mark.parametrize("game", ["seahaven", "sevens"])
BOARDS = {"seahaven": "daily", "sevens": "daily-sevens"}
MINUTE = 60


@pytest.fixture(scope="session")
def sevens_deal():
    return sevens_deals.choose_deal("any day")


@pytest.fixture(autouse=True)
def quick_deals(monkeypatch, sevens_deal):
    async def deal_of(app, day):
        async with app.database.writing() as connection:
            await deals.offer(connection, day, chosen := deals.Day(sevens_deal, 10))
        return chosen

    monkeypatch.setattr(daily, "_deal_of", deal_of)


async def finish(club, person, message, game):
    if game == "seahaven":
        await win(club, person, message)
    else:
        await club.finish(game_id(message))
        await club.press_id(person, message, f"sv:{game_id(message)}:0:refresh:")


async def play(club, person, game):
    await finish(club, person, message := await club.open(person, f"{game} daily"), game)
    return shown(message)


async def page(club, game, period="today"):
    return shown(await club.open(club.ed, "leaderboard", game=BOARDS[game], period=period))


def streak_in(text):
    return int(re.search(r"(\d+) days? in a row", text)[1])


async def test_abandoned_dailies_block_nothing_and_count_as_not_won(club, monkeypatch):
    monkeypatch.setattr("bot.seahaven.service.start.OPEN_SEAHAVEN_GAMES", 2)
    await play(club, club.ann, "seahaven")
    for _ in range(3):
        await club.env.advance_time(DAY)
        await club.open(club.ann, "seahaven daily")
    await club.env.advance_time(DAY + HOUR + 1)

    assert "Days won: 1 of 4" in shown(await club.open(club.ann, "stats"))
    for deal in (1, 2):
        assert not told(await club.slash(club.ann, "seahaven play", deal=deal))
    assert "Daily deal" in shown(await club.open(club.ann, "seahaven daily"))


@BOTH
async def test_an_attempt_counts_for_an_hour_after_its_day_and_is_then_practice(club, game):
    messages = {each: await club.open(each, f"{game} daily") for each in (club.ann, club.bo)}
    await club.env.advance_time(DAY + HOUR - MINUTE)
    await finish(club, club.ann, messages[club.ann], game)
    await club.env.advance_time(2 * MINUTE)

    late = messages[club.bo]
    assert game == "sevens" or "as practice" in told(await club.bo.click(late, label="More"))
    await finish(club, club.bo, late, game)

    assert re.search("Not ranked|not on that day's leaderboard", shown(late))
    listed = await page(club, game, "yesterday")
    assert "**#1** Ann" in listed and "– Bo · not finished" in listed
    assert [*(await club.record(club.bo, "stars:2026-01-02"))["by_game"]] == [
        "other"
    ] and "This week" in shown(late)
    assert [streak_in(await play(club, each, game)) for each in messages] == [2, 1]


@BOTH
async def test_yesterdays_attempt_joins_two_runs(club, game):
    await play(club, club.ann, game)
    await club.env.advance_time(DAY)
    yesterdays = await club.open(club.ann, f"{game} daily")
    await club.env.advance_time(DAY + MINUTE)
    if game == "seahaven":
        await play(club, club.ann, game)
    await finish(club, club.ann, yesterdays, game)

    assert streak_in(shown(yesterdays)) == (3 if game == "seahaven" else 2)


@BOTH
async def test_a_day_that_ends_in_an_outage_closes_an_hour_after_it(club, game):
    await club.env.advance_time(DAY - 15 * MINUTE)
    messages = {each: await club.open(each, f"{game} daily") for each in (club.ann, club.bo)}
    await club.restart(downtime=2 * HOUR)
    await club.env.advance_time(59 * MINUTE)
    await finish(club, club.ann, messages[club.ann], game)
    assert "Bo" not in await page(club, game, "yesterday")
    await club.env.advance_time(2 * MINUTE)

    listed = await page(club, game, "yesterday")
    assert "**#1** Ann" in listed and "Bo · not finished" in listed
    assert game == "sevens" or "Time 59:0" in shown(messages[club.ann]), "the outage is not in her time"


async def test_the_best_line_waits_for_an_attempt_that_an_outage_kept_open(club):
    await club.open(club.bo, "sevens daily")
    await finish(club, club.ann, panel := await club.open(club.ann, "sevens daily"), "sevens")
    await club.restart(downtime=DAY + 2 * HOUR)

    await club.ann.click(panel, label="Review")
    assert "opens when" in told(await club.ann.click(panel, label="Best possible"))


@BOTH
@pytest.mark.parametrize(("is_down", "streak"), [(True, 2), (False, 1)])
async def test_only_a_day_on_which_the_bot_ran_can_break_a_streak(club, game, is_down, streak):
    await play(club, club.ann, game)
    await (club.restart(downtime=2 * DAY) if is_down else club.env.advance_time(2 * DAY))

    assert streak_in(await play(club, club.ann, game)) == streak


@BOTH
async def test_a_deletion_gives_no_second_attempt_and_its_trace_goes_with_the_day(club, game):
    await club.open(club.ann, f"{game} daily")
    await club.as_bot(deletion.delete(club.app, club.ann.id))

    assert "used today's attempt" in told(await club.slash(club.ann, f"{game} daily"))
    assert await club.sql("SELECT * FROM players") == await club.sql("SELECT * FROM names") == []
    assert (await club.as_bot(exports.export(club.app, club.ann.id)))["attempts_used_today_before_a_deletion"]
    await club.env.advance_time(DAY + 1)
    assert await club.sql("SELECT * FROM used_attempts") == []
    assert enabled(await club.open(club.ann, f"{game} daily"))


async def test_a_deal_without_a_proved_par_is_passed_over(club, monkeypatch):
    search, unproved = club.app.workers.search, []

    async def failing_once(job, *args, **options):
        par = await search(job, *args, **options)
        if job is searches.par and par and not unproved:
            return unproved.append(args[0])
        return par

    monkeypatch.setattr(club.app.workers, "search", failing_once)
    stored = await club.stored_game(await club.open(club.ann, "seahaven daily"))

    assert stored.par and [stored.game.dealt] != unproved != []


async def test_a_shared_result_has_the_place_as_it_is_now_and_here(club):
    panel = await club.open(club.ann, "sevens daily")
    await finish(club, club.ann, panel, "sevens")
    ann_there, channel = club.elsewhere(club.ann)
    assert "1st of 1" in shown((await ann_there.slash(channel, "sevens daily")).response)
    for person in (club.bo, club.cy):
        await play(club, person, "sevens")

    await club.ann.click(panel, label="Share")

    assert "of 3" in shown(club.posted_by_the_bot()[-1])


@BOTH
async def test_a_daily_from_the_bots_dm_is_ranked_and_shared_where_it_is_shown(club, game):
    await club.ann.user.slash(f"{game} daily")
    here = opened(await club.ann.click(await club.open(club.ann, "play"), label="Continue"))
    await finish(club, club.ann, here, game)

    assert "Share" not in labels((await club.ann.user.slash(f"{game} daily")).response)
    assert "1st of 1" in shown(here)
    await club.ann.click(here, label="Share")
    assert "1st of 1" in shown(club.posted_by_the_bot()[-1])


async def test_those_who_gave_up_are_not_listed_as_helped(club):
    board = await club.open(club.ann, "seahaven daily")
    await take_help(club.ann, board, "Hint")
    await win(club, club.ann, board)
    await give_up(club.bo, await club.open(club.bo, "seahaven daily"))

    assert re.search(r"With help__\n.*Ann.*\n__Not won__\n– Bo", await page(club, "seahaven"))
