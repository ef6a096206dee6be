"""The buttons that step through a finished game or its solution."""

from bot.commands.context import ButtonHandler, Context
from bot.services.app import Press
from bot.services.seahaven import reviews
from bot.ui.seahaven.reviews import review_question, review_screen, solution_screen


async def _solution(context: Context, press: Press) -> None:
    made, stored = press.number, await reviews.solution(context.app, context.caller, press.game_id)
    screen = solution_screen(context.look_with(stored.style, private=True), stored, made)
    await (context.reply.send(screen) if press.action == "solution" else context.reply.update(screen))


async def _review(context: Context, press: Press) -> None:
    made, stored = press.number, await reviews.finished_game(context.app, context.caller, press.game_id)
    look, is_opening = context.look_with(stored.style, private=True), press.action == "review"
    if is_opening and await reviews.would_mark_deal(context.app, stored):
        screen = review_question(look, stored)
    else:
        screen = review_screen(look, await reviews.review(context.app, stored), made)
    await (context.reply.send(screen) if is_opening else context.reply.update(screen))


BUTTONS: dict[str, ButtonHandler] = {
    **dict.fromkeys(("solution", "step", "step-back"), _solution),
    **dict.fromkeys(("review", "review-step"), _review),
}
