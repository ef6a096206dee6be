"""A scored round afterwards: its page of the score sheet, and a player's review of it."""

from bot.services.sevens.reviews import RoundReview
from bot.services.sevens.views import SheetView
from bot.ui.look import Look
from bot.ui.screen import BLUE, Button, Screen, dotted, lines, paragraphs
from bot.ui.sevens import seats
from bot.ui.sevens.frame import button, footer, press
from engine.sevens.coach import Finding

_SMALLEST_MARGIN = 0.1
"""A smaller one would be shown as ±0.0."""


def sheet_screen(look: Look, sheet: SheetView) -> Screen:
    table, match, number = sheet.table, sheet.table.match, sheet.number

    def all_rounds(index: int) -> str:
        each = " + ".join(str(row[index]) for row in match.penalties)
        first, now = seats.name_in_round(look, match, index, 1), seats.name(look, match, index)
        who = now if first == now else look.say("seat-then", before=first, name=now)
        return dotted(who, f"{each} = **{match.seats[index].total}**")

    def turn(label: str, to: int) -> Button:
        its_press = press(table, f"scores-{label}", str(to))
        return Button(look.say(label), its_press, enabled=1 <= to <= len(match.penalties))

    has_several = len(match.penalties) > 1
    text = paragraphs(
        lines(
            seats.last_cards(look, sheet.round.history, len(match.seats)),
            seats.after_round(look, match, number, sheet.round.revealed),
        ),
        lines(look.say("all-rounds"), *map(all_rounds, range(len(match.seats)))) if has_several else None,
    )
    pages = (turn("previous", number - 1), turn("next", number + 1)) if has_several else ()
    review = (button(look, table, "review", argument=str(number)),) if sheet.may_review else ()
    return Screen(
        look.say("sheet-title", number=number, count=len(match.penalties)),
        text,
        footer=footer(look, table),
        colour=BLUE,
        rows=tuple(filter(None, (pages, review))),
    )


def review_screen(look: Look, judged: RoundReview) -> Screen:
    def entry(finding: Finding) -> str:
        return look.say(
            "review-finding" if finding.clear else "review-noise",
            played=look.card(finding.played),
            better=look.card(finding.better),
            cost=look.decimal(finding.cost),
            margin=look.decimal(max(finding.margin, _SMALLEST_MARGIN)),
        )

    review = judged.review
    by_ai = look.say("review-by-ai", count=judged.by_ai) if judged.by_ai else None
    clean = look.say("review-clean", count=review.choices) if review.choices or not by_ai else None
    return Screen(
        look.say("review-title", number=judged.number),
        paragraphs(paragraphs(*map(entry, review.findings)) or clean, by_ai),
        footer=look.say("review-method"),
        colour=BLUE,
    )
