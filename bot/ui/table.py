"""The public Sevens table. It is drawn from a view that has no hands in it."""

from functools import partial
from itertools import accumulate

from bot.services.app import Press
from bot.services.sevens.views import TableView
from bot.ui import grid, result, seats
from bot.ui.art.charts import line_chart
from bot.ui.look import Look, countdown
from bot.ui.screen import GOLD, GREY, Button, Screen, Tone, dotted, in_rows, lines, paragraphs


def table_screen(look: Look, table: TableView) -> Screen:
    match table.match.stage:
        case "lobby":
            return _lobby(look, table)
        case "closed":
            return Screen(title(look, table), closed(look, table), colour=GREY)
        case "playing":
            return _round(look, table)
        case "scored":
            return _scores(look, table)
    return _match_end(look, table)


def which_table(look: Look, tables: list[TableView], action: str, heading: str = "which-table") -> Screen:
    def entry(table: TableView) -> str:
        people = [
            seats.name(look, table, index) for index, seat in enumerate(table.match.seats) if not seat.level
        ]
        state = look.say("tag-paused") if table.match.paused else None
        return dotted(
            f"**{table_name(look, table)}**", f"<#{table.place.channel_id}>", ", ".join(people[:2]), state
        )

    buttons = [
        Button(table_name(look, table), Press("sv", table.id, 0, f"pick-{action}")) for table in tables
    ]
    return Screen(look.say(heading), lines(*map(entry, tables)), rows=in_rows(buttons, 4))


def table_name(look: Look, table: TableView) -> str:
    return look.say("table-name", number=str(table.id))


def title(look: Look, table: TableView) -> str:
    if table.match.stage not in ("playing", "scored"):
        return look.say("sevens")
    return look.say("round-title", number=len(table.match.penalties) + (table.match.stage == "playing"))


def footer(look: Look, table: TableView) -> str:
    level = look.say("ai-level", level=look.say(f"level-{table.match.level}"))
    has_ai = table.match.stage == "lobby" or any(seat.level and not seat.name for seat in table.match.seats)
    return dotted(
        table_name(look, table),
        look.say("to-target", target=table.match.rules.ai_target),
        level if has_ai else None,
    )


def button(
    look: Look,
    table: TableView,
    action: str,
    tone: Tone = Tone.GREY,
    *,
    enabled: bool = True,
    argument: str = "",
) -> Button:
    return Button(
        look.say(f"button-{action}"), Press("sv", table.id, table.match.step, action, argument), tone, enabled
    )


def review_button(look: Look, table: TableView) -> tuple[Button, ...]:
    return (
        (button(look, table, "review", argument=str(len(table.match.penalties))),)
        if table.match.penalties
        else ()
    )


def vote_buttons(look: Look, table: TableView) -> tuple[Button, ...]:
    return button(look, table, "agree", Tone.GREEN), button(look, table, "refuse", Tone.RED)


def closed(look: Look, table: TableView) -> str:
    outcome = table.match.outcome
    return look.say("lobby-idle" if outcome and outcome.reason == "lapsed" else "lobby-closed")


def _lobby(look: Look, table: TableView) -> Screen:
    people = [
        dotted(seats.name(look, table, index), look.say("tag-host") if seat.is_host else None)
        for index, seat in enumerate(table.match.seats)
    ]
    free = [look.say("free-seat")] * (table.match.rules.seats - len(people))
    text = paragraphs(
        lines(*(f"**{number}** {seat}" for number, seat in enumerate(people + free, 1))),
        lines(
            look.say("lobby-clock", seconds=table.match.turn_seconds),
            look.say("lobby-rated") if table.match.rules.rated else look.say("lobby-unrated"),
            look.say("lobby-closes", when=countdown(table.match.deadline or 0)),
        ),
    )
    row = (
        button(look, table, "join", Tone.BLUE, enabled=bool(free)),
        button(look, table, "leave"),
        button(look, table, "start", Tone.GREEN),
    )
    return Screen(title(look, table), text, footer=footer(look, table), rows=(row,))


def _round(look: Look, table: TableView) -> Screen:
    turn = look.say("turn-of", name=seats.name(look, table, table.match.turn or 0))
    clock = (
        look.say("turn-clock", when=countdown(table.match.deadline or 0))
        if table.match.wait == "turn"
        else None
    )
    text = paragraphs(
        grid.draw(look, table.match.history, seats.last_lap(table)),
        seats.during_round(look, table, seats.last_lap(table)),
        lines(
            seats.news(look, table),
            seats.waiting(look, table) or dotted(turn, clock),
            look.say("table-first-game") if table.has_newcomer else None,
        ),
    )
    votes = vote_buttons(look, table) if table.match.undo_by is not None else ()
    row = (button(look, table, "hand", Tone.BLUE), *votes)
    return Screen(title(look, table), text, footer=footer(look, table), rows=(row,))


def _scores(look: Look, table: TableView) -> Screen:
    text = paragraphs(
        seats.last_turns(look, table),
        seats.after_round(look, table),
        seats.news(look, table),
        seats.waiting(look, table),
    )
    row = (button(look, table, "next", Tone.GREEN), button(look, table, "hand"), *review_button(look, table))
    return Screen(title(look, table), text, footer=footer(look, table), rows=(row,))


def _match_end(look: Look, table: TableView) -> Screen:
    series = [list(accumulate(column, initial=0)) for column in zip(*table.match.penalties, strict=True)]
    heading = look.say("totals-chart")
    chart = partial(
        line_chart, series, title=heading, x_label=look.say("rounds-axis"), limit=table.match.rules.ai_target
    )
    return Screen(
        title(look, table),
        result.in_words(look, table),
        footer=footer(look, table),
        colour=GOLD if result.is_finished(table) else GREY,
        rows=((button(look, table, "rematch", Tone.GREEN), *review_button(look, table)),),
        picture=chart if table.match.penalties else None,
        picture_text=heading,
    )
