"""Home: what can be played here. Its buttons answer in private, so it can stand in any channel."""

from bot.services.app import Press
from bot.services.home import Home
from bot.ui.look import Look
from bot.ui.screen import Button, Screen, Tone, lines, menu_press, paragraphs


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


def quick_button(look: Look) -> Button:
    return Button(look.say("button-quick"), menu_press("home-quick"), Tone.BLUE)


def daily_buttons(look: Look) -> tuple[Button, Button]:
    """Seahaven's and Sevens'."""
    return (
        Button(look.say("button-play-today"), Press("sh", 0, 0, "daily"), Tone.GREEN),
        Button(look.say("button-play-daily-sevens"), menu_press("daily-sevens"), Tone.GREEN),
    )


def dailies_screen(look: Look) -> Screen:
    return Screen(
        look.say("dailies-title"), look.say("dailies"), rows=tuple((each,) for each in daily_buttons(look))
    )
