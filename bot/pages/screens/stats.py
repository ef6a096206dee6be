"""A player's statistics, a phone's screen at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from bot.core.art.charts import line_chart
from bot.core.controls import home_button, without_idle
from bot.core.look import Look, duration
from bot.core.names import plain
from bot.core.presses import Press
from bot.core.screen import GOLD, Button, Screen, dotted, in_rows, lines, paragraphs
from bot.ledger.days import Streak
from bot.ledger.kinds import DAILY_SEVENS, SeahavenRecord
from bot.pages.screens.leaderboards import figures, share_button, shared_by
from bot.pages.service.stats import Stats
from bot.sevens.screens.seats import SHORT_NAME
from engine.sevens.ratings import NEW_RATING, shown

_RULES_A_PAGE = 3
_LINES_BESIDE_A_CHART = 12
"""A longer overview has no room for one on a phone."""


def stats_screen(look: Look, stats: Stats, page: int = 0, *, is_shared: bool = False) -> Screen:
    """Page 0 is the overview, and the solitaires follow. Someone without Sevens to show begins at those."""
    pages = _pages(look, stats)
    page, whose = page_of(look, stats, page), str(stats.user_id)
    note = look.say("stats-own-hidden") if stats.is_hidden else None
    screen, row = _screen(look, stats, page, note, look.say("rivalry-own")), []
    if stats.may_be_shared and pages[page]:
        row.append(share_button(look, Press("menu", 0, page, "share-stats", whose), is_shared=is_shared))
    if len(pages) > 1:
        onward = page + 1 if page + 1 in pages else min(pages)
        label = "overview" if onward == min(pages) else "solitaire" if onward == 1 else "next"
        row.append(
            Button(look.say(f"button-stats-{label}"), Press("menu", 0, onward, "stats-overview", whose))
        )
    return replace(screen, rows=without_idle(look, (*row, home_button(look))))


def page_of(look: Look, stats: Stats, page: int) -> int:
    """The page that is shown when this one is asked for."""
    pages = _pages(look, stats)
    return page if page in pages else min(pages)


def shared_stats(look: Look, stats: Stats, sharer: str, page: int = 0) -> Screen:
    if stats.is_reader_hidden:
        return _screen(look, replace(stats, rivalry=None), page, None, "")
    return _screen(look, stats, page, shared_by(look, sharer), plain(sharer, SHORT_NAME))


def _screen(look: Look, stats: Stats, page: int, note: str | None, reader: str) -> Screen:
    pages = _pages(look, stats, reader)
    page = page if page in pages else min(pages)
    place = "-group" if stats.is_in_a_group else "" if stats.is_on_a_server else "-direct"
    screen = Screen(
        look.say(f"stats-title{place}"),
        lines(f"__**{plain(stats.name)}**__", pages[page] or look.say("stats-empty"), note and f"-# {note}"),
        colour=GOLD,
    )
    if page == 1 and len(stats.over_par) > 1:
        return _with_chart(look, screen, stats.over_par, "stats-par-title", "wins-axis", first_x=1, limit=0)
    if page or pages[0].count("\n") >= _LINES_BESIDE_A_CHART or not (stats.sevens.is_rated and stats.ratings):
        return screen
    skipped = stats.sevens.matches - len(stats.ratings)
    ratings, first_x = (
        (stats.ratings, skipped + 1) if skipped > 0 else ([shown(NEW_RATING), *stats.ratings], 0)
    )
    return _with_chart(look, screen, ratings, "rating-chart", "matches-axis", first_x=first_x)


def _pages(look: Look, stats: Stats, reader: str = "") -> dict[int, str]:
    """By number, and at least one. The first solitaire shares its page with the daily deal and the chart."""
    first, *others = [_solitaire(look, *each) for each in stats.seahaven.items()] or [""]
    solitaires = [lines(first, _daily(look, stats.streak), _over_par(look, stats.over_par))]
    solitaires += [paragraphs(*each) for each in in_rows(others, _RULES_A_PAGE)]
    pages = {number: text for number, text in enumerate(solitaires, 1) if text}
    with_others = lines(
        _sevens(look, stats),
        _rivalry(look, stats, reader),
        *(_other(look, stats, name) for name in stats.others),
    )
    if not pages or _sevens(look, stats) or stats.others:
        return {0: lines(_stars(look, stats), with_others, _solitaires_in_brief(look, stats))} | pages
    return pages | {1: lines(_stars(look, stats), pages.get(1), with_others)}


def _stars(look: Look, stats: Stats) -> str:
    streak, ladder = stats.star_streak, stats.ladder
    level = look.say("stats-puzzles", level=ladder.level, count=ladder.solved) if ladder else None
    return lines(
        look.say("week-stars", stars=look.stars(stats.week_stars)) if streak.best else None,
        look.say("stats-streak", streak=streak.current, best=streak.best) if streak.best else None,
        level and look.say("setting", name=look.say("button-puzzles"), value=level),
    )


def _other(look: Look, stats: Stats, name: str) -> str:
    best = stats.best_sevens_streak if name == DAILY_SEVENS.name else 0
    return _section(
        look,
        name,
        figures(look, stats.others[name], in_full=True),
        look.say("stats-best-streak", best=best) if best > 1 else None,
    )


def _section(look: Look, heading: str, *parts: str | None) -> str:
    return lines(f"**{look.say(heading)}**", *parts)


def _sevens(look: Look, stats: Stats) -> str | None:
    record = stats.sevens
    short = (
        look.say("stats-short", wins=record.short_wins, matches=record.short_matches)
        if record.short_matches
        else None
    )
    if not record.matches:
        return short and _section(look, "sevens", short)
    rating = look.say("stats-rating", rating=str(shown(record.rating))) if record.is_rated else None
    mean = (
        look.say("stats-mean", mean=look.decimal(record.penalty / record.rounds)) if record.rounds else None
    )
    won = look.say("stats-matches", wins=record.wins, matches=record.matches)
    return _section(
        look, "sevens", dotted(rating, mean), dotted(won, _rate(look, record.wins, record.matches)), short
    )


def _rivalry(look: Look, stats: Stats, reader: str) -> str | None:
    if (rivalry := stats.rivalry) is None or not (stats.sevens.matches or any(rivalry)):
        return None
    if not any(rivalry):
        return _section(look, "rivalry-title", look.say("rivalry-none"))
    return _section(
        look,
        "rivalry-title",
        look.say("rivalry-ahead", name=reader, count=rivalry.ahead),
        look.say("rivalry-ahead", name=plain(stats.name, SHORT_NAME), count=rivalry.behind),
        look.say("rivalry-level", count=rivalry.level) if rivalry.level else None,
    )


def _solitaires_in_brief(look: Look, stats: Stats) -> str | None:
    records, streak = stats.seahaven.values(), stats.streak
    if records:
        won, played = sum(each.won for each in records), sum(each.played for each in records)
        return _section(look, "stats-solitaire", look.say("stats-deals", won=won, played=played))
    days = look.say("stats-daily", won=streak.days_won, played=streak.days_played)
    return _section(look, "daily", days) if streak.days_played else None


def _solitaire(look: Look, variant: str, record: SeahavenRecord) -> str:
    won = look.say("stats-deals", won=record.won, played=record.played)
    rate = _rate(look, record.won, record.played)
    return _section(look, f"rules-{variant}", dotted(won, rate), _bests(look, record))


def _daily(look: Look, streak: Streak) -> str | None:
    if not streak.days_played:
        return None
    won = look.say("stats-daily", won=streak.days_won, played=streak.days_played)
    alone = look.say("stats-daily-unassisted", best=streak.best_unassisted)
    return _section(
        look,
        "stats-daily-title",
        dotted(won, _rate(look, streak.days_won, streak.days_played)),
        dotted(look.say("stats-best-streak", best=streak.best), alone if streak.days_won_with_help else None)
        if streak.best
        else None,
    )


def _over_par(look: Look, over: Sequence[int]) -> str | None:
    if not over:
        return None
    summary = look.say("stats-par", mean=look.decimal(fmean(over)), best=min(over), latest=over[-1])
    return _section(look, "stats-par-title", summary)


def _bests(look: Look, record: SeahavenRecord) -> str | None:
    if record.fewest_moves is None:
        return None
    return lines(
        look.say("stats-bests", moves=record.fewest_moves, time=duration(record.fewest_seconds or 0)),
        look.say("stats-run", best=record.best_run) if record.best_run > 1 else None,
    )


def _rate(look: Look, won: int, played: int) -> str:
    return look.say("win-rate", percent=round(100 * won / played))


def _with_chart(
    look: Look,
    screen: Screen,
    values: Sequence[int],
    name: str,
    axis: str,
    first_x: int,
    limit: int | None = None,
) -> Screen:
    """In plain words, the chart's text takes its place."""
    title = look.say(name)
    first, last, low, high = map(str, (values[0], values[-1], min(values), max(values)))
    text = look.say("chart-in-words", title=title, first=first, last=last, low=low, high=high)
    if look.style == "words":
        return replace(screen, text=lines(screen.text, text))
    chart = partial(line_chart, [values], title=title, x_label=look.say(axis), first_x=first_x, limit=limit)
    return replace(screen, picture=chart, picture_text=text)
