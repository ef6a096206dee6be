"""What can be checked of the Docker image without building it."""

import asyncio
import json
import os
import re
import socket
import sys
import tomllib
from pathlib import Path

from bot.monitor import Monitor

ROOT = Path(__file__).parents[2]


def test_it_gets_all_that_the_package_is_built_from_and_nothing_else():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    rules = (ROOT / ".dockerignore").read_text().splitlines()

    assert "*" in rules
    allowed = {rule[1:] for rule in rules if rule.startswith("!")}
    assert allowed == {
        *packages,
        project["project"]["readme"],
        "pyproject.toml",
        "constraints.txt",
        "LICENSE",
    }


async def test_its_health_check_fails_while_discord_is_away(database):
    command = json.loads(re.search(r"CMD (\[.*)", (ROOT / "Dockerfile").read_text())[1])
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = {"METRICS_PORT": str(port), "PATH": f"{Path(sys.executable).parent}:{os.defpath}"}

    async def exit_code(is_connected):
        async with Monitor(database, lambda: is_connected, dict).serving(port):
            check = await asyncio.create_subprocess_exec(*command, env=environment)
            return await check.wait()

    assert [await exit_code(True), await exit_code(False)] == [0, 1]


def test_no_service_keeps_a_log_without_end():
    for name in "compose.yaml", "compose.postgres.yaml":
        text = (ROOT / name).read_text()
        assert len(re.findall(r"^    (?:image|build):", text, re.MULTILINE)) == text.count("max-size") == 1
