"""The Sevens grid and a hand, as emojis, text or words. The grid has a row for each suit."""

from collections.abc import Collection, Sequence

from bot.ui.look import Look
from bot.ui.screen import in_rows
from engine.cards import KING, SEVEN, SUIT_SIGNS, Card, card_of, label, rank, rank_label, suit
from engine.sevens.rules import ROWS, Turn, cards_down

_GRID = {row: [card_of(each, row) for each in range(1, KING + 1)] for row in ROWS}
_EMPTY = {
    card: f"slot{suit(card)}" if rank(card) == SEVEN else "slot" for row in _GRID.values() for card in row
}


def draw(look: Look, history: Sequence[Turn], fitting: Collection[Card] = ()) -> str:
    """`fitting` are the cards that the reader can press. Their places are marked."""
    down = cards_down(history)
    if look.style == "words":
        return "\n".join(_row_in_words(look, each, down) for each in ROWS)
    if faces := look.faces:
        keys = _EMPTY | {card: card for card in down} | dict.fromkeys(fitting, "open")
        return "\n".join(["".join([faces[keys[card]] for card in row]) for row in _GRID.values()])

    def slot(card: Card) -> str:
        mark = "+" if card in fitting else "·"
        return rank_label(card) if card in down else mark.rjust(len(rank_label(card)), "\u00a0")

    # As inline code, since a code block's padding leaves a phone too little room for thirteen.
    return "\n".join(f"`{' '.join([SUIT_SIGNS[each], *map(slot, row)])}`" for each, row in _GRID.items())


def hand(look: Look, cards: Sequence[Card], fitting: Collection[Card]) -> str:
    if look.style == "words":
        return look.say("hand-in-words", cards=look.cards(cards))
    if not (faces := look.faces):
        return " ".join(f"**{label(card)}**" if card in fitting else label(card) for card in cards)
    drawn = [faces[card + "g" * (card in fitting)] for card in cards]
    return "\n".join(map("".join, in_rows(drawn, KING)))


def _row_in_words(look: Look, row: str, down: frozenset[Card]) -> str:
    name, cards = look.suit_name(row).capitalize(), [card for card in _GRID[row] if card in down]
    if not cards:
        return look.say("suit-closed", suit=name)
    low, high = look.rank_name(cards[0]), look.rank_name(cards[-1])
    return f"{name}: {low}." if low == high else look.say("suit-open", suit=name, low=low, high=high)
