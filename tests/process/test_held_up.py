"""Bans, the emojis' rate limit and a second copy, over real HTTP on a clock that skips the waits."""

import asyncio
import re
import time
from datetime import datetime

import pytest

from bot.client import Sevenhaven
from bot.core.art.faces import NAMES
from bot.core.workers import Workers
from bot.delivery import requests
from bot.delivery.emojis import PAUSE
from standin.limits import Limits, Rate
from standin.network import Fault
from standin.server import StandIn, until
from standin.simulated import SkippingLoop, bot_in_this_process
from standin.world import Person, Refused

HOUR = 3600


@pytest.fixture
def run(database_url, monkeypatch, caplog):
    """Runs `scene(discord)` beside a bot that has just started."""
    caplog.set_level("INFO", "bot")
    monkeypatch.setattr(Workers, "warm_up", lambda self, *jobs: asyncio.sleep(0))
    # discord.py's heartbeat is a thread on the real clock.
    options = {"guild_ready_timeout": 0.05, "heartbeat_timeout": 24 * HOUR}
    monkeypatch.setattr("standin.simulated.create_bot", lambda url: Sevenhaven(url, **options))

    def run(scene, emojis=None):
        async def main():
            async with StandIn() as discord:
                discord.emojis = discord.emojis[:emojis]
                async with bot_in_this_process(discord, database_url):
                    await scene(discord)

        SkippingLoop().run(main())

    return run


async def skip(seconds):
    with asyncio.get_running_loop().skipping():
        await asyncio.sleep(seconds)


async def meet_a_ban(discord, caplog, seconds):
    discord.ban(seconds, says_until_when=False)
    await discord.send_command(Person(), "help")
    await until(lambda: "Cloudflare has banned" in caplog.text)
    # One more request can be on its way by then.
    await skip(1)
    discord.banned_requests.clear()


def test_a_ban_that_was_none_ends_at_the_first_probe(run, caplog):
    async def scene(discord):
        await meet_a_ban(discord, caplog, HOUR)
        discord.ban(0)
        await skip(requests.FIRST_PROBE + 5)
        assert "for an unknown time" in caplog.text and "ban is over" in caplog.text
        assert (await discord.command(Person(), "help")).is_private

    run(scene)


def test_a_real_ban_without_an_end_meets_only_rare_probes(run, caplog):
    async def scene(discord):
        await meet_a_ban(discord, caplog, 2 * HOUR)
        for _ in range(23):
            await skip(300)
            await discord.send_command(Person(), "help")
        assert "ban is over" not in caplog.text
        await skip(300 + requests.RAREST_PROBE)
        assert (await discord.command(Person(), "help")).is_private
        assert {each.route for each in discord.banned_requests} == {"application"}
        assert len(discord.banned_requests) < 20
        assert caplog.text.count("Cloudflare has banned") == 1

    run(scene)


def test_a_probe_that_is_told_the_end_is_the_last(run, caplog):
    async def scene(discord):
        await meet_a_ban(discord, caplog, HOUR)
        discord.ban(HOUR)
        await skip(HOUR + 5)
        assert len(discord.banned_requests) == 1
        assert (await discord.command(Person(), "help")).is_private

    run(scene)


@pytest.mark.parametrize(("there", "meanwhile"), [(0, "are text"), (100, "have no dimmed or gold cards")])
@pytest.mark.parametrize("is_used_up", [False, True], ids=["by the headers", "by a 429"])
def test_the_log_says_until_when_a_rate_limit_holds_up_the_emojis(run, caplog, there, meanwhile, is_used_up):
    async def scene(discord):
        discord.limits = Limits(emoji=Rate(0 if is_used_up else 5, HOUR))
        await skip(PAUSE + 1)
        # The faces are drawn in a thread, which the clock does not wait for.
        await until(lambda: "held up" in caplog.text)
        until_when = re.search(rf"rate limit\).* until (.+) UTC. Meanwhile boards {meanwhile}", caplog.text)
        assert datetime.fromisoformat(f"{until_when[1]}Z").timestamp() == pytest.approx(
            time.time() + HOUR, abs=60
        )
        discord.limits = None
        await skip(HOUR - 120)
        assert len(discord.emojis) == there + (0 if is_used_up else 5)
        await skip(180)
        assert len(discord.emojis) == len(NAMES)
        assert caplog.text.count("held up") == 1

    run(scene, emojis=there)


@pytest.mark.parametrize("code", [40060, 10062])
def test_the_slower_of_two_copies_names_the_other(run, caplog, code):
    async def scene(discord):
        carry_out = discord._carry_out

        def too_late(request):
            raise Refused(400 if code == 40060 else 404, {"code": code, "message": "No"})

        def after_the_other_copy(request, action):
            response = carry_out(request, action)
            return carry_out(request, too_late) if request.route == "callback" else response

        discord._carry_out = after_the_other_copy
        await discord.send_command(Person(), "help")
        await until(lambda: "another copy of the bot is running with the same token" in caplog.text)
        assert "ERROR" not in caplog.text

    run(scene)


def test_the_bots_own_repeated_answer_is_not_taken_for_a_second_copy(run, caplog):
    async def scene(discord):
        discord.network.spoil(Fault(502, takes_effect=True), lambda request: request.route == "callback")
        await discord.command(Person(), "help")
        await skip(10)
        assert 40060 in [refusal.body["code"] for _, refusal in discord.refusals]
        assert "another copy" not in caplog.text

    run(scene)
