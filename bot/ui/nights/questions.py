"""What is asked in private about a night: which one, and whether to start it early or end it."""

from collections.abc import Sequence

from bot.model.nights import StoredNight
from bot.ui.look import Look, countdown
from bot.ui.menus import confirmation
from bot.ui.names import plain
from bot.ui.nights.message import moment, press
from bot.ui.screen import Button, Screen, dotted, in_rows, lines
from bot.ui.sevens.seats import SHORT_NAME
from engine.sevens.night import scoring
from engine.sevens.night.state import SignUp


def summary(look: Look, stored: StoredNight) -> str:
    night = stored.night
    is_planned = isinstance(night.phase, SignUp) and night.starts_at
    return dotted(
        f"**{look.say('night')}**",
        f"<#{stored.place.channel_id}>",
        moment(night.starts_at or 0) if is_planned else None,
        night.organiser_name and plain(night.organiser_name, SHORT_NAME),
        look.say("night-count", count=len(night.entrants)),
    )


def which_night(
    look: Look, found: Sequence[StoredNight], action: str, heading: str = "which-night"
) -> Screen:
    listed = list(enumerate(found, 1))
    picks = [Button(str(number), press(each, f"pick-{action}")) for number, each in listed]
    text = lines(*(f"**{number}** · {summary(look, each)}" for number, each in listed))
    return Screen(look.say(heading), text, rows=in_rows(picks, 4))


def question_before_starting(look: Look, stored: StoredNight) -> Screen:
    asked = look.say("ask-start-night", when=countdown(stored.night.starts_at or 0))
    return confirmation(
        look, lines(asked, summary(look, stored)), "button-yes-start", press(stored, "yes-start")
    )


def question_before_ending(look: Look, stored: StoredNight, user_id: int) -> Screen:
    night = stored.night
    is_sign_up = isinstance(night.phase, SignUp)
    weeks = "night-weeks-stop" if is_sign_up else "night-weeks-go-on"
    question = lines(
        look.say("ask-end-night"),
        summary(look, stored),
        None if is_sign_up else look.say("cost-end-night"),
        look.say("cost-end-own-night") if scoring.scores_of(night, user_id) else None,
        look.say(weeks) if night.weekly else None,
    )
    return confirmation(look, question, "button-yes-end", press(stored, "yes-end"))
