"""Both games through every fault at once. STORMS and SEED set the run; `make test-soak` is a long one."""

import asyncio
import os
import random
import time
from contextlib import aclosing

import pytest

from bot.db.database import Database
from bot.sevens.model import SHORTEST_CLOCK
from standin.network import Network
from standin.progress import UNSHOWN
from standin.server import until
from standin.world import Place
from tests.process.crowd import Crowd, playing, shown_progress, shows_a_game, stored_progress
from tests.process.databases import Sqlite, own_postgres
from tests.process.organisers import Organisers
from tests.support.audit import audit

STORMS = int(os.environ.get("STORMS", "1"))
FIRST_SEED = int(os.environ.get("SEED", "0"))
ERROR_SHARE, SILENT_SHARE = 0.05, 0.02
AT_THE_PEAK = 0.3, 0.2
CATCH_UP = 30


@pytest.fixture
def store(tmp_path):
    if os.environ.get("TEST_POSTGRES_URL"):
        with own_postgres() as postgres:
            yield postgres
    else:
        yield Sqlite(tmp_path)


def is_behind(shown, due):
    return shown < (due._replace(passes=UNSHOWN) if getattr(shown, "passes", 0) == UNSHOWN else due)


class Storm:
    def __init__(self, discord, launch, store, seed):
        self.discord, self.launch, self.store = discord, launch, store
        discord.network = Network(error_share=ERROR_SHARE, silent_share=SILENT_SHARE, seed=seed)
        discord.push_back()
        self.crowd, self.dice = Crowd(discord, seed), random.Random(seed)
        self.bots, self.organisers = [], Organisers(discord)

    async def start_bot(self):
        self.bots.append(self.launch(DATABASE_URL=self.store.url))
        await self.bots[-1].connected(self.discord)
        self.started_at = time.monotonic()

    async def kill(self):
        self.bots[-1].kill()
        await until(lambda: not (self.discord.gateway.shards or self.discord.in_transit))
        self.crowd.check_that_nothing_shown_is_lost(*await self.truth())
        async with aclosing(Database(self.store.url)) as database:
            await self.organisers.subscribe(database)
        await asyncio.sleep(self.dice.choice([0, SHORTEST_CLOCK]))
        await self.start_bot()

    async def lose_the_database(self):
        """For longer than a turn."""
        async with self.store.away():
            await asyncio.sleep(SHORTEST_CLOCK + self.dice.uniform(1, 10))

    async def peak(self):
        """So that many a message's last edit is one that fails."""
        await asyncio.sleep(self.dice.uniform(0, 5))
        self.discord.network.error_share, self.discord.network.silent_share = AT_THE_PEAK
        await asyncio.sleep(self.dice.uniform(1, 4))

    async def truth(self):
        async with aclosing(Database(self.store.url)) as database:
            return await audit(database)

    async def messages_that_stay_behind(self):
        """Of those that the bot can still edit, and that are behind their game now."""
        games, tables = await self.truth()
        public = {table.place.message_id for table, _ in tables.values()}
        due = {
            message: stored_progress(message.kind, message.game_id, games, tables)
            for message in self.discord.messages.values()
            if shows_a_game(message)
            and not message.is_stray
            and (
                message.token_from > self.started_at
                or (message.id in public and message.channel_id not in self.discord.channels_without_the_bot)
            )
        }

        def behind():
            there = (each for each in due if each.id in self.discord.messages and each.buttons)
            return [
                f"{each.kind} {each.game_id}: message {each.id} (private: {each.is_private}) "
                f"shows {shown_progress(each)} of {due[each]}"
                for each in there
                if is_behind(shown_progress(each), due[each])
            ]

        give_up_at = time.monotonic() + CATCH_UP
        await until(lambda: not behind() or time.monotonic() > give_up_at, pause=0.1)
        return behind()


def timeouts(tables):
    """The people never leave, so the AI plays for them only when their time runs out."""
    return [
        (table.id, number, turn)
        for table, rounds in tables.values()
        for number, round in enumerate(rounds, 1)
        for turn in round.by_ai
        if table.match.seats[round.history[turn][0]].player
    ]


@pytest.mark.database
@pytest.mark.parametrize("seed", range(FIRST_SEED, FIRST_SEED + STORMS))
async def test_after_a_storm_every_screen_is_true_no_move_is_lost_and_nobody_timed_out(
    discord, launch, store, seed
):
    storm = Storm(discord, launch, store, seed)
    crowd = storm.crowd
    await storm.start_bot()

    # Tables with a clock play on. The rest stop with the faults, so that no press heals their screens.
    async with playing(*(crowd.play_sevens(people, clock=SHORTEST_CLOCK) for people in (2, 4))):
        async with playing(
            *(crowd.play_seahaven(follows_hints=each) for each in (True, False, False)),
            *(crowd.play_sevens(people) for people in (1, 3)),
            crowd.play_sevens(2, place=Place.GROUP_DM),
            storm.organisers.work(),
        ):
            for blow in storm.dice.sample([storm.kill, storm.lose_the_database], 2):
                await crowd.get_on()
                await blow()
            await storm.peak()
        discord.network.calm()
        calm_at = time.monotonic()
        assert await storm.messages_that_stay_behind() == []
        caught_up_in = time.monotonic() - calm_at
        await crowd.get_on()
        async with aclosing(Database(store.url)) as database:
            owed = await storm.organisers.check_that_each_message_arrives_once(database)

    crowd.has_gone_home = True
    games, tables = await storm.truth()
    crowd.check_that_nothing_shown_is_lost(games, tables)
    assert timeouts(tables) == []
    print(
        f"Seed {seed}: {len(discord.writes):,} requests, {discord.faults} faults,",
        f"{owed.total()} owed messages,",
        f"{sum(message.is_stray for message in discord.messages.values())} stray follow-ups,",
        f"{len(discord.refusals)} refusals, caught up in {caught_up_in:.1f} s",
    )
