"""One player's private Sevens panel, and what it teaches a newcomer."""

from bot.core.look import Look, countdown
from bot.core.screen import BLUE, GREY, Screen, dotted, lines, paragraphs
from bot.sevens.model import PanelView, TableView
from bot.sevens.screens import frame, keypad, result, seats
from bot.sevens.screens.frame import button, closed, footer, link, playing_again, target, title
from bot.sevens.screens.keypad import Opened
from engine.cards import SEVEN
from engine.sevens.coach import Hint
from engine.sevens.match.views import MatchView
from engine.sevens.rules import STANDARD

CARDS_TO_LEARN = 4


def panel_screen(
    look: Look,
    panel: PanelView,
    hint: Hint | None = None,
    trouble: str | None = None,
    opened: Opened | None = None,
) -> Screen:
    """`trouble` says why the public table is not being kept up to date."""
    table, match = panel.table, panel.table.match
    notice = _knock(look, panel) or trouble
    match table.match.phase:
        case "playing":
            text = _round(look, panel, opened, _hint(look, hint) if hint else None, notice)
        case "lobby":
            to_table = look.say("to-table", link=link(table))
            text = lines(look.say("panel-lobby"), seats.waiting(look, match), notice, to_table)
        case "closed":
            text = closed(look, table)
        case "scored":
            text = paragraphs(
                result.of_round(look, match, _played_by_auto(look, panel)),
                lines(notice or seats.news(look, table), seats.waiting(look, match)),
            )
        case "ended":
            text = lines(
                result.for_panel(look, table, panel.hand.seat, _played_by_auto(look, panel)),
                _rematch(look, table) if match.people > 1 or match.knocks else trouble,
            )
    return Screen(
        dotted(title(look, table), target(look, table) if match.phase in ("playing", "scored") else None),
        text,
        footer=footer(look, table) if match.phase == "lobby" else "",
        colour=BLUE if panel.on_turn else GREY,
        rows=keypad.draw(look, panel, opened),
    )


def seatless_screen(look: Look, table: TableView, user_id: int) -> Screen:
    """The panel of someone who has left, or who waits for a seat and will get their hand in it."""
    match = table.match
    knock = next((each for each in match.knocks if each.player == user_id), None)
    if table.day:
        return Screen(title(look, table), result.given_up(look, table.day), colour=GREY)
    if table.mode.is_private:
        return Screen(text=look.say("ended-ended"), rows=(playing_again(look, table),))
    if knock is None:
        has_sat = any(seat.player == user_id for seat in match.seats)
        why = "rule-removed" if user_id in match.removed else "you-left" if has_sat else "no-seat-here"
        return Screen(text=look.say(why))
    if not match.is_open:
        return Screen(
            text=lines(look.say("knock-ended"), _rematch(look, table)), rows=(playing_again(look, table),)
        )
    if knock.answer is False:
        return Screen(text=look.say("knock-too-late" if knock.is_too_late else "rule-turned-away"))
    text = look.say("knock-waits")
    if (index := match.seats_to_come.get(user_id)) is not None:
        text = look.say("knock-admitted", name=seats.name(look, match, index), count=match.seats[index].total)
    text = look.say("knock-last-round") if knock.answer and match.is_last_round else text
    return Screen(text=text, rows=((button(look, table, "ask-leave"),),))


def _rematch(look: Look, table: TableView) -> str | None:
    return look.say("rematch-is-called") if table.has_rematch else None


def _round(look: Look, panel: PanelView, opened: Opened | None, hint: str | None, notice: str | None) -> str:
    """The seats, the grid, one notice, what to do now and the hand. A question takes the notice's place."""
    match, hand, day = panel.table.match, panel.hand, panel.table.attempt
    deadline = day and _deadline(look, day.result.attempt.closes_at)
    if opened in ("hint", "undo"):
        notice = look.say(f"ask-{opened}")
    elif match.undo_by is not None or match.paused:
        notice = None
    else:
        is_a_question = panel.is_asked_for_a_seat
        notice = (notice if is_a_question else hint or notice) or _what_happened(look, panel)
    pressable = hand.fitting if panel.on_turn else ()
    # An empty line keeps the notice's place. A larger table, or text, has no other to spare on a phone.
    has_room = look.faces and len(match.seats) <= STANDARD.seats and not day
    above = (paragraphs if has_room else lines)(
        lines(deadline, seats.during_round(look, match)), frame.draw_grid(look, match.history, pressable)
    )
    below = lines(_what_to_do(look, panel), frame.draw_hand(look, hand.cards, pressable))
    return f"{above}\n{notice or ''}\n{below}"


def _deadline(look: Look, closes_at: float | None) -> str:
    return look.say("day-deadline", when=countdown(closes_at)) if closes_at else look.say("day-late")


def _what_happened(look: Look, panel: PanelView) -> str | None:
    table, match, hand = panel.table, panel.table.match, panel.hand
    news, by_auto = seats.news(look, table), _played_by_auto(look, panel)
    if match.penalties and hand.last_press is None and all(each.kind == "took-over" for each in table.news):
        # Someone may have dealt before this player saw the result.
        return lines(result.of_last_round(look, match, hand.seat), news or by_auto)
    if by_auto and not news and hand.last_press is None and _is_learning(panel):
        return lines(look.say("teach-short-goal"), by_auto)
    offer = look.say("auto-offer") if panel.offers_auto and not match.penalties else None
    return news or _lesson(look, panel) or by_auto or offer


def _what_to_do(look: Look, panel: PanelView) -> str | None:
    match, fitting = panel.table.match, panel.hand.fitting
    if match.seats[panel.hand.seat].away and not match.paused:
        return look.say("you-are-away")
    if not panel.on_turn or match.paused or match.undo_by is not None:
        return seats.waiting(look, match)
    clock = seats.turn_clock(look, match)
    if match.plays_on:
        return dotted(look.say("your-turn-again" if fitting else "your-turn-done"), clock)
    if not fitting:
        return dotted(look.say("your-turn-to-pass"), clock)
    if look.style == "words":
        return dotted(look.say("your-turn-in-words", cards=look.cards(fitting)), clock)
    return dotted(look.say("your-turn" if clock and not _is_learning(panel) else "your-turn-how"), clock)


def _hint(look: Look, hint: Hint) -> str:
    return look.say("hint", move=seats.choice(look, hint.card), purpose=frame.reason(look, hint))


def _knock(look: Look, panel: PanelView) -> str | None:
    return seats.knock(look, panel.table.match) if panel.is_asked_for_a_seat else None


def _played_by_auto(look: Look, panel: PanelView) -> str | None:
    turns = panel.hand.by_auto
    passes = look.say("passes", count=turns.count(None)) if None in turns else None
    return look.say("auto-played", turns=dotted(look.cards(filter(None, turns)), passes)) if turns else None


def _goal(look: Look, match: MatchView) -> str:
    target = match.rules.target
    if match.rules.house.token:
        return look.say("teach-token-goal", count=match.rules.house.token)
    return look.say("teach-sevens-goal", target=target) if target else look.say("teach-rounds-goal")


def _is_learning(panel: PanelView) -> bool:
    hand = panel.hand
    is_early = hand.last_press is None or len(hand.dealt) - len(hand.cards) < CARDS_TO_LEARN
    return panel.first_match and not panel.table.match.penalties and is_early


def _lesson(look: Look, panel: PanelView) -> str | None:
    """The goal until the player's first press, and then how cards fit, unless Auto has more to tell."""
    if not _is_learning(panel):
        return None
    if panel.hand.last_press is None:
        return _goal(look, panel.table.match)
    return (
        None
        if panel.hand.by_auto or panel.offers_auto
        else look.say(
            "teach-fitting" if panel.table.match.rules.house.eight_needs == SEVEN else "teach-six-first"
        )
    )
