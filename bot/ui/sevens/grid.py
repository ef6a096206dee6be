"""The Sevens grid as emojis, text or words: a row for each suit, from ace to king."""

from collections.abc import Collection, Sequence

from bot.ui.look import Look
from engine.cards import KING, SEVEN, SUIT_SIGNS, Card, card_of, rank, rank_label, suit
from engine.sevens.rules import ROWS, Turn, cards_down

_GRID = {row: [card_of(each, row) for each in range(1, KING + 1)] for row in ROWS}
_EMPTY = {
    card: f"slot{suit(card)}" if rank(card) == SEVEN else "slot" for row in _GRID.values() for card in row
}


def draw(look: Look, history: Sequence[Turn], new_from: int, fitting: Collection[Card] = ()) -> str:
    """`fitting` are the reader's playable cards. Only their places are marked, or they would look played."""
    down = cards_down(history)
    if look.style == "words":
        return "\n".join(_row_in_words(look, each, down) for each in ROWS)
    if faces := look.faces:
        keys = _EMPTY | {card: card for card in down} | dict.fromkeys(fitting, "open")
        keys |= {card: card + "l" for _, card in history[new_from:] if card}
        return "\n".join(["".join([faces[keys[card]] for card in row]) for row in _GRID.values()])

    def slot(card: Card) -> str:
        mark = "+" if card in fitting else "·"
        return rank_label(card) if card in down else mark.rjust(len(rank_label(card)), "\u00a0")

    # As inline code, since a code block's padding leaves a phone too little room for thirteen.
    return "\n".join(f"`{' '.join([SUIT_SIGNS[each], *map(slot, row)])}`" for each, row in _GRID.items())


def _row_in_words(look: Look, row: str, down: frozenset[Card]) -> str:
    name, cards = look.suit_name(row).capitalize(), [card for card in _GRID[row] if card in down]
    if not cards:
        return look.say("suit-closed", suit=name)
    low, high = look.rank_name(cards[0]), look.rank_name(cards[-1])
    return f"{name}: {low}." if low == high else look.say("suit-open", suit=name, low=low, high=high)
