"""The public Sevens table. It is drawn from a view that has no hands in it."""

from functools import partial
from itertools import accumulate

from bot.core.art.charts import line_chart
from bot.core.controls import without_idle
from bot.core.look import Look, countdown, span
from bot.core.model import Invitee
from bot.core.names import WIDEST_NAME, trimmed
from bot.core.screen import GOLD, GREY, Button, Call, Screen, Tone, dotted, in_rows, lines, paragraphs
from bot.ledger.challenges import Tries
from bot.ledger.screens import challenge_screen
from bot.sevens.model import BUTTONS, TableView
from bot.sevens.screens import frame, questions, result, seats
from bot.sevens.screens.frame import (
    button,
    closed,
    daily_button,
    footer,
    knock_answers,
    looking_back,
    playing_again,
    press,
    table_name,
    title,
)
from engine.sevens.match.seating import HOST_ONLY_SECONDS

_LOBBY_NAME = 22
_ROUNDS_TOLD, _LONGEST_PICTURE_TEXT = 12, 1024
MOST_PICKED = 10
"""A phone has room for two in a row."""


def table_screen(look: Look, table: TableView) -> Screen:
    match table.match.phase:
        case "lobby":
            return _lobby(look, table)
        case "closed":
            return Screen(text=closed(look, table))
        case "playing":
            return _round(look, table)
        case "scored":
            return _scores(look, table)
    return _match_end(look, table)


def which_table(look: Look, tables: list[TableView], action: str, heading: str = "which-table") -> Screen:
    tables = tables if action == "end" else tables[:MOST_PICKED]
    buttons = [Button(table_name(look, table), press(table, f"pick-{action}")) for table in tables]
    rest = look.say("more-tables") if len(tables) > MOST_PICKED and action == "end" else None
    text = paragraphs(lines(*(questions.summary(look, table) for table in tables)), rest)
    return Screen(look.say(heading), text, rows=in_rows(buttons[:MOST_PICKED], 2))


def ping_screen(look: Look, table: TableView, *players: int, has_started: bool = False) -> Screen:
    match, who = table.match, " ".join(f"<@{player}>" for player in players)
    if match.phase == "lobby":
        text = look.say("ping-joined", who=who, name=seats.name(look, match, len(match.seats) - 1))
    elif has_started:
        text = look.say("ping-started", who=who)
    else:
        text = dotted(look.say("ping", who=who), seats.turn_clock(look, match))
    return Screen(text=text, rows=((button(look, table, "hand", Tone.BLUE),),))


def call(look: Look, table: TableView, invitees: tuple[Invitee, ...]) -> Call:
    who, host = " ".join(each.mention for each in invitees), seats.name(look, table.match, 0)
    return Call(
        look.say("call-invited" if table.is_invitation else "call-rematch", who=who, name=host), invitees
    )


def shared_result(look: Look, table: TableView) -> Screen:
    """A day's result, with the way to one's own attempt."""
    colour = GOLD if result.is_finished(table) else GREY
    return Screen(
        look.say(table.mode.name), result.in_brief(look, table), colour=colour, rows=((daily_button(look),),)
    )


def cards_challenge(look: Look, origin: int, level: str | None, tries: Tries) -> Screen:
    """Without a level, no table with its cards is left."""
    if level is None:
        return Screen(look.say("challenge"), look.say("challenge-gone"), colour=GREY)
    try_cards = Button(look.say("button-try-cards"), BUTTONS.press(origin, 0, "try"), Tone.BLUE)
    heading = dotted(look.say("challenge"), look.say(f"level-{level}"))
    return challenge_screen(look, heading, tries, "points", try_cards)


def _stakes(look: Look, table: TableView) -> str | None:
    rules = table.match.rules
    if rules.rounds:
        return look.say("lobby-rounds", count=rules.rounds)
    return look.say("lobby-rated") if rules.rated else None


def _lobby(look: Look, table: TableView) -> Screen:
    match = table.match
    people = [
        dotted(seats.name(look, match, index, _LOBBY_NAME), look.say("tag-host") if seat.is_host else None)
        for index, seat in enumerate(match.seats)
    ]
    free = [look.say("free-seat")] * (match.rules.seats - len(people))
    listed = lines(*(f"**{number}** {seat}" for number, seat in enumerate(people + free, 1)))
    now = lines(
        seats.waiting(look, match),
        look.say("lobby-anyone-starts", minutes=HOST_ONLY_SECONDS // 60) if len(people) > 1 else None,
        seats.knock(look, match),
    )
    text = paragraphs(
        *frame.in_order(look, listed, now),
        lines(
            frame.house_line(look, match.rules.house_rules),
            look.say("lobby-clock", span=span(look, match.turn_seconds))
            if match.turn_seconds
            else look.say("lobby-no-clock"),
            _stakes(look, table),
            look.say("lobby-closes", when=countdown(match.deadline or 0)),
        ),
    )
    row = (
        button(look, table, "join", Tone.BLUE, enabled=match.has_room),
        button(look, table, "leave"),
        button(look, table, "start", Tone.GREEN),
    )
    rows = _rows(look, table, (button(look, table, "ask-remove"),) * (len(people) > 1), row)
    return Screen(
        title(look, table), text, footer=footer(look, table), rows=rows, keeps_call=table.has_called
    )


def _round(look: Look, table: TableView) -> Screen:
    match = table.match
    position = paragraphs(frame.draw_grid(look, match.history), seats.during_round(look, match))
    now = paragraphs(
        lines(seats.latest_turns(look, match) if look.style == "words" else None, _notice(look, table)),
        look.say("table-first-game") if table.has_newcomer else None,
    )
    text = paragraphs(*frame.in_order(look, position, now))
    is_voting = match.undo_by is not None
    votes = (button(look, table, "agree", Tone.GREEN), button(look, table, "refuse")) if is_voting else ()
    scores = looking_back(look, table)[:1]
    rows = _rows(
        look, table, (button(look, table, "hand", Tone.BLUE), *votes), (*scores, *_join(look, table))
    )
    return Screen(title(look, table), text, footer=footer(look, table), rows=rows)


def _scores(look: Look, table: TableView) -> Screen:
    text = result.of_round(look, table.match, _notice(look, table))
    going_on = (button(look, table, "hand"), button(look, table, "next", Tone.GREEN))
    rows = _rows(look, table, going_on, (*looking_back(look, table), *_join(look, table)))
    return Screen(title(look, table), text, footer=footer(look, table), rows=rows)


def _notice(look: Look, table: TableView) -> str:
    match = table.match
    notice = seats.knock(look, match) or seats.news(look, table)
    return lines(seats.arrivals(look, match), notice, seats.waiting(look, match))


def _join(look: Look, table: TableView) -> tuple[Button, ...]:
    """A latecomer's `Join`, where there is an AI's seat and anyone else can see the table."""
    return (button(look, table, "join"),) if table.match.has_room and table.place.guild_id else ()


def _rows(look: Look, table: TableView, *rows: tuple[Button, ...]) -> tuple[tuple[Button, ...], ...]:
    """The host's answers stand on top, since a message grows upwards from the bottom of a channel."""
    return without_idle(look, knock_answers(look, table), *rows)


def _match_end(look: Look, table: TableView) -> Screen:
    match, heading = table.match, look.say("totals-chart")
    series = [list(accumulate(column, initial=0)) for column in zip(*match.penalties, strict=True)]
    chart = partial(
        line_chart, series, title=heading, x_label=look.say("rounds-axis"), limit=match.rules.target
    )
    again, back = playing_again(look, table), looking_back(look, table)
    return Screen(
        title(look, table),
        result.for_table(look, table),
        footer=footer(look, table),
        colour=GOLD if result.is_finished(table) else GREY,
        rows=_rows(look, table, again, back) if table.at_night else ((*back, *again),),
        picture=chart if series else None,
        picture_text=_chart_text(look, table, series),
    )


def _chart_text(look: Look, table: TableView, series: list[list[int]]) -> str:
    """The chart's figures. Discord has room for only the last rounds of a long match."""
    first, said = max(1, len(table.match.penalties) + 1 - _ROUNDS_TOLD), []
    for index, totals in enumerate(series):
        person = table.match.seats[index].name
        who = (
            trimmed(person, WIDEST_NAME) if person else seats.name(look, table.match, index).replace("`", "")
        )
        said.append(f"{who}: {', '.join(map(str, totals[first:]))}.")
    return look.say("totals-chart-text", number=first, totals=" ".join(said))[:_LONGEST_PICTURE_TEXT]
