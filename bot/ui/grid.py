"""The Sevens grid as emojis, text or words."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from bot.ui.look import Look
from engine.cards import DECK, KING, SEVEN, SUIT_SIGNS, Card, card_of, rank, rank_label, suit
from engine.sevens.rules import ROWS, Turn, cards_down, playable

_RANKS = range(1, KING + 1)


def draw(look: Look, history: Sequence[Turn], news_from: int, fitting: Collection[Card] = ()) -> str:
    """`fitting` are the reader's own playable cards. A public grid is given none."""
    down = cards_down(history)
    if look.style == "words":
        return "\n".join(_row_in_words(look, each, down) for each in ROWS)
    if faces := look.faces:
        return _emojis(faces, down, cards_down(history[news_from:]), fitting)

    def slot(card: Card) -> str:
        mark = "*" if card in fitting else "·"
        return rank_label(card) if card in down else mark.rjust(len(rank_label(card)), "\u00a0")

    # As inline code, since a code block's padding leaves a phone too little room for thirteen.
    rows = ([SUIT_SIGNS[each], *(slot(card_of(r, each)) for r in _RANKS)] for each in ROWS)
    return "\n".join(f"`{' '.join(row)}`" for row in rows)


def _emojis(
    faces: Mapping[str, str], down: frozenset[Card], new: Collection[Card], fitting: Collection[Card]
) -> str:
    marked = {card: card + "p" for card in fitting} | {card: card + "l" for card in new}
    return "\n".join(
        [" ".join([faces[marked.get(card, face)] for card, face in row]) for row in _slots(down)]
    )


@lru_cache(16)
def _slots(down: frozenset[Card]) -> list[list[tuple[Card, str]]]:
    """Each card and its unmarked face, which a table and all its panels share.

    Thirteen do not fit across a phone, so each suit is a column that grows from its seven.
    """
    next_up = set(playable(DECK, down)) - down

    def face(card: Card) -> str:
        if card in down:
            return card
        return f"slot{suit(card)}" if rank(card) == SEVEN else "open" if card in next_up else "slot"

    reached = [rank(card) for card in down | next_up]
    rows = ([card_of(r, each) for each in ROWS] for r in range(max(reached), min(reached) - 1, -1))
    return [[(card, face(card)) for card in row] for row in rows]


def _row_in_words(look: Look, row: str, down: frozenset[Card]) -> str:
    name = look.suit_name(row).capitalize()
    cards = sorted((card for card in down if suit(card) == row), key=rank)
    if not cards:
        return look.say("suit-closed", suit=name)
    low, high = look.rank_name(cards[0]), look.rank_name(cards[-1])
    return f"{name}: {low}." if low == high else look.say("suit-open", suit=name, low=low, high=high)
