"""A Seahaven game on screen, and the list of a player's unfinished ones."""

from collections.abc import Sequence

from bot.model.seahaven import StoredGame, Streak, Win
from bot.services.app import Press
from bot.services.seahaven.views import Board, Choice, Menu, Question
from bot.ui.look import Look, countdown
from bot.ui.screen import (
    GOLD,
    GREY,
    Button,
    Screen,
    Tone,
    after_picture,
    dotted,
    lines,
    menu_press,
    paragraphs,
)
from bot.ui.seahaven import ending, remarks, tableau, teaching
from bot.ui.seahaven.keypad import REDO_SIGN, Movable, colour_key, keypad, redo_label
from engine.seahaven import presses
from engine.seahaven.game.events import Jumped, Moved
from engine.seahaven.game.state import Game

_GAMES_A_PAGE = 4


def board_screen(
    look: Look, board: Board, owner: str, streak: Streak | None = None, wins: Sequence[Win] = ()
) -> Screen:
    """`owner` is the player's name, already made plain."""
    stored, game, position = board.stored, board.game, board.game.position
    last = game.last_move.card if game.last_move else None
    if game.is_over:
        words = lines(
            dotted(owner, look.say("attempt-repeat") if stored.is_repeat else None, _assisted(look, game)),
            remarks.remark(look, board),
            paragraphs(
                lines(ending.result(look, stored, streak), ending.comparison(look, stored, wins)),
                ending.best_list(look, wins),
                ending.small_print(look, stored),
            ),
        )
        return Screen(
            title=remarks.title(look, game),
            text=after_picture(tableau.draw(look, position, (), last), words),
            colour=_colour(game),
            rows=ending.buttons(look, stored),
        )
    movable = presses.movable(position)
    rows = keypad(look, board, movable)
    # Only its owner sees a daily game.
    counts = dotted(
        None if game.is_daily else owner, look.say("moves", count=game.counted_moves), _assisted(look, game)
    )
    return Screen(
        title=remarks.title(look, game),
        text=after_picture(
            tableau.draw(look, position, movable, last), lines(counts, _note(look, board, movable))
        ),
        footer=colour_key(look, rows)
        if movable and not isinstance(board.remark, Choice | Question | Menu)
        else "",
        rows=rows,
    )


def shared_daily(look: Look, stored: StoredGame, owner: str, streak: Streak) -> Screen:
    """A daily result to post in the channel. It has no card and no move, so it spoils nothing."""
    game = stored.game
    text = lines(
        dotted(owner, _assisted(look, game)),
        ending.result(look, stored, streak),
        look.say("daily-invitation"),
    )
    return Screen(remarks.title(look, game), text, colour=_colour(game))


def which_game(look: Look, games: list[StoredGame], page: int = 0, note: str | None = None) -> Screen:
    pages = -(-len(games) // _GAMES_A_PAGE)
    page = min(page, pages - 1)
    listed = list(enumerate(games, 1))[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]

    def entry(number: int, game: Game) -> str:
        played = countdown(int(game.changed_at or game.started_at))
        details = dotted(look.say("moves", count=game.counted_moves), played)
        return f"**{number}** · {remarks.title(look, game)}\n-# {details}"

    def turn(label: str, to: int) -> Button:
        return Button(
            look.say(label), Press("sh", 0, 0, f"games-{label}", str(max(to, 0))), enabled=0 <= to < pages
        )

    picks = tuple(
        Button(str(number), Press("sh", stored.id, 0, "resume"), Tone.BLUE) for number, stored in listed
    )
    # The picks are never the last row, where the board that they bring has Hint.
    cancel = Button(look.say("button-cancel"), menu_press("cancel"))
    last = (turn("previous", page - 1), turn("next", page + 1)) if pages > 1 else (cancel,)
    return Screen(
        title=look.say("which-game"),
        text=paragraphs(note, lines(*(entry(number, stored.game) for number, stored in listed))),
        rows=(picks, last),
    )


def _note(look: Look, board: Board, movable: Movable) -> str | None:
    game, remark = board.game, board.remark
    if isinstance(remark, Menu):
        rules = lines(teaching.all_rules(look, game.variant), teaching.marks(look, game, movable))
        return paragraphs(rules, look.say("menu-daily" if game.is_daily else "menu-deal"))
    said = remarks.remark(look, board)
    if not (remark is None or isinstance(remark, Moved | Jumped | str)):
        return said
    if game.history.can_redo and redo_label(look, game.position) == REDO_SIGN:
        said = lines(said, look.say("teach-redo", sign=REDO_SIGN))
    if not movable:
        return lines(said, look.say("stuck"))
    if board.stored.day and remark is None:
        said = f"{look.say('daily-rules')} {ending.next_daily(look, board.stored.day)}"
    return lines(said, teaching.lessons(look, game, movable))


def _assisted(look: Look, game: Game) -> str | None:
    return look.say("assisted") if game.assisted else None


def _colour(game: Game) -> int:
    return GOLD if game.status == "won" else GREY
