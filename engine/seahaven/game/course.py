"""Making a Seahaven game, and the one function that changes it."""

from dataclasses import replace
from typing import Any

from engine.errors import IllegalMove
from engine.seahaven import lessons, presses, rules
from engine.seahaven.game import commands as to
from engine.seahaven.game.events import Ended, Events, Helped, Jumped, Moved
from engine.seahaven.game.history import History, Step
from engine.seahaven.game.modes import ANY_COLUMN, Daily, Mode, Numbered, Practice
from engine.seahaven.game.state import Game
from engine.seahaven.lessons import Lesson
from engine.seahaven.rules import Move, Position

MOST_MOVES = 2000
DOUBLE_TAP_SECONDS = 1.5


def new_game(mode: Mode, dealt: Position, now: float) -> Game:
    return Game(mode=mode, dealt=dealt, position=rules.settle(dealt), started_at=now)


def apply(game: Game, command: to.Command, now: float) -> tuple[Game, Events]:
    """Raises IllegalMove for a command that is refused. One that changes nothing gives the same object."""
    if isinstance(command, to.NextPuzzle) and game.puzzle and game.is_over:
        return new_game(replace(game.puzzle, moves=command.moves, slip=""), command.position, now), ()
    if game.is_over:
        raise IllegalMove("game-over")
    changed, events = _carry_out(game, command, now)
    if changed.position.won or isinstance(command, to.GiveUp):
        history = changed.history.without_redo()
        changed = replace(changed, finished_at=now, history=history, plan=(), cell_move=None)
        changed = replace(changed, mode=changed.puzzle.with_result()) if changed.puzzle else changed
        events += (Ended(),)
    return game if changed is game else replace(changed, changed_at=now), events


def _carry_out(game: Game, command: to.Command, now: float) -> tuple[Game, Events]:
    match command:
        case to.Play(move):
            return _play(game, move, now)
        case to.CellInstead():
            return _cell_instead(game)
        case to.Undo():
            return _undo(replace(game, has_gone_back=True))
        case to.Redo():
            return _redo(game)
        case to.Restart():
            return _restart(game)
        case to.Rewind(moves):
            return _rewind(game, moves)
        case to.TakeHint(plan):
            # Help that costs the rank is asked about first, in place of the cards.
            game = _noting(game, tapped_column=ANY_COLUMN if game.help_costs_its_rank else None)
            return _helped(replace(game, plan=plan)) if plan else (replace(game, plan=()), ())
        case to.TakeCheck():
            return _helped(_noting(game, tapped_column=ANY_COLUMN))
        case to.ReturnToCards():
            return _noting(game, tapped_column=ANY_COLUMN), ()
        case to.GiveUp():
            return game, ()
        case to.SwitchCoach() if isinstance(game.mode, Numbered | Practice) and game.coach != "never":
            is_on = game.coach == "on"
            mode = replace(game.mode, coach="off" if is_on else "on")
            return replace(
                game, mode=mode, learned=game.learned | Lesson.NO_COACH if is_on else game.learned
            ), ()
        case to.Miss() if game.puzzle:
            return game if game.puzzle.slip else replace(game, mode=replace(game.puzzle, slip="missed")), ()
        case to.ShowMove(move) if game.puzzle:
            return _play(replace(game, mode=replace(game.puzzle, slip="shown")), move, now)
    raise IllegalMove("not-in-this-mode")


def _play(game: Game, move: Move, now: float) -> tuple[Game, Events]:
    if game.moves >= MOST_MOVES:
        raise IllegalMove("too-many-moves", limit=MOST_MOVES)
    if isinstance(game.mode, Daily):
        column, is_quick = game.position.column_of(move.card), now - game.changed_at < DOUBLE_TAP_SECONDS
        is_second_tap = is_quick and game.mode.tapped_column in {column, ANY_COLUMN} - {None}
        game = _noting(game, tapped_column=column, double_tap="made" if is_second_tap else "")
    return _moved(replace(game, moves_made=game.moves_made + 1), move), (Moved(game.position, move),)


def _cell_instead(game: Game) -> tuple[Game, Events]:
    if (move := game.cell_move) is None:
        raise IllegalMove("no-cell-move")
    back = _at(game, game.history.moved(-1))
    after = _moved(replace(back, learned=game.learned | Lesson.CELL_INSTEAD), move)
    return after, (Moved(back.position, move, "instead"),)


def _moved(game: Game, move: Move) -> Game:
    step = Step(move, rules.play(game.position, move), game.moves + 1)
    return replace(
        game,
        history=game.history.then(step),
        position=step.position,
        moves=step.moves,
        last_move=move,
        cell_move=presses.cell_alternative(game.position, move),
        learned=game.learned | lessons.shown_by(game.position, move, step.position),
        plan=game.plan[1:] if game.plan[:1] == (move,) else game.plan,
    )


def _undo(game: Game) -> tuple[Game, Events]:
    if not game.history.can_undo:
        raise IllegalMove("nothing-to-undo")
    move, back = game.step(game.history.done).move, _at(game, game.history.moved(-1))
    if move is None:
        return back, (Jumped("restored"),)
    if _double_tap(game) != "made":
        return back, (Moved(back.position, move, "undone"),)
    forgiven = replace(_noting(back, double_tap="forgiven"), moves_made=game.moves_made - 1)
    return forgiven, (Moved(back.position, move, "forgiven"),)


def _redo(game: Game) -> tuple[Game, Events]:
    if not game.history.can_redo:
        raise IllegalMove("nothing-to-redo")
    on = _at(game, game.history.moved(1))
    if (move := on.step(on.history.done).move) is None:
        return on, (Jumped("rewind" if on.moves else "restart"),)
    if _double_tap(game) == "forgiven" and not on.history.can_redo:
        on = replace(_noting(on, double_tap=""), moves_made=game.moves_made + 1)
    return replace(on, last_move=move), (Moved(game.position, move, "redone"),)


def _restart(game: Game) -> tuple[Game, Events]:
    if not game.moves:
        return game, ()
    game = replace(game, has_gone_back=True)
    return _noting(_jumped(game, game.step(0)), tapped_column=ANY_COLUMN), (Jumped("restart"),)


def _rewind(game: Game, moves: int) -> tuple[Game, Events]:
    if moves not in range(game.moves):
        raise IllegalMove("nothing-to-undo")
    back, events = _helped(_jumped(game, Step(None, game.line().positions[moves], moves)))
    return back, (Jumped("rewind"), *events)


def _jumped(game: Game, step: Step) -> Game:
    return _noting(_at(game, game.history.then(step)), double_tap="")


def _at(game: Game, history: History) -> Game:
    """As the last step that is done in `history` left it."""
    game = replace(game, history=history)
    _, position, moves = game.step(history.done)
    game = replace(game, position=position, moves=moves, last_move=None, cell_move=None)
    return _noting(game, tapped_column=None)


def _helped(game: Game) -> tuple[Game, Events]:
    return replace(game, assisted=True), () if game.assisted else (Helped(),)


def _double_tap(game: Game) -> str:
    return game.mode.double_tap if isinstance(game.mode, Daily) else ""


def _noting(game: Game, **taps: Any) -> Game:
    """Only the daily deal minds taps, since only it counts the moves that are undone."""
    return replace(game, mode=replace(game.mode, **taps)) if isinstance(game.mode, Daily) else game
