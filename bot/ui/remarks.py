"""Seahaven moves, hints and checks in words."""

from collections.abc import Callable

from bot.services.seahaven.gate import Board, Checkup, Choice
from bot.ui.look import Look
from engine.cards import Card
from engine.seahaven import presses
from engine.seahaven.advice import Advice
from engine.seahaven.rules import Move, Position


def remark(look: Look, board: Board) -> str | None:
    position = board.game.position
    match board.remark:
        case Advice(plan=()):
            return look.say("hint-unknown")
        case Advice() as advice:
            purpose = look.say(f"purpose-{advice.purpose}", card=look.card(advice.about))
            return look.say("hint", move=move_text(look, position, advice.plan[0]), purpose=purpose)
        case Checkup() as checkup:
            return _checkup(look, checkup)
        case Choice(moves):
            return look.say("choose-place", card=look.card(presses.pressed_card(position, moves[0])))
        case str(message):
            return look.say(message)
    return None


def was_never_winnable(checkup: Checkup) -> bool:
    return checkup.diagnosis.winnable is False and checkup.diagnosis.index is None


def move_text(look: Look, position: Position, move: Move) -> str:
    return _describe(look, position, move, look.card)


def move_label(look: Look, position: Position, move: Move) -> str:
    return _describe(look, position, move, look.card_label)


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
