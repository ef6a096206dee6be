"""A row that cannot be read is skipped, kept as it is and reported once by each run."""

import json

import pytest
from sqlalchemy import text

from bot.cli.maintenance import examine
from bot.db.columns import metadata
from bot.nights.live import NightWaker
from bot.sevens.live.waking import TableWaker
from tests.support.audit import contents
from tests.support.club import game_id, labels, shown, told
from tests.support.seahaven_play import give_up, win

pytestmark = pytest.mark.database

HOUR = 60 * 60


@pytest.fixture
def damage(club):
    async def damage(table, column, value="substr({0}, 1, length({0}) / 2)", where="true"):
        club.expects_faults = True
        async with club.app.database.writing() as connection:
            await connection.execute(
                text(f'UPDATE {table} SET "{column}" = {value.format(f"{table}.{column}")} WHERE {where}')
            )
        await club.restart()

    return damage


def errors(caplog):
    return list(dict.fromkeys(each.getMessage() for each in caplog.records if each.levelname == "ERROR"))


async def export(club, person):
    answer = (await person.click(await club.open(person, "privacy"), label="Export my data")).response
    return json.loads(await answer.attachments[0].read())


async def delete_without_trace(club, person):
    question = (await person.click(await club.open(person, "privacy"), label="Delete my data")).response
    await person.click(question, label="Yes, delete")
    everything = str([await club.sql(f"SELECT * FROM {name}") for name in metadata.tables])
    assert str(person.id) not in everything
    assert person.name not in everything


@pytest.mark.parametrize("value", ["substr({}, 1, 200)", "'[]'", """'{{"match": {{}}}}'"""])
async def test_a_damaged_table_stops_nobody(club, damage, caplog, value):
    broken, _ = await club.sit(2)
    seed = (await club.match(broken)).seed
    await damage("sevens_tables", "state", value)
    kept = await club.sql("SELECT state FROM sevens_tables")

    assert "does not exist" in told(await club.ann.click(broken, label="My hand"))
    table, panels = await club.sit(2)
    await club.take_turn(panels)
    assert len(labels(await club.open(club.manager, "admin tables"))) == 1
    await club.env.advance_time(92)
    assert "ran out" in shown(table)
    await club.restart(downtime=HOUR)
    assert "damaged" in (await export(club, club.ann))["sevens_matches"][0]["note"]

    [report] = errors(caplog)
    assert "of sevens_tables cannot be read" in report
    assert seed not in caplog.text
    assert await club.sql("SELECT state FROM sevens_tables WHERE is_open ORDER BY id LIMIT 1") == kept
    assert "Damaged rows: 1" in await examine(club.database_url)
    await delete_without_trace(club, club.ann)


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("position", "substr({}, 1, 40)"),
        ("position", "substr({0}, 1, length({0}) - 2)"),
        ("dealt", "replace({}, 'KS', 'KH')"),
        ("variant", "'spider'"),
    ],
)
async def test_a_damaged_game_stops_nothing_else(club, damage, caplog, column, value):
    broken = await club.open(club.ann, "seahaven play", deal=1)
    await damage("seahaven_games", column, value)
    kept = await club.sql("SELECT * FROM seahaven_games")

    assert "kept as it is" in told(await club.ann.click(broken, label="6♦"))
    await club.open(club.ann, "seahaven play", deal=2)
    await club.restart()
    assert (await club.game(await club.open(club.ann, "seahaven resume"))).deal == 2
    assert [game.get("deal") for game in (await export(club, club.ann))["seahaven_games"]] == [None, 2]

    assert len(errors(caplog)) == 1
    assert await club.sql("SELECT * FROM seahaven_games ORDER BY id LIMIT 1") == kept
    await delete_without_trace(club, club.ann)


async def test_a_damaged_move_cannot_be_undone_but_the_game_goes_on(club, damage, caplog):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await club.ann.click(board, label="6♦")
    await damage("seahaven_steps", "position")

    for _ in range(2):
        assert "kept as it is" in told(await club.ann.click(board, label="Undo"))
    await give_up(club.ann, board)

    assert (await club.game(board)).status == "given-up"
    assert len(errors(caplog)) == 1


async def test_a_standing_that_cannot_be_read_is_whole_again_with_what_was_won_meanwhile(
    club, damage, caplog
):
    for person in (club.ann, club.bo):
        await win(club, person, await club.open(person, "seahaven play", deal=1))
    await damage("standings", "record", "'?' || {}", where=f"user_id = {club.bo.id}")
    before = await contents(club.app.database)

    page = shown(await club.open(club.cy, "leaderboard", game="seahaven"))
    assert "Ann" in page and "Bo" not in page
    await club.open(club.bo, "stats")
    assert await contents(club.app.database) == before

    await win(club, club.bo, await club.open(club.bo, "seahaven play", deal=2))
    await damage("standings", "record", "substr({}, 2)", where=f"user_id = {club.bo.id}")
    assert "**#1** Bo · 2 " in shown(await club.open(club.cy, "leaderboard", game="seahaven"))
    assert str(club.bo.id) not in str(errors(caplog))


async def test_a_rating_that_cannot_be_read_is_not_replaced_by_a_newcomers(club, damage):
    await club.finished_match(2)
    before = await club.record(club.ann)
    await damage("standings", "record", "'?' || {}")
    await club.finished_match(2)
    await damage("standings", "record", "substr({}, 2)")

    after = await club.record(club.ann)
    assert (after["matches"], after["rating"]) == (2, before["rating"])


async def test_a_table_and_a_night_play_on_once_they_can_be_read_again(club, damage):
    table, _ = await club.sit(2, clock=86400)
    night = await club.open(club.cy, "sevens night", at="in 3h")
    for name in ("sevens_tables", "nights"):
        await damage(name, "state", "'?' || {}")
    await club.env.advance_time(HOUR / 2)
    for name in ("sevens_tables", "nights"):
        await damage(name, "state", "substr({}, 2)")

    assert game_id(await club.open(club.ann, "sevens hand")) == game_id(table)
    await club.env.advance_time(3 * HOUR)
    assert "fewer than two" in shown(night)


async def test_a_damaged_round_leaves_the_rest_of_the_match(club, damage, caplog):
    table, panels = await club.sit(1, target=200)
    await club.play_round(panels)
    await damage("sevens_rounds", "record")

    assert "damaged" in (await export(club, club.ann))["sevens_matches"][0]["rounds"][0]["note"]
    assert "kept as it is" in told(await club.ann.click(panels[club.ann], label="Review"))
    await club.ann.click(table, label="Next round")

    assert not (await club.match(table)).round.over
    assert len(errors(caplog)) == 1


async def test_a_damaged_daily_deal_is_read_from_a_game_of_its_day(club, damage, caplog):
    first = await club.game(await club.open(club.ann, "seahaven daily"))
    await damage("dailies", "dealt")

    assert (await club.game(await club.open(club.bo, "seahaven daily"))).dealt == first.dealt
    assert len(errors(caplog)) == 1


async def test_a_table_whose_clock_keeps_failing_is_reported_once_and_tried_less_often(
    club, caplog, monkeypatch
):
    club.expects_faults, tries, real = True, [], TableWaker.wake
    bad, _ = await club.sit(2)
    good, _ = await club.sit(2)

    async def wake(waker, table_id, **why):
        if table_id == game_id(bad):
            tries.append(club.app.now())
            raise IndexError
        return await real(waker, table_id, **why)

    monkeypatch.setattr(TableWaker, "wake", wake)
    await club.env.advance_time(HOUR)

    assert any(seat.missed for seat in (await club.match(good)).seats)
    assert (len(errors(caplog)), len(tries)) == (1, 7)


async def test_a_damaged_night_goes_when_one_of_its_players_is_deleted(club, damage):
    await club.bo.click(await club.open(club.ann, "sevens night"), label="Join")
    await damage("nights", "state")

    await delete_without_trace(club, club.bo)

    assert await club.sql("SELECT id FROM nights") == []


async def test_a_night_whose_clock_fails_is_put_off_and_reported_once(club, monkeypatch, caplog):
    async def fail(waker, night_id, **why):
        raise RuntimeError

    club.expects_faults = True
    await club.open(club.ann, "sevens night")
    [(due,)] = await club.sql("SELECT wake_at FROM nights")
    monkeypatch.setattr(NightWaker, "wake", fail)

    await club.env.advance_time(due - club.env.now().timestamp() + HOUR)

    [(next_try,)] = await club.sql("SELECT wake_at FROM nights")
    assert next_try > club.env.now().timestamp()
    assert len(errors(caplog)) == 1
