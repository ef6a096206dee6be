"""discord.py's own HTTP client, against a server on loopback that keeps it waiting."""

import asyncio
import io

import aiohttp
import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.delivery import requests
from bot.delivery.requests import COUNTERS, SEND_ERRORS
from standin.payloads import BOT_USER

pytestmark = pytest.mark.slow

LIMIT = 2


def as_json(data, status=200):
    headers = {"Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(body=discord.utils._to_json(data).encode(), status=status, headers=headers)


async def never(request):
    await asyncio.Event().wait()


async def half_a_body(request):
    response = web.StreamResponse(headers={"Content-Length": "10"})
    await response.prepare(request)
    await response.write(b"{")
    await never(request)


async def slowly(request):
    await request.read()
    await asyncio.sleep(2 * LIMIT)
    return web.Response(status=204)


async def global_limit(request):
    return as_json({"retry_after": 2 * LIMIT, "global": True}, 429)


@pytest.fixture
def answers():
    """For the next requests. After those, all goes well."""
    return []


@pytest.fixture
async def client(answers, monkeypatch):
    async def answer(request):
        return await answers.pop(0)(request) if answers else as_json(BOT_USER)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    monkeypatch.setattr(requests, "MESSAGE_SECONDS", LIMIT)
    connector = requests.TimedConnector()
    connector.open()
    async with (
        TestServer(app) as server,
        discord.Client(intents=discord.Intents.none(), connector=connector) as client,
    ):
        monkeypatch.setattr(discord.http.Route, "BASE", str(server.make_url("")).rstrip("/"))
        await client.http.static_login("token")
        yield client


def by_channel(client):
    return client.http.delete_message(1, 2)


def by_token(client):
    return discord.Webhook.partial(1, "token", client=client).delete_message(2)


@pytest.mark.parametrize("fault", [never, half_a_body])
@pytest.mark.parametrize("request_of", [by_channel, by_token])
async def test_a_request_that_hangs_fails_in_passing_and_blocks_no_other(client, answers, request_of, fault):
    # aiohttp makes a second try of its own for a deletion.
    answers += [fault] * (2 if fault is never else 1)
    with pytest.raises(SEND_ERRORS) as failed:
        await request_of(client)
    assert requests.is_passing(failed.value)
    assert not isinstance(failed.value, TimeoutError), "aiohttp's own quotes the URL"
    await request_of(client)


async def test_the_wait_for_a_rate_limit_is_counted_and_not_cut_short(client, answers):
    before = COUNTERS.rate_limited
    answers.append(global_limit)
    await by_channel(client)
    await by_channel(client)
    assert COUNTERS.rate_limited == before + 1


async def test_a_connection_that_never_opens_names_no_token(client, monkeypatch):
    async def stall(*args):
        await asyncio.Event().wait()

    monkeypatch.setattr(requests, "_CONNECTING", aiohttp.ClientTimeout(connect=LIMIT))
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE.replace("127.0.0.1", "localhost"))
    monkeypatch.setattr(client.http.connector, "_create_connection", stall)
    with pytest.raises(requests.NoAnswer) as failed:
        await by_token(client)
    assert not str(failed.value)


async def test_a_large_file_gets_more_time(client, answers):
    answers.append(slowly)
    file = discord.File(io.BytesIO(bytes(5 * requests.SLOWEST_UPLOAD)), "export.json")
    await discord.Webhook.partial(1, "token", client=client).send(file=file)
    assert not answers
