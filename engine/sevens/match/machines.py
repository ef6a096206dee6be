"""The turns that nobody has to press for: an AI's, and the forced turns of a player with Auto."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.sevens import ai
from engine.sevens.match import clock, course
from engine.sevens.match.commands import Play
from engine.sevens.match.state import Match, Playing
from engine.sevens.rules import Turn

Auto: TypeAlias = Literal["off", "passes", "all"]


@dataclass(frozen=True, slots=True)
class Question:
    """All that an AI is told. The same question always gets the same card."""

    level: str
    hand: tuple[Card, ...] = field(repr=False)
    history: tuple[Turn, ...]
    seat: int
    totals: tuple[int, ...]
    target: int
    rules: str

    def answer(self) -> Card | None:
        return ai.choose(
            self.level, self.hand, self.history, self.seat, self.totals, target=self.target, rules=self.rules
        )


Answers: TypeAlias = Mapping[Question, Card | None]


def next_turn(match: Match, autos: Mapping[int, Auto], answers: Answers) -> Play | Question | None:
    """The turn that is due, or the question that Hard must think about first, or None for a person's."""
    phase = match.phase
    if not isinstance(phase, Playing) or phase.vote:
        return None
    round = phase.round
    seat, (first, *others) = match.seats[round.turn], round.options
    if clock.awaited(match) != "ai":
        auto = autos.get(seat.player or 0, "off") if seat.active else "off"
        is_taken = not others and (auto == "all" or (auto == "passes" and first is None))
        return Play(round.turn, first, "auto") if is_taken else None
    if not others:
        return Play(round.turn, first, "ai")
    hand, level = round.hands[round.turn], seat.ai_level
    question = Question(
        level, hand, round.history, round.turn, match.totals, match.rules.ai_target, match.rules.house_rules
    )
    if level != "hard":
        return Play(round.turn, question.answer(), "ai")
    return Play(round.turn, answers[question], "ai") if question in answers else question


def think_ahead(match: Match, autos: Mapping[int, Auto]) -> Answers:
    """Hard's answers up to the next turn that a person must take. This is the slow part."""
    answers: dict[Question, Card | None] = {}
    while due := next_turn(match, autos, answers):
        if isinstance(due, Question):
            answers[due] = due.answer()
        else:
            match, _ = course.apply(match, due, 0)
    return answers
