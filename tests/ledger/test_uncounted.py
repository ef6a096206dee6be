"""Leaderboards and statistics say why something did not count, and a reset says what it removes."""

import pytest

from bot.core.model import Player
from bot.ledger.kinds import SEVENS, SevensRecord
from bot.ledger.store import standings
from engine.sevens.ratings import Rating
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
    for text in (await page(club, club.ann, "seahaven"), await stats(club, club.ann)):
        assert "1 won with help, so not ranked" in text


async def test_a_daily_deal_at_each_step(club):
    assert "not played today's deal" in await page(club, club.ann, "daily")
    board = await club.open(club.ann, "seahaven daily")
    assert "not finished today's deal" in await page(club, club.ann, "daily")
    await give_up(club.ann, board)
    assert "You gave up today's deal" in await page(club, club.ann, "daily")
    assert "Days won: 0 of 1" in await stats(club, club.ann)
    assert "No finished games" not in await stats(club, club.ann)


async def test_wins_on_another_server(club):
    ann, channel = club.elsewhere(club.ann)
    await win(club, ann, (await ann.slash(channel, "seahaven play", deal=1)).response)
    await win(club, ann, (await ann.slash(channel, "seahaven daily")).response)
    assert "only where you played" in await page(club, club.ann, "seahaven")
    assert "only where you played" in await stats(club, club.ann)
    assert "only where you played" not in await stats(club, club.bo, player=club.ann)
    assert "won today's deal elsewhere" in await page(club, club.ann, "daily")


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (SevensRecord(matches=1, wins=1, rounds=2), "takes a match to 100"),
        (SevensRecord(rating=Rating(22, 8)), "after a walk-out"),
    ],
)
async def test_a_match_that_was_not_rated_or_not_counted(club, record, reason):
    async with club.app.database.writing() as connection:
        board = SEVENS.all_time()
        await standings.save(connection, club.guild.id, board, Player(club.ann.id), record)
    for text in (await page(club, club.ann, "sevens"), await stats(club, club.ann)):
        assert reason in text
        assert "1000" not in text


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
    assert "Streak 1" in await stats(club, club.ann)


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
