"""A scored round afterwards: its page of the score sheet, and a player's review of it."""

from bot.core.controls import pager
from bot.core.look import Look
from bot.core.presses import Press
from bot.core.screen import BLUE, Button, Screen, dotted, lines, paragraphs
from bot.sevens.model import SheetView
from bot.sevens.screens import frame, result, seats
from bot.sevens.screens.frame import button, footer, press
from bot.sevens.service.reviews import BestStep, RoundReview
from engine.sevens.coach import Finding
from engine.sevens.rules import cards_down


def sheet_screen(look: Look, sheet: SheetView) -> Screen:
    table, match, number = sheet.table, sheet.table.match, sheet.number

    def all_rounds(index: int) -> str:
        each = " + ".join(str(row[index]) for row in match.penalties)
        first, now = seats.name_in_round(look, match, index, 1), seats.name(look, match, index)
        who = now if first == now else look.say("seat-then", before=first, name=now)
        return dotted(who, f"{each} = **{match.seats[index].total}**")

    has_several = len(match.penalties) > 1
    text = paragraphs(
        lines(
            result.last_cards(look, match, number, sheet.round.history),
            result.payments(look, match, number, sheet.round.revealed),
        ),
        lines(look.say("all-rounds"), *map(all_rounds, range(len(match.seats)))) if has_several else None,
    )
    rounds = range(1, len(match.penalties) + 1)
    pages = pager(look, number, rounds, lambda way, to: press(table, f"scores-{way}", str(to))) * has_several
    review = (button(look, table, "review", argument=str(number)),) if sheet.may_review else ()
    return Screen(
        look.say("sheet-title", number=number, count=match.rules.rounds or len(match.penalties)),
        text,
        footer=footer(look, table),
        colour=BLUE,
        rows=tuple(filter(None, (pages, review))),
    )


def review_screen(look: Look, judged: RoundReview, page: int = 0) -> Screen:
    """A page for each choice that cost something, the costliest first."""
    review, title = judged.review, look.say("review-title", number=judged.number)
    by_ai = look.say("review-by-ai", count=judged.by_ai) if judged.by_ai else None
    best = ((button(look, judged.table, "best"),),) if judged.table.day else ()
    if not (count := len(review.findings)):
        clean = look.say("review-clean", count=review.choices) if review.choices or not by_ai else None
        return Screen(title, paragraphs(clean, by_ai), colour=BLUE, rows=best)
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
        rows=(*best, (onward,)) if count > 1 else best,
    )


def best_screen(look: Look, step: BestStep) -> Screen:
    def turn(way: str, to: int) -> Press:
        return press(step.table, "best" if way == "next" else "best-back", str(to))

    green = [step.card] if step.card else []
    words = (
        look.say("best-card", card=look.card(step.card))
        if step.card
        else look.say("best-end", count=step.penalty)
    )
    return Screen(
        look.say("best-title", number=step.round),
        paragraphs(
            frame.draw_grid(look, step.history, green), frame.draw_hand(look, step.hand, green), words
        ),
        footer=dotted(look.say("page", number=step.index + 1, count=step.count), look.say("best-method")),
        colour=BLUE,
        rows=(pager(look, step.index, range(step.count), turn),),
    )


def _finding(look: Look, judged: RoundReview, finding: Finding) -> str:
    history, better = finding.history, finding.better
    fitting = judged.table.match.rules.house.playable(finding.hand, cards_down(history))
    turn = 1 + sum(seat == judged.seat for seat, _ in history)
    return paragraphs(
        lines(look.say("review-turn", number=turn), frame.draw_grid(look, history, fitting)),
        frame.draw_hand(look, finding.hand, fitting),
        look.say(
            "review-finding",
            played=seats.choice(look, finding.played),
            better=seats.choice(look, better.card),
            cost=look.decimal(finding.cost),
            reason=frame.reason(look, better),
        ),
    )
