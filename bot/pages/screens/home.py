"""Home, the daily post, settings and privacy. Home's buttons answer in private, so it can stand anywhere."""

from datetime import time

from bot.core.controls import stated
from bot.core.look import Look, countdown, every_day
from bot.core.model import Player
from bot.core.presses import menu_press
from bot.core.screen import BLUE, Button, Screen, Tone, lines, paragraphs
from bot.core.settings import AUTOS, STYLES, SWITCHES
from bot.ledger.days import end_of
from bot.pages.model import Subscription
from bot.pages.screens.leaderboards import best_in_sevens, yesterdays_best
from bot.pages.service.daily_posts import Post
from bot.pages.service.home import Home
from bot.seahaven.screens.keypad import today_button
from bot.sevens.screens.frame import daily_button, quick_button


def home_screen(look: Look, own: Home | None = None, *, is_greeting: bool = False) -> Screen:
    """Without `own` it has no personal part, and is for everyone."""

    def button(action: str, tone: Tone = Tone.GREY) -> Button:
        return Button(look.say(f"button-{action}"), menu_press(f"home-{action}"), tone)

    played = look.say("home-today", count=own.dailies_played) if own and own.dailies_played else None
    going_on = [(button("continue", Tone.GREEN),)] if own and own.unfinished else []
    return Screen(
        "Sevenhaven",
        paragraphs(
            look.say("home-games"),
            lines(look.say("home-friends"), played),
            f"-# {look.say('home-admins')}" if is_greeting else None,
        ),
        rows=(
            *going_on,
            (quick_button(look), button("seahaven", Tone.BLUE)),
            (button("daily"), button("help")),
        ),
    )


def home_button(look: Look) -> Button:
    return Button(look.say("button-to-home"), menu_press("home"))


def daily_rows(look: Look) -> tuple[tuple[Button, ...], ...]:
    return (today_button(look),), (daily_button(look),)


def dailies_screen(look: Look) -> Screen:
    return Screen(
        look.say("dailies-title"), look.say("dailies"), rows=(*daily_rows(look), (home_button(look),))
    )


def post_screen(post: Post) -> Screen:
    look = Look(post.to.language)
    return Screen(
        look.say("daily-title", day=post.day.isoformat()),
        paragraphs(
            lines(look.say("post-invitation"), look.say("post-ends", when=countdown(end_of(post.day)))),
            lines(
                yesterdays_best(look, post.best),
                look.say("post-players", count=post.players) if post.players else None,
                look.say("post-streak", count=post.streak) if post.streak else None,
            ),
            best_in_sevens(look, post.best_in_sevens),
            look.say("post-so-far") if post.is_provisional else None,
        ),
        rows=daily_rows(look),
    )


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
            *((switch(name),) for name in SWITCHES),
        ),
    )


def privacy_screen(look: Look, policy: str | None) -> Screen:
    link = look.say("privacy-policy", link=policy) if policy else look.say("privacy-no-policy")
    rows = (
        (Button(look.say("button-export"), menu_press("export"), Tone.BLUE),),
        (Button(look.say("button-delete"), menu_press("delete-ask"), Tone.RED),),
    )
    return Screen(
        look.say("privacy-title"), paragraphs(look.say("privacy-text"), link), colour=BLUE, rows=rows
    )
