"""How far a Sevens match has come, by what a message shows. A public table's buttons do not say."""

import re
from itertools import takewhile
from typing import NamedTuple

from engine.cards import label
from standin.world import Message

_ROUND = re.compile(r"round (\d+)")
_SEAT = re.compile(r"^(\*\*)?.+? · (\d+) cards?(.*)$", re.MULTILINE)
_IN_BRIEF = re.compile(r"^Cards: (.*)$", re.MULTILINE)
UNSHOWN = -1
"""A crowded panel only counts each seat's cards, and does not show who has passed."""
_FACE = re.compile(r"<:([2-9ATJQK][CDHS])[a-z]*\d+:\d+>")
_LABEL = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")


class Progress(NamedTuple):
    """A later point of a match is the greater one, as long as no card is taken back."""

    is_over: bool = False
    round: int = 0
    is_scored: bool = False
    cards_played: int = 0
    passes: int = 0
    """Since the last card."""


def shown_by(message: Message) -> Progress:
    """Read from the English words of a table or a panel."""
    embed = (message.body.get("embeds") or [{}])[0]
    if not (round := _ROUND.search(embed.get("title", ""))):
        return Progress(is_over=bool(message.enabled("scores", "rematch")))
    if message.enabled("next"):
        return Progress(round=int(round[1]), is_scored=True)
    seats = _SEAT.findall(embed["description"])
    if not seats:
        held = re.findall(r"(\d+)(?:,|$)", _IN_BRIEF.findall(embed["description"])[0])
        return Progress(round=int(round[1]), cards_played=52 - sum(map(int, held)), passes=UNSHOWN)
    on_turn = next(index for index, (is_bold, _, _) in enumerate(seats) if is_bold)
    latest_first = (seats[on_turn - back][2] for back in range(1, len(seats) + 1))
    return Progress(
        round=int(round[1]),
        cards_played=52 - sum(int(cards) for _, cards, _ in seats),
        passes=len([*takewhile(lambda last_turn: last_turn.endswith("pass"), latest_first)]),
    )


def faces_as_text(text: str) -> str:
    """Each card emoji, marked or not, written as a sentence has that card without emojis."""
    return _FACE.sub(lambda face: f"`{label(face[1])}`", text)


def hand_in(description: str) -> list[str]:
    """The labels of the cards that a panel in play ends with."""
    return _LABEL.findall(faces_as_text(description.rpartition("\n")[2]))
