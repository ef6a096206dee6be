"""Databases that can go away for a while."""

import asyncio
import os
import sqlite3
import subprocess
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from sqlalchemy import make_url

_WITH_POSTGRES = Path(__file__).parents[1] / "with-postgres"


class Sqlite:
    def __init__(self, folder):
        self._file = folder / "soak.db"
        self.url = f"sqlite:///{self._file}"

    @asynccontextmanager
    async def away(self):
        """It has no server to restart, so another program takes its lock."""
        with closing(sqlite3.connect(self._file, timeout=60, check_same_thread=False)) as intruder:
            await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
            yield


class Postgres:
    def __init__(self, url):
        self.url = url
        self._data = Path(make_url(url).query["host"]) / "data"
        server = (self._data / "postmaster.pid").read_text().split()[0]
        self._programs = Path(f"/proc/{server}/cmdline").read_text().split("\0")[0].removesuffix("postgres")

    @asynccontextmanager
    async def away(self):
        """It stops as in a crash, and so has to recover."""
        await asyncio.to_thread(self._control, "stop", "--mode", "immediate")
        yield
        await asyncio.to_thread(self._control, "start", "--log", "log")

    def _control(self, *arguments):
        subprocess.run(
            [self._programs + "pg_ctl", "--pgdata", self._data, "--wait", *arguments],
            cwd=self._data.parent,
            user=self._data.owner() if os.getuid() == 0 else None,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def own_postgres():
    """The other tests share a server, which must stay up."""
    command = ["bash", _WITH_POSTGRES, "sh", "-c", 'echo "$TEST_POSTGRES_URL"; cat']
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as script:
        yield Postgres(script.stdout.readline().strip())
