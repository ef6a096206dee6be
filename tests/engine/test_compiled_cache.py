import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import engine
from engine.compiled_cache import sources_of

ENGINE = Path(engine.__file__).parent
KERNEL = """
import numba
from engine.{package} import go_between

@numba.njit(cache=True)
def worth():
    return go_between.POINTS
"""


@pytest.mark.slow
@pytest.mark.parametrize(("package", "cache_folder"), [("sevens.hard", ""), ("seahaven.search", "cache")])
def test_code_is_compiled_again_when_a_module_that_it_imports_changes(tmp_path, package, cache_folder):
    copy = shutil.copytree(ENGINE, tmp_path / "engine", ignore=shutil.ignore_patterns("__pycache__"))
    folder = copy.joinpath(*package.split("."))
    (folder / "kernel.py").write_text(KERNEL.format(package=package))
    (folder / "go_between.py").write_text("from engine.worth import POINTS")
    script = f"from engine.{package}.kernel import worth; print(worth(), len(worth.stats.cache_hits))"

    def value_and_hits(points):
        (copy / "worth.py").write_text(f"POINTS = {points}")
        environment = os.environ | {"NUMBA_CACHE_DIR": cache_folder}
        return subprocess.check_output([sys.executable, "-Bc", script], cwd=tmp_path, env=environment).split()

    assert [value_and_hits(points) for points in (5, 5, 7)] == [[b"5", b"0"], [b"5", b"1"], [b"7", b"0"]]


def test_hard_depends_on_the_rules_and_its_weights_but_not_on_seahaven():
    sources = sources_of(ENGINE / "sevens/hard/kernels.py")

    assert {ENGINE / "sevens/rules.py", ENGINE / "cards.py"} < sources
    assert any(path.suffix == ".npy" for path in sources)
    assert not any("seahaven" in path.relative_to(ENGINE).parts for path in sources)
