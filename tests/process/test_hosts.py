"""The real command on a host that is not quite right."""

import asyncio
import shutil
import ssl
import subprocess
import sys

import pytest
from discord.http import Route

from bot import create_bot
from bot.cli import run
from bot.core.config import Settings
from bot.errors import SetupError


async def test_a_second_bot_on_one_sqlite_file_is_refused_until_the_first_is_dead(launch, discord):
    first = launch()
    await first.connected(discord)

    second = launch()

    assert await second.exit_code() == 2
    [line] = second.output.splitlines()
    assert "Another Sevenhaven is running" in line
    assert len(discord.gateway.identified) == 1
    first.kill()
    third = launch(DISCORD_TOKEN="an.old.token")
    await third.exit_code()
    assert "refused DISCORD_TOKEN" in third.output


async def test_so_is_one_that_another_program_starts(discord, tmp_path, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")
    first, second = (create_bot(f"sqlite:///{tmp_path}/cards.db") for _ in range(2))

    with first.sole_use(), pytest.raises(SetupError, match="Another Sevenhaven"):
        async with second:
            await second.start("an.old.token")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve 1 >/dev/full", "No space left"),
        ("deal 1 >/dev/full", "No space left"),
        ("doctor >/dev/full", "No space left"),
        ("deal 1 >&-", "Standard output is closed"),
        ("solve - <&-", "Standard input is closed"),
    ],
)
def test_a_stream_that_cannot_be_used_gives_one_line(tmp_path, command, cause):
    shell = ["sh", "-c", f'"$0" -m bot {command}', sys.executable]

    ended = subprocess.run(shell, cwd=tmp_path, stderr=subprocess.PIPE, text=True)

    [line] = ended.stderr.splitlines()
    assert (ended.returncode, cause in line) == (2, True)


@pytest.fixture
def unknown_certificate(tmp_path):
    openssl = shutil.which("openssl") or pytest.skip("openssl makes the certificate")
    make = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=a -keyout key -out crt"
    )
    subprocess.run([openssl, *make.split()], cwd=tmp_path, capture_output=True, check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "crt", tmp_path / "key")
    return context


async def test_missing_root_certificates_are_not_blamed_on_the_network(unknown_certificate, monkeypatch):
    async with await asyncio.start_server(lambda *_: None, "127.0.0.1", 0, ssl=unknown_certificate) as server:
        monkeypatch.setattr(Route, "BASE", f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")

        with pytest.raises(SetupError, match=r"cannot be verified.*self.signed.*root certificates"):
            await run._serve(Settings(database_url="sqlite://"), "a.token")
