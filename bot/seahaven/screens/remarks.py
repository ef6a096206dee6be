"""A Seahaven game's name, its moves and what the last press did, in words."""

from collections.abc import Callable, Sequence
from dataclasses import asdict

from bot.core.look import Look
from bot.core.screen import lines
from bot.seahaven.model import Board, Checkup, Choice, Lost, Question
from engine.cards import Card
from engine.seahaven import presses
from engine.seahaven.advice import Advice
from engine.seahaven.game.events import Jumped, Moved
from engine.seahaven.game.state import Game
from engine.seahaven.rules import CELL, FOUNDATION, Move, Position

_MOST_CARDS_NAMED = 4


def title(look: Look, game: Game) -> str:
    """The message is named after the mode, and is given the mode's fields."""
    details = {name: str(value) for name, value in asdict(game.mode).items()}
    return look.say(f"{game.mode.kind}-title", rules=look.say(f"rules-{game.variant.name}"), **details)


def remark(look: Look, board: Board) -> str | None:
    game, position = board.game, board.game.position
    match board.remark:
        case Moved(before, move, "undone" | "forgiven" as how):
            counted = look.say(f"daily-{how}") if game.mode.counts_undone_moves else None
            return lines(look.say("move-undone", move=move_text(look, before, move)), counted)
        case Moved(before, move, "redone"):
            return look.say("move-redone", move=move_made(look, before, move, position))
        case Moved(before, move):
            return lines(move_made(look, before, move, position), _long_run(look, before, move))
        case Jumped(how):
            return look.say(f"jumped-{how}", number=game.moves)
        case Advice(plan=()):
            return look.say("hint-unknown")
        case Advice(plan=(move, *_)) if move.to == FOUNDATION:
            return look.say("hint-home", move=move_text(look, position, move))
        case Advice(plan=(move, *_), purpose=purpose, about=about):
            why = look.say(f"purpose-{purpose}", card=look.card(about))
            return look.say("hint", move=move_text(look, position, move), purpose=why)
        case Checkup() as checkup:
            return _checkup(look, checkup)
        case Choice(moves):
            question = look.say("choose-place", card=look.card(presses.pressed_card(position, moves[0])))
            has_numbers = len(to_empty_column(position, moves)) > 1
            return lines(question, look.say("choose-count") if has_numbers else None)
        case Lost(by=None):
            return look.say("coach-lost")
        case Lost(by=Moved(before, move)):
            return look.say("coach-lost-by", move=move_text(look, before, move))
        case Question(action):
            return _question(look, game, action)
        case str(message):
            return look.say(message)
    return None


def move_made(look: Look, before: Position, move: Move, after: Position) -> str:
    text = move_text(look, before, move)
    home = [card for card in presses.sent_home(before, after) if Move(card, FOUNDATION) != move]
    if not home:
        return look.say("move-made", move=text)
    cards = look.say("card-count", count=len(home)) if len(home) > _MOST_CARDS_NAMED else look.cards(home)
    return look.say("move-made-and-home", move=text, cards=cards)


def move_text(look: Look, position: Position, move: Move) -> str:
    return _describe(look, position, move, look.card)


def move_label(look: Look, position: Position, move: Move) -> str:
    return _describe(look, position, move, look.card_label)


def to_empty_column(position: Position, moves: Sequence[Move]) -> list[Move]:
    return [move for move in moves if isinstance(move.to, int) and not position.columns[move.to]]


def _describe(look: Look, position: Position, move: Move, name: Callable[[Card], str]) -> str:
    top = presses.pressed_card(position, move)
    cards = name(top) if top == move.card else look.say("run", first=name(move.card), last=name(top))
    if not isinstance(move.to, int):
        return look.say(f"move-to-{move.to}", card=cards)
    column = position.columns[move.to]
    return (
        look.say("move-onto", card=cards, other=name(column[-1]))
        if column
        else look.say("move-to-column", card=cards)
    )


def _long_run(look: Look, before: Position, move: Move) -> str | None:
    run = presses.long_run(before, move.card) if move.to == CELL else None
    return run and look.say("rule-run-too-long", card=look.card(run.head), count=run.length, limit=run.limit)


def _question(look: Look, game: Game, action: str) -> str:
    is_help = action in ("hint", "check")
    match game.mode.counts_for:
        case "day":
            return look.say("ask-daily-help" if is_help else "ask-daily-give-up")
        case "deal":
            return look.say("ask-deal-help" if is_help else f"ask-{action}")
        case "nothing":
            return look.say(f"ask-{game.mode.kind}")


def _checkup(look: Look, checkup: Checkup) -> str:
    diagnosis = checkup.diagnosis
    if diagnosis.winnable:
        return look.say("check-winnable")
    if diagnosis.index is None or checkup.next_move is None or checkup.position is None:
        return look.say("check-unknown" if diagnosis.winnable is None else "check-no-way")
    if diagnosis.exact:
        move = move_text(look, checkup.position, checkup.next_move)
        return look.say("check-lost-by", number=diagnosis.index + 1, move=move)
    return look.say(
        "check-unknown-since" if diagnosis.winnable is None else "check-lost-since", number=diagnosis.index
    )
