"""People who press anything, at any time, on a bot that restarts: no table may jam or fall behind."""

import os
import random
import re
from collections import deque

import pytest

from bot.sevens.store import tables
from engine.cards import label
from engine.seahaven.variants import VARIANTS
from engine.sevens.match import clock
from tests.support.audit import audit
from tests.support.club import CARD_LABELS, buttons, game_id, labels, shown

SEEDS = int(os.environ.get("WALK_SEEDS", "2"))
STEPS = int(os.environ.get("WALK_STEPS", "300"))
PAUSES = (1, 11, 31, 46, 61, 91, 200, 1000)
LAPSE = 15 * 24 * 60 * 60
PLAIN_COMMANDS = (
    *("sevens hand", "sevens table") * 3,
    *("sevens leave", "sevens end", "seahaven resume", "seahaven daily"),
    *("settings", "privacy", "stats", "help", "play"),
)


class Walk:
    def __init__(self, club, seed):
        self.club, self.random = club, random.Random(seed)
        self.people = [*club.people[:3], club.manager]
        self.messages = {}
        """Each message by its id, with the only person who can see it if it is private."""
        self.seen_buttons = deque(maxlen=500)
        self.last_press = None
        self.trail = deque(maxlen=12)

    async def step(self):
        weights = {
            self.play_on: 50,
            self.press_current: 20,
            self.press_old: 6,
            self.press_again: 5,
            self.command: 10,
            self.wait: 8,
            self.delete_message: 0.5,
            self.restart: 0.5,
        }
        await self.random.choices([*weights], weights.values())[0]()

    async def play_on(self):
        """Do what an open table waits for, so that matches get somewhere."""
        tables = await self.open_tables()
        if not tables:
            return await self.start_table(self.random.choice(self.people))
        table = tables[0]
        wanted = ("join", "start", "card", "pass", "next", "agree", "admit")
        offers = [
            (owner, message, custom_id)
            for owner, message, custom_id in self.current_buttons()
            if custom_id.startswith(tuple(f"sv:{table.id}:{table.match.step}:{action}:" for action in wanted))
        ]
        if offers:
            return await self.press(*self.random.choice(offers))
        seated = [person for person in self.people if table.match.seat_of(person.id) is not None]
        return await self.slash(self.random.choice(seated), "sevens hand")

    async def press_current(self):
        if offers := self.current_buttons():
            await self.press(*self.random.choice(offers[-60:]))

    async def press_old(self):
        if self.seen_buttons:
            await self.press(*self.random.choice(self.seen_buttons))

    async def press_again(self):
        if self.last_press:
            await self.press(*self.last_press)

    async def command(self):
        person, pick = self.random.choice(self.people), self.random.choice
        match self.random.randrange(10):
            case 0:
                await self.start_table(person)
            case 1:
                await self.slash(person, "seahaven play", deal=pick(range(1, 9)), rules=pick([*VARIANTS]))
            case 2:
                await self.slash(person, "leaderboard", game=pick(("sevens", "seahaven", "daily")))
            case _:
                await self.slash(person, pick(PLAIN_COMMANDS))

    async def wait(self):
        seconds = LAPSE if self.random.random() < 0.02 else self.random.choice(PAUSES)
        self.trail.append(f"{seconds} s pass")
        await self.club.env.advance_time(seconds)

    async def delete_message(self):
        if public := self.club.public_messages():
            message = self.random.choice(public)
            self.trail.append(f"message {message.id} is deleted")
            self.club.env.backend.delete_message(self.club.channel.id, message.id)
            await self.club.env.settle()

    async def restart(self):
        self.trail.append("the bot restarts")
        await self.club.restart(downtime=self.random.choice((0, 300)))

    async def start_table(self, person):
        pick = self.random.choice
        await self.slash(
            person,
            "sevens start",
            difficulty="easy",
            target=pick((25, 25, 100)),
            clock=pick((0, 30, 90, 3600)),
            seats=pick((4, 4, 6)),
        )

    async def slash(self, person, command, **options):
        self.trail.append(f"{person.name}: /{command} {options}")
        self.take_in(person, await self.club.slash(person, command, **options))

    async def press(self, owner, message, custom_id):
        if message.id in self.existing():
            person = owner or self.random.choice(self.people)
            self.last_press = person, message, custom_id
            self.trail.append(f"{person.name}: {custom_id}")
            self.take_in(person, await self.club.press_id(person, message, custom_id))

    def take_in(self, person, result):
        assert result.acknowledged
        posted = [each for each in self.club.posted_by_the_bot() if each.embeds]
        for message in filter(None, (result.response, *result.followups, *posted)):
            assert "Reference:" not in shown(message)
            if message.components:
                self.messages.setdefault(message.id, (person if message.ephemeral else None, message))
        offers = self.current_buttons()
        self.seen_buttons.extend(self.random.sample(offers, min(3, len(offers))))

    def existing(self):
        return self.club.env.backend.messages[self.club.channel.id]

    def current_buttons(self):
        return [
            (owner, message, button["custom_id"])
            for owner, message in self.messages.values()
            if message.id in self.existing()
            for button in buttons(message)
            if not button["disabled"]
        ]

    async def open_tables(self):
        async with self.club.app.database.reading() as connection:
            return await tables.shelf.open_in_guild(connection, self.club.guild.id)

    async def check(self):
        now = self.club.env.now().timestamp()
        tables = await self.open_tables()
        for table in tables:
            match = table.match
            assert now - 1 < clock.wake_at(match) <= clock.deadline(match)
            assert match.seat_of(match.host) is not None
            assert match.clock.wait != "ai"
            if table.place.message_id in self.existing():
                self.check_public(table, self.messages[table.place.message_id][1])
        pings = {id for id, each in self.existing().items() if "your turn" in (each.content or "")}
        assert pings <= {table.ping.message_id for table in tables if table.ping}

    def check_public(self, table, message):
        match, text = table.match, shown(message)
        assert game_id(message) == table.id
        assert ("Next round" in labels(message)) == (match.phase.kind == "scored")
        if match.phase.kind == "lobby":
            assert re.findall(r"(?m)^\*\*\d\*\* (\w+)(?: · host)?$", text) == [
                seat.name for seat in match.seats
            ]
        elif match.phase.kind == "playing":
            seats = re.findall(r"(?m)^(\*\*)?.+? · (\d+) cards?", text)
            assert f"round {len(match.penalties) + 1}" in text
            assert [int(cards) for _, cards in seats] == [*map(len, match.round.hands)]
            assert seats[match.round.turn][0]
        assert ("Agree" in labels(message)) == (table.match.clock.wait == "undo")
        assert not CARD_LABELS & set(labels(message))
        if table.match.phase.kind == "playing":
            held = {label(card) for hand in table.match.round.hands for card in hand}
            held -= {label(event.card) for event in table.news if event.kind == "undo-done"}
            assert not held & set(re.findall(r"(?:10|\w)[♣♦♥♠]", shown(message)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
async def test_no_table_jams_or_falls_behind(club, seed):
    walk = Walk(club, seed)
    for number in range(STEPS):
        try:
            await walk.step()
            await walk.check()
        except Exception as error:
            error.add_note("\n".join((f"Step {number}, after:", *walk.trail)))
            raise
    for _ in range(3):
        await club.env.advance_time(LAPSE)
    assert not await walk.open_tables()
    _, tables = await audit(club.app.database)
    assert any(rounds for _, rounds in tables.values())
