"""Help, settings, privacy and confirmations."""

from functools import partial

from bot.services.app import Press
from bot.services.settings import AUTOS, STYLES, SWITCHES
from bot.storage.preferences import Player
from bot.ui.art.lessons import seahaven_picture, sevens_picture
from bot.ui.look import Look
from bot.ui.screen import BLUE, Button, Screen, Tone, in_rows, lines, menu_press, paragraphs
from engine.seahaven.deals import deal
from engine.seahaven.rules import settle
from engine.seahaven.variants import STANDARD, VARIANTS

HELP_TOPICS = ("seahaven", "sevens", *(name for name in VARIANTS if name != STANDARD.name))
_PICTURED_DEAL = 7


def topic_name(topic: str) -> str:
    """The message that names a help topic."""
    return topic if topic == "sevens" else f"rules-{VARIANTS.get(topic, STANDARD).name}"


def help_screen(look: Look, topic: str | None) -> Screen:
    topics = [
        Button(look.say(topic_name(name)), menu_press("help", name), enabled=name != topic)
        for name in HELP_TOPICS
    ]
    rows = (tuple(topics[:2]), *in_rows(topics[2:], 3))
    if topic is None:
        return Screen("Sevenhaven", look.say("help-overview"), colour=BLUE, rows=rows)
    variant = VARIANTS.get(topic, STANDARD)
    game = "sevens" if topic == "sevens" else "seahaven"
    parts = {"seahaven": ("buttons", "tips"), "sevens": ("buttons", "ratings", "tips")}.get(topic, ())
    fields = tuple((look.say(f"help-{part}"), look.say(f"help-{game}-{part}")) for part in parts)
    return Screen(
        look.say(topic_name(topic)),
        paragraphs(look.say(f"help-{topic}"), None if parts else look.say("help-family", rules=topic)),
        fields,
        colour=BLUE,
        rows=rows if game == "seahaven" else rows[:1],
        picture=sevens_picture
        if game == "sevens"
        else partial(seahaven_picture, settle(deal(_PICTURED_DEAL, variant))),
        picture_text=look.say(f"help-{game}-picture"),
    )


def settings_screen(look: Look, player: Player) -> Screen:
    def switch(name: str) -> Button:
        is_on = getattr(player, name)
        label = look.say(
            "setting", name=look.say(f"setting-{name}"), value=look.say("on" if is_on else "off")
        )
        return Button(
            label, menu_press("set", f"{name}.{'off' if is_on else 'on'}"), Tone.GREEN if is_on else Tone.GREY
        )

    styles = tuple(
        Button(
            look.say(f"style-{style}"),
            menu_press("set", f"style.{style}"),
            Tone.GREEN if style == player.style else Tone.GREY,
        )
        for style in STYLES
    )
    autos = tuple(
        Button(
            look.say(f"auto-{auto}"),
            menu_press("set", f"auto.{auto}"),
            Tone.GREEN if auto == (player.auto or "off") else Tone.GREY,
        )
        for auto in AUTOS
    )
    text = lines(
        look.say("settings-style", style=look.say(f"style-{player.style}")), look.say("settings-text")
    )
    return Screen(
        look.say("settings-title"),
        text,
        colour=BLUE,
        rows=(styles, autos, *((switch(name),) for name in SWITCHES)),
    )


def privacy_screen(look: Look) -> Screen:
    row = (
        Button(look.say("button-export"), menu_press("export"), Tone.BLUE),
        Button(look.say("button-delete"), menu_press("delete-ask"), Tone.RED),
    )
    return Screen(look.say("privacy-title"), look.say("privacy-text"), colour=BLUE, rows=(row,))


def confirmation(look: Look, question: str, label: str, press: Press) -> Screen:
    # Cancel comes last, so that a double tap on the button that asked lands on it.
    row = (Button(look.say(label), press, Tone.RED), Button(look.say("button-cancel"), menu_press("cancel")))
    return Screen(text=question, rows=(row,))
