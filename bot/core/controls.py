"""The controls that many screens have: a setting, a question, a pager and a card."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import Button, Screen, Tone
from engine.cards import Card, is_red, suit

_WAYS = ("previous", "next")
_MOST_ROWS = 5
_TONES = {"C": Tone.GREEN, "D": Tone.BLUE, "H": Tone.RED, "S": Tone.GREY}


def tone_of(card: Card, *, in_two_colours: bool = False) -> Tone:
    """The colour of a card's face, for its button."""
    if in_two_colours:
        return Tone.RED if is_red(card) else Tone.GREY
    return _TONES[suit(card)]


def stated(look: Look, name: str, value: str) -> str:
    """A setting with its value, which reads the same wherever it stands."""
    return look.say("setting", name=look.say(f"setting-{name}"), value=look.say(value))


def confirmation(look: Look, question: str, label: str, press: Press, back: str = "cancel") -> Screen:
    """A question for a private message. Cancel comes last, where the button that asked just was."""
    yes, cancel = Button(look.say(label), press, Tone.RED), menu_press(back)
    return Screen(text=question, rows=((yes,), (Button(look.say("button-cancel"), cancel),)))


def home_button(look: Look, *, below: bool = False) -> Button:
    """From a result, Home opens `below` in a new message, so that a stray tap cannot take the result away."""
    return Button(look.say("button-to-home"), menu_press("home-below" if below else "home"))


def leading_back(screen: Screen, back: Button) -> Screen:
    """With the way back to a list as its last row, where it takes the place of a Cancel."""
    rows = [row for row in screen.rows if [each.press for each in row] != [menu_press("cancel")]]
    return replace(screen, rows=(*rows, (back,))[:_MOST_ROWS])


def without_idle(look: Look, *rows: Sequence[Button]) -> tuple[tuple[Button, ...], ...]:
    """An idle button keeps the others in their places, which only helps someone who sees them."""
    kept = (tuple(each for each in row if each.enabled or look.style != "words") for row in rows)
    return tuple(filter(None, kept))


def pager(
    look: Look, page: int, pages: range, press: Callable[[str, int], Press], labels: Sequence[str] = _WAYS
) -> tuple[Button, ...]:
    """Previous and Next. `press` is given the direction, which keeps their ids apart, and the page."""
    return tuple(
        Button(look.say(label), press(way, max(to, 0)), enabled=to in pages)
        for way, label, to in zip(_WAYS, labels, (page - 1, page + 1), strict=True)
    )
