"""What stops a start is named by `doctor`, and by the start."""

import asyncio
import errno
import os
import shutil
import sqlite3
from types import SimpleNamespace

import pytest
from discord.http import Route

from bot.cli import main, run
from bot.core.config import Settings
from bot.errors import SetupError
from bot.monitor import Monitor
from standin.server import TOKEN


@pytest.fixture
def doctor(tmp_path, monkeypatch, capsys):
    """Gives its exit code and what it printed. Nothing is compiled."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr("bot.client.WARM_UPS", ())

    async def doctor():
        return await asyncio.to_thread(main, ["doctor"]), *capsys.readouterr()

    return doctor


def failing(number):
    def fail(*arguments, **options):
        raise OSError(number, os.strerror(number))

    return fail


def old_sqlite(patch):
    patch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    patch.setattr(sqlite3, "sqlite_version", "3.34.1")


def full_cache(patch):
    patch.setattr("bot.client.WARM_UPS", (failing(errno.ENOSPC),))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(old_sqlite, "SQLite 3.34.1, but 3.35"), (full_cache, "compiled code")],
)
async def test_doctor_and_the_start_give_the_same_line(doctor, discord, monkeypatch, fault, cause):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")
    fault(monkeypatch)

    code, _, complaint = await doctor()
    with pytest.raises(SetupError, match=cause) as refusal:
        await run._serve(Settings(), TOKEN)

    assert (code, complaint) == (2, f"sevenhaven: {refusal.value}\n")


async def test_a_full_disk_is_named(doctor, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))

    code, _, complaint = await doctor()

    assert (code, "is full" in complaint) == (2, True)


@pytest.mark.parametrize("name", ["sevenhaven.db-lock", "sevenhaven.db-wal"])
async def test_a_file_that_another_user_left_is_named(doctor, tmp_path, monkeypatch, name):
    (tmp_path / name).touch()
    monkeypatch.setattr(os, "access", lambda path, mode: path != tmp_path / name)

    code, _, complaint = await doctor()

    assert (code, f"Cannot write to {tmp_path / name}." in complaint) == (2, True)


async def test_a_port_in_use_is_a_fault_unless_the_bot_has_it(doctor, monkeypatch):
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0) as other:
        port = other.sockets[0].getsockname()[1]
        monkeypatch.setenv("METRICS_PORT", str(port))
        code, _, complaint = await doctor()
    assert (code, "Address already in use. Check METRICS_PORT" in complaint) == (2, True)

    async with Monitor(None, lambda: False, dict).serving(port):
        code, said, _ = await doctor()
    assert (code, "METRICS_PORT: in use by a Sevenhaven" in said) == (0, True)

    code, said, _ = await doctor()
    assert (code, "METRICS_PORT: free" in said) == (0, True)
