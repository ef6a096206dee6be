"""/history, and what /stats makes of earlier games."""

import random
import re
from dataclasses import replace

import pytest

from bot.ledger.kinds import SeahavenRecord
from bot.pages.service import history
from bot.seahaven.model import StoredGame
from bot.seahaven.store import games
from engine.seahaven import presses
from engine.seahaven.deals import deal
from engine.seahaven.game.course import new_game
from engine.seahaven.game.modes import Numbered
from tests.support.club import enabled, labels, opened, shown
from tests.support.seahaven_play import give_up, make, win

pytestmark = pytest.mark.database


async def store_games(club, person, starts):
    async with club.app.database.writing() as connection:
        for number, at in enumerate(starts, 1):
            game = replace(new_game(Numbered(number), deal(1), at), finished_at=at)
            await games.add(connection, StoredGame(game, club.guild.id, person.id))


async def test_history_lists_both_games_newest_first_and_opens_each(club):
    assert "No finished games yet" in shown(await club.open(club.ann, "history"))
    moves = len(await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1)))
    await club.env.advance_time(1)
    _, panels = await club.sit(1, difficulty="easy", target=25)
    await club.play_round(panels)
    await club.env.advance_time(1)
    await club.open(club.ann, "seahaven play", deal=2)
    await club.open(club.ann, "sevens start")

    page = await club.open(club.ann, "history")
    assert page.ephemeral
    assert shown(page).split("\n")[1:7:2] == [
        "**1** · Seahaven · deal 2",
        "**2** · Sevens · Table 1",
        "**3** · Seahaven · deal 1",
    ]
    assert f"Won in {moves} moves · shortest {moves}" in shown(page)
    assert enabled(page) == ["1", "2", "3", "Home"]
    assert "round 1 of 1" in shown(opened(await club.ann.click(page, label="2"))).lower()
    await club.ann.click(page, label="Your games")
    review = opened(await club.ann.click(page, label="3"))
    await club.ann.click(review, label="Yes, review")
    assert f"Move 1 of {moves}" in shown(review)
    await club.ann.click(page, label="Your games")
    await club.ann.click(page, label="1")
    assert "deal 2" in club.public_messages()[-1].embeds[0].title
    assert "No finished games yet" in shown(await club.open(club.bo, "history"))


async def test_pages_stay_as_they_were_when_a_game_begins(club):
    await store_games(club, club.ann, range(14))
    page = await club.open(club.ann, "history")
    await club.open(club.ann, "seahaven play", deal=99)
    await club.ann.click(page, label="Older")
    second = shown(page)
    assert "**1** · Seahaven · deal 9\n" in second
    await club.ann.click(page, label="Older")
    assert enabled(page) == ["1", "2", "3", "4", "Newer", "Home"]
    await club.ann.click(page, label="Newer")
    assert shown(page) == second
    for _ in range(2):
        await club.ann.click(page, label="Newer")
    assert "deal 99" in shown(page)
    assert enabled(page)[-3:] == ["5", "Older", "Home"]


async def test_paging_meets_every_game_once_in_both_directions(club, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    _, panels = await club.sit(1, difficulty="easy", target=25)
    await club.play_round(panels)
    opened_at = (await history.page(club.app, club.ann.id)).entries[0].started_at
    rng = random.Random(1)
    await store_games(club, club.ann, sorted(opened_at + rng.choice((-1, 0, 1)) for _ in range(8)))
    pages = [await history.page(club.app, club.ann.id)]
    while pages[-1].older:
        pages.append(await history.page(club.app, club.ann.id, pages[-1].older))
    assert len({(type(each), each.id) for page in pages for each in page.entries}) == 9
    assert [len(page.entries) for page in pages] == [2, 2, 2, 2, 1]
    page = pages.pop()
    while page.newer:
        page = await history.page(club.app, club.ann.id, page.newer, older=False)
        assert page.entries == pages.pop().entries
    assert not pages


async def test_stats_has_the_win_rate_bests_runs_and_a_chart_until_a_reset(club):
    par = len(await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1)))
    board = await club.open(club.ann, "seahaven daily")
    position = (await club.game(board)).position
    await make(club, club.ann, board, presses.choices(position, next(iter(presses.movable(position))))[0])
    await club.ann.click(board, label="Undo")
    await win(club, club.ann, board)
    await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=2))

    stats = await club.open(club.ann, "stats")
    assert f"Deals won: 1 of 2 · 50%\nFewest moves {par} · fastest" in shown(stats)
    assert "Average 0.5 · best 0 · latest 1" in shown(stats)
    assert stats.embeds[0].image.url
    assert labels(stats) == ["Share", "Home"]
    await club.manager.click(
        await club.open(club.manager, "admin reset", game="seahaven"), label="Yes, reset"
    )
    after = shown(await club.open(club.ann, "stats"))
    assert "Average 1.0 · best 1" in after
    assert "Fewest moves" not in after


def test_a_run_ends_with_help_or_a_loss_but_not_with_a_repeat():
    won = SeahavenRecord(played=1, won=1, won_unassisted=1, fewest_moves=40)
    repeat, lost, helped = (
        SeahavenRecord(fewest_moves=35),
        SeahavenRecord(played=1),
        SeahavenRecord(played=1, won=1),
    )
    record, runs = SeahavenRecord(), []
    for game in (won, repeat, won, lost, won, helped):
        record = record.plus(game)
        runs.append(record.run)
    assert runs == [1, 1, 2, 0, 1, 0]
    assert (record.best_run, record.fewest_moves, record.played) == (2, 35, 5)


async def test_a_player_of_both_games_has_the_details_on_a_second_page(club):
    await win(club, club.ann, await club.open(club.ann, "seahaven play", deal=1))
    await club.finished_match(1, difficulty="easy", target=25)
    stats = await club.open(club.bo, "stats", player=club.ann)
    assert all(each in shown(stats) for each in ("pts a round", "Deals won: 1 of 1", "Head to head"))
    assert re.search(r"Won \d of 1 · \d+%", shown(stats))
    assert "Fewest moves" not in shown(stats)
    await club.bo.click(stats, label="Solitaire")
    await club.bo.click(stats, label="Share")
    for message in (stats, club.public_messages()[-1]):
        assert "Fewest moves" in shown(message)
        assert "Sevens" not in shown(message)
    await club.bo.click(stats, label="Overview")
    assert labels(stats) == ["Share", "Solitaire", "Home"]
