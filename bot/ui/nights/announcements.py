"""The new messages of a night: the reminder an hour before, and the result or that it is off."""

from bot.model.nights import StoredNight
from bot.services.nights.announcements import Due
from bot.ui.look import Look, countdown
from bot.ui.names import plain
from bot.ui.nights.message import champions, moment, placings, press, why_over
from bot.ui.screen import GOLD, Button, Screen, Tone, dotted, lines, paragraphs
from engine.sevens.night import scoring
from engine.sevens.night.state import Over

_TOP = 5


def announcement(look: Look, due: Due) -> Screen:
    night, called = due.stored.night, " ".join(f"<@{each}>" for each in due.pinged)
    if due.kind == "reminder":
        text = look.say("night-reminder", when=countdown(night.starts_at or 0))
        return Screen(text=lines(called, text), rows=_join(look, due.stored))
    if not night.scores:
        organiser = night.organiser_name and look.say("night-organiser", name=plain(night.organiser_name))
        which = dotted(
            look.say("night-is-off"), moment(night.starts_at) if night.starts_at else None, organiser
        )
        is_called_off = isinstance(night.phase, Over) and night.phase.reason == "ended"
        return Screen(text=lines(called, which, None if is_called_off else why_over(look, night)))
    following = due.following if due.following and due.following.night.is_open else None
    text = paragraphs(
        lines(champions(look, night), why_over(look, night)),
        placings(look, night, _TOP) if scoring.players(night) or night.forgotten else None,
        look.say("night-next-week", moment=moment(following.night.starts_at or 0)) if following else None,
    )
    return Screen(look.say("night"), text, colour=GOLD, rows=_join(look, following) if following else ())


def _join(look: Look, stored: StoredNight) -> tuple[tuple[Button, ...], ...]:
    return ((Button(look.say("button-join"), press(stored, "come"), Tone.BLUE),),)
