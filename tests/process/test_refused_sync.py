"""A start at which Discord refuses the slash commands."""

from types import SimpleNamespace

import pytest
from discord.http import Route

from bot import create_bot
from bot.errors import SetupError
from standin import payloads
from standin.server import TOKEN
from standin.world import Refused


def complaints(field, words):
    return {str(index): {field: {"_errors": [{"code": "X", "message": words}]}} for index in range(9)}


def refuse_syncs(discord, status, body):
    def admit(request):
        if request.method == "PUT":
            raise Refused(status, body)
        return {}

    discord.limits = SimpleNamespace(admit=admit)


@pytest.fixture
def refusal(discord, database_url, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")

    async def refusal():
        with pytest.raises(SetupError) as refused:
            async with create_bot(database_url) as client:
                await client.login(TOKEN)
        [line] = str(refused.value).splitlines()
        assert len(line) < 500
        return line

    return refusal


async def test_activities_are_named(discord, refusal):
    discord.commands = [payloads.command(payloads.ENTRY_POINT, 0)]

    line = await refusal()

    assert "code 50240" in line and "Entry Point command" in line and "Turn off Enable Activities" in line


@pytest.mark.parametrize(
    ("status", "code", "errors", "reason", "cure"),
    [
        (400, 50035, complaints("integration_types", "Not allowed"), "Not allowed", "Tick Guild Install"),
        (400, 50035, complaints("description", "Too long"), "0.description: Too long", "bug report"),
        (400, 30034, None, "Its words", "tomorrow"),
        (403, 50001, None, "Its words", "applications.commands"),
    ],
)
async def test_discords_reason_comes_with_the_cure(discord, refusal, status, code, errors, reason, cure):
    refuse_syncs(discord, status, {"code": code, "message": "Its words", "errors": errors})

    line = await refusal()

    assert f"code {code}" in line and reason in line and cure in line


async def test_a_limit_that_is_waited_out_is_named_meanwhile(discord, refusal, monkeypatch, caplog):
    monkeypatch.setattr("bot.delivery.sync.SLOW_SECONDS", 0)
    refuse_syncs(discord, 429, {"code": 30034, "message": "Its words", "retry_after": 0.01})

    assert "200 new commands a day" in await refusal()
    assert "Still waiting to sync" in caplog.text
