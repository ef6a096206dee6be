"""`/admin check` over real HTTP, with each fault put in. The bot runs in the test's own process."""

import asyncio

import pytest
from discord import Permissions

from bot.client import Sevenhaven
from bot.core.workers import Workers
from bot.delivery.permissions import INVITED_WITH
from standin import payloads
from standin.network import Fault
from standin.server import TOKEN, outcome, until
from standin.simulated import bot_in_this_process
from standin.world import Answer, Person, Refused

STEPS = 9


class Admin:
    def __init__(self, discord):
        self.discord, self.person = discord, Person(id=payloads.OWNER_ID)

    @property
    def public(self):
        here = (each for each in self.discord.messages.values() if each.channel_id == self.person.channel_id)
        return [each for each in here if not each.is_private]

    async def begin(self):
        self.own = await self.discord.command(self.person, "admin check")
        await until(lambda: self.public)
        [self.ping] = self.public
        [self.button] = self.ping.enabled("check")

    async def results(self):
        def lists():
            texts = (each.body.get("content") or "" for each in self.discord.messages.values())
            return [text for text in texts if "Cleaning up" in text]

        await until(lists)
        [text] = lists()
        assert TOKEN not in text and "interaction-token" not in text
        return text

    async def check(self):
        await self.begin()
        await self.discord.send_press(self.person, self.ping, self.button)
        return await self.results()


def failed(results):
    return [line.removeprefix("❌ ") for line in results.splitlines() if line.startswith("❌")]


@pytest.fixture(autouse=True)
def no_solver(monkeypatch):
    monkeypatch.setattr(Workers, "warm_up", lambda self, *jobs: asyncio.sleep(0))


@pytest.fixture
def refuse(discord, monkeypatch):
    def refuse(when, status, code, words):
        carry_out = discord._carry_out

        def say_no(request):
            raise Refused(status, {"code": code, "message": words})

        monkeypatch.setattr(
            discord, "_carry_out", lambda request, act: carry_out(request, say_no if when(request) else act)
        )

    return refuse


@pytest.fixture
async def admin(discord, monkeypatch, caplog):
    # Or else each start waits two seconds for more servers.
    monkeypatch.setattr("standin.simulated.create_bot", lambda url: Sevenhaven(url, guild_ready_timeout=0.05))
    admin = Admin(discord)
    await discord.gateway.add_server(payloads.server(admin.person, INVITED_WITH))
    discord.may_manage_threads = True
    yield admin
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def running(discord, database_url):
    return lambda: bot_in_this_process(discord, database_url)


async def test_every_step_passes_and_only_the_list_and_the_sizes_are_left(admin, discord, running):
    sent = []
    discord.on_change = lambda message: sent.append(dict(message.body))
    async with running():
        results = await admin.check()

    assert results.startswith("**The check passed.**")
    assert results.count("✅") == STEPS
    own, sizes = discord.messages.values()
    assert own is admin.own and sizes.is_private
    assert admin.own.is_private and not admin.own.body["embeds"] and not admin.own.buttons
    assert not discord.threads and not discord.thread_lines
    pings = [each["allowed_mentions"]["users"] for each in sent if each["allowed_mentions"].get("users")]
    assert {int(user) for users in pings for user in users} == {admin.person.id}
    assert any(each.get("embeds") and each["embeds"][0].get("fields") for each in sent)


async def test_a_thread_that_the_bot_may_not_delete_is_closed_and_named(admin, discord, running):
    discord.may_manage_threads = False
    async with running():
        results = await admin.check()

    [thread] = discord.threads
    assert thread["thread_metadata"]["archived"]
    assert f"⚠️ Cleaning up\nI cannot delete <#{thread['id']}>" in results
    assert not failed(results) and not admin.public


def is_a(route, method, body=lambda body: True):
    return lambda request: (request.route, request.method) == (route, method) and body(request.body)


def is_tall(body):
    return any(embed.get("fields") and len(embed["description"]) > 3000 for embed in body.get("embeds", ()))


FAULTS = {
    "tall board": (is_a("token", "PATCH", is_tall), 400, 50035, ["The largest screens"], "bug report"),
    "automod": (
        is_a("channel", "POST", lambda body: body.get("components")),
        400,
        200000,
        ["Ping"],
        "AutoMod",
    ),
    "late": (is_a("callback", "POST", lambda body: body["type"] == 7), 404, 10062, ["Your tap"], "too late"),
    "follow-up": (is_a("token", "POST"), 404, 10015, ["Private answer", "Edit by channel"], "too late"),
    "token": (is_a("token", "PATCH"), 401, 50027, ["The largest screens", "Edit by token"], "too late"),
    "channel": (is_a("channel", "PATCH"), 403, 50013, ["Edit by channel"], "my permissions"),
    "thread": (is_a("threads", "POST"), 403, 50013, ["Thread"], "Create Public Threads"),
    "in thread": (
        is_a("channel", "POST", lambda body: not body.get("components")),
        403,
        50013,
        ["Thread"],
        "in Threads",
    ),
    "deleting": (is_a("channel", "DELETE"), 403, 50001, ["Cleaning up"], "Please delete"),
}


@pytest.mark.parametrize(("when", "status", "code", "steps", "cure"), FAULTS.values(), ids=FAULTS)
async def test_a_refusal_is_listed_with_its_reason_and_cure(
    admin, discord, running, refuse, when, status, code, steps, cure
):
    refuse(when, status, code, "Because `I` say\nso")
    async with running():
        results = await admin.check()

    assert failed(results) == steps
    assert f"`HTTP {status}, code {code}: Because 'I' say so`" in results
    assert results.count(cure) == 1
    assert not discord.threads
    assert bool(admin.public) == (steps == ["Cleaning up"])


async def test_an_answer_that_cannot_be_edited_by_channel_fails(admin, discord, running, refuse):
    def edits_an_answer(request):
        return is_a("channel", "PATCH")(request) and discord.messages[request.message_id].asked_by

    refuse(edits_an_answer, 403, 50005, "Cannot edit a message authored by another user")
    async with running():
        results = await admin.check()

    assert failed(results) == ["Edit by channel"]
    assert "code 50005" in results and not admin.public


async def test_an_answer_that_discord_makes_private_is_named(admin, discord, running):
    def hide(message):
        message.is_private |= bool(message.asked_by)

    discord.on_change = hide
    async with running():
        results = await admin.check()

    assert failed(results) == ["Edit by channel"]
    assert "only to you" in results


async def test_with_no_button_to_tap_the_list_comes_at_once(admin, discord, running, refuse):
    refuse(lambda request: request.method == "POST" and request.route != "callback", 400, 200000, "Blocked")
    async with running():
        await discord.command(admin.person, "admin check")
        results = await admin.results()

    assert failed(results) == ["Ping", "Your tap"]


async def test_a_proxys_error_page_is_not_quoted(admin, discord, running):
    discord.network.spoil(Fault(503), is_a("channel", "PATCH"))
    async with running():
        results = await admin.check()

    assert "❌ Edit by channel\n`HTTP 503, code 0`\nDiscord or my connection" in results


async def test_a_missing_permission_is_named(admin, running, monkeypatch):
    granted = Permissions(INVITED_WITH.value)
    granted.update(attach_files=False)
    monkeypatch.setattr(payloads, "INVITED_WITH", granted)
    async with running():
        results = await admin.check()

    assert failed(results) == ["Permissions"]
    assert "I lack permissions: Attach Files." in results


async def test_a_server_with_only_the_commands_is_told_to_add_the_bot(admin, discord, running):
    admin.person = Person(guild_id=1 << 51, id=payloads.OWNER_ID)
    discord.channels_without_the_bot.add(admin.person.channel_id)
    async with running():
        results = await admin.check()

    assert failed(results) == ["Permissions", "Ping", "Edit by channel", "Thread"]
    assert results.count("not a member of this server") == 1
    assert not admin.public


async def test_a_double_tap_finishes_it_once(admin, discord, running):
    discord.may_manage_threads = False
    async with running():
        await admin.begin()
        taps = [await discord.send_press(admin.person, admin.ping, admin.button) for _ in range(2)]
        results = await admin.results()

    assert [tap.answered.result() for tap in taps] == [Answer.UPDATE, Answer.DEFERRED_UPDATE]
    assert len(discord.threads) == 1 and not failed(results)


async def test_a_stop_cleans_up_and_a_ping_that_a_crash_left_goes_at_a_tap(admin, discord, running):
    async with running():
        await admin.begin()

    assert "I am restarting" in await admin.results()
    assert not admin.public

    discord.messages[admin.ping.id] = admin.ping
    async with running():
        told = await outcome(await discord.press(admin.person.neighbour(), admin.ping, admin.button))

    assert "That check is over" in told.body["content"]
    assert not admin.public
