"""People at a game night. Each opens their hand from the ping that calls them, and plays from it."""

import asyncio
import json
import random
import re
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from discord import Permissions

from bot.core.presses import Press
from bot.delivery.permissions import INVITED_WITH
from standin import payloads
from standin.players import MOVES, Move
from standin.server import StandIn, outcome
from standin.world import Exchange, Message, Person

_FIRST_ID = 10**18
"""It gives names so short that the standings do not cut them."""


class Guests:
    night: Message
    """The sign-up, the standings and the result."""

    def __init__(self, discord: StandIn, count: int, *, thinking: float = 0, seed: int = 0) -> None:
        """`thinking` is the seconds from seeing one's turn to pressing."""
        self._discord, self._thinking, self._dice = discord, thinking, random.Random(seed)
        self.organiser = Person()
        self.people = [replace(self.organiser, id=_FIRST_ID + number) for number in range(count)]
        self.tables: dict[Message, int] = {}
        """Each public message that has shown a table, with the table's id."""
        self.pings: dict[int, list[Message]] = defaultdict(list)
        """By person."""
        self.moves: list[Move] = []
        self._panels: dict[int, Message] = {}
        self._news = {person.id: asyncio.Event() for person in self.people}
        discord.on_change = self.look_at

    @property
    def ranked(self) -> list[str]:
        """The names in the standings, from the top."""
        return re.findall(r"\*\*#\d+\*\* (Player \d+)", text_of(self.night))

    async def invite_the_bot(self, *, has_threads: bool) -> None:
        granted = Permissions(INVITED_WITH.value)
        granted.update(create_public_threads=has_threads)
        await self._discord.gateway.add_server(payloads.server(self.organiser, granted))

    async def sign_up(self, stages: int, within: float = 0) -> None:
        async def join(person: Person) -> None:
            await asyncio.sleep(self._dice.uniform(0, within))
            await self._discord.press(person, self.night, self.night.enabled("join")[0])

        self.night = await self._discord.command(self.organiser, "sevens night", stages=stages)
        await asyncio.gather(*map(join, self.people))

    async def start(self) -> Exchange:
        return await self._discord.send_press(self.organiser, self.night, self.night.enabled("start")[0])

    async def reopen_hands(self) -> None:
        """After a restart, which has cut off every panel."""
        hand = Press("ni", self.night.game_id, 0, "hand")
        self._panels.clear()
        for person in self.people:
            await outcome(await self._discord.press(person, self.night, hand))

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        taken: set[tuple[int, int]] = set()
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(self._play(person, taken)) for person in self.people]
            yield
            for task in tasks:
                task.cancel()

    def look_at(self, message: Message) -> None:
        if message.kind != "sv":
            return
        if message.is_private and message.asked_by:
            self._panels[message.asked_by.id] = message
            self._news[message.asked_by.id].set()
        elif message.body.get("embeds"):
            self.tables.setdefault(message, message.game_id)
        elif message.id in self._discord.messages:
            for person_id in map(int, message.body["allowed_mentions"]["users"]):
                self.pings[person_id].append(message)
                self._news[person_id].set()

    async def _play(self, person: Person, taken: set[tuple[int, int]]) -> None:
        """`taken` is shared, so that only one at a table presses `Next round`."""
        news, pings = self._news[person.id], self.pings[person.id]
        answered = len(pings)
        while True:
            news.clear()
            panel = self._panels.get(person.id)
            moves = panel.enabled(*MOVES) if panel else []
            if len(pings) > answered:
                answered, ping = len(pings), pings[-1]
                there = replace(person, channel_id=ping.channel_id)
                await self._discord.press(there, ping, ping.enabled("hand")[0])
            elif panel and panel.asked_by and moves and (panel.game_id, panel.seen) not in taken:
                taken.add((panel.game_id, panel.seen))
                await asyncio.sleep(self._thinking)
                self.moves.append(
                    await Move.make(self._discord, panel.asked_by, panel, self._dice.choice(moves))
                )
            else:
                await news.wait()


def text_of(message: Message) -> str:
    return json.dumps([message.body.get("content"), message.body.get("embeds")], ensure_ascii=False)
