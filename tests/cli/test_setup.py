"""Settings as people really write them."""

import ssl

import pytest

from bot.cli import main
from bot.core.config import Settings, load_settings
from bot.core.env_file import LARGEST_ENV_FILE
from bot.db import urls
from bot.db.urls import parse_url
from bot.errors import SetupError

TOKEN = "Abc-1.d_2.e3"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path


@pytest.fixture
def read(folder):
    def read(text, encoding="utf-8", name=".env"):
        (folder / name).write_bytes(text.encode(encoding))
        return load_settings()

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_each_way_that_notepad_saves_is_read(read, encoding):
    settings = read(f"DISCORD_TOKEN={TOKEN}\r\n# Søren’s\r\n\r\nDATABASE_URL=sqlite:///blå.db\r\n", encoding)

    assert settings.discord_token.get_secret_value() == TOKEN
    assert settings.database_url == "sqlite:///blå.db"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["Søren", "Müller", "Åse Ødegård", "ÆØÅ", "Ærø"])
@pytest.mark.parametrize("form", ["sqlite:///{}.db", "sqlite:///C:\\Users\\a{}b\\a.db"])
def test_a_name_in_the_databases_path_is_read_as_it_was_typed(read, encoding, name, form):
    assert read(f"DATABASE_URL={form.format(name)}\n", encoding).database_url == form.format(name)


def test_a_file_that_notepad_has_renamed_is_not_passed_over(read):
    with pytest.raises(SetupError, match=r"in \.env\.txt\. Rename"):
        read("DATABASE_URL=sqlite:///cards.db", name=".env.txt")


@pytest.mark.parametrize("end", ["", "\n"])
def test_a_file_in_another_code_page_is_refused_with_the_cure(read, end):
    with pytest.raises(SetupError, match="as UTF-8"):
        read(f"# Źle\nDATABASE_URL=sqlite:///cards.db{end}", "cp1250")


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN = {}  ",
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN=' {} '",
        "DISCORD_TOKEN=“{}”",
        "\tdiscord_token={} # mine",
        "export DISCORD_TOKEN={}",
        "DISCORD_TOKEN=Bot {}",
        "DISCORD_TOKEN={}\u00a0",
        "DISCORD_TOKEN={}\u200b",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
    ],
)
def test_the_token_is_found_among_quotes_and_spaces(read, line):
    assert read(line.format(TOKEN)).discord_token.get_secret_value() == TOKEN


@pytest.mark.parametrize("url", ["sqlite:///C:\\new\\table\\bot.db", "postgres://ann:a$b${HOME}c#d@db/cards"])
@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_backslashes_and_dollars_in_a_value_stay_as_typed(read, url, quote):
    assert read(f"DATABASE_URL={quote}{url}{quote}").database_url == url


def test_the_example_file_gives_the_defaults(read, pytestconfig):
    assert read((pytestconfig.rootpath / ".env.example").read_text()) == Settings()


def test_the_environment_wins_unless_it_is_empty(read, monkeypatch):
    monkeypatch.setenv("LOG_LEVEL", '"debug"')
    monkeypatch.setenv("DISCORD_TOKEN", "")

    settings = read(f"LOG_LEVEL=ERROR\nDISCORD_TOKEN={TOKEN}")

    assert (settings.log_level, settings.discord_token.get_secret_value()) == ("DEBUG", TOKEN)


@pytest.mark.parametrize("ids", ["0,1,2", "0-2", "0 - 2", "0–2", "[0, 1, 2]", "2 1 0", "0-1;2,"])
def test_shards_are_listed_in_any_usual_way(read, ids):
    assert read(f"SHARD_COUNT=4\nSHARD_IDS={ids}").shard_ids == [0, 1, 2]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"# mine\n\n{TOKEN}", "Line 3 of .env"),
        (f'DISCORD_TOKEN="{TOKEN}', "Line 1 of .env"),
        (f"DISCORD_TOKEN=<{TOKEN}>", "DISCORD_TOKEN is not valid"),
        (f"DISCORD_TOKN={TOKEN}", "DISCORD_TOKEN"),
        ("DATABSE_URL=postgres://db/cards", "DATABASE_URL"),
        ("LOG_LEVEL=loud", "LOG_LEVEL is not valid"),
        ("PRIVACY_URL=example.org/privacy", "PRIVACY_URL is not valid: write a whole address"),
        ("PRIVACY_URL=ftp://example.org/privacy", "PRIVACY_URL is not valid"),
        (f"PRIVACY_URL=https://example.org/{'a' * 500}", "512 characters"),
        ("METRICS_PORT=yes", "METRICS_PORT is not valid"),
        ("METRICS_PORT=65536", "METRICS_PORT is not valid"),
        ("SHARD_COUNT=0", "SHARD_COUNT is not valid"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "between 0 and 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=all", "such as 0,1"),
        ("DATABASE_URL=cards.db", "not a database URL"),
        ("DATABASE_URL=sqlite:///", "names no file"),
        ("DATABASE_URL='sqlite:///cards.db # mine'", "ends in a comment"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?channel_binding=required", "channel_binding"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?channelBinding=require", "option channelBinding"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?ssl_min_protocol_version=1.3", "TLSv1.3"),
        ("DATABASE_URL=sqlite://cards.db", "three slashes"),
        ("DATABASE_URL=sqlite:///nowhere/cards.db", "not a folder"),
        (f"DATABASE_URL=mysql://ann:{TOKEN}@127.0.0.1/cards", "only SQLite and PostgreSQL"),
        (f"DATABASE_URL=postgres://ann:a@{TOKEN}@127.0.0.1/cards", "%40"),
        (f"DATABASE_URL=postgres://ann:{TOKEN}@127.0.0.1:port/cards", "not a database URL"),
        ("DATABASE_URL=postgres://127.0.0.1:99999/cards", "port"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?sslmode=yes", "sslmode"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?sslmod=require", "option sslmod,"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?SSLMODE=require", "option SSLMODE"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?require_auth=gss", "option require_auth"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?sslrootcert=ca.crt", "ca.crt, which is no file"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?sslrootcert=system&sslmode=prefer", "verify-full"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?sslrootcert=system&sslcert=.env", "Check DATABASE_URL"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?connect_timeout=soon", "connect_timeout"),
        ("DATABASE_URL=postgres://127.0.0.1/cards?port=usual", "port"),
        ('LOG_LEVEL=INFO\n\nDATABASE_URL="postgres://db/cards\nTZ="UTC"', "Line 3 of .env"),
        pytest.param("#" * (LARGEST_ENV_FILE + 1), ".env.example", id="huge"),
    ],
)
def test_a_mistake_gives_one_line_without_the_secret(folder, capsys, text, cause):
    (folder / ".env").write_text(text)

    assert main(["doctor"]) == 2

    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert TOKEN not in line


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("https://example.org/privacy", "https://example.org/privacy"),
        ("“<https://example.org/privacy>”", "https://example.org/privacy"),
        ("https://example.org/our policy (bot)", "https://example.org/our%20policy%20%28bot%29"),
    ],
)
def test_the_policy_becomes_a_link_that_markdown_cannot_cut_short(read, typed, link):
    assert read(f"PRIVACY_URL={typed}").privacy_url == link


def test_a_port_may_keep_the_quotes_that_docker_leaves_on(read, monkeypatch):
    monkeypatch.setenv("METRICS_PORT", '"9464"')

    assert read("").metrics_port == 9464


def test_settings_of_other_programs_are_left_alone(read):
    assert read("POSTGRES_PASSWORD=x\nDISCORD_GUILD=1\nDATABASE_USER=ann\nTZ=UTC") == Settings()


@pytest.mark.parametrize("place", ["The environment", ".env"])
@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *(
            (name, "DATABASE_URL")
            for name in (
                "DATABSE_URL",
                "DATABAES_URL",
                "DATABSE_URI",
                "DATABASE-URL",
                "DATABASEURL",
                "DATABASE_URI",
                "DATABASE",
                "DB_URL",
                "POSTGRES_URL",
                "SEVENHAVEN_DATABASE_URL",
                "SQLALCHEMY_DATABASE_URI",
                "DATABASE_URL_FILE",
            )
        ),
        ("DISCORD_TOKN", "DISCORD_TOKEN"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
        ("SHARD_ID", "SHARD_IDS"),
        ("SHARDS_COUNT", "SHARD_COUNT"),
        ("LOG_LEVL", "LOG_LEVEL"),
        ("PRIVACY_URI", "PRIVACY_URL"),
        ("METRIC_PORT", "METRICS_PORT"),
        ("NUMBA_CACHEDIR", "NUMBA_CACHE_DIR"),
    ],
)
def test_a_name_that_is_nearly_right_is_refused_wherever_it_is_set(read, monkeypatch, place, name, meant):
    value = f"postgres://ann:{TOKEN}@db/cards"
    if place != ".env":
        monkeypatch.setenv(name, value)

    with pytest.raises(SetupError) as refusal:
        read(f"{name}={value}" if place == ".env" else "")

    assert str(refusal.value) == f"{place} sets {name}, which is no setting. Write {meant}."


def test_a_slip_in_the_environment_does_not_leave_the_choice_to_the_file(read, monkeypatch):
    monkeypatch.setenv("DATABSE_URL", "postgres://db/cards")

    with pytest.raises(SetupError, match="DATABSE_URL"):
        read("DATABASE_URL=sqlite:///cards.db")


@pytest.mark.parametrize(
    "variable",
    [
        "DATABASE_NAME=shop",
        "DATABASE_USER=ann",
        "DATABASE_PORT=5432",
        "DB_URL=mysql://db/shop",
        "TEST_DATABASE_URL=postgres://db/shop",
        "LOG_LEVELS=debug",
        "LOGLEVEL=info",
        "UV_LOG_LEVEL=info",
        "JMX_METRICS_PORT=9010",
        "METRICS_HOST=here",
    ],
)
def test_the_environment_of_other_programs_is_left_alone(read, monkeypatch, variable):
    monkeypatch.setenv(*variable.split("="))

    assert read("").database_url == "sqlite:///sevenhaven.db"


def test_another_programs_database_is_no_concern_once_ours_is_named(read, monkeypatch):
    monkeypatch.setenv("POSTGRES_URL", "postgres://db/shop")

    assert read("DATABASE_URL=sqlite:///cards.db").database_url == "sqlite:///cards.db"


def test_settings_do_not_show_their_secrets(read):
    assert TOKEN not in repr(read(f"DISCORD_TOKEN={TOKEN}\nDATABASE_URL=postgres://ann:{TOKEN}@db/cards"))


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg", "postgresql+psycopg2"])
def test_a_postgres_url_from_a_hosting_service_is_understood(scheme):
    url = parse_url(f" {scheme}://ann:p%40ss@db:6543/cards?sslmode=require&channel_binding=require\n")

    assert (url.drivername, url.password, url.port) == ("postgresql+asyncpg", "p@ss", 6543)
    assert url.query == {"ssl": "verify-full", "sslrootcert": "system"}


def test_a_required_binding_may_come_from_the_environment_as_for_psql(monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")

    assert parse_url("postgres://db/cards").query["ssl"] == "verify-full"
    assert parse_url("postgres://db/cards?channel_binding=prefer").query == {}


def test_the_oldest_tls_that_was_asked_for_holds_with_the_systems_authorities():
    url = parse_url("postgres://db/cards?channel_binding=require&ssl_min_protocol_version=TLSv1.3")

    context = urls.for_the_driver(url, 1)[1]["ssl"]

    assert (context.minimum_version, context.check_hostname) == (ssl.TLSVersion.TLSv1_3, True)


@pytest.mark.parametrize(
    "form", ["sqlite:///a.db", "sqlite+aiosqlite:///./a.db", "sqlite:///~/a.db", "sqlite:///{}/a.db"]
)
def test_a_sqlite_file_is_found_by_any_path(folder, monkeypatch, form):
    monkeypatch.setenv("HOME", str(folder))

    assert parse_url(form.format(folder)).database == str(folder / "a.db")


def test_an_option_on_a_sqlite_file_is_not_silently_ignored():
    with pytest.raises(SetupError, match="mode"):
        parse_url("sqlite:///cards.db?mode=ro")


@pytest.mark.parametrize("password", ["a@b/c", "a@b", "a@b:c", "a@b?c", "a@b?c=d", "a@b#c", "@", "a/b@c"])
def test_an_at_sign_in_a_password_is_named_whatever_follows_it(password):
    with pytest.raises(SetupError, match="%40"):
        parse_url(f"postgres://ann:{password}@db/cards?sslmode=require")


def test_an_at_sign_elsewhere_is_left_alone():
    url = parse_url("postgres://ann@azure:a/b@db/cards?application_name=bot@home")

    assert (url.username, url.password, url.host) == ("ann@azure", "a/b", "db")


@pytest.mark.parametrize("option", ["pgbouncer=true", "supa=base-pooler.x", "keepalives=1"])
def test_an_option_for_another_driver_is_ignored_with_a_line_in_the_log(caplog, option):
    name, value = option.split("=")

    assert parse_url(f"postgres://db/cards?{option}&ssl=true").query == {"ssl": "require"}

    [line] = caplog.messages
    assert name in line
    assert value not in line
