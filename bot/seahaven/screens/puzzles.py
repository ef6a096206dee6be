"""A puzzle, the result of a day's puzzles, and another try at a reviewed position."""

from dataclasses import replace

from bot.core.controls import home_button
from bot.core.look import Look
from bot.core.presses import menu_press
from bot.core.screen import BLUE, GOLD, Button, Screen, Tone, dotted, lines, paragraphs
from bot.ledger.screens import after_a_daily, earned_lines
from bot.seahaven.model import BUTTONS, Board, Judged
from bot.seahaven.screens import remarks, tableau
from bot.seahaven.screens.keypad import Rows, action_button, card_rows, press_on
from bot.seahaven.screens.reviews import Viewer
from engine.seahaven import presses
from engine.seahaven.game.modes import PUZZLES_A_DAY, DayPuzzles, Ladder, Puzzle
from engine.seahaven.rules import Position

_READY_FOR_A_DEAL = 6
"""From this level on, a solved puzzle also offers a whole deal."""


def puzzles_button(look: Look, tone: Tone = Tone.GREY) -> Button:
    return Button(look.say("button-puzzles"), BUTTONS.press(0, 0, "puzzles"), tone)


def day_button(look: Look) -> Button:
    return Button(look.say("button-play-daily-puzzles"), BUTTONS.press(0, 0, "day-puzzles"), Tone.GREEN)


def puzzle_screen(look: Look, board: Board, mode: Puzzle) -> Screen:
    stored, game, home = board.stored, board.game, home_button(look)
    rows: Rows
    if isinstance(mode, DayPuzzles) and mode.is_done:
        is_last = board.outlook and board.outlook.day_to_share
        share = [action_button(look, stored, "share-puzzles")] * (board.may_be_shared and not is_last)
        rows = ((*share, *after_a_daily(look, board.outlook)), (puzzles_button(look), home))
        return Screen(
            _day_title(look, mode), _day(look, board, mode), colour=GOLD, rows=tuple(filter(None, rows))
        )
    title = _title(look, mode, is_over=game.is_over)
    if game.is_over:
        text = lines(
            remarks.remark(look, board),
            look.say(f"puzzle-solved-{mode.slip or 'clean'}"),
            look.say("day-late") if board.daily and board.daily.attempt.status == "closed" else None,
            _progress(look, mode),
        )
        deal = Button(look.say("button-play-a-deal"), menu_press("home-seahaven"))
        is_ready = isinstance(mode, Ladder) and mode.level >= _READY_FOR_A_DEAL
        onward = action_button(look, stored, "puzzle-next", Tone.GREEN)
        # A second tap on `Show me` or on `Next puzzle` lands on `Home`, and never on a card.
        rows = ((deal,) * is_ready, (home, onward))
        return Screen(title, text, colour=GOLD, rows=tuple(filter(None, rows)))
    if isinstance(board.remark, Judged):
        said: str | None = _verdict(look, game.position, board.remark, "miss")
    else:
        said = remarks.remark(look, board) or (look.say("puzzle-how") if mode.moves < 4 else None)
    goal = look.say(
        "puzzle-left" if game.moves else "puzzle-goal", count=mode.moves, left=mode.moves - game.moves
    )
    cards = card_rows(look, game.position, presses.movable(game.position), press_on(stored, "puzzle-card"))
    return Screen(
        title,
        tableau.above(look, game.position, (), lines(said, goal)),
        colour=BLUE,
        rows=(*map(tuple, cards), (action_button(look, stored, "puzzle-show"), home)),
    )


def shared_day(look: Look, board: Board, mode: DayPuzzles, owner: str) -> Screen:
    """It shows no card."""
    return Screen(
        _day_title(look, mode),
        lines(f"**{owner}**", _day(look, replace(board, outlook=None), mode)),
        colour=GOLD,
        rows=((day_button(look),),),
    )


def retry_screen(viewer: Viewer, position: Position, index: int, tried: Judged | None) -> Screen:
    """The position stays as it is, so that another card can be tried at once."""
    look = tableau.in_colours_of(viewer.look, position.variant)
    said = _verdict(look, position, tried, "retry") if tried else look.say("retry-how", number=index + 1)
    rows = card_rows(look, position, presses.movable(position), viewer.press("retry", place=index))
    cards = (
        tuple(each._replace(press=viewer.press("retry", each.press.argument, index)) for each in row)
        for row in rows
    )
    back = viewer.button("back-to-review", "review-step", index)
    return Screen(
        remarks.title(look, viewer.stored.game),
        tableau.above(look, position, (), said),
        rows=(*cards, (back,)),
    )


def _verdict(look: Look, position: Position, tried: Judged, about: str) -> str:
    move = remarks.move_text(look, position, tried.move)
    return look.say(f"{about}-{tried.mark.kind}", move=move, cost=tried.mark.cost)


def _title(look: Look, mode: Puzzle, *, is_over: bool) -> str:
    if isinstance(mode, Ladder):
        return look.say("ladder-title", level=mode.moves - 1)
    return look.say("day-puzzle-title", number=len(mode.clean) + (not is_over), count=PUZZLES_A_DAY)


def _day_title(look: Look, mode: DayPuzzles) -> str:
    return dotted(look.say("daily-puzzles"), mode.day)


def _progress(look: Look, mode: Puzzle) -> str | None:
    if not isinstance(mode, Ladder):
        return None
    if mode.level != mode.moves - 1:
        return look.say(
            "level-up" if mode.level >= mode.moves else "level-down", level=mode.level, count=mode.level + 1
        )
    return look.say("level-run", count=mode.to_go_up) if mode.to_go_up else None


def _day(look: Look, board: Board, mode: DayPuzzles) -> str:
    clean, day = look.say("puzzles-clean", clean=sum(mode.clean), count=PUZZLES_A_DAY), board.daily
    if board.stored.stars is None:
        return lines(clean, look.say("day-late"))
    place = look.place_here(day.rank, day.players) if day and day.rank else None
    return paragraphs(earned_lines(look, board.stored.earned, board.outlook), lines(clean, place))
