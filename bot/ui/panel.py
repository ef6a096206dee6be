"""One player's private Sevens panel, and their review of a round."""

from bot.services.app import Press
from bot.services.sevens.views import PanelView
from bot.ui import grid, seats
from bot.ui.look import Look, countdown
from bot.ui.screen import BLUE, GREY, Button, Screen, Tone, dotted, in_rows, lines, paragraphs
from bot.ui.table import button, event, footer, outcome, review_button, title, vote_buttons
from engine.sevens.coach import Finding, Hint, Review
from engine.sevens.rules import SEATS


def panel_screen(
    look: Look, panel: PanelView, hint: Hint | None = None, trouble: str | None = None
) -> Screen:
    """`trouble` says why the public table is not being kept up to date."""
    table = panel.table
    refresh = button(look, table, "refresh")
    rows: tuple[tuple[Button, ...], ...]
    if table.phase == "playing":
        text, rows = _round(look, panel, hint), _keypad(look, panel, refresh)
    elif table.phase == "lobby":
        text, rows = look.say("panel-lobby"), ((refresh,),)
    elif table.phase == "closed":
        text, rows = look.say(table.event or "lobby-closed"), ()
    elif table.phase == "scored":
        text = paragraphs(seats.after_round(look, table), seats.waiting(look, table))
        rows = ((button(look, table, "next", Tone.GREEN), *review_button(look, table), refresh),)
    else:
        last_round = seats.after_round(look, table) if table.phase == "finished" else None
        text = paragraphs(last_round, lines(outcome(look, table), seats.standings(look, table)))
        rows = ((button(look, table, "rematch", Tone.GREEN), *review_button(look, table), refresh),)
    return Screen(
        title(look, table),
        paragraphs(text, trouble),
        footer=footer(look, table),
        colour=BLUE if panel.on_turn else GREY,
        rows=rows,
    )


def review_screen(look: Look, review: Review, number: int) -> Screen:
    def entry(finding: Finding) -> str:
        return look.say(
            "review-finding" if finding.clear else "review-noise",
            turn=finding.turn // SEATS + 1,
            played=look.card(finding.played),
            better=look.card(finding.better),
            cost=look.decimal(finding.cost),
            margin=look.decimal(finding.margin),
        )

    text = paragraphs(*map(entry, review.findings)) or look.say("review-clean", count=review.choices)
    return Screen(
        look.say("review-title", number=number), text, footer=look.say("review-method"), colour=BLUE
    )


def _round(look: Look, panel: PanelView, hint: Hint | None) -> str:
    table = panel.table
    own_turns = [index for index, (seat, _) in enumerate(table.history) if seat == panel.seat]
    since = min(table.news_from, own_turns[-1] + 1 if own_turns else 0)
    is_learning = panel.first_match and not table.penalties and panel.on_turn and panel.fitting
    return paragraphs(
        grid.draw(look, table.history, since, panel.fitting),
        seats.during_round(look, table, since),
        lines(
            event(look, table),
            seats.waiting(look, table) or _whose_turn(look, panel),
            _hint(look, hint) if hint else None,
            look.say("panel-first-game") if is_learning and not hint else None,
            _hand(look, panel),
        ),
    )


def _hand(look: Look, panel: PanelView) -> str:
    """Repeats the buttons, because a phone can draw ♠ and ♣ on a disabled one as black on black."""
    if faces := look.faces:
        return "".join(faces[card + "p" * (card in panel.fitting)] for card in panel.hand)
    cards = look.cards(panel.hand)
    return look.say("hand-in-words", cards=cards) if look.style == "words" else cards


def _whose_turn(look: Look, panel: PanelView) -> str:
    table = panel.table
    clock = look.say("turn-clock", when=countdown(table.deadline)) if table.deadline else None
    if table.seats[panel.seat].away:
        return look.say("you-are-away")
    if not panel.on_turn:
        return dotted(look.say("turn-of", name=seats.name(look, table, table.turn or 0)), clock)
    if not panel.fitting:
        return dotted(look.say("your-turn-to-pass"), clock)
    if look.faces:
        return dotted(look.say("your-turn"), clock)
    if look.style == "words":
        return dotted(look.say("your-turn-in-words", cards=look.cards(panel.fitting)), clock)
    return dotted(look.say("your-turn-in-text"), clock)


def _hint(look: Look, hint: Hint) -> str:
    reason = look.say(f"reason-{hint.reason}", other=look.card(hint.other), count=hint.count)
    return look.say("hint", move=look.card(hint.card), purpose=reason)


def _keypad(look: Look, panel: PanelView, refresh: Button) -> tuple[tuple[Button, ...], ...]:
    table = panel.table

    def card_button(place: int) -> Button:
        card = panel.hand[place]
        can_play = panel.on_turn and card in panel.fitting
        press = Press("sv", table.id, table.step, "play", str(place))
        return Button(look.card_label(card), press, Tone.GREEN if can_play else Tone.GREY, can_play)

    must_pass = panel.on_turn and not panel.fitting
    steering = (
        button(look, table, "pass", Tone.BLUE if must_pass else Tone.GREY, enabled=must_pass),
        button(look, table, "undo", enabled=panel.can_undo),
        button(look, table, "hint", enabled=panel.on_turn and not must_pass),
        refresh,
    )
    # Anyone may deal the next round, so the last one's review stays within reach for the first turns.
    review = review_button(look, table) if len(table.history) < 2 * SEATS else ()
    extras = (*(vote_buttons(look, table) if panel.seat in table.undo_voters else ()), *review)
    # Five can wrap on a phone, so they are used only when four would need a sixth row.
    width = 5 if extras and len(panel.hand) > 12 else 4
    hand = in_rows([card_button(place) for place in range(len(panel.hand))], width)
    return (*hand, steering, extras) if extras else (*hand, steering)
