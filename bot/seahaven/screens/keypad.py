"""The buttons of a Seahaven game in play.

A phone's row holds four cards, or three words. Every screen ends in the same row of three, and only harmless
buttons stand in the first and the last but one, where a question has its `Yes`. So a second tap is safe
whether the message keeps its top or its bottom still.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from bot.core.controls import tone_of, without_idle
from bot.core.look import Look
from bot.core.presses import Press
from bot.core.screen import Button, Tone, in_rows
from bot.seahaven.model import BUTTONS, Board, Checkup, Choice, Lost, Menu, Question, StoredGame, dump_move
from bot.seahaven.screens import remarks
from bot.seahaven.screens.tableau import CELLS_ACROSS, group_size
from engine.cards import Card
from engine.seahaven import presses
from engine.seahaven.advice import Advice
from engine.seahaven.rules import Move, Position
from engine.seahaven.variants import STANDARD

Rows: TypeAlias = tuple[tuple[Button, ...], ...]
Movable: TypeAlias = Mapping[Card, Sequence[Move]]

REDO_SIGN = "↷"
_NO_CARD = "––"
"""About as wide as a card, so that its neighbours stay where they are."""
_ROWS_OF_CHOICES = 4


def keypad(look: Look, board: Board, movable: Movable) -> Rows:
    return without_idle(look, *_all_rows(look, board, movable))


def _all_rows(look: Look, board: Board, movable: Movable) -> Rows:
    stored = board.stored
    match board.remark:
        case Choice(moves):
            return *_choices(look, stored, moves), _way_back(look, stored, "button-cancel")
        case Question(action):
            tone = Tone.BLUE if action in ("hint", "check") else Tone.RED
            yes = Button(look.say(f"button-yes-{action}"), BUTTONS.yes(press_on(stored, action)), tone)
            return (yes,), _way_back(look, stored, "button-cancel")
        case Menu():
            return *_menu(look, stored), _way_back(look, stored, "button-board-back")
    if not movable and stored.game.coach == "off":
        # No card can be pressed, so the first row has room for the offer.
        _, *others = _cards(look, board, movable)
        return _coach(look, stored), *others, _controls(look, board, is_stuck=True)
    return *_cards(look, board, movable), _controls(look, board, is_stuck=not movable)


def guide_button(look: Look) -> Button:
    """Opens the guided game in a new private message."""
    return Button(look.say("button-guide"), Press("sh", 0, 0, "guide"), Tone.GREEN)


def today_button(look: Look) -> Button:
    return Button(look.say("button-play-today"), Press("sh", 0, 0, "daily"), Tone.GREEN)


def press_on(stored: StoredGame, action: str, argument: str = "") -> Press:
    return BUTTONS.press(stored.id, stored.revision, action, argument)


def action_button(
    look: Look, stored: StoredGame, action: str, tone: Tone = Tone.GREY, *, enabled: bool = True
) -> Button:
    return Button(look.say(f"button-{action}"), press_on(stored, action), tone, enabled)


def card_rows(look: Look, position: Position, movable: Movable, press: Press) -> list[list[Button]]:
    """A button for each column and cell, in the picture's groups. Each is `press` with its own argument."""
    return [list(row) for row in without_idle(look, *_places(look, position, movable, press))]


def _places(look: Look, position: Position, movable: Movable, press: Press) -> list[list[Button]]:
    kind, game_id, seen, action, *_ = press

    def button(card: Card | None, place: str, index: int) -> Button:
        own = Press(kind, game_id, seen, action, card or f"{place}{index}")
        if card is None:
            return Button(_NO_CARD, own, enabled=False)
        if moves := movable.get(card):
            return _card_button(look, position, card, moves, own)
        return Button(look.card_label(card), own, enabled=False)

    columns = [
        button(column[-1] if column else None, "column", i) for i, column in enumerate(position.columns)
    ]
    cells = [button(card, "cell", index) for index, card in enumerate(position.cells)]
    return [list(row) for row in (*in_rows(columns, group_size(position)), *in_rows(cells, CELLS_ACROSS))]


def has_spare_place(position: Position) -> bool:
    """Whether the board has room for a few words beside its last columns."""
    return len(position.columns) % group_size(position) > 0


def cell_instead_label(look: Look, position: Position) -> str:
    has_room = has_spare_place(position) or look.style == "words"
    return look.say("button-cell-instead" if has_room else "button-place-cell")


def redo_label(look: Look, position: Position) -> str:
    return look.say("button-redo") if has_spare_place(position) or look.style == "words" else REDO_SIGN


def _card_button(look: Look, position: Position, card: Card, moves: Sequence[Move], press: Press) -> Button:
    label = look.card_label(card)
    if look.style == "words":
        label = (
            look.say("card-asks", card=label) if moves[1:] else remarks.move_label(look, position, moves[0])
        )
    return Button(label, press, tone_of(card, in_two_colours=not position.variant.in_suit))


def _cards(look: Look, board: Board, movable: Movable) -> Rows:
    stored, game, position = board.stored, board.game, board.game.position
    rows = _places(look, position, movable, press_on(stored, "card"))
    last_columns = (len(position.columns) - 1) // group_size(position)

    def put(argument: str, button: Button) -> None:
        for row in rows:
            row[:] = [button if each.press.argument == argument else each for each in row]

    if isinstance(board.remark, Advice) and board.remark.plan:
        # The card that a hint names makes the hint's move, wherever a press would else send it.
        move = board.remark.plan[0]
        card = presses.pressed_card(position, move)
        hinted = _card_button(look, position, card, [move], press_on(stored, "move", dump_move(move)))
        put(card, hinted)
    elif game.cell_move:
        instead = Button(cell_instead_label(look, position), press_on(stored, "to-cell"))
        if has_spare_place(position):
            rows[last_columns].append(instead)
        else:
            put(f"cell{position.cells.index(None)}", instead)
    elif stored.first_game and not game.history.length and game.variant == STANDARD:
        rows[last_columns].append(Button(look.say("button-teach-me"), guide_button(look).press))
    if game.history.can_redo:
        redo = Button(redo_label(look, position), press_on(stored, "redo"))
        if has_spare_place(position):
            rows[last_columns].append(redo)
        else:
            # Eight columns cannot take sixteen cards, so some button is always idle.
            put([each for row in rows for each in row if not each.enabled][-1].press.argument, redo)
    return tuple(map(tuple, rows))


def _controls(look: Look, board: Board, *, is_stuck: bool) -> tuple[Button, ...]:
    stored, remark = board.stored, board.remark
    if isinstance(remark, Checkup) and remark.next_move:
        rewind = press_on(stored, "rewind", str(remark.diagnosis.index))
        helping = Button(look.say("button-rewind"), rewind, Tone.BLUE)
    else:
        helping = action_button(look, stored, "check" if is_stuck else "hint")
    tone = Tone.BLUE if isinstance(remark, Lost) else Tone.GREY
    undo = action_button(look, stored, "undo", tone, enabled=board.game.history.can_undo)
    return undo, helping, Button(look.say("button-board-more"), press_on(stored, "more"))


def _way_back(look: Look, stored: StoredGame, label: str) -> tuple[Button, ...]:
    """The last row of a menu. Its way back stands where `More` does, so a second tap goes to and fro."""
    idle = (action_button(look, stored, action, enabled=False) for action in ("undo", "hint"))
    return *idle, Button(look.say(label), press_on(stored, "cancel"))


def _coach(look: Look, stored: StoredGame) -> tuple[Button, ...]:
    if stored.game.coach == "never":
        return ()
    return (
        Button(
            look.say("button-coach-off" if stored.game.coach == "on" else "button-coach-on"),
            press_on(stored, "coach"),
        ),
    )


def _menu(look: Look, stored: StoredGame) -> Rows:
    costly = ("check", "new-deal", "give-up") if stored.game.mode.has_new_deal else ("check", "give-up")
    return (
        (guide_button(look)._replace(tone=Tone.GREY), *_coach(look, stored)),
        tuple(action_button(look, stored, action) for action in costly),
        (action_button(look, stored, "restart", enabled=stored.game.moves > 0),),
    )


def _choices(look: Look, stored: StoredGame, moves: Sequence[Move]) -> Rows:
    position = stored.game.position

    def button(move: Move, label: str) -> Button:
        if look.style == "words":
            label = remarks.move_label(look, position, move)
        return Button(label, press_on(stored, "move", dump_move(move)), Tone.BLUE)

    def place(move: Move) -> str:
        if isinstance(move.to, int):
            return look.say("button-place-onto", card=look.card_label(position.columns[move.to][-1]))
        return look.say(f"button-place-{move.to}")

    def length(move: Move) -> int:
        column = next(column for column in position.columns if move.card in column)
        return len(column) - column.index(move.card)

    to_empty = remarks.to_empty_column(position, moves)
    rows = in_rows([button(move, place(move)) for move in moves if move not in to_empty], 3)
    if len(to_empty) == 1:
        return *rows, (button(to_empty[0], look.say("empty-column")),)
    # The longest runs come first. A short one that finds no room here can be moved card by card.
    counts = [button(move, str(length(move))) for move in to_empty]
    room = (_ROWS_OF_CHOICES - len(rows)) * CELLS_ACROSS
    if len(counts) > room:
        counts = [*counts[: room - 1], counts[-1]]
    return *rows, *in_rows(counts, CELLS_ACROSS)
