"""The public Sevens table. It is drawn from a view that has no hands in it."""

from functools import partial
from itertools import accumulate

from bot.services.app import Press
from bot.services.sevens.clock import LAPSE_DAYS
from bot.services.sevens.views import TableView
from bot.ui import grid, seats
from bot.ui.art.charts import line_chart
from bot.ui.look import Look, countdown
from bot.ui.screen import GOLD, GREY, Button, Screen, Tone, dotted, in_rows, lines, paragraphs
from engine.sevens.rules import SEATS


def table_screen(look: Look, table: TableView) -> Screen:
    match table.phase:
        case "lobby":
            return _lobby(look, table)
        case "closed":
            return Screen(title(look, table), look.say(table.event or "lobby-closed"), colour=GREY)
        case "playing":
            return _round(look, table)
        case "scored":
            return _scores(look, table)
    return _match_end(look, table)


def which_table(look: Look, tables: list[TableView], action: str, heading: str = "which-table") -> Screen:
    def entry(table: TableView) -> str:
        people = [seats.name(look, table, index) for index, seat in enumerate(table.seats) if not seat.level]
        state = look.say("tag-paused") if table.paused else None
        return dotted(
            f"**{table_name(look, table)}**", f"<#{table.channel_id}>", ", ".join(people[:2]), state
        )

    buttons = [
        Button(table_name(look, table), Press("sv", table.id, 0, f"pick-{action}")) for table in tables
    ]
    return Screen(look.say(heading), lines(*map(entry, tables)), rows=in_rows(buttons, 4))


def table_name(look: Look, table: TableView) -> str:
    return look.say("table-name", number=str(table.id))


def title(look: Look, table: TableView) -> str:
    if table.phase not in ("playing", "scored"):
        return look.say("sevens")
    return look.say("round-title", number=len(table.penalties) + (table.phase == "playing"))


def footer(look: Look, table: TableView) -> str:
    level = look.say("ai-level", level=look.say(f"level-{table.level}"))
    has_ai = table.phase == "lobby" or any(seat.level and not seat.name for seat in table.seats)
    return dotted(
        table_name(look, table), look.say("to-target", target=table.target), level if has_ai else None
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
        look.say(f"button-{action}"), Press("sv", table.id, table.step, action, argument), tone, enabled
    )


def review_button(look: Look, table: TableView) -> tuple[Button, ...]:
    return (button(look, table, "review", argument=str(len(table.penalties))),) if table.penalties else ()


def vote_buttons(look: Look, table: TableView) -> tuple[Button, ...]:
    return button(look, table, "agree", Tone.GREEN), button(look, table, "refuse", Tone.RED)


def event(look: Look, table: TableView) -> str | None:
    return look.say(table.event) if table.event else None


def outcome(look: Look, table: TableView) -> str:
    if table.phase == "ended":
        return look.say(table.event or "match-ended")
    winners = [
        seats.player_name(look, table, index) for index, seat in enumerate(table.seats) if seat.place == 1
    ]
    return look.say("match-won", names=", ".join(winners), count=len(winners))


def _lobby(look: Look, table: TableView) -> Screen:
    people = [
        dotted(seats.name(look, table, index), look.say("tag-host") if seat.is_host else None)
        for index, seat in enumerate(table.seats)
    ]
    free = [look.say("free-seat")] * (SEATS - len(people))
    text = paragraphs(
        lines(*(f"**{number}** {seat}" for number, seat in enumerate(people + free, 1))),
        lines(
            look.say("lobby-clock", seconds=table.turn_seconds),
            look.say("lobby-rated", days=LAPSE_DAYS) if table.rated else look.say("lobby-unrated"),
            look.say("lobby-closes", when=countdown(table.deadline or 0)),
        ),
    )
    row = (
        button(look, table, "join", Tone.BLUE, enabled=bool(free)),
        button(look, table, "leave"),
        button(look, table, "start", Tone.GREEN),
    )
    return Screen(title(look, table), text, footer=footer(look, table), rows=(row,))


def _round(look: Look, table: TableView) -> Screen:
    turn = look.say("turn-of", name=seats.name(look, table, table.turn or 0))
    clock = look.say("turn-clock", when=countdown(table.deadline)) if table.deadline else None
    text = paragraphs(
        grid.draw(look, table.history, table.news_from),
        seats.during_round(look, table, table.news_from),
        lines(
            event(look, table),
            seats.waiting(look, table) or dotted(turn, clock),
            look.say("table-first-game") if table.has_newcomer else None,
        ),
    )
    votes = vote_buttons(look, table) if table.undo_by is not None else ()
    row = (button(look, table, "hand", Tone.BLUE), *votes)
    return Screen(title(look, table), text, footer=footer(look, table), rows=(row,))


def _scores(look: Look, table: TableView) -> Screen:
    text = paragraphs(
        seats.last_turns(look, table), seats.after_round(look, table), seats.waiting(look, table)
    )
    row = (button(look, table, "next", Tone.GREEN), button(look, table, "hand"), *review_button(look, table))
    return Screen(title(look, table), text, footer=footer(look, table), rows=(row,))


def _match_end(look: Look, table: TableView) -> Screen:
    series = [
        (
            seats.raw_name(look, table, index),
            list(accumulate((row[index] for row in table.penalties), initial=0)),
        )
        for index in range(SEATS)
    ]
    heading = look.say("totals-chart")
    chart = partial(line_chart, series, title=heading, x_label=look.say("rounds-axis"), limit=table.target)
    last_round = seats.after_round(look, table) if table.phase == "finished" else None
    return Screen(
        title(look, table),
        paragraphs(last_round, lines(outcome(look, table), seats.standings(look, table))),
        footer=footer(look, table),
        colour=GOLD if table.phase == "finished" else GREY,
        rows=((button(look, table, "rematch", Tone.GREEN), *review_button(look, table)),),
        picture=chart if table.penalties else None,
        picture_text=heading,
    )
