"""What is asked before something that cannot be taken back."""

from bot.services.app import Press
from bot.services.sevens.leaving import Prospect
from bot.services.sevens.views import TableView
from bot.ui.look import Look
from bot.ui.menus import confirmation
from bot.ui.screen import Screen, dotted, lines
from bot.ui.sevens import seats
from bot.ui.sevens.frame import table_name

_NAMES_LISTED = 2


def summary(look: Look, table: TableView) -> str:
    """Which table this is, in a line."""
    match = table.match
    people = [seats.name(look, match, index) for index, seat in enumerate(match.seats) if not seat.level]
    others = len(people) - _NAMES_LISTED
    round = len(match.penalties) + (match.phase == "playing")
    return dotted(
        f"**{table_name(look, table)}**",
        f"<#{table.place.channel_id}>",
        ", ".join(people[:_NAMES_LISTED]) + (f" +{others}" if others > 0 else ""),
        look.say("tag-lobby") if match.phase == "lobby" else look.say("tag-round", number=round),
        look.say("tag-paused") if match.paused else None,
    )


def way_out(look: Look, prospect: Prospect) -> Screen:
    table, action = prospect.table, prospect.action
    staller = None if prospect.staller is None else seats.full_name(look, table.match, prospect.staller)
    is_lobby, is_last = table.match.phase == "lobby", action == "leave" and table.match.people == 1
    question = lines(
        look.say(f"ask-{action}-lobby" if is_lobby else "ask-leave-alone" if is_last else f"ask-{action}"),
        summary(look, table),
        look.say(f"cost-{prospect.cost}"),
        look.say("cost-staller", name=staller) if staller else None,
    )
    return confirmation(
        look, question, f"button-yes-{action}", Press("sv", table.id, 0, f"yes-{action}", prospect.cost)
    )
