"""The pages that open in a panel's place: the rules, the score sheet, a review and the best line."""

from bot.core.controls import pager, without_idle
from bot.core.look import Look
from bot.core.presses import Press
from bot.core.screen import BLUE, Button, Screen, dotted, lines, paragraphs
from bot.sevens.model import SheetView, TableView
from bot.sevens.screens import frame, result, seats
from bot.sevens.screens.frame import button, footer, press
from bot.sevens.service.reviews import BestStep, RoundReview
from engine.sevens.coach import Finding
from engine.sevens.rules import cards_down


def rules_screen(look: Look, table: TableView) -> Screen:
    rules = table.match.rules
    name = look.say("sevens" if rules.is_standard else f"house-{rules.house_rules}")
    play = lines(
        look.say("goal-and-opening", card=look.card(rules.house.opening_card)),
        look.say(f"house-rules-{rules.house_rules}"),
    )
    return Screen(
        dotted(name, look.say("button-rules")), paragraphs(play, frame.who_wins(look, table)), colour=BLUE
    )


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
        rows=without_idle(look, pages, review),
    )


def review_screen(look: Look, judged: RoundReview, page: int = 0) -> Screen:
    """A page for each choice that cost something, the costliest first."""
    table, number, review = judged.table, judged.number, judged.review
    title, count = look.say("review-title", number=number), len(review.findings)
    outcome = look.say("review-outcome", count=table.match.penalties[number - 1][judged.seat])
    by_ai = look.say("review-by-ai", count=judged.by_ai) if judged.by_ai else None
    theirs = range(table.match.seats[judged.seat].first_round, len(table.match.penalties) + 1)
    rounds = _other_rounds(look, table, "review", number, theirs)
    best = (
        (button(look, table, "best", argument=str(number)),) if table.day and not table.match.is_open else ()
    )
    if not count:
        clean = look.say("review-clean", count=review.choices) if review.choices or not by_ai else None
        return Screen(title, lines(outcome, clean, by_ai), colour=BLUE, rows=without_idle(look, rounds, best))
    page = min(page, count - 1)
    skill = look.say("skill", good=review.good, count=review.choices) if review.choices > 1 else None
    onward = Button(look.say("button-next-choice"), press(table, "review", f"{number}.{(page + 1) % count}"))
    return Screen(
        title,
        paragraphs(lines(outcome, skill, by_ai), _finding(look, judged, review.findings[page])),
        footer=dotted(
            look.say("page", number=page + 1, count=count) if count > 1 else None, look.say("review-method")
        ),
        colour=BLUE,
        rows=without_idle(look, rounds, (*best, *[onward] * (count > 1))),
    )


def best_screen(look: Look, step: BestStep) -> Screen:
    def turn(way: str, to: int) -> Press:
        return press(step.table, "best" if way == "next" else "best-back", f"{step.round}.{to}")

    marked = [step.card] if step.card else []
    position = paragraphs(
        frame.draw_grid(look, step.history, marked), frame.draw_hand(look, step.hand, marked)
    )
    words = (
        look.say("best-card", card=look.card(step.card))
        if step.card
        else look.say("best-end", count=step.penalty)
    )
    rounds = _other_rounds(
        look, step.table, "best", step.round, range(1, (step.table.match.rules.rounds or 0) + 1)
    )
    return Screen(
        look.say("best-title", number=step.round),
        paragraphs(*frame.in_order(look, position, words)),
        footer=dotted(look.say("page", number=step.index + 1, count=step.count), look.say("best-method")),
        colour=BLUE,
        rows=without_idle(look, rounds, pager(look, step.index, range(step.count), turn)),
    )


def _other_rounds(
    look: Look, table: TableView, action: str, number: int, rounds: range
) -> tuple[Button, ...]:
    """The two that are nearest, which in a match of three are all the others."""
    nearest = sorted(sorted(rounds, key=lambda each: abs(each - number))[1:3])
    return tuple(
        Button(look.say("button-round", number=each), press(table, action, str(each))) for each in nearest
    )


def _finding(look: Look, judged: RoundReview, finding: Finding) -> str:
    history, better = finding.history, finding.better
    fitting = judged.table.match.rules.house.playable(finding.hand, cards_down(history))
    turn = 1 + sum(seat == judged.seat for seat, _ in history)
    position = lines(frame.draw_grid(look, history, fitting), frame.draw_hand(look, finding.hand, fitting))
    verdict = look.say(
        "review-finding",
        played=seats.choice(look, finding.played),
        better=seats.choice(look, better.card),
        cost=look.decimal(finding.cost),
        reason=frame.reason(look, better),
    )
    return lines(look.say("review-turn", number=turn), *frame.in_order(look, position, verdict))
