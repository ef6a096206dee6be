"""A row that cannot be read is set aside, kept and reported once."""

import json

import pytest
from sqlalchemy import text

from bot.services.sevens import waking
from bot.storage.db.maintenance import examine
from bot.storage.schema import metadata
from tests.club import labels, shown, told
from tests.seahaven_play import give_up, win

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
    return [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]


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
    assert "Row 1 of sevens_tables is damaged" in report
    assert seed not in caplog.text
    assert await club.sql("SELECT state FROM sevens_tables WHERE wake_at IS NULL") == kept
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

    assert "set aside" in told(await club.ann.click(broken, label="6♦"))
    await club.open(club.ann, "seahaven play", deal=2)
    await club.restart()
    assert (await club.game(await club.open(club.ann, "seahaven resume"))).deal == 2
    assert [game.get("deal") for game in (await export(club, club.ann))["seahaven_games"]] == [None, 2]

    assert len(errors(caplog)) == 1
    assert await club.sql("SELECT * FROM seahaven_games WHERE id = 1") == kept
    await delete_without_trace(club, club.ann)


async def test_a_damaged_move_cannot_be_undone_but_the_game_goes_on(club, damage, caplog):
    board = await club.open(club.ann, "seahaven play", deal=1)
    await club.ann.click(board, label="6♦")
    await damage("seahaven_steps", "position")

    for _ in range(2):
        assert "set aside" in told(await club.ann.click(board, label="Undo"))
    await give_up(club.ann, board)

    assert (await club.game(board)).status == "given-up"
    assert len(errors(caplog)) == 1


async def test_a_damaged_standing_is_kept_and_leaves_the_others_listed(club, damage, caplog):
    for person in (club.ann, club.bo):
        await win(club, person, await club.open(person, "seahaven play", deal=1))
    anns = f"user_id = {club.ann.id} AND board = 'seahaven:standard'"
    await damage("standings", "record", where=anns)
    kept = await club.sql(f"SELECT record FROM standings WHERE {anns}")

    for _ in range(2):
        assert "Bo" in shown(await club.open(club.cy, "leaderboard", game="seahaven"))
    await give_up(club.ann, await club.open(club.ann, "seahaven play", deal=2))

    assert (await club.record(club.ann, "seahaven:standard"))["played"] == 1
    assert await club.sql("SELECT content FROM damaged_rows") == kept
    [report] = errors(caplog)
    assert str(club.ann.id) not in report
    await delete_without_trace(club, club.ann)


async def test_a_damaged_round_leaves_the_rest_of_the_match(club, damage, caplog):
    table, panels = await club.sit(1, target=200)
    await club.play_round(panels)
    await damage("sevens_rounds", "record")

    assert "damaged" in (await export(club, club.ann))["sevens_matches"][0]["rounds"][0]["note"]
    assert "set aside" in told(await club.ann.click(panels[club.ann], label="Review"))
    await club.ann.click(table, label="Next round")

    assert not (await club.match(table)).round.over
    assert len(errors(caplog)) == 1


@pytest.mark.parametrize("has_a_copy", [True, False])
async def test_a_damaged_daily_deal_is_mended_from_a_game_or_dealt_anew(club, damage, caplog, has_a_copy):
    first = await club.game(await club.open(club.ann, "seahaven daily"))
    if not has_a_copy:
        await delete_without_trace(club, club.ann)
    await damage("dailies", "dealt")

    later = [await club.game(await club.open(each, "seahaven daily")) for each in (club.bo, club.cy)]

    assert later[0].dealt == later[1].dealt
    assert (later[0].dealt == first.dealt) == has_a_copy
    assert len(errors(caplog)) == 1


async def test_a_table_whose_clock_keeps_failing_is_reported_once_and_tried_less_often(
    club, caplog, monkeypatch
):
    club.expects_faults, tries, real = True, [], waking.wake
    await club.sit(2)
    good, _ = await club.sit(2)

    async def wake(app, table_id, *rest):
        if table_id == 1:
            tries.append(app.now())
            raise IndexError
        return await real(app, table_id, *rest)

    monkeypatch.setattr(waking, "wake", wake)
    await club.env.advance_time(HOUR)

    assert any(seat.missed for seat in (await club.match(good)).seats)
    assert (len(errors(caplog)), len(tries)) == (1, 7)
