"""A database and its messages as commit f4ae903 left them. Their files are never written again."""

import pytest

from bot.nights import store as nights_store
from bot.seahaven.store.steps import dump_position
from bot.sevens.store import tables
from engine.sevens.match.clock import DAY, WATCHING_SECONDS
from engine.sevens.night.course import BREAK_SECONDS
from tests.support.club import enabled, labels, opened, shown
from tests.support.posted_buttons import press, read_sample, upgraded, wake_panels
from tests.support.seahaven_play import win

pytestmark = [pytest.mark.database, pytest.mark.slow]

SAMPLE = read_sample("third_sample")


@pytest.fixture
async def club(tmp_path, empty_database_url, bare_labels, caplog):
    async with upgraded("third_sample", "0008", tmp_path, empty_database_url, caplog) as club:
        yield club


async def test_a_board_goes_back_and_forth_through_its_restarts(club):
    board, positions = club.old["board"], SAMPLE["board_positions"]
    for action, expected in (("redo", positions[-2:]), ("undo", positions[-2::-1]), ("redo", positions[1:])):
        for position in expected:
            await press(club.di, board, action)
            assert dump_position((await club.game(board)).position) == position
        assert action.title() not in enabled(board)
    await win(club, club.di, board)
    assert "**#1** Di" in shown(await club.open(club.di, "leaderboard", game="seahaven"))


async def test_the_daily_deal_its_practice_and_its_post_go_on(club):
    board, practice = club.old["daily board"], club.old["practice board"]
    await press(club.ann, board, "redo")
    assert (await club.game(board)).counted_moves == 2, "the double tap that was forgiven counts again"
    for person, message in ((club.ann, board), (club.cy, practice)):
        for _ in range((await club.game(message)).moves):
            await press(person, message, "undo")
        await win(club, person, message)
    assert "2 days in a row" in shown(board)
    assert "Practice" in shown(practice)
    stats = await club.open(club.bo, "stats")
    assert "This week: 0 ★\nDays in a row: 2 · best 2" in shown(stats)
    assert "Days won: 2 of 2 · 100%\nBest streak 2" in shown(stats)
    await press(club.bo, club.old["won daily"], "share")
    assert "2 days in a row" in shown(club.posted_by_the_bot()[-1])
    today = opened(await press(club.ed, club.old["daily post"], "daily"))
    assert (await club.game(today)).dealt == (await club.game(board)).dealt

    await club.env.advance_time(DAY)
    (post,) = (each for each in club.posted_by_the_bot() if "Yesterday's best" in shown(each))
    assert "Ann, Cy · 3 ★" in shown(post)


async def test_the_table_of_six_takes_in_its_latecomer(club):
    table = club.old["table of six"]
    await press(club.ann, table, "admit")
    panels = await wake_panels(club, "six", club.ann, club.bo, club.cy)
    sheet = opened(await press(club.cy, table, "scores"))
    assert "**Cy**" in shown(sheet)
    await club.cy.click(sheet, label="Previous")
    assert "**Cy**" not in shown(sheet), "Cy came for the second round"
    await club.finish(1)
    assert "** Di · " in shown(table)
    assert "Rematch" in labels(panels[club.ann])
    assert "**#1**" in shown(await club.open(club.ann, "leaderboard", game="sevens"))


async def test_the_slow_game_goes_on_from_its_ping(club):
    ping = club.old["slow ping"]
    assert "Your turn" in shown(opened(await press(club.bo, ping, "hand")))
    await wake_panels(club, "slow", club.ann, club.bo)
    assert ping.id not in {each.id for each in club.public_messages()}
    await club.env.advance_time(WATCHING_SECONDS + 1)
    assert [user.id for user in club.public_messages()[-1].mentions] == [club.ann.id]
    await club.finish(2)
    assert "Rematch" in labels(club.old["slow table"])


async def test_the_night_plays_on_under_its_own_rules_and_the_weekly_one_begins(club):
    async def play_stage(night_id):
        async with club.app.database.reading() as connection:
            (table_id,) = (await nights_store.shelf.load(connection, night_id)).table_ids
            assert not (await tables.shelf.load(connection, table_id)).match.rules.allows_help
        await club.finish(table_id)
        await club.env.advance_time(BREAK_SECONDS + 1)

    panels = await wake_panels(club, "night", *club.people)
    assert "stage 1 of 2" in shown(club.old["night table"]).lower()
    assert not {"Hint", "Undo"} & {*labels(panels[club.ann])}
    for _ in range(2):
        await play_stage(2)
    assert "🏆" in shown(club.old["night"])
    assert "1 win" in shown(await club.open(club.ann, "leaderboard", game="nights"))

    weekly = club.old["weekly night"]
    await press(club.cy, weekly, "join")
    async with club.app.database.reading() as connection:
        starts_at = (await nights_store.shelf.load(connection, 1)).night.starts_at
    await club.env.advance_time(starts_at + 1 - club.env.now().timestamp())
    await play_stage(1)
    assert "🏆" in shown(weekly)
    assert f"<t:{int(starts_at + 7 * DAY)}:F>" in shown(club.posted_by_the_bot()[-1])
