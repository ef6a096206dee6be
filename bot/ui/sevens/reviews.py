"""A scored round afterwards: its page of the score sheet, and a player's review of it."""

from bot.services.sevens.reviews import RoundReview
from bot.services.sevens.views import SheetView
from bot.ui.look import Look
from bot.ui.screen import BLUE, Button, Screen, dotted, lines, paragraphs
from bot.ui.sevens import grid, result, seats, teaching
from bot.ui.sevens.frame import button, footer, press
from engine.sevens.coach import Finding
from engine.sevens.rules import cards_down, playable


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
            result.last_cards(look, match, number, sheet.round.history),
            result.payments(look, match, number, sheet.round.revealed),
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


def review_screen(look: Look, judged: RoundReview, page: int = 0) -> Screen:
    """A page for each choice that cost something, the costliest first."""
    review, title = judged.review, look.say("review-title", number=judged.number)
    by_ai = look.say("review-by-ai", count=judged.by_ai) if judged.by_ai else None
    if not (count := len(review.findings)):
        clean = look.say("review-clean", count=review.choices) if review.choices or not by_ai else None
        return Screen(title, paragraphs(clean, by_ai), colour=BLUE)
    page = min(page, count - 1)
    onward = Button(
        look.say("button-next-choice"), press(judged.table, "review", f"{judged.number}.{(page + 1) % count}")
    )
    return Screen(
        title,
        paragraphs(_finding(look, judged, review.findings[page]), by_ai),
        footer=dotted(
            look.say("page", number=page + 1, count=count) if count > 1 else None, look.say("review-method")
        ),
        colour=BLUE,
        rows=((onward,),) if count > 1 else (),
    )


def _finding(look: Look, judged: RoundReview, finding: Finding) -> str:
    history, better = finding.history, finding.better
    fitting = playable(finding.hand, cards_down(history), judged.table.match.rules.opening_card)
    turn = 1 + sum(seat == judged.seat for seat, _ in history)
    return paragraphs(
        lines(look.say("review-turn", number=turn), grid.draw(look, history, fitting)),
        grid.hand(look, finding.hand, fitting),
        look.say(
            "review-finding",
            played=look.card(finding.played),
            better=look.card(better.card),
            cost=look.decimal(finding.cost),
            reason=teaching.reason(look, better),
        ),
    )
