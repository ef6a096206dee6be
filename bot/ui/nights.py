"""A game night's one message, from the sign-up to the champion."""

from fractions import Fraction
from functools import partial
from itertools import accumulate

from bot.model.nights import StoredNight
from bot.services.app import Press
from bot.ui.art.charts import MARKS, line_chart
from bot.ui.look import Look, countdown
from bot.ui.menus import confirmation
from bot.ui.names import plain
from bot.ui.screen import GOLD, GREY, Button, Screen, Tone, dotted, lines, paragraphs
from bot.ui.sevens.frame import table_letter
from bot.ui.sevens.seats import SHORT_NAME
from engine.sevens.night import course, scoring, seating
from engine.sevens.night.state import Break, Night, Over, SignUp, Stage

_FULL_POINTS = 100
"""A stage's share is shown out of this, so that it is a whole number."""


def night_screen(look: Look, stored: StoredNight) -> Screen:
    match stored.night.phase:
        case SignUp():
            return _sign_up(look, stored)
        case Over() as over:
            return _result(look, stored, over)
    return _under_way(look, stored)


def thread_name(look: Look, number: int) -> str:
    return dotted(look.say("night"), table_letter(look, number))


def summary(look: Look, stored: StoredNight) -> str:
    night = stored.night
    is_planned = isinstance(night.phase, SignUp) and night.starts_at
    return dotted(
        f"**{look.say('night')}**",
        f"<#{stored.place.channel_id}>",
        _moment(night.starts_at or 0) if is_planned else None,
        look.say("night-count", count=len(night.entrants)),
    )


def question_before_ending(look: Look, stored: StoredNight) -> Screen:
    night = stored.night
    is_sign_up = isinstance(night.phase, SignUp)
    weeks = "night-weeks-stop" if is_sign_up else "night-weeks-go-on"
    question = lines(
        look.say("ask-end-night"),
        summary(look, stored),
        None if is_sign_up else look.say("cost-end-night"),
        look.say(weeks) if night.weekly else None,
    )
    return confirmation(look, question, "button-yes-end", _press(stored, "yes-end"))


def _press(stored: StoredNight, action: str) -> Press:
    return Press("ni", stored.id, 0, action)


def _button(look: Look, stored: StoredNight, action: str, tone: Tone = Tone.GREY) -> Button:
    return Button(look.say(f"button-{action}"), _press(stored, action), tone)


def _rows(look: Look, stored: StoredNight) -> tuple[tuple[Button, ...], ...]:
    """A night's buttons. From the bottom up none moves, so a second tap on Start finds an empty place."""
    button = partial(_button, look, stored)
    if isinstance(stored.night.phase, SignUp):
        return (button("join", Tone.BLUE), button("leave"), button("start", Tone.GREEN)), (
            button("end-night"),
        )
    return (button("hand", Tone.BLUE),), (button("join"), button("leave")), (button("end-night"),)


def _moment(time: float) -> str:
    """A date and time that Discord shows in each reader's own zone."""
    return f"<t:{int(time)}:F>"


def _name(night: Night, player: int | None) -> str:
    entrant = night.entrant(player)
    return plain(entrant.name, SHORT_NAME) if entrant else "?"


def _sign_up(look: Look, stored: StoredNight) -> Screen:
    night = stored.night
    if night.starts_at:
        start = look.say("night-starts", moment=_moment(night.starts_at), when=countdown(night.starts_at))
    else:
        start = look.say("night-waits", when=countdown(course.deadline(night) or 0))
    names = ", ".join(_name(night, each.player) for each in night.entrants)
    text = paragraphs(
        lines(start, look.say("night-weekly") if night.weekly else None),
        look.say("night-rules", stages=night.stages, rounds=seating.ROUNDS),
        lines(f"**{look.say('night-count', count=len(night.entrants))}**", names),
    )
    return Screen(look.say("night"), text, rows=_rows(look, stored))


def _under_way(look: Look, stored: StoredNight) -> Screen:
    night, phase = stored.night, stored.night.phase
    if isinstance(phase, Stage):
        now = lines(*(_table(look, stored, phase, number) for number in phase.waiting))
        has_scores = bool(night.scores or phase.scores)
    else:
        assert isinstance(phase, Break)
        now, has_scores = look.say("night-break", when=countdown(phase.until)), True
    stage = len(night.scores) + 1
    waiting = [each for each in night.entrants if each.is_in and not scoring.scores_of(night, each.player)]
    names = ", ".join(_name(night, each.player) for each in waiting if night.table_of(each.player) is None)
    return Screen(
        dotted(look.say("night"), look.say("night-stage", number=stage, count=night.stages)),
        paragraphs(
            _standings(look, night, with_legend=False) if has_scores else None,
            lines(now, look.say("night-newcomers", names=names) if names else None),
        ),
        footer=look.say("night-scoring", full=_FULL_POINTS),
        rows=_rows(look, stored),
    )


def _table(look: Look, stored: StoredNight, stage: Stage, number: int) -> str:
    thread = stored.threads.get(number)
    names = ", ".join(_name(stored.night, player) for player in stage.tables[number])
    return f"<#{thread}>\n{names}" if thread else f"**{table_letter(look, number)}** · {names}"


def _shown(points: Fraction) -> int:
    return round(points * _FULL_POINTS)


def _ranked(night: Night) -> list[scoring.Standing]:
    return [each for each in scoring.standings(night) if scoring.scores_of(night, each.player)]


def _standings(look: Look, night: Night, *, with_legend: bool) -> str:
    def line(index: int, standing: scoring.Standing) -> str:
        entrant = night.entrant(standing.player)
        is_out = night.is_open and entrant and not entrant.is_in and night.table_of(standing.player) is None
        mark = f"{MARKS[index]} " if with_legend and index < len(MARKS) else ""
        who = f"{mark}**#{standing.place}** {_name(night, standing.player)}"
        return dotted(who, str(_shown(standing.points)), look.say("tag-out") if is_out else None)

    return lines(*(line(index, each) for index, each in enumerate(_ranked(night))))


def _result(look: Look, stored: StoredNight, over: Over) -> Screen:
    night = stored.night
    why = None if over.reason == "finished" else look.say(f"night-over-{over.reason}")
    has_stopped = night.weekly and course.empty_weeks(night) >= course.EMPTY_WEEKS
    weeks = look.say("night-weeks-have-stopped") if has_stopped else None
    if not night.scores:
        return Screen(text=" ".join(filter(None, (why, weeks))))
    champions, ranked = scoring.champions(night), _ranked(night)
    names = ", ".join(_name(night, player) for player in champions)
    is_close = len(ranked) > len(champions) > 0 and ranked[len(champions)].points == ranked[0].points

    def series(player: int) -> list[int]:
        stages = (scoring.points(each for each in stage if each.player == player) for stage in night.scores)
        return [*map(_shown, accumulate(stages, initial=Fraction()))]

    heading, leaders = look.say("night-chart"), [series(each.player) for each in ranked[: len(MARKS)]]
    return Screen(
        look.say("night"),
        paragraphs(
            lines(
                why,
                look.say("night-won", names=names, count=len(champions)),
                look.say("night-tie-broken") if is_close else None,
            ),
            _standings(look, night, with_legend=True),
            lines(
                look.say(
                    "night-counts" if scoring.counts(night) else "night-counts-not",
                    count=scoring.FEWEST_TO_COUNT,
                ),
                weeks,
            ),
        ),
        footer=look.say("night-scoring", full=_FULL_POINTS),
        colour=GOLD if champions else GREY,
        picture=partial(line_chart, leaders, title=heading, x_label=look.say("stages-axis"))
        if leaders
        else None,
        picture_text=heading,
    )
