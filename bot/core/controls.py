"""The controls that many screens have: a setting, a question and a pager."""

from bot.core.look import Look
from bot.core.presses import Press, menu_press
from bot.core.screen import Button, Screen, Tone


def stated(look: Look, name: str, value: str) -> str:
    """A setting with its value, which reads the same wherever it stands."""
    return look.say("setting", name=look.say(f"setting-{name}"), value=look.say(value))


def confirmation(look: Look, question: str, label: str, press: Press) -> Screen:
    """A question for a new private message. Cancel comes last, where the button that asked just was."""
    yes, cancel = Button(look.say(label), press, Tone.RED), menu_press("cancel")
    return Screen(text=question, rows=((yes,), (Button(look.say("button-cancel"), cancel),)))
