"""Settings, privacy and confirmations."""

from bot.model.settings import Player
from bot.services.app import Press
from bot.services.settings import AUTOS, STYLES, SWITCHES
from bot.ui.look import Look
from bot.ui.screen import BLUE, Button, Screen, Tone, menu_press, paragraphs


def stated(look: Look, name: str, value: str) -> str:
    """A setting with its value, which reads the same wherever it stands."""
    return look.say("setting", name=look.say(f"setting-{name}"), value=look.say(value))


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


def confirmation(look: Look, question: str, label: str, press: Press) -> Screen:
    """A question for a new private message. Cancel comes last, where the button that asked just was."""
    yes, cancel = Button(look.say(label), press, Tone.RED), menu_press("cancel")
    return Screen(text=question, rows=((yes,), (Button(look.say("button-cancel"), cancel),)))
