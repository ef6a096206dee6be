"""What happened. Anyone may be told, so an event holds only a card that the table has shown."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.cards import Card

Kind: TypeAlias = Literal[
    "joined",
    "knocked",
    "admitted",
    "turned-away",
    "withdrew",
    "no-room",
    "took-over",
    "left",
    "host-changed",
    "started",
    "dealt",
    "played",
    "reminded",
    "timed-out",
    "went-away",
    "came-back",
    "undo-asked",
    "undo-done",
    "undo-refused",
    "undo-withdrawn",
    "undo-expired",
    "round-scored",
    "ended",
]


@dataclass(frozen=True, slots=True)
class Event:
    kind: Kind
    seat: int | None = None
    """Whom it happened to, or who did it."""
    card: Card | None = None
    by: int | None = None
    """Who refused the seat's undo."""


Events: TypeAlias = tuple[Event, ...]
