"""Solvitaire's JSON: "tableau piles", and perhaps "cells" and "foundations"."""

import json
import re

from engine.cards import RANKS, SUITS, Card, rank, suit
from engine.errors import Unreadable
from engine.seahaven.notation.layouts import misfit
from engine.seahaven.notation.words import assemble, deck_fault, is_gap, quote, read_card
from engine.seahaven.rules import Position
from engine.seahaven.variants import Variant


def read_json(text: str, variant: Variant) -> Position:
    parts = _parse(text)
    if "TABLEAUPILES" not in parts:
        raise Unreadable('The JSON has no "tableau piles".')
    piles = [_places(pile, "tableau piles") for pile in _list(parts.pop("TABLEAUPILES"), "tableau piles")]
    cells = [card for cell in _list(parts.pop("CELLS", []), "cells") for card in _one_or_more(cell, "cells")]
    home = [
        card
        for pile in _list(parts.pop("FOUNDATIONS", []), "foundations")
        for card in _one_or_more(pile, "foundations")
        if card
    ]
    for name, value in parts.items():
        if value:
            raise Unreadable(f"The JSON has {quote(name.lower())}, which {variant.name} rules do not.")
    if len(piles) != variant.columns:
        raise Unreadable(misfit(len(piles), variant))
    tops = tuple(max((rank(card) for card in home if suit(card) == pile), default=0) for pile in SUITS)
    position = assemble(variant, [[card for card in pile if card] for pile in piles], cells, tops)
    if fault := deck_fault(position):
        raise Unreadable(fault)
    return position


def _parse(text: str) -> dict[str, object]:
    try:
        # The text is in capitals, and JSON's own words and escapes are not.
        parts: dict[str, object] = json.loads(text.lower(), object_pairs_hook=_named_once)
    except json.JSONDecodeError as fault:
        raise Unreadable(f"Line {fault.lineno}: this is not JSON: {fault.msg.lower()}.") from None
    except Unreadable:
        raise
    except (RecursionError, ValueError):
        raise Unreadable("The JSON is nested too deeply, or has too long a number.") from None
    return parts


def _named_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    parts: dict[str, object] = {}
    for key, value in pairs:
        if (name := re.sub(r"[\s_-]", "", key).upper()) in parts:
            raise Unreadable(f"The JSON has {quote(key)} twice.")
        parts[name] = value
    return parts


def _list(value: object, where: str) -> list[object]:
    if not isinstance(value, list):
        raise Unreadable(f'"{where}" has {quote(str(value))} where a list belongs.')
    return value


def _one_or_more(value: object, where: str) -> list[Card | None]:
    return _places(value if isinstance(value, list) else [value], where) or [None]


def _places(value: object, where: str) -> list[Card | None]:
    words = ["" if each is None else "".join(str(each).upper().split()) for each in _list(value, where)]
    try:
        return [read_card(_lettered(word)) if word and not is_gap(word) else None for word in words]
    except Unreadable as fault:
        raise Unreadable(f'In "{where}", {fault}.') from None


def _lettered(word: str) -> str:
    """Solvitaire also counts the ranks from 1 to 13."""
    match = re.fullmatch(r"(1[0-3]?)([CDHS])", word)
    return RANKS[int(match[1]) - 1] + match[2] if match else word
