"""SIGKILL all through a game night. NIGHTS sets how many are played; every second has two stages."""

import asyncio
import os
import random
import time
from collections import Counter
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.ledger.kinds import NIGHTS
from bot.ledger.store import standings
from bot.nights import store as nights_store
from engine.sevens.night import scoring
from engine.sevens.night.state import Break, SignUp
from standin.forked import ForkedBot
from standin.guests import Guests, text_of
from standin.server import until
from tests.support.audit import audit

NIGHTS_PLAYED = int(os.environ.get("NIGHTS", "1"))
FIRST_SEED = int(os.environ.get("SEED", "0"))
PEOPLE, TABLES = 8, 2
ROUND_TRIP = 0.02


class Moments:
    """Most of a night is cards, so the kills are drawn to what happens around them."""

    def __init__(self, discord, guests, seed):
        self._discord, self._guests, self._dice = discord, guests, random.Random(seed)

    async def wait_for_one(self, kills):
        """Each life is granted more, since a step that a kill has cut off is taken again."""
        steps = self._steps() + self._dice.randint(1, 3) + kills // 2
        moves, shown = len(self._guests.moves) + self._dice.randint(150, 600), text_of(self._guests.night)
        await until(
            lambda: self._steps() >= steps or len(self._guests.moves) >= moves or self._rests(shown), 0.002
        )
        await asyncio.sleep(self._dice.choice((0, self._dice.uniform(0, 2 * ROUND_TRIP))))

    def _steps(self):
        """Threads opened, and tables posted, called and ended."""
        guests = self._guests
        pings = {ping for each in guests.pings.values() for ping in each}
        ended = sum(map(shows_its_end, guests.tables))
        return len(self._discord.threads) + len(guests.tables) + len(pings) + ended

    def _rests(self, before):
        text = text_of(self._guests.night)
        return text != before and ("are seated" in text or "champion" in text)


def shows_its_end(table):
    """`My next table` asks for a hand too, but is the night's button."""
    return all(press.kind == "ni" for press in table.enabled("hand"))


def announcements(discord, guests):
    return [each for each in discord.messages.values() if "🏆" in text_of(each) and each is not guests.night]


async def stored_night(database):
    async with database.reading() as connection:
        return await nights_store.shelf.load(
            connection, await connection.scalar(select(nights_store.nights.c.id)) or 0
        )


async def skip_the_wait(database):
    """As if the bot had been down until the night's next look, or the end of its break."""
    before = await stored_night(database)
    night = before.night
    if isinstance(night.phase, Break):
        night = replace(night, phase=Break(time.time()))
    async with database.writing() as connection:
        await nights_store.save(connection, replace(before, night=night), before, time.time())


@pytest.mark.database
@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + NIGHTS_PLAYED))
async def test_a_night_that_is_killed_again_and_again_ends_true(
    discord, tmp_path, database_url, database, seed
):
    discord.network.round_trip = ROUND_TRIP
    guests, kills, stored = Guests(discord, PEOPLE, seed=seed), 0, None
    moments, stages = Moments(discord, guests, seed), 1 + seed % 2
    await guests.invite_the_bot(has_threads=True)

    while stored is None or stored.night.is_open:
        async with ForkedBot(discord, tmp_path, DATABASE_URL=database_url) as bot:
            await until(lambda: "Ready" in bot.output)
            if stored is None:
                await guests.sign_up(stages)
            async with guests.playing():
                is_on = stored and not isinstance(stored.night.phase, SignUp)
                arriving = asyncio.create_task(guests.reopen_hands() if is_on else guests.start())
                await moments.wait_for_one(kills)
                arriving.cancel()
        assert " ERROR " not in bot.output
        kills, stored = kills + 1, await stored_night(database)
        await skip_the_wait(database)

    night, (_, tables) = stored.night, await audit(database)
    names = [night.entrant(each.player).name for each in scoring.standings(night)]
    assert sorted(guests.tables.values()) == sorted(tables)
    async with ForkedBot(discord, tmp_path, DATABASE_URL=database_url):
        await until(lambda: guests.ranked == names and not guests.night.buttons)
        await until(lambda: all(map(shows_its_end, guests.tables)))
        await until(lambda: announcements(discord, guests))

    (champion,) = (each.player for each in night.phase.result.placings if each.is_champion)
    assert night.phase.reason == "finished"
    crowning = f"🏆 **{night.entrant(champion).name}** is the champion"
    assert crowning in text_of(guests.night)
    assert [crowning in text_of(each) for each in announcements(discord, guests)] == [True]
    assert all(score.is_played for stage in night.scores for score in stage)
    seated = Counter(
        (table.at_night.stage, each) for table, _ in tables.values() for each in table.match.members
    )
    assert seated == Counter((stage + 1, each.id) for stage in range(stages) for each in guests.people)
    assert {message.channel_id for message in guests.tables} == set(stored.threads.values())
    assert len(stored.threads) == TABLES
    async with database.reading() as connection:
        for person in guests.people:
            record = await standings.load(connection, person.guild_id, NIGHTS.all_time(), person.id)
            assert (record.played, record.won) == (1, person.id == champion)
    print(f"{kills} kills, {len(guests.moves)} moves, {len(discord.threads) - TABLES} threads left empty")
