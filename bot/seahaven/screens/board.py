"""A Seahaven game on screen, and the list of a player's unfinished ones."""

from collections.abc import Collection
from dataclasses import replace

from bot.core.controls import pager
from bot.core.look import Look, countdown
from bot.core.names import plain
from bot.core.presses import Press, menu_press
from bot.core.screen import GOLD, GREY, Button, Screen, Tone, dotted, lines, paragraphs
from bot.ledger.challenges import Tries
from bot.ledger.screens import challenge_screen, tries_list
from bot.seahaven.model import Board, Choice, Menu, StoredGame
from bot.seahaven.screens import ending, remarks, tableau, teaching
from bot.seahaven.screens.keypad import keypad, today_button
from engine.cards import Card
from engine.seahaven import presses
from engine.seahaven.advice import Advice
from engine.seahaven.game.events import Jumped, Moved
from engine.seahaven.game.state import Game
from engine.seahaven.variants import Variant

_OWNER_WIDTH = 14
"""The name shares a line with the count of moves."""
_GAMES_A_PAGE = 4


def board_screen(look: Look, board: Board, name: str) -> Screen:
    stored, game, position = board.stored, board.game, board.game.position
    look, owner = tableau.in_colours_of(look, game.variant), plain(name, _OWNER_WIDTH)
    if game.is_over:
        repeat = look.say("attempt-repeat") if stored.is_repeat else None
        words = paragraphs(
            lines(
                look.say(board.remark) if isinstance(board.remark, str) else None,
                dotted(f"**{owner}**", repeat, _assisted(look, game)),
                ending.result(look, board),
            ),
            tries_list(look, board.tries, "moves"),
            ending.small_print(look, board),
        )
        return Screen(
            remarks.title(look, game), words, colour=_colour(game), rows=ending.buttons(look, board)
        )
    movable = presses.movable(position)
    counts = dotted(
        None if game.mode.is_private else owner,
        look.say("moves", count=game.counted_moves),
        _assisted(look, game),
    )
    cards = tableau.above(look, position, _marked(board), _note(look, board, is_stuck=not movable))
    text = lines(cards, counts) if look.style == "words" else lines(f"-# {counts}", cards)
    return Screen(remarks.title(look, game), text, rows=keypad(look, board, movable))


def shared_result(look: Look, board: Board, owner: str) -> Screen:
    """A day's result to post in the channel. It has no card and no move, so it spoils nothing."""
    game = board.game
    text = lines(
        dotted(f"**{owner}**", _assisted(look, game)), ending.result(look, replace(board, outlook=None))
    )
    return Screen(remarks.title(look, game), text, colour=_colour(game), rows=((today_button(look),),))


def deal_challenge(look: Look, variant: Variant, deal: int, tries: Tries) -> Screen:
    title = look.say("deal-title", rules=look.say(f"rules-{variant.name}"), deal=str(deal))
    return challenge_screen(look, title, tries, "moves", ending.try_button(look, variant, deal))


def which_game(look: Look, games: list[StoredGame], page: int = 0, note: str | None = None) -> Screen:
    pages = -(-len(games) // _GAMES_A_PAGE)
    page = min(page, pages - 1)
    listed = list(enumerate(games, 1))[page * _GAMES_A_PAGE :][:_GAMES_A_PAGE]

    def entry(number: int, game: Game) -> str:
        played = countdown(int(game.changed_at or game.started_at))
        details = dotted(look.say("moves", count=game.counted_moves), played)
        return f"**{number}** · {remarks.title(look, game)}\n-# {details}"

    picks = tuple(
        Button(str(number), Press("sh", stored.id, 0, "resume"), Tone.BLUE) for number, stored in listed
    )
    # The picks are never the last row, where the board that they bring has Hint.
    cancel = Button(look.say("button-cancel"), menu_press("cancel"))
    turning = pager(look, page, range(pages), lambda way, to: Press("sh", 0, 0, f"games-{way}", str(to)))
    return Screen(
        title=look.say("which-game"),
        text=paragraphs(note, lines(*(entry(number, stored.game) for number, stored in listed))),
        rows=(picks, turning if pages > 1 else (cancel,)),
    )


def _marked(board: Board) -> Collection[Card]:
    """The card that a hint or a question is about."""
    match board.remark:
        case Advice(plan=(move, *_)) | Choice([move, *_]):
            return [presses.pressed_card(board.game.position, move)]
    return ()


def _note(look: Look, board: Board, *, is_stuck: bool) -> str:
    """What has just happened, and what to do now. A lesson waits while the screen is full."""
    game, remark = board.game, board.remark
    if isinstance(remark, Menu):
        return teaching.all_rules(look, game.variant)
    said = remarks.remark(look, board) or ""
    if not (remark is None or isinstance(remark, Moved | Jumped | str)):
        return said
    if is_stuck:
        return lines(said, look.say("stuck"))
    if remark is None and board.stored.day and not game.moves_made:
        said = look.say("daily-rules")
    taught = lines(said, None if remark else teaching.goal(look, game), teaching.what_to_do(look, game))
    is_first_board = not game.history.length
    return taught if is_first_board or tableau.has_room(look, game.position, taught) else said


def moved_screen(look: Look) -> Screen:
    """What is left of a board that has been posted again."""
    return Screen(text=look.say("board-moved"))


def _assisted(look: Look, game: Game) -> str | None:
    return look.say("assisted") if game.assisted else None


def _colour(game: Game) -> int:
    return GOLD if game.status == "won" else GREY
