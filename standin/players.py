"""People who play Sevens from what their messages show."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from bot.core.presses import Press
from standin.progress import UNSHOWN, Progress, shown_by
from standin.server import StandIn, outcome, until
from standin.world import Answer, Exchange, Message, Person

MOVES = ("card", "pass", "next")


class Move(NamedTuple):
    table_id: int
    made_at: Progress
    exchange: Exchange

    @classmethod
    async def make(cls, discord: StandIn, person: Person, panel: Message, press: Press) -> "Move":
        return cls(press.game_id, shown_by(panel), await discord.send_press(person, panel, press))

    @property
    def was_refused(self) -> bool:
        exchange = self.exchange
        is_explained = bool(exchange.followups) or exchange.answered.result() is Answer.MESSAGE
        return is_explained or exchange.came_for_a_gone_button


@dataclass(eq=False)
class Party:
    table: Message
    panels: dict[Person, Message]
    _places: dict[int, int] = field(default_factory=dict, init=False)
    """By step: the button of someone who plays alone."""

    @classmethod
    async def sit(cls, discord: StandIn, host: Person, people: int, **options: str | int) -> Self:
        """A match that has begun, with everyone's hand open."""
        everyone = [host, *(host.neighbour() for _ in range(people - 1))]
        opening = await discord.send_command(host, "sevens start", **options)
        await outcome(opening)
        # Not the last answer, which may tell of another lobby in the channel.
        table = opening.message
        assert table is not None
        panels = {
            person: await outcome(await discord.press(person, table, table.enabled("join")[0]))
            for person in everyone[1:]
        }
        await until(lambda: seated_at(table) == people)
        own = await outcome(await discord.press(host, table, table.enabled("start")[0]))
        await until(lambda: table.enabled("hand") and all(each.enabled("more") for each in panels.values()))
        return cls(table, {host: own} | panels)

    @property
    def messages(self) -> list[Message]:
        return [self.table, *self.panels.values()]

    @property
    def step(self) -> int:
        """The newest that any panel shows."""
        return max(panel.seen for panel in self.panels.values())

    @property
    def is_current(self) -> bool:
        shown = [*map(shown_by, self.messages)]
        but_for_passes = {each._replace(passes=0) for each in shown}
        return len(but_for_passes) == 1 and len({each.passes for each in shown} - {UNSHOWN}) <= 1

    @property
    def is_over(self) -> bool:
        return any(message.enabled("rematch") for message in self.messages)

    def next_press(self) -> tuple[Person, Message, Press]:
        """A move if a current panel offers one, or else `Refresh` on the panel that is furthest behind."""
        step = self.step
        for person, panel in self.panels.items():
            if panel.seen == step and (moves := panel.enabled(*MOVES)):
                return person, panel, moves[0] if len(self.panels) > 1 else self._alone(panel, moves)
        person, panel = min(self.panels.items(), key=lambda item: (item[1].seen, not _has_more_open(item[1])))
        return person, panel, refreshing(panel)

    def _alone(self, panel: Message, moves: list[Press]) -> Press:
        """Not where the last was, as that could count as a second tap. Auto always leaves a choice."""
        last = next((place for step, place in reversed(self._places.items()) if step < panel.seen), None)
        press = next((each for each in moves if panel.place(each) != last), moves[0])
        self._places[panel.seen] = panel.place(press)
        return press


def seated_at(lobby: Message) -> int:
    return int(lobby.body["embeds"][0]["description"].count("** Player "))


def refreshing(panel: Message) -> Press:
    """`Refresh`, or on the player's own turn `More` and then its `Back`. A result has neither."""
    return (panel.enabled("refresh", "more", "next") or panel.enabled("scores"))[0]


def _has_more_open(panel: Message) -> bool:
    return any(press.argument == "back" for press in panel.enabled("refresh"))
