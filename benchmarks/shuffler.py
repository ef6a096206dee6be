"""A Seahaven player who moves one card to a cell and back, so every press is a move on a full board."""

import itertools
from dataclasses import dataclass
from functools import cache, partial
from typing import Self

from engine.cards import Card
from engine.seahaven import presses, rules
from engine.seahaven.deals import deal
from engine.seahaven.variants import STANDARD
from standin.server import StandIn, until
from standin.world import Exchange, Message, Person


@dataclass(eq=False)
class Shuffler:
    discord: StandIn
    person: Person
    board: Message

    @classmethod
    async def begin(cls, discord: StandIn, person: Person | None = None) -> Self:
        person = person or Person()
        return cls(discord, person, await discord.command(person, "seahaven play", deal=_loop()[0]))

    async def move(self) -> Exchange:
        press = next(each for each in self.board.enabled("card") if each.argument == _loop()[1])
        exchange = await self.discord.press(self.person, self.board, press)
        await until(lambda: self.board.seen > press.seen)
        return exchange

    async def switch_the_coach_off(self) -> None:
        """A new player has it on."""
        for action, shown in (("more", "coach"), ("coach", "card")):
            await self.discord.press(self.person, self.board, self.board.enabled(action)[0])
            await until(partial(self.board.enabled, shown))

    async def restart(self) -> None:
        if self.board.enabled("undo"):
            await self.discord.press(self.person, self.board, self.board.enabled("more")[0])
            await until(lambda: self.board.enabled("restart"))
            await self.discord.press(self.person, self.board, self.board.enabled("restart")[0])
            await until(lambda: self.board.enabled("more"))


@cache
def _loop() -> tuple[int, Card]:
    """The first deal with a card that two presses bring back, and that card."""
    for number in itertools.count(1):
        start = rules.settle(deal(number, STANDARD))
        for card in start.exposed():
            if len(there := presses.choices(start, card)) == 1:
                moved = rules.play(start, there[0])
                back = presses.choices(moved, card) if card in moved.exposed() else []
                if len(back) == 1 and rules.play(moved, back[0]) == start:
                    return number, card
    raise AssertionError
