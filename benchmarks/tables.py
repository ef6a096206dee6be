"""Sevens tables that are ready to be measured, at Sevenhaven and at the bare bot that mirrors it."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager

from benchmarks.bare.table import Recording
from benchmarks.rig import Rig, running
from engine.sevens.match.clock import SLOW_FROM
from standin.players import Party
from standin.server import StandIn, until
from standin.world import Exchange, Json, Message, Person

Kind = tuple[int, str]
"""How many people there are, and the level of the other seats."""

FOUR_PEOPLE: Kind = (4, "medium")
AT_ONCE = 20
_RECORDINGS = 8


async def sit(discord: StandIn, host: Person, kind: Kind = FOUR_PEOPLE) -> Party:
    people, level = kind
    return await Party.sit(discord, host, people, difficulty=level, target=500, clock=SLOW_FROM - 1)


async def sit_at_bare(discord: StandIn, host: Person) -> Party:
    table = await discord.command(host, "table")
    everyone = [host, *(host.neighbour() for _ in range(3))]
    return Party(table, {person: await discord.command(person, "hand") for person in everyone})


async def seat_many(count: int, sit_down: Callable[[Person], Awaitable[Party]]) -> list[Party]:
    """Each in a server of its own, on every shard by turns."""
    room = asyncio.Semaphore(AT_ONCE)

    async def seat(number: int) -> Party:
        async with room:
            return await sit_down(Person(guild_id=(1 << 50) + (number << 22)))

    return await asyncio.gather(*map(seat, range(count)))


async def move(discord: StandIn, party: Party) -> Exchange:
    """Make a move and wait until every message shows it."""
    person, panel, press = party.next_press()
    exchange = await discord.press(person, panel, press)
    await until(lambda: party.step > press.seen and party.is_current, pause=0.001)
    return exchange


@asynccontextmanager
async def mirroring(rig: Rig, moves: int, models: Sequence[Party] = ()) -> AsyncIterator[Rig]:
    """A bare bot whose tables repeat what `models`, or else some new tables, show in their next moves."""
    parties = models or await seat_many(_RECORDINGS, lambda host: sit(rig.discord, host))
    file = rig.folder / "recordings.json"
    file.write_text(
        json.dumps(await asyncio.gather(*(_record(rig.discord, each, moves) for each in parties)))
    )
    async with running("benchmarks.bare.table", RECORDINGS=str(file)) as bare:
        yield bare


async def _record(discord: StandIn, party: Party, moves: int) -> Recording:
    recording = [_recorded(party.messages)]
    for _ in range(moves):
        await move(discord, party)
        recording.append(_recorded(party.messages))
    return recording


def _recorded(messages: Sequence[Message]) -> list[Json]:
    def button(sent: Json) -> tuple[str, str, int, bool]:
        return sent["label"], sent["custom_id"].split(":", 3)[3], sent["style"], sent["disabled"]

    return [
        {
            "content": message.body.get("content"),
            "embeds": message.body.get("embeds", []),
            "rows": [[*map(button, row["components"])] for row in message.body["components"]],
        }
        for message in messages
    ]
