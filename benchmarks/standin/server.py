"""The HTTP routes that the bot uses. No limit is enforced: requests are recorded for the caller to judge."""

import asyncio
import json
import time
from collections.abc import Callable
from typing import NamedTuple, Self

from aiohttp import web

from benchmarks.standin import payloads
from benchmarks.standin.gateway import Gateway
from benchmarks.standin.world import EPHEMERAL, Answer, Exchange, Json, Message, Person
from bot.services.app import Press
from bot.ui.screen import button_id

TOKEN = "stand-in.bot-token"
PATIENCE = 180
"""Seconds before a wait counts as a hang. A first start compiles the solver."""


class Write(NamedTuple):
    """A request that answers an interaction or changes a message."""

    at: float
    message_id: int | None
    through_channel: bool
    size: int
    """Of its body, in bytes."""


class StandIn:
    def __init__(self) -> None:
        self.gateway = Gateway()
        self.commands: list[Json] = []
        self.syncs = 0
        self.messages: dict[int, Message] = {}
        self.writes: list[Write] = []
        self.on_change: Callable[[Message], None] = lambda message: None
        self._exchanges: dict[int, Exchange] = {}

    async def __aenter__(self) -> Self:
        app = web.Application()
        commands, hook = "/applications/{application}/commands", "/webhooks/{application}/{token}"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/users/@me", self._log_in),
                web.get("/oauth2/applications/@me", self._application),
                web.get("/applications/{application}/emojis", self._emojis),
                web.get(commands, self._list_commands),
                web.put(commands, self._sync),
                web.post("/interactions/{id}/{token}/callback", self._first_answer),
                web.post(hook, self._follow_up),
                web.route("*", hook + "/messages/{message}", self._change),
                web.post("/channels/{channel}/messages", self._post),
                web.route("*", "/channels/{channel}/messages/{message}", self._change),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port: int = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    async def send_command(self, person: Person, name: str, **options: str | int) -> Exchange:
        return await self._send(Exchange(person, None), payloads.command_data(name, options))

    async def send_press(self, person: Person, message: Message, press: Press) -> Exchange:
        data = {"custom_id": button_id(press), "component_type": 2}
        return await self._send(Exchange(person, message), data)

    async def command(self, person: Person, name: str, **options: str | int) -> Message:
        """Run a slash command and give its answer."""
        return await outcome(await self.send_command(person, name, **options))

    async def press(self, person: Person, message: Message, press: Press) -> Exchange:
        """Press a button and wait for the first answer."""
        exchange = await self.send_press(person, message, press)
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(exchange.answered)
        return exchange

    async def _send(self, exchange: Exchange, data: Json) -> Exchange:
        self._exchanges[exchange.id] = exchange
        event = payloads.interaction(exchange, data)
        exchange.sent_at = time.monotonic()
        await self.gateway.dispatch(exchange.person.guild_id, "INTERACTION_CREATE", event)
        return exchange

    async def _log_in(self, request: web.Request) -> web.Response:
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        return _json(payloads.BOT_USER)

    async def _application(self, request: web.Request) -> web.Response:
        return _json(payloads.APPLICATION)

    async def _emojis(self, request: web.Request) -> web.Response:
        return _json(payloads.EMOJIS)

    async def _list_commands(self, request: web.Request) -> web.Response:
        return _json(self.commands)

    async def _sync(self, request: web.Request) -> web.Response:
        self.commands = [payloads.command(each, number) for number, each in enumerate(await request.json())]
        self.syncs += 1
        return _json(self.commands)

    async def _first_answer(self, request: web.Request) -> web.Response:
        exchange, body = self._exchange(request), await _body(request)
        if exchange.answered.done():
            return _json({"code": 40060, "message": "Interaction has already been acknowledged."}, 400)
        exchange.seconds = time.monotonic() - exchange.sent_at
        kind, data = Answer(body["type"]), body.get("data") or {}
        if kind in (Answer.MESSAGE, Answer.THINKING):
            exchange.message = self._create(exchange.person.channel_id, data)
        message = exchange.message
        assert message is not None
        exchange.answered.set_result(kind)
        answer: Json = {"interaction": {"id": str(exchange.id), "response_message_id": str(message.id)}}
        if kind in (Answer.MESSAGE, Answer.UPDATE):
            answer["resource"] = {"type": kind, "message": self._write(request, message, data)}
        else:
            self.writes.append(Write(time.monotonic(), None, False, request.content_length or 0))
        return _json(answer)

    async def _follow_up(self, request: web.Request) -> web.Response:
        exchange, body = self._exchange(request), await _body(request)
        message = exchange.message
        # A follow-up fills in a deferral that is still empty, and is as public as that was.
        if message is None or _is_filled(message):
            message = self._create(exchange.person.channel_id, body)
        exchange.followups.append(message)
        return _json(self._write(request, message, body))

    async def _post(self, request: web.Request) -> web.Response:
        body = await _body(request)
        return _json(self._write(request, self._create(int(request.match_info["channel"]), body), body))

    async def _change(self, request: web.Request) -> web.Response:
        name = request.match_info["message"]
        message = self._exchange(request).message if name == "@original" else self.messages.get(int(name))
        if message is None or message.id not in self.messages:
            return _json({"code": 10008, "message": "Unknown Message"}, 404)
        if request.method == "DELETE":
            self._write(request, self.messages.pop(message.id), {})
            return web.Response(status=204)
        return _json(self._write(request, message, await _body(request)))

    def _exchange(self, request: web.Request) -> Exchange:
        return self._exchanges[int(request.match_info["token"].rpartition("-")[2])]

    def _create(self, channel_id: int, body: Json) -> Message:
        message = Message(channel_id, {}, is_private=bool(body.get("flags", 0) & EPHEMERAL))
        self.messages[message.id] = message
        return message

    def _write(self, request: web.Request, message: Message, body: Json) -> Json:
        message.body |= body
        through_channel = "channel" in request.match_info
        self.writes.append(Write(time.monotonic(), message.id, through_channel, request.content_length or 0))
        self.on_change(message)
        return payloads.message(message)


async def until(condition: Callable[[], object], pause: float = 0.01) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (conditions also watch files and processes)
            await asyncio.sleep(pause)


async def outcome(exchange: Exchange) -> Message:
    """The new message that answers an interaction, also if it comes after a deferral."""
    async with asyncio.timeout(PATIENCE):
        kind = await asyncio.shield(exchange.answered)
    await until(
        lambda: (
            exchange.followups
            or (kind is not Answer.DEFERRED_UPDATE and exchange.message and _is_filled(exchange.message))
        )
    )
    return exchange.followups[-1] if exchange.followups else exchange.message  # type: ignore[return-value]


def _is_filled(message: Message) -> bool:
    return bool(message.body.get("content") or message.body.get("embeds"))


async def _body(request: web.Request) -> Json:
    is_form = request.content_type == "multipart/form-data"
    body: Json = json.loads(str((await request.post())["payload_json"]) if is_form else await request.read())
    return body


def _json(data: object, status: int = 200) -> web.Response:
    # discord.py reads JSON only when the type has no charset.
    return web.Response(body=json.dumps(data).encode(), status=status, content_type="application/json")
