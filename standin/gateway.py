"""The websocket that bots connect to, one connection per shard."""

import asyncio
import itertools
from contextlib import suppress

from aiohttp import WSMsgType, web

from standin import payloads
from standin.world import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 10, 11
MAY_RESUME = 4000


class Gateway:
    def __init__(self) -> None:
        self.shards: dict[int, web.WebSocketResponse] = {}
        self.identified: list[Json] = []
        self._servers: list[Json] = []
        self.refuse_with: int | None = None
        self.failing_handshakes = 0
        """That many of the next ones get a 503."""
        self.is_up = asyncio.Event()
        """Clear it to keep bots that have lost their connection waiting."""
        self.is_up.set()
        self._shard_count = 1
        self._sequence = itertools.count(1)

    async def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        """It is lost if its shard is not connected."""
        if (socket := self.shards.get((guild_id >> 22) % self._shard_count)) is not None:
            with suppress(ConnectionError):
                await self._send(socket, event, data)

    async def add_server(self, server: Json) -> None:
        """Only a bot that opens threads needs to know one."""
        self._servers.append(server)
        await self.dispatch(int(server["id"]), "GUILD_CREATE", server)

    async def drop(self, shard: int) -> None:
        await self.shards.pop(shard).close(code=MAY_RESUME)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if self.failing_handshakes:
            self.failing_handshakes -= 1
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, frame.json(), f"ws://{request.host}{request.path}")
        except ConnectionError:
            pass
        finally:
            self.shards = {shard: other for shard, other in self.shards.items() if other is not socket}
        return socket

    async def _receive(self, socket: web.WebSocketResponse, frame: Json, url: str) -> None:
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif self.refuse_with:
            await socket.close(code=self.refuse_with)
        elif frame["op"] == IDENTIFY:
            await self.is_up.wait()
            self.identified.append(frame["d"])
            shard, self._shard_count = frame["d"].get("shard", (0, 1))
            own = [each for each in self._servers if (int(each["id"]) >> 22) % self._shard_count == shard]
            await self._send(socket, "READY", payloads.ready([shard, self._shard_count], url, own))
            for server in own:
                await self._send(socket, "GUILD_CREATE", server | {"unavailable": False})
            self.shards[shard] = socket
        elif frame["op"] == RESUME:
            await self.is_up.wait()
            await self._send(socket, "RESUMED", {})
            self.shards[int(frame["d"]["session_id"])] = socket

    async def _send(self, socket: web.WebSocketResponse, event: str, data: Json) -> None:
        await socket.send_json({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})
