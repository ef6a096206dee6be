"""One player's private Sevens panel, and their review of a round."""

from bot.services.app import Press
from bot.services.sevens.coaching import RoundReview
from bot.services.sevens.views import PanelView
from bot.ui import grid, result, seats
from bot.ui.look import Look, countdown
from bot.ui.screen import BLUE, GREY, Button, Screen, Tone, dotted, in_rows, lines, paragraphs
from bot.ui.table import button, closed, footer, review_button, title, vote_buttons
from engine.sevens.coach import Finding, Hint


def panel_screen(
    look: Look, panel: PanelView, hint: Hint | None = None, trouble: str | None = None
) -> Screen:
    """`trouble` says why the public table is not being kept up to date."""
    table = panel.table
    refresh = button(look, table, "refresh")
    rows: tuple[tuple[Button, ...], ...]
    if table.match.stage == "playing":
        text, rows = _round(look, panel, hint), _keypad(look, panel, refresh)
    elif table.match.stage == "lobby":
        text, rows = look.say("panel-lobby"), ((refresh,),)
    elif table.match.stage == "closed":
        text, rows = closed(look, table), ()
    elif table.match.stage == "scored":
        text = paragraphs(seats.after_round(look, table), seats.waiting(look, table))
        rows = ((button(look, table, "next", Tone.GREEN), *review_button(look, table), refresh),)
    else:
        text = result.in_words(look, table)
        rows = ((button(look, table, "rematch", Tone.GREEN), *review_button(look, table), refresh),)
    return Screen(
        title(look, table),
        paragraphs(text, trouble),
        footer=footer(look, table),
        colour=BLUE if panel.on_turn else GREY,
        rows=rows,
    )


def review_screen(look: Look, judged: RoundReview) -> Screen:
    def entry(finding: Finding) -> str:
        return look.say(
            "review-finding" if finding.clear else "review-noise",
            turn=finding.turn // 4 + 1,
            played=look.card(finding.played),
            better=look.card(finding.better),
            cost=look.decimal(finding.cost),
            margin=look.decimal(finding.margin),
        )

    review, number = judged.review, judged.number
    by_ai = look.say("review-by-ai", count=judged.by_ai) if judged.by_ai else None
    clean = look.say("review-clean", count=review.choices) if review.choices or not by_ai else None
    text = paragraphs(paragraphs(*map(entry, review.findings)) or clean, by_ai)
    return Screen(
        look.say("review-title", number=number), text, footer=look.say("review-method"), colour=BLUE
    )


def _round(look: Look, panel: PanelView, hint: Hint | None) -> str:
    table = panel.table
    since = panel.hand.last_choice or 0
    is_learning = panel.first_match and not table.match.penalties and panel.on_turn and panel.hand.fitting
    return paragraphs(
        grid.draw(look, table.match.history, since, panel.hand.fitting),
        seats.during_round(look, table, since),
        lines(
            seats.news(look, table),
            seats.waiting(look, table) or _whose_turn(look, panel),
            _hint(look, hint) if hint else None,
            look.say("panel-first-game") if is_learning and not hint else None,
            _hand(look, panel),
        ),
    )


def _hand(look: Look, panel: PanelView) -> str:
    """Repeats the buttons, because a phone can draw ♠ and ♣ on a disabled one as black on black."""
    if faces := look.faces:
        return "".join(faces[card + "p" * (card in panel.hand.fitting)] for card in panel.hand.cards)
    cards = look.cards(panel.hand.cards)
    return look.say("hand-in-words", cards=cards) if look.style == "words" else cards


def _whose_turn(look: Look, panel: PanelView) -> str:
    table = panel.table
    clock = (
        look.say("turn-clock", when=countdown(table.match.deadline or 0))
        if table.match.wait == "turn"
        else None
    )
    if table.match.seats[panel.hand.seat].away:
        return look.say("you-are-away")
    if not panel.on_turn:
        return dotted(look.say("turn-of", name=seats.name(look, table, table.match.turn or 0)), clock)
    if not panel.hand.fitting:
        return dotted(look.say("your-turn-to-pass"), clock)
    if look.faces:
        return dotted(look.say("your-turn"), clock)
    if look.style == "words":
        return dotted(look.say("your-turn-in-words", cards=look.cards(panel.hand.fitting)), clock)
    return dotted(look.say("your-turn-in-text"), clock)


def _hint(look: Look, hint: Hint) -> str:
    reason = look.say(f"reason-{hint.reason}", other=look.card(hint.other), count=hint.count)
    return look.say("hint", move=look.card(hint.card), purpose=reason)


def _keypad(look: Look, panel: PanelView, refresh: Button) -> tuple[tuple[Button, ...], ...]:
    table = panel.table

    def card_button(place: int) -> Button:
        card = panel.hand.cards[place]
        can_play = panel.on_turn and card in panel.hand.fitting
        press = Press("sv", table.id, table.match.step, "play", str(place))
        return Button(look.card_label(card), press, Tone.GREEN if can_play else Tone.GREY, can_play)

    must_pass = panel.on_turn and not panel.hand.fitting
    steering = (
        button(look, table, "pass", Tone.BLUE if must_pass else Tone.GREY, enabled=must_pass),
        button(look, table, "undo", enabled=panel.hand.can_undo),
        button(look, table, "hint", enabled=panel.on_turn and not must_pass),
        refresh,
    )
    # Anyone may deal the next round, so the last one's review stays within reach for the first turns.
    review = review_button(look, table) if len(table.match.history) < 2 * table.match.rules.seats else ()
    extras = (*(vote_buttons(look, table) if panel.hand.seat in table.match.undo_voters else ()), *review)
    # Five can wrap on a phone, so they are used only when four would need a sixth row.
    width = 5 if extras and len(panel.hand.cards) > 12 else 4
    hand = in_rows([card_button(place) for place in range(len(panel.hand.cards))], width)
    return (*hand, steering, extras) if extras else (*hand, steering)
