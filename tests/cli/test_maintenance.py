"""`doctor`, `backup` and `copy-db`, through the command line."""

import asyncio

import pytest
from sqlalchemy import text

from bot.cli import main
from bot.db.columns import number_of
from tests.support import play
from tests.support.audit import audit, contents
from tests.support.play import ANN, BO, PEOPLE

pytestmark = pytest.mark.database


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/live.db"


@pytest.fixture
def sevenhaven(monkeypatch, tmp_path, capsys):
    """Runs a command on a database and gives its exit code and all that it printed."""
    monkeypatch.chdir(tmp_path)

    async def run(url, *arguments):
        monkeypatch.setenv("DATABASE_URL", url)
        code = await asyncio.to_thread(main, arguments)
        return code, "".join(capsys.readouterr())

    return run


async def fill(app):
    """A finished and a running game of each kind. Gives a function that finishes them in any copy."""
    await play.follow(app, *await play.deal(app, number=2))
    game, line = await play.deal(app)
    game = await play.follow(app, game, line[:5])
    await play.play_until(app, await play.sit(app, [ANN]), lambda match: not match.is_open)
    table = await play.play_until(
        app, await play.sit(app, [ANN, BO], target=100), lambda match: match.penalties
    )

    async def finish(copy):
        assert (await play.follow(copy, game, line[5:])).game.status == "won"
        await play.play_until(copy, table, lambda match: not match.is_open)
        await audit(copy.database)

    return finish


async def test_doctor_passes_a_good_database_and_changes_nothing(sevenhaven, empty_database_url, open_app):
    for _ in range(2):
        code, said = await sevenhaven(empty_database_url, "doctor")
        assert code == 0
        assert "when the bot starts" in said.splitlines()[-1]

    await open_app(empty_database_url)

    code, said = await sevenhaven(empty_database_url, "doctor")
    assert (code, said.splitlines()[-1]) == (0, "Schema: up to date")


async def test_doctor_finds_a_column_that_is_gone(sevenhaven, app, database_url):
    async with app.database.writing() as connection:
        await connection.execute(text("ALTER TABLE players DROP COLUMN pings"))

    code, said = await sevenhaven(database_url, "doctor")

    assert code == 2
    assert "add_column pings" in said


@pytest.mark.parametrize(("start", "cause"), [(0, "not a database"), (8192, "damaged|malformed")])
async def test_doctor_finds_a_damaged_file(sevenhaven, open_app, sqlite_url, tmp_path, start, cause):
    await (await open_app(sqlite_url)).database.aclose()
    with (tmp_path / "live.db").open("r+b") as file:
        file.seek(start)
        file.write(b"x" * 8192)

    code, said = await sevenhaven(sqlite_url, "doctor")

    assert code == 2
    assert any(each in said for each in cause.split("|"))


async def test_a_backup_made_during_play_is_whole_and_plays_on(sevenhaven, open_app, sqlite_url, tmp_path):
    app = await open_app(sqlite_url)
    finish = await fill(app)

    async def keep_playing():
        while not backups.done():
            table = await play.sit(app, PEOPLE[1:])
            await play.play_until(app, table, lambda match: backups.done() or not match.is_open)

    async def back_up():
        return [(await sevenhaven(sqlite_url, "backup", f"{number}.db"))[0] for number in range(3)]

    backups = asyncio.create_task(back_up())
    await keep_playing()

    assert backups.result() == [0, 0, 0]
    assert (tmp_path / "0.db").stat().st_mode & 0o077 == 0
    for number in range(3):
        restored = await open_app(f"sqlite:///{tmp_path}/{number}.db")
        await audit(restored.database)
    await finish(restored)


@pytest.mark.parametrize(
    ("url", "target", "cause"),
    [
        ("sqlite:///live.db", "live.db", "exists already"),
        ("sqlite:///live.db", "nowhere/copy.db", "Cannot copy"),
        ("sqlite:///absent.db", "copy.db", "no database at"),
        ("postgresql://127.0.0.1/cards", "copy.db", "pg_dump"),
    ],
)
async def test_a_backup_that_cannot_be_made_says_why(sevenhaven, open_app, tmp_path, url, target, cause):
    await (await open_app(f"sqlite:///{tmp_path}/live.db")).database.aclose()

    code, said = await sevenhaven(url, "backup", target)

    assert (code, said.count("\n")) == (2, 1)
    assert cause in said
    assert [file.name for file in tmp_path.iterdir()] == ["live.db"]


async def test_copy_db_moves_every_row_and_the_games_play_on(sevenhaven, open_app, sqlite_url, postgres_url):
    app = await open_app(sqlite_url)
    finish = await fill(app)
    deleted, _ = await play.deal(app)
    async with app.database.writing() as connection:
        await connection.execute(text(f"DELETE FROM seahaven_games WHERE id = {deleted.id}"))

    code, _ = await sevenhaven(sqlite_url, "copy-db", postgres_url)

    assert code == 0
    copy = await open_app(postgres_url)
    assert await contents(copy.database) == await contents(app.database)
    await finish(copy)
    assert (await play.deal(copy))[0].id != deleted.id
    assert number_of((await play.gather(copy, [ANN])).id) == 3


async def test_copy_db_leaves_a_database_in_use_alone(sevenhaven, open_app, sqlite_url, postgres_url):
    await play.deal(await open_app(sqlite_url))
    target = await open_app(postgres_url)
    await play.gather(target, [BO])
    before = await contents(target.database)

    code, said = await sevenhaven(sqlite_url, "copy-db", postgres_url)

    assert code == 2
    assert "not empty" in said
    assert await contents(target.database) == before
