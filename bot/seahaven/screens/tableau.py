"""A Seahaven position as emojis, text or words. Its columns stand in groups, one for each row of buttons."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from math import ceil

from bot.core.art.faces import TWO_COLOURS
from bot.core.look import Look
from bot.core.screen import code_block, in_rows, lines, paragraphs
from engine.cards import KING, SUIT_SIGNS, SUITS, Card, card_of, label, suit
from engine.seahaven.rules import Position, top_run
from engine.seahaven.variants import Variant

CELLS_ACROSS = 4
_GAP = "\u2003"
_DEEPEST_UNFOLDED = 7
_LINES_IN_VIEW = 10
"""What a phone leaves for columns and words, when the title or the cells take two lines."""
_LINES_FOR_WORDS = 3
_LINES_OF_HEADING = 4
"""A game that folds nothing may push its title out of view, to keep its cards there."""
_LETTERS_ACROSS, _CODE_ACROSS, _TEXT_COLUMNS = 34, 26, 8
_MARKUP = re.compile(r"[*`]|(?<=<:\w\w)\w*:\d+>")
"""Without this, a card emoji is four letters, which is a little more than its width."""


def in_colours_of(look: Look, variant: Variant) -> Look:
    """A game that builds red on black keeps to those two colours, also in its sentences."""
    if variant.in_suit or not (faces := look.faces):
        return look
    return replace(look, emojis={**faces, **{usual: faces[key] for usual, key in TWO_COLOURS.items()}})


def draw(look: Look, position: Position, marked: Collection[Card] = ()) -> str:
    if look.style == "words":
        return _words(look, position)
    if faces := in_colours_of(look, position.variant).faces:
        return "\n".join(_emoji_rows(look, faces, position, marked))
    return _text(look, position)


def above(look: Look, position: Position, marked: Collection[Card], words: str) -> str:
    """The position, and the words below it. Read aloud, the words come first."""
    drawn = draw(look, position, marked)
    if look.style == "words":
        return paragraphs(words, drawn)
    # A code block brings its own margin.
    has_gap = look.faces and _spare_lines(position) > max(_LINES_FOR_WORDS, _lines_of(words))
    return (paragraphs if has_gap else lines)(drawn, words)


def has_room(look: Look, position: Position, words: str) -> bool:
    """Whether a phone still shows the whole board with these words below it."""
    return look.style == "words" or _lines_of(words) <= _spare_lines(position)


def group_size(position: Position) -> int:
    """The columns get three rows of buttons with a place to spare, unless the cells need two rows."""
    return 3 if len(position.columns) + len(position.cells) <= 12 else 4


def foundation_tops(position: Position) -> list[Card | None]:
    return [
        card_of(top, suit) if top else None for suit, top in zip(SUITS, position.foundations, strict=True)
    ]


def _folded(position: Position) -> list[tuple[str, ...]]:
    """The columns. A long one has a fold between the ends of its run, since those tell what lies between."""

    def folded(column: tuple[Card, ...]) -> tuple[str, ...]:
        if len(column) <= _DEEPEST_UNFOLDED or not position.variant.in_suit:
            return column
        hidden = top_run(position.variant, column)[1:-1]
        if len(hidden) < 2:
            return column
        return *column[: -len(hidden) - 1], f"fold{suit(column[-1])}", column[-1]

    return [folded(column) for column in position.columns]


def _lines_of(words: str) -> int:
    return sum(ceil(len(line) / _LETTERS_ACROSS) for line in _MARKUP.sub("", words).splitlines())


def _spare_lines(position: Position) -> int:
    return _LINES_IN_VIEW - max(map(len, _folded(position)))


def _emoji_rows(
    look: Look, faces: Mapping[str, str], position: Position, marked: Collection[Card]
) -> list[str]:
    def face(card: Card | None, empty: str) -> str:
        return faces[card + "g" * (card in marked) if card else empty]

    def grouped(cards: Sequence[Card | None], empty: str, size: int) -> str:
        return _GAP.join(map("".join, in_rows([face(card, empty) for card in cards], size)))

    tops = zip(SUITS, foundation_tops(position), strict=True)
    home = "".join(face(card, f"slot{suit}") for suit, card in tops) + f" {look.say('foundations-short')}"
    if position.won:
        return [home]
    size, cells = group_size(position), f"{grouped(position.cells, 'slot', CELLS_ACROSS)} {look.say('cells')}"
    top, *others = list(zip_longest(*_folded(position))) or [(None,) * len(position.columns)]
    rows = [home, cells] if len(position.cells) > CELLS_ACROSS else [f"{home} {cells}"]
    if _spare_lines(position) + _LINES_OF_HEADING * (not position.variant.in_suit) >= _LINES_FOR_WORDS:
        rows.append("")
    rows.append(grouped(top, "slot", size))
    for row in others:
        width = max(index + 1 for index, card in enumerate(row) if card)
        rows.append(grouped(row[:width], "blank", size))
    return rows


def _text(look: Look, position: Position) -> str:
    """Columns that do not fit across stand below the others, beside the foundations and cells."""
    tops = zip(SUITS, foundation_tops(position), strict=True)
    home = " ".join(label(card) if card else "·" + SUIT_SIGNS[suit] for suit, card in tops)
    home_name, cells_name = look.say("foundations-short"), look.say("cells")
    if position.won:
        return code_block([f"{home}  {home_name}"])
    size, columns = group_size(position), _folded(position)
    cells = [" ".join(map(_as_text, row)) for row in in_rows(position.cells, CELLS_ACROSS)]
    upper = _text_rows(columns[:_TEXT_COLUMNS], size)
    if lower := _text_rows(columns[_TEXT_COLUMNS:], size):
        side = [cells_name, *cells, "", home_name, home]
        below = [f"{cards:7} | {words}" for cards, words in zip_longest(lower, side, fillvalue="")]
    else:
        below = [f"{cells[0]:15} {cells_name}", *cells[1:], f"{home:15} {home_name}"]
    return code_block([*upper, "-" * (_CODE_ACROSS - 1), *below])


def _as_text(card: str | None) -> str:
    return "[]" if card is None else "::" if card.startswith("fold") else label(card)


def _text_rows(columns: Sequence[Sequence[str]], size: int) -> list[str]:
    def joined(cards: Sequence[str]) -> str:
        # The gap after a group takes up the third letter of a ten.
        return " ".join(" ".join(group).ljust(3 * size) for group in in_rows(cards, size)).rstrip()

    def fitted(cards: Sequence[str]) -> str:
        row = joined(cards)
        return row if len(row) <= _CODE_ACROSS else joined([card.replace("10", "T") for card in cards])

    piles = [[*map(_as_text, column)] or [_as_text(None)] for column in columns]
    return [fitted(row) for row in zip_longest(*piles, fillvalue="  ")]


def _words(look: Look, position: Position) -> str:
    def listed(cards: Sequence[Card | None]) -> str:
        return look.cards(filter(None, cards)) or look.say("empty")

    def whereabouts(card: Card) -> str:
        name, index = look.card(card), position.column_of(card)
        if index is None:
            return look.say("next-in-cell", card=name)
        covering = position.columns[index][::-1].index(card)
        return look.say("next-in-column", card=name, number=index + 1, count=covering)

    rows = [f"{look.say('foundations')}: {listed(foundation_tops(position))}."]
    if position.won:
        return rows[0]
    tops = zip(SUITS, position.foundations, strict=True)
    wanted = "; ".join(whereabouts(card_of(top + 1, suit)) for suit, top in tops if top < KING)
    rows.append(look.say("next-in-words", cards=wanted))
    rows.append(look.say("cells-in-words", cards=listed(position.cells), free=position.cells.count(None)))
    for number, column in enumerate(position.columns, 1):
        rows.append(look.say("column-in-words", number=number, cards=listed(column[::-1])))
    return "\n".join(rows)
