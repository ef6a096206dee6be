"""People who play Sevens from what their messages show."""

from dataclasses import dataclass
from typing import Self

from bot.services.app import Press
from standin.server import StandIn, outcome, until
from standin.world import Message, Person

MOVES = ("card", "play", "pass", "next")


@dataclass(eq=False)
class Party:
    table: Message
    panels: dict[Person, Message]

    @classmethod
    async def sit(cls, discord: StandIn, host: Person, people: int, **options: str | int) -> Self:
        """A match that has begun, with everyone's hand open."""
        everyone = [host, *(host.neighbour() for _ in range(people - 1))]
        table = await discord.command(host, "sevens start", **options)
        panels = {
            person: await outcome(await discord.press(person, table, table.enabled("join")[0]))
            for person in everyone[1:]
        }
        await until(lambda: table.seen == people - 1)
        own = await outcome(await discord.press(host, table, table.enabled("start")[0]))
        await until(lambda: table.enabled("hand") and all(each.buttons for each in panels.values()))
        return cls(table, {host: own} | panels)

    @property
    def messages(self) -> list[Message]:
        return [self.table, *self.panels.values()]

    @property
    def step(self) -> int:
        """The newest that any message shows."""
        return max(message.seen for message in self.messages)

    @property
    def is_current(self) -> bool:
        return len({message.seen for message in self.messages}) == 1

    @property
    def is_over(self) -> bool:
        return any(message.enabled("rematch") for message in self.messages)

    def next_press(self) -> tuple[Person, Message, Press]:
        """A move if a current panel offers one, or else `Refresh` on the panel that is furthest behind."""
        step = self.step
        for person, panel in self.panels.items():
            if panel.seen == step and (moves := panel.enabled(*MOVES)):
                return person, panel, moves[0]
        person, panel = min(self.panels.items(), key=lambda item: item[1].seen)
        return person, panel, panel.enabled("refresh", "more")[0]._replace(action="refresh")
