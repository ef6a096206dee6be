"""The cache of compiled code on a host where it is damaged, or cannot be written."""

import os
import subprocess
import sys

import pytest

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
