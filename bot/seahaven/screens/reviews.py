"""A line of moves, one at a time: a solution, or a finished game with what each move cost."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from bot.core.controls import pager, without_idle
from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import Button, Screen, Tone, dotted, lines
from bot.seahaven.model import StoredGame
from bot.seahaven.screens import remarks, tableau
from bot.seahaven.service.assistance import Reviewed
from engine.seahaven import presses, rules
from engine.seahaven.advice import Review
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import STANDARD

FROM_BOARD = "board"


class Viewer(NamedTuple):
    """Makes the buttons of a review or a solution, which all carry its origin."""

    look: Look
    stored: StoredGame
    origin: str
    """`FROM_BOARD` if it has taken the place of the finished board."""

    def press(self, action: str, step: int | str = "", place: int = 0) -> Press:
        """Two buttons can lead to the same step, and `place` keeps their ids apart."""
        return Press("sh", self.stored.id, place, action, f"{step}.{self.origin}")

    def button(self, name: str, action: str, step: int | str = "", tone: Tone = Tone.GREY) -> Button:
        return Button(self.look.say(f"button-{name}"), self.press(action, step), tone)

    def way_back(self) -> Press:
        return Press("sh", self.stored.id, 0, "result") if self.origin else menu_press("cancel")


def review_question(look: Look, stored: StoredGame, origin: str = "") -> Screen:
    """`Cancel` comes first, because the finished board has `Review` in that place."""
    viewer = Viewer(look, stored, origin)
    cancel = Button(look.say("button-cancel"), viewer.way_back())
    yes = viewer.button("yes-review", "review-step", tone=Tone.BLUE)
    return Screen(remarks.title(look, stored.game), look.say("ask-review"), rows=((cancel,), (yes,)))


def solution_screen(look: Look, stored: StoredGame, made: int, origin: str = "") -> Screen:
    game, look = stored.game, tableau.in_colours_of(look, stored.game.variant)
    viewer, made = Viewer(look, stored, origin), min(made, len(game.plan))
    positions = list(accumulate(game.plan[:made], rules.play, initial=rules.settle(game.dealt)))
    note = look.say("solved")
    if made < len(game.plan):
        note = look.say("solution-next", move=remarks.move_text(look, positions[made], game.plan[made]))
    screen = _step(viewer, "step", positions[made], game.plan, made, note)
    return replace(
        screen,
        footer=look.say("solution-step", made=made, count=len(game.plan)),
        rows=((viewer.button("my-game", "review-step"),), *screen.rows),
    )


def review_screen(look: Look, reviewed: Reviewed, made: int | None, origin: str = "") -> Screen:
    """Without a number of moves made, it opens on the costliest move."""
    stored, (positions, moves), review = reviewed
    look = tableau.in_colours_of(look, stored.game.variant)
    viewer = Viewer(look, stored, origin)
    made = (review.costliest or 0) if made is None else min(made, len(moves))
    note = lines(
        look.say("costliest") if made == review.costliest else None,
        _marked_move(look, reviewed, made) if made < len(moves) else _last_words(look, reviewed),
    )
    screen = _step(viewer, "review-step", positions[made], moves, made, note)
    later = [index for index in review.mistakes if index > made]
    retry = Button(look.say("button-retry"), viewer.press("retry", place=made))
    more = (
        *[retry] * (made in review.mistakes),
        *(viewer.button("next-mistake", "review-step", index) for index in later[:1]),
        *[viewer.button("solution", "step")]
        * (_has_solution(stored, review) and not (later and made in review.mistakes)),
    )
    return replace(screen, footer=_summary(look, stored, review), rows=without_idle(look, more, *screen.rows))


def _step(
    viewer: Viewer, action: str, position: Position, moves: Sequence[Move], made: int, note: str
) -> Screen:
    """The position after `made` moves, with the card that moves next in gold."""
    look, coming = viewer.look, [presses.pressed_card(position, move) for move in moves[made : made + 1]]

    def turn(place: int, to: int) -> Press:
        return viewer.press(action, min(to, len(moves)), place)

    ends = ((3, "button-first-step", 0), (4, "button-last-step", len(moves)))
    jumps = [Button(look.say(label), turn(place, to), enabled=to != made) for place, label, to in ends]
    if viewer.origin:
        jumps.append(Button(look.say("button-board-back"), viewer.way_back()))
    back, onward = pager(look, made, range(len(moves) + 1), lambda way, to: turn(1 + (way == "next"), to))
    return Screen(
        title=remarks.title(look, viewer.stored.game),
        text=tableau.above(look, position, coming, note),
        rows=without_idle(look, jumps, (back, onward._replace(tone=Tone.BLUE))),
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
