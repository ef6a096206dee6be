"""SIGKILL in the middle of play. KILLS sets how often; `make test-kill` does it 100 times."""

import asyncio
import os
import random

from benchmarks.standin.players import Party
from benchmarks.standin.server import until
from benchmarks.standin.world import Person
from engine.cards import label
from tests.club import CARD_LABELS
from tests.storage.audit import audit

KILLS = int(os.environ.get("KILLS", "3"))


class Crowd:
    """People who play as fast as the bot answers, and remember what it has shown them."""

    def __init__(self, discord):
        self.discord, self.random = discord, random.Random(7)
        self.boards, self.parties = {}, {}
        self.all_boards, self.all_parties, self.cards_played = [], [], []

    def start_playing(self):
        seats = [self.play_seahaven(seat, follows_hints=seat < 2) for seat in range(4)]
        seats += [self.play_sevens(people) for people in (1, 2, 3, 4)]
        return [asyncio.create_task(each) for each in seats]

    async def play_seahaven(self, seat, follows_hints):
        while True:
            if seat not in self.boards or not self.boards[seat][1].enabled("give-up"):
                person = Person()
                board = await self.discord.command(person, "seahaven play", deal=self.random.randint(1, 30))
                self.boards[seat] = person, board
                self.all_boards.append(board)
            person, board = self.boards[seat]
            if follows_hints:
                presses = (
                    board.enabled("move") or board.enabled("rewind", "new-deal") or board.enabled("hint")
                )
                presses = board.enabled("give-up") if presses[0].action == "new-deal" else presses
            elif self.random.random() < 0.01:
                presses = board.enabled("give-up", "restart")
            else:
                presses = board.enabled("card", "undo", "to-cell") or board.enabled("give-up")
            await self.discord.press(person, board, self.random.choice(presses))
            await asyncio.sleep(0.005)

    async def play_sevens(self, people):
        while True:
            if people not in self.parties or self.parties[people].is_over:
                self.parties[people] = await Party.sit(self.discord, Person(), people, target=40, clock=0)
                self.all_parties.append(self.parties[people])
            person, panel, press = self.parties[people].next_press()
            title, name = panel.body["embeds"][0]["title"], panel.label(press)
            await self.discord.press(person, panel, press)
            # A panel that was out of date is redrawn too, but still holds the card or shows another phase.
            hand = set(panel.labels) & CARD_LABELS
            if press.action == "play" and hand and name not in hand:
                self.cards_played.append((press.game_id, int(title.split()[-1]), person.id, name))
            await asyncio.sleep(0.005)

    def check_against(self, games, tables):
        for board in self.all_boards:
            game = games[board.game_id]
            assert game.revision >= board.seen
            if game.revision == board.seen and game.status == "playing":
                assert {*map(label, game.position.exposed())} <= set(board.labels)
        for party in self.all_parties:
            assert tables[party.table.game_id][0].match.step >= party.step
        for table_id, number, user_id, name in self.cards_played:
            table, rounds = tables[table_id]
            turns = [(seat, label(card)) for seat, card in rounds[number - 1].history if card]
            assert (table.match.seat_of(user_id), name) in turns


async def test_a_kill_at_any_moment_loses_no_move_that_was_shown(launch, discord, database_url, database):
    crowd = Crowd(discord)
    for _ in range(KILLS):
        bot = launch(DATABASE_URL=database_url)
        await bot.connected(discord)
        playing = crowd.start_playing()
        enough = len(crowd.cards_played) + crowd.random.randint(1, 25)
        await until(lambda: len(crowd.cards_played) >= enough or any(each.done() for each in playing))  # noqa: B023
        await asyncio.sleep(crowd.random.random())
        bot.kill()
        for task in playing:
            task.cancel()
        ends = await asyncio.gather(*playing, return_exceptions=True)
        await until(lambda: not discord.gateway.shards)

        assert all(isinstance(end, asyncio.CancelledError) for end in ends), ends
        assert " ERROR " not in bot.output
        games, tables = await audit(database)
        crowd.check_against(games, tables)

    assert any(game.moves for game in games.values())
    print(
        f"{KILLS} kills, {len(discord.writes):,} requests,",
        f"{len(games)} Seahaven games ({sum(game.status == 'won' for game in games.values())} won),",
        f"{len(tables)} Sevens tables ({sum(len(rounds) for _, rounds in tables.values())} rounds)",
    )
