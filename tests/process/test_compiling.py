"""The cache of compiled code on a host where it is damaged, or cannot be written."""

import errno
import os
import subprocess
import sys

import pytest
from discord.http import Route

from bot.cli import main, run
from bot.core.config import Settings
from bot.errors import SetupError
from standin.server import TOKEN

KERNELS = """
import numba
from engine import compiled_cache
compiled_cache.watch_imports()
one = numba.njit(cache=True)(lambda: 1)
two = numba.njit(cache=True)(lambda: 2)
three = numba.njit(cache=True)(lambda: 3)
four = numba.njit(cache=True)(lambda: 4)
print(*(f"{each()}:{len(each.stats.cache_hits)}" for each in (one, two, three, four)))
"""
WITHOUT_ROOM = """
import resource, bot.cli
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
raise SystemExit(bot.cli.main())
"""


@pytest.fixture
def python(tmp_path):
    (tmp_path / "kernels.py").write_text(KERNELS)

    def python(*arguments, **settings):
        environment = os.environ | {"NUMBA_CACHE_DIR": ""} | settings
        command = [sys.executable, *arguments]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return python


def test_only_the_code_whose_files_are_damaged_is_compiled_again(python, tmp_path):
    python("kernels.py")
    indexes, data = (sorted(tmp_path.glob(f"__pycache__/*.{kind}")) for kind in ("nbi", "nbc"))
    indexes[0].write_bytes(b"")
    data[1].write_bytes(data[1].read_bytes()[:4096].rstrip(b"."))
    data[2].write_bytes(bytes(data[2].stat().st_size))

    assert python("kernels.py").stdout == "1:0 2:0 3:0 4:1\n"


def test_with_nowhere_to_keep_it_the_code_runs_and_one_line_says_how(python, tmp_path):
    # A file in a folder's place stops root too.
    (blocked := tmp_path / "__pycache__").touch()
    (temporary := tmp_path / "temporary").mkdir()

    ended = python("kernels.py", HOME=str(blocked), XDG_CACHE_HOME=str(blocked), TMPDIR=str(temporary))

    [line] = ended.stderr.splitlines()
    assert "Set NUMBA_CACHE_DIR" in line
    assert ended.stdout == "1:0 2:0 3:0 4:0\n"
    assert list(temporary.iterdir()) == []


@pytest.mark.parametrize(
    ("line", "in_environment", "used"),
    [
        ("NUMBA_CACHE_DIR=~/mine", "", "{}/mine"),
        ("NUMBA_CACHE_DIR=mine", "/given", "/given"),
        ("oops", "", ""),
    ],
)
def test_every_command_takes_the_folder_from_the_env_file(tmp_path, monkeypatch, line, in_environment, used):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("NUMBA_CACHE_DIR", in_environment)
    (tmp_path / ".env").write_text(line)

    assert main(["deal", "1"]) == 0

    assert os.environ["NUMBA_CACHE_DIR"] == used.format(tmp_path)


def test_solve_names_a_cache_without_room(python, tmp_path):
    (tmp_path / ".env").write_text("NUMBA_CACHE_DIR=cache")

    ended = python("-Bc", WITHOUT_ROOM, "solve", "1")

    [line] = ended.stderr.splitlines()
    assert f"Cannot keep the compiled code in {tmp_path}/cache: File too large" in line
    assert ended.returncode == 2


async def test_a_start_does_not_blame_discord_for_it(discord, monkeypatch):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")
    monkeypatch.setattr("bot.client.WARM_UPS", (fill_the_disk,))

    with pytest.raises(SetupError, match=r"compiled code.*No space left"):
        await run._serve(Settings(database_url="sqlite://"), TOKEN)
