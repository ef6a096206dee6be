"""From bytes to cards: what every form of board shares."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from engine.cards import DECK, RANKS, SUITS, Card, card_of
from engine.errors import Unreadable
from engine.seahaven.rules import Position
from engine.seahaven.variants import Variant
from engine.text import text_of

LARGEST_BOARD = 64 * 1024
"""In bytes. A real board takes about 200."""

# Suit signs, dashes, curled quotes, and marks that editors add unseen.
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤–—−“”‘’", "CDHSCDHS---\"\"''", "\ufeff\ufe0e\ufe0f\u200b\u200e\u200f\x1a")
_GAP = re.compile(r"[-_.·*]{1,3}|\[\]")


def decode(data: bytes) -> str:
    """In capitals, with plain spaces and a letter for each suit sign."""
    if len(data) > LARGEST_BOARD:
        raise Unreadable(f"This is too large for a board: over {LARGEST_BOARD // 1024} KB.")
    return unicodedata.normalize("NFKC", text_of(data)).translate(_PLAIN).upper()


def is_gap(word: str) -> bool:
    return bool(_GAP.fullmatch(word))


def read_card(word: str) -> Card:
    """No letter is both a rank and a suit, so either may come first."""
    short = word.replace("10", "T")
    for card in (short, short[::-1]):
        if card in DECK:
            return card
    raise Unreadable(f"{quote(word)} is not a card; write rank and suit, as in AS, 10H or TH")


def read_foundations(words: Iterable[str]) -> tuple[int, ...]:
    """Each word is a suit and its top rank (H-5, S-0), or the top card (5H)."""
    tops: dict[str, int] = {}
    for word in words:
        if is_gap(word):
            continue
        match = re.fullmatch(r"([CDHS])-?(10|[0-9ATJQK])|(10|[02-9ATJQK])([CDHS])", word)
        if not match:
            raise Unreadable(f"{quote(word)} is not a foundation; write suit and top rank, as in H-5")
        pile, top = match[1] or match[4], match[2] or match[3]
        if pile in tops:
            raise Unreadable(f"the foundation of {pile} is given twice")
        tops[pile] = ("0" + RANKS).index(top.replace("10", "T").replace("1", "A"))
    return tuple(tops.get(pile, 0) for pile in SUITS)


def assemble(
    variant: Variant,
    columns: Sequence[Sequence[Card]],
    cells: Sequence[Card | None] | None,
    foundations: tuple[int, ...] | None,
) -> Position:
    """Columns and cells that are left out at the end are empty."""
    cells = cells or ()
    if any(cells[variant.cells :]):
        raise Unreadable(f"The board has {len(cells)} cells, but {variant.name} rules have {variant.cells}.")
    return Position(
        variant,
        (*map(tuple, columns), *[()] * (variant.columns - len(columns))),
        (*cells, *[None] * variant.cells)[: variant.cells],
        foundations or (0, 0, 0, 0),
    )


def deck_fault(position: Position) -> str:
    """Empty if every card is there once."""
    seen = Counter(card for pile in (*position.columns, position.cells) for card in pile if card)
    for pile, top in zip(SUITS, position.foundations, strict=True):
        seen.update(card_of(rank, pile) for rank in range(1, top + 1))
    faults = {
        "Doubled": [card for card in DECK if seen[card] > 1],
        "Missing": [card for card in DECK if not seen[card]],
    }
    return " ".join(f"{fault}: {' '.join(cards)}." for fault, cards in faults.items() if cards)


def quote(text: str) -> str:
    return repr(text if len(text) <= 20 else text[:20] + "…")
