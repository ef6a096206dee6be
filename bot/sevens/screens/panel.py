"""One player's private Sevens panel, and what it teaches a newcomer."""

from dataclasses import replace

from bot.core.controls import home_button, without_idle
from bot.core.look import Look, countdown
from bot.core.screen import BLUE, GREY, Button, Screen, Tone, dotted, lines, paragraphs
from bot.ledger.screens import after_a_daily
from bot.sevens.model import PanelView, TableView
from bot.sevens.screens import frame, keypad, result, seats
from bot.sevens.screens.frame import button, closed, footer, link, playing_again, target, title
from bot.sevens.screens.keypad import Opened
from engine.cards import SEVEN
from engine.sevens.coach import Hint

CARDS_TO_LEARN = 4
_SPARE_LINES = 9
"""What a phone has for words, beside the grid, the buttons and a hand of two lines."""
_CARDS_IN_A_LINE = 7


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
            now = lines(
                notice or seats.news(look, table) or _after_a_first_round(look, panel),
                seats.waiting(look, match),
            )
            text = result.of_round(look, match, now, panel.hand.seat, _played_by_auto(look, panel))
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
        rows=without_idle(look, *keypad.draw(look, panel, opened)),
    )


def reading_screen(look: Look, page: Screen, panel: PanelView) -> Screen:
    """A page in the panel's place, with the way back. It tells its reader when the table waits for them."""
    match, call = panel.table.match, None
    if panel.must_answer:
        call = look.say("your-answer")
    elif panel.on_turn and match.people > 1:
        call = dotted(look.say("your-turn"), seats.turn_clock(look, match))
    way_back = frame.press(panel.table, "refresh", "back")
    back = Button(look.say("button-less"), way_back, Tone.GREEN if call else Tone.GREY)
    text = paragraphs(*frame.in_order(look, page.text, call))
    return replace(page, text=text, rows=(*page.rows, (back,)))


def seatless_screen(look: Look, table: TableView, user_id: int) -> Screen:
    """The panel of someone who has left, or who waits for a seat and will get their hand in it."""
    match = table.match
    knock = next((each for each in match.knocks if each.player == user_id), None)
    if table.day:
        onward = ((*after_a_daily(look, table.outlooks.get(user_id)), home_button(look, below=True)),)
        return Screen(title(look, table), result.given_up(look, table.day), colour=GREY, rows=onward)
    if table.mode.is_private:
        return Screen(
            text=look.say("ended-ended"), rows=((*playing_again(look, table), home_button(look, below=True)),)
        )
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
    return Screen(text=text, rows=((button(look, table, "ask-leave"), button(look, table, "refresh")),))


def _rematch(look: Look, table: TableView) -> str | None:
    return look.say("rematch-is-called") if table.has_rematch else None


def _round(look: Look, panel: PanelView, opened: Opened | None, hint: str | None, notice: str | None) -> str:
    """The seats, the grid, one notice, what Auto did, what to do now and the hand."""
    match, hand, day = panel.table.match, panel.hand, panel.table.attempt
    deadline = day and _deadline(look, day.result.attempt.closes_at)
    if opened in ("hint", "undo"):
        notice = look.say(f"ask-{opened}" if panel.table.match.rules.rated else f"ask-{opened}-unrated")
    elif match.undo_by is not None or match.paused:
        notice = None
    else:
        is_a_question = panel.is_asked_for_a_seat
        notice = (notice if is_a_question else hint or notice) or _what_happened(look, panel)
    notices = lines(notice, _played_by_auto(look, panel))
    pressable, to_do = hand.fitting if panel.on_turn else (), _what_to_do(look, panel)
    grid = frame.draw_grid(look, match.history, pressable)
    if look.style == "words":
        now = lines(notices, seats.latest_turns(look, match), to_do)
        cards = frame.draw_hand(look, hand.cards, pressable)
        return paragraphs(now, lines(grid, seats.during_round(look, match), deadline, cards))
    # An empty line keeps the notice's place.
    now = f"{notices}\n{to_do}"
    room, words = _SPARE_LINES + (len(hand.cards) <= _CARDS_IN_A_LINE), lines(deadline, now)
    is_brief = len(match.seats) > room - frame.lines_taken(words)
    listed = seats.in_brief(look, match) if is_brief else seats.during_round(look, match)
    # The hand's size errs on the safe side, since a smaller one loses nothing. The token can wrap its line.
    taken = (
        frame.lines_taken(listed, frame.NARROW_LINE)
        if is_brief
        else len(match.seats) + bool(match.rules.house.token)
    )
    spare = room - frame.lines_taken(words, frame.NARROW_LINE) - taken
    return lines(deadline, listed, grid, now, frame.draw_hand(look, hand.cards, pressable, spare))


def _deadline(look: Look, closes_at: float | None) -> str:
    return look.say("day-deadline", when=countdown(closes_at)) if closes_at else look.say("day-late")


def _what_happened(look: Look, panel: PanelView) -> str | None:
    table, match, hand = panel.table, panel.table.match, panel.hand
    news, lesson = seats.news(look, table), _lesson(look, panel)
    if table.is_repeat and not match.penalties and hand.last_press is None:
        return look.say("repeat-notice")
    deals_alone = match.people == 1 and match.rules.pauses
    is_just_dealt = match.penalties and hand.last_press is None and not deals_alone
    if is_just_dealt and all(each.kind == "took-over" for each in table.news):
        # Someone may have dealt before this player saw the result.
        return lesson or lines(result.of_last_round(look, match, hand.seat), news)
    return news or lesson or (look.say("auto-offer") if panel.offers_auto and not match.penalties else None)


def _what_to_do(look: Look, panel: PanelView) -> str | None:
    match, fitting = panel.table.match, panel.hand.fitting
    if match.seats[panel.hand.seat].away and not match.paused:
        return look.say("you-are-away")
    if not panel.on_turn or match.paused or match.undo_by is not None:
        return seats.waiting(look, match)
    clock = seats.turn_clock(look, match)
    if match.plays_on:
        return dotted(look.say("your-turn-again" if fitting else "your-turn-done"), clock)
    rule = None
    if _is_learning(panel) and not match.history:
        rule = look.say("teach-opening", card=look.cards(fitting))
    elif _is_learning(panel):
        rule = look.say("teach-fitting" if match.rules.house.eight_needs == SEVEN else "teach-six-first")
    if not fitting:
        turn = look.say("your-turn-to-pass")
    elif look.style == "words":
        turn = look.say("your-turn-in-words", cards=look.cards(fitting))
    else:
        turn = look.say("your-turn" if clock or rule else "your-turn-how")
    return lines(rule, dotted(turn, clock))


def _hint(look: Look, hint: Hint) -> str:
    return look.say("hint", move=seats.choice(look, hint.card), purpose=frame.reason(look, hint))


def _knock(look: Look, panel: PanelView) -> str | None:
    return seats.knock(look, panel.table.match) if panel.is_asked_for_a_seat else None


def _played_by_auto(look: Look, panel: PanelView) -> str | None:
    turns = panel.hand.by_auto
    passes = look.say("passes", count=turns.count(None)) if None in turns else None
    return look.say("auto-played", turns=dotted(look.cards(filter(None, turns)), passes)) if turns else None


def _is_learning(panel: PanelView) -> bool:
    hand = panel.hand
    is_early = hand.last_press is None or len(hand.dealt) - len(hand.cards) < CARDS_TO_LEARN
    return panel.first_match and not panel.rounds_played and is_early


def _lesson(look: Look, panel: PanelView) -> str | None:
    """The goal, and from the player's first press the token, where there is one."""
    if not _is_learning(panel):
        return None
    if (token := panel.table.match.rules.house.token) and panel.hand.last_press is not None:
        return look.say("teach-token", count=token)
    return look.say("teach-sevens-goal")


def _after_a_first_round(look: Look, panel: PanelView) -> str | None:
    if not (panel.first_match and panel.rounds_played == 1):
        return None
    auto_starts = panel.auto == "all" and panel.player.auto is None
    return lines(frame.who_wins(look, panel.table), look.say("teach-auto") if auto_starts else None)
