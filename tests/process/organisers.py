"""People who make the bot owe messages: they add it to servers, turn on daily posts and call off nights."""

import asyncio
import time
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

from sqlalchemy import select

from bot.delivery.permissions import INVITED_WITH
from bot.nights import store as nights_store
from bot.pages.store import daily_posts
from bot.pages.store.daily_posts import Subscription
from standin import payloads
from standin.guests import text_of
from standin.world import Person, new_id

GREETING, DAILY_POST, NOTICE = "/admin check", "Today's games", "night is off"
PAUSE = 0.1
UNTIL_READY = 2.2
"""discord.py is not ready until no server has come for two seconds."""
LONGEST_WAIT = 150
"""Seconds. A message whose tries keep failing is tried once a minute."""


class Organisers:
    def __init__(self, discord):
        self._discord, self._hosts = discord, []

    async def subscribe(self, database, count=5):
        """Daily posts that fall due as the next bot starts."""
        async with database.writing() as connection:
            for admin in (Person(guild_id=new_id()) for _ in range(count)):
                await self._discord.gateway.add_server(payloads.server(admin, INVITED_WITH))
                await daily_posts.turn_on(
                    connection, Subscription(admin.guild_id, admin.channel_id, "en", time.time())
                )

    async def work(self):
        starts = 0
        while True:
            if not self._discord.gateway.shards or starts != (
                starts := len(self._discord.gateway.identified)
            ):
                await asyncio.sleep(UNTIL_READY)
                continue
            self._hosts.append(host := Person(guild_id=new_id()))
            server = payloads.server(host, INVITED_WITH) | {"system_channel_id": str(host.channel_id)}
            server["members"][0]["joined_at"] = datetime.now(UTC).isoformat()
            await self._discord.gateway.add_server(server)
            await self._discord.send_command(host, "sevens night", at="in 5h")
            guest = replace(host, id=new_id())
            for person, action in ((guest, "join"), (host, "end-night"), (host, "yes-end")):
                await asyncio.sleep(PAUSE)
                for message in self._in(host.channel_id):
                    for press in message.enabled(action):
                        await self._discord.press(person, message, press)

    async def check_that_each_message_arrives_once(self, database):
        """Gives how many there were of each kind. The bot must be running, and `work` must not."""
        give_up_at = time.monotonic() + LONGEST_WAIT
        while True:
            owed = await self._owed(database)
            arrived = Counter(
                (channel_id, words)
                for channel_id, words in owed
                for message in self._in(channel_id)
                if words in text_of(message)
            )
            if arrived.keys() == owed or time.monotonic() > give_up_at:
                assert arrived == Counter(owed), (owed - arrived.keys(), arrived - Counter(owed))
                return Counter(words for _, words in owed)
            await asyncio.sleep(0.2)

    async def _owed(self, database):
        async with database.reading() as connection:
            subscribed = list(await connection.scalars(select(daily_posts.daily_posts.c.channel_id)))
            ids = list(await connection.scalars(select(nights_store.nights.c.id).filter_by(is_open=False)))
            closed = [await nights_store.shelf.load(connection, each) for each in ids]
        return {
            *((host.channel_id, GREETING) for host in self._hosts),
            *((channel_id, DAILY_POST) for channel_id in subscribed),
            *((each.place.channel_id, NOTICE) for each in closed if each.night.entrants),
        }

    def _in(self, channel_id):
        return [each for each in self._discord.messages.values() if each.channel_id == channel_id]
