"""A line of moves, one at a time: a solution, or a finished game with what each move cost."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from bot.core.controls import pager
from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import Button, Screen, Tone, dotted, lines, paragraphs
from bot.seahaven.model import StoredGame
from bot.seahaven.screens import remarks, tableau
from bot.seahaven.service.assistance import Reviewed
from engine.seahaven import rules
from engine.seahaven.advice import Review
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import STANDARD


def review_question(look: Look, stored: StoredGame) -> Screen:
    """`Cancel` comes first, because the finished board has `Review` in that place."""
    cancel = Button(look.say("button-cancel"), menu_press("cancel"))
    yes = Button(look.say("button-yes-review"), Press("sh", stored.id, 0, "review-step"), Tone.BLUE)
    return Screen(remarks.title(look, stored.game), look.say("ask-review"), rows=((cancel, yes),))


def solution_screen(look: Look, stored: StoredGame, made: int) -> Screen:
    game = stored.game
    made = min(made, len(game.plan))
    positions = list(accumulate(game.plan[:made], rules.play, initial=rules.settle(game.dealt)))
    note = look.say("solved")
    if made < len(game.plan):
        note = look.say("solution-next", move=remarks.move_text(look, positions[made], game.plan[made]))
    screen = _step(look, stored, "step", positions[made], game.plan, made, note)
    return replace(
        screen,
        footer=look.say("solution-step", made=made, count=len(game.plan)),
        rows=((Button(look.say("button-my-game"), Press("sh", stored.id, 0, "review-step")),), *screen.rows),
    )


def review_screen(look: Look, reviewed: Reviewed, made: int) -> Screen:
    stored, (positions, moves), review = reviewed
    made = min(made, len(moves))
    note = _marked_move(look, reviewed, made) if made < len(moves) else _last_words(look, reviewed)
    costliest = None if made else review.costliest
    note = paragraphs(None if costliest is None else _costliest(look, reviewed, costliest), note)
    screen = _step(look, stored, "review-step", positions[made], moves, made, note)
    (first, last), stepping = screen.rows
    if costliest:
        first = Button(look.say("button-costliest"), first.press._replace(argument=str(costliest)), Tone.BLUE)
    later = next((index for index in review.mistakes if index > made), None)
    jump = Button(look.say("button-next-mistake"), Press("sh", stored.id, 0, "review-step", str(later)))
    solution = Button(look.say("button-solution"), Press("sh", stored.id, 0, "step"))
    more = (*[jump] * (later is not None), *[solution] * _has_solution(stored, review))
    rows = tuple(filter(None, (more, (first, last), stepping)))
    return replace(screen, footer=_summary(look, stored, review), rows=rows)


def _step(
    look: Look,
    stored: StoredGame,
    action: str,
    position: Position,
    moves: Sequence[Move],
    made: int,
    note: str,
) -> Screen:
    """The position after `made` moves, with the card that moves next in green."""
    coming = [move.card for move in moves[made : made + 1]]

    def turn(place: int, to: int) -> Press:
        # Two buttons can lead to the same step, and their ids must differ.
        return Press("sh", stored.id, place, action, str(min(to, len(moves))))

    ends = ((3, "button-first-step", 0), (4, "button-last-step", len(moves)))
    back, onward = pager(look, made, range(len(moves) + 1), lambda way, to: turn(1 + (way == "next"), to))
    return Screen(
        title=remarks.title(look, stored.game),
        text=tableau.above(look, position, coming, note),
        rows=(
            tuple(Button(look.say(label), turn(place, to), enabled=to != made) for place, label, to in ends),
            (back, onward._replace(tone=Tone.BLUE)),
        ),
    )


def _marked_move(look: Look, reviewed: Reviewed, index: int) -> str:
    _, (positions, moves), review = reviewed
    position, mark = positions[index], review.marks[index]
    move = remarks.move_text(look, position, moves[index])
    better = remarks.move_text(look, position, mark.better) if mark.better else ""
    if mark.kind == "lost" and better:
        verdict = look.say("mark-lost-instead", better=better)
    elif review.diagnosis.lost_from == 0:
        verdict = look.say("mark-never-winnable")
    else:
        verdict = look.say(f"mark-{mark.kind}", cost=mark.cost, better=better)
    return lines(look.say("viewer-move", number=index + 1, count=len(moves), move=move), verdict)


def _last_words(look: Look, reviewed: Reviewed) -> str:
    game, diagnosis = reviewed.stored.game, reviewed.review.diagnosis
    outlook = None
    if diagnosis.lost_from == 0:
        outlook = look.say("mark-never-winnable")
    elif game.status != "won" and diagnosis.winnable is not None:
        outlook = look.say("viewer-still-winnable" if diagnosis.winnable else "mark-too-late")
    taken_back = game.counted_moves - game.moves
    return lines(
        look.say(game.status, count=game.counted_moves),
        look.say("viewer-taken-back", count=taken_back) if taken_back else None,
        outlook,
    )


def _summary(look: Look, stored: StoredGame, review: Review) -> str:
    mistakes = len(review.mistakes)
    unknown = sum(mark.kind == "unknown" for mark in review.marks)
    par = len(review.par_line) or stored.par
    return dotted(
        look.say("viewer-par", par=par) if par else None,
        look.say("viewer-mistakes", count=mistakes) if mistakes or not unknown else None,
        look.say("viewer-unjudged", count=unknown) if unknown else None,
        look.say("viewer-losses-only") if stored.game.variant != STANDARD else None,
    )


def _has_solution(stored: StoredGame, review: Review) -> bool:
    could_be_won = stored.game.status == "given-up" and review.diagnosis.index is not None
    return bool(review.par_line or stored.par or could_be_won)


def _costliest(look: Look, reviewed: Reviewed, index: int) -> str:
    """The move is not drawn, since its cards are not yet where it found them."""
    mark = reviewed.review.marks[index]
    return look.say(
        "costliest-lost" if mark.kind == "lost" else "costliest", number=index + 1, cost=mark.cost
    )
