"""What is asked in private: before something that cannot be taken back, or about another table."""

from bot.core.controls import confirmation
from bot.core.look import Look
from bot.core.names import trimmed
from bot.core.presses import menu_press
from bot.core.screen import Button, Screen, Tone, dotted, in_rows, lines
from bot.sevens.model import BUTTONS, TableView
from bot.sevens.screens import seats
from bot.sevens.screens.frame import link, press, table_name
from bot.sevens.service.leaving import Prospect

_NAMES_LISTED = 2
_WIDEST_LABEL = 12


def summary(look: Look, table: TableView) -> str:
    """Which table this is, in a line."""
    match = table.match
    people = [seats.name(look, match, index) for index, seat in enumerate(match.seats) if not seat.level]
    others = len(people) - _NAMES_LISTED
    round = len(match.penalties) + (match.phase == "playing")
    return dotted(
        f"**{table_name(look, table)}**",
        look.say(table.mode.name) if table.mode.is_private else f"<#{table.place.channel_id}>",
        ", ".join(people[:_NAMES_LISTED]) + (f" +{others}" if others > 0 else ""),
        look.say("tag-round", number=round)
        if match.phase in ("playing", "scored")
        else look.say("tag-lobby" if match.is_open else "tag-result"),
        look.say("tag-paused") if match.paused else None,
    )


def way_out(look: Look, prospect: Prospect) -> Screen:
    table, action = prospect.table, prospect.action
    staller = None if prospect.staller is None else seats.full_name(look, table.match, prospect.staller)
    if prospect.cost in ("lobby", "waiting"):
        asked, cost = f"ask-{action}-{prospect.cost}", "cost-lobby"
    else:
        is_last = action == "leave" and table.match.people == 1
        asked, cost = "ask-leave-alone" if is_last else f"ask-{action}", f"cost-{prospect.cost}"
    question = lines(
        look.say(asked),
        summary(look, table),
        look.say(cost),
        look.say("cost-staller", name=staller) if staller else None,
    )
    return confirmation(
        look, question, f"button-yes-{action}", BUTTONS.yes(press(table, f"pick-{action}", prospect.cost))
    )


def whom_to_remove(look: Look, table: TableView) -> Screen:
    guests = [
        Button(trimmed(seat.name, _WIDEST_LABEL), press(table, "remove", str(seat.player)), Tone.RED)
        for seat in table.match.seats
        if not seat.is_host
    ]
    cancel = Button(look.say("button-cancel"), menu_press("cancel"))
    return Screen(text=look.say("ask-remove"), rows=(*in_rows(guests, 2), (cancel,)))


def other_lobby(look: Look, other: TableView, own: TableView) -> Screen:
    if other.match.names(own.match.seats[0].player or 0):
        return Screen(text=lines(look.say("own-lobby", link=link(other)), summary(look, other)))
    host = next(index for index, seat in enumerate(other.match.seats) if seat.is_host)
    text = look.say("other-lobby", name=seats.name(look, other.match, host), link=link(other))
    switch = Button(look.say("button-switch"), press(other, "switch", str(own.id)), Tone.BLUE)
    return Screen(text=lines(text, summary(look, other)), rows=((switch,),))
