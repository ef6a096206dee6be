"""How a round or a match of Sevens ended, and what it counted for."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.core.art.charts import MARKS
from bot.core.look import Look
from bot.core.names import plain
from bot.core.screen import dotted, lines, paragraphs
from bot.ledger.days import end_of
from bot.ledger.screens import earned_lines, streak_line, tries_list
from bot.sevens.model import DayView, TableView
from bot.sevens.screens import frame, seats
from engine.cards import Card
from engine.sevens.match.views import MatchView
from engine.sevens.rules import Turn

_LAST_CARDS = 4
_MOST_HANDS_SHOWN = 5
"""A phone has room for no more. At a larger table the others' cards are on the score sheet."""
_LINES_ABOVE_A_CHART = 14
_LINES_ON_A_PANEL = 16


def is_finished(table: TableView) -> bool:
    return table.match.outcome is not None and table.match.outcome.reason == "finished"


def of_round(
    look: Look, match: MatchView, now: str, own: int | None = None, by_auto: str | None = None
) -> str:
    """The round that has just been scored. `now` is what comes next."""
    number, has_room = len(match.penalties), len(match.seats) <= _MOST_HANDS_SHOWN
    revealed = [seat.revealed if has_room or index == own else () for index, seat in enumerate(match.seats)]
    return paragraphs(
        lines(last_cards(look, match, number, match.history), by_auto),
        *frame.in_order(look, payments(look, match, number, revealed), now),
    )


def of_last_round(look: Look, match: MatchView, own: int) -> str:
    """Give the last round in a line, for the panel of the next round."""
    number, paid = len(match.penalties), match.penalties[-1]
    out = paid.index(0) if match.went_out is None else match.went_out
    if out == own and match.seats[own].first_round <= number:
        return look.say("last-round-won", number=number, count=paid[own])
    who = seats.name_in_round(look, match, out, number)
    was_there = match.seats[own].first_round <= number
    return look.say(
        "last-round" if was_there else "last-round-missed", number=number, name=who, count=paid[own]
    )


def last_cards(look: Look, match: MatchView, number: int, history: Sequence[Turn]) -> str:
    """Who went out in that round, and who played the cards before."""
    *before, (out, card) = [
        (seats.name_in_round(look, match, seat, number), look.card(card)) for seat, card in history if card
    ][-_LAST_CARDS:]
    earlier = ", ".join(f"{who}\u00a0{card}" for who, card in before)
    house, token = match.rules.house, None
    if (holder := house.token_holder(history)) is not None:
        token = look.say(
            "token-paid", name=seats.name_in_round(look, match, holder, number), count=house.token
        )
    return lines(
        look.say("went-out-with", name=out, card=card), look.say("cards-before", cards=earlier), token
    )


def payments(look: Look, match: MatchView, number: int, revealed: Sequence[Sequence[Card]]) -> str:
    """What each seat was left with in that round, and its total after it."""

    def entry(index: int) -> str:
        total = sum(row[index] for row in match.penalties[:number])
        score = look.say("seat-score", penalty=match.penalties[number - 1][index], total=total)
        who = f"**{seats.name_in_round(look, match, index, number)}**"
        return lines(dotted(who, score), look.cards(revealed[index]))

    return lines(look.say("cards-left"), *map(entry, range(len(match.seats))))


def for_table(look: Look, table: TableView) -> str:
    """Where a phone lacks room, the last round gives way, then ratings, then stars. Panels have them."""

    def summary(table: TableView) -> str:
        everyone = range(len(table.match.seats))
        return paragraphs(
            lines(_headline(look, table), _standings(look, table, None)),
            lines(_what_it_counted_for(look, table, everyone), _displaced(look, table)),
        )

    rated, has_no_limit = summary(table), look.style == "words" or not table.match.penalties
    for text in (paragraphs(rated, _last_round(look, table)), rated, summary(replace(table, ratings={}))):
        if has_no_limit or frame.lines_taken(text, frame.NARROW_LINE) <= _LINES_ABOVE_A_CHART:
            return text
    return summary(replace(table, ratings={}, stars={}))


def in_brief(look: Look, table: TableView) -> str:
    """Give a day's result for sharing. It shows no card."""
    return lines(
        dotted(seats.full_name(look, table.match, 0), str(table.day)),
        _earned(look, replace(table, outlooks={}), 0),
        _day(look, table, table.attempt) if table.attempt else None,
    )


def for_panel(look: Look, table: TableView, own: int, by_auto: str | None) -> str:
    """The last round gives way where a phone lacks room, since the score sheet has it too."""
    if table.day and table.attempt:
        result = lines(_day(look, table, table.attempt), _skill(look, table), _next_deal(look, table.day))
    else:
        result = paragraphs(
            lines(_headline(look, table), _standings(look, table, own)),
            _skill(look, table) if table.mode.is_private else _what_it_counted_for(look, table, [own]),
        )
    brief = paragraphs(_earned(look, table, own), result, tries_list(look, table.tries, "points"))
    whole = paragraphs(brief, lines(_last_round(look, table), by_auto) if is_finished(table) else None)
    return (
        whole
        if look.style == "words" or frame.lines_taken(whole, frame.NARROW_LINE) <= _LINES_ON_A_PANEL
        else brief
    )


def _earned(look: Look, table: TableView, own: int) -> str | None:
    """A match that was cut short earns nothing, and that need be no fault of the reader's."""
    player = table.match.seats[own].player or 0
    if player not in table.stars or not (is_finished(table) or table.day):
        return None
    return earned_lines(look, table.stars[player], table.outlooks.get(player))


def _skill(look: Look, table: TableView) -> str | None:
    skill = table.skill
    return look.say("skill", good=skill.good, count=skill.choices) if skill and skill.choices > 1 else None


def given_up(look: Look, day: date) -> str:
    return lines(look.say("day-given-up"), _next_deal(look, day))


def _next_deal(look: Look, day: date) -> str:
    return look.say("day-next", time=f"<t:{int(end_of(day))}:t>")


def _day(look: Look, table: TableView, day: DayView) -> str:
    if not is_finished(table):
        return look.say("day-given-up")
    attempt, streak, rank, players = day.result
    return lines(
        look.say("day-total", count=table.match.seats[0].total),
        look.say("day-hard", count=day.hard),
        look.say("day-best", count=day.best),
        look.place_here(rank, players) if rank else None,
        look.say("day-late") if attempt.status == "closed" else streak_line(look, streak),
    )


def _last_round(look: Look, table: TableView) -> str | None:
    match = table.match
    if not is_finished(table):
        return None
    paid = (
        f"{seats.name(look, match, seat)}\u00a0{cost}"
        for seat, cost in enumerate(match.penalties[-1])
        if cost
    )
    return lines(
        last_cards(look, match, len(match.penalties), match.history), look.say("paid", seats=", ".join(paid))
    )


def _headline(look: Look, table: TableView) -> str:
    match, outcome = table.match, table.match.outcome
    assert outcome
    if outcome.by is not None:
        return look.say("ended-by", name=seats.name(look, match, outcome.by))
    if outcome.reason != "finished":
        return look.say(f"ended-{outcome.reason}")
    lowest = {
        index: seats.name(look, match, index) for index, seat in enumerate(match.seats) if seat.place == 1
    }
    if winners := [name for index, name in lowest.items() if match.seats[index].has_won]:
        return look.say(table.mode.won, names=", ".join(winners), count=len(winners))
    return look.say("match-no-win", names=", ".join(lowest.values()))


def _standings(look: Look, table: TableView, own: int | None) -> str | None:
    """The places, once a round is scored. On the public table they are the chart's legend."""
    match = table.match

    def line(index: int) -> str:
        seat = match.seats[index]
        who = f"**#{seat.place}** {seats.name(look, match, index)}"
        mark = f"{MARKS[index]} " if own is None else ""
        rating = _rating(look, table, index) if own in (None, index) else None
        absent = look.say("tag-absent") if seat.verdict == "forfeited" else None
        earned = table.stars.get(seat.player or 0) if own is None else None
        stars = look.stars(earned.stars) if earned and earned.stars else None
        points = look.say("points", count=seat.total)
        if stars and rating:
            # A phone's line has no room for both.
            return lines(dotted(mark + who, points, stars), f"-# {rating}")
        return dotted(mark + who, points, stars, rating, absent)

    order = sorted(range(len(match.seats)), key=lambda index: match.seats[index].place)
    return lines(*map(line, order)) if match.penalties else None


def _what_it_counted_for(look: Look, table: TableView, told_of: Sequence[int]) -> str:
    """A line for each person for whom the match was different, and one for the others."""
    match, outcome = table.match, table.match.outcome
    assert outcome

    def exception(index: int) -> str | None:
        seat = match.seats[index]
        if seat.verdict in (None, match.verdict):
            return None
        has_stalled = index == outcome.staller or (outcome.reason == "lapsed" and not seat.level)
        why = "stalled" if seat.verdict == "walked-out" and has_stalled else seat.verdict
        words = look.say(f"counts-{why}", name=seats.name(look, match, index))
        return dotted(words, None if match.penalties else _rating(look, table, index))

    exceptions = lines(*map(exception, told_of))
    is_expected = match.verdict != "unrated"
    whole = look.say(f"counts-{match.verdict}", channel=_night_channel(table)) if is_expected else None
    is_for_someone = not exceptions or any(match.seats[index].verdict == match.verdict for index in told_of)
    return lines(whole if is_for_someone else None, exceptions)


def _night_channel(table: TableView) -> str:
    return f"<#{table.at_night.channel_id}>" if table.at_night else ""


def _displaced(look: Look, table: TableView) -> str:
    def line(player: int | None, name: str) -> str:
        words = look.say("counts-walked-out", name=plain(name, seats.SHORT_NAME))
        return dotted(words, _rating_of(look, table, player))

    return lines(*(line(each.player, each.name) for each in table.match.displaced if table.match.rules.rated))


def _rating(look: Look, table: TableView, index: int) -> str | None:
    seat = table.match.seats[index]
    return None if seat.verdict == "took-over" else _rating_of(look, table, seat.player)


def _rating_of(look: Look, table: TableView, player: int | None) -> str | None:
    if not (change := table.ratings.get(player or 0)):
        return None
    before, after = change
    return look.say("rating-change", rating=str(after), change=f"{after - before:+}")
