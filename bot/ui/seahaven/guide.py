"""The guided game. Its buttons carry the step, so nothing of it is stored or counted."""

from bot.services.app import Press
from bot.ui.look import Look
from bot.ui.screen import BLUE, GOLD, Button, Screen, Tone, lines, menu_press
from bot.ui.seahaven import remarks, tableau, teaching
from bot.ui.seahaven.keypad import card_rows
from engine.seahaven import presses
from engine.seahaven.guide import POSITIONS, STEPS
from engine.seahaven.purposes import purpose_of


def guide_screen(look: Look, made: int) -> Screen:
    made = min(made, len(STEPS))
    position, title = POSITIONS[made], look.say("guide-title")
    if position.won:
        words = lines(
            look.say("guide-won"), teaching.all_rules(look, position.variant), look.say("teach-cells")
        )
        play = Button(look.say("button-play-a-deal"), menu_press("home-seahaven"), Tone.GREEN)
        return Screen(title, tableau.above(look, position, (), words), colour=GOLD, rows=((play,),))
    move = STEPS[made].move
    cards = card_rows(look, position, {move.card: [move]}, Press("sh", 0, made + 1, "guide-step"))
    undo = Button(look.say("button-undo"), Press("sh", 0, max(made - 1, 0), "guide-step"), enabled=made > 0)
    return Screen(
        title,
        tableau.above(look, position, [move.card], _instruction(look, made)),
        footer=look.say("guide-progress", number=made + 1, count=len(STEPS)),
        colour=BLUE,
        rows=(*map(tuple, cards), (undo,)),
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
