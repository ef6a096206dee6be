"""A night's own message from the sign-up to the champion, its announcements and its questions."""

from collections.abc import Sequence
from datetime import time
from functools import partial
from itertools import accumulate, chain, repeat

from babel.dates import get_day_names

from bot.core.art.charts import MARKS, line_chart
from bot.core.controls import confirmation
from bot.core.look import Look, countdown, every_day, spelled_out
from bot.core.names import plain
from bot.core.presses import Press
from bot.core.screen import GOLD, GREY, Button, Screen, Tone, dotted, in_rows, lines, paragraphs
from bot.nights.model import BUTTONS, Due, StoredNight
from bot.sevens.model import TableView
from bot.sevens.screens.frame import house_line, table_letter
from bot.sevens.screens.seats import SHORT_NAME
from bot.sevens.screens.table import which_table
from engine.sevens.night import course, scoring, seating
from engine.sevens.night.state import Break, Night, Over, Placing, SignUp, Stage, Weekly
from engine.sevens.rules import STANDARD

_MOST_LETTERS = 2400
"""Of a list of people. Two lists and the rest then fit in an embed, whatever the names are."""

_TOP = 5
_MOST_PICKS = 10


def night_screen(look: Look, stored: StoredNight) -> Screen:
    match stored.night.phase:
        case SignUp():
            return _sign_up(look, stored)
        case Over():
            return _result(look, stored.night)
    return _under_way(look, stored)


def house_name(look: Look, house_rules: str) -> str | None:
    return None if house_rules == STANDARD.house_rules else look.say(f"house-{house_rules}")


def _title(look: Look, night: Night) -> str:
    return dotted(look.say("night"), house_name(look, night.house_rules))


def thread_name(look: Look, number: int) -> str:
    return dotted(look.say("night"), table_letter(look, number))


def press(stored: StoredNight, action: str) -> Press:
    return BUTTONS.press(stored.id, 0, action)


def moment(time: float) -> str:
    """A date and time that Discord shows in each reader's own zone."""
    return f"<t:{int(time)}:F>"


def _rows(look: Look, stored: StoredNight) -> tuple[tuple[Button, ...], ...]:
    """A night's buttons. From the bottom up none moves, so a second tap on Start finds an empty place."""

    def button(action: str, tone: Tone = Tone.GREY) -> Button:
        return Button(look.say(f"button-{action}"), press(stored, action), tone)

    end = (button("end-night"),)
    if isinstance(stored.night.phase, SignUp):
        return (button("join", Tone.BLUE), button("leave"), button("start", Tone.GREEN)), end
    return (button("hand", Tone.BLUE),), (button("join"), button("leave")), end


def _name(look: Look, night: Night, player: int | None) -> str:
    """Someone who is hidden, or who has deleted their data, has none."""
    entrant = night.entrant(player)
    return plain(entrant.name, SHORT_NAME) if entrant and entrant.name else look.say("nameless")


def _sign_up(look: Look, stored: StoredNight) -> Screen:
    night, start = stored.night, stored.night.starts_at
    if start:
        when = look.say("night-starts", moment=moment(start), when=countdown(start))
    else:
        when = look.say("night-waits", when=countdown(course.deadline(night) or 0))
    on_the_clock = spelled_out(look, start, night.zone) if start and night.zone else None
    small_print = (
        every_week(look, night.weekly) if night.weekly else on_the_clock,
        night.organiser_name and look.say("night-organiser", name=plain(night.organiser_name)),
    )
    text = paragraphs(
        lines(when, *(f"-# {each}" for each in small_print if each)),
        lines(
            look.say("night-rules", stages=night.stages, rounds=seating.ROUNDS),
            house_line(look, night.house_rules),
        ),
        lines(
            f"**{look.say('night-count', count=len(night.entrants))}**",
            _within([_name(look, night, each.player) for each in night.entrants], ", "),
        ),
    )
    return Screen(_title(look, night), text, rows=_rows(look, stored))


def _under_way(look: Look, stored: StoredNight) -> Screen:
    night, phase = stored.night, stored.night.phase
    if isinstance(phase, Stage):
        now = _tables(look, stored, phase)
        has_scores = bool(night.scores or phase.scores)
    else:
        assert isinstance(phase, Break)
        now, has_scores = look.say("night-break", when=countdown(phase.until)), True
    stage = len(night.scores) + 1
    waiting = [each for each in night.entrants if each.is_in and not scoring.scores_of(night, each.player)]
    coming = [_name(look, night, each.player) for each in waiting if night.table_of(each.player) is None]
    names = _within(coming, ", ", _MOST_LETTERS // 4)
    return Screen(
        dotted(_title(look, night), look.say("night-stage", number=stage, count=night.stages)),
        paragraphs(
            _standings(look, night) if has_scores else None,
            lines(now, look.say("night-newcomers", names=names) if names else None),
        ),
        footer=look.say("night-scoring", full=scoring.FULL_POINTS),
        rows=_rows(look, stored),
    )


def _tables(look: Look, stored: StoredNight, stage: Stage) -> str:
    def table(number: int) -> str:
        people = [_name(look, stored.night, player) for player in stage.tables[number]]
        names, thread = _within(people, ", ", _MOST_LETTERS // len(stage.waiting)), stored.threads.get(number)
        return f"<#{thread}>\n{names}" if thread else f"**{table_letter(look, number)}** · {names}"

    return lines(*map(table, stage.waiting))


def _within(parts: Sequence[str], separator: str, letters: int = _MOST_LETTERS) -> str:
    """As many of the parts as there is room for, and how many more there are."""
    kept = sum(length <= letters for length in accumulate(len(part + separator) for part in parts))
    return separator.join([*parts[:kept], *[f"… +{len(parts) - kept}"] * (kept < len(parts))])


def _standings(look: Look, night: Night) -> str:
    def line(standing: scoring.Standing) -> str:
        entrant = night.entrant(standing.player)
        is_out = entrant and not entrant.is_in and night.table_of(standing.player) is None
        who = f"**#{standing.place}** {_name(look, night, standing.player)}"
        return dotted(who, str(scoring.shown(standing.points)), look.say("tag-out") if is_out else None)

    ranked = (each for each in scoring.standings(night) if scoring.scores_of(night, each.player))
    return _within([*map(line, ranked)], "\n")


def champions(look: Look, night: Night) -> str:
    result = scoring.result(night)
    names = [_name(look, night, each.player) for each in result.placings if each.is_champion]
    tie = look.say("night-tie-broken") if result.is_tie_broken else None
    return lines(look.say("night-won", names=_within(names, ", ", _MOST_LETTERS // 4), count=len(names)), tie)


def placings(look: Look, night: Night, most: int | None = None, marks: Sequence[str] = ()) -> str:
    def line(placing: Placing, mark: str) -> str:
        who = f"{mark} **#{placing.place}** {_name(look, night, placing.player)}".lstrip()
        was_absent = not (placing.has_played or placing.running[-1])
        tag = "tag-ended-it" if placing.has_walked_out else "tag-absent" if was_absent else None
        return dotted(who, str(placing.running[-1]), tag and look.say(tag))

    return _within([*map(line, scoring.result(night).placings[:most], chain(marks, repeat("")))], "\n")


def why_over(look: Look, night: Night) -> str:
    """Nothing, for a night that was played to its end and whose weeks go on."""
    assert isinstance(night.phase, Over)
    reason, stops_weeks = night.phase.reason, night.phase.stops_weeks
    weeks = look.say("night-weeks-ended" if reason == "ended" else "night-weeks-have-stopped")
    return lines(
        None if reason == "finished" else look.say(f"night-over-{reason}"), weeks if stops_weeks else None
    )


def _result(look: Look, night: Night) -> Screen:
    if not night.scores:
        return Screen(text=why_over(look, night))
    result, heading = scoring.result(night), look.say("night-chart")
    leaders = [[0, *each.running] for each in result.placings[: len(MARKS)]]
    chart = partial(line_chart, leaders, title=heading, x_label=look.say("stages-axis"))
    in_words = (
        f"{_name(look, night, each.player)}: {', '.join(map(str, each.running))}."
        for each in result.placings[: len(MARKS)]
    )
    return Screen(
        _title(look, night),
        paragraphs(
            lines(champions(look, night), why_over(look, night)),
            placings(look, night, marks=MARKS),
            look.say("night-counts" if result.counts else "night-counts-not", count=scoring.FEWEST_TO_COUNT),
        ),
        footer=look.say("night-scoring", full=scoring.FULL_POINTS),
        colour=GOLD if any(each.is_champion for each in result.placings) else GREY,
        picture=chart if leaders else None,
        picture_text=" ".join((f"{heading}.", *in_words)),
    )


def announcement(look: Look, due: Due) -> Screen:
    night, called = due.stored.night, " ".join(f"<@{each}>" for each in due.pinged)
    if due.kind == "reminder":
        text = look.say("night-reminder", when=countdown(night.starts_at or 0))
        return Screen(
            text=lines(called, text, house_line(look, night.house_rules)), rows=_join(look, due.stored)
        )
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
    return Screen(_title(look, night), text, colour=GOLD, rows=_join(look, following) if following else ())


def _join(look: Look, stored: StoredNight) -> tuple[tuple[Button, ...], ...]:
    return ((Button(look.say("button-join"), press(stored, "come"), Tone.BLUE),),)


def summary(look: Look, stored: StoredNight) -> str:
    night = stored.night
    is_planned = isinstance(night.phase, SignUp) and night.starts_at
    return dotted(
        f"**{_title(look, night)}**",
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


def table_or_night(look: Look, tables: list[TableView], found: Sequence[StoredNight], action: str) -> Screen:
    of_tables = which_table(look, tables[: _MOST_PICKS // 2], action)
    names = [look.say("night-number", number=number) for number in range(1, len(found) + 1)]
    listed = list(zip(names, found, strict=True))
    picks = [*chain(*of_tables.rows), *(Button(name, press(each, f"pick-{action}")) for name, each in listed)]
    text = lines(of_tables.text, *(f"**{name}** · {summary(look, each)}" for name, each in listed))
    return Screen(look.say(f"which-to-{action}"), text, rows=in_rows(picks[:_MOST_PICKS], 2))


def question_before_starting(look: Look, stored: StoredNight) -> Screen:
    asked = look.say("ask-start-night", when=countdown(stored.night.starts_at or 0))
    return confirmation(
        look, lines(asked, summary(look, stored)), "button-yes-start", BUTTONS.yes(press(stored, "start"))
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
    return confirmation(look, question, "button-yes-end", BUTTONS.yes(press(stored, "end-night")))


def every_week(look: Look, weekly: Weekly) -> str:
    day = get_day_names(locale=look.language)[weekly.weekday]
    return look.say(
        "night-weekly", day=day, time=every_day(look, time(weekly.hour, weekly.minute), weekly.zone)
    )
