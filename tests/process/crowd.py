"""People who play both games through anything. They know only their screens, and try again when one fails."""

import asyncio
import random
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import takewhile

from engine.cards import label
from engine.sevens.rules import deal_round
from standin.players import MOVES, refreshing, seated_at
from standin.progress import Progress, hand_in, shown_by
from standin.server import until
from standin.world import Person

IMPATIENCE = 1.5
"""Seconds that a person looks at a screen that does not change, before pressing again."""


class Crowd:
    has_gone_home = False
    """It looks at no more messages, so a database that is read from now on has all that it has seen."""

    def __init__(self, discord, seed):
        self.discord, self.dice = discord, random.Random(seed)
        discord.on_change = self._look_at
        self._by_channel = defaultdict(dict)
        self._furthest = {}
        """By kind and game: the furthest that any message has shown it."""
        self._steps = Counter()
        self._hands = set()
        """Each table, player and hand that a panel has shown."""

    async def get_on(self):
        """Wait for some more moves of Sevens, and then for any moment between two."""

        enough = self._steps.total() + self.dice.randint(10, 50)
        await until(lambda: self._steps.total() >= enough)
        await asyncio.sleep(self.dice.uniform(0, 0.2))

    async def play_seahaven(self, *, follows_hints):
        while True:
            person = Person()
            await self._run(person, "seahaven play", deal=self.dice.randint(1, 30))
            while (board := self._newest(person, "sh")) and board.enabled("more", "cancel"):
                await self._press(person, board, self._pick_on_board(board, follows_hints))

    async def play_sevens(self, people, clock=0, **where):
        while True:
            host = Person(**where)
            everyone = [host, *(host.neighbour() for _ in range(people - 1))]
            await self._run(host, "sevens start", target=40, clock=clock)
            while (table := self._table(host)) and (start := table.enabled("start")):
                if (seated := seated_at(table)) < people:
                    await self._press(everyone[seated], table, table.enabled("join")[0])
                else:
                    await self._press(host, table, start[0])
            if table:
                await asyncio.gather(*map(self._play_match, everyone))

    def check_that_nothing_shown_is_lost(self, games, tables):
        for (kind, game_id), shown in self._furthest.items():
            assert stored_progress(kind, game_id, games, tables) >= shown, (kind, game_id)
        for board in self.discord.messages.values():
            if board.kind == "sh" and board.enabled("card") and board.seen == games[board.game_id].revision:
                assert {*map(label, games[board.game_id].game.position.exposed())} <= set(board.labels)
        assert self._hands <= {held for each in tables.values() for held in _hands_held(*each)}

    def _look_at(self, message):
        if shows_a_game(message) and not self.has_gone_home:
            self._by_channel[message.channel_id][message.id] = message
            game, shown = (message.kind, message.game_id), shown_progress(message)
            self._furthest[game] = max(self._furthest.get(game, shown), shown)
            if (
                message.kind == "sv"
                and message.is_private
                and shown.round
                and message.enabled("more", "refresh")
            ):
                hand = frozenset(hand_in(message.body["embeds"][0]["description"]))
                self._steps[message.game_id] = max(self._steps[message.game_id], message.seen)
                self._hands.add((message.game_id, message.asked_by.id, hand))

    def _newest(self, person, kind, fits=lambda message: True):
        messages = reversed(self._by_channel[person.channel_id].values())
        there = (each for each in messages if each.id in self.discord.messages)
        return next((each for each in there if each.kind == kind and fits(each)), None)

    def _table(self, person):
        return self._newest(person, "sv", lambda message: not message.is_private)

    def _pick_on_board(self, board, follows_hints):
        if follows_hints:
            wishes = ["give-up", "move", "rewind", "hint", "check"]
        else:
            wishes = ["give-up restart", "card move undo to-cell"]
        if self.dice.random() < 0.01:
            wishes.insert(0, "more")
        offers = (board.enabled(*each.split()) for each in (*wishes, "more cancel"))
        return self.dice.choice(next(filter(None, offers)))

    async def _play_match(self, person):
        while True:
            panel = self._newest(person, "sv", lambda each: each.is_private and each.asked_by == person)
            table = self._table(person)
            if (panel or table).enabled("rematch"):
                return
            if panel is None:
                await self._open_hand(person, table)
            elif moves := panel.enabled(*MOVES):
                await self._press(person, panel, self.dice.choice(moves))
            elif not await _changes(panel, dict(panel.body)) and panel.buttons:
                await self.discord.press(person, panel, refreshing(panel))

    async def _open_hand(self, person, table):
        await _answer(await self.discord.press(person, table, table.enabled("hand")[0]))

    async def _run(self, person, name, **options):
        exchange = await self.discord.send_command(person, name, **options)
        await asyncio.shield(exchange.answered)
        await _answer(exchange)

    async def _press(self, person, message, press):
        before = dict(message.body)
        if not (await self.discord.press(person, message, press)).has_failed:
            await _changes(message, before)


@asynccontextmanager
async def playing(*people):
    """They play until the block ends. If one of them fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in people]
        yield
        for task in tasks:
            task.cancel()


def shows_a_game(message):
    return message.kind in ("sh", "sv") and message.game_id and message.body.get("embeds")


def shown_progress(message):
    return message.seen if message.kind == "sh" else shown_by(message)


def stored_progress(kind, game_id, games, tables):
    if kind == "sh":
        return games[game_id].revision
    match = tables[game_id][0].match
    if not (match.is_open and match.round):
        return Progress(is_over=not match.is_open)
    if match.round.over:
        return Progress(round=len(match.penalties), is_scored=True)
    cards = [card for _, card in match.round.history]
    passes = len([*takewhile(lambda card: card is None, reversed(cards))])
    return Progress(False, len(match.penalties) + 1, False, len(cards) - cards.count(None), passes)


def _hands_held(table, rounds):
    match = table.match
    for number, stored in enumerate(rounds, 1):
        round = deal_round(match.seed, number, match.rules)
        for seat, hand in zip(match.seats, round.hands, strict=True):
            yield table.id, seat.player, frozenset(map(label, hand))
        for seat, card in stored.history:
            round = round.play(seat, card)
            yield table.id, match.seats[seat].player, frozenset(map(label, round.hands[seat]))


async def _answer(exchange):
    await _soon(lambda: exchange.has_failed or exchange.new_message)


async def _changes(message, before):
    return await _soon(lambda: message.body != before)


async def _soon(condition):
    with suppress(TimeoutError):
        async with asyncio.timeout(IMPATIENCE):
            await until(condition, pause=0.05)
            return True
    return False
