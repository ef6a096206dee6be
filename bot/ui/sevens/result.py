"""How a Sevens match ended, and what it counted for."""

from collections.abc import Iterable

from bot.services.sevens.views import TableView
from bot.ui.art.charts import MARKS
from bot.ui.look import Look
from bot.ui.names import plain
from bot.ui.screen import dotted, lines, paragraphs
from bot.ui.sevens import seats


def is_finished(table: TableView) -> bool:
    return table.match.outcome is not None and table.match.outcome.reason == "finished"


def for_table(look: Look, table: TableView) -> str:
    return paragraphs(
        seats.round_just_scored(look, table.match) if is_finished(table) else None,
        lines(_headline(look, table), _standings(look, table, None)),
        lines(_what_it_counted_for(look, table, range(len(table.match.seats))), _displaced(look, table)),
    )


def for_panel(look: Look, table: TableView, own: int) -> str:
    """The others' ratings and cards are on the table and the score sheet."""
    match = table.match
    return paragraphs(
        seats.last_cards(look, match.history, len(match.seats)) if is_finished(table) else None,
        lines(_headline(look, table), _standings(look, table, own)),
        _what_it_counted_for(look, table, [own]),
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
        return look.say("match-won", names=", ".join(winners), count=len(winners))
    return look.say("match-no-win", names=", ".join(lowest.values()))


def _standings(look: Look, table: TableView, own: int | None) -> str | None:
    """The places, once a round is scored. On the public table they are the chart's legend."""
    match = table.match

    def line(index: int) -> str:
        seat = match.seats[index]
        who = f"**#{seat.place}** {seats.name(look, match, index)}"
        mark = f"{MARKS[index]} " if own is None else ""
        rating = _rating(look, table, index) if own in (None, index) else None
        return dotted(mark + who, look.say("points", count=seat.total), rating)

    order = sorted(range(len(match.seats)), key=lambda index: match.seats[index].place)
    return lines(*map(line, order)) if match.penalties else None


def _what_it_counted_for(look: Look, table: TableView, told_of: Iterable[int]) -> str:
    """A line for the match, and one for each person for whom it was different."""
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

    whole = look.say(f"counts-{match.verdict}", target=match.rules.ai_target, channel=_night_channel(table))
    return lines(whole, *map(exception, told_of))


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
