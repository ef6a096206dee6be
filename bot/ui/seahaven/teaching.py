"""The goal and the rules of a board, each for as long as the player needs it."""

from bot.ui.look import Look
from bot.ui.screen import lines
from bot.ui.seahaven.keypad import REDO_SIGN, cell_instead_label, has_spare_place, redo_label
from engine.seahaven.game.state import Game
from engine.seahaven.lessons import Lesson, rule_needed
from engine.seahaven.variants import Variant


def goal(look: Look, game: Game) -> str | None:
    return None if Lesson.GOAL in game.learned else look.say("teach-goal")


def what_to_do(look: Look, game: Game) -> str | None:
    """One line: a button that cannot explain itself, or else the rule that matters most just now."""
    position, last = game.position, game.last_move
    if game.history.can_redo and redo_label(look, position) == REDO_SIGN:
        return look.say("teach-redo", sign=REDO_SIGN)
    if game.cell_move:
        was_a_run = last is not None and last.card != game.cell_move.card
        if was_a_run or Lesson.CELL_INSTEAD not in game.learned or not has_spare_place(position):
            button, card = cell_instead_label(look, position), look.card(game.cell_move.card)
            return look.say(
                "teach-cell-after-run" if was_a_run else "teach-cell-instead", button=button, card=card
            )
    if not game.history.length and not game.learned:
        how = look.say("teach-press" if look.style == "words" else "teach-press-green")
        return lines(how, look.say("teach-cell-buttons", count=len(position.cells)))
    rule = rule_needed(position, game.learned)
    return _rule(look, game.variant, rule) if rule else None


def all_rules(look: Look, variant: Variant) -> str:
    return lines(
        look.say("teach-goal"),
        *(_rule(look, variant, rule) for rule in (Lesson.BUILDING, Lesson.EMPTY_COLUMNS)),
    )


def _rule(look: Look, variant: Variant, rule: Lesson) -> str:
    if rule == Lesson.CELLS:
        return look.say("teach-cells")
    if rule == Lesson.EMPTY_COLUMNS:
        return look.say("teach-kings" if variant.kings_only else "teach-any-card")
    return look.say("teach-in-suit" if variant.in_suit else "teach-in-colours")
