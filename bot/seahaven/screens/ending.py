"""How a Seahaven game ended, what it earned, and what can follow."""

from bot.core.controls import home_button
from bot.core.look import Look, countdown, duration
from bot.core.screen import Button, Tone, dotted, lines, paragraphs
from bot.ledger.days import DayResult, end_of
from bot.ledger.screens import after_a_daily, earned_lines, streak_line
from bot.seahaven.model import BUTTONS, Board, StoredGame
from bot.seahaven.screens.keypad import Rows, action_button
from bot.seahaven.screens.reviews import FROM_BOARD, Viewer
from engine.seahaven.variants import Variant


def result(look: Look, board: Board) -> str:
    stored, count, par = board.stored, board.game.counted_moves, None
    if stored.par and stored.game.status == "won":
        par = look.say("against-par", par=stored.par, over=count - stored.par)
    elif stored.par:
        par = look.say("par", par=stored.par)
    return paragraphs(
        None if stored.stars is None else earned_lines(look, stored.earned, board.outlook),
        lines(
            look.say(stored.game.status, count=count), par, board.daily and _day(look, stored, board.daily)
        ),
    )


def _day(look: Look, stored: StoredGame, daily: DayResult) -> str:
    return lines(
        look.place_here(daily.rank, daily.players) if daily.rank else None,
        dotted(look.say("daily-result", time=duration(stored.game.seconds)), streak_line(look, daily.streak)),
    )


def small_print(look: Look, board: Board) -> str | None:
    """What the next step costs, or when it comes."""
    stored, game = board.stored, board.game
    if game.mode.counts_for == "nothing":
        return look.say(f"{game.mode.kind}-rules")
    if stored.day:
        is_late = (game.finished_at or 0) >= end_of(stored.day)
        return None if is_late else look.say("daily-next", when=countdown(end_of(stored.day)))
    if board.is_unwinnable:
        return look.say("no-solution")
    return look.say("solution-cost") if game.status == "given-up" and not game.assisted else None


def buttons(look: Look, board: Board) -> Rows:
    """`Review` and `Home` cost nothing unasked, so they alone stand where a card or a `Yes` just was."""
    stored, game = board.stored, board.game
    has_solution = game.status == "given-up" and not board.is_unwinnable
    share = [action_button(look, stored, "share")] * board.may_be_shared
    if game.mode.has_new_deal:
        same = [try_button(look, game.variant, game.deal)] if game.deal and stored.challenge else []
        last = (share or same) + [action_button(look, stored, "new-deal", Tone.GREEN)] * (
            not stored.has_next_deal
        )
    else:
        onward = after_a_daily(look, board.outlook)
        last = [*onward, *share * (not (board.outlook and board.outlook.day_to_share))]
    viewer = Viewer(look, stored, FROM_BOARD)
    rows = (
        (viewer.button("solution", "solution"),) * has_solution,
        (viewer.button("review", "review"), home_button(look, below=True)),
        tuple(last),
    )
    return tuple(filter(None, rows))


def try_button(look: Look, variant: Variant, deal: int) -> Button:
    """It names the deal and not the game, so it is anyone's, and outlives that game."""
    return Button(look.say("button-try"), BUTTONS.press(0, 0, "try", f"{variant.name}.{deal}"), Tone.BLUE)
