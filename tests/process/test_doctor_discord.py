"""`doctor --discord` against the stand-in, with each fault put in."""

import asyncio
import os

import pytest
from discord import Client, Intents
from discord.http import Route

from bot.cli import main
from bot.client import all_commands
from bot.core.config import Settings
from bot.core.workers import Workers
from bot.delivery.permissions import INVITED_WITH
from standin import payloads
from standin.network import Fault
from standin.server import TOKEN


def installs(*kinds, scopes=("bot", "applications.commands"), permissions=INVITED_WITH.value):
    defaults = {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}
    return {"integration_types_config": dict.fromkeys(kinds, defaults)}


@pytest.fixture
def asked(discord, monkeypatch):
    """The method of each request that reaches the stand-in."""
    methods, read = [], discord._read

    def note(route, raw):
        methods.append(raw.method)
        return read(route, raw)

    monkeypatch.setattr(discord, "_read", note)
    return methods


@pytest.fixture
def doctor(discord, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}")
    monkeypatch.setattr(Workers, "warm_up", lambda self, *jobs: asyncio.sleep(0))
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.lower() in Settings.model_fields]:
        monkeypatch.delenv(name)
    discord.portal |= installs("0", "1")

    async def doctor(options=("--discord",), token=TOKEN):
        monkeypatch.setenv("DISCORD_TOKEN", token)
        code = await asyncio.to_thread(main, ["doctor", *options])
        output = "".join(capsys.readouterr())
        assert not token or token not in output
        return code, output

    return doctor


def sync(discord):
    tree = all_commands(Client(intents=Intents.none()))
    discord.commands = [
        payloads.command(each.to_dict(tree), number) for number, each in enumerate(tree.get_commands())
    ]


async def test_a_sound_application_is_only_read(discord, doctor, asked):
    sync(discord)

    code, output = await doctor()

    assert code == 0
    for words in ("accepts the token", "servers and users", "Commands: all", "emojis: all 219", "oauth2"):
        assert words in output
    assert set(asked) == {"GET"}
    assert not discord.gateway.identified


async def test_plain_doctor_asks_discord_nothing(doctor, asked):
    assert (await doctor(options=()))[0] == 0
    assert not asked


async def test_what_the_next_start_mends_is_no_fault(discord, doctor):
    sync(discord)
    next(each for each in discord.commands if each["name"] == "seahaven")["options"][0]["name"] = "old"
    del discord.emojis[59:]

    code, output = await doctor()

    assert code == 0
    assert "which removes /seahaven old." in output
    assert "59 of 219" in output


@pytest.mark.parametrize(
    ("setting", "code", "words"),
    [
        (installs("1"), 2, "Tick Guild Install"),
        (installs("0"), 0, "tick User Install"),
        (installs("0", "1", scopes=["applications.commands"]), 0, "lacks the scope bot"),
        (installs("0", "1", permissions=1024), 0, "lacks some of the bot's permissions"),
        ({"bot_require_code_grant": True}, 2, "Turn off Requires OAuth2 Code Grant"),
        ({"interactions_endpoint_url": "https://example.com/hunter2"}, 2, "Empty Interactions Endpoint URL"),
    ],
)
async def test_a_setting_of_the_portal_is_named_with_its_cure(discord, doctor, setting, code, words):
    discord.portal |= setting

    ended, output = await doctor()

    assert (ended, words in output) == (code, True)
    assert "hunter2" not in output


async def test_activities_are_a_fault_and_the_rest_is_still_read(discord, doctor):
    sync(discord)
    discord.commands.append(payloads.command(payloads.ENTRY_POINT, 99))

    code, output = await doctor()

    assert code == 2
    assert "Turn off Enable Activities" in output and "Commands: all" in output


@pytest.mark.parametrize(
    ("token", "words"), [("an.old.token", "refused DISCORD_TOKEN"), ("", "needs DISCORD")]
)
async def test_a_wrong_or_missing_token(doctor, token, words):
    code, output = await doctor(token=token)

    assert (code, words in output) == (2, True)


async def test_an_outage_is_not_blamed_on_the_host(discord, doctor):
    discord.network.spoil(Fault(503), lambda request: request.route == "emojis")

    code, output = await doctor()

    assert (code, "HTTP 503" in output, "Try again later" in output) == (2, True, True)
