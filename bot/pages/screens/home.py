"""Home, the daily post, settings and privacy. Home's buttons answer in private, so it can stand anywhere."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, time
from typing import Any

from bot.core.controls import home_button, stated, without_idle
from bot.core.look import Look, countdown, every_day
from bot.core.model import Player
from bot.core.names import plain
from bot.core.presses import menu_press
from bot.core.screen import BLUE, GOLD, Button, Screen, Tone, dotted, in_rows, lines, paragraphs
from bot.core.settings import AUTOS, STYLES, SWITCHES
from bot.ledger.days import end_of
from bot.ledger.kinds import DAILIES, DAILY, DAILY_PUZZLES, DAILY_SEVENS, OTHER, Standing
from bot.ledger.screens import star_row, streak_line
from bot.ledger.stars import Day
from bot.pages.model import Subscription
from bot.pages.screens.leaderboards import entry, first, share_button, week_button
from bot.pages.service.daily_posts import Post
from bot.pages.service.home import Home
from bot.seahaven.screens.keypad import today_button
from bot.seahaven.screens.puzzles import day_button, puzzles_button
from bot.sevens.screens.frame import daily_button, quick_button

_GAMES = {**{kind.name: kind.name for kind in DAILIES}, OTHER: "today-other"}
"""What a day counts, each with the message that names it."""


def home_screen(look: Look, own: Home | None = None, *, is_greeting: bool = False) -> Screen:
    """Without `own` it has no personal part, and is for everyone."""
    is_new = own is None or not (own.streak.best or own.today.done)
    daily = _button(look, "daily")
    rows = (
        (_button(look, "continue", Tone.GREEN),) if own and own.unfinished else (),
        (quick_button(look), _button(look, "seahaven", Tone.BLUE)),
        (
            daily._replace(label=_ticked(look, daily.label)) if own and not own.today.next_daily else daily,
            puzzles_button(look),
        ),
        (*[week_button(look)] * (own is None or own.is_on_a_server), _button(look, "more")),
    )
    streak = streak_line(look, own.streak.current) if own else None
    return Screen(
        dotted("Sevenhaven", streak),
        paragraphs(
            look.say("home-games") if is_new else None,
            _today(look, own.today) if own else None,
            lines(
                first(look, "post-winner", own.winners) if own and not is_new else None,
                _week(look, own) if own else None,
                f"-# {look.say('home-friends')}",
            ),
            f"-# {look.say('home-admins')}" if is_greeting else None,
        ),
        rows=tuple(filter(None, rows)),
    )


def more_screen(look: Look, *, is_on_a_server: bool) -> Screen:
    pages = [_button(look, page) for page in ("stats", "history", "settings", "privacy", "help")]
    boards = [week_button(look, "button-leaderboards")] * is_on_a_server
    return Screen(
        dotted("Sevenhaven", look.say("button-more")),
        look.say("more-text"),
        colour=BLUE,
        rows=(*in_rows(pages + boards, 2), (home_button(look),)),
    )


def dailies_screen(look: Look, today: Day) -> Screen:
    buttons = [
        (_done(look, name, today.day) if name in today.done else button,)
        for name, button in _daily_buttons(look).items()
    ]
    share = share_button(look, menu_press("share-day", str(today.day)), is_shared=today.record.is_shared)
    return Screen(
        look.say("dailies-title"),
        paragraphs(
            look.say("dailies")
            if today.next_daily
            else look.say("dailies-done", when=countdown(end_of(today.day))),
            _today(look, today),
        ),
        rows=without_idle(
            look, *buttons, (home_button(look), *[share] * (today.may_be_shared and not today.next_daily))
        ),
    )


def shared_day(look: Look, day: Day, name: str) -> Screen:
    total = look.stars(day.record.stars)
    stars = " · ".join(star_row(look, day.record.by_game.get(game, 0)) for game in _GAMES)
    return Screen(
        dotted("Sevenhaven", str(day.day)),
        lines(dotted(f"**{plain(name)}**", total), stars, f"-# {look.say('day-legend')}"),
        colour=GOLD,
        rows=((Button(look.say("button-play-dailies"), menu_press("dailies"), Tone.GREEN),),),
    )


def post_screen(post: Post) -> Screen:
    look = Look(post.to.language)

    return Screen(
        dotted(look.say("dailies-title"), str(post.day)),
        paragraphs(
            lines(look.say("post-invitation"), look.say("post-ends", when=countdown(end_of(post.day)))),
            lines(
                first(look, "post-winner", post.winners),
                first(look, "post-best-so-far" if post.is_provisional else "post-best", post.best),
            ),
            _table(look, post.week),
        ),
        rows=in_rows([*_daily_buttons(look).values()], 1),
    )


def _button(look: Look, action: str, tone: Tone = Tone.GREY) -> Button:
    return Button(look.say(f"button-{action}"), menu_press(f"home-{action}"), tone)


def _done(look: Look, name: str, day: date) -> Button:
    """It carries its day, since tomorrow it must not begin the next attempt."""
    return Button(_ticked(look, look.say(name)), menu_press("next-daily", f"{name}.{day}"))


def _ticked(look: Look, name: str) -> str:
    return look.say("done-in-words", name=name) if look.style == "words" else f"{name} ✓"


def _daily_buttons(look: Look) -> dict[str, Button]:
    return {
        DAILY.name: today_button(look),
        DAILY_SEVENS.name: daily_button(look),
        DAILY_PUZZLES.name: day_button(look),
    }


def _today(look: Look, today: Day) -> str:
    def line(game: str) -> str:
        stars, name = star_row(look, today.record.by_game.get(game, 0)), look.say(_GAMES[game])
        name = _ticked(look, name) if game in today.done else name
        return f"{name}: {stars}" if look.style == "words" else f"{stars} {name}"

    return lines(
        f"**{look.say('period-today')}**",
        *map(line, _GAMES),
        f"-# {look.say('why-stars-elsewhere')}" if today.has_stars_elsewhere else None,
    )


def _week(look: Look, home: Home) -> str | None:
    own, you = home.own, look.say("rivalry-own")
    if not own.rank:
        unlisted = look.say("own-week", stars=look.stars(own.record.stars)) if own.record.stars else None
        return lines(_table(look, home.leaders), unlisted)
    rows = {row.user_id: row for row in home.leaders} | {own.user_id: replace(own, name=you)}
    return _table(look, [*rows.values()])


def _table(look: Look, rows: Sequence[Standing[Any]]) -> str | None:
    return lines(f"**{look.say('period-week')}**", *(entry(look, row) for row in rows)) if rows else None


def setting_screen(look: Look, stored: Subscription | None, now: float, fault: str | None = None) -> Screen:
    if stored is None:
        return Screen(text=look.say("post-off"))
    at = every_day(look, time(stored.hour or 0), "UTC" if stored.hour is None else stored.zone)
    coming = (
        look.say("post-next", when=countdown(stored.due_at)) if stored.due_at > now else look.say("post-now")
    )
    return Screen(
        text=lines(look.say("post-on", channel=f"<#{stored.channel_id}>", time=at), fault or coming),
        rows=((Button(look.say("button-post-off"), menu_press("post-off")),),),
    )


def settings_screen(look: Look, player: Player) -> Screen:
    """A paragraph for each row of buttons, in their order. Its heading says what is chosen."""

    def choice(name: str, value: str, chosen: str) -> Button:
        tone = Tone.GREEN if value == chosen else Tone.GREY
        return Button(look.say(f"{name}-{value}"), menu_press("set", f"{name}.{value}"), tone)

    def switch(name: str) -> Button:
        now, other, tone = ("on", "off", Tone.GREEN) if getattr(player, name) else ("off", "on", Tone.GREY)
        return Button(stated(look, name, now), menu_press("set", f"{name}.{other}"), tone)

    auto = player.auto or "alone"
    headings = {
        "style": stated(look, "style", f"style-{player.style}"),
        "auto": stated(look, "auto", f"auto-{auto}"),
        **{name: switch(name).label for name in SWITCHES},
    }
    return Screen(
        look.say("settings-title"),
        fields=tuple((heading, look.say(f"settings-{name}")) for name, heading in headings.items()),
        colour=BLUE,
        rows=(
            tuple(choice("style", each, player.style) for each in STYLES),
            tuple(choice("auto", each, auto) for each in AUTOS),
            (switch("pings"),),
            (switch("hidden"), home_button(look)),
        ),
    )


def privacy_screen(look: Look, policy: str | None) -> Screen:
    link = look.say("privacy-policy", link=policy) if policy else look.say("privacy-no-policy")
    rows = (
        (Button(look.say("button-export"), menu_press("export"), Tone.BLUE),),
        (Button(look.say("button-delete"), menu_press("delete-ask"), Tone.RED),),
        (home_button(look),),
    )
    return Screen(
        look.say("privacy-title"), paragraphs(look.say("privacy-text"), link), colour=BLUE, rows=rows
    )
