"""The rules of a board, each for as long as the player needs it, and the guided game."""

from bot.core.controls import without_idle
from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import BLUE, GOLD, Button, Screen, Tone, lines
from bot.seahaven.screens import remarks, tableau
from bot.seahaven.screens.keypad import REDO_SIGN, card_rows, cell_instead_label, has_spare_place, redo_label
from engine.seahaven import presses
from engine.seahaven.game.state import Game
from engine.seahaven.guide import POSITIONS, STEPS
from engine.seahaven.lessons import Lesson, rule_needed
from engine.seahaven.purposes import purpose_of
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
        where = None if look.style == "words" else look.say("teach-cell-buttons", count=len(position.cells))
        return lines(look.say("teach-press"), look.say("coach-is-on") if game.coach == "on" else where)
    if game.coach == "on" and not game.history.length:
        return look.say("coach-is-on")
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


def guide_screen(look: Look, made: int) -> Screen:
    made = min(made, len(STEPS))
    position, title = POSITIONS[made], look.say("guide-title")
    if position.won:
        words = lines(look.say("guide-won"), all_rules(look, position.variant), look.say("teach-cells"))
        play = Button(look.say("button-play-a-deal"), menu_press("home-seahaven"))
        puzzle = Button(look.say("button-first-puzzle"), Press("sh", 0, 0, "puzzles"), Tone.GREEN)
        return Screen(title, tableau.above(look, position, (), words), colour=GOLD, rows=((puzzle,), (play,)))
    move = STEPS[made].move
    cards = card_rows(look, position, {move.card: [move]}, Press("sh", 0, made + 1, "guide-step"))
    undo = Button(look.say("button-undo"), Press("sh", 0, max(made - 1, 0), "guide-step"), enabled=made > 0)
    return Screen(
        title,
        tableau.above(look, position, [move.card], _instruction(look, made)),
        footer=look.say("guide-progress", number=made + 1, count=len(STEPS)),
        colour=BLUE,
        rows=without_idle(look, *cards, (undo,)),
    )


def _instruction(look: Look, made: int) -> str:
    position, (move, topic) = POSITIONS[made], STEPS[made]
    purpose, about = purpose_of(position, [step.move for step in STEPS[made:]])
    freed = presses.sent_home(position, POSITIONS[made + 1])
    lesson = look.say(
        f"guide-{topic}",
        card=look.card(move.card),
        move=remarks.move_text(look, position, move),
        freed=look.card(freed[0] if freed else None),
        purpose=look.say(f"purpose-{purpose}", card=look.card(about)),
    )
    return lines(lesson, look.say("guide-press", card=look.card(move.card)))
