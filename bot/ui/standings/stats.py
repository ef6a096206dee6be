"""A player's statistics, each with what it leaves out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean

from bot.model.seahaven import Streak
from bot.model.standings import Rivalry, SeahavenRecord
from bot.services.standings.stats import RECENT_GAMES, Stats
from bot.ui.art.charts import line_chart
from bot.ui.look import Look, duration
from bot.ui.names import plain
from bot.ui.screen import GOLD, Button, Screen, dotted, lines, menu_press
from bot.ui.standings.leaderboards import figures, share_button, shared_by, shortfall
from engine.sevens.ratings import NEW_RATING, shown


def stats_screen(look: Look, stats: Stats, *, is_shared: bool = False, solitaire: bool = False) -> Screen:
    """Someone who plays both games gets an overview, and the details of their solitaires on a second page."""
    notes = lines(
        look.say("stats-own-hidden") if stats.is_hidden else None,
        look.say("why-elsewhere") if stats.has_results_elsewhere else None,
        None if stats.is_on_a_server else look.say("why-direct"),
    )
    screen, whose = _screen(look, stats, notes, look.say("rivalry-own"), solitaire), str(stats.user_id)
    row = []
    if stats.may_be_shared and screen.fields:
        press = menu_press("share-stats-solitaire" if solitaire else "share-stats", whose)
        row.append(share_button(look, press, is_shared=is_shared))
    if _has_two_pages(look, stats):
        other = "overview" if solitaire else "solitaire"
        row.append(Button(look.say(f"button-stats-{other}"), menu_press(f"stats-{other}", whose)))
    return replace(screen, rows=(tuple(row),) if row else ())


def shared_stats(look: Look, stats: Stats, sharer: str, *, solitaire: bool = False) -> Screen:
    if stats.is_reader_hidden:
        return _screen(look, replace(stats, rivalry=None), "", "", solitaire)
    return _screen(look, stats, shared_by(look, sharer), plain(sharer), solitaire)


def _screen(look: Look, stats: Stats, notes: str, reader: str, solitaire: bool) -> Screen:
    is_overview = _has_two_pages(look, stats) and not solitaire
    has_sevens = is_overview or not _has_two_pages(look, stats)
    shows_par = len(stats.over_par) > 1 and not is_overview
    fields = [
        *(_sevens_fields(look, stats) if has_sevens else ()),
        *_solitaire_fields(look, stats, in_full=not is_overview),
    ]
    text = lines(f"**{plain(stats.name)}**", None if fields else look.say("stats-empty"), notes)
    if stats.rivalry is not None and fields and has_sevens:
        fields.insert(
            1 if stats.sevens.matches else len(fields),
            (look.say("rivalry-title"), _rivalry(look, stats.rivalry, reader, plain(stats.name))),
        )
    return Screen(
        look.say("stats-title-group")
        if stats.is_in_a_group
        else look.say("stats-title" if stats.is_on_a_server else "stats-title-direct"),
        text,
        tuple(fields),
        footer=lines(
            look.say("counted-sevens") if stats.sevens.matches and has_sevens else None,
            look.say("counted-rivalry", count=RECENT_GAMES)
            if _is_rivalry_cut(stats) and has_sevens
            else None,
            look.say("counted-seahaven") if stats.seahaven else None,
            look.say("counted-bests") if stats.seahaven and not is_overview else None,
            look.say("counted-par", count=RECENT_GAMES) if stats.over_par and not is_overview else None,
        ),
        colour=GOLD,
        picture=_par_chart(look, stats) if shows_par else _rating_chart(look, stats) if has_sevens else None,
        picture_text=look.say("stats-par-title" if shows_par else "rating-chart"),
    )


def _rivalry(look: Look, rivalry: Rivalry, reader: str, player: str) -> str:
    if not any(rivalry):
        return look.say("rivalry-none")
    return lines(
        look.say("rivalry-ahead", name=reader, count=rivalry.ahead),
        look.say("rivalry-ahead", name=player, count=rivalry.behind),
        look.say("rivalry-level", count=rivalry.level) if rivalry.level else None,
    )


def _is_rivalry_cut(stats: Stats) -> bool:
    return stats.rivalry is not None and stats.sevens.matches > RECENT_GAMES


def _has_two_pages(look: Look, stats: Stats) -> bool:
    return any(_sevens_fields(look, stats)) and bool(stats.seahaven or stats.streak.days_played)


def _sevens_fields(look: Look, stats: Stats) -> Iterator[tuple[str, str]]:
    if stats.sevens.matches:
        rate = look.say("stats-win-rate", rate=_rate(look, stats.sevens.wins, stats.sevens.matches))
        yield look.say("sevens"), lines(figures(look, stats.sevens), rate, shortfall(look, stats.sevens))
    elif reason := shortfall(look, stats.sevens):
        yield look.say("sevens"), reason
    elif stats.has_sat_at_a_table:
        yield look.say("sevens"), look.say("why-no-match")
    for name, record in stats.others.items():
        yield look.say(name), figures(look, record)


def _solitaire_fields(look: Look, stats: Stats, *, in_full: bool) -> Iterator[tuple[str, str]]:
    for variant, record in stats.seahaven.items():
        won = dotted(
            look.say("stats-deals", won=record.won, played=record.played),
            _rate(look, record.won, record.played),
        )
        yield (
            look.say(f"rules-{variant}"),
            lines(won, _bests(look, record) if in_full else None, shortfall(look, record)),
        )
    if stats.streak.days_played:
        yield look.say("stats-daily-title"), _daily(look, stats.streak, in_full=in_full)
    if in_full and (over := stats.over_par):
        summary = look.say("stats-par", mean=look.decimal(fmean(over)), best=min(over), latest=over[-1])
        yield look.say("stats-par-title"), summary


def _bests(look: Look, record: SeahavenRecord) -> str | None:
    if record.fewest_moves is None:
        return None
    return lines(
        look.say("stats-bests", moves=record.fewest_moves, time=duration(record.fewest_seconds or 0)),
        look.say("stats-run", run=record.run, best=record.best_run) if record.best_run > 1 else None,
    )


def _rate(look: Look, won: int, played: int) -> str:
    return look.say("win-rate", percent=round(100 * won / played))


def _daily(look: Look, streak: Streak, *, in_full: bool) -> str:
    days = look.say("stats-daily", won=streak.days_won, streak=streak.current, best=streak.best)
    helped, given_up = streak.days_won_with_help, streak.days_played - streak.days_won
    if not in_full:
        return days
    unassisted = look.say(
        "stats-daily-unassisted", streak=streak.current_unassisted, best=streak.best_unassisted
    )
    return lines(
        days,
        unassisted if helped else None,
        look.say("stats-win-rate", rate=_rate(look, streak.days_won, streak.days_played)),
        look.say("why-days-assisted", count=helped) if helped else None,
        look.say("why-days-given-up", count=given_up) if given_up else None,
    )


def _par_chart(look: Look, stats: Stats) -> Callable[[], bytes]:
    title, x_label = look.say("stats-par-title"), look.say("wins-axis")
    return partial(line_chart, [stats.over_par], title=title, x_label=x_label, first_x=1, limit=0)


def _rating_chart(look: Look, stats: Stats) -> Callable[[], bytes] | None:
    if not (stats.sevens.is_rated and stats.ratings):
        return None
    skipped = stats.sevens.matches - len(stats.ratings)
    return partial(
        line_chart,
        [stats.ratings if skipped > 0 else [shown(NEW_RATING), *stats.ratings]],
        title=look.say("rating-chart"),
        x_label=look.say("matches-axis"),
        first_x=skipped + 1 if skipped > 0 else 0,
    )
