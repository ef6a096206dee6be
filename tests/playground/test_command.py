"""`sevenhaven playground` as a process."""

import os
import re
import signal
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from bot.cli import main


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_it_serves_until_it_is_stopped_and_leaves_no_database(stop, tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path), "DATABASE_URL": f"sqlite:///{tmp_path}/real.db"}
    with subprocess.Popen(
        [sys.executable, "-m", "bot", "playground", "--no-browser"],
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background job, such as a CI run, starts with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert "Starting" in process.stdout.readline()
            url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(url + "app.js") as response:
                assert b"Sevenhaven playground" in response.read()
            assert [path.name for path in tmp_path.rglob("*.db")] == ["playground.db"]
            os.killpg(process.pid, stop)  # As a terminal does.
            _, complaints = process.communicate(timeout=120)
        finally:
            process.kill()
    assert (process.returncode, complaints) == (0, "")
    assert not list(tmp_path.rglob("*.db"))


def test_a_taken_port_gives_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["playground", "--no-browser", "--port", str(port)]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert f"Port {port} is in use" in line


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["playground", f"--port={port}"])
    assert "0 to 65535" in capsys.readouterr().err
