"""The buttons of a panel.

A channel is anchored at its bottom, so a round keeps the same four rows, and nothing moves under a thumb:

    J♣    7♥    ♦    ♠      the high end of each suit, or its seven
    3♣    ♥     ♦    ♠      the low end
    Pass  Undo  Hint        off one's turn, Refresh has the place of Pass, and after an ace or king Done may
    More  Rules             No and Yes have the place of Rules while there is a question
"""

from typing import Literal, TypeAlias

from bot.core.controls import home_button, stated, tone_of, without_idle
from bot.core.look import Look
from bot.core.presses import Press
from bot.core.screen import Button, Tone
from bot.sevens.model import BUTTONS, PanelView
from bot.sevens.screens.frame import button, knock_answers, looking_back, other_levels, playing_again, press
from engine.cards import SUIT_SIGNS
from engine.sevens.rules import ROWS, end_of

Row: TypeAlias = tuple[Button, ...]
Opened: TypeAlias = Literal["more", "hint", "undo"]
"""The menu, or the question before the first hint or undo of a rated match."""


def draw(look: Look, panel: PanelView, opened: Opened | None) -> tuple[Row, ...]:
    table = panel.table
    knock = knock_answers(look, table, is_short=True) if panel.is_asked_for_a_seat else ()
    rules = button(look, table, "rules")
    match table.match.phase:
        case "playing" if opened == "more":
            return without_idle(look, *_cards(look, panel), *_more(look, panel))
        case "playing":
            beside_more = _answers(look, panel, opened) or knock or (rules, *_offer(look, panel))
            last = (button(look, table, "more"), *beside_more)
            return without_idle(look, *_cards(look, panel), _turn(look, panel), last)
        case "scored":
            return looking_back(look, table), (button(look, table, "next", Tone.GREEN), *knock)
        case "ended":
            back = (*looking_back(look, table), home_button(look, below=True))
            return back, other_levels(look, table), playing_again(look, table)
        case "lobby" if table.match.seats[panel.hand.seat].is_host:
            return knock, (rules, button(look, table, "refresh"), button(look, table, "start", Tone.GREEN))
        case "lobby":
            return ((rules, button(look, table, "refresh")),)
    return ()


def _cards(look: Look, panel: PanelView) -> list[Row]:
    hand, can_play = panel.hand, panel.on_turn
    fitting = {end_of(card): card for card in hand.fitting}

    def place(suit: str, is_low: bool) -> Button:
        if card := fitting.get((suit, is_low)):
            its_press = press(panel.table, "card", str(hand.dealt.index(card)))
            return Button(
                look.card_label(card), its_press, tone_of(card) if can_play else Tone.GREY, can_play
            )
        empty = Press(BUTTONS.kind, panel.table.id, 0, "place", str(ROWS.index(suit) + len(ROWS) * is_low))
        return Button(SUIT_SIGNS[suit], empty, enabled=False)

    return [tuple([place(suit, is_low) for suit in ROWS]) for is_low in (False, True)]


def _turn(look: Look, panel: PanelView) -> Row:
    table, must_pass = panel.table, panel.on_turn and not panel.hand.fitting
    passing = button(look, table, "pass", Tone.GREEN if must_pass else Tone.GREY, enabled=must_pass)
    if table.match.plays_on:
        passing = Button(look.say("button-done"), passing.press, Tone.GREEN)
    first = passing if panel.on_turn else button(look, table, "refresh")
    if not table.match.rules.allows_help:
        return (first,)
    undo = button(look, table, "undo", enabled=panel.hand.can_undo)
    return first, undo, button(look, table, "hint", enabled=panel.on_turn and not must_pass)


def _answers(look: Look, panel: PanelView, opened: Opened | None) -> Row:
    table, no = panel.table, look.say("vote-no")
    if opened:
        yes = Button(look.say(f"button-yes-sevens-{opened}"), BUTTONS.yes(press(table, opened)), Tone.BLUE)
        return Button(no, press(table, "refresh", "back")), yes
    if panel.hand.seat in table.match.undo_voters:
        return Button(no, press(table, "refuse")), Button(
            look.say("vote-yes"), press(table, "agree"), Tone.BLUE
        )
    return ()


def _offer(look: Look, panel: PanelView) -> Row:
    return (_auto(look, panel),) if panel.offers_auto else ()


def _auto(look: Look, panel: PanelView) -> Button:
    switch = press(panel.table, "auto", "off" if panel.auto == "all" else "all")
    return Button(stated(look, "auto", f"auto-{panel.auto}"), switch)


def _more(look: Look, panel: PanelView) -> tuple[Row, Row]:
    """`Back` stands where `More` does, so a second tap goes to and fro."""
    table = panel.table
    back = Button(look.say("button-less"), press(table, "refresh", "back"))
    return (*looking_back(look, table), button(look, table, "ask-leave")), (back, _auto(look, panel))
