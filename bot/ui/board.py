"""A Seahaven game on screen."""

from collections.abc import Collection

from bot.services.app import Press
from bot.services.seahaven.daily import Streak
from bot.services.seahaven.gate import Board, Checkup, Choice
from bot.storage.positions import dump_move
from bot.storage.seahaven import Game
from bot.ui import remarks, tableau
from bot.ui.look import Look, duration
from bot.ui.screen import GOLD, GREEN, GREY, Button, Screen, Tone, after_picture, dotted, in_rows, lines
from engine.cards import Card
from engine.seahaven import presses, rules
from engine.seahaven.advice import Advice
from engine.seahaven.rules import Move, Position

Rows = tuple[tuple[Button, ...], ...]
_NO_CARD = "––"
"""About as wide as a card, so that its neighbours stay where they are."""


def board_screen(look: Look, board: Board, owner: str, streak: Streak | None = None) -> Screen:
    """`owner` is the player's name, already made plain."""
    game, position = board.game, board.game.position
    is_on = game.status == "playing"
    movable = _movable(position) if is_on else set()
    picture = tableau.draw(look, position, movable, game.last_move.card if game.last_move else None)
    if is_on:
        note = lines(
            remarks.remark(look, board),
            None if movable else look.say("stuck-daily" if game.day else "stuck"),
            look.say("seahaven-first-game") if game.first_game and movable and not board.remark else None,
        )
    else:
        note = _result(look, game, streak)
    counts = dotted(
        owner, look.say("moves", count=game.counted_moves) if is_on else None, _assisted(look, game)
    )
    return Screen(
        title=title(look, game),
        text=after_picture(picture, lines(counts, note)),
        colour={"playing": GREEN, "won": GOLD, "given-up": GREY}[game.status],
        rows=_keypad(look, board, movable) if is_on else _after_game(look, game),
    )


def shared_daily(look: Look, game: Game, owner: str, streak: Streak) -> Screen:
    """No card and no move, so it spoils nothing."""
    text = lines(
        dotted(owner, _assisted(look, game)), _result(look, game, streak), look.say("daily-invitation")
    )
    return Screen(title(look, game), text, colour=GOLD if game.status == "won" else GREY)


def solution_screen(look: Look, game: Game, made: int) -> Screen:
    made = min(made, len(game.plan))
    position = rules.settle(game.dealt)
    for move in game.plan[:made]:
        position = rules.play(position, move)
    coming = game.plan[made : made + 1]
    picture = tableau.draw(
        look, position, [move.card for move in coming], game.plan[made - 1].card if made else None
    )
    note = look.say("solution-next", move=remarks.move_text(look, position, coming[0])) if coming else None

    def step(label: str, action: str, to: int) -> Button:
        press = Press("sh", game.id, 0, action, str(max(to, 0)))
        return Button(
            look.say(label), press, Tone.BLUE if to > made else Tone.GREY, 0 <= to <= len(game.plan)
        )

    return Screen(
        title=title(look, game),
        text=after_picture(picture, note or look.say("solved")),
        footer=look.say("solution-step", made=made, count=len(game.plan)),
        rows=((step("previous", "step-back", made - 1), step("next", "step", made + 1)),),
    )


def which_game(look: Look, games: list[Game]) -> Screen:
    buttons = [
        Button(
            dotted(title(look, game), look.say("moves", count=game.counted_moves)),
            Press("sh", game.id, 0, "resume"),
        )
        for game in games
    ]
    return Screen(text=look.say("which-game"), rows=in_rows(buttons, -(-len(buttons) // 5)))


def title(look: Look, game: Game) -> str:
    if game.day:
        return look.say("daily-title", day=game.day.isoformat())
    return look.say("deal-title", rules=look.say(f"rules-{game.variant.name}"), deal=str(game.deal))


def _movable(position: Position) -> set[Card]:
    # While a cell is free, every column's top card has a move, and none needs to be looked for.
    tops = {column[-1] for column in position.columns if column} if None in position.cells else set()
    return {card for card in position.exposed() if card in tops or presses.useful_moves(position, card)}


def _assisted(look: Look, game: Game) -> str | None:
    return look.say("assisted") if game.assisted else None


def _result(look: Look, game: Game, streak: Streak | None) -> str:
    count = game.counted_moves
    par = None
    if game.par:
        is_compared = game.status == "won"
        par = (
            look.say("against-par", par=game.par, over=count - game.par)
            if is_compared
            else look.say("par", par=game.par)
        )
    daily = look.say("daily-result", time=duration(game.seconds), streak=streak.current) if streak else None
    return lines(look.say(game.status, count=count), par, daily)


def _button(look: Look, game: Game, action: str, tone: Tone = Tone.GREY, *, enabled: bool = True) -> Button:
    return Button(look.say(f"button-{action}"), _press(game, action), tone, enabled)


def _press(game: Game, action: str, argument: str = "") -> Press:
    return Press("sh", game.id, game.revision, action, argument)


def _move_button(game: Game, label: str, move: Move, tone: Tone) -> Button:
    return Button(label, _press(game, "move", dump_move(move)), tone)


def _keypad(look: Look, board: Board, movable: Collection[Card]) -> Rows:
    game, position, remark = board.game, board.game.position, board.remark
    if isinstance(remark, Choice):
        options = [
            _move_button(game, remarks.move_label(look, position, move), move, Tone.BLUE)
            for move in remark.moves
        ]
        return (*in_rows(options, max(2, -(-len(options) // 4))), (_button(look, game, "cancel"),))
    if remark == "confirm-give-up":
        sure = Button(look.say("button-give-up"), _press(game, "give-up", "sure"), Tone.RED)
        return ((_button(look, game, "cancel"), sure),)

    def slot(card: Card | None, place: str, index: int) -> Button:
        if card is None:
            label = look.say(f"empty-{place}") if look.style == "words" else _NO_CARD
            return Button(label, _press(game, "card", f"{place}{index}"), enabled=False)
        can_move = card in movable
        return Button(
            look.card_label(card), _press(game, "card", card), Tone.BLUE if can_move else Tone.GREY, can_move
        )

    columns = [slot(column[-1] if column else None, "column", i) for i, column in enumerate(position.columns)]
    cells = in_rows([slot(card, "cell", index) for index, card in enumerate(position.cells)])
    undo = _button(look, game, "undo", enabled=game.moves > 0)
    to_cell = _button(look, game, "to-cell", enabled=game.cell_move is not None)
    helping = (_button(look, game, "hint"), _button(look, game, "check"))
    ending = (_button(look, game, "give-up"), _button(look, game, "restart", enabled=game.moves > 0))
    offers = _offers(look, board, is_stuck=not movable)
    top = in_rows(columns, tableau.column_row_width(position))
    if len(cells) == 1:
        return (*top, cells[0], (undo, to_cell, *helping), (*ending, *offers))
    # Eight cells leave one row and two places for all the rest.
    return (*top, cells[0], (*cells[1], to_cell, *offers[:1]), (undo, *helping, *ending))


def _offers(look: Look, board: Board, *, is_stuck: bool) -> tuple[Button, ...]:
    game, remark = board.game, board.remark
    offers = []
    if isinstance(remark, Advice) and remark.plan:
        offers.append(_move_button(game, look.say("button-play-hint"), remark.plan[0], Tone.GREEN))
    if isinstance(remark, Checkup) and remark.next_move:
        offers.append(
            Button(look.say("button-rewind"), _press(game, "rewind", str(remark.diagnosis.index)), Tone.GREEN)
        )
    if not game.day and (is_stuck or (isinstance(remark, Checkup) and remarks.was_never_winnable(remark))):
        offers.append(_button(look, game, "new-deal", Tone.GREEN))
    return tuple(offers)


def _after_game(look: Look, game: Game) -> Rows:
    onward = _button(look, game, "share" if game.day else "new-deal", Tone.GREEN)
    return ((onward, _button(look, game, "solution")) if game.status == "given-up" else (onward,),)
