"""A leaderboard says why a win is not on it, and a reset says what it removes."""

import pytest

from tests.support.club import shown
from tests.support.seahaven_play import give_up, take_help, win

pytestmark = pytest.mark.database


async def page(club, person, game, **options):
    return shown(await club.open(person, "leaderboard", game=game, **options))


async def stats(club, person, **options):
    return shown(await club.open(person, "stats", **options))


async def test_a_deal_won_with_help(club):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await take_help(club.ann, board, "Hint")
    await win(club, club.ann, board)
    assert "1 won with help, so not ranked" in await page(club, club.ann, "seahaven")
    assert "not ranked" not in await stats(club, club.ann)


async def test_a_daily_deal_that_is_given_up(club):
    await give_up(club.ann, await club.open(club.ann, "seahaven daily"))
    assert "Ann · gave up" in await page(club, club.ann, "daily")
    assert "Days won: 0 of 1" in await stats(club, club.ann)
    assert "No finished games" not in await stats(club, club.ann)


async def test_a_daily_win_on_another_server(club):
    ann, channel = club.elsewhere(club.ann)
    await win(club, ann, (await ann.slash(channel, "seahaven daily")).response)
    assert "won today's deal elsewhere" in await page(club, club.ann, "daily")


async def test_an_option_that_a_game_does_not_have_is_named(club):
    for game in ("sevens", "daily"):
        assert "`rules` was not used" in await page(club, club.ann, game, rules="freecell")
        question = await club.open(club.manager, "admin reset", game=game, rules="freecell")
        assert "`rules` was not used" in shown(question)
    assert "not used" not in await page(club, club.ann, "seahaven", rules="freecell")


async def test_a_daily_reset_removes_what_it_said_and_no_more(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven daily"))
    question = await club.open(club.manager, "admin reset", game="daily")
    assert "**Stays:** streaks" in shown(question)
    await club.manager.click(question, label="Yes, reset")
    await club.open(club.ann, "seahaven daily")
    assert "an admin reset" in await page(club, club.ann, "daily")
    assert "Ann" not in await page(club, club.bo, "daily")
    assert "Days in a row: 1" in await stats(club, club.ann)


@pytest.mark.parametrize(
    ("command", "options"), [("seahaven daily", {}), ("leaderboard", {"game": "sevens"})]
)
async def test_a_new_nickname_reaches_every_row_on_its_server(club, command, options):
    ann, channel = club.elsewhere(club.ann)
    await give_up(ann, (await ann.slash(channel, "seahaven play", deal=1)).response)
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=1, rules="freecell"))
    club.env.backend.edit_member(club.guild.id, club.ann.id, {"nick": "Annie"})
    await club.open(club.ann, command, **options)
    assert "Annie" in await page(club, club.bo, "seahaven")
    names = set(await club.sql("SELECT guild_id, name FROM names"))
    assert names == {(club.guild.id, "Annie"), (channel.guild.id, "Ann")}
