"""PostgreSQL as hosting services hand it out: behind a pooler, with TLS, and with a role of few rights."""

import asyncio
import os
import secrets
import socket
from contextlib import aclosing
from dataclasses import replace

import pytest
from alembic import command
from sqlalchemy import make_url, text

from bot.cli.maintenance import examine
from bot.db.database import Database
from bot.db.errors import DatabaseDown
from bot.db.migrate import _config, migrate
from bot.errors import SetupError
from bot.pages.service import deletion
from tests.support import play
from tests.support.audit import audit
from tests.support.play import PEOPLE

pytestmark = pytest.mark.database


def changed(url, *, without=(), query=None, **parts):
    url = make_url(url).difference_update_query(without).update_query_dict(query or {})
    return url.set(**parts).render_as_string(hide_password=False)


async def ask(url, *statements):
    async with aclosing(Database(url)) as database, database.reading() as connection:
        for statement in statements:
            result = await connection.execute(text(statement))
        return result.scalar() if result.returns_rows else None


@pytest.fixture
def pooled_url(postgres_url):
    return changed(os.environ["TEST_PGBOUNCER_URL"], database=make_url(postgres_url).database)


@pytest.fixture
async def role_url(postgres_url):
    role = f"guest_{secrets.token_hex(4)}"
    await ask(postgres_url, f"CREATE ROLE {role} LOGIN", "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    return changed(postgres_url, username=role)


async def first_schema(url):
    def upgrade(connection):
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "0001")

    async with aclosing(Database(url)) as database, database.writing() as connection:
        await connection.run_sync(upgrade)


async def test_two_processes_migrate_and_play_whole_games_through_pgbouncer(open_app, pooled_url):
    await first_schema(pooled_url)
    apps = await asyncio.gather(open_app(pooled_url), open_app(pooled_url))

    async def play_both(app, person):
        assert (await play.follow(app, *await play.deal(app, person), person)).game.status == "won"
        await play.play_until(app, await play.sit(app, [person]), lambda match: not match.is_open)

    await asyncio.gather(*(play_both(apps[number % 2], each) for number, each in enumerate(PEOPLE)))

    games, tables = await audit(apps[0].database)
    assert len(games) == len(tables) == len(PEOPLE)
    assert "up to date" in await examine(pooled_url)
    await deletion.delete(apps[1], play.ANN.user_id)
    games, tables = await audit(apps[0].database)
    assert len(games) == len(tables) == len(PEOPLE) - 1


async def test_statements_stay_prepared_only_where_there_is_no_pooler(postgres_url, pooled_url):
    count = "SELECT count(*) FROM pg_prepared_statements"

    assert await ask(pooled_url, count) == 0 < await ask(postgres_url, count)


async def test_a_nul_in_a_name_stops_no_result(app):
    person = replace(play.ANN, name="A\0nn")

    await play.follow(app, *await play.deal(app, person), person)
    table = await play.sit(app, [person])
    while table.match.is_open:
        table = await play.stored(app, await play.press_seat(app, person, play.next_press(table)[1]))

    async with app.database.reading() as connection:
        rows = (await connection.execute(text("SELECT board, name FROM standings, names"))).all()
    assert {"seahaven:standard", "sevens:all"} <= {row.board for row in rows}
    assert {row.name.replace("\0", "") for row in rows} == {"Ann"}


async def test_the_servers_certificate_is_checked_as_psql_checks_it(pooled_url, monkeypatch):
    by_the_system = changed(pooled_url, without=["sslmode"], query={"sslrootcert": "system"})
    with pytest.raises(SetupError, match="certificate verify failed"):
        await examine(by_the_system)
    with pytest.raises(SetupError, match="mismatch"):
        await examine(changed(pooled_url, host="localhost"))

    assert "ok" in await examine(changed(pooled_url, host="localhost", query={"sslmode": "verify-ca"}))
    monkeypatch.setenv("SSL_CERT_FILE", make_url(pooled_url).query["sslrootcert"])
    assert "ok" in await examine(by_the_system)


@pytest.mark.parametrize("mode", ["require", "verify-ca", "disable"])
async def test_a_required_channel_binding_has_the_certificate_and_name_checked(pooled_url, monkeypatch, mode):
    with_authority = changed(pooled_url, query={"sslmode": mode, "channel_binding": "require"})
    as_handed_out = changed(with_authority, without=["sslrootcert"])
    with pytest.raises(SetupError, match=r"certificate verify failed.*sslrootcert"):
        await examine(as_handed_out)

    monkeypatch.setenv("SSL_CERT_FILE", make_url(pooled_url).query["sslrootcert"])
    for url in with_authority, as_handed_out:
        assert "ok" in await examine(url)
        with pytest.raises(SetupError, match="mismatch"):
            await examine(changed(url, host="localhost"))


async def test_the_name_and_the_options_reach_the_server(postgres_url, open_app):
    await ask(postgres_url, "CREATE SCHEMA cards")
    url = f"{postgres_url}&application_name=seven%20haven&options=-c%20search_path%3Dcards&connect_timeout=15"

    await play.deal(await open_app(url))

    assert await ask(url, "SHOW application_name") == "seven haven"
    assert await ask(postgres_url, "SELECT count(*) FROM cards.seahaven_games") == 1
    assert "up to date" in await examine(url)


async def test_a_server_that_says_nothing_is_given_up_after_connect_timeout():
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(SetupError, match="no answer"):
        url = f"postgres://ann@127.0.0.1:{silent.getsockname()[1]}/cards?connect_timeout=1"
        await asyncio.wait_for(examine(url), 15)


async def test_a_server_that_is_down_is_known_as_the_databases_fault(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for place in f"127.0.0.1:{closed.getsockname()[1]}/cards", f"/cards?host={tmp_path}":
            async with aclosing(Database(f"postgres://ann@{place}")) as database:
                with pytest.raises(DatabaseDown):
                    async with database.reading():
                        pass


async def test_doctor_and_the_start_name_the_grant_that_a_role_lacks(postgres_url, role_url):
    with pytest.raises(SetupError, match="GRANT CREATE ON SCHEMA public") as refusal:
        await examine(role_url)
    async with aclosing(Database(role_url)) as database:
        with pytest.raises(SetupError, match="GRANT CREATE ON SCHEMA public"):
            await migrate(database)

        await ask(postgres_url, str(refusal.value).partition("run: ")[2])
        await migrate(database)

    assert "up to date" in await examine(role_url)


async def test_doctor_names_tables_that_belong_to_another_role(postgres_url, role_url, open_app):
    role = make_url(role_url).username
    await first_schema(postgres_url)
    with pytest.raises(SetupError, match="must read and write"):
        await examine(role_url)

    grants = (f"GRANT ALL ON {each} public TO {role}" for each in ("SCHEMA", "ALL TABLES IN SCHEMA"))
    await ask(postgres_url, *grants, f"GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO {role}")
    with pytest.raises(SetupError, match="must own"):
        await examine(role_url)

    await open_app(postgres_url)
    await ask(postgres_url, f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
    await ask(postgres_url, f"GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO {role}")
    assert "up to date" in await examine(role_url)


@pytest.mark.parametrize(
    ("option", "cause"),
    [("default_transaction_read_only=on", "read-only"), ("search_path=none", "no schema")],
)
async def test_doctor_names_a_session_that_cannot_store_anything(postgres_url, option, cause):
    with pytest.raises(SetupError, match=cause):
        await examine(changed(postgres_url, query={"options": f"-c {option}"}))


async def test_doctor_names_an_encoding_that_cannot_hold_names(postgres_url):
    name = f"{make_url(postgres_url).database}_latin"
    await ask(postgres_url, f"CREATE DATABASE {name} ENCODING LATIN1 TEMPLATE template0")

    with pytest.raises(SetupError, match="LATIN1"):
        await examine(changed(postgres_url, database=name))
