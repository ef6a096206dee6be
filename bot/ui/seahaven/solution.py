"""A winning line, a move at a time."""

from bot.services.app import Press
from bot.storage.seahaven import Game
from bot.ui.look import Look
from bot.ui.screen import Button, Screen, Tone, after_picture
from bot.ui.seahaven import remarks, tableau
from engine.seahaven import rules


def solution_screen(look: Look, game: Game, made: int) -> Screen:
    made = min(made, len(game.plan))
    position = rules.settle(game.dealt)
    for move in game.plan[:made]:
        position = rules.play(position, move)
    coming = game.plan[made : made + 1]
    picture = tableau.draw(
        look, position, [move.card for move in coming], game.plan[made - 1].card if made else None
    )
    note = look.say("solution-next", move=remarks.move_text(look, position, coming[0])) if coming else None

    def step(label: str, action: str, to: int) -> Button:
        press = Press("sh", game.id, 0, action, str(max(to, 0)))
        return Button(
            look.say(label), press, Tone.BLUE if to > made else Tone.GREY, 0 <= to <= len(game.plan)
        )

    return Screen(
        title=remarks.title(look, game),
        text=after_picture(picture, note or look.say("solved")),
        footer=look.say("solution-step", made=made, count=len(game.plan)),
        rows=((step("previous", "step-back", made - 1), step("next", "step", made + 1)),),
    )
