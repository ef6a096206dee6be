"""Discord on a loopback port. It answers at once and never says no, until it is told to push back."""

import asyncio
import json
import math
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Self

from aiohttp import web

from bot.core.presses import Press, button_id
from standin import payloads
from standin.api import Api
from standin.gateway import Gateway
from standin.limits import Limits
from standin.network import ROUND_TRIP, Network
from standin.world import Answer, Exchange, Json, Message, Person, Refused, Request, Route

TOKEN = "stand-in.bot-token"
PATIENCE = 180
"""Seconds before a wait counts as a hang. A first start compiles the solver."""

_VIA = {"Via": "1.1 google"}
"""A 429 without it is Cloudflare's ban."""

Action = Callable[[Request], object]


class StandIn(Api):
    def __init__(self) -> None:
        super().__init__()
        self.gateway = Gateway()
        self.network = Network()
        self.limits: Limits | None = None
        self.refusals: list[tuple[Request, Refused]] = []
        self.faults = 0
        self.archived_threads: set[int] = set()
        self.banned_requests: list[Request] = []
        self._banned_until, self._ban_says_until_when = 0.0, True
        self.in_transit: set[asyncio.Task[Any]] = set()
        """What has been sent arrives, even if its sender is dead by then."""

    def push_back(self) -> None:
        """Turn on Discord's limits and its usual latency."""
        self.limits, self.network.round_trip = Limits(), ROUND_TRIP

    def ban(self, seconds: float, *, says_until_when: bool = True) -> None:
        """Refuse every request for a while, as Cloudflare does."""
        self._banned_until, self._ban_says_until_when = time.monotonic() + seconds, says_until_when

    async def __aenter__(self) -> Self:
        ours, hook, channel = "/applications/{app}", "/webhooks/{app}/{token}", "/channels/{channel}/messages"
        routes: list[tuple[str, str, Route, Action]] = [
            ("GET", "/users/@me", "application", self.log_in),
            ("GET", "/oauth2/applications/@me", "application", self.application),
            ("GET", ours + "/commands", "application", self.list_commands),
            ("PUT", ours + "/commands", "application", self.sync),
            ("GET", ours + "/emojis", "emojis", self.list_emojis),
            ("POST", ours + "/emojis", "emojis", self.add_emoji),
            ("POST", "/interactions/{id}/{token}/callback", "callback", self.first_answer),
            ("POST", hook, "token", self.follow_up),
            ("*", hook + "/messages/{message}", "token", self.change_with_token),
            ("POST", channel, "channel", self.post),
            ("POST", "/channels/{channel}/threads", "threads", self.open_thread),
            ("PATCH", "/channels/{channel}", "threads", self.change_thread),
            ("DELETE", "/channels/{channel}", "threads", self.change_thread),
            ("*", channel + "/{message}", "channel", self.change_in_channel),
        ]
        app = web.Application()
        app.router.add_get("/gateway", self.gateway.serve)
        for method, path, route, action in routes:
            app.router.add_route(method, path, partial(self._serve, route, action))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port: int = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()
        await asyncio.gather(*self.in_transit, return_exceptions=True)

    async def send_command(self, person: Person, name: str, **options: str | int) -> Exchange:
        exchange = await self._bring_to_discord(Exchange(person, None))
        await self._pass_on(exchange, payloads.command_data(name, options))
        return exchange

    async def send_press(self, person: Person, message: Message, press: Press) -> Exchange:
        exchange = await self._bring_to_discord(Exchange(person, message))
        if message.has(press):
            await self._pass_on(exchange, {"custom_id": button_id(press), "component_type": 2})
        else:
            exchange.came_for_a_gone_button = True
            exchange.settle(Answer.NONE)
        return exchange

    async def command(self, person: Person, name: str, **options: str | int) -> Message:
        """Run a slash command and give its answer."""
        return await outcome(await self.send_command(person, name, **options))

    async def press(self, person: Person, message: Message, press: Press) -> Exchange:
        """Press a button and wait for the first answer."""
        exchange = await self.send_press(person, message, press)
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(exchange.answered)
        return exchange

    async def _bring_to_discord(self, exchange: Exchange) -> Exchange:
        self.exchanges[exchange.id] = exchange
        if self.network.people_are_far:
            await self.network.travel()
        return exchange

    async def _pass_on(self, exchange: Exchange, data: Json) -> None:
        if not exchange.person.place.has_bot:
            self.channels_without_the_bot.add(exchange.person.channel_id)
        event = payloads.interaction(exchange, data)
        exchange.sent_at = time.monotonic()
        if self.limits:
            asyncio.get_running_loop().call_later(
                self.limits.first_answer_within, exchange.settle, Answer.NONE
            )
        await self.network.travel()
        guild_id = exchange.person.guild_id if "guild_id" in event else 0
        await self.gateway.dispatch(guild_id, "INTERACTION_CREATE", event)

    async def _serve(self, route: Route, action: Action, raw: web.Request) -> web.Response:
        if route not in ("callback", "token") and raw.headers.get("Authorization") != f"Bot {TOKEN}":
            return _response(401, {"code": 0, "message": "401: Unauthorized"}, {})
        request = await self._read(route, raw)
        if (banned_for := self._banned_until - time.monotonic()) > 0:
            self.banned_requests.append(request)
            headers = {"Retry-After": str(math.ceil(banned_for))} if self._ban_says_until_when else {}
            return web.Response(status=429, text="error code: 1015", headers=headers)
        fault = self.network.fault_for(request)
        if fault is None or fault.takes_effect:
            response = await self._deliver(request, partial(self._unheard, action) if fault else action)
        await self.network.travel()
        if fault is None:
            return response
        self.faults += 1
        if fault.status is None:
            await asyncio.Future()
        return web.Response(status=fault.status or 0, text="upstream connect error", headers=_VIA)

    def _unheard(self, action: Action, request: Request) -> object:
        result = action(request)
        if action == self.follow_up:
            self.exchanges[request.major_id].followups[-1].is_stray = True
        return result

    async def _deliver(self, request: Request, action: Action) -> web.Response:
        if not self.network.round_trip:
            return self._carry_out(request, action)

        async def arrive() -> web.Response:
            await self.network.travel()
            return self._carry_out(request, action)

        self.in_transit.add(task := asyncio.create_task(arrive()))
        task.add_done_callback(self.in_transit.discard)
        return await asyncio.shield(task)

    def _carry_out(self, request: Request, action: Action) -> web.Response:
        headers: dict[str, str] = {}
        try:
            headers = self.limits.admit(request) if self.limits else {}
            self._mind_the_archive(request)
            result = action(request)
        except Refused as refusal:
            self.refusals.append((request, refusal))
            return _response(refusal.status, refusal.body, headers | refusal.headers)
        return (
            web.Response(status=204, headers=headers) if result is None else _response(200, result, headers)
        )

    def _mind_the_archive(self, request: Request) -> None:
        """An archived thread refuses edits until a message is posted in it."""
        if request.route == "channel" and request.major_id in self.archived_threads:
            if request.method != "POST":
                raise Refused(400, {"code": 50083, "message": "Thread is archived"})
            self.archived_threads.remove(request.major_id)

    async def _read(self, route: Route, raw: web.Request) -> Request:
        path = raw.match_info
        major_id = int(path.get("channel") or path.get("token", "0").rpartition("-")[2])
        if route == "callback" or path.get("message") == "@original":
            message = self.exchanges[major_id].message
            message_id = message.id if message else None
        else:
            message_id = int(path["message"]) if "message" in path else None
        is_form = raw.content_type == "multipart/form-data"
        body = str((await raw.post())["payload_json"]) if is_form else await raw.read()
        return Request(
            route, raw.method, major_id, message_id, json.loads(body or "{}"), raw.content_length or 0
        )


async def until(condition: Callable[[], object], pause: float = 0.01) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110 (conditions also watch files and processes)
            await asyncio.sleep(pause)


async def outcome(exchange: Exchange) -> Message:
    """The new message that answers an interaction, also if it comes after a deferral."""
    async with asyncio.timeout(PATIENCE):
        if await asyncio.shield(exchange.answered) is Answer.NONE:
            raise TimeoutError(f"Interaction {exchange.id} got no answer in time.")
    await until(lambda: exchange.new_message)
    assert exchange.new_message is not None
    return exchange.new_message


def _response(status: int, data: object, headers: dict[str, str]) -> web.Response:
    # discord.py reads JSON only when the type has no charset.
    return web.Response(
        status=status,
        body=json.dumps(data).encode(),
        content_type="application/json",
        headers=headers | _VIA,
    )
