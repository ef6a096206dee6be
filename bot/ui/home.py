"""Home: what can be played here. Its buttons answer in private, so it can stand in any channel."""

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
