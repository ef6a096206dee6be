"""A Seahaven position as emojis, text or words."""

from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest

from bot.ui.look import Look
from bot.ui.screen import code_block, in_rows
from engine.cards import SUIT_SIGNS, SUITS, Card, card_of, label
from engine.seahaven.rules import Position


def draw(look: Look, position: Position, movable: Collection[Card], last: Card | None) -> str:
    if look.style == "words":
        return _words(look, position)
    if faces := look.faces:
        return "\n".join(_emoji_rows(look, faces, position, movable, last)).rstrip()
    return _text(look, position)


def column_row_width(position: Position) -> int:
    """The columns stand in two rows, as text and as buttons."""
    return len(position.columns) // 2


def _foundation_tops(position: Position) -> list[Card | None]:
    return [
        card_of(top, suit) if top else None for suit, top in zip(SUITS, position.foundations, strict=True)
    ]


def _emoji_rows(
    look: Look, faces: Mapping[str, str], position: Position, movable: Collection[Card], last: Card | None
) -> list[str]:
    def face(card: Card | None, empty: str) -> str:
        if card is None:
            return faces[empty]
        return faces[card + ("l" if card == last else "p" if card in movable else "")]

    cells = "".join(face(card, "slot") for card in position.cells)
    home = "".join(
        face(card, f"slot{suit}") for suit, card in zip(SUITS, _foundation_tops(position), strict=True)
    )
    rows = [f"{home} {look.say('foundations')}", f"{cells} {look.say('cells')}", ""]
    for depth, row in enumerate(zip_longest(*position.columns)):
        width = max(index + 1 for index, card in enumerate(row) if card or not depth)
        rows.append("".join(face(card, "blank" if depth else "slot") for card in row[:width]))
    return rows


def _text(look: Look, position: Position) -> str:
    """Ten columns do not fit across a phone, so they stand in two banks like their buttons."""
    tops = zip(SUITS, _foundation_tops(position), strict=True)
    rows = [
        look.say("foundations"),
        _spaced([label(card) if card else "·" + SUIT_SIGNS[suit] for suit, card in tops]),
    ]
    rows.append(look.say("cells"))
    rows += [
        _spaced([label(card) if card else "[ ]" for card in cells]) for cells in in_rows(position.cells, 4)
    ]
    for bank in in_rows(position.columns, column_row_width(position)) if not position.won else ():
        rows.append(_spaced(["---"] * len(bank)))
        rows += map(
            _spaced, zip_longest(*([*map(label, column)] or ["[ ]"] for column in bank), fillvalue="")
        )
    return code_block(rows)


def _spaced(labels: Sequence[str]) -> str:
    return " ".join(text.rjust(3) for text in labels)


def _words(look: Look, position: Position) -> str:
    def listed(cards: Sequence[Card | None]) -> str:
        return look.cards(filter(None, cards)) or look.say("empty")

    rows = [
        f"{look.say('foundations')}: {listed(_foundation_tops(position))}.",
        look.say("cells-in-words", cards=listed(position.cells), free=position.cells.count(None)),
    ]
    for number, column in enumerate(position.columns, 1):
        rows.append(look.say("column-in-words", number=number, cards=listed(column[::-1])))
    return "\n".join(rows)
