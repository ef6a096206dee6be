"""A Seahaven position as emojis, text or words. Its columns stand in groups, one for each row of buttons."""

from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest

from bot.core.look import Look
from bot.core.screen import code_block, in_rows, lines, paragraphs
from engine.cards import SUIT_SIGNS, SUITS, Card, card_of, label
from engine.seahaven.rules import Position

CELLS_ACROSS = 4
_GAP = "\u2003"
_DEEPEST_WITH_ROOM = 6
"""A deeper board in card faces has no line to spare on a phone."""
_TEXT_COLUMNS = 8
"""A phone has room for 26 characters."""


def draw(look: Look, position: Position, green: Collection[Card] = ()) -> str:
    if look.style == "words":
        return _words(look, position)
    if faces := look.faces:
        return "\n".join(_emoji_rows(look, faces, position, green))
    return _text(look, position)


def above(look: Look, position: Position, green: Collection[Card], words: str) -> str:
    """The position, and the words below it. A code block brings its own margin."""
    is_deep = max(map(len, position.columns)) > _DEEPEST_WITH_ROOM
    is_tight = is_deep if look.faces else look.style != "words"
    return (lines if is_tight else paragraphs)(draw(look, position, green), words)


def group_size(position: Position) -> int:
    """The columns get three rows of buttons with a place to spare, unless the cells need two rows."""
    return 3 if len(position.columns) + len(position.cells) <= 12 else 4


def foundation_tops(position: Position) -> list[Card | None]:
    return [
        card_of(top, suit) if top else None for suit, top in zip(SUITS, position.foundations, strict=True)
    ]


def _emoji_rows(
    look: Look, faces: Mapping[str, str], position: Position, green: Collection[Card]
) -> list[str]:
    def face(card: Card | None, empty: str) -> str:
        return faces[card + "g" * (card in green) if card else empty]

    def grouped(cards: Sequence[Card | None], empty: str, size: int) -> str:
        return _GAP.join(map("".join, in_rows([face(card, empty) for card in cards], size)))

    tops = zip(SUITS, foundation_tops(position), strict=True)
    home = "".join(face(card, f"slot{suit}") for suit, card in tops) + f" {look.say('foundations')}"
    if position.won:
        return [home]
    size, cells = group_size(position), f"{grouped(position.cells, 'slot', CELLS_ACROSS)} {look.say('cells')}"
    top, *others = list(zip_longest(*position.columns)) or [(None,) * len(position.columns)]
    rows = [home, cells] if len(position.cells) > CELLS_ACROSS else [f"{home} {cells}"]
    rows += ["", grouped(top, "slot", size)]
    for row in others:
        width = max(index + 1 for index, card in enumerate(row) if card)
        rows.append(grouped(row[:width], "blank", size))
    return rows


def _text(look: Look, position: Position) -> str:
    """Columns that do not fit across stand below the others, beside the foundations and cells."""
    tops = zip(SUITS, foundation_tops(position), strict=True)
    home = "".join((label(card) if card else "·" + SUIT_SIGNS[suit]).rjust(3) for suit, card in tops)
    if position.won:
        return code_block([f"{home}  {look.say('foundations')}"])
    size = group_size(position)
    cells = [
        "".join(label(card).rjust(3) if card else "[ ]" for card in row)
        for row in in_rows(position.cells, CELLS_ACROSS)
    ]
    upper = _text_rows(position.columns[:_TEXT_COLUMNS], size)
    if lower := _text_rows(position.columns[_TEXT_COLUMNS:], size):
        side = [look.say("cells"), *cells, "", look.say("foundations"), home]
        below = [
            f"{cards:{len(lower[0])}} | {words}" for cards, words in zip_longest(lower, side, fillvalue="")
        ]
    else:
        below = [f"{cells[0]}  {look.say('cells')}", *cells[1:], f"{home}  {look.say('foundations')}"]
    return code_block([*upper, "-" * len(upper[0]), *below])


def _text_rows(columns: Sequence[Sequence[Card]], size: int) -> list[str]:
    piles = [[label(card).rjust(3) for card in column] or ["[ ]"] for column in columns]
    return [" ".join(map("".join, in_rows(row, size))) for row in zip_longest(*piles, fillvalue="   ")]


def _words(look: Look, position: Position) -> str:
    def listed(cards: Sequence[Card | None]) -> str:
        return look.cards(filter(None, cards)) or look.say("empty")

    rows = [f"{look.say('foundations')}: {listed(foundation_tops(position))}."]
    if position.won:
        return rows[0]
    for number, column in enumerate(position.columns, 1):
        rows.append(look.say("column-in-words", number=number, cards=listed(column[::-1])))
    rows.append(look.say("cells-in-words", cards=listed(position.cells), free=position.cells.count(None)))
    return "\n".join(rows)
