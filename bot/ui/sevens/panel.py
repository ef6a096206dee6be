"""One player's private Sevens panel."""

from bot.services.sevens.views import PanelView, TableView
from bot.ui.look import Look
from bot.ui.screen import BLUE, GREY, Screen, dotted, lines, paragraphs
from bot.ui.sevens import grid, keypad, result, seats, teaching
from bot.ui.sevens.frame import closed, footer, link, target, title
from engine.sevens.coach import Hint


def panel_screen(
    look: Look,
    panel: PanelView,
    hint: Hint | None = None,
    trouble: str | None = None,
    *,
    shows_more: bool = False,
) -> Screen:
    """`trouble` says why the public table is not being kept up to date."""
    table, match = panel.table, panel.table.match
    match table.match.phase:
        case "playing":
            text = _round(look, panel, hint, is_crowded=bool(trouble))
        case "lobby":
            text = lines(
                look.say("panel-lobby"),
                seats.waiting(look, match),
                _knock(look, panel),
                look.say("to-table", link=link(table)),
            )
        case "closed":
            text = closed(look, table)
        case "scored":
            text = paragraphs(
                seats.round_just_scored(look, match),
                lines(seats.news(look, table), _knock(look, panel), seats.waiting(look, match)),
            )
        case "ended":
            text = result.for_panel(look, table, panel.hand.seat)
    return Screen(
        dotted(title(look, table), target(look, table) if match.phase == "playing" else None),
        lines(text, trouble),
        footer=footer(look, table) if match.phase in ("lobby", "scored") else "",
        colour=BLUE if panel.on_turn else GREY,
        rows=keypad.draw(look, panel, shows_more=shows_more),
    )


def seatless_screen(look: Look, table: TableView, user_id: int) -> Screen:
    """The panel of someone who has left, or who waits for a seat and will get their hand in it."""
    match = table.match
    if knock := next((each for each in match.knocks if each.player == user_id), None):
        answer = {None: "knock-waits", True: "knock-admitted", False: "rule-turned-away"}[knock.answer]
        return Screen(text=look.say(answer))
    has_sat = any(seat.player == user_id for seat in match.seats)
    return Screen(text=look.say("you-left" if has_sat else "no-seat-here"))


def hint_in_words(look: Look, hint: Hint) -> str:
    reason = look.say(f"reason-{hint.reason}", other=look.card(hint.other), count=hint.count)
    return look.say("hint", move=look.card(hint.card), purpose=reason)


def _round(look: Look, panel: PanelView, hint: Hint | None, *, is_crowded: bool) -> str:
    """The grid stands low, so that it is on screen together with the buttons."""
    match, hand = panel.table.match, panel.hand
    notes = lines(
        seats.news(look, panel.table),
        _knock(look, panel),
        _played_by_auto(look, panel),
        hint_in_words(look, hint) if hint else _offer_of_auto(look, panel),
    )
    is_taught = teaching.is_learning(panel) and not (
        hint or is_crowded or panel.table.news or match.undo_voters or panel.must_answer
    )
    new_from = 0 if hand.last_choice is None else hand.last_choice + 1
    return paragraphs(
        teaching.for_panel(look, panel) if is_taught else None,
        seats.during_round(look, match),
        lines(
            grid.draw(look, match.history, new_from, hand.fitting),
            notes,
            _whose_turn(look, panel),
            _hand(look, panel),
        ),
    )


def _knock(look: Look, panel: PanelView) -> str | None:
    return seats.knock(look, panel.table.match) if panel.is_asked_for_a_seat else None


def _played_by_auto(look: Look, panel: PanelView) -> str | None:
    turns = ", ".join(seats.turn_in_words(look, card) for card in panel.hand.by_auto)
    return look.say("auto-played", turns=turns) if turns else None


def _offer_of_auto(look: Look, panel: PanelView) -> str | None:
    if not panel.offers_auto:
        return None
    has_company = sum(seat.level is None for seat in panel.table.match.seats) > 1
    return look.say("auto-offer-in-company" if has_company else "auto-offer")


def _hand(look: Look, panel: PanelView) -> str | None:
    """The hand in colour, which buttons lack, with the cards that fit marked also off the player's turn."""
    hand = panel.hand
    if faces := look.faces:
        return "".join([faces[card + "p" * (card in hand.fitting)] for card in hand.cards])
    return look.say("hand-in-words", cards=look.cards(hand.cards)) if look.style == "words" else None


def _whose_turn(look: Look, panel: PanelView) -> str | None:
    match, fitting = panel.table.match, panel.hand.fitting
    if match.seats[panel.hand.seat].away and not match.paused:
        return look.say("you-are-away")
    if not panel.on_turn or match.paused or match.undo_by is not None:
        return seats.waiting(look, match)
    if not fitting:
        words = look.say("your-turn-to-pass")
    elif look.style == "words":
        words = look.say("your-turn-in-words", cards=look.cards(fitting))
    else:
        words = look.say("your-turn")
    return dotted(words, seats.turn_clock(look, match))
