"""The goal, the rules and the key to a board's marks, each for as long as the player needs it."""

from collections.abc import Collection

from bot.ui.look import Look
from bot.ui.screen import lines
from bot.ui.seahaven.keypad import cell_instead_label, has_spare_place
from engine.cards import Card
from engine.seahaven.game.state import Game
from engine.seahaven.lessons import BASICS, Lesson, rule_needed
from engine.seahaven.variants import Variant


def lessons(look: Look, game: Game, movable: Collection[Card]) -> str:
    return lines(
        None if Lesson.GOAL in game.learned else look.say("teach-goal"),
        _rule_for_now(look, game),
        None if BASICS in game.learned else marks(look, game, movable),
    )


def all_rules(look: Look, variant: Variant) -> str:
    rules = (Lesson.BUILDING, Lesson.CELLS, Lesson.EMPTY_COLUMNS)
    return lines(look.say("teach-goal"), *(_rule(look, variant, rule) for rule in rules))


def marks(look: Look, game: Game, movable: Collection[Card]) -> str | None:
    if not ((faces := look.faces) and look.has_marks):
        return look.say("teach-buttons") if look.style != "words" else None
    last = game.last_move.card if game.last_move else None
    gold = next((card for card in movable if card != last), "7S")
    return look.say("teach-marks", gold=faces[gold + "p"], last=faces[(last or gold) + "l"])


def _rule_for_now(look: Look, game: Game) -> str | None:
    position = game.position
    # A button that has only a cell's place is too narrow to explain itself.
    if game.cell_move and not (Lesson.CELL_INSTEAD in game.learned and has_spare_place(position)):
        button = cell_instead_label(look, position)
        return look.say("teach-cell-instead", card=look.card(game.cell_move.card), button=button)
    rule = rule_needed(position, game.learned)
    return _rule(look, game.variant, rule) if rule else None


def _rule(look: Look, variant: Variant, rule: Lesson) -> str:
    if rule == Lesson.CELLS:
        return look.say("teach-cells")
    if rule == Lesson.EMPTY_COLUMNS:
        return look.say("teach-kings" if variant.kings_only else "teach-any-card")
    return look.say(
        "teach-in-suit" if variant.in_suit else "teach-in-colours",
        card=look.card("8C" if variant.in_suit else "8H"),
        other=look.card("9C"),
    )
