"""The daily post, and what an admin is told of it."""

from datetime import time

from bot.model.days import end_of
from bot.model.seahaven import Subscription
from bot.services.seahaven.daily_posts import Post
from bot.ui.home import daily_buttons
from bot.ui.look import Look, countdown
from bot.ui.screen import Button, Screen, lines, menu_press, paragraphs
from bot.ui.standings.leaderboards import best_in_sevens, yesterdays_best
from bot.ui.times import every_day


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
        ),
        rows=tuple((each,) for each in daily_buttons(look)),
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
