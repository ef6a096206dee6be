import logging
import tomllib

import pytest

from bot.cli import main, run


@pytest.fixture
def version(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return f"sevenhaven {project['version']}"


def test_the_flag_prints_it(version, capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])

    assert capsys.readouterr().out == f"{version}\n"


def test_the_first_line_of_the_log_has_it_at_any_level(version, capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(logging.root, "handlers", [])
        run._set_up_logging("WARNING")
        for level in (logging.INFO, logging.WARNING, logging.ERROR):
            logging.getLogger("bot").log(level, "%s happened", "It")

    first, second = capsys.readouterr().err.splitlines()
    assert first.endswith(f" WARNING bot: [{version}] It happened")
    assert second.endswith(" ERROR bot: It happened")
