"""A page of a player's games, with a button for each."""

from bot.core.controls import home_button, pager, without_idle
from bot.core.look import Look, countdown
from bot.core.presses import Press, UnknownButton, menu_press
from bot.core.screen import BLUE, Button, Screen, Tone, dotted, in_rows, lines
from bot.nights.screens import house_name
from bot.pages.service.history import NEWEST, Edge, History, Played
from bot.seahaven.model import StoredGame
from bot.seahaven.screens.remarks import title


def history_screen(look: Look, history: History) -> Screen:
    if not history.entries:
        return Screen(
            look.say("history-title"), look.say("history-empty"), colour=BLUE, rows=((home_button(look),),)
        )
    listed = list(enumerate(history.entries, 1))

    def turn(way: str, _page: int) -> Press:
        name, edge = ("newer", history.newer) if way == "previous" else ("older", history.older)
        return menu_press(f"history-{name}", _written(edge or NEWEST))

    # Its pages have no numbers, so this one counts as 1 and has a 0 or a 2 beside it.
    pages = range(0 if history.newer else 1, 3 if history.older else 2)
    picks = [Button(str(number), _opening(each, history.top), Tone.BLUE) for number, each in listed]
    return Screen(
        look.say("history-title"),
        lines(*(_entry(look, number, each, history) for number, each in listed)),
        footer=look.say("history-how"),
        colour=BLUE,
        # The picks are never the last row, which is where the page that they open has its way back.
        rows=without_idle(
            look,
            *in_rows(picks, 3),
            (*pager(look, 1, pages, turn, ("button-newer", "button-older")), home_button(look)),
        ),
    )


def read_edge(press: Press) -> Edge:
    match press.argument.split("."):
        case [game, table] if game.isdecimal() and table.isdecimal():
            return Edge(min(int(game), NEWEST.game), min(int(table), NEWEST.table))
    raise UnknownButton


def _written(edge: Edge) -> str:
    return ".".join(map(str, edge))


def _opening(entry: StoredGame | Played, top: Edge) -> Press:
    if isinstance(entry, Played):
        return Press("menu", entry.id, entry.rounds, "history-scores", _written(top))
    if entry.game.is_over:
        return Press("menu", entry.id, 0, "history-review", _written(top))
    return Press("sh", entry.id, 0, "resume")


def _entry(look: Look, number: int, entry: StoredGame | Played, history: History) -> str:
    if isinstance(entry, Played):
        name = dotted(_match_name(look, entry), house_name(look, entry.house_rules))
        how = dotted(_match(look, entry), _night(look, entry, history))
    else:
        name, how = title(look, entry.game), _game(look, entry)
    return f"**{number}** · {name}\n-# {dotted(how, countdown(entry.started_at))}"


def _game(look: Look, stored: StoredGame) -> str:
    game = stored.game
    if game.status != "won":
        return look.say(f"history-{game.status}")
    return dotted(
        look.say("history-won", count=game.counted_moves),
        look.say("history-par", par=stored.par) if stored.par else None,
        look.say("assisted") if game.assisted else None,
    )


def _match_name(look: Look, match: Played) -> str:
    if match.day:
        return dotted(look.say("daily-sevens"), str(match.day))
    if match.mode.is_private:
        return look.say(match.mode.name)
    if at := match.at_night:
        return dotted(look.say("night"), look.say("night-stage", number=at.stage, count=at.stages))
    return dotted(look.say("sevens"), look.say("table-name", number=str(match.number)))


def _night(look: Look, match: Played, history: History) -> str | None:
    placing, count = history.nights.get(match.at_night.night_id if match.at_night else 0, (None, 0))
    if placing is None or not placing.has_played:
        return look.say("tag-absent") if placing else None
    return look.say("history-night", place=placing.place, count=count)


def _match(look: Look, match: Played) -> str:
    if match.part != "whole":
        return look.say(f"history-{match.part}", total=match.total)
    if match.day:
        return look.say("points", count=match.total)
    return look.say("history-place", place=match.place, seats=match.seats, total=match.total)
