"""The controls that many screens have: a setting, a question, a pager and a card."""

from collections.abc import Callable, Sequence

from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import Button, Screen, Tone
from engine.cards import Card, is_red, suit

_WAYS = ("previous", "next")
_TONES = {"C": Tone.GREEN, "D": Tone.BLUE, "H": Tone.RED, "S": Tone.GREY}


def tone_of(card: Card, *, in_two_colours: bool = False) -> Tone:
    """The colour of a card's face, for its button."""
    if in_two_colours:
        return Tone.RED if is_red(card) else Tone.GREY
    return _TONES[suit(card)]


def for_reader(look: Look, rows: Sequence[Sequence[Button]]) -> tuple[tuple[Button, ...], ...]:
    """An idle button keeps the others in their places for the eye, and is only noise when read aloud."""
    kept = (tuple([each for each in row if each.enabled or look.style != "words"]) for row in rows)
    return tuple(filter(None, kept))


def stated(look: Look, name: str, value: str) -> str:
    """A setting with its value, which reads the same wherever it stands."""
    return look.say("setting", name=look.say(f"setting-{name}"), value=look.say(value))


def confirmation(look: Look, question: str, label: str, press: Press) -> Screen:
    """A question for a new private message. Cancel comes last, where the button that asked just was."""
    yes, cancel = Button(look.say(label), press, Tone.RED), menu_press("cancel")
    return Screen(text=question, rows=((yes,), (Button(look.say("button-cancel"), cancel),)))


def pager(
    look: Look, page: int, pages: range, press: Callable[[str, int], Press], labels: Sequence[str] = _WAYS
) -> tuple[Button, ...]:
    """Previous and Next. `press` is given the direction, which keeps their ids apart, and the page."""
    return tuple(
        Button(look.say(label), press(way, max(to, 0)), enabled=to in pages)
        for way, label, to in zip(_WAYS, labels, (page - 1, page + 1), strict=True)
    )
